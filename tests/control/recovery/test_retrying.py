import asyncio

import pytest

from tenuto import RefusedError, tool
from tests.support.flows import (
    UNDO,
    answered,
    call,
    cancelled,
    in_turn,
    journal,
    lone_agent,
    look,
    looked,
    workflow,
)
from tests.support.models.server import Status

pytestmark = pytest.mark.profiles("embedded", "postgres")

PAY = call("pay", ticket="T")
SHIP = call("ship", what="box")


async def retried(app, run):
    await (await app.handle(run.id)).retry()
    return await app.resume(run.id)


async def plan_of(app, run):
    return await (await app.handle(run.id)).plan_retry()


def verbs(outside):
    return [line.split()[0] for line in outside.calls()]


def fates(plan):
    return [(each.step, each.tool, each.then) for each in plan.calls]


async def test_an_agent_that_failed_at_its_fifth_call_pays_only_for_that_again(app, server, outside):
    replies = in_turn(*[("look", {"text": text}) for text in "abc"], ("pay", {"ticket": "T"}), "done")
    server.responder = lambda body: Status(401) if len(server.requests) == 5 else replies(body)
    run = await app.run(lone_agent("look", "pay"))
    plan = await plan_of(app, run)
    assert (run.status, plan.resumed, plan.rerun, plan.calls) == ("failed", ["main"], [], [])

    await (await app.handle(run.id)).retry(expect=plan.digest, by="dana")
    run = await app.resume(run.id)
    assert (run.output, len(server.requests), verbs(outside)) == ("done", 6, ["look", "look", "look", "pay"])
    assert [event.data["by"] for event in await journal(app, run, "RunRestored")] == ["dana"]


async def test_a_payment_that_stands_is_kept(app, outside, down):
    run = await app.run(workflow(PAY, SHIP))
    plan = await plan_of(app, run)
    assert (plan.kept, plan.resumed, plan.calls) == (["pay"], ["ship"], [])
    down.clear()
    assert ((await retried(app, run)).status, verbs(outside)) == ("succeeded", ["pay", "ship"])


@pytest.mark.parametrize("where", ["step", "child", "group around a child"])
async def test_a_payment_that_was_undone_is_planned_and_made_again(where, app, outside, down):
    await app.publish(workflow(PAY | UNDO, SHIP, name="both"))
    await app.publish(workflow(PAY, name="paying"))
    steps, path = {
        "step": ([PAY | UNDO, SHIP], "pay"),
        "child": ([{"id": "sub", "flow": "both"}], "sub/pay"),
        "group around a child": (
            [{"id": "g", "steps": [{"id": "sub", "flow": "paying"}], **UNDO}, SHIP],
            "g.sub/pay",
        ),
    }[where]
    run = await app.run(workflow(*steps))
    assert fates(await plan_of(app, run)) == [(path, "pay", "madeAgain")]
    down.clear()
    assert ((await retried(app, run)).status, verbs(outside)) == ("succeeded", ["pay", "undo", "pay", "ship"])


async def test_steps_after_an_undone_one_reuse_their_replies_and_their_payments(app, server, outside, down):
    talk = {"id": "talk", "agent": "helper", "prompt": "Go."}
    run = await app.run(workflow(PAY | UNDO, talk, call("pay", "fee", ticket="F"), look("a"), SHIP))
    assert fates(await plan_of(app, run)) == [
        ("pay", "pay", "madeAgain"),
        ("fee", "pay", "reusedIfSame"),
        ("a", "look", "calledAgain"),
    ]
    down.clear()
    assert ((await retried(app, run)).status, len(server.requests)) == ("succeeded", 1)
    assert (outside.calls("pay"), looked(outside)) == (["pay T 1", "pay F 1", "pay T 1"], ["a", "a"])


