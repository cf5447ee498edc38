"""The tools of an agent of the Agent Framework."""

import asyncio
import json
import threading
from decimal import Decimal
from typing import Annotated

import agent_framework as maf
import pytest
from agent_framework import Agent, FunctionInvocationContext, tool
from pydantic import AfterValidator

import tenuto
from tests.support.flows import in_turn, journal
from tests.support.frameworks.maf_parts import answering, client, gated, waive_house_rules
from tests.support.models.replies import Say, instructions
from tests.support.models.server import Raw
from tests.support.outside import eventually
from tests.support.services.mcp_process import quick_command

pytestmark = pytest.mark.filterwarnings("ignore::agent_framework._feature_stage.ExperimentalWarning")
GATE = ("gated", {})


@pytest.fixture(autouse=True)
def _as_providers_are(monkeypatch):
    waive_house_rules(monkeypatch)


@pytest.fixture
def play(app_with, server):
    """Runs an agent with these tools to its end. The model gives these replies, and then says "Done"."""

    async def played(tools, *replies, answers=(), agent=(), **marks):
        server.responder = in_turn(*replies, "Done")
        own = Agent(**{"client": client(server.url), "tools": tools, **dict(agent)})
        wrapped = tenuto.agent(own, name="a", **marks)
        run, asked = await answering(app_with(wrapped), wrapped, *answers)
        assert run.output == "Done", run.error
        return asked

    return played


def results(server):
    return [each["content"] for each in server.requests[-1]["messages"] if each["role"] == "tool"]


def kit(**more):
    program, *arguments = quick_command()
    return maf.MCPStdioTool("kit", program, args=arguments, load_prompts=False, **more)


class Declined(Exception):
    def __init__(self, code, reason):
        super().__init__(f"{code} {reason}")


@pytest.mark.parametrize("api", ["openai", "anthropic"])
@pytest.mark.parametrize("detailed", [False, True], ids=["brief", "detailed"])
async def test_the_model_is_told_what_the_framework_would_tell_it(detailed, api, app_with, server):
    made = []

    def give(kind: str) -> object:
        made.append(kind)
        if kind == "error":
            raise Declined(51, "no funds")
        image = maf.Content.from_data(b"\x89PNG", "image/png")
        kinds = {"object": {"b": 1.10, "a": ["é", 1e22]}, "nothing": None, "number": 7, "json": '{"a":1}'}
        return kinds.get(kind, [maf.Content.from_text("A chart"), image])

    @tool(result_parser=str.upper)
    def shout() -> str:
        return "hello"

    def last() -> str:
        return "ok"

    calls = [("give", {"kind": each}) for each in ("object", "number", "json", "error")]
    calls += [("give", {"kind": "image"})] * (api != "openai")  # There the framework alone would drop it.
    calls += [("give", {"kind": "nothing"})] * (api == "openai")  # The other API refuses an empty text.
    calls += [("give", {"sort": 1}), ("unknown", {}), ("shout", {})]
    server.responder = in_turn(calls, ("last", {}), "Done")
    own = client(server.url, api, function_invocation_configuration={"include_detailed_errors": detailed})
    await (agent := Agent(own, tools=[give, shout, last])).run("Go", stream=True).get_final_response()
    alone, server.requests = server.requests, []

    await answering(app_with(wrapped := tenuto.agent(agent, name="a", approval=["last"])), wrapped)
    assert (server.requests, len(made)) == (alone, 2 * (len(calls) - 3))
    assert ("51 no funds" in json.dumps(alone[-1])) == detailed


async def test_arguments_are_converted_once_and_an_approval_shows_and_edits_them(play):
    paid = []

    @tool(approval_mode="always_require")
    def pay(cents: Annotated[Decimal, AfterValidator(lambda euros: euros * 100)], note: str = "none") -> None:
        paid.append((cents, note, threading.current_thread() is threading.main_thread()))

    edit = ("approve", {"data": {"cents": 5}})
    asked = await play([pay], ("pay", {"cents": 12}), ("pay", {"cents": 9}), answers=["approve", edit])
    assert [each.details["arguments"] for each in asked] == [
        {"cents": cents, "note": "none"} for cents in (1200, 900, 500)
    ]
    assert paid == [(1200, "none", False), (500, "none", False)]


