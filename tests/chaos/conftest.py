import pytest

from tests.support.site import Site

PARTS = 8


def pytest_generate_tests(metafunc):
    if "part" in metafunc.fixturenames:
        metafunc.parametrize("part", range(PARTS if metafunc.config.getoption("--full") else 1))


@pytest.fixture
def seeds(part, full):
    """The seeds of this test. Under `--full` it is one of several parts, which pytest's workers can share."""

    def chosen(usually, in_full, first=0):
        count = in_full // PARTS if full else usually
        return range(first + part * count, first + (part + 1) * count)

    return chosen


@pytest.fixture
def new_site(profile, tmp_path, request):
    """Makes a site with a folder and a store of its own."""

    def made(name):
        (folder := tmp_path / str(name)).mkdir()
        store = {"store": request.getfixturevalue("postgres").new_store()} if profile == "postgres" else {}
        return Site(folder, "http://127.0.0.1/unused", store)

    return made
