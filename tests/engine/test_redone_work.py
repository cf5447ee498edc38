"""Each effect is undone once, with its own arguments, however often its step was done again."""

import pytest

from tenuto import tool
from tests.support.flows import (
    HOLD,
    answered,
    call,
    cancelled,
    in_turn,
    journal,
    orchestration,
    restored,
    statuses,
    workflow,
)

WHO = {"id": "who", "ask": {"prompt": "Who?"}}
TICKET = "${{ steps.who.output }}"
PAY = call("pay", ticket=TICKET)
AGAIN = {"retry": {"attempts": 2, "delay": 0}}


def undo(what=TICKET):
    return {"compensate": {"tool": "undo", "with": {"what": what}}}


async def paying(app, flow, first, *others, back_to="who"):
    """The run once `who` has had each of these answers, with a restore before each but the first."""
    run = await answered(app, await app.run(flow), first)
    for ticket in others:
        run = await answered(app, await restored(app, run, back_to), ticket)
    return run


async def cancelled_until_asked(app, run):
    await (await app.handle(run.id)).cancel()
    run = await app.resume(run.id)
    assert [request.kind for request in run.requests] == ["compensation"]
    return run


def picker(*tickets):
    left = iter(tickets)

    @tool
    def pick() -> str:
        return next(left)

    return pick


@pytest.mark.parametrize(
    ("tickets", "undone"), [("TU", ["undo U", "undo T"]), ("TUT", ["undo T", "undo U"]), ("TT", ["undo T"])]
)
@pytest.mark.parametrize("shape", ["tool", "group", "around", "item"])
async def test_each_payment_is_undone_once_with_what_it_was_made_with(shape, tickets, undone, app, outside):
    steps = {
        "tool": [WHO, PAY | undo()],
        "group": [WHO, {"id": "g", "steps": [PAY]} | undo()],
        "around": [{"id": "g", "steps": [WHO, PAY]} | undo()],
        "item": [WHO, call("pay", ticket="${{ item }}") | {"forEach": [TICKET]} | undo("${{ item }}")],
    }
    await cancelled(app, await paying(app, workflow(*steps[shape], HOLD), *tickets))
    assert outside.calls("undo") == undone


async def test_a_groups_retry_leaves_each_payment_its_own_undo(open_app, outside):
    group = {"id": "g", "steps": [call("pick", "who"), PAY | undo()], "accept": "false", **AGAIN}
    await open_app(picker("T", "U")).run(workflow(group))
    assert outside.calls() == ["pay T 1", "pay U 1", "undo U", "undo T"]


async def test_a_group_of_ordinary_tools_is_undone_for_each_time_that_it_called_them(app, outside):
    group = {"id": "g", "steps": [WHO, call("look", text=TICKET), {"id": "last", "value": 1}]} | undo()
    run = await paying(app, workflow(group, HOLD), "T", "U")
    await cancelled(app, await restored(app, run, "last"))
    assert outside.calls("undo") == ["undo U", "undo T"]


@pytest.mark.parametrize("shape", ["tool", "group"])
async def test_a_result_reused_for_other_arguments_is_undone_as_it_was_made(shape, app, outside):
    send = call("send", ticket=TICKET)
    step = send if shape == "tool" else {"id": "g", "steps": [send]}
    run = await answered(app, await paying(app, workflow(WHO, step | undo(), HOLD), "T", "U"), "reuse")
    assert statuses(await cancelled(app, run))[step["id"]] == "compensated"
    assert outside.calls() == ["pay T 1", "undo T"]


@pytest.mark.parametrize("depth", [1, 2])
async def test_a_payment_that_a_later_child_run_undid_is_not_undone_by_the_parent(depth, app, outside):
    await app.publish(workflow(call("pay", ticket="T") | undo("by child"), WHO, name="child1"))
    await app.publish(workflow({"id": "inner", "flow": "child1"}, name="child2"))
    run = await paying(app, workflow({"id": "sub", "flow": f"child{depth}"} | undo("by parent"), HOLD), "ok")
    await cancelled(app, await restored(app, run, "sub"))
    assert outside.calls() == ["pay T 1", "undo by child"]


