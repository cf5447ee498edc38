"""A flow's `concurrency`."""

import asyncio

import pytest

from tenuto import FlowError, InvalidError
from tests.support.flows import HOLD, UNDO, answered, call, journal, look, looked, workflow
from tests.support.outside import PATIENCE

pytestmark = pytest.mark.profiles("embedded", "postgres")

ONE, KEPT = {"max": 1}, {"max": 1, "whileWaiting": "keep"}
ASK = {"id": "ask", "ask": {"prompt": "Well?"}}
WORK = call("look", "work", text="${{ input }}")  # It blocks while the gate named by the input is closed.


async def blocked(app, outside, flow, name="first", **more):
    """A run that is in the middle of WORK."""
    outside.close(name)
    handle = await app.start(flow, name, **more)
    await outside.sees(f"look {name}")
    return handle


async def ended(*handles):
    return [(await each.result()).status for each in handles]


async def until_queued(handle):
    """A commit that is out of time leaves the rest to the next."""
    async with asyncio.timeout(PATIENCE):
        while not ((run := await handle.get()).queued and run.status == "waiting"):
            await asyncio.sleep(0.005)
    return run


async def is_sound(app):
    return not (await app.db.verify()).problems


@pytest.mark.profiles
async def test_runs_queue_in_order_of_arrival_across_workers(open_app, site, outside):
    apps, flow = [open_app(), open_app()], workflow(WORK, concurrency=ONE)
    first = await blocked(apps[0], outside, flow)
    later = [await apps[n % 2].start(flow, f"r{n}") for n in range(6)]
    run = await later[2].get()
    assert (run.status, run.steps) == ("waiting", [])
    assert (run.queued.holders, run.queued.taken, run.queued.ahead) == ([first.id], 1, 2)
    assert [each.queued and each.queued.ahead for each in await apps[0].runs()].count(None) == 1
    assert await is_sound(apps[0])
    outside.open("first")
    assert await ended(first, *later) == ["succeeded"] * 7
    assert looked(outside) == ["first", *(f"r{n}" for n in range(6))]
    assert site.sql("SELECT run FROM places") == []


async def test_each_key_has_its_own_places_and_keys_that_look_alike_are_one(app, outside):
    flow = workflow(look("work"), concurrency={"key": "${{ input }}", "max": 2})
    outside.close("work")
    handles = [await app.start(flow, each) for each in ("7", 7, " 7", "8")]
    assert [bool((await each.get()).queued) for each in handles] == [False, False, True, False]


@pytest.mark.parametrize("given", [{}, {"customer": None}, {"customer": " "}])
async def test_a_start_without_a_key_is_refused(app, given):
    flow = workflow(look("work"), concurrency={"key": "${{ input.customer }}", "max": 1})
    with pytest.raises(InvalidError, match="concurrency key cannot be worked out"):
        await app.start(flow, given)
    assert await app.runs() == []


@pytest.mark.parametrize(
    "top",
    [
        {"concurrency": {"max": 0}},
        {"concurrency": {"key": "${{ input }}"}},
        {"concurrency": {"key": "input.customer", "max": 1}},
        {"concurrency": {"key": "${{ steps.work.output }}", "max": 1}},
        {"priority": 601},
    ],
)
@pytest.mark.profiles("embedded")
async def test_a_faulty_key_fails_the_check(app, top):
    with pytest.raises(FlowError, match=next(iter(top)) + "|input.customer|steps"):
        await app.start(workflow(look("work"), **top))


@pytest.mark.matrix
@pytest.mark.parametrize("wait", [ASK, HOLD, {"id": "nap", "sleep": "1h"}, call("gated", text="x")])
async def test_a_run_that_waits_holds_no_place_unless_the_flow_says_so(app, wait):
    for name, bound in {"releasing": ONE, "keeping": KEPT}.items():
        first, second = [await app.run(workflow(wait, name=name, concurrency=bound)) for _ in range(2)]
        assert first.status == second.status == "waiting"
        assert (second.queued and second.queued.holders) == ([first.id] if bound is KEPT else None)


async def test_a_run_keeps_its_place_through_a_short_wait(app, outside):
    flow = workflow({"id": "nap", "sleep": "50ms"}, WORK, concurrency=ONE)
    handles = await asyncio.gather(*(app.start(flow, name) for name in "ab"))
    assert await ended(*handles) == ["succeeded"] * 2
    assert [await journal(app, each, "PlaceGivenUp") for each in handles] == [[], []]