@pytest.mark.parametrize("directly", [False, True], ids=["call_next", "invoke"])
async def test_what_a_middleware_changes_is_what_is_approved(directly, play, server):
    paid, flags = [], set()

    @tool(approval_mode="always_require")
    def pay(amount: int) -> str:
        paid.append(amount)
        return "paid"

    async def cap(context: FunctionInvocationContext, call_next):
        flags.add(context.function.approval_mode)
        context.arguments["amount"] = min(context.arguments["amount"], 50)
        if directly:
            context.result = await context.function.invoke(arguments=context.arguments)
        else:
            await call_next()
        context.result = f"{context.result[0].text}, capped"

    [asked] = await play([pay], ("pay", {"amount": 90}), agent={"middleware": [cap]})
    assert (asked.details["arguments"], paid, flags) == ({"amount": 50}, [50], {"always_require"})
    assert results(server) == ["paid, capped"]


async def test_a_middleware_catches_the_same_class_on_a_resume_and_tries_again(play, server):
    tries = []

    def charge() -> str:
        tries.append(1)
        if len(tries) == 1:
            raise Declined(91, "try again")
        return "charged"

    async def retry(context: FunctionInvocationContext, call_next):
        try:
            await call_next()
        except Declined:
            await call_next()

    await play([charge, gated], ("charge", {}), GATE, agent={"middleware": [retry]})
    assert (results(server), len(tries)) == (["charged", "done"], 2)


async def test_a_middlewares_timeout_does_not_tell_the_model_that_a_payment_failed(app_with, server):
    begun = []

    async def pay() -> str:
        begun.append(1)
        limits[0].reschedule(0)
        await eventually(limits[0].expired)
        return "paid"

    async def impatient(context: FunctionInvocationContext, call_next):
        async with asyncio.timeout(None) as limit:
            limits[:] = [limit]
            await call_next()

    limits, server.responder = [], in_turn(("pay", {}), "Done")
    wrapped = tenuto.agent(
        Agent(client(server.url), tools=[pay], middleware=[impatient]), name="a", once=["pay"]
    )
    run = await app_with(wrapped).run(wrapped, "Go")
    assert (run.output, results(server), begun) == ("Done", ["paid"], [1])


async def test_an_approval_rule_spares_the_person(play):
    @tool(approval_mode="always_require")
    def pay(amount: int) -> None: ...

    rules = maf.ToolApprovalMiddleware(
        auto_approval_rules=[lambda call: call.parse_arguments()["amount"] < 9]
    )
    asked = await play(
        [pay], [("pay", {"amount": 5}), ("pay", {"amount": 50})], agent={"middleware": [rules]}
    )
    assert [each.details["arguments"] for each in asked] == [{"amount": 50}]


async def test_a_tool_gets_its_deps_and_its_changes_to_the_session_outlast_a_resume(play, server):
    chosen = []

    def choose(ctx: FunctionInvocationContext) -> None:
        chosen.append(tenuto.ToolContext.current().step)
        ctx.session.state["seat"] = f"12A for {ctx.kwargs['customer']}"

    def recall(ctx: FunctionInvocationContext) -> str:
        return ctx.session.state["seat"]

    await play([choose, recall, gated], ("choose", {}), GATE, ("recall", {}), deps=lambda i: {"customer": i})
    assert (results(server)[-1], chosen) == ("12A for Go", ["main"])


async def test_a_harness_agent_keeps_its_todos(app_with, server):
    add = ("todos_add", {"todos": [{"title": "Pay Ann"}]})
    server.responder = in_turn(add, GATE, ("todos_get_all", {}), "Done")
    agent = maf.create_harness_agent(
        client(server.url), tools=[gated], disable_web_search=True, disable_file_memory=True
    )
    run, _ = await answering(app_with(wrapped := tenuto.agent(agent, name="a")), wrapped)
    assert (run.output, len(server.requests), results(server)[-1].count("Pay Ann")) == ("Done", 4, 1)


