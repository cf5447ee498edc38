"""What holds for a wrapped agent of every framework."""

import asyncio
import json

import pytest

import tenuto
from tenuto import NotPerformed, ToolContext
from tests.support.flows import in_turn, journal, until_event, workflow
from tests.support.frameworks import build
from tests.support.frameworks.desk import REFUND, Verdict, desk, respond
from tests.support.models.server import Drop, Status

PAID = ["pay T-17 Decimal('19.90')"]


def direct(name="triage", **top):
    return {"name": "flow", "definition": {"flowKind": "direct", "agent": name, "prompt": "Go."}, **top}


@pytest.fixture
def triage(framework, server, outside):
    server.responder = respond
    return lambda **marks: desk(framework, server.url, outside, **marks)


async def test_it_keeps_its_client_tools_and_output_type(triage, app_with, server, outside):
    app = app_with(agent := triage())
    run = await app.run(agent, "Order A-17 arrived broken", key="T-17")

    assert (run.status, run.output) == ("succeeded", {"refunded": True, "reason": "A-17 is broken"})
    assert outside.calls("pay") == PAID
    assert {each["authorization"] for each in server.headers} == {"Bearer sk-of-the-user"}
    assert (run.steps[0].model_calls, run.steps[0].tool_calls, run.usage.tokens) == (3, 3, 45)
    assert run.usage.cost_usd > 0
    said = (await (await app.handle(run.id)).transcript("main")).calls
    assert sorted(each["tool"] for each in said if each["kind"] == "tool") == [
        "issue_refund",
        "look_up",
        "read_policy",
    ]
    assert {each["agent"] for each in said} == {"triage"}
    assert json.loads(said[-1]["text"]) == run.output
    assert (await app.db.verify()).problems == []


async def test_its_text_is_streamed(framework, app_with, server):
    server.responder = in_turn("Hello there")
    app = app_with(agent := tenuto.agent(build(framework, server.url), name="chat"))
    run = await app.run(agent, "Hi")
    assert (
        run.output
        == "".join(each.data["text"] for each in await journal(app, run, "TextDelta"))
        == "Hello there"
    )


@pytest.mark.matrix
@pytest.mark.profiles("embedded", "postgres")
async def test_an_approval_waits_across_a_restart_and_a_clock_costs_no_call(
    triage, app_with, server, outside
):
    first = app_with(agent := triage(approval=["issue_refund"]))
    [request] = (run := await first.run(agent, "Broken")).requests
    await first.close()
    assert (request.kind, request.details["arguments"]["ticket"], outside.calls("pay")) == (
        "toolApproval",
        "T-17",
        [],
    )

    app = app_with(triage())  # A deploy that drops the approval does not weaken the run.
    await (handle := await app.handle(run.id, work=True)).answer(
        "approve", data={"ticket": "T-17", "amount": "5"}
    )

    assert (await handle.wait()).status == "succeeded"
    assert (outside.calls("pay"), len(server.requests), len(outside.calls("look"))) == (
        ["pay T-17 Decimal('5')"],
        3,
        2,
    )
    assert [each.data["kept"] for each in await journal(app, run, "LedgerDiverged")] == [True]


async def test_a_denial_is_told_to_the_model(triage, app_with, server, outside):
    app = app_with(agent := triage(approval=["issue_refund"]))
    handle = await app.start(agent, "Broken")
    await handle.wait()
    await handle.answer("deny", comment="too late")
    assert (await handle.wait()).output["refunded"] is False
    assert "too late" in json.dumps(server.requests[-1]["messages"][-1])
    assert outside.calls("pay") == []


async def test_a_business_key_holds_across_runs(triage, app_with, outside):
    app = app_with(agent := triage())
    runs = [await app.run(agent, text) for text in ("Broken", "Broken again")]
    assert ([each.output["refunded"] for each in runs], outside.calls("pay")) == ([True, True], PAID)


async def test_a_once_tool_that_raises_is_in_doubt(framework, app_with, server):
    keys = []

    def pay(ticket: str) -> str:
        keys.append(ToolContext.current().idempotency_key)
        raise ConnectionError("the bank went away")

    server.responder = in_turn(("pay", {"ticket": "T"}), "Done")
    app = app_with(agent := tenuto.agent(build(framework, server.url, [pay]), name="a", once=["pay"]))
    [request] = (await (handle := await app.start(agent, "Go")).wait()).requests
    assert (request.kind, [request.details["idempotencyKey"]]) == ("unknownOutcome", keys)

    await handle.answer("done", data="receipt 7")
    assert ((await handle.wait()).output, len(keys)) == ("Done", 1)
    assert "receipt 7" in json.dumps(server.requests[-1]["messages"][-1])


async def test_a_call_that_had_no_effect_is_told_to_the_model(framework, app_with, server):
    def pay(ticket: str) -> str:
        raise NotPerformed("no such ticket")

    server.responder = in_turn(("pay", {"ticket": "T"}), "Sorry")
    app = app_with(agent := tenuto.agent(build(framework, server.url, [pay]), name="a", once=["pay"]))
    assert (await app.run(agent, "Go")).output == "Sorry"
    assert "no such ticket" in json.dumps(server.requests[-1]["messages"][-1])


