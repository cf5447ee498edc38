"""What a tool does to its run through the `RunContext`. A recorded tool does not run, so this is replayed."""

import dataclasses
import inspect
from copy import deepcopy
from dataclasses import dataclass, field
from typing import Any

import pydantic_ai as pai
from pydantic import TypeAdapter
from pydantic_ai._enqueue import PendingMessage
from pydantic_core import to_jsonable_python

from tenuto.domain.data.values import Json, JsonObject

_USAGE = TypeAdapter(pai.RunUsage)
_PENDING = TypeAdapter(PendingMessage)


@dataclass(repr=False, kw_only=True)
class _NotingContext(pai.RunContext[Any]):
    # Each is a method's name, its arguments and its keywords.
    noted: list[Json] = field(default_factory=list)

    async def emit(self, event: Any, /) -> Any:
        emitted = await super().emit(event)
        self._note("emit", TypeAdapter(type(event)).dump_python(event, mode="json"))
        return emitted

    def enqueue(self, *content: Any, **options: Any) -> Any:
        queued = super().enqueue(*content, **options)
        for each in self.pending_messages or ():
            if each.enqueue_id == queued:
                self._note("enqueue", _PENDING.dump_python(each, mode="json"))
        return queued

    async def submit_output(self, tool_name: Any, args: Any) -> None:
        await super().submit_output(tool_name, args)
        self._note("submit_output", tool_name, args)

    def load_capability(self, capability: Any) -> Any:
        loaded = super().load_capability(capability)
        self._note("load_capability", getattr(capability, "id", capability))
        return loaded

    def request_compaction(self, **options: Any) -> Any:
        self._note("request_compaction", **{key: options[key] for key in options.keys() - {"capability"}})
        return super().request_compaction(**options)

    def cancel(self) -> None:
        self._note("cancel")
        super().cancel()

    def _note(self, method: str, /, *arguments: object, **keywords: object) -> None:
        self.noted.append(to_jsonable_python([method, arguments, keywords]))


class RunEffects:
    """Those of one live call, which must be given `ctx`."""

    def __init__(self, ctx: pai.RunContext[Any], *, approved: bool) -> None:
        self._shared, self._before = ctx.usage, deepcopy(ctx.usage)
        parts = {each.name: getattr(ctx, each.name) for each in dataclasses.fields(ctx) if each.init}
        # With a usage of its own, what an agent inside this tool adds is told apart from a parallel tool's.
        own: dict[str, Any] = {"usage": deepcopy(ctx.usage), "tool_call_approved": approved, "noted": []}
        self.ctx = _NotingContext(**parts | own)

    def close(self) -> JsonObject:
        effects: JsonObject = {"did": self.ctx.noted} if self.ctx.noted else {}
        if self.ctx.usage != self._before:
            self._shared.incr(used := self.ctx.usage - self._before)
            effects["usage"] = _USAGE.dump_python(used, mode="json")
        return effects


async def replay(effects: JsonObject, ctx: pai.RunContext[Any]) -> None:
    if "usage" in effects:
        ctx.usage.incr(_USAGE.validate_python(effects["usage"]))
    for method, arguments, keywords in effects.get("did", ()):
        if method == "emit":
            # Made afresh, since the user's own kinds of event join the union as they are declared.
            await ctx.emit(TypeAdapter[Any](pai.AgentStreamEvent).validate_python(arguments[0]))
        elif method == "enqueue":
            assert ctx.pending_messages is not None
            ctx.pending_messages.append(_PENDING.validate_python(arguments[0]))
        elif inspect.isawaitable(done := getattr(ctx, method)(*arguments, **keywords)):
            await done
