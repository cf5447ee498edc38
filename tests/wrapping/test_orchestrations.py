"""Agents of different frameworks in one orchestration."""

from itertools import cycle

import pytest

import tenuto
from tests.support.flows import PATTERNS, journal, orchestration
from tests.support.frameworks import FRAMEWORKS, build
from tests.support.models.replies import default_responder, progress, selection

NAMES = ("ann", "bob", "cy")


def team(server, outside, **marks):
    def note(text: str) -> str:
        outside.note(f"note {text}")
        return "noted"

    pairs = zip(NAMES, cycle(FRAMEWORKS))
    return [
        tenuto.agent(
            build(framework, server.url, [note], instructions=lambda name=name: name), name=name, **marks
        )
        for name, framework in pairs
    ]


def without(flow, *names):
    return flow | {"agents": {name: each for name, each in flow["agents"].items() if name not in names}}


def turns(run):
    return sum(len(each["turns"]) for each in run.output["participants"])


async def approving(handle):
    while (run := await handle.wait()).requests:
        for request in run.requests:
            await handle.answer("approve", request=request.id)
    return run


@pytest.mark.matrix
@pytest.mark.parametrize("native", [True, False], ids=["checkpoints", "replay"])
@pytest.mark.parametrize("strategy", PATTERNS)
async def test_each_pattern_takes_wrapped_agents(strategy, native, app_with, server, outside, monkeypatch):
    monkeypatch.setattr("tenuto.worker.agents.checkpoints.WORTHWHILE_REPLAY", 1)
    app = app_with(*team(server, outside, approval=["note"]), checkpoints={"native": native})
    run = await approving(await app.start(without(orchestration(strategy), *NAMES)))

    assert run.status == "succeeded", run.error
    members = run.output["participants"]
    assert [each["turns"][0]["tools"] for each in members] == [["note"]] * 3
    assert len({each["execution"]["adapter"] for each in members}) == len(FRAMEWORKS)
    assert all(each["usage"]["inputTokens"] >= 20 for each in members)
    assert (server.refusals, server.repeats(), len(outside.calls("note"))) == ([], 0, turns(run))
    assert len(server.requests) == len(await journal(app, run, "ModelCallCompleted"))


@pytest.mark.matrix
@pytest.mark.parametrize("guests", [["bob"], [*NAMES, "chair"]], ids=["one", "all"])
@pytest.mark.parametrize("strategy", PATTERNS)
async def test_each_pattern_takes_agents_of_another_adapter(strategy, guests, app_with, server, outside):
    flow = orchestration(strategy, tools=["gated"])
    for name, adapter in zip(guests, cycle(["pydantic-ai", "openai-agents"])):
        flow["agents"][name]["adapter"] = adapter
    run = await approving(await app_with().start(flow))

    assert run.status == "succeeded", run.error
    assert [each["turns"][0]["tools"] for each in run.output["participants"]] == [["gated"]] * 3
    assert (server.refusals, server.repeats(), len(outside.calls("gated"))) == ([], 0, turns(run))


@pytest.mark.parametrize(("strategy", "direct"), [("groupChat", selection), ("magentic", progress)])
async def test_a_wrapped_agent_directs(strategy, direct, framework, app_with, server):
    directions = iter(["Let me think.", direct("bob"), direct(None)])

    def respond(body):
        return (
            next(directions)
            if "fits this schema" in str(body["messages"][-1]) or "does not fit" in str(body["messages"][-1])
            else default_responder(body)
        )

    server.responder = respond
    chair = tenuto.agent(build(framework, server.url), name="chair")
    run = await app_with(chair).run(without(orchestration(strategy), "chair"))
    assert [each["name"] for each in run.output["participants"] if each["turns"]] == ["bob"]


async def test_a_restore_goes_back_to_a_guests_turn(app_with, server, outside):
    app = app_with(*team(server, outside))
    handle = await app.start(without(orchestration("sequential"), *NAMES))
    await handle.wait()
    after_bob = next(each for each in await handle.checkpoints() if "bob" in each.label)
    before = len(server.requests)
    await handle.restore(to=after_bob.id)
    assert ((await handle.wait()).status, len(server.requests) - before) == ("succeeded", 2)
