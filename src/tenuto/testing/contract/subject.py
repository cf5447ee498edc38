"""The adapter under test, and gateways that stand in for Tenuto's."""

from collections.abc import Sequence
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from tenuto import adapters as port
from tenuto.adapters.registry import installed, load_adapter

PROMPT = "Plan the trip."
LOOK = port.ToolSpec("look", "Looks up.", {"type": "object", "properties": {"q": {"type": "string"}}})
ANN, BOB, CHAIR = (port.Agent(name, instructions=f"You are {name}.") for name in ("ann", "bob", "chair"))
_PATTERNS: dict[str, port.Sequential | port.Concurrent | port.Handoff | port.GroupChat | port.Magentic] = {
    "sequential": port.Sequential(),
    "concurrent": port.Concurrent(),
    "handoff": port.Handoff("ann", {"ann": ("bob",), "bob": ()}),
    "groupChat": port.GroupChat(max_turns=2),
    "magentic": port.Magentic(CHAIR),
}


def expect(what: str, found: object, wanted: object) -> None:
    if found != wanted:
        raise AssertionError(f"{what}\n  wanted: {wanted!r:.2000}\n  found:  {found!r:.2000}")


@dataclass(frozen=True, slots=True)
class Subject:
    name: str
    ability: str
    folder: Path
    opened: AsyncExitStack = field(default_factory=AsyncExitStack)

    def adapter(self) -> port.Adapter:
        """A new one, as in another process."""
        adapter = load_adapter(self.name)
        self.opened.push_async_callback(adapter.close)
        return adapter

    def task(self) -> port.Task:
        if self.ability == "agent":
            return port.Task(port.AgentTurn(ANN), PROMPT, (), {"ann": (LOOK,)}, True)
        body = port.Orchestration((ANN, BOB), _PATTERNS[self.ability])
        return port.Task(body, PROMPT, (), {agent.name: () for agent in body.agents}, True)

    def expect_no_leak(self, what: str, text: str) -> None:
        plugin = installed().require(self.name)
        words = [*plugin.requires, plugin.factory.partition(":")[0], "Traceback", " object at 0x"]
        expect(f"{what} shows the adapter's insides", [word for word in words if word in text], [])


class StandIn:
    """Gateways that play the given replies, and note what the adapter does."""

    def __init__(self, replies: Sequence[port.Reply] = (), served: int = 0) -> None:
        self.requests: list[port.ModelRequest] = []
        self.tool_calls: list[str] = []
        self.saves: list[tuple[bytes, int]] = []  # Each state, and how many replies were served by then.
        self._replies = replies
        self._served = served

    async def model(self, agent: str, request: port.ModelRequest, live: port.LiveCall) -> port.Reply:
        self.requests.append(request)
        self._served += 1
        return self._replies[self._served - 1]

    async def tool(self, agent: str, call_id: str) -> str:
        (call,) = [each for each in self._replies[self._served - 1].tool_calls if each.id == call_id]
        self.tool_calls.append(call.arguments)
        return result_of(call)

    async def ask(self, key: str, kind: Literal["text", "planReview"], prompt: str) -> tuple[str, str]:
        raise AssertionError("the task does not allow a request")

    def wants_checkpoint(self) -> bool:
        return True

    async def save(self, state: bytes) -> None:
        self.saves.append((state, self._served))


def result_of(call: port.ToolCall) -> str:
    return call.arguments


async def finish(session: port.Session) -> port.Finish:
    try:
        while (end := await session.step()) is None:
            pass
        return end
    finally:
        await session.interrupt()
