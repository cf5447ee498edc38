import asyncio
from dataclasses import replace

import pytest

from tenuto.domain.errors import TenutoError
from tenuto.flows.plan import Concurrent, GroupChat, Handoff, Magentic, Sequential
from tests.adapters.memory import COUNT, LOOKUP, agent, handoff, team
from tests.support.models.replies import Say, instructions, progress, schema_of, selection
from tests.support.models.server import Hang


def by_agent(**replies):
    """Each agent's replies in order, of which the last repeats. Others say their name."""

    def respond(body):
        waiting = replies.get(instructions(body), [f"I am {instructions(body)}."])
        return waiting.pop(0) if len(waiting) > 1 else waiting[0]

    return respond


def to(name, text=""):
    return Say(text, ((f"handoff_to_{name}", {}),))


@pytest.mark.parametrize(
    ("history", "heard"),
    [("full", ["the task", "ann: I am ann.", "bob: I am bob."]), ("last", ["bob: I am bob."])],
)
async def test_sequential_passes_on_answers_without_tool_traffic(run, memory, server, history, heard):
    server.responder = by_agent(bob=[Say(calls=(("count", {}),)), "I am bob."])
    assert await run(team(Sequential(history))) == "completed"
    assert memory.heard("cy") == [("user", text) for text in heard]


async def test_concurrent_agents_ask_at_once(run, memory, server):
    hangs = [Hang() for _ in range(3)]
    server.inject(*hangs)
    running = asyncio.create_task(run(team(Concurrent())))
    await server.arrival(3)
    for hang in hangs:
        hang.release()
    assert await running == "completed"
    assert [memory.heard(name) for name in ("ann", "bob", "cy")] == [[("user", "the task")]] * 3


NAMES = ("dispatcher", "aggregator", "input-conversation", "group_chat_orchestrator", "magentic_orchestrator")
NAMES += ("magentic_manager", "manager", "p0")


@pytest.mark.parametrize(
    "pattern",
    [
        Sequential(),
        Concurrent(),
        handoff(NAMES),
        GroupChat(len(NAMES)),
        GroupChat(selector=agent("host")),
        Magentic(agent("boss")),
    ],
    ids=lambda pattern: pattern.strategy,
)
async def test_agents_may_have_the_names_of_the_frameworks_own_parts(run, memory, pattern):
    await run(team(pattern, NAMES, native=False))
    assert sorted(name for name in memory.order if name in NAMES) == sorted(NAMES)


@pytest.mark.parametrize("pattern", [Sequential(), Sequential("last"), Concurrent(), GroupChat(4), handoff()])
async def test_empty_prompts_and_replies_still_make_valid_requests(run, memory, server, pattern):
    server.responder = lambda _: Say("", usage=(10, 2))
    await run(team(pattern, prompt=""))
    assert (len(server.requests), server.refusals) == (len(memory.order), [])


async def test_handoff_offers_only_the_routes_and_ends_at_a_plain_reply(run, memory, server):
    server.responder = by_agent(bob=[to("cy", "Yours.")])
    assert (
        await run(team(Handoff("bob", {"ann": (), "bob": ("cy", "ann"), "cy": ()}), tools=(COUNT,)))
        == "completed"
    )
    offered = [[tool["function"]["name"] for tool in body["tools"]] for body in server.requests]
    assert offered == [["count", "handoff_to_cy", "handoff_to_ann"], ["count"]]
    assert memory.ledger["bob"][0][0].control_tools == {"handoff_to_cy", "handoff_to_ann"}
    assert (memory.heard("cy"), memory.tool_calls) == ([("user", "the task"), ("user", "bob: Yours.")], [])


async def test_a_reply_with_tools_and_two_handoffs_runs_the_tools_and_takes_the_first(run, memory, server):
    calls = (("handoff_to_cy", "{bad"), ("count", {}), ("handoff_to_bob", {}), ("lookup", {}))
    server.responder = by_agent(ann=[Say(calls=calls), "Done."], cy=[to("ann")])
    assert await run(team(handoff(), tools=(COUNT, LOOKUP))) == "completed"
    assert memory.order == ["ann", "cy", "ann"]
    results = [text for role, text in memory.heard("ann") if role == "tool"]
    assert results == ["Handed off.", "result of count", "Handed off.", "result of lookup"]


async def test_a_handoff_off_the_routes_is_an_unknown_tool(run, memory, server):
    server.responder = by_agent(ann=[to("p1"), "Done."])
    await run(team(handoff()))
    assert (memory.order, memory.tool_calls) == (["ann", "ann"], [("ann", "handoff_to_p1", "{}")])


async def test_handoff_tools_stay_distinct_and_valid_for_any_name(run, memory, server):
    names = ("ann", "bob", "x" * 60 + "1", "x" * 60 + "2")
    server.responder = by_agent()
    await run(team(handoff(names), names, tools=(replace(COUNT, name="handoff_to_bob"),)))
    assert len({tool["function"]["name"] for tool in server.requests[0]["tools"]}) == 4


async def test_handoff_counts_turns_in_all(run, memory, server):
    server.responder = by_agent(ann=[to("bob", "Same.")], bob=[to("ann", "Same.")])
    assert await run(team(handoff(max_turns=12), native=False)) == "maxTurns"
    assert memory.order == ["ann", "bob"] * 6
    assert memory.heard("bob").count(("user", "ann: Same.")) == 6


async def test_agents_go_on_alone_until_one_says_the_stop_phrase(run, memory, server):
    server.responder = by_agent(ann=["Thinking.", "Thinking.", to("bob")], bob=["Almost.", "It is DONE."])
    assert await run(team(handoff(stop_phrase="DONE"), prompt="Say DONE at the end.")) == "stopPhrase"
    assert memory.order == ["ann"] * 3 + ["bob"] * 2


