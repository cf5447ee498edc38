"""Data that a user wrote, and where each part of it stands in its file."""

import re
from bisect import bisect_right
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import TypeAlias

from tenuto.domain.data.values import Json, escaped
from tenuto.domain.errors import Fault, FlowError

MAX_FAULTS = 200
_TAGS = (re.compile(r"\$\{\{.*?(\}\}|\Z)", re.DOTALL), re.compile(r"\{%.*?(%\}|\Z)", re.DOTALL))

DataPath: TypeAlias = tuple[str | int, ...]
# Offsets into the text: where the key starts, and where the value starts and ends.
Span: TypeAlias = tuple[int, int, int]


@dataclass(slots=True)
class Extent:
    span: Span
    inner: dict[str | int, "Extent"] | None = None


@dataclass(eq=False)
class Source:
    file: str
    data: Json = None
    text: str = ""
    # Finds the positions, when the first fault needs them. None if the data did not come from text.
    locate: Callable[[], Extent] | None = None
    # Faults that did not stop the reader, such as a repeated key.
    faults: list[Fault] = field(default_factory=list)
    # Those of `faults` that count only under a key that takes free text, such as ` #` cutting off a prompt.
    # Each has its value's path.
    doubts: dict[Fault, DataPath] = field(default_factory=dict)

    def fault(
        self,
        path: DataPath,
        message: str,
        advice: str,
        *,
        key: bool = False,
        near: str = "",
        warning: bool = False,
    ) -> Fault:
        """A fault at the value of `path`, at its `key`, or at the text `near` inside the value.

        If the path does not exist, the fault is placed at its last part that does.
        """
        extent = self._root
        if not extent:
            lead = f"{path_text(path)}: " if path else ""
            return Fault(self.file, None, None, lead + message, advice, warning)
        for part in path:
            if not extent.inner or part not in extent.inner:
                key = True
                break
            extent = extent.inner[part]
        key_start, start, end = extent.span
        if key:
            start = key_start
        elif near:
            start = self._find(near, start, end)
        return self.fault_at(start, message, advice, warning=warning)

    def fault_at(self, offset: int, message: str, advice: str, *, warning: bool = False) -> Fault:
        line = bisect_right(self._line_starts, offset)
        return Fault(self.file, line, offset - self._line_starts[line - 1] + 1, message, advice, warning)

    def note(self, offset: int, message: str, advice: str) -> None:
        """Records a fault that does not stop the reader. Raises FlowError once there are too many."""
        if len(self.faults) < MAX_FAULTS:
            self.faults.append(self.fault_at(offset, message, advice))
        else:
            raise too_many(self.faults, self.fault_at(offset, message, advice))

    def _find(self, near: str, start: int, end: int) -> int:
        """The offset of `near`. Expressions are searched first, since the prose may have the same word."""
        word = re.compile(rf"(?<!\w){re.escape(near[:200])}(?!\w)")
        for tags in _TAGS:
            for tag in tags.finditer(self.text, start, end):
                if found := word.search(self.text, *tag.span()):
                    return found.start()
        found = word.search(self.text, start, end)
        return found.start() if found else max(start, self.text.find(near, start, end))

    @cached_property
    def _root(self) -> Extent | None:
        return self.locate() if self.locate else None

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(match.end() for match in re.finditer("\n", self.text))]


def too_many(faults: list[Fault], last: Fault) -> FlowError:
    message = f"checking stopped after {MAX_FAULTS} faults"
    return FlowError([*faults, last, Fault(last.file, None, None, message, "correct these, and check again")])


def path_text(path: DataPath) -> str:
    return "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in path).removeprefix(".")


def quoted(text: str) -> str:
    """A user's text for a message: short, on one line, and with no control characters."""
    shown = text if len(text) <= 80 else text[:77] + "..."
    return f'"{escaped(shown)}"'
