import json
from typing import Annotated

import pytest
from pydantic import BaseModel, Field, SecretStr

from tenuto import InvalidError, tool
from tests.support.flows import PATTERNS, answered, in_turn, journal, lone_agent, orchestration, workflow
from tests.support.models.server import Status
from tests.support.services.mcp_process import quick_command


def bind(name, **arguments):
    return {"tool": name, "with": arguments}


def offered(server):
    return {each["function"]["name"]: each["function"]["parameters"] for each in server.requests[0]["tools"]}


def told(server):
    return [message["content"] for message in server.requests[-1]["messages"] if message["role"] == "tool"]


class Tenant(BaseModel):
    region: str


@tool
def orders(customer: Annotated[str, Field(alias="customerId")], order: str, **more: str) -> str:
    return f"{order} of {customer[:1]}"


@tool(approval=True)
def refund(customer: str, token: SecretStr, amount: int) -> str:
    return f"{amount} to {customer} with {len(token.get_secret_value())}"


@pytest.mark.parametrize("adapter", ["maf", "pydantic-ai"])
async def test_the_model_neither_sees_nor_chooses_a_bound_argument(adapter, open_app, server):
    tries = [{}, {"customerId": "bob"}, {"customer": "bob"}, {"CUSTOMERID": "bob"}]
    server.responder = in_turn([("orders", {"order": "A"} | each) for each in tries], "Done.")
    flow = lone_agent(bind("orders", customerId="${{ input }}"), agent={"adapter": adapter})
    app = open_app(orders)
    run = await app.run(flow, "zelda")
    assert list(offered(server)["orders"]["properties"]) == offered(server)["orders"]["required"] == ["order"]
    assert told(server)[:2] == ["A of z"] * 2
    assert all("there is no such parameter" in each for each in told(server)[2:])
    assert "zelda" not in json.dumps(server.requests)
    calls = [each.data for each in await journal(app, run, "ToolCallCompleted") if "error" not in each.data]
    assert [each["arguments"] for each in calls] == [{"order": "A", "customerId": "zelda"}] * 2


async def test_the_type_of_a_bound_argument_is_not_offered_either(open_app, server):
    @tool
    def search(tenant: Tenant, text: str) -> str:
        return tenant.region

    await open_app(search).run(lone_agent(bind("search", tenant={"region": "${{ input }}"})), "eu")
    assert "region" not in json.dumps(offered(server))
    assert told(server) == ["eu"]


async def test_an_mcp_tool_is_bound_though_a_wildcard_lists_it_too(open_app, server):
    server.responder = in_turn([("kit_add", {"a": 1, "b": 2}), ("kit_add", {"A": 1})], "Done.")
    app = open_app(mcp={"kit": {"command": quick_command()}})
    await app.run(lone_agent("kit.*", bind("kit.add", a="${{ input }}")), 40)
    assert list(offered(server)["kit_add"]["properties"]) == ["b"]
    assert "42" in told(server)[0]
    assert "there is no such parameter" in told(server)[1]


@pytest.mark.parametrize("strategy", PATTERNS)
async def test_each_participant_has_its_own_values(strategy, app, outside):
    flow = orchestration(strategy, names=("ann", "bob"))
    for name in ("ann", "bob"):
        flow["agents"][name]["tools"] = [bind("look", text=f"{name}-${{{{ input }}}}")]
    assert (await app.run(flow, "x")).status == "succeeded"
    assert {line.split()[1] for line in outside.calls()} == {"ann-x", "bob-x"}


async def test_each_item_binds_its_own_business_key_and_a_retry_pays_nothing_again(app, server, outside):
    server.responder = in_turn(("pay", {"amount": 5}), "Done.")
    server.inject_at(2, Status(400))
    flow = lone_agent(
        bind("pay", ticket="${{ item }}"),
        forEach=["T-1", "T-2", "T-1"],
        concurrency=1,
        retry={"attempts": 2, "delay": "1ms"},
    )
    run = await app.run(flow)
    assert (run.status, outside.calls()) == ("succeeded", ["pay T-1 5", "pay T-2 5"])
    [retried] = await journal(app, run, "StepRetried")
    assert retried.data["bound"] == {"helper": {"pay": {"ticket": "T-1"}}}


