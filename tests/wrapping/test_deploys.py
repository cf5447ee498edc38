"""A deploy changes a wrapped agent while one of its runs waits."""

import json

import pytest
from pydantic import create_model

import tenuto
from tests.support.flows import in_turn
from tests.support.frameworks import build

Verdict = create_model("Verdict", refunded=bool)
PAY, HOLD = ("pay", {"ticket": "T", "cents": 5}), ("hold", {})


@pytest.fixture
def version(framework, server, outside):
    """Makes the agent as one deploy has it."""

    def pay(ticket: str, cents: int = 100) -> str:
        outside.note(f"pay {ticket} {cents}")
        return "paid"

    def renamed(ticket: str, amount: int = 100) -> str:
        return pay(ticket, amount)

    def stricter(ticket: str, cents: int, currency: str) -> str:
        return pay(ticket, cents)

    def wider(ticket: str, cents: int = 100, note: str = "") -> str:
        return pay(ticket, cents)

    def hold() -> str:
        return "held"

    def made(kind="pay", output_type=Verdict, approval="hold"):
        tool = {"pay": pay, "renamed": renamed, "stricter": stricter, "wider": wider}[kind]
        tool.__name__ = "pay"
        agent = build(framework, server.url, [tool, hold], output_type=output_type)
        return tenuto.agent(agent, name="a", once=["pay"], approval=[approval])

    return made


@pytest.fixture
def deployed(app_with):
    """Has `before` start a run, and `after` go on from its approval. Gives the run, and why it is stuck."""

    async def deploy(before, after):
        async with app_with(before) as first:
            run = await first.run(before, "Go")
        async with app_with(after) as app:
            await (handle := await app.handle(run.id)).answer("approve")
            await app.work(until_idle=True)
            return await handle.get(), [each.reason for each in await app.stuck()]

    return deploy


@pytest.mark.matrix
@pytest.mark.parametrize("waits_at", ["pay", "hold"], ids=["before-paying", "after-paying"])
@pytest.mark.parametrize("kind", ["renamed", "stricter"])
async def test_a_once_tool_that_no_longer_takes_its_call_waits_for_the_right_code(
    kind, waits_at, version, deployed, app_with, server, outside
):
    server.responder = in_turn(PAY, HOLD, json.dumps({"refunded": True}))
    run, stuck = await deployed(version(approval=waits_at), version(kind, approval=waits_at))
    if run.status != "succeeded":  # A framework that ignores an unknown field is served the recorded payment.
        assert (run.status, ["pay" in each for each in stuck]) == ("waiting", [True])
        run = await app_with(version(approval=waits_at)).resume(run.id)
    assert (run.output, outside.calls("pay"), len(server.requests)) == ({"refunded": True}, ["pay T 5"], 3)
    assert [each["content"] for each in server.requests[-1]["messages"] if each["role"] == "tool"] == [
        "paid",
        "held",
    ]


async def test_a_once_tool_that_gains_an_optional_parameter_goes_on(version, deployed, server, outside):
    server.responder = in_turn(PAY, HOLD, json.dumps({"refunded": True}))
    run, _ = await deployed(version(), version("wider"))
    assert (run.output, outside.calls("pay")) == ({"refunded": True}, ["pay T 5"])


async def test_an_output_that_no_longer_fits_waits_for_the_right_code(
    version, deployed, app_with, server, outside
):
    def respond(body):
        answer = {"refunded": True} if "refunded" in json.dumps(body["response_format"]) else {"paid": True}
        return in_turn(PAY, HOLD, json.dumps(answer))(body)

    server.responder = respond
    run, stuck = await deployed(version(), version(output_type=create_model("Verdict", paid=bool)))
    assert (run.status, ["output type" in each for each in stuck]) == ("waiting", [True])
    run = await app_with(version()).resume(run.id)
    assert (run.error, run.output, outside.calls("pay")) == (None, {"refunded": True}, ["pay T 5"])
    assert (len(server.requests), (await app_with().db.verify()).problems) == (4, [])


async def test_an_output_type_that_only_gains_a_field_goes_on(version, deployed, server):
    server.responder = in_turn(HOLD, json.dumps({"refunded": True, "why": "broken"}))
    run, _ = await deployed(version(), version(output_type=create_model("Verdict", refunded=bool, why=str)))
    assert run.output["refunded"] is True
