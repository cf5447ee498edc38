"""Pydantic AI's tools, toolsets and hooks in a wrapped agent."""

import asyncio
import json
import threading
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from typing import Annotated

import pydantic_ai as pai
import pytest
from fastmcp import FastMCP
from pydantic import AfterValidator, BaseModel, SecretStr, TypeAdapter
from pydantic_ai import Agent, FunctionToolset, ModelRetry, RunContext, Tool, ToolReturn
from pydantic_ai import capabilities as caps
from pydantic_ai.agent import WrapperAgent
from pydantic_ai.mcp import MCPToolset
from pydantic_ai.models.test import TestModel

import tenuto
from tests.support.flows import in_turn, journal, workflow
from tests.support.frameworks.pydantic_agents import HOLD, agent_on, alone, approved, model
from tests.support.models.server import PROVIDERS, ModelServer

PAY = ("pay", {"ticket": "T"})
IMAGE = pai.BinaryContent(b"\x89PNG\xff", media_type="image/png")


class Order(BaseModel):
    ticket: str
    total: Decimal = Decimal("19.90")


@pytest.fixture
def paid():
    return []


@pytest.fixture
def pay(paid):
    def pay(ticket: str) -> str:
        paid.append(ticket)
        return f"paid {ticket}"

    return pay


@pytest.fixture
def same_as_alone(server, app_with):
    """Runs the agent alone, and then wrapped and resumed. The model must hear the same."""

    async def compare(agent, *calls, **marks):
        server.responder = in_turn(*calls, HOLD, "Done")
        await alone(agent)
        expected, server.requests = server.requests, []
        wrapped = tenuto.agent(agent, **{"approval": ["hold"]} | marks)
        run, asked = await approved(app_with(wrapped), wrapped)
        assert (run.error, run.output, asked) == (None, "Done", ["hold"])
        assert server.requests == expected

    return compare


def told(server):
    return json.dumps([each for each in server.requests[-1]["messages"] if each["role"] == "tool"])


def raising(error):
    raise error


RESULTS = {
    "none": lambda: None,
    "model": lambda: Order(ticket="é"),
    "numbers": lambda: {"b": 1.0, "a": Decimal("1.50"), "c": 10**20},
    "our-own-key": lambda: {"$pydanticAi": {"deferred": {"metadata": None, "kind": "external"}}},
    "image": lambda: ["a picture", IMAGE],
    "tool-return": lambda: ToolReturn(Order(ticket="T"), content=["Look:", IMAGE], metadata={"a": 1}),
    "retry": lambda: raising(ModelRetry("try again")),
    "failed": lambda: raising(pai.ToolFailed("no such thing")),
    "validation-error": lambda: TypeAdapter(Order).validate_python({"ticket": 1}),
}


@pytest.mark.parametrize(
    ("kind", "api"), [*((each, "openai") for each in RESULTS), *(("model", each) for each in PROVIDERS[1:])]
)
async def test_the_model_is_told_of_a_result_what_the_framework_tells_it(kind, api, server, same_as_alone):
    threads = []

    def work():
        threads.append(threading.current_thread())
        return RESULTS[kind]()

    await same_as_alone(agent_on(server, work, api=api), ("work", {}))
    assert (len(threads), threading.current_thread() in threads) == (2, False)


async def test_wrong_arguments_unknown_tools_and_timeouts_are_told_alike(server, same_as_alone, pay, paid):
    async def slow():
        paid.append("slow")
        await asyncio.Event().wait()

    agent = agent_on(server, pay, Tool(slow, timeout=0.01))
    await same_as_alone(agent, [("pay", {"ticket": 1}), ("nothing", {}), ("slow", {})], once=["pay"])
    assert paid == ["slow", "slow"]


def dynamic(tools):
    return lambda ctx: tools


@dataclass
class Answering(pai.WrapperToolset):
    """It has tools of its own, which are no leaf of the toolset."""

    own: FunctionToolset

    async def get_tools(self, ctx):
        return await self.wrapped.get_tools(ctx) | await self.own.get_tools(ctx)

    async def call_tool(self, name, *more):
        return await (self.own if name in self.own.tools else self.wrapped).call_tool(name, *more)


@dataclass
class Wraps(caps.AbstractCapability):
    wrap: object

    def get_wrapper_toolset(self, toolset):
        return self.wrap(toolset)


def served(pay):
    (mcp := FastMCP("bank")).tool(pay)
    return MCPToolset(mcp)


