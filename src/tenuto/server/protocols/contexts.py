"""A context is a thread. Callers choose their own ids, so each person's are kept apart from all others'."""

import re

from tenuto.api.inputs import arrival_of, fitting_input
from tenuto.control.commands.start_guards import StartGuards
from tenuto.domain.data.values import Json, digest, encode
from tenuto.domain.errors import Code, InvalidError
from tenuto.domain.limits import MAX_THREAD_ID_CHARS
from tenuto.domain.views.runs import Run
from tenuto.flows.plan import Plan

_SOMEBODYS = re.compile(r"(a2a|ag-ui)/[0-9a-f]{24}/")


class Contexts:
    """`field` is what the protocol calls a context's id."""

    def __init__(self, protocol: str, plan: Plan, person: str, field: str = "contextId") -> None:
        self._plan = plan
        self._field = field
        self._own = f"{protocol}/{digest(encode([plan.name, person]))[:24]}/"

    def guards(self, message_id: str) -> StartGuards:
        return StartGuards(self._own + message_id, kind="message")

    def of(self, run: Run) -> str:
        """Somebody else's task, or one on no thread, is a context to itself."""
        thread = run.thread or ""
        if thread.startswith(self._own):
            return thread.removeprefix(self._own)
        return thread if self._plan.thread_key and thread and not _SOMEBODYS.match(thread) else run.id

    def thread(self, context: str) -> str:
        room = MAX_THREAD_ID_CHARS - (0 if self._plan.thread_key else len(self._own))
        if not 0 < len(context) <= room or not context.isprintable() or context != context.strip():
            raise InvalidError(Code.INVALID_INPUT, f"a {self._field} has 1 to {room} visible characters")
        if self._plan.thread_key and _SOMEBODYS.match(context):
            raise InvalidError(Code.INVALID_INPUT, f"this {self._field} is none that the flow gives")
        return context if self._plan.thread_key else self._own + context

    def thread_to_start(self, context: str, message_id: str, value: Json) -> str | None:
        """None leaves it to the flow's `threadKey`, which a caller's context must not get around."""
        if not self._plan.thread_key:
            return self.thread(context or digest(self._own + message_id)[:32])
        arrival = arrival_of(self._plan, fitting_input(self._plan, value), None, None)
        if context and arrival and context != arrival.thread:
            message = f"the flow puts this input in the context {arrival.thread!r}"
            raise InvalidError(Code.INVALID_INPUT, f"{message}; give that as the {self._field}")
        return None
