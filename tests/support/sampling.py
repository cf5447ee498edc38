"""The cases of a wide matrix that run by default. `--full` runs them all."""

import random
from collections import defaultdict


def left_out(items):
    """The cases of each test marked `matrix` that are not in its sample."""
    matrices = defaultdict(list)
    for item in items:
        if item.get_closest_marker("matrix") and hasattr(item, "callspec"):
            matrices[item.parent.nodeid, item.originalname].append(item)
    return {case for (_, name), cases in matrices.items() for case in set(cases) - _sample(cases, seed=name)}


def _sample(cases, seed):
    """Few cases, which between them have every row of every `parametrize`, and every profile."""
    cases = random.Random(seed).sample(cases, len(cases))
    missing = set().union(*map(_rows, cases))
    sample = set()
    while missing:
        best = max(cases, key=lambda case: len(_rows(case) & missing))
        sample.add(best)
        missing -= _rows(best)
    return sample


def _rows(case):
    return set(enumerate(case.callspec._idlist))
