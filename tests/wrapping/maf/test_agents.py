"""Agents of the Agent Framework: their clients, middleware, providers and output."""

import asyncio
import json
import logging
import time
from copy import copy
from decimal import Decimal

import agent_framework as maf
import pytest
from agent_framework import Agent
from agent_framework.observability import OBSERVABILITY_SETTINGS
from pydantic import BaseModel, Field

import tenuto
from tests.support.flows import in_turn, journal, orchestration, until_event
from tests.support.frameworks.maf_parts import KEY, answering, client, gated, waive_house_rules, whole
from tests.support.models.replies import Say, instructions, schema_of, selection
from tests.support.models.server import PROVIDERS, Broken, Drop, Status, Unfinished

each_api = pytest.mark.parametrize("api", PROVIDERS)


@pytest.fixture(autouse=True)
def _as_providers_are(monkeypatch):
    waive_house_rules(monkeypatch)


def look(order: str) -> dict:
    return {"order": order, "price": 1.10}


def stateless(api, **more):
    return more | ({"store": False, "include": ["reasoning.encrypted_content"]} if "responses" in api else {})


def echo(messages):
    return f"You said {messages[-1].text}"


class Echo(maf.BaseChatClient):
    """As the framework's manual writes a custom client: no layers, no usage and no finish reason."""

    calls = 0

    def _inner_get_response(self, *, messages, stream, options, **kwargs):
        self.calls += 1

        async def updates():
            yield maf.ChatResponseUpdate(role="assistant", contents=[maf.Content.from_text(echo(messages))])

        return self._build_response_stream(updates()) if stream else self.whole(messages)

    async def whole(self, messages):
        return maf.ChatResponse(messages=[maf.Message("assistant", [echo(messages)])])


class IgnoresStream(Echo):
    async def _inner_get_response(self, *, messages, **kwargs):
        self.calls += 1
        return await self.whole(messages)


class RefusesStream(Echo):
    def _inner_get_response(self, *, stream, **kwargs):
        if stream:
            raise NotImplementedError
        return super()._inner_get_response(stream=False, **kwargs)


class OnlyTheProtocol:
    def __init__(self):
        self.additional_properties, self.calls = {}, 0

    async def get_response(self, messages, **kwargs):
        self.calls += 1
        return maf.ChatResponse(messages=[maf.Message("assistant", [echo(messages)])])


@each_api
async def test_a_resumed_turn_sends_what_the_framework_alone_would(api, app_with, server):
    server.responder = in_turn(Say("Looking.", [("look", {"order": "A"})]), ("pay", {}), "Done")

    def pay() -> str:
        return "paid"

    agent = Agent(client(server.url, api), "Help.", tools=[look, pay], default_options=stateless(api))
    await agent.run("Go", stream=True).get_final_response()
    alone, server.requests = server.requests, []

    app = app_with(wrapped := tenuto.agent(agent, name="a", approval=["pay"]))
    run, asked = await answering(app, wrapped)
    assert (run.output, len(asked), server.refusals) == ("Done", 1, [])
    assert server.requests == alone


async def test_a_conversation_that_the_provider_stores_goes_on_after_a_resume(app_with, server):
    replies = iter([Say(calls=[("gated", {})]), "Done"])
    server.decide = lambda api, body, *_: (server.requests.append(body), as_say(next(replies)))
    wrapped = tenuto.agent(Agent(client(server.url, "openai-responses"), tools=[gated]), name="a")
    run, _ = await answering(app_with(wrapped), wrapped)
    assert (run.output, [each.get("previous_response_id") for each in server.requests]) == (
        "Done",
        [None, "resp_1"],
    )


def as_say(reply):
    return Say(reply) if isinstance(reply, str) else reply


@each_api
async def test_usage_is_counted_and_the_key_is_not_stored(api, app_with, server, site):
    server.responder = lambda _: Say("Hi", usage=(100, 7, 60))
    run = await app_with(wrapped := tenuto.agent(Agent(client(server.url, api)), name="a")).run(wrapped, "Go")
    assert (run.usage.input_tokens, run.usage.output_tokens, run.usage.cached_tokens) == (100, 7, 60)
    assert run.usage.cost_usd > 0
    stored = b"".join(each.read_bytes() for each in site.folder.rglob("*.db*"))
    assert (b"chat_response" in stored, KEY.encode() in stored) == (True, False)


