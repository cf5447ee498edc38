"""A waiting run goes on from its ledger only if each pattern still asks what the last release asked."""

import json
from collections import Counter
from random import Random

import pytest

from tenuto.domain.data.values import fingerprint
from tenuto.flows.plan import Concurrent, GroupChat, Magentic, Sequential
from tenuto.providers.messages import Reply, ToolCall
from tests.adapters.memory import LOOKUP, agent, handoff, team

# Each digest was taken with the source of release 0.1.
CASES = {
    "sequential": (Sequential(), "d2388088d5a1e3c5"),
    "last": (Sequential("last"), "feec5a0e88d33384"),
    "concurrent": (Concurrent(), "2607963e7cbdb8be"),
    "autonomous": (handoff(stop_phrase="never said", max_turns=9), "86f221ab74560ac4"),
    "interactive": (handoff(interactive=True, max_turns=9), "2e1fcd204cba8aa8"),
    "ring": (GroupChat(max_turns=9), "57b385bdb266a006"),
    "selector": (GroupChat(max_turns=9, selector=agent("host")), "e0b5bbe14b699c01"),
    "magentic": (
        Magentic(agent("boss"), max_rounds=50, max_stalls=1, max_resets=5, plan_review=True),
        "f062af4ad16ca9bc",
    ),
}


class Erratic:
    """Gateways whose agents say nothing, repeat themselves, and mix tools with handoffs."""

    def __init__(self, seed):
        self.seed = seed
        self.calls = Counter()
        self.asked = []

    async def model(self, agent, request, live):
        self.calls[agent] += 1
        self.asked.append(request.fingerprint())
        chance = Random(f"{self.seed} {agent} {self.calls[agent]}")

        def one_of(*options):
            return options[int(chance.random() * len(options))]

        speaker, text = one_of("ann", "bob", "cy"), one_of("", "same", " padded \n", f"{agent} speaks")
        if agent == "host":
            return Reply(json.dumps({"terminate": False, "reason": "", "next_speaker": speaker}))
        if agent == "boss" and request.output_schema:
            answers = {
                "is_request_satisfied": self.calls[agent] > 14,
                "is_in_loop": False,
                "is_progress_being_made": one_of(True, False),
                "next_speaker": speaker,
                "instruction_or_question": one_of("Go on.", ""),
            }
            return Reply(json.dumps({key: {"reason": "", "answer": each} for key, each in answers.items()}))
        names = ["lookup", "unknown", *sorted(request.control_tools)]
        count = 0 if agent == "boss" else one_of(0, 0, 1, 3)
        return Reply(text, tuple(ToolCall(f"c{n}", one_of(*names), '{"q": 1}') for n in range(count)))

    async def tool(self, agent, call_id):
        return "" if call_id == "c1" else f" {agent} {call_id}\n"

    async def ask(self, key, kind, prompt):
        return ("revise" if key == "plan-1" else "approve"), "Shorter."


@pytest.mark.parametrize(("pattern", "digest"), CASES.values(), ids=CASES)
async def test_each_pattern_asks_what_the_last_release_asked(run, pattern, digest):
    asked = []
    for seed in range(4):
        await run(team(pattern, tools=(LOOKUP,), native=False), gateways := Erratic(seed))
        asked.append(sorted(gateways.asked))
    assert fingerprint(asked)[:16] == digest
