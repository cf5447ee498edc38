"""No money is left standing in silence, and a retried child run pays for nothing twice."""

import itertools

import pytest

from tenuto import tool
from tests.support.flows import (
    FAIL,
    HOLD,
    UNDO,
    answered,
    call,
    in_turn,
    journal,
    look,
    looked,
    statuses,
    workflow,
)
from tests.support.models.replies import Say
from tests.support.timeouts import TIMEOUT, timing_out

pytestmark = pytest.mark.profiles("embedded", "postgres")

PAY, BOOM = call("pay", ticket="T"), call("boom")
AGENT = {"agent": "helper", "prompt": "Go."}
CUT_OFF = Say("Half", finish="length")


async def halfway(app, server, kind, *steps):
    """A run whose step `work` does these things and then fails."""
    if kind == "agent":
        server.responder = in_turn(*[(each["tool"], each["with"]) for each in steps], CUT_OFF)
    elif kind == "flow":
        await app.publish(workflow(*steps, BOOM, name="child"))
    body = {"agent": AGENT, "flow": {"flow": "child"}, "group": {"steps": [*steps, BOOM]}}[kind]
    return await app.run(workflow({"id": "work", **body, **UNDO}, tools=["pay", "look"]))


@pytest.mark.matrix
@pytest.mark.parametrize("kind", ["agent", "group", "flow"])
@pytest.mark.parametrize(("answer", "undone"), [("retry", ["undo T"]), ("skip", [])])
async def test_a_step_that_paid_and_then_failed_is_asked_about(
    open_app, server, outside, kind, answer, undone
):
    async with open_app() as first:
        run = await halfway(first, server, kind, PAY)
    [request], app = run.requests, open_app()

    assert (request.kind, len(request.details["effects"])) == ("compensation", 1)
    assert "stopped halfway" in request.prompt
    assert 'Still in effect: pay({"ticket": "T"' in request.prompt
    assert ((await answered(app, run, answer)).status, outside.calls("undo")) == ("failed", undone)
    await app.run(workflow(PAY))
    assert len(outside.calls("pay")) == 1 + len(undone), "its key is free again only once it is undone"


@pytest.mark.matrix
@pytest.mark.parametrize(
    ("kind", "steps", "asks"),
    [
        ("group", [], False),
        ("group", [PAY | UNDO, look("a") | UNDO], False),
        ("flow", [PAY | UNDO, look("a") | UNDO], False),
        ("agent", [look("a")], False),
        ("group", [look("a")], True),
        ("flow", [look("a")], True),
    ],
)
async def test_nobody_is_asked_unless_some_work_may_stand(app, server, kind, steps, asks):
    run = await halfway(app, server, kind, *steps)

    assert (run.status, len(run.requests)) == (("waiting", 1) if asks else ("failed", 0))


async def test_a_cancel_asks_too_and_the_earlier_steps_are_undone_afterwards(app, outside):
    first = look("first") | {"compensate": {"tool": "undo", "with": {"what": "first"}}}
    run = await app.run(workflow(first, {"id": "work", "steps": [PAY, HOLD], **UNDO}))
    await (await app.handle(run.id)).cancel()

    run = await answered(app, await app.resume(run.id), "retry")

    assert (run.status, outside.calls("undo")) == ("cancelled", ["undo T", "undo first"])


@pytest.mark.parametrize("around", [False, True])
async def test_an_ordinary_call_that_timed_out_is_asked_about(app, outside, around):
    outside.close("slow")
    slow = look("slow", timeout=TIMEOUT)
    flow = workflow(({"id": "work", "steps": [slow]} if around else slow) | UNDO)

    run = await timing_out(app.run(flow), outside.reaches("slow"))

    assert [each.kind for each in run.requests] == ["compensation"]
    assert ((await answered(app, run, "retry")).status, outside.calls("undo")) == ("timedOut", ["undo T"])


async def test_an_ordinary_call_that_raised_is_not(app):
    run = await app.run(workflow(BOOM | UNDO | {"retry": {"attempts": 2, "delay": 0}}))

    assert (run.status, run.requests) == ("failed", [])


@pytest.fixture
def flaky(outside):
    @tool
    def flaky() -> str:
        outside.note("flaky")
        if len(outside.calls("flaky")) < 3:
            raise ConnectionError
        return "at last"

    return flaky


RETRY = {"retry": {"attempts": 3, "delay": 0}}