async def test_a_payment_that_another_run_has_undone_is_made_again(app, outside, down):
    first = await app.run(workflow(PAY | UNDO, {"id": "wait", "signal": "go"}, name="first"))
    run = await app.run(workflow(PAY, SHIP))
    handle = await app.handle(run.id)
    plan = await handle.plan_retry()
    await cancelled(app, first)
    with pytest.raises(RefusedError) as refused:
        await handle.retry(expect=plan.digest)
    assert (refused.value.code, fates(await handle.plan_retry())) == (
        "plan_stale",
        [("pay", "pay", "madeAgain")],
    )
    down.clear()
    await retried(app, run)
    assert verbs(outside) == ["pay", "undo", "pay", "ship"]


@pytest.mark.matrix
@pytest.mark.parametrize("in_child", [False, True])
async def test_a_payment_that_was_left_to_a_person_to_undo_is_not_taken_to_stand(in_child, app):
    flow = workflow(PAY | {"compensate": {"tool": "boom"}}, SHIP, name="inner")
    await app.publish(flow)
    run = await app.run(workflow({"id": "sub", "flow": "inner"}) if in_child else flow)
    run = await answered(app, run, "skip")
    with pytest.raises(RefusedError, match="unknown whether its call of pay stands"):
        await retried(app, run)


async def test_a_child_run_goes_on_with_its_finished_steps(app, outside, down):
    await app.publish(workflow(look("a"), PAY, SHIP, name="child"))
    run = await app.run(workflow({"id": "sub", "flow": "child"}))
    plan, child = await plan_of(app, run), run.steps[0].child_run
    assert (plan.kept, plan.resumed) == (["sub/a", "sub/pay"], ["sub", "sub/ship"])
    with pytest.raises(RefusedError, match=f"retry run {run.id}"):
        await (await app.handle(child)).retry()
    down.clear()
    assert ((await retried(app, run)).steps[0].child_run, verbs(outside)) == (child, ["look", "pay", "ship"])


async def test_only_the_items_that_did_not_finish_run_again(app, outside, down):
    down.update("bd")
    each = {"id": "each", "forEach": [*"abcde"], "concurrency": 5}
    steps = [call("pay", ticket="${{ item }}"), call("ship", what="${{ item }}")]
    run = await app.run(workflow(each | {"steps": steps}))
    down.clear()
    assert (await retried(app, run)).output == [*"abcde"]
    assert sorted(outside.calls("pay")) == [f"pay {item} 1" for item in "abcde"]


async def test_a_parallel_step_that_the_failure_cancelled_keeps_its_calls(open_app, server, outside):
    @tool
    async def fall() -> None:
        await outside.sees("look slow")
        if outside.is_closed("slow"):
            raise ValueError("down")

    outside.close("slow")
    server.responder = in_turn(("pay", {"ticket": "T"}), ("look", {"text": "slow"}), "done")
    talk, app = {"id": "talk", "agent": "helper", "prompt": "Go.", "needs": []}, open_app(fall)
    run = await app.run(workflow(call("fall"), talk, tools=["pay", "look"]))
    assert [step.status for step in run.steps] == ["failed", "cancelled"]
    outside.open("slow")
    assert ((await retried(app, run)).output, len(server.requests)) == ("done", 3)
    assert len(outside.calls("pay")) == 1


async def test_a_group_that_starts_afresh_is_planned_so(app):
    run = await app.run(workflow({"id": "g", "steps": [call("send", ticket="T")], "accept": "false"}))
    assert fates(await plan_of(app, run)) == [("g.send", "send", "asks")]
    assert [each.kind for each in (await retried(app, run)).requests] == ["repeatEffect"]


async def test_a_call_in_doubt_is_asked_about_again_and_not_repeated(open_app, outside):
    @tool(once=True, key="{ticket}")
    def wire(ticket: str) -> None:
        outside.note("wire")
        raise TimeoutError

    app = open_app(wire)
    run = await answered(app, await app.run(workflow(call("wire", ticket="T"))), "fail")
    assert [each.kind for each in (await retried(app, run)).requests] == ["unknownOutcome"]
    assert outside.calls() == ["wire"]


async def test_a_run_that_timed_out_gets_its_time_again(app):
    handle = await app.start(workflow({"id": "wait", "signal": "go", "deadline": "1ms"}))
    assert (await handle.result()).status == "timedOut"
    await handle.retry()
    assert (await handle.result()).generation == 2


