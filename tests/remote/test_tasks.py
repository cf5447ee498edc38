"""A remote task's life: its questions, its failures, outages, and our cancel."""

import asyncio
from dataclasses import replace

import pytest

from tenuto import TenutoError
from tenuto.remote.watching import spaced
from tests.support.flows import answered, cancelled, journal, look, restored, until_event, workflow
from tests.support.outside import eventually
from tests.support.schedules import Clock
from tests.support.services.a2a_agent import delegating

TWICE = {"attempts": 2, "delay": 0}
NOT_FOUND = {"code": -32001, "message": "gone"}


async def until_parked(handle, reason):
    async for event in handle.events():
        if event.type == "AttemptParked" and event.data["reason"] == reason:
            return event
    raise AssertionError(f"it never waited for {reason}")


async def test_a_long_task_holds_no_slot(billing, open_app):
    app = open_app(a2a={"billing": {"url": billing.url}}, worker={"slots": 1})
    slow = await app.start(delegating("slow one"))
    await until_parked(slow, "remote")
    assert (await app.run(delegating("quick"))).output == "did quick"
    billing.gate.set()
    assert (await slow.result()).output == "did slow one"


async def test_each_question_is_a_request(calling, billing):
    app = calling(to=["finance"])
    run = await app.run(delegating("ask Which order?"))
    [request] = run.requests
    assert (request.kind, request.to) == ("text", ["finance"]) and request.prompt.endswith("Which order?")
    run = await answered(app, run, "ask Which order?")
    assert run.requests[0].id != request.id
    assert (await answered(app, run, "A-17")).output == "answered A-17"
    assert len(billing.heard) == 3 and len({each.task_id for each in billing.heard}) == 1


async def test_an_answer_that_is_refused_is_asked_for_again(app, billing):
    run = await app.run(delegating("ask Which order?"))
    billing.faults["SendMessage"] = [{"code": -32602, "message": "no such order"}]
    run = await answered(app, run, "B")
    assert "no such order" in run.requests[0].prompt
    assert (await answered(app, run, "A-17")).output == "answered A-17"


@pytest.mark.parametrize(
    ("choice", "status", "cancels"), [("continue", "succeeded", 0), ("fail", "failed", 1)]
)
async def test_an_authorization_is_a_choice(app, billing, choice, status, cancels):
    run = await app.run(delegating("auth"))
    assert run.requests[0].choices == ["continue", "fail"]
    assert ((await answered(app, run, choice)).status, len(billing.cancelled)) == (status, cancels)


async def test_a_task_that_goes_on_by_itself_withdraws_its_request(app, billing, monkeypatch):
    monkeypatch.setattr("tenuto.remote.watching._PAUSE_BESIDE_A_REQUEST_MS", 50)
    handle = await app.start(delegating("auth"))
    await until_event(handle, "InputRequested")
    billing.rewrite = b"TASK_STATE_AUTH_REQUIRED", b"TASK_STATE_COMPLETED"
    run = await handle.result()
    assert (run.status, len(billing.heard)) == ("succeeded", 1) and await journal(app, run, "InputWithdrawn")


async def test_a_retry_after_a_cancel_asks_no_stale_question(app, billing):
    run = await answered(app, await app.run(delegating("auth")), "fail")
    await (await app.handle(run.id)).retry()
    assert (await answered(app, await app.resume(run.id), "continue")).status == "succeeded"
    assert billing.texts[:2] == ["auth", "auth"]


async def test_the_plan_of_a_cancel_holds(app, billing):
    steps = [
        look("first", compensate={"tool": "look", "with": {"text": "undo"}}),
        {"id": "b", "agent": "billing", "prompt": "ask Who?"},
    ]
    handle = await app.handle((await app.run(workflow(*steps))).id, work=True)
    plan = await handle.plan_cancel()
    assert ([each.step for each in plan.compensations], billing.cancelled) == (["first"], [])
    await handle.cancel(expect=plan.digest)
    assert (await handle.result()).status == "cancelled" and billing.cancelled


