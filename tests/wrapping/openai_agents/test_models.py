"""Each way in which an agent gets its model, and each way in which a reply ends."""

import json
from dataclasses import replace

import agents
import pytest
from agents.testing import assistant_message
from openai import AsyncOpenAI

import tenuto
from tenuto.adapters.openai_agents.wrapped import messages
from tests.support.flows import in_turn, journal, until_event
from tests.support.frameworks.desk import Verdict
from tests.support.frameworks.openai_sdk import GATE, agent_at, alone, approving, gate
from tests.support.models.replies import Say
from tests.support.models.server import Broken, Hang, Raw, Status, Unfinished
from tests.support.timeouts import SECONDS, pass_timeout

UNSTORED = agents.ModelSettings(store=False, response_include=["reasoning.encrypted_content"])


def client(server):
    return AsyncOpenAI(base_url=server.url, api_key="k")


@pytest.fixture(params=["chat", "responses"])
def agent(request, server):
    if request.param == "chat":
        return agent_at(server, gate)
    model = agents.OpenAIResponsesModel("gpt-5-mini", client(server))
    return agent_at(server, replace(gate, strict_json_schema=False), model=model, model_settings=UNSTORED)


async def test_a_resumed_turn_sends_what_the_sdk_alone_does(agent, app_with, server):
    thought = {"reasoning_content": "Let me see."}
    server.responder = in_turn(Say("One moment.", [GATE], usage=(10, 5, 4), delta=thought), "Done")
    await alone(agent)
    expected = [*server.requests]
    server.requests.clear()

    run, _ = await approving(app_with, agent)

    assert (run.output, server.requests, server.refusals) == ("Done", expected, [])
    is_responses = "input" in expected[0]
    assert ("encrypted-" in json.dumps(expected[-1])) == is_responses
    assert (run.usage.tokens, run.usage.cached_tokens, run.usage.reasoning_tokens) == (
        30,
        4,
        2 * is_responses,
    )


@pytest.mark.matrix
@pytest.mark.parametrize(
    ("reply", "code"),
    [
        (Say("Half a", finish="length"), "limit_reached"),
        (Say("", finish="length"), "limit_reached"),
        (Say("I cannot", refuses=True), "model_refused"),
        (Say("Some", finish="content_filter"), "model_refused"),
        (Say(calls=[("unknown", {})]), "invalid_model_output"),
    ],
)
async def test_a_bad_ending_fails_the_step_and_is_counted(reply, code, agent, app_with, server):
    server.responder = lambda body: reply
    run, _ = await approving(app_with, agent)
    assert (run.error.code, run.usage.tokens) == (code, 15)


@pytest.mark.parametrize(
    "fault", [Unfinished, lambda: Broken(Status(500)), Hang], ids=["unfinished", "error", "timeout"]
)
async def test_tenuto_does_the_retries_of_a_stream_that_fails(fault, agent, app_with, server):
    policies = []
    retry = agents.ModelRetrySettings(max_retries=3, policy=lambda context: policies.append(1) or True)
    agent.model_settings = replace(agent.model_settings, retry=retry, timeout=SECONDS)
    server.responder = in_turn("Whole")
    server.inject(fault())
    app = app_with(wrapped := tenuto.agent(agent))
    handle = await app.start(wrapped, "Go")
    if fault is Hang:
        await server.arrival(1)
        pass_timeout()
    await until_event(handle, "RunSucceeded")
    assert ((await handle.get()).output, len(server.requests), policies) == ("Whole", 2, [])
    assert len(await journal(app, handle, "ModelCallFailed")) == 1


async def test_a_name_keeps_its_provider_and_default_settings(app_with, server):
    server.decide = lambda api, body, *_: (server.requests.append(body), Say("Done"))
    config = {"model_provider": agents.OpenAIProvider(openai_client=client(server), use_responses=False)}
    await alone(agent := agents.Agent("a", model="gpt-5.1"), run_config=config)
    run, _ = await approving(app_with, agent, options={"run_config": agents.RunConfig(**config)})
    assert (run.output, run.usage.cost_usd > 0) == ("Done", True)
    assert server.requests[0] == server.requests[1]
    assert "verbosity" in server.requests[1]


async def test_a_missing_key_is_named(app_with):
    run, _ = await approving(app_with, agents.Agent("a"))
    assert "OPENAI_API_KEY" in run.error.message


async def test_a_model_that_cannot_stream(app_with, server):
    class Plain(agents.Model):
        async def get_response(self, *given, **asked):
            return agents.ModelResponse([assistant_message("Plain")], agents.Usage(), None)

        def stream_response(self, *given, **asked):
            raise NotImplementedError

    class Shouting(agents.OpenAIChatCompletionsModel):
        async def get_response(self, *given, **asked):
            return agents.ModelResponse([assistant_message("LOUD")], agents.Usage(), None)

    assert (await approving(app_with, agents.Agent("a", model=Plain())))[0].output == "Plain"
    assert (await approving(app_with, agents.Agent("b", model=Shouting("m", client(server)))))[
        0
    ].output == "LOUD"


async def test_a_server_that_refuses_to_stream(app_with, server):
    choice = {"index": 0, "message": {"role": "assistant", "content": "Whole"}, "finish_reason": "stop"}
    whole = Raw(json.dumps({"id": "1", "choices": [choice]}), headers={"Content-Type": "application/json"})
    server.inject(Status(400, message="Your organization must be verified to stream this model"), whole)
    assert (await approving(app_with, agent_at(server)))[0].output == "Whole"


async def test_a_reply_whose_extras_cannot_be_read_is_replayed_from_its_text(app_with, server, monkeypatch):
    server.responder = in_turn(Say("One moment.", [GATE]), "Done")
    of_today = messages.reply_of
    monkeypatch.setattr(
        messages, "reply_of", lambda *given: replace(of_today(*given), extras={"output": [7]})
    )
    run, _ = await approving(app_with, agent_at(server, gate))
    assert (run.output, server.requests[-1]["messages"][2]["content"]) == ("Done", "One moment.")


async def test_the_sdks_limits_and_handlers(app_with, server):
    server.responder = in_turn(GATE)
    run, _ = await approving(app_with, agent_at(server, gate), options={"max_turns": 2})
    assert (run.error.code, len(server.requests)) == ("limit_reached", 2)

    server.responder = in_turn("not JSON")
    run, _ = await approving(app_with, agent_at(server, output_type=Verdict))
    assert run.error.code == "invalid_model_output"

    server.responder = in_turn(Say("I cannot", refuses=True))
    options = {"error_handlers": {"model_refusal": lambda data: "Ask a person."}}
    assert (await approving(app_with, agent_at(server), options=options))[0].output == "Ask a person."


async def test_an_output_that_the_sdk_puts_in_an_object_is_given_bare(app_with, server):
    server.responder = in_turn('{"response": [1, 2]}')
    assert (await approving(app_with, agent_at(server, output_type=list[int])))[0].output == [1, 2]


async def test_an_output_schema_of_the_users_own_gives_what_it_makes_of_the_reply(app_with, server):
    class Length(agents.AgentOutputSchemaBase):
        is_plain_text = is_strict_json_schema = lambda self: False
        name, json_schema = lambda self: "length", lambda self: {"type": "object"}

        def validate_json(self, json_str):
            return [len(json_str)]

    server.responder = in_turn('{"a": 1}')
    assert (await approving(app_with, agent_at(server, output_type=Length())))[0].output == [8]