TOOLSETS = {
    "prefixed": ("x_pay", lambda tools, _: {"toolsets": [tools.prefixed("x")]}),
    "renamed": ("send", lambda tools, _: {"toolsets": [tools.renamed({"send": "pay"})]}),
    "filtered": ("pay", lambda tools, _: {"toolsets": [tools.filtered(lambda ctx, _: ctx.run_step == 2)]}),
    "dynamic": ("pay", lambda tools, _: {"toolsets": [dynamic(tools)]}),
    "mcp": ("x_pay", lambda _, pay: {"toolsets": [served(pay).prefixed("x")]}),
    "capability": ("x_pay", lambda tools, _: {"capabilities": [caps.Toolset(tools).prefix_tools("x")]}),
    "beside": (
        "pay",
        lambda tools, _: {"capabilities": [Wraps(lambda it: pai.CombinedToolset([it, tools]))]},
    ),
    "a-wrappers-own": ("pay", lambda tools, _: {"capabilities": [Wraps(lambda it: Answering(it, tools))]}),
}


@pytest.mark.parametrize("kind", TOOLSETS)
async def test_a_toolsets_tool_is_guarded_under_the_models_name_for_it(kind, server, app_with, pay, paid):
    name, parts = TOOLSETS[kind]
    server.responder = in_turn(HOLD, (name, PAY[1]), HOLD, "Done")
    agent = agent_on(server, **parts(FunctionToolset([pay]), pay))
    app = app_with(wrapped := tenuto.agent(agent, once={name: "{ticket}"}, approval=[name]))
    for _ in range(2):
        run, asked = await approved(app, wrapped)
        assert (run.output, asked, paid, "paid T" in told(server)) == ("Done", [name], ["T"], True)


async def test_a_name_that_a_server_lacks_fails_before_the_first_call(server, app_with, pay):
    wrapped = tenuto.agent(agent_on(server, toolsets=[served(pay)]), once=["pai"])
    assert ((await app_with(wrapped).run(wrapped, "Go")).error.code, server.requests) == ("unknown_tool", [])


@pytest.mark.parametrize("name", ["web_search", "outside"])
def test_a_tool_that_runs_elsewhere_cannot_be_once(name, server):
    external = pai.ExternalToolset([pai.ToolDefinition(name="outside")])
    agent = agent_on(server, toolsets=[external], capabilities=[caps.NativeTool(pai.WebSearchTool())])
    with pytest.raises(ValueError, match=f'has no tool "{name}"'):
        tenuto.agent(agent, once=[name])


async def test_a_tool_that_prepare_renames_keeps_its_safeguards(server, app_with, pay, paid):
    server.responder = in_turn(("send", PAY[1]), "Done")
    tool = Tool(pay, prepare=lambda ctx, it: pai.ToolDefinition(**vars(it) | {"name": "send"}))
    wrapped = tenuto.agent(agent_on(server, tool), approval=["pay"])
    assert ((await approved(app_with(wrapped), wrapped))[1], paid) == (["pay"], ["T"])


async def test_a_deferred_capability_stays_loaded_on_a_resume(server, same_as_alone, pay, paid):
    bank = caps.Capability(id="bank", description="Pays.", tools=[pay], defer_loading=True)
    agent = agent_on(server, capabilities=[bank])
    await same_as_alone(agent, ("load_capability", {"id": "bank"}), PAY, once=["pay"])
    assert paid == ["T", "T"]


def asks_first(ctx, **_):
    if not ctx.tool_call_approved:
        raise pai.ApprovalRequired


def asking(pay):
    def in_its_body(ctx: RunContext, ticket: str) -> str:
        asks_first(ctx)
        return pay(ticket)

    return Tool(in_its_body, name="pay")


APPROVALS = {
    "flag": lambda pay: FunctionToolset([Tool(pay, requires_approval=True)]),
    "toolset": lambda pay: FunctionToolset([pay]).approval_required(),
    "raised": lambda pay: FunctionToolset([asking(pay)]),
    "validator": lambda pay: FunctionToolset([Tool(pay, args_validator=asks_first)]),
}


