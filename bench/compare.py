"""Tenuto beside its peers: fresh processes on fresh stores, interleaved, and the median of each."""

import os
import subprocess
import sys
from collections import defaultdict
from statistics import median
from tempfile import TemporaryDirectory

from bench.runtimes import STYLES

# The shape, the number of runs and the steps of each.
WORKLOADS = {"chain": ("chain", 1, 200), "many": ("chain", 200, 10), "fanout": ("fanout", 1, 500)}
_QUIET = {"LANGSMITH_TRACING": "false", "OTEL_SDK_DISABLED": "true"}


def sample(scratch, runtime, style, *workload):
    with TemporaryDirectory(dir=scratch) as folder:
        command = [sys.executable, "-m", "bench.sample", runtime, style, f"sqlite:///{folder}/store.db"]
        printed = subprocess.check_output(
            [*command, *map(str, workload)], env=os.environ | _QUIET, timeout=600
        )
    return float(printed.splitlines()[-1])


def compare(name, scratch, repeat):
    _, runs, steps = workload = WORKLOADS[name]
    samples = defaultdict(list)
    for _ in range(repeat):
        for runtime, styles in STYLES.items():
            for style in styles:
                samples[runtime, style].append(sample(scratch, runtime, style, *workload))
    medians = {entry: median(seconds) for entry, seconds in samples.items()}
    best_peer = min(seconds for (runtime, _), seconds in medians.items() if runtime != "tenuto")
    print(f"\n{name}: {runs} x {steps} steps")
    for (runtime, style), seconds in medians.items():
        each = seconds / (runs * steps)
        figures = f"{each * 1000:8.3f} ms/step {1 / each:8.0f} steps/s {best_peer / seconds:6.2f}x"
        print(f"  {runtime:10} {style:6}{figures}", flush=True)