async def test_of_two_who_retry_one_run_only_one_does_even_if_it_has_failed_again(app, open_app):
    run = await app.run(workflow(SHIP))
    handles, plan = [await each.handle(run.id) for each in (app, open_app())], await plan_of(app, run)
    tries = await asyncio.gather(
        *(each.retry(expect=plan.digest) for each in handles), return_exceptions=True
    )
    assert sorted(type(each).__name__ for each in tries) == ["NoneType", "RefusedError"]
    assert (await app.resume(run.id)).status == "failed"
    with pytest.raises(RefusedError, match="has changed"):
        await handles[0].retry(expect=plan.digest)


async def test_a_run_that_did_not_fail_is_refused(app):
    waiting = await app.run(workflow({"id": "wait", "signal": "go"}))
    with pytest.raises(RefusedError, match="is waiting"):
        await retried(app, waiting)
    with pytest.raises(RefusedError, match="is cancelled; use restore"):
        await retried(app, await cancelled(app, waiting))


async def test_only_the_last_run_of_a_thread_is_retried(app, down):
    first, last = [await app.run(workflow(SHIP), thread="t") for _ in range(2)]
    down.clear()
    with pytest.raises(RefusedError, match="has gone on"):
        await retried(app, first)
    assert (await retried(app, last)).status == "succeeded"


async def test_a_run_that_timed_out_in_its_threads_queue_is_admitted(app):
    ahead = await app.run(workflow({"id": "wait", "signal": "go"}, name="slow"), thread="t")
    late = await app.start(workflow(look("a"), limits={"deadline": "1ms"}), thread="t")
    assert (await late.result()).status == "timedOut"
    await cancelled(app, ahead)
    await late.retry()
    assert len(await journal(app, late, "RunAdmitted")) == 1


@pytest.mark.parametrize(("undone", "then"), [("pay", "calledIfChanged"), ("talk", "calledAgain")])
async def test_the_ordinary_calls_of_an_agent_that_starts_again_are_planned(
    undone, then, app, server, outside, down
):
    server.responder = in_turn(("look", {"text": "a"}), "done")
    steps = [PAY, {"id": "talk", "agent": "helper", "prompt": "Go."}, SHIP]
    run = await app.run(
        workflow(*(each | UNDO if each["id"] == undone else each for each in steps), tools=["look"])
    )
    assert fates(await plan_of(app, run))[-1] == ("talk", "look", then)
    down.clear()
    await retried(app, run)
    assert len(looked(outside)) == (2 if then == "calledAgain" else 1)


async def test_a_retry_does_not_overturn_a_denial(app, outside):
    run = await answered(app, await app.run(workflow(call("gated", text="a"))), "deny")
    run = await retried(app, run)
    assert (run.generation, run.error.code, outside.calls()) == (2, "tool_denied", [])


async def test_a_child_run_that_may_get_another_input_is_not_planned_as_kept(open_app, ship, outside, down):
    @tool(once=True)
    def charge() -> str:
        outside.note("charge")
        return f"receipt-{len(outside.calls('charge'))}"

    app = open_app(ship, charge)
    await app.publish(workflow(call("look", text="${{ input }}"), name="mailing"))
    mail = {"id": "mail", "flow": "mailing", "with": "${{ steps.charge.output }}"}
    run = await app.run(workflow(call("charge") | UNDO, mail, SHIP))
    plan = await plan_of(app, run)
    down.clear()
    await retried(app, run)
    assert looked(outside) == ["receipt-1", "receipt-2"]
    assert (plan.kept, fates(plan)[1:]) == ([], [("mail/look", "look", "calledIfChanged")])


async def test_an_erased_payment_is_not_planned_as_reused(app):
    maker = await app.run(workflow(call("pay", ticket="F")))
    run = await app.run(workflow(PAY | UNDO, call("pay", "fee", ticket="F"), SHIP))
    await app.erase(maker.id)
    fee = (await plan_of(app, run)).calls[-1]
    assert [each.kind for each in (await retried(app, run)).requests] == ["repeatEffect"]
    assert (fee.step, fee.arguments, fee.then) == ("fee", {}, "asks")
