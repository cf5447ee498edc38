"""YAML with positions, built from the events of libyaml's parser."""

import re
from collections.abc import Iterator
from typing import Any

import yaml

from tenuto.domain.data.syntax_hints import paste_advice
from tenuto.domain.data.values import Json, JsonObject
from tenuto.domain.errors import FlowError
from tenuto.domain.limits import MAX_NESTING, MAX_YAML_VALUES
from tenuto.flows.reading.source import Extent, Source, quoted
from tenuto.flows.reading.yaml_scalars import is_doubtful_number, may_be_cut, plain_value

_QUOTE = "quote this value"
_COMMENT = re.compile(r"([ \t]+)#(.*)")


def read_yaml(source: Source, max_bytes: int) -> None:
    """Fills in the source from its text. Raises FlowError."""
    try:
        source.data, extent = _Reader(source, max_bytes).document()
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(source, error) from None
    except yaml.reader.ReaderError as error:
        offset = max(source.text.find(chr(error.character)), 0)
        message = f"YAML does not allow the character U+{error.character:04X}"
        raise FlowError([source.fault_at(offset, message, "remove it")]) from None
    source.locate = lambda: extent


class _Reader:
    def __init__(self, source: Source, max_bytes: int) -> None:
        self._source = source
        self._events: Iterator[Any] = yaml.parse(source.text, yaml.CSafeLoader)
        # By anchor: the value, its extent, its size and count with aliases written out, and its height.
        self._anchors: dict[str, tuple[Json, Extent, int, int, int]] = {}
        self._room = max_bytes - len(source.text)
        self._deepest = 0
        self._values = 0
        self._path: list[str | int] = []

    def document(self) -> tuple[Json, Extent]:
        next(self._events)
        if isinstance(next(self._events), yaml.StreamEndEvent):
            return None, Extent((0, 0, 0))
        result = self._node(next(self._events), None, 0)
        next(self._events)
        if not isinstance(event := next(self._events), yaml.StreamEndEvent):
            raise self._stop(event, "a second YAML document starts here", "keep one document in a file")
        return result

    def _node(self, event: Any, key_start: int | None, depth: int) -> tuple[Json, Extent]:
        start = _start(event)
        extent = Extent((start if key_start is None else key_start, start, event.end_mark.index))
        kind = type(event)
        if kind is yaml.AliasEvent:
            return self._alias(event, extent, depth), extent
        if event.tag and event.tag != "tag:yaml.org,2002:str":
            self._note(event, "YAML reads a leading ! as a tag", f'{_QUOTE}; in a condition, write "not"')
        room, values, deepest, self._deepest = self._room, self._values, self._deepest, depth
        self._count(event, 1)
        if kind is yaml.ScalarEvent:
            value, end = self._scalar(event), event
        else:
            self._reach(event, depth + 1)
            fill = self._mapping if kind is yaml.MappingStartEvent else self._sequence
            value, end = fill(extent, depth + 1)
        if event.anchor:
            size = end.end_mark.index - start + room - self._room
            self._anchors[event.anchor] = (value, extent, size, self._values - values, self._deepest - depth)
        self._deepest = max(deepest, self._deepest)
        return value, extent

    def _alias(self, event: Any, extent: Extent, depth: int) -> Json:
        if event.anchor not in self._anchors:
            message = f"YAML reads a leading * as an alias, and no anchor {quoted(event.anchor)} ends above"
            raise self._stop(event, message, _QUOTE)
        value, original, size, count, height = self._anchors[event.anchor]
        self._room -= size
        if self._room < 0:
            message = "with its aliases written out, the file is larger than the size limit"
            raise self._stop(event, message, "use fewer aliases")
        self._count(event, count)
        self._reach(event, depth + height)
        extent.inner = original.inner
        return value

    def _sequence(self, extent: Extent, depth: int) -> tuple[Json, Any]:
        items: list[Json] = []
        extent.inner = {}
        while type(event := next(self._events)) is not yaml.SequenceEndEvent:
            self._path.append(len(items))
            value, extent.inner[len(items)] = self._node(event, None, depth)
            self._path.pop()
            items.append(value)
        return items, event

    def _mapping(self, extent: Extent, depth: int) -> tuple[Json, Any]:
        result: JsonObject = {}
        own: set[str] = set()
        extent.inner = {}
        while type(event := next(self._events)) is not yaml.MappingEndEvent:
            if type(event) is not yaml.ScalarEvent:
                advice = f"{_QUOTE}; an expression is written ${{{{ ... }}}}"
                raise self._stop(event, "YAML reads this as a key, and a key must be text", advice)
            key, key_start = event.value, _start(event)
            self._path.append(key)
            value, inner = self._node(next(self._events), key_start, depth)
            self._path.pop()
            if value is None and ":" not in self._source.text[_end(event) : inner.span[2]]:
                message = f"YAML reads {quoted(key)} as a key with no value"
                self._note(
                    event, message, 'between { }, quote a value that holds a comma, and put ": " after a key'
                )
                continue
            if key == "<<" and not event.style:
                for name, item, item_extent in self._merged(event, value, inner):
                    if name not in result:
                        result[name], extent.inner[name] = item, item_extent
            elif key in own:
                first = self._source.fault_at(extent.inner[key].span[0], "", "").line
                self._note(
                    event, f"the key {quoted(key)} is repeated", f"keep this one or that of line {first}"
                )
            else:
                own.add(key)
                result[key], extent.inner[key] = value, inner
        return result, event

    def _merged(self, event: Any, value: Json, extent: Extent) -> Iterator[tuple[str, Json, Extent]]:
        is_list = isinstance(value, list)
        for part, at in (
            zip(value, (extent.inner or {}).values(), strict=True) if is_list else [(value, extent)]
        ):
            if isinstance(part, dict) and at.inner is not None:
                yield from ((name, item, at.inner[name]) for name, item in part.items())
            else:
                self._note(event, "<< can merge only mappings", "write <<: *anchor")

    def _scalar(self, event: Any) -> Json:
        text = event.value
        if event.style or event.tag:
            return text
        try:
            value = plain_value(text)
        except ValueError:
            self._note(event, f"{quoted(text)} is not a number that JSON data can hold", _QUOTE)
            return text
        if isinstance(value, float) and is_doubtful_number(text, value):
            message = f"YAML reads {quoted(text)} as the number {value!r}"
            self._doubt(_start(event), message, f"{_QUOTE}, or write {value!r} if that is meant")
        comment = _COMMENT.match(self._source.text, event.end_mark.index)
        if comment and may_be_cut(value, comment[1], comment[2]):
            message = f'YAML reads " #" as a comment, so the value loses {quoted("#" + comment[2])}'
            advice = f'{_QUOTE} as a whole; for a comment, put two spaces before "#" and one after it'
            self._doubt(comment.end(1), message, advice)
        return value

    def _doubt(self, offset: int, message: str, advice: str) -> None:
        self._source.note(offset, message, advice)
        self._source.doubts[self._source.faults[-1]] = tuple(self._path)

    def _count(self, event: Any, values: int) -> None:
        self._values += values
        if self._values > MAX_YAML_VALUES:
            message = (
                f"with any aliases written out, the file is over the limit of {MAX_YAML_VALUES:,} values"
            )
            raise self._stop(event, message, "give large data as a JSON input, or let a tool fetch it")

    def _reach(self, event: Any, depth: int) -> None:
        if depth > MAX_NESTING:
            raise self._stop(event, f"this is nested deeper than the limit of {MAX_NESTING}", "flatten it")
        self._deepest = max(self._deepest, depth)

    def _note(self, event: Any, message: str, advice: str) -> None:
        self._source.note(_start(event), message, advice)

    def _stop(self, event: Any, message: str, advice: str) -> FlowError:
        self._note(event, message, advice)
        return FlowError(self._source.faults)


