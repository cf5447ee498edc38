"""Users' own agents, in each framework."""

import asyncio
import re
import sqlite3
import subprocess
from contextlib import closing, suppress
from dataclasses import dataclass
from http.client import HTTPConnection
from urllib.parse import urlsplit

import agents as sdk
import httpx2
import psycopg
import pydantic_ai as pai
import pytest
from agent_framework import Agent, MCPStdioTool
from agents.mcp import MCPServerStdio
from openai import AsyncOpenAI
from pydantic_ai.mcp import MCPToolset, StdioTransport

import tenuto
from tests.support.flows import in_turn, workflow
from tests.support.frameworks import FRAMEWORKS, build
from tests.support.frameworks.desk import respond
from tests.support.frameworks.maf_parts import client
from tests.support.frameworks.with_openai_agents import chat_model
from tests.support.models.replies import Say
from tests.support.services.mcp_process import quick_command

each_framework = pytest.mark.parametrize("framework", FRAMEWORKS)
FLOW = workflow({"id": "main", "agent": "triage", "prompt": "${{ input }}"})


@pytest.fixture
async def app_of(site):
    apps = []

    def opened(agent, **marks):
        apps.append(
            tenuto.Tenuto(agents=[tenuto.agent(agent, name="triage", **marks)], settings=site.settings())
        )
        return apps[-1]

    yield opened
    for app in apps:
        await app.close()


@each_framework
async def test_its_tools_are_served_and_only_changed_instructions_are_paid_for(
    framework, app_of, server, outside, unchanged, one
):
    def look_up(order: str) -> str:
        outside.note("look")
        return f"{order} is broken"

    def read_policy() -> dict:
        outside.note("policy")
        return {"limit": 100}

    def issue_refund(ticket: str, amount: str) -> dict:
        outside.note("pay")
        return {"receipt": ticket}

    def desk(instructions):
        agent = build(
            framework, server.url, [look_up, read_policy, issue_refund], instructions=lambda: instructions
        )
        return app_of(agent, once={"issue_refund": "{ticket}"}, approval=["issue_refund"])

    server.responder = respond
    handle = await desk("Help.").start(FLOW, "A-17")
    await handle.wait()
    await handle.answer("approve")
    assert (await handle.result()).status == "succeeded"
    await unchanged(FLOW, on=desk("Help."))
    replayed = await one(FLOW, on=desk("Help more."))
    assert (replayed.outcome, replayed.paid_calls, len(replayed.new.effects)) == ("same", 3, 1)
    server.responder = in_turn(("issue_refund", {"ticket": "T-17", "amount": "99"}))
    assert (await one(FLOW, on=desk("Pay more."))).divergence.kind == "question"
    server.responder = in_turn(("look_up", {"order": "B"}), "done")
    assert (await one(FLOW, on=desk("Look again."))).divergence.kind == "call"
    assert (await one(FLOW, on=desk("Look again."), live=["look_up"])).new.output == "done"
    assert sorted(outside.calls()) == ["look", "look", "pay", "policy"]
    with pytest.raises(tenuto.InvalidError, match="`once` tool"):
        await one(FLOW, on=desk("Help."), live=["issue_refund"])


async def test_what_its_tools_changed_raised_and_asked_for_comes_again(app_of, server, outside, unchanged):
    @dataclass
    class Booking:
        seat: str = "none"

    def seating():
        agent = build("pydantic_ai", server.url)

        @agent.instructions
        def seat(ctx: pai.RunContext[Booking]) -> str:
            return f"The seat is {ctx.deps.seat}."

        @agent.tool
        def choose(ctx: pai.RunContext[Booking], seat: str) -> str:
            outside.note(seat)
            if seat == "1A":
                raise pai.ModelRetry("that one is taken")
            if not ctx.tool_call_approved:
                raise pai.ApprovalRequired
            ctx.deps.seat = seat
            return "chosen"

        return app_of(agent, deps=lambda: Booking())

    server.responder = in_turn(*[("choose", {"seat": seat}) for seat in ("1A", "2B", "3C")], "done")
    handle = await seating().start(FLOW, "A seat")
    for answer in ("approve", "deny"):
        await handle.wait()
        await handle.answer(answer)
    assert (await handle.result()).output == "done" and "The seat is 2B." in str(server.requests[-1])
    await unchanged(FLOW, on=seating())


@each_framework
async def test_a_model_call_in_a_hook_is_served_and_another_request_is_not_sent(
    framework, app_of, server, unchanged, one
):
    def guarded(question, posts=False):
        async def before():
            async with AsyncOpenAI(base_url=server.url, api_key="key") as own:
                said, usage = [{"role": "user", "content": question}], {"include_usage": True}
                reply = await own.chat.completions.create(
                    model="guard", messages=said, stream=True, stream_options=usage
                )
                assert [each async for each in reply]
            if posts:
                async with httpx2.AsyncClient() as http:
                    await http.get(f"{server.url}/audit")

        return app_of(build(framework, server.url, before=before))

    server.responder = lambda body: Say("fine")
    assert (await guarded("Safe?").run(FLOW, "Hello")).output == "fine"
    await unchanged(FLOW, on=guarded("Safe?"))
    replayed = await one(FLOW, on=guarded("Really safe?"))
    assert (replayed.outcome, replayed.paid_calls, len(server.requests)) == ("same", 1, 3)
    assert "would reach 127.0.0.1" in (await one(FLOW, on=guarded("Safe?", posts=True))).divergence.message


