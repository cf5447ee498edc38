"""Flows take turns at a worker's slots. These tests judge the order of leases, and never time."""

import asyncio
import itertools
from contextlib import asynccontextmanager

import pytest

from tenuto import InvalidError, tool
from tenuto.control.dispatch import placement
from tenuto.control.dispatch.fairness import Shares, Turns
from tenuto.store.tables.backlog import Queued
from tests.support.flows import call, workflow
from tests.support.outside import eventually

pytestmark = pytest.mark.profiles("embedded", "postgres")


class Turnstile:
    """Its tool `step` notes each call, and returns only when the test lets it."""

    def __init__(self):
        self.entered, self._inside, self._is_open = [], [], False

        @tool
        async def step(name: str) -> None:
            self.entered.append(name)
            if not self._is_open:
                self._inside.append(leave := asyncio.Event())
                await leave.wait()

        self.tool = step

    async def after(self, count):
        await eventually(lambda: len(self.entered) >= count)
        return self.entered

    async def next(self, which=0):
        """Ends one call, and gives the name of the one that gets its slot."""
        count = len(self.entered)
        self._inside.pop(which).set()
        return (await self.after(count + 1))[count]

    def open(self):
        self._is_open = True
        for leave in self._inside:
            leave.set()


@pytest.fixture
def turnstile(open_app):
    yield (made := Turnstile())
    made.open()


@asynccontextmanager
async def working(app, turnstile):
    task = asyncio.create_task(app.work())
    try:
        yield
    finally:
        turnstile.open()
        task.cancel()
        await asyncio.wait([task])


def chain(name, length=1, **top):
    return workflow(*(call("step", f"s{n}", name=name) for n in range(length)), name=name, **top)


def wide(name, width, **top):
    each = {"forEach": list(range(width)), "concurrency": width}
    return workflow(call("step", name=name) | each, name=name, **top)


async def start_all(app, flow, count, **more):
    return await asyncio.gather(*(app.start(flow, detach=True, **more) for _ in range(count)))


async def is_heard(app):
    """Waits until the worker's poll has told it of what another process queued."""
    poller = app._runtime.worker.poller
    await eventually(lambda: poller.backlog and poller.passes_broker == poller.brokered)


@pytest.mark.matrix
@pytest.mark.profiles
@pytest.mark.parametrize(
    ("batch", "runs"), [(wide("batch", 300), 1), (chain("batch"), 60), (chain("batch", 20), 2)]
)
async def test_the_next_free_slot_goes_to_the_flow_that_has_none(batch, runs, open_app, turnstile):
    app = open_app(turnstile.tool, worker={"slots": 2})
    await start_all(app, batch, runs)
    async with working(app, turnstile):
        await turnstile.after(2)
        await open_app(turnstile.tool).start(chain("other", 3), detach=True)
        await is_heard(app)
        assert await turnstile.next() == "other"


async def test_a_short_flow_keeps_its_one_slot_and_two_batches_share_evenly(open_app, turnstile):
    app = open_app(turnstile.tool, worker={"slots": 4})
    await start_all(app, wide("a", 30), 1)
    async with working(app, turnstile):
        await turnstile.after(4)
        await app.start(chain("short", 3))
        assert [await turnstile.next(each) for each in (0, -1, -1, -1)] == ["short"] * 3 + ["a"]
        await app.start(wide("b", 30))
        assert [await turnstile.next() for _ in range(8)] == ["b", "b", "a", "a"] * 2


async def test_flows_take_turns_at_a_single_slot(open_app, turnstile):
    app = open_app(turnstile.tool, worker={"slots": 1})
    for name in "abc":
        await start_all(app, chain(name), 3)
    turnstile.open()
    await app.work(until_idle=True)
    assert sorted(turnstile.entered[:3]) == ["a", "b", "c"]
    assert turnstile.entered == turnstile.entered[:3] * 3


async def test_a_child_run_counts_for_the_flow_of_its_root(open_app, turnstile):
    app = open_app(turnstile.tool, worker={"slots": 1})
    await app.publish(workflow(call("step", name="${{ input }}"), name="shared"))
    each = {"forEach": list(range(10)), "concurrency": 10}
    await app.start(workflow({"id": "sub", "flow": "shared", "with": "batch"} | each, name="batch"))
    await turnstile.after(1)
    await app.start(workflow({"id": "sub", "flow": "shared", "with": "other"}, name="other"))
    assert await turnstile.next() == "other"
    turnstile.open()


@pytest.mark.profiles
async def test_a_full_worker_lends_one_spare_slot_to_each_other_flow(open_app, turnstile):
    app = open_app(turnstile.tool, worker={"slots": 32, "spare_slots": 2})
    await app.start(wide("batch", 40))
    async with working(app, turnstile):
        await turnstile.after(32)
        for count, name in enumerate("ab", 33):
            await start_all(app, wide(name, 3), 1)
            await turnstile.after(count)
        await start_all(app, chain("c"), 1)
        assert turnstile.entered[32:] == ["a", "b"]
        assert await turnstile.next() == "c"
        assert len(app._runtime.worker.poller.leases) == 34


