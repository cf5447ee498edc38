import argparse
import os
import platform
import sqlite3
import time
from functools import partial
from pathlib import Path

from bench import startup
from bench.peers import agent_run, chart, steps
from bench.reading import finding, large_run, replaying, serving
from bench.workers import crowd, fairness, fleet, rates, reacting, recovering, scaling, threads


def on_both(name, measure, places=("sqlite", "postgres")):
    return {f"{name}-{place}": partial(measure, place) for place in places}


MEASUREMENTS = {
    **{
        key: each
        for name in steps.WORKLOADS
        for key, each in on_both(name, partial(steps.compare, name)).items()
    },
    **on_both("agent", agent_run.compare),
    "agent-paced": agent_run.paced,
    "chat": steps.chat,
    "cluster": steps.cluster,
    "startup": startup.against_the_release,
    "foreach": scaling.wide_loop,
    "backlog": scaling.backlog,
    **on_both("long", scaling.long_chain),
    "memory": scaling.memory,
    "idle": scaling.idle_worker,
    "takeover": reacting.takeover,
    **on_both("recovery", reacting.recovery),
    **on_both("wakeup", reacting.wake_up),
    **on_both("retry", recovering.bulk_retry),
    **on_both("fair", fairness.beside_a_batch, ("sqlite", "postgres", "cluster")),
    **on_both("places", fairness.bounded),
    **on_both("rate", rates.shared_rate),
    "crowd": crowd.against_the_release,
    **on_both("fleet", fleet.four_against_one, ("postgres", "cluster")),
    **on_both("thread", threads.long_thread),
    "replay": replaying.unchanged,
    "watchers": serving.watchers,
    **on_both("large", large_run.open_large_run),
    **on_both("list", serving.run_list),
    **on_both("find", finding.by_key),
}
# The figures that a release is judged by.
HEADLINE = [
    *("agent-sqlite", "agent-postgres", "crowd", "chat", "chain-postgres", "many-sqlite", "many-postgres"),
    *("fanout-sqlite", "fanout-postgres", "wakeup-postgres", "startup"),
]

parser = argparse.ArgumentParser(prog="make bench ARGS=")
parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of: {', '.join(MEASUREMENTS)}")
parser.add_argument("--headline", action="store_true", help=f"adds {', '.join(HEADLINE)}")
parser.add_argument("--repeat", type=int, default=5, help="samples of each")
parser.add_argument(
    "--scratch", type=Path, default=Path(".tools/scratch"), help="a folder on the disk to use"
)
parser.add_argument("--chart", type=Path, metavar="FILE", help="draws the comparison there, as an SVG")
options = parser.parse_args()
if unknown := set(options.names) - set(MEASUREMENTS):
    parser.error(f"there is no measurement {', '.join(unknown)}")
options.scratch.mkdir(parents=True, exist_ok=True)

# Without cached bytecode, every sample would compile its runtime's source again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
print(f"Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}, {os.cpu_count()} cores")
print("A figure with an x is a speed, against the fastest durable peer unless its line names another.")
for name in [*options.names, *(HEADLINE if options.headline else [])] or MEASUREMENTS:
    began = time.monotonic()
    MEASUREMENTS[name](options.scratch.resolve(), options.repeat)
    print(f"  ({name} took {time.monotonic() - began:.0f} s)", flush=True)
if options.chart and chart.speeds:
    options.chart.write_text(chart.draw())