@pytest.mark.matrix
@each_api
@pytest.mark.parametrize("reply", ["Whole", Say(calls=[("look", {"order": "A"})])], ids=["text", "call"])
@pytest.mark.parametrize(
    "fault", [Unfinished(), Drop(), Broken(Status(500))], ids=["ends", "drops", "breaks"]
)
async def test_half_a_reply_is_asked_for_again(fault, reply, api, app_with, server):
    replies = iter([reply, "Whole"])
    server.responder = lambda _: next(replies)
    server.inject(fault)
    app = app_with(wrapped := tenuto.agent(Agent(client(server.url, api), tools=[look]), name="a"))
    await until_event(handle := await app.start(wrapped, "Go"), "RunSucceeded")
    run = await handle.get()
    assert (run.output, len(server.requests), run.steps[0].tool_calls) == ("Whole", 2, 0)


@pytest.mark.matrix
@each_api
@pytest.mark.parametrize(
    ("reply", "code"),
    [
        (Say("Half", finish="length"), "limit_reached"),
        (Say(calls=[("look", '{"order": "A')], finish="length"), "limit_reached"),
        (Say("No.", refuses=True), "model_refused"),
    ],
    ids=["text", "call", "refusal"],
)
async def test_a_reply_that_is_cut_off_or_refused_fails_the_step(reply, code, api, app_with, server):
    server.responder = lambda _: reply
    wrapped = tenuto.agent(Agent(client(server.url, api), tools=[look]), name="a")
    assert ((await app_with(wrapped).run(wrapped, "Go")).error.code, len(server.requests)) == (code, 1)


@pytest.mark.parametrize("kind", [Echo, IgnoresStream, RefusesStream, OnlyTheProtocol])
async def test_a_custom_client_is_recorded(kind, app_with):
    failures = iter([RuntimeError("once")])

    class Flaky(maf.ContextProvider):
        async def after_run(self, **_):
            for failure in failures:
                raise failure

    own = kind()
    app = app_with(tenuto.agent(Agent(own, context_providers=[Flaky("flaky")]), name="a"))
    step = {"id": "a", "agent": "a", "prompt": "Go", "retry": {"attempts": 2, "delay": 0}}
    handle = await app.start({"name": "f", "definition": {"flowKind": "workflow", "steps": [step]}})
    await until_event(handle, "RunSucceeded")
    assert ((await handle.get()).output, own.calls, list(failures)) == ("You said Go", 1, [])


def test_tools_on_a_client_without_the_layer_are_refused():
    with pytest.raises(ValueError, match=r"Echo lacks the layer.*FunctionInvocationLayer"):
        tenuto.agent(Agent(Echo(), tools=[look]), name="a")


async def test_a_client_that_runs_a_tool_inside_its_call_is_stopped(app_with, server):
    paid = []

    def pay() -> None:
        paid.append(1)

    class Relay(maf.FunctionInvocationLayer, maf.BaseChatClient):
        def _inner_get_response(self, *, messages, stream, options, **_):
            return client(server.url).get_response(messages, stream=stream, options=options)

    server.responder = in_turn(("pay", {}), "Done")
    wrapped = tenuto.agent(Agent(Relay(), tools=[pay]), name="a", approval=["pay"])
    run = await app_with(wrapped).run(wrapped, "Go")
    assert ('Relay runs the tool "pay" inside a model call' in run.error.message, paid) == (True, [])


async def test_a_reply_that_cannot_be_read_replays_from_its_text_and_calls(app_with, server, monkeypatch):
    def unreadable(*_):
        raise ValueError("another version wrote this")

    monkeypatch.setattr(maf.ChatResponse, "from_dict", unreadable)
    server.responder = in_turn(Say("Wait.", [("gated", {})]), "Done")
    wrapped = tenuto.agent(Agent(client(server.url), tools=[gated]), name="a")
    run, _ = await answering(app_with(wrapped), wrapped)
    assert (run.output, len(server.requests), server.refusals) == ("Done", 2, [])


async def test_the_users_objects_are_not_changed(app_with, server):
    server.responder = in_turn(("gated", {}), "Done")
    agent = Agent(own := client(server.url), tools=[gated], context_providers=[maf.ContextProvider("none")])

    def looks():
        return [
            {name: copy(part) if isinstance(part, list | dict) else part for name, part in vars(each).items()}
            for each in (agent, own)
        ]

    before = looks()
    run, _ = await answering(app_with(wrapped := tenuto.agent(agent, name="a")), wrapped)
    assert (run.output, looks(), gated.approval_mode) == ("Done", before, "always_require")
    assert (await agent.run("Go", stream=True).get_final_response()).user_input_requests