@pytest.mark.profiles
async def test_a_priority_goes_first_within_its_flow_and_among_flows(open_app, turnstile):
    app = open_app(turnstile.tool, worker={"slots": 1})
    named = workflow(call("step", name="${{ input }}"))
    for _ in range(3):
        await app.start(named, "usual", detach=True)
    async with working(app, turnstile):
        await turnstile.after(1)
        await app.start(named, "urgent", priority=600, detach=True)
        await start_all(app, chain("fast", priority=300), 2)
        await is_heard(app)
        assert [await turnstile.next() for _ in range(4)] == ["urgent", "fast", "fast", "usual"]


@pytest.mark.profiles("embedded")
def test_a_head_start_is_all_that_a_priority_gets(profile):
    """The flow `busy` always has more steps, and a head start of 5 s."""
    shares = Shares()
    shares.flow_of["r", "held"] = "busy"

    def first_at(now):
        queued = [Queued("busy", 0, 5000, "r", "next"), Queued("plain", 100_000, 0, "p", "first")]
        return next(Turns(shares, [], now).in_order(queued))[0]

    assert [first_at(now) for now in (100_000, 104_999, 105_000)] == ["r", "r", "p"]


@pytest.mark.profiles("embedded")
def test_steps_that_have_outwaited_a_head_start_get_an_even_share(profile):
    shares = Shares()
    shares.flow_of |= {("r", "held"): "busy", ("p", "held"): "plain"}
    queued = [Queued("busy", 94_000, 5000, "r", str(n)) for n in range(6)]
    queued += [Queued("plain", 0, 0, "p", str(n)) for n in range(6)]
    order = [run for run, _ in Turns(shares, [], 100_000).in_order(queued)]
    assert sorted(order[:6]) == list("ppprrr")


@pytest.mark.profiles("embedded")
def test_one_flows_head_start_does_not_let_a_second_hold_up_a_third(profile):
    shares = Shares()
    shares.flow_of |= {("b", str(n)): "batch" for n in range(9)}
    queued = [Queued("batch", 0, 0, "b", str(n)) for n in range(6)]
    queued += [Queued("fast", 95_000, 5000, "f", "only"), Queued("new", 100_000, 0, "n", "first")]
    assert [run for run, _ in Turns(shares, [], 100_000).in_order(queued)][:3] == list("fnb")


@pytest.mark.profiles("embedded")
def test_turns_keep_their_order_when_the_stores_time_steps_back(profile):
    shares = Shares()
    shares.flow_of |= {(flow, "held"): flow for flow in "abc"}
    shares.note_end(("a", "held"), 1009)
    shares.note_end(("b", "held"), 1004)
    queued = [Queued(flow, 0, 0, flow, "next") for flow in "cba"]
    assert [run for run, _ in Turns(shares, [("c", "held")], 1002).in_order(queued)] == list("abc")


async def test_a_batch_that_has_outwaited_a_head_start_takes_turns(open_app, turnstile, site):
    app = open_app(turnstile.tool, worker={"slots": 1})
    await start_all(app, chain("plain"), 4)
    site.sql("UPDATE jobs SET since = since - 700000 RETURNING run")
    await start_all(app, chain("fast", priority=600), 4)
    turnstile.open()
    await app.work(until_idle=True)
    assert turnstile.entered == ["plain", "fast"] * 4


async def test_a_worker_with_the_default_slots_lends(open_app, turnstile):
    app = open_app(turnstile.tool)
    await app.start(wide("batch", 300))
    await turnstile.after(256)
    await app.start(chain("other"))
    assert (await turnstile.after(257))[256] == "other"
    turnstile.open()


@pytest.mark.profiles("embedded")
async def test_a_wide_loop_opens_in_short_commits(open_app, turnstile, monkeypatch):
    """Here each item takes a sixteenth of a millisecond, and the engine looks at the time every 16."""

    def slice_of(seconds):
        looks = itertools.count(1)
        return lambda: next(looks) >= seconds * 1000

    app, seqs = open_app(turnstile.tool), [0]
    writer = app._runtime.writer
    monkeypatch.setattr(writer.control, "_new_slice", slice_of)
    writer.listeners.append(lambda done: seqs.extend(seq for _, seq, _ in done.heads))
    await start_all(app, wide("batch", 2000), 1)
    await eventually(lambda: seqs[-1] > 2000)
    assert max(after - before for before, after in itertools.pairwise(seqs[1:])) <= 10 * 16


async def test_a_worker_never_runs_more_than_the_slots_that_it_was_given(open_app, turnstile):
    app = open_app(turnstile.tool, worker={"slots": 16})
    await app.start(wide("batch", 16))
    await turnstile.after(16)
    await app.start(chain("other"))
    await app._runtime.writer.submit(placement.let_newcomers_in, poller := app._runtime.worker.poller)
    assert len(poller.leases) == 16
    assert await turnstile.next() == "other"
    turnstile.open()


async def test_a_child_run_has_the_priority_of_its_parent(app, site):
    await app.publish(workflow(call("undo", what="x"), name="child", priority=1))
    for priority in (None, -7):
        await app.start(workflow({"id": "sub", "flow": "child"}), priority=priority, detach=True)
    assert site.sql("SELECT flow, head_start FROM jobs ORDER BY head_start") == [
        ("test", -7000),
        ("test", 1000),
    ]


@pytest.mark.profiles("embedded")
@pytest.mark.parametrize("priority", [601, -601, 1.5, "3", True])
async def test_a_faulty_priority_is_refused(app, priority):
    with pytest.raises(InvalidError, match="from -600 to 600"):
        await app.start(workflow(call("undo", what="x")), priority=priority)
