import asyncio

import pytest

from tenuto import InvalidError, NotFoundError
from tenuto.control.recovery import pausing
from tests.support.flows import (
    FAIL,
    HOLD,
    UNDO,
    call,
    cancelled,
    in_turn,
    journal,
    lone_agent,
    look,
    looked,
    until_event,
    workflow,
)
from tests.support.models.server import Status

pytestmark = pytest.mark.profiles("embedded", "postgres")

TWO = workflow(look("a"), look("b"))


def held(run):
    return [step.id for step in run.steps if step.waiting and step.waiting["reason"] == "paused"]


async def whole(app):
    return not (await app.db.verify()).problems


@pytest.mark.profiles
async def test_new_runs_queue_while_other_flows_go_on_and_all_run_once_it_is_unpaused(app, hire, outside):
    await app.publish(TWO)
    hire()
    await (await app.start(workflow(look("warm"), name="other"), detach=True)).result()
    pause = await app.pause("test", reason="bank is down", by="dana")
    handles = [await app.start("test", detach=True) for _ in range(3)]
    await (await app.start(workflow(look("x"), name="other"), detach=True)).result()

    run = await handles[0].wait()
    assert (run.status, run.paused, held(run), looked(outside)) == ("waiting", pause, ["a"], ["warm", "x"])
    assert (pause.by, pause.reason, await app.pause("test", by="eli")) == ("dana", "bank is down", pause)
    assert await whole(app)

    assert (await app.unpause("test"), await app.unpause("test")) == (pause, None)
    runs = [await handle.result() for handle in handles]
    assert [(run.status, run.paused, len(run.steps[0].attempts)) for run in runs] == [
        ("succeeded", None, 1)
    ] * 3
    assert sorted(looked(outside)[2:]) == [*"aaabbb"]


@pytest.mark.profiles
async def test_a_call_in_flight_is_recorded_and_its_successor_gets_no_lease(app, hire, outside):
    outside.close("a")
    handle = await app.start(TWO, detach=True)
    hire()
    await outside.sees("look a")
    await app.pause("test")
    outside.open("a")
    await until_event(handle, "AttemptParked")
    assert [e.step for e in await journal(app, handle, "AttemptStarted")] == ["a"]
    await app.unpause("test")
    assert ((await handle.result()).status, looked(outside)) == ("succeeded", ["a", "b"])


@pytest.mark.parametrize("next_call", [("look", {"text": "b"}), ("pay", {"ticket": "T"})])
async def test_an_agent_in_flight_starts_no_new_call_and_repeats_none(
    next_call, app, open_app, server, outside
):
    outside.close("a")
    server.responder = in_turn(("look", {"text": "a"}), next_call, "done")
    handle = await app.start(lone_agent("look", "pay"))
    await outside.sees("look a")
    await open_app().pause("test")
    outside.open("a")
    assert (held(await handle.wait()), len(server.requests), len(outside.calls())) == (["main"], 1, 1)
    await app.unpause("test")
    assert ((await handle.result()).output, len(server.requests), len(outside.calls())) == ("done", 3, 2)


async def test_a_tool_that_the_model_asks_for_during_a_pause_is_not_called(app, open_app, server, outside):
    loop, other, replies = asyncio.get_running_loop(), open_app(), in_turn(("look", {"text": "a"}), "done")

    def respond(body):
        if len(server.requests) == 1:
            asyncio.run_coroutine_threadsafe(other.pause("test"), loop).result()
        return replies(body)

    server.responder = respond
    run = await app.run(lone_agent("look"))
    assert (held(run), outside.calls()) == (["main"], [])
    await app.unpause("test")
    assert ((await app.resume(run.id)).output, len(server.requests)) == ("done", 2)


async def test_a_step_that_is_taken_over_is_held(app, open_app, outside, site):
    outside.close("a")
    handle = await app.start(TWO)
    await outside.sees("look a")
    await app.pause("test")
    await open_app()._runtime.writer.submit(_expire_and_rescue)
    assert (held(await handle.wait()), len(await journal(app, handle, "AttemptResumed"))) == (["a"], 0)