async def test_middleware_at_every_level_comes_before_the_record(app_with, server):
    def noting(name):
        @maf.chat_middleware
        async def note(context, call_next):
            context.options["instructions"] = f"{context.options.get('instructions', '')}{name} "
            await call_next()
            seen.append((name, context.result.text, context.stream))

        return note

    class Adds(maf.ContextProvider):
        async def before_run(self, *, context, **_):
            context.extend_middleware(self.source_id, noting("provider"))

    seen, server.responder = [], instructions
    agent = Agent(
        client(server.url, middleware=[noting("client")]),
        middleware=[noting("agent")],
        context_providers=[Adds("adds")],
    )
    wrapped = tenuto.agent(agent, name="a", options={"middleware": [noting("run")]})
    run = await app_with(wrapped).run(wrapped, "Go")
    assert run.output == "client agent run provider "
    assert seen == [(name, run.output.strip(), False) for name in reversed(run.output.split())]


async def test_a_middleware_may_fall_back_to_another_model(app_with, server):
    @maf.chat_middleware
    async def fall_back(context, call_next):
        try:
            await call_next()
        except maf.exceptions.ChatClientException:
            context.options["model"] = "gpt-5-nano"
            await call_next()

    server.responder = lambda body: Status(503) if body["model"] == "gpt-5-mini" else body["model"]
    wrapped = tenuto.agent(Agent(client(server.url), middleware=[fall_back]), name="a")
    assert ((await app_with(wrapped).run(wrapped, "Go")).output, len(server.requests)) == ("gpt-5-nano", 2)


async def test_a_fallback_to_another_client_keeps_the_tools_safeguards(app_with, server):
    paid, spare = [], client(server.url)

    def pay() -> None:
        paid.append(1)

    @maf.chat_middleware
    async def fall_back(context, call_next):
        try:
            await call_next()
        except maf.exceptions.ChatClientException:
            context.result = await spare.get_response(context.messages, options=context.options)

    server.responder = in_turn(("pay", {}), ("gated", {}), "Done")
    server.inject(Status(503))
    agent = Agent(client(server.url), tools=[pay, gated], middleware=[fall_back])
    run, asked = await answering(
        app_with(wrapped := tenuto.agent(agent, name="a", approval=["pay"])), wrapped
    )
    assert [each.details["tool"] for each in asked] == ["pay", "gated"]
    assert (run.output, paid, len(server.requests)) == ("Done", [1], 4)


async def test_an_agent_in_a_middleware_is_recorded_with_its_tools(app_with, server):
    checks = []

    def check() -> str:
        checks.append(1)
        return "fine"

    @maf.agent_middleware
    async def guard(context, call_next):
        await Agent(client(server.url), "guard", name="guard", tools=[check]).run(f"At {time.time()}")
        await call_next()

    guards, works = in_turn(("check", {}), "Safe"), in_turn(("gated", {}), "Done")
    server.responder = lambda body: (guards if instructions(body) == "guard" else works)(body)
    wrapped = tenuto.agent(Agent(client(server.url), tools=[gated], middleware=[guard]), name="a")
    run, _ = await answering(app := app_with(wrapped), wrapped)
    speakers = [each.data["agent"] for each in await journal(app, run, "ModelCallCompleted")]
    assert (run.output, checks, speakers) == ("Done", [1], ["a.guard", "a.guard", "a", "a"])


@pytest.mark.parametrize("each_call", [False, True], ids=["after-the-run", "after-each-call"])
async def test_a_history_provider_does_not_repeat_messages_after_a_resume(each_call, app_with, server):
    class Stored(maf.HistoryProvider):
        async def get_messages(self, session_id, **_):
            return saved.get(session_id, [])

        async def save_messages(self, session_id, messages, **_):
            saved[session_id] = [*saved.get(session_id, []), *messages]

    saved, server.responder = {}, in_turn(("look", {"order": "A"}), ("gated", {}), "Done")
    agent = Agent(
        client(server.url),
        tools=[look, gated],
        context_providers=[Stored("stored")],
        require_per_service_call_history_persistence=each_call,
    )
    run, _ = await answering(app_with(wrapped := tenuto.agent(agent, name="a")), wrapped)
    roles = ["user", "assistant", "tool", "assistant", "tool"]
    assert (run.output, len(server.requests)) == ("Done", 3)
    assert [each["role"] for each in server.requests[-1]["messages"]] == roles
    assert [each.role for each in list(saved.values())[-1]] == [*roles, "assistant"]


async def test_a_summary_for_compaction_is_paid_for_once(app_with, server):
    work = iter(
        [*(Say(calls=[("look", {"order": each})]) for each in "ABC"), Say(calls=[("gated", {})]), "Done"]
    )
    server.responder = lambda _: next(work)
    whole(server, lambda _: "In short")
    strategy = maf.SummarizationStrategy(client=client(server.url), target_count=2, threshold=1)
    agent = Agent(client(server.url), tools=[look, gated], compaction_strategy=strategy)
    run, _ = await answering(app := app_with(wrapped := tenuto.agent(agent, name="a")), wrapped)

    speakers = [each.data["agent"] for each in await journal(app, run, "ModelCallCompleted")]
    assert (run.output, speakers.count("a"), len(speakers)) == ("Done", 5, len(server.requests))
    assert (speakers.count("a.hooks"), server.repeats()) == (3, 0)
    assert "In short" in json.dumps(server.requests[-1]["messages"])


