"""Crash points. Each is what a killed process leaves: its store, and the tool calls made so far."""

import zlib
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from tenuto.domain.data.values import Json, JsonObject

MOST_CRASHES = 1000  # Playing them takes time in proportion to the square of their number.


@dataclass(frozen=True, slots=True)
class Call:
    tool: str
    arguments: JsonObject
    key: str  # Its idempotency key.
    attempt: int
    # The indexes of the stub's lines that matched, and how many calls those had served before.
    line: tuple[tuple[int, ...], int]
    took_effect: bool
    result: Json
    in_doubt: bool  # Whether it raised something other than NotPerformed.
    unavailable_at: int | None = None  # When it raised Unavailable.

    def to_json(self) -> JsonObject:
        return {"tool": self.tool, "with": self.arguments}


@dataclass(slots=True)
class World:
    now: int
    calls: list[Call] = field(default_factory=list)
    actions_done: int = 0
    runs_started: int = 1
    waiting_until: int = 0
    worker: str = ""

    def copy(self) -> "World":
        return replace(self, calls=[*self.calls])


@dataclass(frozen=True, slots=True)
class Point:
    store: bytes
    earlier_store: bytes
    world: World
    call: Call | None  # The call that was just made. None for a crash just after a commit.


class Recorder:
    def __init__(self, world: World) -> None:
        self.points: list[Point] = []
        self._world = world
        self._store = b""

    def after_commit(self, copy_store: Callable[[], bytes]) -> None:
        if len(self.points) <= MOST_CRASHES:
            earlier, self._store = self._store, zlib.compress(copy_store(), 1)
            self.points.append(Point(self._store, earlier, self._world.copy(), None))

    def after_call(self, call: Call) -> None:
        if len(self.points) <= MOST_CRASHES:
            self.points.append(Point(self._store, self._store, self._world.copy(), call))
