"""Server-sent events, read so that nothing in a stream goes unseen.

A standard reader skips each line that it does not know. That is where servers put their errors: after
`error:`, or as bare JSON.
"""

import json
from collections.abc import Iterator

from tenuto.providers.wire.parts import Unreadable

_LONGEST_EVENT_BYTES = 64 * 2**20
_SKIPPED = (b"", b"id", b"retry")  # A comment's field has no name.


class EventParser:
    """Gives each event's name and data. Lines that belong to no event are given as one named "body"."""

    def __init__(self) -> None:
        self._open_line: list[bytes] = []
        self._after_cr = False
        self._size = 0
        self._name = b""
        self._data: list[bytes] = []
        self._stray: list[bytes] = []

    def feed(self, piece: bytes) -> Iterator[tuple[str, str]]:
        self._size += len(piece)
        if self._size > _LONGEST_EVENT_BYTES:
            raise Unreadable("an event that does not end")
        if self._after_cr:
            piece = piece.removeprefix(b"\n")
        self._after_cr = piece.endswith(b"\r")
        *lines, rest = piece.replace(b"\r\n", b"\n").replace(b"\r", b"\n").split(b"\n")
        if lines:
            lines[0], self._open_line = b"".join([*self._open_line, lines[0]]), []
        self._open_line.append(rest)
        for line in lines:
            if line:
                self._take(line)
            elif self._data or self._name:
                yield from self._flush()

    def finish(self) -> Iterator[tuple[str, str]]:
        """Some servers leave out the last blank line. An event that was cut short is dropped, though."""
        line = b"".join(self._open_line)
        if line and (not line.startswith(b"data:") or line.rstrip().endswith(b"[DONE]") or _is_whole(line)):
            self._take(line)
        yield from self._flush()

    def _take(self, line: bytes) -> None:
        field, _, value = line.removeprefix(b"\xef\xbb\xbf").partition(b":")
        if field == b"data":
            self._data.append(value)
        elif field == b"event":
            self._name = value.strip()
        elif field == b"error":
            self._name, self._data = field, [value]
        elif field not in _SKIPPED and line.strip():
            self._stray.append(line)

    def _flush(self) -> Iterator[tuple[str, str]]:
        if self._stray:
            yield "body", b"\n".join(self._stray).decode(errors="replace")
        if (data := b"\n".join(self._data).strip()) or self._name == b"error":
            yield self._name.decode(), data.decode()
        self._name, self._data, self._stray, self._size = b"", [], [], 0


def _is_whole(line: bytes) -> bool:
    try:
        json.loads(line.removeprefix(b"data:"))
    except ValueError:
        return False
    return True