async def test_a_run_that_comes_back_waits_for_a_place_and_goes_before_later_ones(app, outside):
    flow = workflow(ASK | {"if": "input == 'asked'"}, WORK, concurrency=ONE)
    asked = await app.handle((await app.run(flow, "asked")).id)
    first, later = await blocked(app, outside, flow), await app.start(flow, "later")
    await asked.answer("ok")
    assert ((await asked.get()).queued.ahead, (await later.get()).queued.ahead) == (0, 1)
    outside.open("first")
    await ended(first, asked, later)
    assert looked(outside) == ["first", "asked", "later"]


async def test_a_step_whose_budget_is_raised_waits_for_a_place_too(app, outside, server):
    think = {"id": "think", "agent": "helper", "prompt": "Go.", "if": "input == 'dear'", "repeat": {"max": 2}}
    flow = workflow(think, WORK, concurrency=ONE, limits={"tokens": 1})
    dear = await app.handle((await app.run(flow, "dear")).id)
    await blocked(app, outside, flow)
    await dear.answer("raise", data={"tokens": 10**6})
    assert (await until_queued(dear)).steps[-1].waiting["reason"] == "place"
    assert len(server.requests) == 1 and await is_sound(app)
    outside.open("first")
    assert await ended(dear) == ["succeeded"]


async def test_a_queued_run_is_cancelled_at_once_and_a_compensation_waits_for_a_place(app, outside):
    paid = {"if": "input == 'paid'"}
    flow = workflow(call("pay", ticket="T") | UNDO | paid, ASK | paid, WORK, concurrency=ONE)
    undone = await app.handle((await app.run(flow, "paid")).id)
    await blocked(app, outside, flow)
    dropped, last = await app.start(flow, "dropped"), await app.start(flow, "last")
    await dropped.cancel()
    assert await ended(dropped) == ["cancelled"]
    assert [each.then for each in (await undone.plan_cancel()).effects] == ["undone"]
    await undone.cancel()
    assert (await undone.get()).queued and not outside.calls("undo")
    outside.open("first")
    assert await ended(undone, last) == ["cancelled", "succeeded"]
    assert [line.split()[:2] for line in outside.calls()[1:]] == [
        ["look", "first"],
        ["undo", "T"],
        ["look", "last"],
    ]


async def test_a_deadline_counts_in_the_queue(app):
    await app.run(workflow(ASK, concurrency=KEPT))
    late = await app.start(workflow(ASK, concurrency=KEPT, limits={"deadline": "20ms"}))
    assert await ended(late) == ["timedOut"]


async def test_a_pause_stops_the_deadlines_of_queued_runs(app, site):
    await app.publish(workflow(ASK, concurrency=KEPT, limits={"deadline": "1h"}))
    first, early = await app.run("test"), await app.run("test")
    await app.pause("test")
    late = await app.run("test")

    def is_timed(run):
        return site.sql("SELECT wake_at FROM runs WHERE id = ?", run.id) != [(None,)]

    assert (is_timed(early), is_timed(late), await is_sound(app)) == (False, False, True)
    await app.unpause("test")
    assert (is_timed(early), is_timed(late)) == (True, True)
    await answered(app, first, "ok")
    assert (await app.resume(early.id)).requests


@pytest.mark.parametrize("again", ["retry", "restore", "fork"])
async def test_a_run_that_is_taken_up_again_joins_the_end_of_the_queue(app, outside, again):
    flow = workflow(WORK, call("boom") | {"if": "input == 'failed'"}, concurrency=ONE)
    failed = await app.handle((await app.run(flow, "failed")).id)
    await blocked(app, outside, flow)
    await app.start(flow, "second")
    if again == "fork":
        failed = await failed.fork(["work"])
    else:
        await (failed.retry() if again == "retry" else failed.restore(["work"]))
    assert ((await failed.get()).queued.ahead, len(outside.calls("boom"))) == (1, 1)
    outside.open("first")
    assert ((await app.resume(failed.id)).status, len(outside.calls("boom"))) == ("failed", 2)


async def test_a_child_run_works_in_its_parents_place_and_needs_that_again_after_a_wait(app, outside):
    await app.publish(workflow(ASK | {"if": "input == 'asked'"}, WORK, name="child"))
    flow = workflow({"id": "sub", "flow": "child", "with": "${{ input }}"}, concurrency=ONE)
    asked = await app.handle((await app.run(flow, "asked")).id)
    await blocked(app, outside, flow)
    await asked.answer("ok")
    assert (await asked.get()).queued and await is_sound(app)
    outside.open("first")
    assert (await ended(asked), looked(outside)) == (["succeeded"], ["first", "asked"])


