"""The runs that a case starts: one for its `input`, and one more for each `send`."""

from typing import NamedTuple

from tenuto.api.inputs import arrival_of, input_and_keys
from tenuto.control.threads.order import Arrival
from tenuto.domain.data.values import Json
from tenuto.flows.plan import Plan
from tenuto.flows.reading.locations import Location

_THREAD = "the case"


class Start(NamedTuple):
    input: Json
    arrival: Arrival | None


def sends_of(case: Location) -> list[Location]:
    return [action for action in case["then"].items() if "send" in action]


def posts_of(case: Location) -> list[Location]:
    return [action for action in case["then"].items() if "post" in action]


def inputs_of(case: Location) -> list[Location]:
    if case["scheduled"].value is True or (posts_of(case) and "input" not in case):
        return []
    return [case["input"], *(action["send"] for action in sends_of(case))]


def start_of(plan: Plan, given: Location, case: Location) -> Start:
    """Raises InvalidError. The runs share one thread, unless the flow's `threadKey` says otherwise."""
    value = input_and_keys(plan, given.value, None)[0]
    thread = case["thread"].text or (_THREAD if sends_of(case) and not plan.thread_key else None)
    return Start(value, arrival_of(plan, value, thread, None))
