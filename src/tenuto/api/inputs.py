"""Checking what a caller gives: a run's input, key and thread, and other values and names."""

from collections.abc import Iterable
from contextlib import suppress

from tenuto.control.threads.order import Arrival
from tenuto.domain.conversations import read_on_busy, read_thread_id
from tenuto.domain.data.business_keys import all_as_seen, as_seen
from tenuto.domain.data.instances import with_instances_written
from tenuto.domain.data.values import Json, as_text, plain
from tenuto.domain.errors import Code, InvalidError, MisfitError, TenutoError
from tenuto.domain.limits import MAX_KEY_CHARS, MAX_PRIORITY
from tenuto.domain.people.access import Caller
from tenuto.domain.schemas.classes import CLASS_KEY
from tenuto.engine.run_places import line_of
from tenuto.engine.steps.inputs import run_input
from tenuto.flows.plan import Expression, Plan


def input_as_json(plan: Plan, value: object) -> Json:
    """Raises TenutoError."""
    if plan.input_schema and CLASS_KEY in plan.input_schema:
        with suppress(RecursionError):  # `plain` refuses it as too deep.
            value = with_instances_written(value)
    return plain(value, "the input")


def fitting_input(plan: Plan, value: object) -> Json:
    try:
        return run_input(plan, input_as_json(plan, value))
    except MisfitError:
        raise
    except TenutoError as error:
        raise InvalidError(Code.INVALID_INPUT, error.message) from None


def read_priority(given: object) -> int | None:
    if given is None or (type(given) is int and abs(given) <= MAX_PRIORITY):
        return given
    message = f"priority is a head start in whole seconds, from -{MAX_PRIORITY} to {MAX_PRIORITY}"
    raise InvalidError(Code.INVALID_INPUT, message)


def input_and_keys(plan: Plan, value: object, key: str | None) -> tuple[Json, list[str]]:
    """The checked input, and the run's key followed by the spellings that must find the same run.

    For example, the key "T-17 " also gives "T-17". A run without a key gets an empty list.
    """
    if plan.is_agent_tool:  # Started alone, it would skip whatever its caller's flow checks or binds first.
        message = f'"{plan.name}" runs only as the tool of another agent; start the flow that declares it'
        raise InvalidError(Code.INVALID_INPUT, message)
    given, alike = fitting_input(plan, value), []
    if plan.concurrency:
        line_of(plan, given)  # Refuses a key that cannot be worked out.
    if key is None and plan.run_key:
        try:
            key = _key_of(plan.run_key, given)
        except TenutoError as error:
            message = f"the flow's runKey cannot be worked out: {error.message}"
            raise InvalidError(Code.INVALID_INPUT, message) from None
        with suppress(TenutoError):  # A stray space may end up in the middle of a key that has several parts.
            alike.append(_key_of(plan.run_key, all_as_seen(given)))
    if key is None:
        return given, []
    if not 0 < (size := len(key) if as_seen(key) else 0) <= MAX_KEY_CHARS:
        message = f"a run key has 1 to {MAX_KEY_CHARS} characters, and this one has {size}"
        raise InvalidError(Code.INVALID_INPUT, message)
    return given, list(dict.fromkeys([key, *filter(None, map(as_seen, (key, *alike)))]))


def _key_of(run_key: Expression, value: Json) -> str:
    found = run_key.evaluate({"input": value, "null": None})
    return "" if found is None else as_text(found)


def arrival_of(
    plan: Plan, value: Json, thread: object, on_busy: str | None, caller: Caller | None = None
) -> Arrival | None:
    if thread is None and plan.thread_key:
        try:
            found = plan.thread_key.evaluate({"input": value, "null": None})
            thread = read_thread_id("" if found is None else found)
        except TenutoError as error:
            message = f"the flow's threadKey cannot be worked out: {error.message}"
            raise InvalidError(Code.INVALID_INPUT, message) from None
    if thread is not None:
        thread = read_thread_id(thread)
        return Arrival(thread, plan.on_busy if on_busy is None else read_on_busy(on_busy), caller)
    if on_busy is not None:
        raise InvalidError(Code.INVALID_INPUT, "only a thread can be busy; name one, or leave on_busy out")
    return None


def checked_json(value: object, what: str, code: Code = Code.INVALID_INPUT) -> Json:
    """`plain`, for a value whose faults are the caller's."""
    try:
        return plain(value, what)
    except TenutoError as error:
        raise InvalidError(code, error.message) from None


def as_list(names: str | Iterable[str]) -> list[str]:
    """A string is one name: "dana" gives ["dana"], and not its letters."""
    return [names] if isinstance(names, str) else list(names)
