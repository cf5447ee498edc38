"""An agent's MCP servers, which are real processes."""

import asyncio

import pytest
from agents.mcp import MCPServerStdio

import tenuto
from tests.support.flows import in_turn
from tests.support.frameworks.openai_sdk import GATE, agent_at, alone, approving, gate, told
from tests.support.services.mcp_process import quick_command

ADD = ("add", {"a": 1, "b": 2})


def kit(**options):
    program, *arguments = quick_command()
    command = {"command": program, "args": arguments}
    return MCPServerStdio(command, client_session_timeout_seconds=60, **options)


async def test_a_connected_servers_results_and_approvals(app_with, server):
    server.responder = in_turn([ADD, ("refuse", {}), ("greet", {})], "Done")
    async with kit(require_approval={"greet": "always"}) as tools:
        await alone(agent := agent_at(server, mcp_servers=[tools]))
        expected = server.requests[-1]
        run, asked = await approving(app_with, agent, once=["add"])
        assert (asked, run.steps[0].tool_calls, server.requests[-1]) == (["greet"], 3, expected)
        assert tools.session


async def test_turns_connect_the_server_of_a_handoffs_target_and_close_it(app_with, server):
    server.responder = in_turn(("transfer_to_b", {}), ADD, GATE, "Done")
    target = agent_at(server, gate, name="b", mcp_servers=[tools := kit()])
    agent = agent_at(server, handoffs=[target])
    app = app_with(wrapped := tenuto.agent(agent, once=["add"]))
    runs = await asyncio.gather(app.run(wrapped, "One"), app.run(wrapped, "Two"))
    assert ([each.status for each in runs], tools.session) == (["waiting"] * 2, None)

    await (handle := await app.handle(runs[0].id, work=True)).answer("approve")
    assert ((await handle.wait()).output, tools.session) == ("Done", None)
    assert "a sum" in str(told(server))


async def test_an_error_result_leaves_a_once_call_in_doubt(app_with, server):
    server.responder = in_turn(("refuse", {}), "Done")
    run, _ = await approving(app_with, agent_at(server, mcp_servers=[kit()]), once=["refuse"])
    assert [each.kind for each in run.requests] == ["unknownOutcome"]


@pytest.mark.parametrize(
    ("options", "once", "said"),
    [({"max_retry_attempts": 2}, "add", "max_retry_attempts=0"), ({}, "ad", 'no tool "ad"')],
)
async def test_a_safeguard_that_would_not_hold_fails_the_step(options, once, said, app_with, server):
    server.responder = in_turn(ADD, "Done")
    run, _ = await approving(app_with, agent_at(server, mcp_servers=[kit(**options)]), once=[once])
    assert (said in run.error.message, run.steps[0].tool_calls) == (True, 0)