@pytest.mark.matrix
@pytest.mark.parametrize("once", [[], ["pay"]], ids=["ordinary", "once"])
@pytest.mark.parametrize("kind", APPROVALS)
async def test_the_frameworks_approval_is_a_request(kind, once, server, app_with, pay, paid):
    server.responder = in_turn(PAY, ("pay", {"ticket": "U"}), "Done")
    agent = agent_on(server, toolsets=[APPROVALS[kind](pay)], output_type=[str, pai.DeferredToolRequests])
    handle = await app_with(wrapped := tenuto.agent(agent, once=once)).start(wrapped, "Go")
    assert ([each.kind for each in (await handle.wait()).requests], paid) == (["toolApproval"], [])
    await handle.answer("approve", data={"ticket": "edited"})
    await handle.wait()
    await handle.answer("deny", comment="not twice")
    assert ((await handle.wait()).output, paid, "not twice" in told(server)) == ("Done", ["edited"], True)


@pytest.mark.parametrize("answer", [True, pai.ToolDenied("never")], ids=["approves", "denies"])
@pytest.mark.parametrize("kind", APPROVALS)
async def test_the_users_own_handler_answers_before_a_person_is_asked(
    kind, answer, server, app_with, pay, paid
):
    def handle(ctx, requests):
        return requests.build_results(approvals={each.tool_call_id: answer for each in requests.approvals})

    server.responder = in_turn(PAY, HOLD, "Done")
    agent = agent_on(
        server, toolsets=[APPROVALS[kind](pay)], capabilities=[caps.HandleDeferredToolCalls(handle)]
    )
    wrapped = tenuto.agent(agent, once=["pay"], approval=["hold"])
    run, asked = await approved(app_with(wrapped), wrapped)
    assert (run.output, asked, paid) == ("Done", ["hold"], ["T"] if answer is True else [])
    assert ("never" in told(server)) is (answer is not True)


@pytest.mark.parametrize("wrap", ["renames", "owns"])
async def test_an_approval_flag_holds_under_a_capabilitys_wrapper(wrap, server, app_with, pay, paid):
    tools = FunctionToolset([Tool(pay, requires_approval=True)])
    if wrap == "owns":
        name, agent = "pay", agent_on(server, capabilities=[Wraps(lambda it: Answering(it, tools))])
    else:
        name, agent = (
            "x_pay",
            agent_on(server, toolsets=[tools], capabilities=[Wraps(lambda it: it.prefixed("x"))]),
        )
    server.responder = in_turn((name, PAY[1]), "Done")
    wrapped = tenuto.agent(agent)
    assert ((await approved(app_with(wrapped), wrapped))[1], paid) == (["pay"], ["T"])


async def test_a_tool_that_code_calls_in_place_of_the_model_is_refused(server, app_with, pay, paid):
    async def run_code(ctx: RunContext) -> str:
        return await ctx.tool_manager.handle_call(pai.ToolCallPart(*PAY))

    server.responder = in_turn(("run_code", {}), "Done")
    wrapped = tenuto.agent(agent_on(server, run_code, pay), approval=["pay"])
    assert (
        "let the model make the call" in (await app_with(wrapped).run(wrapped, "Go")).error.message,
        paid,
    ) == (True, [])


async def test_a_tool_that_a_search_has_found_stays_found_on_a_resume(server, same_as_alone, pay, paid):
    agent = agent_on(server, Tool(pay, defer_loading=True))
    await same_as_alone(agent, ("search_tools", {"queries": ["pay"]}), PAY, once=["pay"])
    assert paid == ["T", "T"]


async def test_deferred_and_external_calls_are_requests_for_their_results(server, app_with, paid):
    def start_job() -> str:
        paid.append("job")
        raise pai.CallDeferred({"job": 7})

    server.responder = in_turn([("start_job", {}), ("outside", {"a": 1})], "Done")
    agent = agent_on(server, start_job, toolsets=[pai.ExternalToolset([pai.ToolDefinition(name="outside")])])
    handle = await app_with(wrapped := tenuto.agent(agent, once=["start_job"])).start(wrapped, "Go")
    requests = (await handle.wait()).requests
    assert sorted(("outside" in each.prompt, '"job"' in each.prompt) for each in requests) == [
        (False, True),
        (True, False),
    ]
    for each in requests:
        await handle.answer("from outside" if "outside" in each.prompt else "job done", request=each.id)
    assert ((await handle.wait()).output, paid) == ("Done", ["job"])
    assert "from outside" in told(server)
    assert "job done" in told(server)


