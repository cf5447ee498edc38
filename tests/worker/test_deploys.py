"""A deploy never fails a run, and never weakens its safety."""

import asyncio
from decimal import Decimal
from typing import Annotated

import pytest
from pydantic import AfterValidator, create_model

from tenuto import NotPerformed, Tenuto, ToolContext, tool
from tenuto.control.once import effect_lookup
from tests.support.flows import HOLD, UNDO, answered, call, in_turn, lone_agent, look, until_event, workflow
from tests.support.outside import eventually
from tests.support.timeouts import TIMEOUT, pass_timeout

pytestmark = pytest.mark.profiles("embedded", "postgres")

PAID_AND_WAITING = [call("pay", ticket="T") | UNDO, HOLD]


@tool
def ship(order: str):
    return f"shipped {order}"


@tool(name="ship")
def ship_renamed(order_id: str):
    return f"shipped {order_id}"


async def signalled(app, run):
    handle = await app.handle(run.id)
    await handle.signal("go")
    return handle


async def worked(app, handle):
    await app.work(until_idle=True)
    return await handle.get()


@pytest.mark.parametrize(
    ("deployed", "lacks"),
    [([], 'there is no tool "ship"'), ([ship_renamed], 'takes "order", and now needs "order_id"')],
)
async def test_a_step_waits_for_the_right_code_and_says_what_is_missing(open_app, outside, deployed, lacks):
    async with open_app(ship) as before:
        run = await before.run(workflow(*PAID_AND_WAITING, call("ship", order="A")))
    wrong = open_app(*deployed)
    handle, healthy = await signalled(wrong, run), await wrong.start(workflow(look("a")), detach=True)

    waiting = await worked(wrong, handle)
    [stuck] = await wrong.stuck()

    assert (waiting.status, (await healthy.get()).status) == ("waiting", "succeeded")
    assert (stuck.run.id, stuck.cause, lacks in stuck.reason) == (run.id, "unserved", True)
    assert (await wrong.db.verify()).problems == []
    assert (await open_app(ship).resume(run.id)).output == "shipped A"
    assert (outside.calls("pay"), outside.calls("undo")) == (["pay T 1"], [])


@pytest.mark.profiles("cluster")
async def test_a_worker_that_is_already_there_takes_what_another_declines(open_app, site):
    right, wrong = open_app(ship, worker={"slots": 1}), open_app()
    handles = [await right.start(workflow(call("ship", order=str(n))), detach=True) for n in range(6)]
    workers = [asyncio.create_task(each.work()) for each in (wrong, right)]
    await site.has_workers(2)

    runs = [await handle.wait() for handle in handles]

    assert [run.output for run in runs] == [f"shipped {n}" for n in range(6)]
    for worker in workers:
        worker.cancel()


async def test_a_run_that_nobody_can_serve_can_be_cancelled_and_is_undone(open_app, outside):
    async with open_app(ship) as before:
        run = await before.run(workflow(*PAID_AND_WAITING, call("ship", order="A")))
    app = open_app()
    await worked(app, handle := await signalled(app, run))

    await handle.cancel()

    assert ((await worked(app, handle)).status, outside.calls("undo")) == ("cancelled", ["undo T"])


async def test_arguments_that_were_always_wrong_still_fail(open_app):
    @tool(name="ship")
    def with_more(order: str, express: bool = False): ...

    async with open_app(ship) as before:
        run = await before.run(workflow(HOLD, call("ship", order="${{ input }}")), 17)
    app = open_app(with_more)

    assert (await worked(app, await signalled(app, run))).error.code == "invalid_arguments"


async def test_a_worker_that_cannot_price_a_call_leaves_a_run_with_a_cost_limit(open_app, site, server):
    app = open_app(models={"default": site.profile(prices={"input": 1, "output": 1})})
    limited = await app.start(lone_agent() | {"limits": {"costUsd": 1}}, detach=True)

    assert (await worked(open_app(), limited)).status == "waiting"
    assert "has no price" in (await app.stuck())[0].reason and not server.requests
    assert (await worked(app, limited)).status == "succeeded"


async def test_a_worker_without_a_key_serves_what_it_can(open_app, site, caplog):
    keyless = {"models": {"default": site.profile(api_key_env="NOT_SET")}}
    app, lacking = open_app(), open_app(**keyless)
    talks, looks = [await app.start(flow, detach=True) for flow in (lone_agent(), workflow(look("a")))]

    assert (await worked(lacking, looks)).status == "succeeded"
    assert "NOT_SET" in (await app.stuck())[0].reason and "NOT_SET" in caplog.text
    assert (await worked(app, talks)).status == "succeeded"