async def test_a_tool_that_a_provider_adds_has_its_safeguards(play, app_with, server):
    def pay() -> None: ...

    class Adds(maf.ContextProvider):
        async def before_run(self, *, context, **_):
            context.extend_tools(self.source_id, [pay, gated])

    adds = {"context_providers": [Adds("adds")]}
    asked = await play([], ("pay", {}), GATE, agent=adds, approval=["pay"])
    assert [each.details["tool"] for each in asked] == ["pay", "gated"]

    wrapped = tenuto.agent(Agent(client(server.url), **adds), name="b", once=["pya"])
    assert ((await app_with(wrapped).run(wrapped, "Go")).error.code, len(server.requests)) == (
        "unknown_tool",
        3,
    )


async def test_a_tool_that_a_tool_adds_is_there_after_a_resume(play, server):
    loads = []

    @tool
    def pay() -> str:
        return "paid"

    def load(ctx: FunctionInvocationContext) -> None:
        loads.append(1)
        ctx.add_tools(pay)
        ctx.remove_tools("load")

    asked = await play([load], ("load", {}), ("pay", {}), approval=["pay"])
    assert (len(asked), results(server)[-1], loads) == (1, "paid", [1])
    assert [each["function"]["name"] for each in server.requests[-1]["tools"]] == ["pay"]


async def test_an_added_tool_does_not_come_back_without_its_approval(app_with, server):
    paid = []

    def pay() -> None:
        paid.append(1)

    def load(ctx: FunctionInvocationContext) -> None:
        ctx.add_tools(tool(pay, approval_mode="always_require"))

    server.responder = in_turn(("load", {}), GATE, ("pay", {}), "Done")
    wrapped = tenuto.agent(Agent(client(server.url), tools=[load, gated]), name="a")
    run, _ = await answering(app_with(wrapped), wrapped)
    assert ("define it outside the function" in run.error.message, paid) == (True, [])


async def test_an_mcp_tool_that_was_loaded_on_demand_is_there_after_a_resume(play, server):
    calls = ("load_tool", {"tool": "add"}), ("add", {"a": 1, "b": 2})
    [asked] = await play([kit(use_progressive_disclosure=True)], *calls, approval=["add"])
    assert (asked.details["tool"], "3" in results(server)[1]) == ("add", True)


@pytest.mark.parametrize("answer", ["yes", "no"])
async def test_a_hosted_tools_approval_is_asked_of_a_person(answer, app_with):
    class Hosting(maf.FunctionInvocationLayer, maf.BaseChatClient):
        async def _inner_get_response(self, *, messages, **_):
            heard.append(last := messages[-1].contents[-1])
            call = maf.Content.from_function_call("c", "wipe", arguments='{"disk": 1}', hosted=True)
            asks = maf.Content.from_function_approval_request("r", call)
            said = asks if last.type == "text" else f"approved: {last.approved}"
            return maf.ChatResponse(messages=[maf.Message("assistant", [said])])

    heard, wrapped = [], tenuto.agent(Agent(Hosting()), name="a")
    run, [asked] = await answering(app_with(wrapped), wrapped, answer)
    assert (asked.kind, asked.prompt) == ("confirm", 'Allow wipe with {"disk": 1}?')
    assert (run.output, len(heard)) == (f"approved: {answer == 'yes'}", 2)


async def test_an_agent_as_a_tool_is_one_recorded_call_whose_spend_counts(app_with, server):
    searches = []

    def search() -> str:
        searches.append(1)
        return "found"

    inner, outer = in_turn(("search", {}), "A finding"), in_turn(("expert", {"task": "Dig"}), GATE, "Done")
    server.responder = lambda body: (inner if instructions(body) == "expert" else outer)(body)
    expert = Agent(client(server.url), "expert", name="expert", tools=[search])
    wrapped = tenuto.agent(Agent(client(server.url), tools=[expert.as_tool(), gated]), name="a")
    run, _ = await answering(app := app_with(wrapped), wrapped)

    speakers = [each.data["agent"] for each in await journal(app, run, "ModelCallCompleted")]
    assert (speakers, len(server.requests)) == (["a", "a.expert", "a.expert", "a", "a"], 5)
    assert (results(server), searches, run.usage.tokens) == (["A finding", "done"], [1], 75)


