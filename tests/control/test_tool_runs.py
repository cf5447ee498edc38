"""Agents and flows as an agent's tools."""

import json

import pytest
from pydantic import SecretStr

from tenuto import FlowError, InvalidError, RefusedError, tool
from tests.support.flows import (
    FAIL,
    HOLD,
    PATTERNS,
    UNDO,
    answered,
    call,
    cancelled,
    in_turn,
    journal,
    looked,
    orchestration,
    restored,
    statuses,
    workflow,
)
from tests.support.models.replies import Say, default_responder, instructions
from tests.support.models.server import Status
from tests.support.timeouts import move_store_clock

ASK = {"id": "ask", "ask": {"prompt": "Sure about ${{ input.ticket }}?"}}
PAY = call("send", "pay", ticket="${{ input.ticket }}")
UNDONE_PAY = PAY | {"compensate": {"tool": "undo", "with": {"what": "${{ input.ticket }}"}}}
MAIN = {"id": "main", "agent": "helper", "prompt": "Go."}
RETRY = {"retry": {"attempts": 2, "delay": "1ms"}}


def refund(ticket):
    return "refund", {"ticket": ticket}


async def publish_refund(app, *steps, **top):
    schema = {"type": "object", "required": ["ticket"], "properties": {"ticket": {"type": "string"}}}
    await app.publish(workflow(*steps, name="refund", description="Refunds.", inputSchema=schema, **top))


def caller(*steps, tools=(), **top):
    return workflow(*steps or [MAIN], tools=[{"flow": "refund"}, *tools], **top)


def with_researcher(*tools, steps=(MAIN,), **top):
    flow = workflow(*steps, tools=[{"agent": "researcher"}], **top)
    flow["agents"]["researcher"] = {"instructions": "researcher", "description": "Digs.", "tools": [*tools]}
    return flow


def by_agent(**responders):
    return lambda body: responders.get(instructions(body), default_responder)(body)


def told(server):
    return [message["content"] for message in server.requests[-1]["messages"] if message["role"] == "tool"]


async def children(app, run):
    started = await journal(app, run, "ChildRunStarted")
    return [await (await app.handle(each)).get() for each in dict.fromkeys(e.data["run"] for e in started)]


async def assert_sound(app):
    assert (await app.db.verify()).problems == []
    assert all(each.ended for each in await app.runs())


@pytest.mark.matrix
@pytest.mark.profiles
@pytest.mark.parametrize("adapter", ["maf", "pydantic-ai"])
async def test_an_agent_calls_an_agent_whose_calls_and_spend_are_recorded(adapter, open_app, server, outside):
    server.responder = by_agent(
        helper=in_turn(
            [("researcher", {"prompt": "Find A."}), ("researcher", {"prompt": "Find B."})], "Done."
        ),
        researcher=lambda body: in_turn(("look", {"text": "x"}), body["messages"][1]["content"].upper())(
            body
        ),
    )
    app, flow = open_app(worker={"slots": 1}), with_researcher("look")
    flow["agents"]["helper"]["adapter"] = adapter
    run = await app.run(flow)
    assert (run.output, told(server), len(outside.calls())) == ("Done.", ["FIND A.", "FIND B."], 2)
    assert server.requests[0]["tools"][0]["function"]["description"] == "Digs."
    assert (len(server.requests), run.usage.input_tokens, run.steps[0].usage.input_tokens) == (6, 60, 60)
    assert run.steps[0].tool_runs == [each.id for each in await children(app, run)]
    await assert_sound(app)
    assert (await app.db.prune(0)).runs == 3


@pytest.mark.parametrize("strategy", PATTERNS)
async def test_participants_call_a_flow_in_every_pattern(strategy, app, server, outside):
    await publish_refund(app, PAY)
    run = await app.run(orchestration(strategy, tools=[{"flow": "refund"}], names=("ann", "bob")))
    assert (run.status, len(outside.calls()), server.repeats()) == ("succeeded", 2, 0)