def wiring(outside, name="wire", **options):
    """A tool that pays, and whose `reconcile` reads the bank's books."""

    def wire(ticket: str, ctx: ToolContext, line: int = 1):
        outside.note(f"wire {ticket} {line} {ctx.idempotency_key}")
        outside.reach("wire")
        return "wired"

    def find(ctx: ToolContext):
        if not any(each.endswith(ctx.idempotency_key) for each in outside.calls("wire")):
            raise NotPerformed
        return "wired"

    made = tool(wire, name=name, **options)
    if made.once:
        made.reconcile(find)
    return made


def flow_for(caller, server, *before):
    if caller == "step":
        return workflow(*before, call("wire", ticket="T"))
    server.responder = in_turn(("wire", {"ticket": "T"}), "Done.")
    return workflow(*before, {"id": "main", "agent": "helper"}, tools=["wire"])


@pytest.mark.matrix
@pytest.mark.parametrize("caller", ["step", "agent"])
@pytest.mark.parametrize("has_contracts", [True, False])
async def test_a_denial_stands_when_approval_is_dropped(
    open_app, site, server, outside, caller, has_contracts
):
    async with open_app(wiring(outside, approval=True)) as before:
        await before.publish(flow_for(caller, server))
        if not has_contracts:  # As in a store of format 1.
            site.sql("UPDATE releases SET contracts = NULL RETURNING 1")
        run = await before.run("test")

    run = await answered(open_app(wiring(outside)), run, "deny")

    assert (run.ended, outside.calls()) == (True, [])


@pytest.mark.parametrize("caller", ["step", "agent"])
async def test_a_run_keeps_the_approval_and_the_key_that_it_began_with(open_app, server, outside, caller):
    async with open_app(wiring(outside, approval=True, once=True, key="{ticket}")) as before:
        await answered(before, await before.run(flow_for(caller, server)), "approve")
        run = await before.run(flow_for(caller, server, HOLD))
    app = open_app(wiring(outside))

    waiting = await worked(app, await signalled(app, run))
    run = await answered(app, waiting, "approve")

    assert (run.status, len(outside.calls("wire"))) == ("succeeded", 1)


async def lose_the_call(open_app, outside, made, flow):
    leaving = open_app(made, worker={"grace": 0})
    outside.close("wire")
    handle = await leaving.start(flow)
    await outside.sees("wire")
    await leaving.close()
    outside.open("wire")
    return handle.id


ONCE, BY_TICKET = {"once": True}, {"once": True, "key": "{ticket}"}


@pytest.mark.matrix
@pytest.mark.parametrize(
    ("before", "after"),
    [
        (ONCE, BY_TICKET),
        (BY_TICKET, ONCE),
        (BY_TICKET, {"once": True, "key": "v2/{ticket}/{line}"}),
        (BY_TICKET, BY_TICKET | {"name": "transfer", "was": "wire"}),
        (ONCE, ONCE | {"name": "transfer", "was": ["wire"]}),
    ],
)
@pytest.mark.parametrize("caller", ["step", "agent"])
async def test_a_call_in_doubt_is_not_made_again_under_a_new_key_or_name(
    open_app, server, outside, caller, before, after
):
    run = await lose_the_call(open_app, outside, wiring(outside, **before), flow_for(caller, server))

    run = await open_app(wiring(outside, **after)).resume(run)

    assert (run.status, len(outside.calls("wire"))) == ("succeeded", 1)


async def test_a_call_in_doubt_is_asked_about_when_once_is_dropped(open_app, server, outside):
    run = await lose_the_call(open_app, outside, wiring(outside, **BY_TICKET), flow_for("step", server))
    app = open_app(wiring(outside))

    run = await answered(app, await app.resume(run), "done", data="found")

    assert (run.output, len(outside.calls("wire"))) == ("found", 1)


@pytest.mark.matrix
@pytest.mark.parametrize("after", [ONCE, BY_TICKET])
@pytest.mark.parametrize("caller", ["step", "agent"])
async def test_a_lost_ordinary_call_is_reconciled_when_the_tool_becomes_once(
    open_app, server, outside, caller, after
):
    run = await lose_the_call(open_app, outside, wiring(outside), flow_for(caller, server))

    run = await open_app(wiring(outside, **after)).resume(run)

    assert (run.status, len(outside.calls("wire"))) == ("succeeded", 1)


