"""Tool calls, put together from the fragments of a Chat Completions stream.

By the API, the index tells calls apart. But some servers give every call the index 0, or none, some give no
ids or one id to all, and some repeat the id and the name in each fragment.
"""

from dataclasses import dataclass, field

from tenuto.domain.data.values import Json, JsonObject, as_text, json_object
from tenuto.providers.messages import ToolCall
from tenuto.providers.wire.parts import Unreadable, text_of


@dataclass(slots=True)
class _Call:
    index: Json
    id: str
    name: str = ""
    pieces: list[str] = field(default_factory=list)
    extra_content: Json = None

    @property
    def arguments(self) -> str:
        return "".join(self.pieces)

    @property
    def is_whole(self) -> bool:
        return (
            bool(self.pieces)
            and self.pieces[-1].rstrip().endswith("}")
            and json_object(self.arguments) is not None
        )


class CallFragments:
    def __init__(self) -> None:
        self._calls: list[_Call] = []

    def add(self, fragment: JsonObject) -> None:
        if (kind := fragment.get("type")) and kind != "function":
            raise Unreadable("a tool call of an unknown kind", str(kind))
        function = fragment.get("function") or {}
        index, call_id, name = (
            fragment.get("index"),
            text_of(fragment.get("id")),
            text_of(function.get("name")),
        )
        given = function.get("arguments")
        piece = as_text(given) if isinstance(given, dict) else text_of(given)
        call = self._continued(index, call_id, name, piece)
        if not call:
            self._calls.append(call := _Call(index, call_id))
        if name != call.name:
            call.name += name
        call.id = call.id or call_id
        call.extra_content = fragment.get("extra_content") or call.extra_content
        if piece.startswith("{") and call.is_whole and call.arguments in ("{}", piece):
            call.pieces.clear()  # The first was a placeholder, or the whole call has come twice.
        if piece:
            call.pieces.append(piece)

    def calls(self) -> list[ToolCall]:
        return [
            ToolCall(call.id, call.name, call.arguments if call.arguments.strip() else "{}")
            for call in self._calls
        ]

    def extras(self) -> list[Json]:
        return [call.extra_content for call in self._calls]

    def _continued(self, index: Json, call_id: str, name: str, piece: str) -> _Call | None:
        """The call that the fragment belongs to, or None if it begins one."""
        near = [call for call in reversed(self._calls) if index in (None, call.index)]
        known = next((call for call in near if call_id and call.id == call_id), None)
        if not (call := known or next(iter(near), None)) or not name or not call.name:
            return call
        if call_id and call.id and not known:
            return None
        if name != call.name:  # The rest of a name, or another tool.
            return call if call.id and not call_id and not call.pieces else None
        if not piece.strip() or not call.is_whole:
            return call
        return call if known and call.arguments in ("{}", piece) else None