@pytest.mark.profiles
async def test_the_requests_of_parallel_calls_are_answered_in_any_order_across_restarts(
    open_app, server, outside
):
    server.responder = in_turn([refund("A"), refund("B"), ("gated", {"text": "G"})], "Done.")
    async with open_app() as app:
        await publish_refund(app, ASK, PAY)
        run = await app.run(caller(tools=["gated"]))
    assert run.status == "waiting"
    requests = {each.prompt[:12]: each.id for each in run.requests}
    for prompt, answer in (("Sure about B", "y"), ("Allow gated(", "approve"), ("Sure about A", "y")):
        async with open_app() as app:
            run = await answered(app, run, answer, request=requests[prompt])
    assert told(server) == ['{"receipt": "A/1"}', '{"receipt": "B/1"}', "did G"]
    assert (outside.calls(), len(server.requests)) == (["pay B 1", "gated G", "pay A 1"], 2)


async def test_wrong_arguments_and_a_failed_child_are_told_to_the_agent(app, server):
    server.responder = in_turn([("refund", {}), refund("A")], "Done.")
    await publish_refund(app, FAIL)
    run = await app.run(caller())
    assert (run.output, len(await children(app, run))) == ("Done.", 1)
    assert "ticket" in told(server)[0]
    assert told(server)[1] == "Error: refund failed: no"


async def test_a_flow_that_takes_no_object_gets_one_parameter(app, server):
    server.responder = in_turn([("total", {"input": [1, 2]}), ("echo", {"input": "hi"})], "Done.")
    numbers = {"type": "array", "items": {"$ref": "#/$defs/n"}, "$defs": {"n": {"type": "integer"}}}
    await app.publish(workflow({"id": "a", "value": "${{ input | sum }}"}, name="total", inputSchema=numbers))
    await app.publish(workflow({"id": "a", "value": "${{ input }}!"}, name="echo"))
    await app.run(workflow(MAIN, tools=[{"flow": "total"}, {"flow": "echo@1"}]))
    assert told(server) == ["3", "hi!"]


async def test_a_flows_input_can_be_bound(app, server, outside):
    server.responder = in_turn(refund("theirs"), "Done.")
    await publish_refund(app, PAY)
    await app.run(workflow(MAIN, tools=[{"flow": "refund", "with": {"ticket": "${{ input }}"}}]), "mine")
    assert server.requests[0]["tools"][0]["function"]["parameters"]["properties"] == {}
    assert outside.calls() == ["pay mine 1"]


async def test_agents_further_down_get_the_values_that_the_first_step_bound(open_app, server):
    seen = []

    @tool
    def fetch(who: str, token: SecretStr) -> None:
        seen.append((who, token.get_secret_value()))

    flow = with_researcher(
        {"agent": "clerk"},
        steps=[{"id": "who", "value": "ann"}, MAIN],
        inputSchema={"type": "string", "writeOnly": True},
    )
    bound = {"who": "${{ steps.who.output }}", "token": "${{ input }}"}
    flow["agents"]["clerk"] = {"instructions": "clerk", "tools": [{"tool": "fetch", "with": bound}]}
    app = open_app(fetch)
    assert ((await app.run(flow, "hunter-22")).status, seen) == ("succeeded", [("ann", "hunter-22")])
    runs = await app.runs()
    assert len(runs) == 3
    assert "hunter-22" not in str([server.requests, [await journal(app, each) for each in runs]])
    clerk = await app.handle(next(each.id for each in runs if each.flow == "agent-clerk"))
    await (await clerk.fork("main")).result()
    assert seen == [("ann", "hunter-22")] * 2


async def test_an_agent_that_is_a_tool_cannot_be_started_without_its_callers_flow(app):
    await app.run(with_researcher())
    with pytest.raises(InvalidError, match="runs only as the tool"):
        await app.run("agent-researcher", {"prompt": "Go."})
    with pytest.raises(FlowError, match="runs only as the tool"):
        await app.run(workflow({"id": "a", "flow": "agent-researcher", "with": {"prompt": "Go."}}))


