"""Steps that do next to nothing, and the turns of a group chat, beside the peers."""

import os

from bench.harness import restate, stores
from bench.harness.sampling import medians, sample
from bench.peers import chart

# The shape, the number of runs and the steps of each.
WORKLOADS = {
    "chain": ("chain", 1, 200),
    "many": ("chain", 200, 10),
    "fanout": ("fanout", 1, 500),
    "cold": ("chain", 1, 1),
}


def _entries(name, database):
    """Each runtime that can take part, with its step as a coroutine and as a plain function."""
    # These two need a server of their own, as PostgreSQL is. They have no start in one process.
    served = ["absurd", "restate"] if database == "postgres" and name != "cold" else []
    # These fan out only from a coroutine, and Restate would only send a plain function to a thread.
    async_only = {"restate", "floor"} | ({"dbos", "absurd"} if name == "fanout" else set())
    return [
        (runtime, style)
        for runtime in ("tenuto", "dbos", "langgraph", *served, "floor")
        for style in (["async"] if runtime in async_only else ["async", "sync"])
    ]


def compare(name, database, scratch, repeat):
    _, runs, steps = workload = WORKLOADS[name]

    def measure(runtime, style):
        with restate.fresh(scratch) if runtime == "restate" else stores.fresh(scratch, database) as store:
            first = sample(store, runtime, style, *workload)
            # A cold start finds its tables made, as every start but the first does.
            return sample(store, runtime, style, *workload).whole_process if name == "cold" else first.seconds

    found = medians(_entries(name, database), repeat, measure)
    best_peer = _best(found, "dbos", "langgraph", "absurd", "restate")
    _table(f"{name} on {database}: {runs} x {steps} steps", found, runs * steps, best_peer)
    if ("absurd", "async") in found:
        ratio = _best(found, "dbos", "langgraph") / _best(found, "tenuto")
        print(f"  against only the peers that also run on SQLite: {ratio:.2f}x")
    chart.add(name, database, found, best_peer)


def cluster(scratch, repeat):
    """Tenuto's runs start detached, so they reach its worker through Temporal."""
    with stores.temporal(scratch) as address:
        os.environ["BENCH_TEMPORAL"] = address
        for name in ("chain", "many", "fanout"):
            _, runs, steps = workload = WORKLOADS[name]

            def measure(runtime, style, workload=workload):
                with stores.fresh(scratch, "postgres") as store:
                    return sample(store, runtime, style, *workload).seconds

            found = medians([("tenuto", "cluster"), ("temporal", "async")], min(repeat, 3), measure)
            _table(
                f"{name} on Temporal: {runs} x {steps} steps", found, runs * steps, found["temporal", "async"]
            )


def chat(scratch, repeat):
    def measure(runtime, style):
        with stores.fresh(scratch, "sqlite") as store:
            return sample(store, runtime, style, "chat", 1, 49).cpu_seconds

    found = medians([("tenuto_chat", "default"), ("maf", "files")], repeat, measure)
    _table("a group chat of 49 turns, in CPU time", found, 49, found["maf", "files"])


def _best(found, *runtimes):
    return min(seconds for (runtime, _), seconds in found.items() if runtime in runtimes)


def _table(title, found, steps, to_beat):
    print(f"\n{title}")
    for (runtime, style), seconds in found.items():
        figures = f"{seconds:8.3f} s {seconds / steps * 1000:9.3f} ms/step {steps / seconds:7.0f} steps/s"
        print(f"  {runtime:12}{style:8}{figures} {to_beat / seconds:7.2f}x", flush=True)