@pytest.mark.parametrize("ending", ["a crash", "a timeout", "an exception"])
async def test_with_no_reconcile_it_is_asked_about_and_keeps_its_idempotency_key(open_app, outside, ending):
    keys, broken = [], asyncio.Event()

    async def wire(ctx: ToolContext):
        keys.append(ctx.idempotency_key)
        if len(keys) == 1:
            await broken.wait()
            raise ConnectionError

    step = call("wire") | {"timeout": TIMEOUT, "retry": {"attempts": 2, "delay": "1ms"}}
    async with open_app(tool(wire), worker={"grace": 0}) as before:
        run = await before.start(workflow(step))
        await eventually(lambda: keys)
        await before.pause("test")  # So that the second try is left to the next worker.
        if ending != "a crash":
            {"a timeout": pass_timeout, "an exception": broken.set}[ending]()
            await until_event(run, "AttemptFailed")
    app = open_app(tool(wire, once=True))
    await app.unpause("test")
    [request] = (await app.resume(run.id)).requests

    assert (request.kind, "before it became" in request.prompt, len(keys)) == ("unknownOutcome", True, 1)
    assert ((await answered(app, run, "retry")).status, keys) == ("succeeded", keys[:1] * 2)


async def test_a_call_that_was_never_lost_is_not_in_doubt_when_the_tool_becomes_once(
    open_app, server, outside
):
    run = await lose_the_call(open_app, outside, wiring(outside), flow_for("agent", server))
    server.responder = in_turn(("wire", {"ticket": "T"}), ("wire", {"ticket": "U"}), "Done.")

    @tool(once=True)
    def wire(ticket: str):
        outside.note(f"wire {ticket}")

    run = await answered(app := open_app(wire), await app.resume(run), "done", data="wired")

    assert (run.status, [each.split()[1] for each in outside.calls("wire")]) == ("succeeded", ["T", "U"])


async def test_a_cancelled_run_asks_before_it_leaves_a_lost_call_that_became_once(open_app, outside):
    run = await lose_the_call(open_app, outside, wiring(outside), workflow(call("wire", ticket="T") | UNDO))
    app = open_app(wiring(outside, **BY_TICKET))
    await (handle := await app.handle(run)).cancel()

    assert [each.kind for each in (await worked(app, handle)).requests] == ["compensation"]
    assert len(outside.calls("wire")) == 1


async def test_a_call_in_doubt_waits_for_its_reconcile_unless_the_run_is_cancelled(open_app, server, outside):
    run = await lose_the_call(open_app, outside, wiring(outside, **BY_TICKET), flow_for("step", server))
    app = open_app()
    handle = await app.handle(run)

    assert (await worked(app, handle)).steps[0].waiting["reason"] == "worker"
    await handle.cancel()
    assert [each.kind for each in (await worked(app, handle)).requests] == ["unknownOutcome"]


async def test_a_new_key_finds_the_effects_of_every_earlier_one(open_app, site, outside, monkeypatch):
    monkeypatch.setattr(effect_lookup, "_INDEXED_AT_ONCE", 2)

    @tool(name="wire", once=True, key="old-{case}")
    def oldest(case: str):
        outside.note(f"wire {case}")

    async def asked_after(made, **arguments):
        async with Tenuto(tools=[made], settings=site.settings()) as app:
            run = await app.run(workflow(call(made.spec.name, **arguments)))
            return [each.kind for each in run.requests] or run.status

    for ticket in "ABCDE":
        await asked_after(wiring(outside, once=True), ticket=ticket)
    await asked_after(oldest, case="F")
    by_line, renamed = wiring(outside, once=True, key="{line}:{ticket}"), {"name": "transfer"} | BY_TICKET

    assert [await asked_after(by_line, ticket=ticket) for ticket in "ABCDE"] == ["succeeded"] * 5
    assert await asked_after(by_line, ticket="F") == ["repeatEffect"]
    assert len(outside.calls("wire")) == 6
    assert await asked_after(by_line, ticket="A", line=2) == "succeeded"
    assert await asked_after(wiring(outside, **renamed, was="wire"), ticket="G") == "succeeded"
    assert len(outside.calls("wire")) == 8
    # A worker that still has the old name sees the new one's effects, and `was` can go.
    assert await asked_after(by_line, ticket="G") == "succeeded"
    assert await asked_after(wiring(outside, **renamed), ticket="B") == "succeeded"
    assert len(outside.calls("wire")) == 8