async def test_a_retried_child_flow_does_not_reuse_what_was_fetched_for_other_bound_values(open_app, outside):
    who = iter(["ann", "bob"])

    @tool
    def sign_in() -> str:
        return next(who)

    app, bound = open_app(sign_in), {"tool": "look", "with": {"text": "${{ steps.sign_in.output }}"}}
    await app.publish(workflow(call("sign_in") | UNDO, MAIN, FAIL, name="inner", tools=[bound]))
    await app.run(workflow({"id": "a", "flow": "inner", **RETRY}))
    assert looked(outside) == ["ann", "bob"]


async def test_a_retried_child_flow_reuses_the_child_runs_of_its_agents(app, server, outside):
    server.responder = in_turn(refund("A"), "Done.")
    await publish_refund(app, PAY)
    await app.publish(caller(call("look", text="x") | UNDO, MAIN, FAIL, name="inner"))
    run = await app.run(workflow({"id": "a", "flow": "inner", **RETRY}))
    assert (run.status, looked(outside), outside.calls("pay")) == ("failed", ["x", "x"], ["pay A 1"])
    assert (len(server.requests), len(await app.runs())) == (2, 3)


async def test_an_agent_runs_on_the_queue_of_its_caller(open_app):
    run = await open_app(worker={"queues": ["gpu"]}).run(with_researcher(steps=[MAIN | {"queue": "gpu"}]))
    assert run.status == "succeeded"


async def test_the_callers_budget_holds_its_children_back(app, server):
    run = await app.run(with_researcher(limits={"tokens": 10}))
    assert ([each.kind for each in run.requests], len(server.requests)) == (["budget"], 1)
    run = await answered(app, run, "raise", data={"tokens": 10**6})
    assert (run.status, len(server.requests)) == ("succeeded", 3)


@pytest.mark.profiles
async def test_a_cancel_ends_the_children_first_and_they_undo_their_work(app, server, outside):
    server.responder = in_turn([refund("A"), refund("B"), ("gated", {"text": "G"})], "Done.")
    await publish_refund(app, UNDONE_PAY, ASK)
    run = await cancelled(app, await app.run(caller(tools=["gated"])))
    assert (run.status, sorted(outside.calls("undo"))) == ("cancelled", ["undo A", "undo B"])
    assert (await app.inbox()).requests == []
    await assert_sound(app)


async def test_a_cancel_reaches_a_child_while_the_caller_is_still_in_another_call(app, server, outside):
    server.responder = in_turn([refund("A"), ("look", {"text": "slow"})], "Done.")
    await publish_refund(app, UNDONE_PAY, call("look", text="child"), HOLD)
    outside.close("slow")
    handle = await app.start(caller(tools=["look"]))
    await outside.sees("look", 2)
    await handle.cancel()
    assert ((await handle.result()).status, outside.calls("undo")) == ("cancelled", ["undo A"])
    await assert_sound(app)


@pytest.mark.profiles("embedded")
async def test_a_deadline_passes_while_the_step_waits(app, server, monkeypatch):
    server.responder = in_turn(refund("A"), "Done.")
    await publish_refund(app, HOLD)
    waiting = await app.run(caller(MAIN | {"deadline": "1h"}))
    move_store_clock(monkeypatch, 3600)
    run = await (await app.handle(waiting.id, work=True)).result()
    assert (run.status, [each.status for each in await children(app, run)]) == ("timedOut", ["cancelled"])


async def test_a_child_that_a_person_cancels_is_a_tool_error(app, server):
    server.responder = in_turn(refund("A"), "Done.")
    await publish_refund(app, HOLD)
    run = await app.run(caller())
    assert run.steps[0].waiting["reason"] == "child"
    await (await app.handle(run.steps[0].tool_runs[0])).cancel()
    assert (await app.resume(run.id)).output == "Done."
    assert told(server) == ["Error: refund failed: the run was cancelled"]


