"""`Approval`: which calls are asked about, of whom, and what an edit or a deploy changes."""

import asyncio
from typing import Annotated

import pytest
from pydantic import AfterValidator

from tenuto import Approval, RefusedError, tool
from tenuto.store.sqlite import database
from tests.support.flows import answered, call, in_turn, journal, lone_agent, until_event, workflow
from tests.support.services.mcp_process import quick_command

BOTH = pytest.mark.profiles("embedded", "postgres")
RULE = {"when": lambda amount: amount > 100, "to": ["leads"], "approvals": 2, "exclude": "${{ input.by }}"}
REX = {"by": "rex"}


@pytest.fixture
def desk(open_app, outside):
    """Opens a worker whose refund has `RULE`, but for these options."""

    def opened(approval=None, kind=int, **options):
        @tool(approval=Approval(**RULE | options) if approval is None else approval)
        def refund(amount: kind, payee: str = "pat") -> int:
            outside.note(f"pay {amount}")
            return amount

        return open_app(refund)

    return opened


def refunding(amount, *before):
    return workflow(*before, call("refund", amount=amount))


async def approving(app, run, by, **edit):
    return await answered(app, run, "approve", request=run.requests[0].id, by=by, data=edit or None)


def tally(run):
    [request] = run.requests
    return request.details["arguments"]["amount"], [each.by for each in request.votes], request.approvals


async def verdicts(app, run):
    return [each.data["reason"] for each in await journal(app, run, "ApprovalJudged")]


@BOTH
async def test_only_a_large_refund_needs_two_leads_other_than_its_requester(desk, outside):
    app = desk()
    small, run = await app.run(refunding(100), REX), await app.run(refunding(101), REX)
    assert (await verdicts(app, small), await verdicts(app, run)) == (["when is false"], ["when is true"])
    assert (run.requests[0].to, run.requests[0].exclude) == (["leads"], ["rex"])
    with pytest.raises(RefusedError, match="excludes Rex"):
        await approving(app, run, "Rex", amount=1)
    run = await approving(app, run, "ann")
    assert (tally(run), outside.calls()) == ((101, ["ann"], 2), ["pay 100"])
    assert ((await approving(app, run, "bob")).output, outside.calls()) == (101, ["pay 100", "pay 101"])


async def large(amount):
    return amount > 100


@pytest.mark.parametrize(
    ("when", "reason"),
    [
        (lambda amount: 1 / 0, "when failed: ZeroDivisionError"),
        (lambda amount: exit(), "when failed"),
        (lambda amount: None, "when gave NoneType"),
        (lambda amount: 0, "when gave int"),
        ("input.nothing.here > 1", "when failed"),
        ("arguments.amount == 500 and arguments.payee == 'pat'", "when is true"),
        (lambda amount, payee: (amount, payee) == (500, "pat"), "when is true"),
        (large, "when is true"),
    ],
)
async def test_when_gets_the_converted_arguments_and_only_false_lets_a_call_pass(desk, when, reason):
    app = desk(when=when, kind=Annotated[int, AfterValidator(lambda euros: euros * 100)])
    run = await app.run(refunding(5), REX)
    assert tally(run) == (500, [], 2) and (await verdicts(app, run))[0].startswith(reason)


async def test_a_verdict_quotes_no_secret_of_the_input(desk):
    app, secret = desk(when="input.pin | float > 1"), {"type": "string", "writeOnly": True}
    flow = refunding(5) | {"inputSchema": {"properties": {"pin": secret, "by": {}}}}
    [reason] = await verdicts(app, await app.run(flow, REX | {"pin": "hunter2"}))
    assert "hunter2" not in reason and "*****" in reason


async def test_a_recorded_verdict_stands_when_the_call_is_made_again(open_app):
    judged, calls = [], []

    @tool(approval=Approval(when=lambda: bool(judged) or bool(judged.append(1))))
    def flaky() -> int:
        calls.append(1)
        return 1 // (len(calls) - 1)

    run = await open_app(flaky).run(workflow(call("flaky") | {"retry": {"attempts": 2, "delay": "1ms"}}))
    assert (run.output, judged) == (1, [1])