def _expire_and_rescue(batch):
    from tenuto.control.dispatch import placement

    batch.tx.execute("UPDATE workers SET expires_at = 0")
    placement.rescue(batch, placement.Poller("rescuer", 1, ["default"], 10_000, serves_all=True))


@pytest.mark.parametrize("paused", ["child", "test"])
async def test_a_child_run_is_held_by_its_own_flow_or_its_parents(paused, app, outside):
    await app.publish(workflow(look("a"), name="child"))
    await app.publish(workflow({"id": "sub", "flow": "child"}))
    await app.pause(paused)
    run = await app.run("test")
    assert (run.status, run.paused.flow, outside.calls(), await whole(app)) == ("waiting", paused, [], True)
    await app.unpause(paused)
    assert (await app.resume(run.id)).output == "found a"


async def test_a_step_under_two_pauses_waits_for_both(app, outside):
    await app.publish(workflow(look("a"), name="child"))
    await app.publish(workflow({"id": "sub", "flow": "child"}))
    await app.pause("child")
    await app.pause("test")
    run = await app.run("test")
    await app.unpause("child")
    assert ((await app.resume(run.id)).status, outside.calls()) == ("waiting", [])
    await app.unpause("test")
    assert (await app.resume(run.id)).status == "succeeded"


async def test_the_deadlines_of_a_held_run_and_its_parent_stand_still(app, outside):
    hour = {"deadline": "1h"}
    await app.publish(workflow(look("a", **hour), {"id": "wait", "signal": "go"}, name="child", limits=hour))
    await app.publish(workflow({"id": "sub", "flow": "child", **hour}, limits=hour))
    await app.pause("child")
    run = await app.run("test")

    def timers(batch):
        return [due for (due,) in batch.tx.query("SELECT wake_at FROM runs ORDER BY parent IS NULL")]

    assert await app._runtime.writer.submit(timers) == [None, None]
    await app.unpause("child")
    child = await app.handle((await app.resume(run.id)).steps[0].child_run)
    [leased] = await journal(app, child, "AttemptStarted")
    assert await app._runtime.writer.submit(timers) == [leased.at_ms + 3_600_000] * 2
    assert await whole(app)


async def test_answers_signals_and_sleeps_go_on(app, outside):
    steps = (
        {"id": "ask", "ask": {"prompt": "Well?"}},
        {"id": "wait", "signal": "go"},
        {"id": "nap", "sleep": "1ms"},
    )
    handle = await app.start(workflow(*steps, look("a")))
    await app.pause("test")
    await handle.answer("yes")
    await handle.signal("go")
    assert held(await handle.wait()) == ["a"]


async def test_a_cancelled_run_is_compensated_during_the_pause(app, outside):
    run = await app.run(workflow(call("pay", ticket="T") | UNDO, {"id": "wait", "signal": "go"}, look("a")))
    await app.pause("test")
    await (await app.handle(run.id)).signal("go")
    assert (await cancelled(app, run)).status == "cancelled"
    assert [line.split()[0] for line in outside.calls()] == ["pay", "undo"]
    assert await whole(app)


async def test_the_compensation_of_a_run_that_fails_is_held(app, outside):
    steps = call("pay", ticket="T") | UNDO, {"id": "wait", "signal": "go"}, {"id": "stop", "fail": "no"}
    handle = await app.start(workflow(*steps))
    await handle.wait()
    await app.pause("test")
    await handle.signal("go")
    assert (held(await handle.wait()), outside.calls("undo")) == (["pay:compensate"], [])
    await app.unpause("test")
    assert ((await handle.result()).status, len(outside.calls("undo"))) == ("failed", 1)


async def test_queued_steps_leave_the_queue_and_come_back_behind_other_work(app, open_app, outside):
    flow = workflow(call("look", text="${{ input }}"))
    handles = [await app.start(flow, f"r{n}", detach=True) for n in range(30)]
    await app.pause("test")
    assert {run.status for run in await app.runs()} == {"waiting"}
    await app.unpause("test")
    await app.start(workflow(look("fresh"), name="other"), detach=True)
    await open_app(worker={"slots": 1}).work(until_idle=True)
    assert (looked(outside)[0], len(outside.calls())) == ("fresh", len(handles) + 1)