def failing_beside(step):
    """`ann` calls the flow. `bob` fails the try once `look` lets him."""
    flow = orchestration("concurrent", names=("ann", "bob"), step=step)
    flow["agents"]["ann"]["tools"], flow["agents"]["bob"]["tools"] = [{"flow": "refund"}], ["look"]
    refusals = [Say("no", finish="length")]

    def bob(body):
        return (
            refusals.pop() if refusals and body["messages"][-1]["role"] == "tool" else default_responder(body)
        )

    return flow, by_agent(
        ann=in_turn(refund("A"), "Done."),
        bob=lambda body: in_turn(("look", {"text": "bob"}), bob(body))(body),
    )


async def fail_once_paid(app, server, outside, step=None):
    flow, server.responder = failing_beside(step)
    outside.close("bob")
    handle = await app.start(flow)
    await outside.sees("look child")
    outside.open("bob")
    return await handle.wait()


async def test_a_retry_goes_on_with_the_child_that_is_under_way(app, server, outside):
    await publish_refund(app, UNDONE_PAY, call("look", text="child"), ASK)
    run = await answered(app, await fail_once_paid(app, server, outside, RETRY), "y")
    assert (run.status, len(run.steps[0].attempts)) == ("succeeded", 2)
    assert (len(await journal(app, run, "ChildRunStarted")), outside.calls("undo")) == (1, [])


async def test_a_last_try_cancels_its_child_and_a_restore_resumes_that_one(app, server, outside):
    await publish_refund(app, PAY, call("look", text="child"), ASK)
    flow, server.responder = failing_beside(None)
    team = {key: flow["definition"][key] for key in ("participants", "pattern")}
    flow["definition"] = workflow(
        {"id": "team", "orchestration": team}, {"id": "other", "value": 1, "needs": []}
    )["definition"]
    outside.close("bob")
    handle = await app.start(flow)
    await outside.sees("look child")
    outside.open("bob")
    run = await handle.wait()
    assert (run.error.code, [each.status for each in await children(app, run)]) == (
        "limit_reached",
        ["cancelled"],
    )
    run = await answered(app, await restored(app, run, "other"), "y")
    [child] = await children(app, run)
    assert (run.status, child.generation, outside.calls("pay")) == ("succeeded", 2, ["pay A 1"])
    await assert_sound(app)


async def test_a_restore_does_not_redo_what_a_child_undid_unless_its_step_is_named(app, server, outside):
    server.responder = in_turn(refund("A"), "Done.")
    await publish_refund(app, UNDONE_PAY, ASK)
    run = await cancelled(app, await app.run(caller(MAIN, {"id": "other", "value": 1, "needs": []})))
    with pytest.raises(RefusedError, match='start from "main" too'):
        await restored(app, run, "other")
    run = await answered(app, await restored(app, run, "other", "main"), "y")
    assert (run.status, outside.calls()) == ("succeeded", ["pay A 1", "undo A", "pay A 1"])


async def test_the_steps_compensate_undoes_what_its_children_paid(app, server, outside):
    server.responder = in_turn(refund("A"), "Done.")
    await publish_refund(app, PAY)
    run = await app.run(caller(MAIN | UNDO, FAIL))
    assert (statuses(run)["main"], outside.calls()) == ("compensated", ["pay A 1", "undo T"])
    await restored(app, run, "main")  # The payment was undone, so nobody is asked before the next.
    assert outside.calls() == ["pay A 1", "undo T"] * 2


@pytest.mark.parametrize(
    ("work", "asks"), [(PAY, True), (call("look", text="x"), True), ({"id": "a", "value": 1}, False)]
)
async def test_a_step_that_fails_after_its_child_did_work_asks_about_undoing(work, asks, app, server):
    server.responder = in_turn(refund("A"), "Done.")
    server.inject_at(2, Status(400))
    await publish_refund(app, work)
    run = await app.run(caller(MAIN | UNDO, tools=["look"]))
    assert [each.kind for each in run.requests] == ["compensation"] * asks


