"""A step's recorded calls, and each agent's position in them."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from tenuto.domain.data.values import JsonObject, decode, storable
from tenuto.providers.messages import Reply
from tenuto.store.tables.calls import CallRow, guest_of, turn_of


@dataclass(slots=True)
class Exchange:
    """One model call, with the tool calls that its reply asked for."""

    agent: str
    nth: int
    request: str  # The request's fingerprint.
    reply: Reply
    provider: str
    turn: int  # Among the participants' turns, from 1. It is 0 for a manager or selector.
    ends_turn: bool
    objection: str | None  # What the agent was told is wrong with the reply.
    tries: int  # The step's try that made the call.
    inner_tools: list[str] | None = None  # If it stands for a guest's whole turn: the tools that it called.
    setup: list[str] | None = None  # Its `Setup`. Only a replay reads it.
    seq: int = 0
    results: dict[int, JsonObject] = field(default_factory=dict)  # By position in the reply, from 1.

    @property
    def tools(self) -> list[str]:
        called = (result["tool"] for position, result in sorted(self.results.items()) if position > 0)
        return self.inner_tools or list(called)

    def encoded(self) -> str:
        value: JsonObject = {
            "request": self.request,
            "reply": self.reply.to_json(),
            "provider": self.provider,
            "turn": self.turn,
            "endsTurn": self.ends_turn,
        }
        # Most rows have none of these, so they are left out.
        if self.reply.extras is None:
            del value["reply"]["extras"]
        if self.objection is not None:
            value["objection"] = self.objection
        if self.tries != 1:
            value["try"] = self.tries
        if self.inner_tools is not None:
            value["innerTools"] = self.inner_tools
        if self.setup:
            value["setup"] = self.setup
        return storable(value, f'the reply of agent "{self.agent}"')


def exchange_of(row: CallRow) -> Exchange:
    value = decode(row.value)
    return Exchange(
        agent=row.agent,
        nth=row.nth,
        request=value["request"],
        reply=Reply.from_json(value["reply"]),
        provider=value["provider"],
        turn=value["turn"],
        ends_turn=value["endsTurn"],
        objection=value.get("objection"),
        tries=value.get("try", 1),
        inner_tools=value.get("innerTools"),
        setup=value.get("setup"),
        seq=row.seq,
    )


class Ledger:
    def __init__(self, rows: Iterable[CallRow], rejections: Mapping[int, str]) -> None:
        self._recorded: dict[str, list[Exchange]] = defaultdict(list)
        self.position: dict[str, int] = defaultdict(int)
        for row in rows:
            if row.position:
                self._recorded[row.agent][row.nth - 1].results[row.position] = decode(row.value)
                continue
            exchange = exchange_of(row)
            if reason := rejections.get(row.seq):
                exchange.objection, exchange.ends_turn = f"Your answer was not accepted: {reason}", False
            self._recorded[row.agent].append(exchange)

    def reaches(self, position: Mapping[str, int]) -> bool:
        return all(len(self._recorded[agent]) >= count for agent, count in position.items())

    def upcoming(self, agent: str) -> Exchange | None:
        recorded, served = self._recorded[agent], self.position[agent]
        return recorded[served] if served < len(recorded) else None

    def unserved(self, agents: Iterable[str]) -> int:
        """How many of these agents' recorded calls are still to be replayed."""
        return sum(len(self._recorded[agent]) - self.position[agent] for agent in agents)

    def serve(self, exchange: Exchange) -> None:
        """Moves the agent past this exchange. A new one replaces the agent's records from that point on."""
        if exchange is not self.upcoming(exchange.agent):
            self._recorded[exchange.agent][exchange.nth - 1 :] = [exchange]
        self.position[exchange.agent] = exchange.nth

    def served(self, agent: str) -> list[Exchange]:
        return self._recorded[agent][: self.position[agent]]

    def recorded(self, agent: str) -> list[Exchange]:
        return [*self._recorded[agent]]

    def inside(self, guest: str, turn: int) -> list[Exchange]:
        """The calls of that turn, by the guest itself or by a part of it, in the order they were recorded."""
        return sorted(self.turns_of(guest).get(turn, ()), key=lambda each: each.seq)

    def turns_of(self, guest: str) -> dict[int, list[Exchange]]:
        """The calls inside each of the guest's turns, by the turn's number."""
        turns: dict[int, list[Exchange]] = defaultdict(list)
        for lane, recorded in self._recorded.items():
            if (turn := turn_of(lane)) and guest_of(lane) == guest:
                turns[turn] += recorded
        return turns

    def seqs(self) -> list[int]:
        """The seqs of all the replies that are not superseded, served or not."""
        return [each.seq for recorded in self._recorded.values() for each in recorded]

    def unasked(self) -> list[Exchange]:
        """The records of the agents that have made no call yet in this attempt."""
        return [
            each for agent, kept in self._recorded.items() if not self.position.get(agent) for each in kept
        ]

    def this_turn(self, agent: str) -> list[Exchange]:
        """The agent's served exchanges since its last finished turn."""
        served = self.served(agent)
        start = next((each.nth for each in reversed(served) if each.ends_turn), 0)
        return served[start:]

    def turns_ended(self) -> int:
        return sum(each.ends_turn and each.turn > 0 for agent in self.position for each in self.served(agent))