async def test_what_a_hook_changes_is_approved_paid_and_reconciled(server, app_with, paid):
    def pay(customer: str, cents: Annotated[int, AfterValidator(lambda euros: euros * 100)]) -> str:
        paid.append((customer, cents))
        raise ConnectionError

    hooks = caps.Hooks()

    @hooks.on.before_tool_execute
    async def own_customer(ctx, *, call, tool_def, args):
        return args | {"customer": "mine"}

    server.responder = in_turn(("pay", {"customer": "theirs", "cents": 12}), "Done")
    wrapped = tenuto.agent(agent_on(server, pay, capabilities=[hooks]), once=["pay"], approval=["pay"])
    wrapped.reconcile("pay")(lambda customer, cents: f"found {customer} {cents}")
    handle = await app_with(wrapped).start(wrapped, "Go")
    assert (await handle.wait()).requests[0].details["arguments"] == {"customer": "mine", "cents": 1200}
    await handle.answer("approve")
    assert ((await handle.wait()).output, paid) == ("Done", [("mine", 1200)])
    assert "found mine 1200" in told(server)


async def test_the_fields_of_a_lone_object_are_the_arguments(server, app_with, paid):
    def pay(order: Order) -> str:
        paid.append(order)
        return "paid"

    server.responder = in_turn(PAY, "Done")
    wrapped = tenuto.agent(agent_on(server, pay), once={"pay": "{ticket}"}, approval=["pay"])
    handle = await app_with(wrapped).start(wrapped, "Go")
    assert (await handle.wait()).requests[0].details["arguments"].keys() == {"ticket", "total"}
    await handle.answer("approve", data={"ticket": "U", "total": "5"})
    assert ((await handle.wait()).output, paid) == ("Done", [Order(ticket="U", total=5)])


async def test_an_iterable_argument_arrives_whole(server, same_as_alone):
    def add(numbers: Iterable[int]) -> int:
        return sum(numbers)

    await same_as_alone(agent_on(server, add), ("add", {"numbers": [1, 2]}))


async def test_an_edit_must_pass_the_tools_own_validator(server, app_with, pay, paid):
    def check(ctx, ticket):
        if ticket != "T":
            raise ModelRetry("not that one")

    server.responder = in_turn(PAY, "Done")
    wrapped = tenuto.agent(agent_on(server, Tool(pay, args_validator=check)), once=["pay"], approval=["pay"])
    await (handle := await app_with(wrapped).start(wrapped, "Go")).wait()
    await handle.answer("approve", data={"ticket": "U"})
    assert ((await handle.wait()).output, paid, "not that one" in told(server)) == ("Done", [], True)


async def test_a_retry_from_a_once_tool_is_a_doubt(server, app_with):
    """The framework reports a timeout so, and the payment may have gone through."""
    server.responder = in_turn(("pay", {}), "Done")
    wrapped = tenuto.agent(agent_on(server, Tool(lambda: raising(ModelRetry("?")), name="pay")), once=["pay"])
    assert [each.kind for each in (await app_with(wrapped).run(wrapped, "Go")).requests] == ["unknownOutcome"]


async def test_a_secret_in_a_retry_is_not_recorded(server, app_with):
    def log_in(password: SecretStr) -> str:
        raise ModelRetry(f"{password.get_secret_value()} is wrong")

    server.responder = in_turn(("log_in", {"password": "hunter2!"}), "Done")
    run = await (app := app_with(wrapped := tenuto.agent(agent_on(server, log_in)))).run(wrapped, "Go")
    assert ("is wrong" in told(server), "hunter2" in told(server)) == (True, False)
    assert "hunter2" not in str(await journal(app, run, "ToolCallCompleted"))


async def test_hooks_get_typed_results_and_exceptions_on_a_resume_too(server, same_as_alone, paid):
    def find(ticket: str) -> Order:
        paid.append(ticket)
        return Order(ticket=ticket) if ticket == "T" else raising(KeyError(ticket))

    hooks = caps.Hooks()

    @hooks.on.after_tool_execute
    async def total(ctx, *, call, tool_def, args, result):
        return str(result.total) if isinstance(result, Order) else result

    @hooks.on.tool_execute_error
    async def recover(ctx, *, call, tool_def, args, error):
        return type(error).__name__

    agent = agent_on(server, find, capabilities=[hooks])
    await same_as_alone(agent, ("find", {"ticket": "T"}), ("find", {"ticket": "U"}))
    assert paid == ["T", "U"] * 2


