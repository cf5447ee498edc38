"""Gateways with a ledger in memory, and short ways to describe a task."""

from collections import Counter, defaultdict

from tenuto.flows.catalog import ToolSpec
from tenuto.flows.plan import Agent, AgentTurn, Handoff, Orchestration
from tenuto.providers.calls import ModelCall
from tenuto.worker.agents.port import Task

LOOKUP = ToolSpec("lookup", "Looks up.", {"type": "object", "required": ["q"], "properties": {"q": {}}})
COUNT = ToolSpec("count", "Counts.", {"type": "object", "properties": {}})


def agent(name, **more):
    """Its instructions are its name, so that the model server can tell who asks."""
    return Agent(name, instructions=name, **more)


def lone(spec=None, *, prompt="the task", history=(), tools=()):
    spec = spec or agent("solo")
    return Task(AgentTurn(spec), prompt, history, {spec.name: tools}, True)


def team(pattern, names=("ann", "bob", "cy"), *, prompt="the task", tools=(), native=True):
    body = Orchestration(tuple(map(agent, names)), pattern)
    return Task(body, prompt, (), dict.fromkeys(names, tools), native)


def handoff(names=("ann", "bob", "cy"), **more):
    """Everyone may hand off to everyone."""
    routes = {name: tuple(other for other in names if other != name) for name in names}
    return Handoff(names[0], routes, **more)


class Memory:
    def __init__(self, profile, answers=(), earlier_in_run=0):
        self.profile = profile
        self.answers = list(answers)
        self.earlier_in_run = earlier_in_run
        self.ledger = defaultdict(list)  # By agent: (request, reply).
        self.counters = Counter()
        self.order = []  # Each live call's agent.
        self.tool_calls = []
        self.asked = {}  # By key: (kind, prompt, answer).
        self.saves = []  # (state, counters)
        self.deltas = []

    def rewind(self, counters=()):
        self.counters = Counter(counters)

    def replies(self, name):
        return [reply for _, reply in self.ledger[name]]

    def heard(self, name, nth=-1):
        return [(message.role, message.text) for message in self.ledger[name][nth][0].messages]

    async def model(self, agent, request, live):
        nth, records = self.counters[agent], self.ledger[agent]
        if nth == len(records):
            self.order.append(agent)
            earlier = tuple(self.replies(agent))
            call = ModelCall(
                agent, self.profile, request, self.deltas.append, "main", earlier, self.earlier_in_run
            )
            records.append((request, await live(call)))
        assert records[nth][0] == request, f"call {nth} of {agent} diverged"
        self.counters[agent] += 1
        return records[nth][1]

    async def tool(self, agent, call_id):
        reply = self.ledger[agent][self.counters[agent] - 1][1]
        (call,) = [call for call in reply.tool_calls if call.id == call_id]
        self.tool_calls.append((agent, call.name, call.arguments))
        return f"result of {call.name}"

    async def ask(self, key, kind, prompt):
        if key not in self.asked:
            self.asked[key] = (kind, prompt, self.answers.pop(0))
        assert self.asked[key][:2] == (kind, prompt)
        return self.asked[key][2]

    def wants_checkpoint(self):
        return True

    async def save(self, state):
        self.saves.append((state, dict(self.counters)))


async def finish(session):
    try:
        while (end := await session.step()) is None:
            pass
        return end.stop_reason
    finally:
        await session.interrupt()