async def test_a_child_flows_own_bound_holds_beside_its_direct_runs(app, outside):
    await app.publish(workflow(WORK, name="child", concurrency=ONE))
    each = {"forEach": ["a", "b", "c"], "concurrency": 3, "with": "${{ item }}"}
    await blocked(app, outside, "child")
    parent = await app.start(workflow({"id": "sub", "flow": "child"} | each, concurrency=ONE))
    await until_queued(parent)
    wait = (await parent.get()).queued
    assert (wait.flow, wait.taken, wait.holders, looked(outside)) == ("child", 1, [], ["first"])
    outside.open("first")
    assert await ended(parent) == ["succeeded"]
    assert sorted(looked(outside)) == ["a", "b", "c", "first"]


async def test_children_that_keep_their_places_do_not_shut_each_other_out_of_a_loop(app):
    await app.publish(workflow(ASK, look("work"), name="child", concurrency=KEPT))
    run = await app.run(workflow({"id": "sub", "flow": "child", "forEach": [1, 2, 3, 4], "concurrency": 2}))
    for _ in range(4):
        run = await answered(app, run, "ok")
    assert run.status == "succeeded"


async def test_a_child_whose_key_cannot_be_worked_out_fails_its_step(app):
    await app.publish(workflow(look("work"), name="child", concurrency={"key": "${{ input }}", "max": 1}))
    run = await app.run(workflow({"id": "sub", "flow": "child", "with": " "}))
    assert (run.status, "concurrency key" in run.error.message) == ("failed", True)


async def test_a_run_behind_its_thread_takes_no_place(app, outside):
    flow = workflow(ASK | {"if": "input == 'asked'"}, WORK, concurrency=ONE)
    asked, behind = await app.run(flow, "asked", thread="t"), await app.run(flow, "behind", thread="t")
    assert (behind.behind, behind.queued) == (asked.id, None)
    assert (await app.run(flow, "alone")).status == "succeeded"
    await answered(app, asked, "ok")
    assert (await app.resume(behind.id)).status == "succeeded"


async def test_no_run_works_beside_more_than_its_own_release_allows(app, outside):
    narrow, wide = (workflow(WORK, concurrency={"max": most}) for most in (1, 3))
    await blocked(app, outside, narrow)
    for name in ("a", "b"):
        outside.close(name)
    handles = [await app.start(flow, name) for flow, name in ((wide, "a"), (wide, "b"), (narrow, "c"))]
    assert all([(await each.get()).queued for each in handles])
    outside.open("first")
    await outside.sees("look", 3)
    assert (await handles[2].get()).queued.taken == 2


async def test_priority_is_a_head_start_in_the_queue(app, outside):
    flow = workflow(WORK, concurrency=ONE)
    await blocked(app, outside, flow)
    handles = [await app.start(flow, str(each), priority=each) for each in (-600, 0, 600)]
    outside.open("first")
    await ended(*handles)
    assert looked(outside) == ["first", "600", "0", "-600"]


async def test_a_run_finishes_those_ahead_that_nobody_works_on(app, outside):
    flow = workflow(WORK, concurrency=ONE)
    for name in "ab":
        await app.start(flow, name, detach=True)
    assert ((await app.run(flow, "c")).status, looked(outside)) == ("succeeded", ["a", "b", "c"])


async def test_a_long_queue_of_runs_that_end_at_once_is_spread_over_commits(app, monkeypatch):
    flow = workflow(ASK | {"if": "input == 'asked'"}, concurrency=KEPT)
    first = await app.run(flow, "asked")
    handles = await asyncio.gather(*(app.start(flow, "x") for _ in range(20)))
    writer, endings = app._runtime.writer, []
    monkeypatch.setattr(writer.control, "_new_slice", lambda _: lambda: True)
    writer.listeners.append(lambda done: endings.append(sum(s == "succeeded" for _, _, s in done.heads)))
    await answered(app, first, "ok")
    assert await ended(*handles) == ["succeeded"] * 20
    assert max(endings) <= 2


async def test_a_rebuild_puts_lost_places_back_and_passes_no_bound(app, site):
    flow = workflow(ASK, concurrency=KEPT)
    started = [await app.run(flow) for _ in range(4)]
    before = site.sql("SELECT * FROM places ORDER BY run")
    site.sql("DELETE FROM places RETURNING run")
    assert len((await app.db.verify()).problems) == 4
    await app.db.rebuild()
    assert site.sql("SELECT * FROM places ORDER BY run") == before
    await answered(app, started[0], "ok")
    assert (await app.resume(started[1].id)).requests


async def test_a_damaged_run_is_passed_over_and_discarding_one_frees_its_place(open_app, site):
    flow, app = workflow(ASK, concurrency=KEPT), open_app()
    first, second, third = [await app.run(flow) for _ in range(3)]
    await app.close()
    for run in (first, second):
        site.sql("UPDATE events SET data = '{' WHERE run = ? AND seq = 1 RETURNING seq", run.id)
    await (app := open_app()).db.discard(first.id)
    assert (await app.resume(third.id)).requests