@pytest.mark.parametrize(("word", "tasks"), [("fail", 2), ("reject", 1), ("cancel", 1)])
async def test_retry_starts_a_new_task_only_after_a_failed_one(app, billing, word, tasks):
    run = await app.run(delegating(word, retry=TWICE))
    assert run.error.code == "agent_failed" and run.error.message.endswith("No funds.")
    assert len({each.message_id for each in billing.heard}) == len(billing.heard) == tasks


async def test_a_run_that_is_retried_starts_a_new_task(app):
    run = await app.run(delegating("flaky"))
    await (await app.handle(run.id)).retry()
    assert (await app.resume(run.id)).output == "did flaky"


async def test_a_forgotten_task_is_not_repeated_unasked(app, billing):
    billing.faults["GetTask"] = [NOT_FOUND]
    run = await app.run(delegating("slow pay", retry=TWICE))
    assert run.error.code == "outcome_unknown"
    billing.gate.set()
    await (await app.handle(run.id)).retry()
    run = await app.resume(run.id)
    assert (run.requests[0].kind, len(billing.heard)) == ("repeatEffect", 1)
    assert ((await answered(app, run, "repeat")).output, len(billing.heard)) == ("did slow pay", 2)


async def test_a_lost_response_is_found_in_the_agents_tasks(app, billing):
    billing.faults["SendMessage"] = ["lost", "lost"]
    run = await app.run(delegating("ask Which?"))
    run = await answered(app, run, "A-17")
    if run.requests:  # The agent had not yet filed the answer when it was asked.
        run = await answered(app, run, "done")
    assert (run.output, len(billing.heard)) == ("answered A-17", 2)


async def test_a_send_of_unknown_outcome_asks_a_person_for_the_task(app, billing):
    billing.faults = {"SendMessage": ["lost"], "ListTasks": [{"code": -32004, "message": "no"}]}
    run = await app.run(delegating("pay", retry=TWICE))
    assert run.requests[0].kind == "unknownOutcome"
    with pytest.raises(TenutoError, match="give the remote task"):
        await answered(app, run, "done")
    run = await answered(app, run, "done", data={"task": billing.heard[0].task_id})
    assert (run.output, len(billing.heard)) == ("did pay", 1)


async def test_a_send_that_is_made_again_keeps_its_message_id(app, billing):
    billing.faults["SendMessage"] = [429, 503]
    run = await app.run(delegating("pay"))
    assert billing.count("SendMessage") == 2
    run = await answered(app, run, "retry")
    keys = {each.data["idempotencyKey"] for each in await journal(app, run, "EffectStarted")}
    assert (run.output, keys) == ("did pay", {billing.heard[0].message_id})


async def test_an_outage_is_waited_out(app, billing):
    billing.is_down = True
    handle = await app.start(delegating("slow pay"))
    await until_parked(handle, "a2a")
    while not (stuck := await app.stuck()):  # It is not listed in the middle of a try.
        await asyncio.sleep(0.01)
    assert [each.cause for each in stuck] == ["a2a"]
    billing.faults["GetTask"], billing.is_down = [503], False
    billing.gate.set()
    assert ((await handle.result()).output, len(billing.heard)) == ("did slow pay", 1)


async def test_after_an_outage_past_retry_for_a_retry_goes_on_with_the_task(calling, billing):
    app = calling(retry_for=0)
    billing.faults = {"GetTask": [503], "CancelTask": [503]}
    run = await app.run(delegating("slow pay"))
    assert run.error.code == "tool_unavailable"
    assert [each.data["state"] for each in await journal(app, run, "RemoteTaskEnded")] == ["abandoned"]
    billing.gate.set()
    await (await app.handle(run.id)).retry()
    assert ((await app.resume(run.id)).output, len(billing.heard)) == ("did slow pay", 1)


