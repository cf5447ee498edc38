"""Each adapter and provider in whole runs, against the strict server."""

import json
import zlib

import pytest

from tenuto import Settings
from tenuto.worker.agents.checkpoints import WORTHWHILE_REPLAY
from tests.support.flows import PATTERNS, answered, in_turn, journal, lone_agent, orchestration, workflow
from tests.support.models.server import Status
from tests.support.processes import kill

THINKERS = pytest.mark.parametrize("provider", ["openai-responses", "anthropic"])
PYDANTIC = {"adapter": "pydantic-ai"}


@pytest.fixture
def models(site, server, provider):
    return {"default": site.profile(provider=provider, base_url=server.url_for(provider))}


def seals(body):
    return str(body).count("'signed-") + str(body).count("'encrypted-")


@THINKERS
async def test_reasoning_survives_a_resume_and_stays_out_of_the_journal(framework, models, open_app, server):
    server.responder = in_turn("No JSON.", ("look", {"text": "a"}), ("gated", {"text": "b"}), "[1]")
    flow = lone_agent("look", "gated", agent={"adapter": framework, "outputSchema": {"type": "array"}})
    async with open_app(models=models) as app:
        run = await app.run(flow)
    app = open_app(models=models)
    run = await answered(app, run, "approve")
    assert (run.error, run.output, server.refusals) == (None, [1], [])
    assert [seals(body) for body in server.requests] == [0, 1, 2, 3]
    told = str([event.data for event in await journal(app, run)])
    assert not [word for word in ("signed-", "encrypted-", "Let me think", "Hm.") if word in told]


@THINKERS
@pytest.mark.parametrize("strategy", PATTERNS)
async def test_every_pattern_keeps_the_providers_rules_across_resumes(strategy, models, open_app, server):
    app = open_app(models=models)
    run = await app.run(orchestration(strategy, tools=["gated"], names=["ann", "bob"]))
    while run.requests:
        run = await answered(app, run, "approve", request=run.requests[0].id)
    assert (run.status, run.error, server.refusals, server.repeats()) == ("succeeded", None, [], 0)
    assert sum(map(seals, server.requests)) >= 2


@pytest.mark.parametrize("provider", ["anthropic"])
async def test_a_fallback_to_another_provider_goes_on_in_the_middle_of_a_turn(
    framework, models, open_app, site, server
):
    server.responder = in_turn(("look", {"text": "a"}), "Done.")
    server.inject_at(2, Status(529, "60"))
    chain = {"default": models["default"] | {"fallback": "b"}, "b": site.profile(provider="openai-responses")}
    run = await open_app(models=chain).run(lone_agent("look", agent={"adapter": framework}))
    assert (run.output, [seals(body) for body in server.requests]) == ("Done.", [0, 1, 0])
    assert server.requests[2]["store"] is False


@pytest.mark.parametrize("provider", ["anthropic"])
async def test_a_killed_pydantic_ai_turn_goes_on_from_its_json_checkpoint(
    models, open_app, processes, site, server, outside
):
    early = [("look", {"text": f"a{n}"}) for n in range(WORTHWHILE_REPLAY - 1)]
    server.responder = in_turn(*early, ("gated", {"text": "g"}), ("look", {"text": "b"}), "Done.")
    outside.close("b")
    async with open_app(models=models) as first:
        waiting = await first.run(lone_agent("look", "gated", agent=PYDANTIC))
    app = open_app(models=models)
    handle = await app.handle(waiting.id)
    await handle.answer("approve")
    worker = processes.worker(site, models=models)
    await outside.sees("look b")
    kill(worker)
    outside.open("b")
    ((header, state),) = site.sql("SELECT header, state FROM checkpoints")
    assert json.loads(header)["format"] == "pydantic-ai-messages-json"
    kinds = [message["kind"] for message in json.loads(zlib.decompress(state))]
    assert kinds == ["request", *["response", "request"] * WORTHWHILE_REPLAY]
    # A replay from the start would find that the first request has changed.
    site.sql("""UPDATE calls SET value = replace(value, '"request":"', '"request":"x') WHERE nth = 1""")
    run = await app.resume(handle.id)
    assert (run.output, [seals(body) for body in server.requests]) == (
        "Done.",
        [*range(WORTHWHILE_REPLAY + 2)],
    )
    assert (len(outside.calls("look a0")), await journal(app, run, "CheckpointRejected")) == (1, [])


async def test_a_rejected_pydantic_ai_answer_is_retried_without_repeating_its_tools(app, server, outside):
    server.responder = in_turn(("look", {"text": "a"}), "Bad.", ("look", {"text": "b"}), "Bad.", "Good.")
    retry = {"attempts": 3, "delay": "1ms"}
    run = await app.run(lone_agent("look", agent=PYDANTIC, accept="output == 'Good.'", retry=retry))
    assert (run.output, len(server.requests), len(outside.calls("look"))) == ("Good.", 5, 2)


async def test_one_conversation_may_mix_both_adapters(app, server):
    steps = [
        {"id": f"s{n}", "agent": name, "prompt": f"Question {n}.", "conversation": "talk"}
        for n, name in enumerate(["helper", "other", "helper"])
    ]
    flow = workflow(*steps, agent=PYDANTIC)
    flow["agents"]["other"] = {"instructions": "other"}
    server.responder = in_turn("One.", "Two.", "Three.")
    assert (await app.run(flow)).output == "Three."
    heard = [message["content"] for message in server.requests[2]["messages"]]
    assert heard == ["helper", "Question 0.", "One.", "Question 1.", "Two.", "Question 2."]


@pytest.mark.parametrize(
    ("fields", "advice"),
    [({"store": True}, "remove store"), ({"text": "low"}, "as tables"), ({"a": float("nan")}, "JSON")],
)
def test_extra_body_may_not_undo_what_the_ledger_relies_on(fields, advice, site):
    with pytest.raises(ValueError, match=advice):
        Settings.model_validate({"models": {"default": site.profile(extra_body=fields)}})