@pytest.mark.parametrize("given", [{}, {"by": None}, {"by": " "}])
async def test_a_requester_who_is_missing_fails_the_step(desk, given):
    run = await desk().run(refunding(500), given)
    assert (run.error.code, run.requests) == ("expression_failed", [])


@BOTH
async def test_an_edit_voids_the_votes_and_an_answer_about_the_old_arguments_is_refused(desk, outside):
    app = desk()
    old = await approving(app, await app.run(refunding(500), REX), "ann")
    run = await approving(app, old, "bob", amount=900)
    assert (tally(run), run.requests[0].details["replaces"]) == ((900, ["bob"], 2), old.requests[0].id)
    for request in (old.requests[0].id, None):
        with pytest.raises(RefusedError) as stale:
            await answered(app, run, "approve", request=request, by="cy")
        assert stale.value.code == "request_stale"
    with pytest.raises(RefusedError, match="already approved"):
        await approving(app, run, "bob")
    assert (await app.db.verify()).problems == outside.calls() == []
    assert (await approving(app, run, "ann")).output == 900


@BOTH
async def test_a_vote_that_races_an_edit_never_counts_for_the_new_arguments(desk, outside):
    one, other = desk(), desk()
    run = await one.run(refunding(500), REX)
    first, second, request = await one.handle(run.id), await other.handle(run.id), run.requests[0].id
    await asyncio.gather(
        first.answer("approve", request=request, by="ann"),
        second.answer("approve", request=request, by="bob", data={"amount": 900}),
        return_exceptions=True,
    )
    assert (tally(await one.resume(run.id)), outside.calls()) == ((900, ["bob"], 2), [])


async def test_arguments_that_are_sent_back_unchanged_are_a_plain_vote(desk):
    app = desk()
    run = await approving(app, await app.run(refunding(500), REX), "ann", amount=500)
    assert (await approving(app, run, "bob", amount=500, payee="pat")).output == 500


async def test_an_edit_to_below_the_limit_needs_only_its_editor(desk):
    app = desk()
    run = await approving(app, await app.run(refunding(500), REX), "ann", amount=50)
    assert (run.output, await verdicts(app, run)) == (50, ["when is true", "when is false"])


async def test_an_edit_cannot_get_round_exclude(desk, outside):
    app = desk(exclude="${{ arguments.payee }}")
    run = await approving(app, await app.run(refunding(500)), "ann", amount=50, payee="Ann")
    assert (tally(run), run.requests[0].exclude) == ((50, [], 1), ["pat", "Ann"])
    run = await approving(app, run, "bob", amount=50, payee=" ")
    assert run.requests[0].prompt.startswith("The edit was refused")
    run = await approving(app, run, "bob", amount=700, payee="Ann")
    assert (tally(run), outside.calls()) == ((700, ["bob"], 2), [])


async def test_an_edit_that_goes_to_other_people_needs_them(desk):
    app = desk(to="leads-${{ arguments.payee }}", approvals=1)
    run = await approving(app, await app.run(refunding(500), REX), "ann", amount=500, payee="sam")
    assert (tally(run), run.requests[0].to) == ((500, [], 1), ["leads-sam"])


async def test_an_edit_is_judged_as_the_tool_converts_it(desk):
    app = desk(kind=Annotated[int, AfterValidator(lambda euros: euros * 100)])
    assert tally(await approving(app, await app.run(refunding(5), REX), "ann", amount=50)) == (5000, [], 2)


async def test_it_escalates_and_is_denied_at_a_deadline_that_an_edit_does_not_move(desk, monkeypatch):
    def days_pass(days):
        now = database.time.time_ns
        monkeypatch.setattr(database.time, "time_ns", lambda: now() + days * 86_400 * 10**9)

    timers = {"deadline": "3d", "escalate": {"after": "1d", "to": ["finance"]}}
    async with desk(**timers) as app:
        run = await app.run(refunding(500), REX)
    days_pass(2)
    async with desk(**timers) as app:
        await until_event(await app.handle(run.id, work=True), "InputEscalated")
        run = await approving(app, run, "fay", amount=400)
    assert (tally(run), run.requests[0].to) == ((400, ["fay"], 2), ["leads", "finance"])
    days_pass(2)
    run = await (await desk(**timers).handle(run.id, work=True)).result()
    assert (run.error.code, "deadline" in run.error.message) == ("tool_denied", True)