class Quote(BaseModel):
    total: Decimal = Field(alias="totalDue")


SCHEMA = {"type": "object", "properties": {"totalDue": {"type": "number"}}, "required": ["totalDue"]}
SHAPES = [Quote, SCHEMA, {"type": "json_schema", "json_schema": {"name": "quote", "schema": SCHEMA}}]


@pytest.mark.matrix
@pytest.mark.parametrize("shape", SHAPES, ids=["class", "schema", "wrapped"])
@pytest.mark.parametrize("api", ["openai", "openai-responses"])
async def test_its_output_fits_its_schema_or_the_step_fails(api, shape, app_with, server):
    replies = iter(['{"totalDue": 1.5}', '{"total": 1.5}', "Sorry"])
    server.decide = lambda *_: (None, Say(next(replies)))
    agent = Agent(client(server.url, api), default_options={"response_format": shape})
    app = app_with(wrapped := tenuto.agent(agent, name="a"))
    steps = [{"id": "a", "agent": "a", "prompt": "Go"}]
    flow = {"name": "f", "definition": {"flowKind": "workflow", "steps": steps}}
    flow["definition"]["output"] = "${{ steps.a.output.totalDue * 2 }}"
    assert (run := await app.run(flow)).output == 3, run.error
    assert [(await app.run(wrapped, "Go")).error.code for _ in "12"] == ["invalid_model_output"] * 2


async def test_as_a_selector_it_is_not_held_to_its_own_output_type(app_with, server):
    def respond(body):
        directs = "fits this schema" in str(body["messages"][-1])
        return (schema_of(body) and "{}") or next(directions) if directs else "Said"

    directions, server.responder = iter([selection("bob"), selection(None)]), respond
    chair = Agent(client(server.url), default_options={"response_format": Quote})
    flow = orchestration("groupChat")
    del flow["agents"]["chair"]
    run = await app_with(tenuto.agent(chair, name="chair")).run(flow)
    assert [each["name"] for each in run.output["participants"] if each["turns"]] == ["bob"]


async def test_the_clients_limit_of_tool_rounds_is_no_answer(app_with, server):
    server.responder = in_turn(("look", {"order": "A"}))
    own = client(server.url, function_invocation_configuration={"max_iterations": 2})
    wrapped = tenuto.agent(Agent(own, tools=[look]), name="a")
    assert ((await app_with(wrapped).run(wrapped, "Go")).error.code, len(server.requests)) == (
        "limit_reached",
        3,
    )


@pytest.mark.parametrize(
    ("options", "cure"),
    [
        ({"session": maf.AgentSession()}, "conversation"),
        ({"options": {"response_format": Quote}}, "default_"),
    ],
)
def test_an_option_that_defeats_the_record_is_refused(options, cure):
    with pytest.raises(ValueError, match=cure):
        tenuto.agent(Agent(Echo()), name="a", options=options)


def test_an_agent_without_a_chat_client_is_refused():
    class Remote(maf.BaseAgent):
        pass

    with pytest.raises(ValueError, match=r'"far" is a Remote.*as_tool'):
        tenuto.agent(Remote(name="far"))


async def test_its_own_telemetry_and_logs_are_not_muted(app_with, server, caplog):
    def peek() -> bool:
        return OBSERVABILITY_SETTINGS.ENABLED

    server.responder = lambda body: body["messages"][-1]["content"] if body["messages"][1:] else peeks
    peeks = Say(calls=[("peek", {})])
    wrapped = tenuto.agent(Agent(client(server.url), tools=[peek]), name="a")
    with caplog.at_level(logging.INFO, "agent_framework"):
        assert (await app_with(wrapped).run(wrapped, "Go")).output == "true"
    assert "Function peek succeeded." in caplog.messages


async def test_a_parked_turn_leaves_no_task_and_no_warning(app_with, server, caplog):
    server.responder = in_turn([("gated", {}), ("gated", {})])
    app = app_with(wrapped := tenuto.agent(Agent(client(server.url), tools=[gated]), name="a"))
    assert len((await app.run(wrapped, "Go")).requests) == 2
    left = [each for each in asyncio.all_tasks() if "agent_framework" in each.get_coro().cr_code.co_filename]
    assert (left, [each.message for each in caplog.records if each.levelno >= logging.WARNING]) == ([], [])
