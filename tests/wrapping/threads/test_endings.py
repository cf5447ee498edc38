"""Turns of a wrapped agent, or of another guest, that fail, are stopped or are killed."""

import pytest

from tests.support.flows import cancelled, orchestration, workflow
from tests.support.frameworks import chats
from tests.support.models.replies import Say, instructions
from tests.support.models.server import Hang, Status
from tests.support.threads import chatting, is_summary, shown

SAID = {"agent": "ann", "prompt": "${{ input }}"}
TEAM = orchestration("sequential", names=("ann", "bob"))
FLOWS = {
    "alone": {"name": "chat", "definition": {"flowKind": "direct", **SAID}},
    "named": workflow({"id": "s", "conversation": "c", **SAID}),
    "team": {
        "name": "team",
        "agents": {"bob": {"instructions": "bob"}},
        "definition": TEAM["definition"] | {"prompt": "${{ input }}"},
    },
}


@pytest.fixture(params=FLOWS)
def flow(request):
    return FLOWS[request.param]


@pytest.fixture
def app(framework, app_with, server, outside):
    return app_with(chats.helper(framework, server.url, outside, "ann"))


def of_ann(server):
    return [shown(each) for each in server.requests if instructions(each) == "ann"]


def note(ending):
    return f"[This turn {ending} before it was finished. The call of pay took effect.]"


@pytest.mark.matrix
@pytest.mark.profiles("embedded", "postgres")
async def test_a_turn_that_does_not_finish_tells_of_its_payment(app, flow, server, outside):
    server.inject_at(2, Status(400))
    assert (await app.run(flow, "pay A", thread="t")).status == "failed"

    server.responder = lambda _: Say(calls=(("pay", {"ticket": "B"}), ("gated", {"text": "x"})))
    await cancelled(app, await app.run(flow, "both", thread="t"))

    server.responder = chatting
    outside.close("after-pay")
    await app.start(flow, "pay C", thread="t")
    await outside.sees("pay C")
    last = await app.start(flow, "wait!", thread="t", on_busy="interrupt")
    outside.open("after-pay")
    await last.result()

    unanswered = "Error: The turn ended before this call had a result."
    unread = "The call was carried out, and the turn ended before its result was read."
    assert of_ann(server)[-1] == [
        *("pay A", "pay", "paid A", note("failed")),
        *("both", "pay", unread, unanswered, note("was cancelled")),
        *("pay C", "pay", unread, note("was interrupted")),
        "wait!",
    ]
    assert outside.calls("pay") == ["pay A", "pay B", "pay C"]


async def killed_after_the_payment(app, flow, server, start_worker):
    """In a turn that begins with a summary."""
    flow = flow | {"compaction": {"maxRuns": 1}}
    for text in ("look a", "b"):
        await app.run(flow, text, thread="t")
    before = len(server.requests)
    server.inject_at(before + 3, Hang())
    worker = start_worker()
    handle = await app.start(flow, "pay T", thread="t", detach=True)
    await server.arrival(before + 3)
    worker.kill()
    assert (await app.resume(handle.id)).status == "succeeded"
    summary, _, lost, again, *_ = server.requests[before:]
    assert (is_summary(summary), again, server.repeats()) == (True, lost, 1)
    assert sum(map(is_summary, server.requests)) == 1
    await app.run(flow | {"compaction": {}}, "so?", thread="t")
    heard, receipt = of_ann(server)[-1], shown(lost)[-1]
    assert heard[heard.index("pay") :][:3] == ["pay", receipt, f"done: {receipt}"]
    assert not (await app.db.verify()).problems


@pytest.mark.matrix
@pytest.mark.profiles("embedded", "postgres")
async def test_a_kill_repeats_no_recorded_call(app, flow, framework, site, server, outside, processes):
    await killed_after_the_payment(
        app, flow, server, lambda: processes.start(chats.work, site, framework, "ann")
    )
    assert outside.calls("pay") == ["pay T"]


@pytest.mark.matrix
@pytest.mark.profiles("embedded", "postgres")
@pytest.mark.parametrize("adapter", ["pydantic-ai", "openai-agents"])
async def test_so_it_is_for_an_agent_of_another_adapter(adapter, app_with, site, server, outside, processes):
    ann = {"instructions": "ann", "adapter": adapter, "tools": ["look", "pay"]}
    app, flow = app_with(), FLOWS["team"] | {"agents": {"ann": ann, "bob": {"instructions": "bob"}}}
    await killed_after_the_payment(app, flow, server, lambda: processes.worker(site))
    server.inject_at(len(server.requests) + 2, Status(400))
    assert (await app.run(flow, "pay U", thread="t")).status == "failed"
    await app.run(flow, "so?", thread="t")
    assert of_ann(server)[-1][-4:] == ["pay", '{"receipt": "U/1"}', note("failed"), "so?"]
    assert outside.calls("pay") == ["pay T 1", "pay U 1"]


async def test_a_participant_that_handed_off_remembers_its_calls(app, server, outside):
    def respond(body):
        if instructions(body) == "bob":
            return Say(calls=(("handoff_to_ann", {}),)) if "back" in shown(body)[-1] else "Bob."
        both = (("pay", {"ticket": "T"}), ("handoff_to_bob", {}))
        return "Ann." if "paid T" in shown(body) else Say("Over.", both)

    server.responder = respond
    keys = orchestration("handoff", names=("ann", "bob"))["definition"] | {"prompt": "${{ input }}"}
    flow = FLOWS["team"] | {"definition": keys}
    await app.run(flow, "one", thread="t")
    assert (await app.run(flow, "back", thread="t")).output["finalOutput"] == "Ann."
    assert of_ann(server)[-1][:4] == ["one", "pay", "paid T", "(Noted.)"]
    assert shown(server.requests[-2]) == ["one", "ann: Over.", "Bob.", "back"]
    assert outside.calls("pay") == ["pay T"]
