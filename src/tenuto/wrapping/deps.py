"""A wrapped agent's dependencies, and what its tools change in them.

A recorded tool is not run again. If it had set `deps.seat = "12A"`, a resumed turn would lack that, so each
such change is recorded with the call and made again.
"""

import dataclasses
import inspect
from collections.abc import AsyncIterator, Collection, Hashable, MutableMapping, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from functools import partial
from typing import Any

from tenuto.domain.data.copies import copied
from tenuto.domain.data.values import Json, JsonObject, encode
from tenuto.domain.errors import Code
from tenuto.tools.python.threads import in_thread
from tenuto.worker.interruptions import FinalError
from tenuto.wrapping.port import State
from tenuto.wrapping.typed_values import NotData, read, write

_NOT_DATA = object()
_FACTORIES_KEPT = 1000
_last_made: dict[int, tuple[object, Sequence[object]]] = {}  # By a function's id: its latest mutable parts.


@asynccontextmanager
async def opened(given: object, run_input: Json) -> AsyncIterator["TrackedDeps"]:
    """A function makes the turn's own from the run's input. Any other object is shared by all runs."""
    if not (inspect.isroutine(given) or isinstance(given, partial)):
        yield TrackedDeps(given, is_tracked=False)
        return
    make = partial(given, copied(run_input)) if inspect.signature(given).parameters else given
    made = make() if inspect.iscoroutinefunction(given) else await in_thread(make)
    if inspect.isawaitable(made):
        made = await made
    if isinstance(made, AbstractAsyncContextManager):
        async with made as entered:
            yield _tracked(given, entered)
    else:
        yield _tracked(given, made)


def _tracked(factory: object, made: object) -> "TrackedDeps":
    """A list that the function gives twice, such as a global cache, is never put back to an older state."""
    before = _last_made.get(id(factory), (None, ()))[1]
    now = [part for part in parts_of(made).values() if not isinstance(part, Hashable)]
    if len(_last_made) >= _FACTORIES_KEPT:
        _last_made.clear()
    _last_made[id(factory)] = factory, now
    return TrackedDeps(made, is_tracked=True, shared=set(map(id, before)) & set(map(id, now)))


class TrackedDeps:
    """Follows an object's attributes, or a dict's items. `shared` are parts that other runs hold too."""

    def __init__(self, value: Any, *, is_tracked: bool, shared: Collection[int] = ()) -> None:
        self.value = value
        self._is_tracked = is_tracked
        self._shared = shared  # By id. What is changed inside those is the process's, and not this turn's.
        self._values = self._parts()
        self._seen = {name: self._written(part) for name, part in self._values.items()}
        self._count = 0  # Of the changes so far. Parallel calls may be replayed in another order.
        self._set_by: dict[str, int] = {}

    def changes(self) -> JsonObject | None:
        """Those since the last look, each as what happened to that part and its new value."""
        before, seen, self._values = self._values, self._seen, self._parts()
        self._seen = {name: self._written(part) for name, part in self._values.items()}
        found: JsonObject = {name: ["removed", None] for name in before if name not in self._values}
        for name, now in self._seen.items():
            if now is _NOT_DATA:
                # A client in place of None, or of another client, is one that the next tool can make again.
                if seen.get(name) not in (None, _NOT_DATA):
                    found[name] = ["lost", None]
            elif name not in seen or encode(now) != (seen[name] is not _NOT_DATA and encode(seen[name])):
                found[name] = ["inside" if before.get(name) is self._values[name] else "set", now]
        if not found:
            return None
        self._count += 1
        self._set_by |= dict.fromkeys(found, self._count)
        return {"count": self._count, "parts": found}

    def replay(self, changes: JsonObject | None) -> None:
        if not changes or not self._is_tracked:
            return
        self._count = max(self._count, changes["count"])
        for name, (how, written) in changes["parts"].items():
            if changes["count"] > self._set_by.get(name, 0):
                self._set_by[name] = changes["count"]
                try:
                    self._change(name, how, written)
                except NotData:
                    cause = f'a resume cannot make again what a tool put in "{name}" of the dependencies'
                    cure = (
                        "keep numbers, text, dates, models or dataclasses there, or look it up in each tool"
                    )
                    raise FinalError(Code.AGENT_FAILED, f"{cause}; {cure}") from None
        self._values = self._parts()
        self._seen |= {
            name: self._written(self._values[name]) for name in changes["parts"] if name in self._values
        }

    def _change(self, name: str, how: str, written: Json) -> None:
        holder, present = self.value, self._values.get(name)
        if how == "lost":
            raise NotData
        if how == "removed":
            self._seen.pop(name, None)
            (holder if isinstance(holder, MutableMapping) else vars(holder)).pop(name, None)
        elif how == "set" or id(present) not in self._shared:
            if isinstance(holder, MutableMapping):
                holder[name] = read(written)
            else:
                object.__setattr__(holder, name, read(written))  # It may be a frozen dataclass.

    def _parts(self) -> dict[str, Any]:
        return parts_of(self.value) if self._is_tracked else {}

    def _written(self, part: object) -> Any:
        try:
            return _NOT_DATA if id(part) in self._shared else write(part)
        except NotData:
            return _NOT_DATA


def parts_of(holder: Any) -> dict[str, Any]:
    if dataclasses.is_dataclass(holder):
        return {each.name: getattr(holder, each.name, None) for each in dataclasses.fields(holder)}
    parts = holder if isinstance(holder, MutableMapping) else getattr(holder, "__dict__", {})
    return {name: part for name, part in parts.items() if isinstance(name, str)}


@dataclasses.dataclass(frozen=True, slots=True)
class WithDeps:
    """A framework's own state and the dependencies, followed as one."""

    own: State
    deps: State

    def changes(self) -> JsonObject | None:
        both = {"own": self.own.changes(), "deps": self.deps.changes()}
        return both if any(both.values()) else None

    def replay(self, changes: JsonObject | None) -> None:
        if changes:
            self.own.replay(changes.get("own"))
            self.deps.replay(changes.get("deps"))
