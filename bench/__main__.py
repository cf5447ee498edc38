import argparse
import os
import platform
import sqlite3
from functools import partial
from pathlib import Path

from bench import (
    agent_run,
    agents,
    chart,
    compare,
    fairness,
    finding,
    large_run,
    rates,
    reacting,
    recovering,
    replaying,
    scaling,
    serving,
    threads,
)


def on_both(name, measure, places=("sqlite", "postgres")):
    return {f"{name}-{place}": partial(measure, place) for place in places}


MEASUREMENTS = {
    **{
        key: each
        for name in compare.WORKLOADS
        for key, each in on_both(name, partial(compare.compare, name)).items()
    },
    **on_both("agent", agent_run.compare),
    "agent-paced": agent_run.paced,
    "chat": compare.chat,
    "cluster": compare.cluster,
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
    "crowd": agents.crowd,
    **on_both("fleet", agents.fleet, ("postgres", "cluster")),
    **on_both("thread", threads.long_thread),
    "replay": replaying.unchanged,
    "watchers": serving.watchers,
    **on_both("large", large_run.open_large_run),
    **on_both("list", serving.run_list),
    **on_both("find", finding.by_key),
}

parser = argparse.ArgumentParser(prog="make bench ARGS=")
parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of: {', '.join(MEASUREMENTS)}")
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
print("Each ratio is the speed against the fastest peer.")
for name in options.names or MEASUREMENTS:
    MEASUREMENTS[name](options.scratch.resolve(), options.repeat)
if options.chart and compare.ratios:
    options.chart.write_text(chart.draw(compare.ratios))
