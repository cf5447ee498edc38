"""Samples in fresh processes, interleaved so that all meet the same load on the machine."""

import os
import subprocess
import sys
import time
from statistics import median
from typing import NamedTuple

_QUIET = {"LANGSMITH_TRACING": "false", "OTEL_SDK_DISABLED": "true", "PYDANTIC_AI_NO_BANNER": "1"}


class Sample(NamedTuple):
    seconds: float
    cpu_seconds: float
    whole_process: float


def sample(store, runtime, style, *workload):
    command = [sys.executable, "-m", "bench.sample", runtime, style, store, *map(str, workload)]
    began = time.perf_counter()
    printed = subprocess.check_output(command, env=os.environ | _QUIET, timeout=3600)
    return Sample(*map(float, printed.splitlines()[-1].split()), time.perf_counter() - began)


def medians(entries, repeat, measure):
    """Of each entry, the median of what `measure` gives; of a named tuple, the median of each field."""
    rounds = [[measure(*entry) for entry in entries] for _ in range(repeat)]
    return dict(zip(entries, map(_median, zip(*rounds, strict=True)), strict=True))


def _median(values):
    if isinstance(values[0], tuple):
        return type(values[0])(*map(median, zip(*values, strict=True)))
    return median(values)