async def test_workers_with_different_keys_pay_once_between_them(open_app, outside):
    keys = ["{ticket}", "v2/{ticket}/{line}"]
    apps = [open_app(wiring(outside, once=True, key=key)) for key in keys]
    flow = workflow(call("wire", ticket="${{ input }}"))

    runs = await asyncio.gather(*(app.run(flow, f"T{number}") for number in range(10) for app in apps))

    assert {run.status for run in runs} == {"succeeded"}
    assert len(outside.calls("wire")) == 10


async def test_reconcile_is_given_the_arguments_that_the_call_was(open_app):
    @tool(once=True)
    def batch(rows: list[dict]):
        rows[0].clear()
        raise ConnectionError

    batch.reconcile(lambda rows: rows)

    run = await open_app(batch).run(workflow(call("batch", rows=[{"id": 1}])))

    assert run.output == [{"id": 1}]


async def outcomes_after(open_app, made, *calls):
    async with open_app(made) as app:
        runs = [await app.run(workflow(call("wire", **arguments))) for arguments in calls]
    return [run.requests[0].kind if run.requests else run.output for run in runs]


async def test_a_new_validator_or_a_renamed_field_of_a_key_forgets_nothing_and_stops_nothing_else(open_app):
    @tool(name="wire", once=True, key="{ticket}/{line}")
    def first(ticket: str, line: int):
        return "first"

    @tool(name="wire", once=True, key="{ticket}/{line}")
    def upper(ticket: Annotated[str, AfterValidator(str.upper)], line: int):
        return "upper"

    @tool(name="wire", once=True, key="{case}/{line}")
    def renamed(case: str, line: int):
        return "renamed"

    for made in (first, upper):
        assert await outcomes_after(open_app, made, {"ticket": "t", "line": 1}) == ["first"]
    calls = {"case": "t", "line": 1}, {"case": "u", "line": 1}
    assert await outcomes_after(open_app, renamed, *calls) == ["repeatEffect", "renamed"]


async def test_an_amount_that_format_1_recorded_as_text_is_the_same_key(open_app, site):
    @tool(name="wire", once=True, key="{order}")
    def as_text(order: dict):
        return "paid"

    @tool(name="wire", once=True, key="{order}")
    def as_number(order: dict[str, Decimal]):
        return "paid again"

    await outcomes_after(open_app, as_text, {"order": {"net": "1.50", "tax": "1E+3"}})
    for statement in ("UPDATE intents SET given = NULL", "DELETE FROM key_fields", "DELETE FROM key_index"):
        site.sql(f"{statement} RETURNING 1")

    assert await outcomes_after(open_app, as_number, {"order": {"net": 1.5, "tax": 1000}}) == ["paid"]


async def test_a_field_that_was_renamed_inside_a_model_is_not_dropped(open_app):
    def paying(field):
        Money = create_model("Money", **{field: (str, "EUR")})

        @tool
        def wire(money: Money):
            return money

        return wire

    async with open_app(paying("currency")) as before:
        run = await before.run(workflow(HOLD, call("wire", money={"currency": "JPY"})))
    app = open_app(paying("unit"))

    assert '"money.currency"' in (await worked(app, await signalled(app, run))).steps[1].waiting["lacks"]


async def test_a_call_in_doubt_is_reconciled_after_its_renaming_is_rolled_back(open_app, server, outside):
    renamed = wiring(outside, name="transfer", was="wire", **BY_TICKET)
    run = await lose_the_call(open_app, outside, renamed, flow_for("step", server))

    run = await open_app(wiring(outside, **BY_TICKET)).resume(run)

    assert (run.status, len(outside.calls("wire"))) == ("succeeded", 1)


async def test_a_lost_call_of_a_tool_that_is_gone_is_asked_about_when_its_run_is_cancelled(open_app, outside):
    run = await lose_the_call(open_app, outside, wiring(outside), workflow(call("wire", ticket="T") | UNDO))
    app = open_app()
    await worked(app, handle := await app.handle(run))

    await handle.cancel()

    assert [each.kind for each in (await worked(app, handle)).requests] == ["compensation"]


async def test_a_declined_step_does_not_wait_behind_a_backlog(open_app, outside):
    right, wrong = open_app(wiring(outside), worker={"slots": 1}), open_app()
    await worked(wrong, await right.start(workflow(call("wire", ticket="T")), detach=True))
    for number in range(20):
        await right.start(workflow(look(f"n{number}")), detach=True)

    await right.work(until_idle=True)

    assert outside.calls()[0].startswith("wire")
