"""Error codes and the exceptions that carry them."""

import shutil
import sys
from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from enum import StrEnum
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from tenuto.domain.limits import MAX_ERROR_CHARS
from tenuto.domain.plumbing.shell import shell_line

if TYPE_CHECKING:
    from pydantic import ValidationError


class Code(StrEnum):
    # Why a command was turned down.
    INVALID_FLOW = "invalid_flow"
    INVALID_INPUT = "invalid_input"
    INVALID_CONFIG = "invalid_config"
    INVALID_ANSWER = "invalid_answer"
    NOT_FOUND = "not_found"
    AMBIGUOUS = "ambiguous"
    KEY_CONFLICT = "key_conflict"
    ALREADY_ANSWERED = "already_answered"
    ALREADY_VOTED = "already_voted"
    REQUEST_STALE = "request_stale"
    THREAD_BUSY = "thread_busy"
    RELEASE_WITHDRAWN = "release_withdrawn"
    SIGN_IN_CHANGED = "sign_in_changed"
    RUN_ENDED = "run_ended"
    RUN_NOT_ENDED = "run_not_ended"
    RUN_PRUNED = "run_pruned"
    RUN_DAMAGED = "run_damaged"
    POST_OPEN = "post_open"
    CANNOT_GO_BACK = "cannot_go_back"
    PLAN_STALE = "plan_stale"
    NAME_TAKEN = "name_taken"
    UNAUTHENTICATED = "unauthenticated"
    FORBIDDEN = "forbidden"
    STORE_UNAVAILABLE = "store_unavailable"
    STORE_INCOMPATIBLE = "store_incompatible"
    STORE_IN_USE = "store_in_use"
    STORE_SEALED = "store_sealed"
    SUBSTRATE_UNAVAILABLE = "substrate_unavailable"
    ISSUER_UNAVAILABLE = "issuer_unavailable"

    # Why a step or a run did not succeed.
    EXPRESSION_FAILED = "expression_failed"
    VALUE_TOO_LARGE = "value_too_large"
    INVALID_VALUE = "invalid_value"
    NOT_ACCEPTED = "not_accepted"
    FLOW_FAILED = "flow_failed"
    CHILD_FAILED = "child_failed"
    LIMIT_REACHED = "limit_reached"
    BUDGET_EXCEEDED = "budget_exceeded"
    TIMEOUT = "timeout"
    DEADLINE_EXCEEDED = "deadline_exceeded"
    CANCELLED = "cancelled"
    WORKER_LOST = "worker_lost"
    UNKNOWN_TOOL = "unknown_tool"
    INVALID_ARGUMENTS = "invalid_arguments"
    TOOL_FAILED = "tool_failed"
    TOOL_UNAVAILABLE = "tool_unavailable"
    TOOL_DENIED = "tool_denied"
    OUTCOME_UNKNOWN = "outcome_unknown"
    REPEAT_REFUSED = "repeat_refused"
    SHARED_EFFECT = "shared_effect"
    UNFINISHED_WORK = "unfinished_work"
    MODEL_AUTH = "model_auth"
    MODEL_REJECTED = "model_rejected"
    MODEL_REFUSED = "model_refused"
    MODEL_UNAVAILABLE = "model_unavailable"
    INVALID_MODEL_OUTPUT = "invalid_model_output"
    INTERACTION_UNSUPPORTED = "interaction_unsupported"
    AGENT_FAILED = "agent_failed"
    INTERNAL = "internal"


@dataclass(frozen=True, slots=True)
class ErrorInfo:
    """An error as it is stored and shown. The code is plain text, since later versions add codes."""

    code: str
    message: str

    def to_json(self) -> dict[str, Any]:
        return {"code": str(self.code), "message": self.message}


@dataclass(frozen=True, slots=True)
class WrongValue:
    """One part of an input or an answer that does not fit its schema."""

    path: tuple[str | int, ...]
    message: str

    def to_json(self) -> dict[str, Any]:
        return {"path": list(self.path), "message": self.message}


class TenutoError(Exception):
    """Anything that Tenuto reports on purpose. Raised inside a step, it fails that attempt."""

    def __init__(self, code: Code, message: str) -> None:
        super().__init__(message)
        self.code = code
        self.message = message

    @property
    def info(self) -> ErrorInfo:
        cut = len(self.message) > MAX_ERROR_CHARS
        return ErrorInfo(self.code, self.message[:MAX_ERROR_CHARS] + "..." if cut else self.message)


class InvalidError(TenutoError):
    """The caller's flow, input, answer or configuration is wrong. Nothing was recorded."""


class MisfitError(InvalidError):
    """An input or an answer does not fit its schema. It says where, so that a form can show it there."""

    def __init__(self, code: Code, message: str, wrong_values: Iterable[WrongValue] = ()) -> None:
        super().__init__(code, message)
        self.wrong_values = tuple(wrong_values)