@each_framework
async def test_its_mcp_server_is_started_only_if_the_agent_is_live(
    framework, app_of, server, outside, site, one
):
    started = site.folder / "started"
    script = ["-c", f'echo >> "{started}"; exec "$@"', "sh", *quick_command()]

    def connected():
        if framework == "maf":
            return app_of(Agent(client(server.url), tools=[MCPStdioTool("kit", "sh", args=script)]))
        if framework == "openai_agents":
            kit = MCPServerStdio({"command": "sh", "args": script}, client_session_timeout_seconds=60)
            return app_of(sdk.Agent("helper", model=chat_model(server.url), mcp_servers=[kit]))
        model = build(framework, server.url).model
        return app_of(
            pai.Agent(
                model, toolsets=[MCPToolset(StdioTransport("sh", script, keep_alive=False), init_timeout=60)]
            )
        )

    server.responder = in_turn(("add", {"a": 1, "b": 2}), "done")
    assert (await connected().run(FLOW, "Add")).output == "done"
    before = started.read_text()
    assert "MCP server" in (await one(FLOW, on=connected())).divergence.message
    assert started.read_text() == before
    if framework == "maf":  # Starting a server is slow, and all that follows is the same in each.
        replayed = await one(FLOW, on=connected(), live=["triage"])
        assert (replayed.outcome, replayed.paid_calls) == ("same", 0)


@pytest.mark.parametrize(
    "hosted",
    [
        sdk.WebSearchTool(),
        sdk.ShellTool(environment={"type": "container_reference", "container_id": "cntr_1"}),
    ],
)
async def test_a_paid_call_may_not_bring_a_hosted_tool(hosted, app_of, server, one):
    def searching(*tools):
        model = sdk.OpenAIResponsesModel(
            "gpt-5-mini", AsyncOpenAI(base_url=server.url, api_key="key", max_retries=0)
        )
        return app_of(sdk.Agent("helper", instructions=f"Use {len(tools)}.", model=model, tools=[*tools]))

    await searching().run(FLOW, "Hello")
    assert "hosted tool" in (await one(FLOW, on=searching(hosted))).divergence.message
    assert len(server.requests) == 1


async def test_a_run_that_its_code_failed_goes_on_once_that_is_mended(app_of, server, unchanged, one):
    async def broken():
        raise KeyError("region")

    def desk(before):
        return app_of(build("maf", server.url, before=before))

    assert (await desk(broken).run(FLOW, "Hello")).error.code == "agent_failed"
    await unchanged(FLOW, on=desk(broken))
    assert (await one(FLOW, on=desk(None))).new.status == "succeeded"


async def test_a_hook_acts_on_nothing_outside_the_process_unless_its_agent_is_live(app_of, server, site, one):
    def connect():
        with closing(HTTPConnection(urlsplit(server.url).netloc)) as connection:
            connection.connect()

    mark, done = site.folder / "mark", []

    def acting(act):
        async def before():
            with suppress(Exception):  # As an audit hook may well do.
                await asyncio.to_thread(act)
                done.append(act)

        return app_of(build("maf", server.url, before=before))

    await app_of(build("maf", server.url)).run(FLOW, "Hello")
    acts = [
        connect,
        lambda: mark.write_text("x"),
        lambda: subprocess.run(["touch", mark], check=True),
        lambda: sqlite3.connect(mark).close(),
    ]
    for act in acts:
        assert (await one(FLOW, on=acting(act))).outcome == "diverged"
    assert not done and not mark.exists()
    assert (await one(FLOW, on=acting(acts[1]), live=["triage"])).outcome == "same"
    assert (await one(FLOW, on=acting(mark.read_text))).outcome == "same" and len(done) == 2


@pytest.mark.profiles("postgres")
async def test_a_hook_sends_nothing_to_postgres_on_a_connection_that_is_open(app_of, server, site, one):
    await app_of(build("maf", server.url)).run(FLOW, "Hello")
    address = re.sub(r"[?&]schema=[^&]*$", "", site.settings().store)
    with psycopg.connect(address, autocommit=True) as connection:

        async def before():
            connection.execute("SET application_name = 'hook'")

        assert (await one(FLOW, on=app_of(build("maf", server.url, before=before)))).outcome == "diverged"
        assert connection.execute("SHOW application_name").fetchone() != ("hook",)


async def test_the_calls_of_hooks_in_flight_count_toward_the_limit(app_of, server, replay):
    async def before():
        async with AsyncOpenAI(base_url=server.url, api_key="key") as own:
            said, usage = [{"role": "user", "content": "Safe?"}], {"include_usage": True}
            reply = await own.chat.completions.create(
                model="gpt-4o", messages=said, stream=True, stream_options=usage
            )
            assert [each async for each in reply]

    app = app_of(build("maf", server.url))
    for each in "abcd":
        await app.run(FLOW, each)
    server.responder = lambda body: Say("fine", usage=(10, 1000))  # A cent.
    report = await replay(FLOW, on=app_of(build("maf", server.url, before=before)), max_cost=0.015)
    assert report.summary.paid_calls == 1