def changed_to(amount):
    return f'\n(A person changed the arguments before the call, to {{"amount": {amount}}}.)'


async def test_an_approver_sees_bound_arguments_but_no_secret_and_cannot_change_them(open_app, server):
    server.responder = in_turn(("refund", {"amount": 5}), "Done.")
    schema = {"properties": {"token": {"type": "string", "writeOnly": True}}}
    flow = lone_agent(bind("refund", customer="ann", token="${{ input.token }}")) | {"inputSchema": schema}
    async with open_app(refund) as first:
        run = await first.run(flow, {"token": "hunter-22"})
    app, details = open_app(refund), run.requests[0].details
    assert details["arguments"] == {"customer": "ann", "token": "**********", "amount": 5}
    assert (details["given"], details["bound"]) == ({"amount": 5}, ["customer", "token"])
    for change in ({"customer": "bob"}, {"token": "other"}):
        with pytest.raises(InvalidError, match="an edit cannot change it"):
            await answered(app, run, "approve", data={"amount": 4} | change)
    with pytest.raises(InvalidError, match="do not fit"):
        await answered(app, run, "approve", data={"amount": 4, "Customer": "bob"})
    run = await answered(app, run, "approve", data=details["arguments"] | {"amount": 4})
    assert (run.status, told(server)) == ("succeeded", ["4 to ann with 9" + changed_to(4)])
    transcript = await (await app.handle(run.id)).transcript("main")
    assert "hunter-22" not in str([await journal(app, run), transcript, server.requests])


async def test_an_edit_may_leave_the_bound_arguments_out(open_app, server):
    server.responder = in_turn(("refund", {"amount": 5}), "Done.")
    app = open_app(refund)
    run = await app.run(lone_agent(bind("refund", customer="ann", token="abc")))
    await answered(app, run, "approve", data={"amount": 3})
    assert told(server) == ["3 to ann with 3" + changed_to(3)]


async def test_a_bound_value_that_the_tool_refuses_fails_the_step(app, server, outside):
    flow = lone_agent(bind("pay", amount="${{ input }}"), retry={"attempts": 3})
    run = await app.run(flow, "many")
    assert (run.error.code, len(server.requests), outside.calls()) == ("invalid_arguments", 1, [])
    assert "a bound argument was refused" in run.error.message


async def test_a_value_that_cannot_be_worked_out_costs_no_call(app, server):
    run = await app.run(lone_agent(bind("look", text="${{ input.customer }}")), {})
    assert (run.error.code, server.requests) == ("expression_failed", [])


async def test_a_worker_whose_tool_has_renamed_the_parameter_leaves_the_step_alone(open_app, server):
    @tool(name="orders")
    def renamed(account: str, order: str, **more: str) -> str:
        return account

    async with open_app(orders) as before:
        run = await before.start(lone_agent(bind("orders", customerId="ann")), detach=True)
    waiting = (await open_app(renamed).resume(run.id)).steps[0].waiting
    assert ('no longer takes "customerId"' in waiting["lacks"], server.requests) == (True, [])
    assert (await open_app(orders).resume(run.id)).status == "succeeded"


async def test_a_compensation_binds_the_output_of_an_earlier_step(app, outside):
    flow = workflow(
        {"id": "who", "value": "ann"},
        {"id": "work", "value": 1, "compensate": {"agent": "helper", "prompt": "Undo."}},
        {"id": "stop", "fail": "no"},
        tools=[bind("undo", what="${{ steps.who.output }}")],
    )
    await app.run(flow)
    assert outside.calls() == ["undo ann"]