@pytest.mark.matrix
@pytest.mark.parametrize("retried", ["the step", "a group", "a grandparent"])
async def test_a_retried_child_run_keeps_its_recorded_calls(open_app, server, outside, flaky, retried):
    server.responder, app = in_turn(("look", {"text": "b"}), "Done."), open_app(flaky)
    steps = [look("a"), call("send", ticket="T"), {"id": "talk", **AGENT}, call("flaky")]
    await app.publish(workflow(*steps, name="child", tools=["look"]))
    await app.publish(workflow(sub := {"id": "sub", "flow": "child"}, name="middle"))
    step = {
        "the step": sub,
        "a group": {"id": "all", "steps": [sub]},
        "a grandparent": sub | {"flow": "middle"},
    }

    run = await app.run(workflow(step[retried] | RETRY))

    assert (run.output, len(server.requests), run.usage.tokens) == ("at last", 2, 30)
    assert (looked(outside), outside.calls("pay")) == (["a", "b"], ["pay T 1"])
    assert (await app.db.verify()).problems == []


async def test_what_the_child_undid_is_done_again_and_the_agent_after_it_is_not_paid(
    open_app, server, outside, flaky
):
    app = open_app(flaky)
    await app.publish(workflow(PAY | UNDO, {"id": "talk", **AGENT}, call("flaky"), name="child"))

    run = await app.run(workflow({"id": "sub", "flow": "child", **RETRY}))

    assert (run.output, len(server.requests), run.usage.tokens) == ("at last", 1, 15)
    assert [line for line in outside.calls() if line != "flaky"] == [*["pay T 1", "undo T"] * 2, "pay T 1"]
    assert len((await (await app.handle(run.steps[0].child_run)).transcript("talk")).calls) == 1


async def test_a_child_whose_output_is_not_accepted_starts_afresh(app, server):
    await app.publish(workflow({"id": "talk", **AGENT}, name="child"))

    run = await app.run(workflow({"id": "sub", "flow": "child", "accept": "output == 'never'", **RETRY}))

    assert (run.error.code, len(server.requests)) == ("not_accepted", 3)
    assert len({event.data["run"] for event in await journal(app, run, "ChildRunStarted")}) == 3


async def test_a_payment_that_the_child_kept_through_a_retry_is_undone_once(open_app, outside, flaky):
    app = open_app(flaky)
    await app.publish(workflow(PAY, call("flaky"), name="child"))

    run = await app.run(workflow({"id": "sub", "flow": "child", **RETRY, **UNDO}, FAIL))

    assert (statuses(run)["sub"], outside.calls("pay"), outside.calls("undo")) == (
        "compensated",
        ["pay T 1"],
        ["undo T"],
    )


def failing_at(name, *times):
    calls = itertools.count(1)

    def sometimes():
        if next(calls) in times:
            raise ConnectionError

    return tool(sometimes, name=name)


@pytest.mark.parametrize("grandchild", [False, True])
async def test_what_follows_an_undone_step_is_paid_for_once_over_several_tries(
    open_app, server, outside, grandchild
):
    server.responder = in_turn(("send", {"ticket": "U"}), "Done.")
    app, talk = open_app(failing_at("early", 2), failing_at("late", 1)), {"id": "talk", **AGENT}
    await app.publish(workflow(talk, name="inner", tools=["send"]))
    middle = {"id": "in", "flow": "inner"} if grandchild else talk
    await app.publish(workflow(PAY | UNDO, call("early"), middle, call("late"), name="child", tools=["send"]))

    run = await app.run(workflow({"id": "sub", "flow": "child", **RETRY}))

    assert (run.status, len(server.requests), outside.calls("pay U")) == ("succeeded", 2, ["pay U 1"])


async def test_a_retried_child_does_not_keep_what_was_undone_by_hand(open_app, outside):
    app, book = (
        open_app(failing_at("late", 1)),
        look("book", compensate={"tool": "boom", "retry": {"attempts": 1}}),
    )
    await app.publish(workflow(book, call("late"), name="child"))

    run = await answered(app, await app.run(workflow({"id": "sub", "flow": "child", **RETRY})), "skip")

    assert (run.status, looked(outside)) == ("succeeded", ["book", "book"])


async def test_each_of_a_steps_two_payments_gets_a_child_run_of_its_own_to_undo_it(open_app, outside):
    app = open_app(failing_at("notify", 1))
    await app.publish(workflow(call("undo", what="T"), call("notify"), name="refund"))
    undo = {"compensate": {"flow": "refund", "retry": {"attempts": 1}}}
    twice = call("send", ticket="T") | {"accept": "false", "retry": {"attempts": 2, "delay": 0}} | undo

    run = await answered(app, await answered(app, await app.run(workflow(twice)), "repeat"), "skip")

    assert (run.status, len(outside.calls("pay")), len(outside.calls("undo"))) == ("failed", 2, 2)


async def test_an_agents_call_that_never_returned_is_asked_about(app, server, outside):
    server.responder = in_turn(("look", {"text": "slow"}), "Done.")
    outside.close("slow")
    handle = await app.start(workflow({"id": "work", **AGENT, **UNDO}, tools=["look"]))
    await outside.sees("look")

    await handle.cancel()

    assert [each.kind for each in (await handle.wait()).requests] == ["compensation"]