class RefusedError(TenutoError):
    """The command is well formed, but what is stored does not allow it."""


class NotFoundError(RefusedError):
    def __init__(self, message: str) -> None:
        super().__init__(Code.NOT_FOUND, message)


class NoSuchRunError(NotFoundError):
    """What was given as a run's id is none. It may well be a key."""

    def __init__(self, given: str) -> None:
        super().__init__(f"there is no run {given[:80]!r}")
        self.given = given


class DamagedRunError(RefusedError):
    """The run's journal cannot be read, or has an event that this version does not know."""

    def __init__(self, run: str, cause: str) -> None:
        advice = "`tenuto db mend BACKUP` repairs it from a backup, and `tenuto db discard` deletes it"
        super().__init__(
            Code.RUN_DAMAGED, f"the journal of run {run} cannot be read ({cause[:200]}); {advice}"
        )
        self.run = run
        self.cause = cause[:200]


# What folding raises when an event, an artifact or a release is missing or was edited.
UNREADABLE = (LookupError, ValueError, TypeError, AttributeError, AssertionError, InvalidError)


class ReadingRun:
    """Turns a failure inside its `with` block into DamagedRunError.

    Use it only around work that depends on nothing but the run's stored data, where a retry would fail too.
    """

    __slots__ = ("_run",)

    def __init__(self, run: str) -> None:
        self._run = run

    def __enter__(self) -> None:
        pass

    def __exit__(self, _kind: object, error: BaseException | None, _trace: object) -> None:
        if isinstance(error, UNREADABLE):
            raise DamagedRunError(self._run, failure_text(error)) from error


class StoreError(TenutoError):
    """The store cannot be opened, read or written."""


@dataclass(frozen=True, slots=True)
class Fault:
    """One thing wrong in a file. Line and column count from 1, and are None for a flow given as a dict."""

    file: str
    line: int | None
    column: int | None
    message: str
    advice: str
    warning: bool = False

    def __str__(self) -> str:
        place = self.file if self.line is None else f"{self.file}:{self.line}:{self.column}"
        return f"{place}: {'warning: ' if self.warning else ''}{self.message}; {self.advice}"

    def to_json(self) -> dict[str, Any]:
        return {
            "file": self.file,
            "line": self.line,
            "column": self.column,
            "severity": "warning" if self.warning else "error",
            "message": self.message,
            "advice": self.advice,
        }


class FlowError(InvalidError):
    """Every fault of a flow, or of another file that a user wrote."""

    def __init__(self, faults: Iterable[Fault], code: Code = Code.INVALID_FLOW) -> None:
        self.faults = tuple(faults)
        super().__init__(code, "\n".join(map(str, self.faults)))


def failure_text(error: BaseException) -> str:
    """What a user's code raised, as short text. For an exception group, the exceptions inside it."""
    if isinstance(error, TenutoError):
        return error.info.message
    if isinstance(error, BaseExceptionGroup):
        return "; ".join(dict.fromkeys(map(failure_text, error.exceptions)))[:MAX_ERROR_CHARS]
    try:
        said = str(error)[:MAX_ERROR_CHARS]
    except Exception:
        said = ""
    return f"{type(error).__name__}: {said}".removesuffix(": ")


def field_problems(error: "ValidationError", whole: str = "") -> list[str]:
    """Pydantic's findings, each after its field's path. `whole` names the value itself."""
    found = ((".".join(map(str, each["loc"])) or whole, each["msg"]) for each in error.errors())
    return [f"{path}: {message}" if path else message for path, message in found]


def missing_extra(what: str, extra: str) -> InvalidError:
    advice = how_to_install(f"tenuto[{extra}]")
    return InvalidError(Code.INVALID_CONFIG, f"{what} needs the {extra} extra; {advice}")


def how_to_install(requirement: str) -> str:
    # A bare `pip` may belong to another Python, where it would look for Tenuto itself in a registry.
    python = shell_line(sys.executable)
    installer = (
        f"uv pip install --python {python}" if shutil.which("uv") else f"pip --python {python} install"
    )
    return f'run: {installer} "{requirement}"'


def suggest(name: str, known: Iterable[str]) -> str:
    """Advice for a name that is not among the known ones: the nearest, or else a few of them."""
    names = sorted(known)
    if nearest := get_close_matches(name, names, n=1):
        return f'try "{nearest[0]}"'
    if not names:
        return "none is defined"
    return f"choose from {', '.join(names[:12])}{', ...' if len(names) > 12 else ''}"


def install_advice(modules: Iterable[str], requirement: str) -> str | None:
    """How to install the requirement, if one of these modules is missing. It imports only their parents."""
    absent = [name for name in modules if not (find_spec(name.partition(".")[0]) and find_spec(name))]
    return how_to_install(requirement or absent[0]) if absent else None