def _start(event: Any) -> int:
    offset: int = event.start_mark.index
    return offset


def _end(event: Any) -> int:
    offset: int = event.end_mark.index
    return offset


def _syntax_error(source: Source, error: yaml.MarkedYAMLError) -> FlowError:
    problem = error.problem or ""
    unclosed = "end of stream" in problem or "expected ':'" in problem or "expected ','" in problem
    mark = (unclosed and error.context_mark) or error.problem_mark
    offset = min(mark.index, len(source.text)) if mark else 0
    start = source.text.rfind("\n", 0, offset) + 1
    line = source.text[start:].partition("\n")[0]
    message = f"this is not valid YAML: {problem}"
    advice = paste_advice(source.text, source.text.count("\n", 0, start) + 1)
    fault = source.fault_at(offset, message, advice or _advice(problem, line, offset - start))
    return FlowError([*source.faults, fault])


def _advice(problem: str, line: str, column: int) -> str:
    if "nesting" in problem:
        return f"flatten it; the limit is {MAX_NESTING}"
    if "\t" in line[: column + 1]:
        return "indent with spaces, not tabs"
    if "escape" in problem or "hexdecimal" in problem:
        return "a backslash is special between double quotes, so use single quotes"
    if "end of stream" in problem:
        return "close the quote that opens here"
    if "expected ','" in problem:
        if "${{" in line:
            return f"{_QUOTE}: between {{ }} or [ ], a ${{{{ }}}} needs quotes around it"
        return "close the bracket that opens here, and quote any value in it that holds , [ ] { or }"
    if "mapping values" in problem and ": " in line[:column]:
        return f'{_QUOTE}, since it holds ": "'
    if "cannot start any token" in problem or "alphabetic" in problem or "comment or line break" in problem:
        return f"{_QUOTE}, since YAML gives its first character a meaning"
    if re.search(r""": +["'\[{]""", line[:column]):
        return f"{_QUOTE} as a whole, since it starts with a quote or a bracket"
    return 'check the indentation, and that each key is followed by ": "'