async def test_a_child_run_that_paid_is_undone_even_if_accept_refuses_it(app, outside):
    await app.publish(workflow(call("pay", ticket="T") | undo("by child"), name="child"))
    await app.run(workflow({"id": "sub", "flow": "child", "accept": "false"} | undo("${{ output.receipt }}")))
    assert outside.calls() == ["pay T 1", "undo T/1"]


async def test_a_person_decides_about_work_of_which_a_part_is_undone_already(app, outside):
    group = {"id": "g", "steps": [call("pay", "fee", ticket="F"), WHO, PAY]} | undo(f"F and {TICKET}")
    run = await cancelled_until_asked(app, await paying(app, workflow(group, HOLD), "T", "U"))
    assert outside.calls("undo") == ["undo F and U"]
    assert ['"T"' in run.requests[0].prompt, '"F"' in run.requests[0].prompt] == [True, False]
    assert (await answered(app, run, "skip")).status == "cancelled"


@pytest.mark.parametrize("kind", ["group", "agent", "flow"])
async def test_a_person_decides_about_a_payment_whose_step_a_restore_cut_short(kind, app, server, outside):
    server.responder = in_turn(("pay", {"ticket": "T"}), ("gated", {"text": "x"}))
    steps = [call("pay", ticket="T"), HOLD]
    await app.publish(workflow(*steps, name="child"))
    body = {"group": {"steps": steps}, "agent": {"agent": "helper"}, "flow": {"flow": "child"}}[kind]
    run = await paying(app, workflow(WHO, {"id": "g", **body} | undo(), tools=["pay", "gated"]), "T")
    run = await cancelled_until_asked(app, await restored(app, run, "who"))
    assert outside.calls() == ["pay T 1"]
    assert (await answered(app, run, "retry")).status == "cancelled"
    assert outside.calls() == ["pay T 1", "undo T"]


async def test_nobody_is_asked_about_a_payment_that_the_step_took_up_again(app, outside):
    group = {"id": "g", "steps": [call("pay", ticket="T"), WHO]} | undo("T")
    run = await restored(app, await app.run(workflow(group, HOLD)), "g")
    await cancelled(app, await answered(app, run, "ok"))
    assert outside.calls() == ["pay T 1", "undo T"]


@pytest.mark.parametrize("kind", ["group", "flow"])
async def test_a_person_decides_about_a_payment_of_a_discarded_try(kind, open_app, site, outside):
    app = open_app(picker("T", "U"))
    tries = {"id": "tries", "steps": [call("pick", "who"), PAY], "accept": "output.receipt == 'U/1'", **AGAIN}
    await app.publish(workflow(tries, name="child"))
    step = (tries if kind == "group" else {"id": "sub", "flow": "child"}) | undo("${{ output.receipt }}")
    run = await cancelled_until_asked(app, await app.run(workflow(step, HOLD)))
    assert outside.calls("undo") == ["undo U/1"]
    assert [(*run.requests[0].details["effects"],)] == site.sql(
        "SELECT id FROM intents WHERE status = 'done'"
    )


async def test_an_orchestration_that_pays_again_after_a_turn_is_undone_for_both(app, server, outside):
    def respond(body):
        pays = body["messages"][0]["content"] == "bob" and body["messages"][-1]["role"] != "tool"
        return in_turn(("send", {"ticket": "T"}) if pays else "ok")(body)

    server.responder = respond
    team = orchestration("sequential", tools=["send"], names=("ann", "bob"))
    body = {key: team["definition"][key] for key in ("participants", "pattern")}
    run = await app.run(
        workflow({"id": "team", "orchestration": body} | undo("T"), HOLD) | {"agents": team["agents"]}
    )
    after_ann = (await (await app.handle(run.id)).checkpoints())[1]
    run = await cancelled(app, await answered(app, await restored(app, run, to=after_ann.id), "repeat"))
    assert outside.calls() == ["pay T 1"] * 2 + ["undo T"] * 2
    assert [len(event.data["effects"]) for event in await journal(app, run, "StepCompensated")] == [1, 1]