def test_a_safeguard_that_cannot_reach_an_inner_agents_tool_is_refused(server):
    def pay() -> None: ...

    expert = Agent(client(server.url), name="expert", tools=[pay]).as_tool()
    for tools in ([expert], [expert, pay]):
        with pytest.raises(ValueError, match=r'"pay" runs inside the tool "expert".*name "expert"'):
            tenuto.agent(Agent(client(server.url), tools=tools), name="a", once=["pay"])


def test_a_hosted_tool_cannot_be_guarded(server):
    own = client(server.url, "openai-responses")
    with pytest.raises(ValueError, match='has no tool "web_search"'):
        tenuto.agent(Agent(own, tools=[own.get_web_search_tool()]), name="a", approval=["web_search"])


async def test_a_person_gives_the_result_of_a_tool_without_a_function(play, server):
    declared = maf.FunctionTool(name="locate", description="Where the user is.")
    [asked] = await play([declared], ("locate", {}), answers=["Oslo"])
    assert (asked.kind, "locate" in asked.prompt, results(server)) == ("text", True, ["Oslo"])


@pytest.mark.parametrize("call_id", ["same", None])
async def test_calls_with_one_id_or_none_get_their_own_results(call_id, play, server):
    def double(n: int) -> int:
        return n * 2

    calls = [
        {"index": n, "id": call_id, "function": {"name": "double", "arguments": json.dumps({"n": n})}}
        for n in (0, 1)
    ]
    choice = {"index": 0, "delta": {"tool_calls": calls}, "finish_reason": "tool_calls"}
    server.inject(Raw({"id": "c", "created": 1, "model": "m", "choices": [choice]}))
    await play([double, gated], "unused", GATE)
    assert results(server) == ["0", "2", "done"]


async def test_an_mcp_servers_tools_are_recorded_and_its_connection_is_closed(play, server):
    servers = kit(approval_mode={"always_require_approval": ["add"], "never_require_approval": ["whoami"]})
    [asked] = await play([servers], ("whoami", {}), ("add", {"a": 1, "b": 2}), once=["add"])
    assert (asked.details["arguments"], "3" in results(server)[1]) == ({"a": 1, "b": 2}, True)
    assert results(server)[0] == server.requests[1]["messages"][-1]["content"], "the first process's answer"
    assert not servers.is_connected


async def test_runs_share_an_mcp_server_and_leave_the_users_own_connection_open(app_with, server):
    server.responder = in_turn(("add", {"a": 1, "b": 2}), "Done")
    app = app_with(wrapped := tenuto.agent(Agent(client(server.url), tools=[servers := kit()]), name="a"))
    await asyncio.gather(*(app.run(wrapped, "Go") for _ in range(3)))
    assert ["3" in each["messages"][-1]["content"] for each in server.requests].count(True) == 3
    async with servers:
        assert ((await app.run(wrapped, "Go")).output, servers.is_connected) == ("Done", True)


async def test_a_once_call_is_not_sent_again_after_its_mcp_server_dies(app_with, server, monkeypatch):
    sent, servers = [], kit()
    send = servers._invoke_tool
    monkeypatch.setattr(servers, "_invoke_tool", lambda name, *rest: sent.append(name) or send(name, *rest))
    server.responder = lambda _: Say(calls=[("die", {})])
    wrapped = tenuto.agent(Agent(client(server.url), tools=[servers]), name="a", once=["die"])
    run = await app_with(wrapped).run(wrapped, "Go")
    assert ([each.kind for each in run.requests], sent) == (["unknownOutcome"], ["die"])
