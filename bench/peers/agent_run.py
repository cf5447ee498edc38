"""One agent run after another: a streamed model call, a tool call and a second streamed model call."""

import os

from bench.harness import stores
from bench.harness.model import model_server
from bench.harness.sampling import medians, sample
from bench.peers import chart
from bench.runtimes.agent import WARM_UP_RUNS

_TENUTO = [("tenuto", "step"), ("tenuto", "wrapped")]
_DURABLE = [("dbos", "async"), ("langgraph", "async"), ("langgraph", "sync")]
_BARE = [("openai", "async"), ("openai", "sync")]


def compare(database, scratch, repeat):
    found = _compare(f"an agent run on {database}", database, scratch, repeat, runs=50)
    cpu = {entry: taken.cpu_seconds for entry, taken in found.items()}
    chart.add("agent", database, cpu, min(cpu[entry] for entry in _DURABLE))


def paced(scratch, repeat):
    """Each chunk arrives alone, so every runtime also pays for waking up."""
    _compare("an agent run on sqlite, 2 ms between chunks", "sqlite", scratch, repeat, "--gap=0.002", runs=15)


def _compare(title, database, scratch, repeat, *pace, runs):
    def measure(runtime, style):
        with stores.fresh(scratch, database) as store:
            before = model.calls()
            taken = sample(store, f"agent.{runtime}", style, "agent", runs)
        calls = model.calls() - before
        assert calls == 2 * (WARM_UP_RUNS + runs), f"{runtime} made {calls} model calls"
        return taken

    with model_server(*pace) as model:
        os.environ["BENCH_MODEL"] = model.url
        found = medians([*_TENUTO, *_DURABLE, ("maf", "async"), *_BARE], repeat, measure)
    print(f"\n{title}: ms, speed against the fastest durable peer, and time as a multiple of the bare SDK's")
    for entry, taken in found.items():
        columns = []
        for name, field in {"CPU": "cpu_seconds", "wall": "seconds"}.items():
            own = getattr(taken, field)
            peer, bare = (min(getattr(found[each], field) for each in side) for side in (_DURABLE, _BARE))
            columns.append(f"{name} {own / runs * 1000:7.2f} {peer / own:6.2f}x {own / bare:6.2f}")
        print(f"  {entry[0]:12}{entry[1]:8}{'     '.join(columns)}", flush=True)
    return found
