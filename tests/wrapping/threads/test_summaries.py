"""Compacting a wrapped agent's thread."""

import json

import pytest
from pydantic import BaseModel
from pydantic_ai import Agent
from pydantic_ai.models.fallback import FallbackModel

import tenuto
from tests.support.flows import journal, orchestration
from tests.support.frameworks import build
from tests.support.frameworks.chats import helper, tools_on
from tests.support.frameworks.pydantic_agents import model
from tests.support.models.server import Status
from tests.support.threads import chatting, dialogue, is_summary, shown

LONG = "x" * 600
TOO_LONG = Status(400, code="context_length_exceeded")


class Verdict(BaseModel):
    fine: bool


def chat(**top):
    return {"name": "chat", "definition": {"flowKind": "direct", "agent": "helper"}, **top}


async def talk(app, flow, texts):
    runs = [await app.run(flow, text, thread="t") for text in texts]
    assert [run.error for run in runs if run.status != "succeeded"] == []
    return runs


def summaries(server):
    return [each for each in server.requests if is_summary(each)]


async def test_the_summary_is_a_recorded_call_with_nothing_of_the_agent(framework, app_with, server, outside):
    async def before():
        outside.note("hook")

    server.responder = lambda body: chatting(body) if is_summary(body) else '{"fine": true}'
    own = build(framework, server.url, tools_on(outside), output_type=Verdict, before=before)
    app = app_with(tenuto.agent(own, name="helper"))
    *_, run = await talk(app, chat(compaction={"maxRuns": 1}), ["a", "b", "c"])

    [asked] = summaries(server)
    assert (asked["model"], {"tools", "response_format"} & asked.keys()) == ("gpt-5-mini", set())
    assert {each["authorization"] for each in server.headers} == {"Bearer sk-of-the-user"}
    assert len(outside.calls("hook")) == 3
    calls = [each.data for each in await journal(app, run, "ModelCallCompleted")]
    assert [(each["agent"], each["usage"]["costUsd"] > 0) for each in calls] == [
        ("(summary)", True),
        ("helper", True),
    ]
    lead, *rest = shown(server.requests[-1])
    assert ("summary up to helper:" in lead, rest) == (True, ["(Noted.)", "c"])
    assert not (await app.db.verify()).problems


async def test_the_summary_counts_against_the_budget(app_with, server, outside):
    await talk(app := app_with(helper("maf", server.url, outside)), chat(), ["a", "b"])
    run = await app.run(chat(compaction={"maxRuns": 1}, limits={"tokens": 1}), "c", thread="t")
    assert (run.requests[0].kind, is_summary(server.requests[-1])) == ("budget", True)


@pytest.mark.parametrize(
    ("name", "profile", "is_compacted"),
    [("gpt-5-mini", None, False), ("unheard-of", None, True), ("gpt-5-mini", "small", True)],
)
async def test_the_context_is_the_profiles_or_the_models(name, profile, is_compacted, app_with, site, server):
    agent = tenuto.agent(Agent(model(server, name=name)), name="helper", profile=profile)
    app = app_with(agent, models={"small": site.profile(context_tokens=30_000)})
    await talk(app, agent, ["x" * 60_000, "so?"])
    assert bool(summaries(server)) == is_compacted


@pytest.mark.matrix
@pytest.mark.profiles("embedded", "postgres")
async def test_an_overflow_in_the_middle_of_a_turn_repeats_nothing(framework, app_with, server, outside):
    app = app_with(helper(framework, server.url, outside))
    await talk(app, chat(), [f"{n}{LONG}" for n in range(4)])

    def respond(body):
        is_long = body["messages"][-1]["role"] == "tool" and len(json.dumps(body["messages"])) > 1000
        return TOO_LONG if is_long else chatting(body)

    server.responder = respond
    [run] = await talk(app, chat(), ["pay T"])
    assert (run.output, outside.calls("pay"), server.repeats()) == ("done: paid T", ["pay T"], 0)
    assert sum(shown(each)[-1] == "pay T" for each in server.requests) == 1
    assert shown(server.requests[-1])[0].startswith("This summary")


async def test_participants_that_overflow_together_go_on(app_with, server, outside):
    names = {"ann": "maf", "bob": "pydantic_ai", "cy": "openai_agents"}
    app = app_with(*(helper(framework, server.url, outside, name) for name, framework in names.items()))
    server.responder = lambda body: (
        chatting(body) if is_summary(body) else TOO_LONG if len(str(body["messages"])) > 2000 else LONG
    )
    await talk(app, orchestration("concurrent") | {"agents": {}}, "abcde")
    assert summaries(server)


async def test_a_prompt_that_is_too_long_by_itself_fails_and_the_thread_goes_on(app_with, server, outside):
    server.responder = lambda body: TOO_LONG if len(json.dumps(body["messages"])) > 3000 else chatting(body)
    await talk(app := app_with(helper("openai_agents", server.url, outside)), chat(), [LONG, LONG])
    assert (await app.run(chat(), LONG * 100, thread="t")).error.code == "model_rejected"
    await talk(app, chat(), ["four"])


async def test_an_outage_of_the_summary_is_waited_for(framework, app_with, server, outside):
    server.inject_at(3, Status(503))
    await talk(app_with(helper(framework, server.url, outside)), chat(compaction={"maxRuns": 1}), "abc")
    assert len(summaries(server)) == 2


async def test_a_fallback_model_summarises_and_a_refusal_stops_nothing(app_with, server):
    own = Agent(FallbackModel(model(server, name="first"), model(server, name="second")))
    app, flow = app_with(tenuto.agent(own, name="helper")), chat(compaction={"maxRuns": 1})
    server.responder = lambda body: Status(400) if is_summary(body) else chatting(body)
    await talk(app, flow, "abc")
    assert shown(server.requests[-1]) == dialogue(*"abc")
    server.responder = chatting
    server.inject(Status(503))
    await talk(app, flow, "d")
    assert [each["model"] for each in summaries(server)] == ["first", "second"] * 2
    assert shown(server.requests[-1])[0].startswith("This summary")


async def test_a_script_stands_in_for_the_summary_too(framework, site, server, outside):
    (script := site.folder / "script.yaml").write_text(
        "helper:\n  - {tool: pay, with: {ticket: T}}\n  - text: Hi.\n"
    )
    (site.folder / "tenuto.toml").write_text('agents = ["own.py"]')
    (site.folder / "own.py").write_text(
        "from pathlib import Path\n"
        "from tests.support.frameworks.chats import Outside, helper\n"
        f"agent = helper({framework!r}, {server.url!r}, Outside(Path(__file__).parent))\n"
    )
    async with tenuto.Tenuto.from_config(site.folder, model=f"script:{script}") as app:
        runs = await talk(app, chat(compaction={"maxRuns": 1}), "abc")
        assert await journal(app, runs[-1], "ThreadCompacted")
    assert ([each.output for each in runs], len(outside.calls("pay")), server.requests) == (
        ["Hi."] * 3,
        3,
        [],
    )