async def test_one_agent_that_never_says_the_stop_phrase_runs_out_of_turns(run, memory, server):
    server.responder = by_agent()
    assert await run(team(handoff(stop_phrase="DONE", max_turns=60))) == "maxTurns"
    assert (memory.order, memory.asked) == (["ann"] * 60, {})


async def test_interactive_handoff_asks_after_each_reply_until_an_empty_answer(run, memory, server):
    server.responder = by_agent(ann=[to("bob")], bob=["Which order?", "Refunded."])
    memory.answers = [("Order 7. DONE", ""), (" ", "")]
    assert await run(team(handoff(interactive=True, stop_phrase="DONE"))) == "completed"
    assert [asked[:2] for asked in memory.asked.values()] == [("text", "Which order?"), ("text", "Refunded.")]
    assert memory.heard("bob")[-1] == ("user", "Order 7. DONE")


async def test_a_question_that_the_flow_did_not_enable_fails(run, monkeypatch):
    monkeypatch.setattr("tenuto.adapters.maf.patterns.stop", lambda *_: None)
    with pytest.raises(TenutoError) as raised:
        await run(team(handoff()))
    assert raised.value.code == "interaction_unsupported"


async def test_a_group_chat_of_100_turns_keeps_every_word(run, memory, server):
    server.responder = by_agent()
    assert await run(team(GroupChat(100), native=False)) == "maxTurns"
    assert memory.order == (["ann", "bob", "cy"] * 34)[:100]
    ring = [("assistant", "I am ann."), ("user", "bob: I am bob."), ("user", "cy: I am cy.")]
    assert memory.heard("ann") == [("user", "the task"), *ring * 33]


async def test_a_group_chat_stops_at_a_participants_phrase_only(run, memory, server):
    server.responder = by_agent(bob=["Not yet.", "AGREED"])
    assert await run(team(GroupChat(stop_phrase="AGREED"), prompt="End with AGREED.")) == "stopPhrase"
    assert memory.order == ["ann", "bob", "cy", "ann", "bob"]


@pytest.mark.parametrize(("max_turns", "reason"), [(10, "completed"), (3, "maxTurns")])
async def test_a_selector_may_pick_one_speaker_again(run, memory, server, max_turns, reason):
    server.responder = by_agent(host=[*map(selection, ["cy", "cy", "cy", None])])
    assert await run(team(GroupChat(max_turns, agent("host")))) == reason
    assert [role for role, _ in memory.heard("cy")] == ["user", "assistant", "user", "assistant", "user"]


@pytest.mark.parametrize("reply", ["Let me think.", selection("zed"), '{"terminate": false, "reason": ""}'])
async def test_a_selectors_unusable_choice_fails(run, server, reply):
    server.responder = by_agent(host=[reply])
    with pytest.raises(TenutoError, match=r'^the selector "host" made no usable choice') as raised:
        await run(team(GroupChat(selector=agent("host"))))
    assert raised.value.code == "invalid_model_output"


def managing(report):
    return lambda body: report if schema_of(body) else f"I am {instructions(body)}."


@pytest.mark.parametrize(
    ("report", "code", "message", "turns"),
    [
        (progress("ann"), "limit_reached", r"within maxRounds \(8\)", 8),
        (progress("ann", stalled=True), "limit_reached", r"within maxResets \(2\)", 3),
        (progress("zed"), "invalid_model_output", "name one of ann, bob, cy", 0),
        ("All is well.", "invalid_model_output", "no usable report", 0),
        ("{}", "invalid_model_output", "no usable report", 0),
    ],
)
async def test_magentic_never_passes_a_failure_off_as_an_answer(
    run, memory, server, report, code, message, turns
):
    server.responder = managing(report)
    with pytest.raises(TenutoError, match=message) as raised:
        await run(team(Magentic(agent("boss"), max_rounds=8, max_stalls=1), native=False))
    assert (raised.value.code, memory.order.count("ann")) == (code, turns)


async def test_magentic_works_with_no_resets_allowed_and_ends_on_the_managers_answer(run, memory, server):
    server.responder = by_agent(boss=["Facts.", "Plan.", progress("bob"), progress(None), "The answer."])
    assert await run(team(Magentic(agent("boss"), max_rounds=2, max_resets=0))) == "completed"
    assert memory.order == ["boss"] * 3 + ["bob"] + ["boss"] * 2
    assert memory.replies("boss")[-1].text == "The answer."
    assert "- ann: ann\n- bob: bob" in memory.heard("boss", 1)[-1][1]


async def test_a_manager_that_calls_a_tool_it_does_not_have_is_told_and_goes_on(run, memory, server):
    server.responder = by_agent(
        boss=[Say(calls=(("count", {}),)), "Facts.", "Plan.", progress(None), "The answer."]
    )
    assert await run(team(Magentic(agent("boss")))) == "completed"
    assert memory.replies("boss")[-1].text == "The answer."


async def test_a_plan_under_review_is_the_managers_own_text(run, memory, server):
    server.responder = by_agent(
        boss=["Facts.", "Plan A.", "Facts.", "Plan B.", progress(None), "The answer."]
    )
    memory.answers = [("revise", "Be brief."), ("approve", "")]
    await run(team(Magentic(agent("boss"), plan_review=True)))
    assert [asked[:2] for asked in memory.asked.values()] == [
        ("planReview", "Plan A."),
        ("planReview", "Plan B."),
    ]
    assert ("user", "Be brief.") in memory.heard("boss", 3)


async def test_magentic_needs_a_task(run):
    with pytest.raises(TenutoError, match="the prompt is empty"):
        await run(team(Magentic(agent("boss")), prompt=" "))