@pytest.mark.matrix
@pytest.mark.profiles("embedded", "postgres")
@pytest.mark.parametrize("prompt", ["slow", "ask Which?"])
async def test_our_cancel_cancels_the_task_through_an_outage(app, billing, prompt):
    handle = await app.start(delegating(prompt))
    await until_parked(handle, "remote" if prompt == "slow" else "input")
    billing.faults["CancelTask"] = [503]
    assert (await cancelled(app, handle)).status == "cancelled"
    assert (billing.cancelled, billing.count("CancelTask")) == ([billing.heard[0].task_id], 2)


@pytest.fixture
def _each_pause_lasts_an_hour(monkeypatch):
    def hurried(lease, parked):
        return replace(spaced(lease, replace(parked, pause_ms=3_600_000)), pause_ms=1)

    monkeypatch.setattr("tenuto.remote.registry.spaced", hurried)


@pytest.mark.usefixtures("_each_pause_lasts_an_hour")
async def test_a_timeout_cancels_the_task_and_retry_starts_another(app, billing):
    run = await app.run(delegating("slow", retry=TWICE))
    assert run.error.code == "timeout" and len(billing.cancelled) == 2
    assert billing.cancelled == [each.task_id for each in billing.heard]


@pytest.mark.usefixtures("_each_pause_lasts_an_hour")
async def test_a_task_that_completed_before_its_timeout_was_noticed_counts(app, billing):
    billing.rewrite = b"TASK_STATE_COMPLETED", b"TASK_STATE_WORKING"
    billing.faults["CancelTask"] = [503] * 100
    await until_parked(handle := await app.start(delegating("pay")), "remoteCancel")
    await eventually(lambda: billing.completed)
    billing.rewrite, billing.faults = None, {}
    assert ((await handle.result()).output, len(billing.heard)) == ("did pay", 1)


async def test_a_restore_cancels_the_task_before_it_asks_about_another(app, billing):
    await until_parked(handle := await app.start(delegating("slow")), "remote")
    run = await restored(app, handle, "main")
    assert (run.requests[0].kind, billing.cancelled) == ("repeatEffect", [billing.heard[0].task_id])


async def test_a_deadline_cancels_a_task_that_waits_for_an_answer(app, billing):
    (clock := Clock()).rule(app)
    handle = await app.start(delegating("ask Which?") | {"limits": {"deadline": "1h"}})
    while not (await handle.get()).requests:  # A pause between two looks at the task needs time to pass.
        clock.skip("50ms")
        await asyncio.sleep(0.05)
    clock.skip("1h")
    assert ((await handle.result()).status, billing.cancelled) == ("timedOut", [billing.heard[0].task_id])


async def test_a_worker_that_lacks_the_agent_leaves_the_step_and_the_cancel(calling, open_app, billing):
    first, lacking = calling(), open_app()
    run = await first.run(delegating("ask Which?"))
    await first.close()
    working, handle = asyncio.create_task(lacking.work()), await lacking.handle(run.id)
    await handle.cancel()
    assert "[a2a.billing]" in (await until_parked(handle, "worker")).data["lacks"]
    working.cancel()
    await asyncio.wait([working])
    await lacking.close()
    assert (await (await calling().handle(run.id, work=True)).result()).status == "cancelled"
    assert billing.cancelled


@pytest.mark.parametrize(("choice", "tasks"), [("reuse", 1), ("repeat", 2)])
async def test_a_restore_and_a_fork_ask_before_they_send_again(app, billing, choice, tasks):
    run = await restored(app, await app.run(delegating("pay")), "main")
    assert run.requests[0].kind == "repeatEffect"
    assert ((await answered(app, run, choice)).output, len(billing.heard)) == ("did pay", tasks)
    handle = await app.handle(run.id)
    assert {each.tool for each in await handle.effects()} == {"a2a.billing.send"}
    fork = await app.resume((await handle.fork(["main"])).id)
    assert fork.requests[0].kind == "repeatEffect"
    assert ((await answered(app, fork, "reuse")).output, len(billing.heard)) == ("did pay", tasks)
