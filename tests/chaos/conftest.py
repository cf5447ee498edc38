from collections import Counter

import pytest

from tests.support.site import Site

PARTS = 8
MOST_IN_SEARCH = 400  # A sample grows, up to so many histories, until all that must occur in it has.


def pytest_generate_tests(metafunc):
    if "part" in metafunc.fixturenames:
        metafunc.parametrize("part", range(PARTS if metafunc.config.getoption("--full") else 1))


@pytest.fixture
def histories(part, full):
    """Adds up what `play(seed)` saw. Under `--full` a test is one of several parts, for workers to share."""

    def played(play, usually, in_full, must_occur=(), first=0):
        count, seen = in_full // PARTS if full else usually, Counter()
        for seed in range(first + part * count, first + part * count + max(count, MOST_IN_SEARCH)):
            seen += play(seed)
            seen["histories"] += 1
            missing = [name for name in must_occur if not seen[name]]
            if seen["histories"] >= count and not missing:
                return seen
        pytest.fail(f"no history had {missing}")

    return played


@pytest.fixture
def new_site(profile, tmp_path, request):
    """Makes a site with a folder and a store of its own."""

    def made(name):
        (folder := tmp_path / str(name)).mkdir()
        store = {"store": request.getfixturevalue("postgres").new_store()} if profile == "postgres" else {}
        return Site(folder, "http://127.0.0.1/unused", store)

    return made