async def test_a_worker_finishes_a_pause_and_an_unpause_that_were_killed_after_their_first_commit(
    app, hire, outside
):
    handles = [await app.start(TWO, detach=True) for _ in range(30)]
    await app._runtime.writer.submit(pausing.pause, "test", None, None)
    hire()
    for handle in handles:
        await until_event(handle, "AttemptParked")
    assert outside.calls() == []
    await app._runtime.writer.submit(pausing.unpause, "test", None)
    assert {(await handle.result()).status for handle in handles} == {"succeeded"}
    assert len(outside.calls()) == 60


async def test_a_misspelt_flow_and_a_bad_reason_are_refused(app):
    await app.publish(TWO)
    with pytest.raises(NotFoundError, match="test"):
        await app.pause("tset")
    for flow, reason in (("", None), ("test@1", None), ("test", "a\nb"), ("test", "x" * 501)):
        with pytest.raises(InvalidError):
            await app.pause(flow, reason=reason)
    assert (await app.run("test")).status == "succeeded"


@pytest.mark.matrix
@pytest.mark.profiles
@pytest.mark.parametrize("thread", [None, "t"])
async def test_no_run_is_left_held_when_starts_race_with_pauses(thread, app, open_app, hire, outside):
    await app.publish(TWO | {"limits": {"deadline": "1h"}})
    hire(slots=2)
    hire(slots=2)

    async def toggle(operator):
        for _ in range(4):
            await operator.pause("test")
            await operator.unpause("test")

    async def start(starter):
        return [await starter.start("test", thread=thread, detach=True) for _ in range(12)]

    handles, *_ = await asyncio.gather(start(open_app()), toggle(app), toggle(open_app()))
    assert {(await handle.result()).status for handle in handles} == {"succeeded"}
    assert (len(outside.calls()), await whole(app)) == (24, True)


async def test_a_flow_that_an_agent_calls_as_a_tool_is_held(app, server, outside):
    schema = {"type": "object", "properties": {}}
    await app.publish(workflow(look("a"), name="child", description="Looks.", inputSchema=schema))
    server.responder = in_turn(("child", {}), "done")
    await app.pause("child")
    run = await app.run(lone_agent({"flow": "child"}, deadline="1h"))
    assert (run.status, run.paused.flow, outside.calls(), await whole(app)) == ("waiting", "child", [], True)
    await app.unpause("child")
    assert ((await app.resume(run.id)).output, len(server.requests), looked(outside)) == ("done", 2, ["a"])


async def failing_beside_a_child_that_paid(app, **failing):
    """Paused, and then failed by a signal."""
    await app.publish(workflow(call("pay", ticket="T") | UNDO, {"id": "wait", "signal": "x"}, name="child"))
    steps = [{"id": "sub", "flow": "child"}, HOLD | {"needs": []}]
    steps.append({"id": "check", "value": 1, "accept": "false"})
    run = await app.run(workflow({"id": "g", "steps": steps, **failing}, {"id": "end", "signal": "end"}))
    await app.pause("test")
    await (await app.handle(run.id)).signal("go")
    return await app.resume(run.id)


async def test_the_child_of_a_run_that_fails_is_not_compensated_during_the_pause(app, outside):
    run = await failing_beside_a_child_that_paid(app)
    assert (run.status, outside.calls("undo"), await whole(app)) == ("waiting", [], True)
    await app.unpause("test")
    assert ((await app.resume(run.id)).status, len(outside.calls("undo"))) == ("failed", 1)


async def test_a_cancel_releases_the_compensation_of_a_child_that_was_stopped_before(app, outside):
    run = await failing_beside_a_child_that_paid(app, onError="continue")
    assert outside.calls("undo") == []
    await (await app.handle(run.id)).cancel()
    assert ((await app.resume(run.id)).status, len(outside.calls("undo"))) == ("cancelled", 1)