async def test_a_budget_holds_up_its_next_call(triage, app_with, server):
    handle = await app_with(triage()).start(direct(limits={"tokens": 20}))
    assert ([each.kind for each in (await handle.wait()).requests], len(server.requests)) == (["budget"], 2)
    await handle.answer("raise", data={"tokens": 10_000})
    assert ((await handle.wait()).status, len(server.requests)) == ("succeeded", 3)


@pytest.mark.matrix
@pytest.mark.parametrize("fault", [Status(429), Status(503), Drop()], ids=["429", "503", "drop"])
async def test_an_outage_is_waited_out_and_the_client_makes_no_try_of_its_own(
    fault, triage, app_with, server, outside
):
    server.inject_at(2, fault)
    app = app_with(agent := triage())
    handle = await app.start(agent, "Broken")
    await until_event(handle, "RunSucceeded")
    assert (len(server.requests), len(outside.calls("look")), outside.calls("pay")) == (4, 2, PAID)
    assert len(await journal(app, handle, "ModelCallFailed")) == 1


async def test_a_refused_key_fails_the_step_and_is_not_shown(triage, app_with, server):
    server.key = "another"
    run = await app_with(agent := triage()).run(agent, "Broken")
    assert (run.error.code, len(server.requests)) == ("model_auth", 1)
    assert "sk-of-the-user" not in run.error.message


async def test_a_cancel_waits_for_the_payment_and_asks_about_its_undo(triage, app_with, outside):
    outside.close("after-pay")
    flow = workflow(
        {"id": "a", "agent": "triage", "prompt": "Go.", "compensate": {"tool": "undo", "with": {"what": "T"}}}
    )
    handle = await app_with(triage()).start(flow)
    await outside.sees("pay")
    await handle.cancel()
    outside.open("after-pay")
    [request] = (await handle.wait()).requests
    assert request.kind == "compensation"
    assert "issue_refund" in request.prompt


async def test_a_conversation_reaches_it_as_history(framework, app_with, server):
    server.responder = in_turn("First", "Second")
    steps = [{"id": each, "agent": "chat", "prompt": each, "conversation": "c"} for each in ("one", "two")]
    run = await app_with(tenuto.agent(build(framework, server.url), name="chat")).run(workflow(*steps))
    assert run.output == "Second"
    assert [each["role"] for each in server.requests[-1]["messages"]][-3:] == ["user", "assistant", "user"]


async def test_accept_sends_its_answer_back_with_the_reason(framework, app_with, server):
    server.responder = in_turn("short", "long enough")
    step = {
        "id": "a",
        "agent": "chat",
        "prompt": "Go",
        "accept": "output | length > 6",
        "retry": {"attempts": 2, "delay": 0},
    }
    handle = await app_with(tenuto.agent(build(framework, server.url), name="chat")).start(workflow(step))
    await until_event(handle, "RunSucceeded")
    assert ((await handle.get()).output, len(server.requests)) == ("long enough", 2)
    assert "not accepted" in json.dumps(server.requests[-1]["messages"][-1])


async def test_runs_of_one_agent_do_not_mix(framework, app_with, server):
    server.responder = lambda body: json.dumps(body["messages"][-1]["content"])
    app = app_with(agent := tenuto.agent(build(framework, server.url), name="echo"))
    runs = await asyncio.gather(*(app.run(agent, f"text {n}.") for n in range(8)))
    assert all(f"text {n}." in run.output for n, run in enumerate(runs))
    assert len({len(each["messages"]) for each in server.requests}) == 1


async def test_check_knows_its_output_type(framework, app_with, server):
    agent = tenuto.agent(build(framework, server.url, output_type=Verdict), name="judge")
    _, faults = await app_with(agent).check(
        workflow({"id": "a", "agent": "judge"}, output="${{ steps.a.output.refunds }}")
    )
    assert ["refunded" in each.advice for each in faults] == [True]


def test_a_name_that_it_lacks_is_an_error(framework):
    def refund(ticket: str) -> str:
        return ticket

    agent = build(framework, "http://127.0.0.1:9/v1", [refund])
    for marks in ({"once": ["refnd"]}, {"approval": ["refnd"]}):
        with pytest.raises(ValueError, match=r'has no tool "refnd".*refund'):
            tenuto.agent(agent, name="a", **marks)
    with pytest.raises(ValueError, match="tickt"):
        tenuto.agent(agent, name="a", once={"refund": "{tickt}"})


def test_the_test_kit_plays_it_offline_through_every_crash(triage, flow_tester, server):
    replies = {
        "triage": [{"tool": REFUND[0], "with": REFUND[1]}, {"output": {"refunded": True, "reason": "ok"}}]
    }
    result = flow_tester.case(
        triage(),
        input="Broken",
        replies=replies,
        tools={"issue_refund": {"returns": {"receipt": "R"}}},
        expect={"output": {"refunded": True, "reason": "ok"}},
        crash_everywhere=True,
    )
    assert (result.crashes > 5, [each["tool"] for each in result.calls], server.requests) == (
        True,
        ["issue_refund"],
        [],
    )