async def test_calling_a_flow_again_after_it_paid_and_failed_asks_first(app, server, outside):
    server.responder = in_turn([refund("A"), refund("B")], refund("B"), "Done.")
    await publish_refund(app, PAY, FAIL)
    run = await app.run(caller())
    assert "Some of its work took effect" in told(server)[0]
    [request] = run.requests
    assert (request.kind, request.details["earlier"]["arguments"]["ticket"]) == ("repeatEffect", "B")
    assert sorted(outside.calls()) == ["pay A 1", "pay B 1"]


@pytest.mark.parametrize("way", ["restore", "fork", "accept", "divergence"])
async def test_no_way_of_starting_afresh_pays_again_unasked(way, app, site, server, outside):
    server.responder = in_turn(refund("A"), "Done.")
    await publish_refund(app, PAY, *[ASK] * (way == "divergence"))
    group = {"id": "all", "steps": [MAIN], "accept": way != "accept", **RETRY}
    run = await app.run(caller(group))
    handle = await app.handle(run.id)
    if way == "restore":
        [effect] = (await handle.plan_restore("main")).effects
        assert (effect.step, effect.then) == ("all.main/refund/pay", "asks")
        run = await restored(app, run, "main")
    elif way == "fork":
        run = await (await handle.fork("main")).wait()
    elif way == "divergence":
        [(value,)] = site.sql("SELECT value FROM calls WHERE run = ?", run.id)
        changed = json.dumps(json.loads(value) | {"request": "another"})
        site.sql("UPDATE calls SET value = ? WHERE run = ?", changed, run.id)
        run = await answered(app, run, "y")
    assert ([each.kind for each in run.requests], outside.calls()) == (["repeatEffect"], ["pay A 1"])


async def test_a_child_that_nobody_waits_for_after_a_divergence_is_cancelled(app, site, server, outside):
    server.responder = in_turn([refund("A"), ("gated", {"text": "G"})], "Done.")
    await publish_refund(app, UNDONE_PAY, HOLD)
    run = await app.run(caller(tools=["gated"]))
    [(value,)] = site.sql("SELECT value FROM calls WHERE run = ?", run.id)
    site.sql(
        "UPDATE calls SET value = ? WHERE run = ?", json.dumps(json.loads(value) | {"request": "x"}), run.id
    )
    server.responder = in_turn("Done.")
    run = await answered(app, run, "approve")
    assert (run.output, outside.calls(), len(server.requests)) == ("Done.", ["pay A 1", "undo A"], 2)
    await assert_sound(app)


async def test_going_back_to_a_turn_keeps_the_children_of_earlier_turns(app, outside):
    await publish_refund(app, PAY)
    run = await app.run(orchestration("sequential", tools=[{"flow": "refund"}], names=("ann", "bob")))
    first, paid = run.steps[0].tool_runs[0], outside.calls()
    turn = next(each for each in await (await app.handle(run.id)).checkpoints() if "turn 1" in each.label)
    run = await restored(app, run, to=turn.id)
    assert (run.steps[0].tool_runs[0], len(await children(app, run))) == (first, 3)
    assert (await answered(app, run, "reuse")).status == "succeeded"
    assert outside.calls() == paid


async def test_an_item_whose_child_waits_for_a_person_gives_up_its_place(app, server, outside):
    server.responder = lambda body: in_turn(refund(body["messages"][1]["content"]), "Done.")(body)
    await publish_refund(app, ASK, PAY)
    run = await app.run(caller(MAIN | {"forEach": list("ABCDE"), "concurrency": 2, "prompt": "${{ item }}"}))
    assert len(run.requests) == 5
    handle = await app.handle(run.id)
    for request in run.requests:
        await handle.answer("y", request=request.id)
    run = await app.resume(run.id)
    assert (run.status, sorted(outside.calls())) == ("succeeded", [f"pay {each} 1" for each in "ABCDE"])
