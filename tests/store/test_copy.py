import pytest

from tenuto import RefusedError
from tests.support.flows import answered, call, journal, orchestration, workflow
from tests.support.model_replies import Say

ASK = {"id": "ask", "ask": {"prompt": "Well?"}}


def ask_approval_in_the_second_turn(body):
    messages = body["messages"]
    wants_tool = messages[0]["content"] == "bob" and messages[-1]["role"] != "tool"
    return Say(calls=[("gated", {"text": "x"})]) if wants_tool else "Done."


async def test_waiting_runs_go_on_in_postgres_and_business_keys_still_hold(
    open_app, postgres, server, outside
):
    server.responder, target = ask_approval_in_the_second_turn, postgres.new_store()
    async with open_app() as app:
        paid = await app.run(workflow(call("pay", ticket="T"), ASK), "nul \x00, half \ud83d " * 100)
        team = await app.run(orchestration("sequential", tools=["gated"]))
        before = await journal(app, paid)
    assert await open_app().db.copy(target) == 2

    moved = open_app(store=target)
    assert ((await moved.db.verify()).problems, await journal(moved, paid)) == ([], before)
    assert (await answered(moved, paid, "Fine.")).output == "Fine."
    assert ((await answered(moved, team, "approve")).status, server.repeats()) == ("succeeded", 0)
    await moved.run(workflow(call("pay", ticket="T")))
    assert outside.calls("pay") == ["pay T 1"]


async def test_a_store_that_is_in_use_or_a_target_that_is_not_empty_is_refused(open_app, postgres):
    target = postgres.new_store()
    async with open_app() as app:
        await app.run(workflow(call("look", text="A")))
        with pytest.raises(RefusedError, match="in use, so nothing was copied"):
            await open_app().db.copy(target)
    assert await open_app().db.copy(target) == 1
    with pytest.raises(RefusedError, match="empty"):
        await open_app().db.copy(target)