async def test_any_other_exception_fails_the_step(server, app_with):
    server.responder = in_turn(("boom", {}), "Done")
    wrapped = tenuto.agent(agent_on(server, Tool(lambda: raising(KeyError("k")), name="boom")))
    assert ((await app_with(wrapped).run(wrapped, "Go")).error.code, len(server.requests)) == (
        "tool_failed",
        1,
    )


async def test_a_history_processor_and_an_enqueued_message_act_alike(server, same_as_alone):
    def remind(ctx: RunContext) -> str:
        ctx.enqueue("Be brief.")
        return "ok"

    def with_a_note(messages):
        return [*messages[:-1], pai.ModelRequest([*messages[-1].parts, pai.UserPromptPart("A note.")])]

    agent = agent_on(server, remind, system_prompt="Help.", capabilities=[caps.ProcessHistory(with_a_note)])
    await same_as_alone(WrapperAgent(agent), ("remind", {}))
    assert json.dumps(server.requests[-1]).count("Be brief.") == 1


async def test_an_agent_inside_a_tool_is_paid_once_and_stays_in_the_usage(server, app_with):
    seen = []
    with ModelServer(in_turn("Found it")) as other:

        async def research(ctx: RunContext) -> str:
            return (await alone(Agent(model(other)), usage=ctx.usage)).output

        agent = agent_on(server, research)
        agent.output_validator(lambda ctx, text: seen.append(ctx.usage) or text)
        server.responder = in_turn([("research", {})] * 2, HOLD, "Done")
        await alone(agent)
        run, _ = await approved(app_with(wrapped := tenuto.agent(agent, approval=["hold"])), wrapped)
    assert (len(other.requests), run.usage.tokens) == (4, 75)
    assert [(each.requests, each.tool_calls, each.total_tokens) for each in seen] == [(5, 3, 75)] * 2


@pytest.mark.parametrize("limit", [{"request_limit": 2}, {"tool_calls_limit": 2}, {"total_tokens_limit": 40}])
async def test_a_usage_limit_counts_the_calls_before_a_resume(limit, server, app_with):
    server.responder = in_turn(HOLD)
    options = {"usage_limits": pai.UsageLimits(**limit)}
    wrapped = tenuto.agent(agent_on(server), approval=["hold"], options=options)
    run, asked = await approved(app_with(wrapped), wrapped)
    assert (run.error.code, asked) == ("limit_reached", ["hold", "hold"])


async def test_a_system_prompt_is_sent_with_a_conversation_too(server, app_with):
    server.responder = in_turn("First", "Second")
    steps = [{"id": each, "agent": "a", "prompt": each, "conversation": "c"} for each in ("one", "two")]
    await app_with(tenuto.agent(agent_on(server, system_prompt="Be kind."))).run(workflow(*steps))
    assert [each["messages"][0]["content"] for each in server.requests] == ["Be kind."] * 2


def test_an_option_that_would_defeat_the_record_is_refused():
    with pytest.raises(ValueError, match='option "message_history"'):
        tenuto.agent(Agent(TestModel()), name="a", options={"message_history": []})


async def test_the_model_toolsets_and_capabilities_may_be_options(server, app_with, pay, paid):
    server.responder = in_turn(PAY, "Done")
    brief = caps.Capability(instructions="Be brief.")
    options = {"model": model(server), "toolsets": [FunctionToolset([pay])], "capabilities": [brief]}
    wrapped = tenuto.agent(Agent(), name="a", approval=["pay"], options=options)
    assert ((await approved(app_with(wrapped), wrapped))[1], paid) == (["pay"], ["T"])
    assert "Be brief." in json.dumps(server.requests[-1])


def test_batches_are_refused(server):
    with pytest.raises(ValueError, match="BatchModelRequests"):
        tenuto.agent(agent_on(server, capabilities=[caps.BatchModelRequests()]))


async def test_a_parked_turn_leaves_no_task_or_log_behind(server, app_with, pay, caplog):
    server.responder = in_turn([PAY, HOLD], "Done")
    before = asyncio.all_tasks()
    app = app_with(wrapped := tenuto.agent(agent_on(server, toolsets=[served(pay)]), approval=["hold"]))
    assert (await app.run(wrapped, "Go")).status == "waiting"
    await app.close()
    await asyncio.sleep(0)  # The app's own poll has been cancelled, and ends now.
    assert (asyncio.all_tasks() - before, [each for each in caplog.records if each.levelno > 20]) == (
        set(),
        [],
    )