async def test_a_lost_call_of_a_run_that_fails_is_not_repeated_during_the_pause(app, open_app, outside):
    outside.close("a")
    handle = await app.start(workflow(look("a", **UNDO), HOLD | {"needs": []}, FAIL))
    await outside.sees("look a")
    await app.pause("test")
    await handle.signal("go")
    await open_app()._runtime.writer.submit(_expire_and_rescue)
    assert [each.data["reason"] for each in await journal(app, handle, "AttemptParked")] == ["paused"]
    outside.open("a")
    await app.unpause("test")
    assert (await handle.result()).status == "failed"
    assert [line.split()[0] for line in outside.calls()] == ["look", "look", "undo"]


def deadline_of(site, run):
    return site.sql("SELECT wake_at FROM runs WHERE id = ?", run)[0][0]


async def test_the_deadline_of_a_run_that_queues_behind_a_held_one_stands_still(app, site):
    await app.publish(workflow(look("a"), HOLD))
    late = workflow(look("b"), name="late", limits={"deadline": "1h"})
    first = await app.start("test", thread="t", detach=True)
    queued = [await app.start(late, thread="t", detach=True)]
    due_at = deadline_of(site, queued[0].id)
    await app.pause("test")
    queued.append(await app.start(late, thread="t", detach=True))
    await app.db.rebuild()
    assert ([deadline_of(site, each.id) for each in queued], await whole(app)) == ([None, None], True)

    await app.unpause("test")
    await app.resume(first.id)
    stopped, started = await journal(app, queued[0], "RunHeld", "RunReleased")
    assert deadline_of(site, queued[0].id) == due_at + started.at_ms - stopped.at_ms
    assert deadline_of(site, queued[1].id) == started.at_ms + 3_600_000
    await first.signal("go")
    assert ((await app.resume(queued[1].id)).status, await whole(app)) == ("succeeded", True)


async def test_a_queued_run_outlasts_the_cancel_of_the_held_run_ahead(app, site):
    await app.publish(workflow(look("a"), limits={"deadline": "1h"}))
    await app.pause("test")
    first, second, *others = [await app.start("test", thread="t", detach=True) for _ in range(4)]
    await first.cancel()
    await others.pop().cancel()
    assert ([deadline_of(site, each.id) for each in (second, *others)], await whole(app)) == (
        [None] * 2,
        True,
    )
    await app.unpause("test")
    assert (await app.resume(others[0].id)).status == "succeeded"


@pytest.mark.parametrize("answered_first", [False, True])
async def test_the_deadline_of_a_child_that_waits_for_a_held_ones_place_stands_still(
    answered_first, app, open_app, site, outside
):
    ask = {"id": "ask", "ask": {"prompt": "Well?"}}
    await app.publish(workflow(ask, look("a"), name="child", limits={"deadline": "1h"}))
    run = await app.run(workflow({"id": "each", "flow": "child", "forEach": [1, 2, 3], "concurrency": 2}))
    await app.close()
    app = open_app()
    if not answered_first:
        await app.pause("child")
    for request in run.requests:
        await (await app.handle(run.id)).answer("yes", request=request.id)
    await app.pause("child")
    assert (site.sql("SELECT count(*), count(wake_at) FROM runs"), await whole(app)) == ([(4, 0)], True)
    await app.unpause("child")
    assert ((await app.resume(run.id)).status, looked(outside)) == ("succeeded", [*"aaa"])


async def test_a_pause_does_not_use_up_the_time_for_which_a_provider_is_tried(open_app, site, server):
    loop, operator = asyncio.get_running_loop(), open_app()

    def respond(body):
        if len(server.requests) == 1:
            asyncio.run_coroutine_threadsafe(operator.pause("test"), loop).result()
        return Status(503) if len(server.requests) <= 2 else "done"

    server.responder = respond
    models = {"default": site.profile(retry_for="1h")}
    run = await (app := open_app(models=models)).run(lone_agent())
    assert (held(run), len(server.requests)) == (["main"], 1)
    site.sql("UPDATE events SET at = at - 7200000 WHERE type = 'ModelCallFailed' RETURNING seq")
    await app.unpause("test")
    resumed = await open_app(models=models).handle(run.id, work=True)
    assert ((await resumed.result()).output, len(server.requests)) == ("done", 3)