@pytest.mark.parametrize(
    ("before", "after", "amount", "terms"),
    [
        ({}, {}, 50, None),
        ({}, {"when": lambda amount: amount > 1000}, 500, (2, ["leads"], None)),
        ({}, {"approval": False}, 500, (2, ["leads"], None)),
        ({}, {"approvals": 1, "to": ["leads", "all"], "exclude": None}, 500, (2, ["leads"], None)),
        ({}, {"approvals": 3, "to": ["finance"]}, 500, (3, ["finance"], ["leads"])),
        ({"approval": False}, {}, 500, (2, ["leads"], None)),
        ({"approval": True}, {}, 50, (2, ["leads"], None)),
        ({"when": "arguments.amount > 100"}, {"when": "false"}, 500, (2, ["leads"], None)),
        ({"when": "arguments.amount > 100"}, {"approval": False}, 50, None),
    ],
)
async def test_after_a_deploy_the_stricter_rule_holds(desk, before, after, amount, terms):
    async with desk(**before) as first:
        run = await first.run(refunding(amount, {"id": "hold", "ask": {"prompt": "Go?"}}), REX)
    run = await answered(desk(**after), run, "Yes.")
    asked = [(each.approvals, each.to, each.details.get("alsoIn"), each.exclude) for each in run.requests]
    assert (asked, run.output) == (([(*terms, ["rex"])], None) if terms else ([], amount))


async def test_after_a_deploy_that_changed_to_one_must_be_in_both(desk):
    async with desk() as first:
        run = await first.run(refunding(500, {"id": "hold", "ask": {"prompt": "Go?"}}), REX)
    run = await answered(app := desk(to=["finance"]), run, "Yes.")
    with pytest.raises(RefusedError, match="also among leads"):
        await answered(app, run, "approve", by="fay", names=["finance"])
    assert tally(await answered(app, run, "approve", by="fay", names=["finance", "leads"]))[1] == ["fay"]


async def test_recorded_answers_stand_after_a_stricter_deploy(desk):
    async with desk() as first:
        run = await approving(first, await first.run(refunding(500), REX), "ann")
    assert (await approving(desk(approvals=3), run, "bob")).output == 500


@pytest.mark.parametrize("adapter", ["maf", "pydantic-ai", "openai-agents"])
async def test_an_agents_calls_are_judged_one_by_one(desk, server, outside, adapter):
    server.responder = in_turn([("refund", {"amount": 5}), ("refund", {"amount": 500})], "Done.")
    app = desk()
    run = await approving(app, await app.run(lone_agent("refund", agent={"adapter": adapter}), REX), "ann")
    assert (tally(run), outside.calls()) == ((500, ["ann"], 2), ["pay 5"])
    assert ((await approving(app, run, "bob")).output, outside.calls()) == ("Done.", ["pay 5", "pay 500"])


async def test_an_agent_that_is_a_tool_goes_by_the_input_of_the_flow(desk, server):
    def respond(body):
        is_clerk = body["tools"][0]["function"]["name"] == "refund"
        [wanted] = body["tools"][0]["function"]["parameters"]["required"]
        return in_turn(("refund", {wanted: 500}) if is_clerk else ("clerk", {wanted: "Pay."}))(body)

    server.responder, flow = respond, lone_agent({"agent": "clerk"})
    flow["agents"]["clerk"] = {"tools": ["refund"]}
    assert (await desk().run(flow, REX)).requests[0].exclude == ["rex"]


async def test_an_mcp_tool_has_its_rule_in_the_settings(open_app):
    rule = {"when": "arguments.a > 100", "approvals": 2, "escalate": {"after": "1d", "to": ["finance"]}}
    app = open_app(mcp={"kit": {"command": quick_command(), "approval_rules": {"add": rule}}})
    run = await app.run(workflow(call("kit.add", "small", a=1), call("kit.add", "large", a=101)))
    assert [(each.step, each.approvals) for each in run.requests] == [("large", 2)]
