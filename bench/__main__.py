import argparse
import os
import platform
import sqlite3
from functools import partial
from pathlib import Path

from bench import compare, scaling

MEASUREMENTS = {
    **{name: partial(compare.compare, name) for name in compare.WORKLOADS},
    "foreach": scaling.wide_loop,
    "idle": scaling.idle_worker,
    "takeover": scaling.takeover,
}

parser = argparse.ArgumentParser(prog="make bench ARGS=")
parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of: {', '.join(MEASUREMENTS)}")
parser.add_argument("--repeat", type=int, default=5, help="samples of each")
parser.add_argument(
    "--scratch", type=Path, default=Path(".tools/scratch"), help="a folder on the disk to use"
)
options = parser.parse_args()
if unknown := set(options.names) - set(MEASUREMENTS):
    parser.error(f"there is no measurement {', '.join(unknown)}")
options.scratch.mkdir(parents=True, exist_ok=True)

# Without cached bytecode, every sample would compile its runtime's source again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
print(f"Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}, {os.cpu_count()} cores")
print("Each ratio is the speed against the fastest peer.")
for name in options.names or MEASUREMENTS:
    MEASUREMENTS[name](options.scratch.resolve(), options.repeat)
