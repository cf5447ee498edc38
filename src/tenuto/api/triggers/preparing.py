"""From a due time or a post to the start of a run, with the checks of any other start."""

from collections.abc import Callable, Iterable

from tenuto.api.inputs import arrival_of, input_and_keys
from tenuto.control.triggers.firing import Armed, NoStart, Prepared
from tenuto.control.triggers.starts import Start
from tenuto.domain.contracts import Contracts
from tenuto.domain.data.values import Json
from tenuto.domain.errors import TenutoError
from tenuto.domain.files import files_in
from tenuto.domain.times import format_time
from tenuto.flows.plan import Plan

RunIds = Callable[[str, int], str]  # From a trigger's name and a due time.


def start_of(run: str, plan: Plan, contracts: Contracts, given: Json) -> Start:
    value, keys = input_and_keys(plan, given, None)
    return Start(run, plan, contracts, value, keys, arrival_of(plan, value, None, None))


def prepare(armed: Armed, times: Iterable[int], run_ids: RunIds) -> Prepared:
    return {at: _start(armed, at, run_ids) for at in times}


def _start(armed: Armed, at: int, run_ids: RunIds) -> Start | NoStart:
    trigger, plan = armed.trigger, armed.plan
    names = {"trigger": {"name": trigger.name, "at": format_time(at)}, "null": None}
    try:
        if trigger.condition and not trigger.condition.evaluate(names):
            return NoStart("skipped", "its if was false")
        given = trigger.input.evaluate(names) if trigger.input else None
        if files_in((start := start_of(run_ids(trigger.name, at), plan, armed.contracts, given)).input):
            return NoStart("refused", "a schedule cannot bring a file; let the flow's first step fetch it")
        return start
    except TenutoError as error:
        return NoStart("refused", error.message)
