"""Reasoning that an open model writes before its answer, between <think> tags."""

import re
from collections.abc import Callable

_OPEN, _CLOSE = "<think>", "</think>"
_CLOSE_ON_ITS_LINE = re.compile(rf"^{_CLOSE}$", re.MULTILINE)


def without_thinking(text: str, *, may_be_open: bool) -> str | None:
    """None if the reasoning never ends. `may_be_open` if the chat template may have written the first tag.

    Any other tag is the answer's own text.
    """
    if text.lstrip().startswith(_OPEN):
        _, closed, answer = text.partition(_CLOSE)
        return answer.lstrip() if closed else None
    close = _CLOSE_ON_ITS_LINE.search(text) if may_be_open else None
    return text[close.end() :].lstrip() if close else text


class ThinkFilter:
    """Passes streamed text on, without the reasoning. A tag may be split between pieces."""

    def __init__(self, on_text: Callable[[str], None], *, may_be_open: bool) -> None:
        self._on_text = on_text
        self.may_be_open = may_be_open
        self._held = ""
        self._state = ThinkFilter._at_start  # Unbound, or only the garbage collector could free this.

    def finish(self, answer: str) -> None:
        """Passes the answer on if it was held back, since only the end could show that it is one."""
        if answer and self._state in (ThinkFilter._at_start, ThinkFilter._undecided):
            self._on_text(answer)

    def hear(self, piece: str) -> None:
        self._state(self, piece)

    def _at_start(self, piece: str) -> None:
        self._held += piece
        opening = self._held.lstrip()
        if opening.startswith(_OPEN):
            self._state = ThinkFilter._thinking
            self.hear("")
        elif not _OPEN.startswith(opening):
            self._state = ThinkFilter._undecided if self.may_be_open else ThinkFilter._answering
            piece, self._held = self._held, ""
            self.hear(piece)

    def _undecided(self, piece: str) -> None:
        heard, close = self._held + piece, f"\n{_CLOSE}\n"
        self._held = heard[-len(close) :]
        if close in heard:
            self._state = ThinkFilter._before_answer
            self.hear(heard.partition(close)[2])

    def _thinking(self, piece: str) -> None:
        thought, closed, answer = (self._held + piece).partition(_CLOSE)
        self._held = thought[-len(_CLOSE) :]
        if closed:
            self._state = ThinkFilter._before_answer
            self.hear(answer)

    def _before_answer(self, piece: str) -> None:
        if piece := piece.lstrip():
            self._state = ThinkFilter._answering
            self.hear(piece)

    def _answering(self, piece: str) -> None:
        self._on_text(piece)
