"""A store that uses no flow control pays no statement for it on a step."""

from contextlib import contextmanager
from functools import partial

import pytest

from tenuto.api.internals import Internals
from tenuto.control.commands import runs
from tenuto.control.commit.state_cache import Plans
from tenuto.control.dispatch import reports
from tenuto.control.dispatch.placement import Poller
from tenuto.control.run_control import RunControl
from tests.support.flows import call, workflow

pytestmark = pytest.mark.profiles("embedded", "postgres")

CHAIN = [call("undo", f"s{number}", what="x") for number in range(6)]
ASKS_OF_THE_STORE = ("query", "execute", "execute_rows", "lock", "presume")


class Counting:
    """Stands in for a database, and for its transactions."""

    def __init__(self, real, asked):
        self._real, self._asked, self._last = real, asked, None

    def __getattr__(self, name):
        found = getattr(self._real, name)
        return partial(self._note, name, found) if name in ASKS_OF_THE_STORE else found

    def _note(self, name, method, text, *values, **more):
        is_heartbeat = text.startswith("INSERT INTO workers")  # That goes by the clock.
        if not is_heartbeat and (name != "execute_rows" or values[0]):
            # PostgreSQL checks all that is presumed in a row with one statement.
            self._asked.append(f"{self._asked.pop()} AND {text}" if name == self._last == "presume" else text)
            self._last = name
        return method(text, *values, **more)

    @contextmanager
    def write(self, *args):
        with self._real.write(*args) as tx:
            yield Counting(tx, self._asked)


async def statements(app, site, count, **top):
    """Those of the commit that starts so many runs on one slot, and of each later one."""
    plan, asked, commits = await Internals(app).plan(workflow(*CHAIN, **top)), [], []
    with site.open_database() as database:
        control = RunControl(Counting(database, asked), Plans(), {}, lambda _: lambda: False)
        control.poller = Poller("w", 1, ["default"], 600_000, serves_all=True)
        commands = [partial(runs.start, run=f"{n:016x}", plan=plan, value=None) for n in range(count)]
        while commands:
            granted = control.commit(commands).granted
            commands = [
                partial(reports.report, lease=each, outcome=reports.Succeeded(None)) for each in granted
            ]
            commits.append([*asked])
            asked.clear()
    assert len(commits) == count * len(CHAIN) + 1
    return commits


@pytest.mark.parametrize(
    ("count", "most"), [(1, {"embedded": 3, "postgres": 4}), (3, {"embedded": 6, "postgres": 8})]
)
async def test_a_step_takes_few_statements(count, most, app, site, profile):
    commits = await statements(app, site, count)
    assert max(map(len, commits[3:])) == most[profile]
    assert [text for each in commits for text in each if "places" in text] == []


async def test_a_bounded_run_pays_only_when_it_starts_and_ends(app, site):
    first, *steps, last = await statements(app, site, 1, concurrency={"max": 1})
    assert [any("places" in text for text in each) for each in (first, *steps, last)] == [
        True,
        *[False] * 5,
        True,
    ]
