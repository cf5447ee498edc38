"""Showing the plan of a cancel, a restore or a fork, and tying the command to it."""

from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from tenuto.cli import terminal
from tenuto.cli.invocation import invocation
from tenuto.cli.session import with_app
from tenuto.domain.errors import Code, InvalidError, RefusedError

if TYPE_CHECKING:
    from tenuto import CancelPlan, RestorePlan, Tenuto

Preview = Callable[["Tenuto"], Coroutine[Any, Any, "CancelPlan | RestorePlan"]]

_MOST_LISTED = 40
_AFTER_GOING_BACK = {
    "calledAgain": "is called again",
    "reusedIfSame": "took effect; it is reused for the same arguments, and for others a person is asked",
    "asks": "took effect; a person is asked before it is repeated",
    "settledFirst": "has an unknown outcome, which is settled first",
}
_AFTER_CANCELLING = {"stands": "Left standing", "asks": "Left to a person", "undone": "To be undone"}


def show(preview: Preview, command: list[str], expect: str | None) -> None:
    if expect is not None:
        raise InvalidError(Code.INVALID_INPUT, "give either --plan or --expect")
    plan = with_app(preview)
    if invocation.as_json:
        terminal.out_json(plan.to_json())
    else:
        terminal.out(_text(plan))
        terminal.note(f"Nothing was changed.\n{_next(plan, command)}")


@contextmanager
def shown_if_stale(preview: Preview, command: list[str]) -> Iterator[None]:
    try:
        yield
    except RefusedError as error:
        if error.code is Code.PLAN_STALE:
            plan = with_app(preview)
            terminal.note(f"The plan is now:\n{_text(plan)}\n{_next(plan, command)}")
        raise


def some(names: list[str]) -> str:
    more = len(names) - _MOST_LISTED
    return (", ".join(names[:_MOST_LISTED]) or "nothing") + (f" and {more:,} more" if more > 0 else "")


def _next(plan: "CancelPlan | RestorePlan", command: list[str]) -> str:
    return f"Next: {invocation.command(*command, '--expect', plan.digest)}"


def _text(plan: "CancelPlan | RestorePlan") -> str:
    from tenuto import CancelPlan

    return "\n".join(_of_cancel(plan) if isinstance(plan, CancelPlan) else _of_going_back(plan))


def _of_going_back(plan: "RestorePlan") -> Iterator[str]:
    from tenuto.cli.formatting import brief

    yield f"Kept: {some(plan.kept)}"
    yield f"Runs again: {some(plan.rerun)}"
    if plan.added:
        yield f"Added by the new flow: {some(plan.added)}"
    if plan.changed:
        yield f"Kept though their definitions changed: {some(plan.changed)}"
    if plan.withdrawn:
        yield f"Requests withdrawn: {some(plan.withdrawn)}"
    yield "Effects:" if plan.effects else "Effects: none"
    for each in plan.effects:
        yield f"  {each.step}: {each.tool}({brief(each.arguments, 60)}) {_AFTER_GOING_BACK[each.then]}"


def _of_cancel(plan: "CancelPlan") -> Iterator[str]:
    from tenuto.cli.formatting import brief
    from tenuto.cli.reporting.effects import STATUS_WORDS, call

    if plan.ends_as != "cancelled":
        yield f"The run is already ending as {plan.ends_as}, and a cancel changes nothing."
    if plan.fails:
        yield f"Runs above it that end too: {some(plan.fails)}"
    yield f"Stops: {some(plan.stops)}"
    if plan.withdrawn:
        yield f"Requests withdrawn: {some(plan.withdrawn)}"
    yield "Compensates:" if plan.compensations else "Compensates: nothing"
    for each in plan.compensations:
        condition = ", if its call takes effect" if each.conditional else ""
        yield f"  {each.step}{condition}" + (f"; asks first: {brief(each.asks, 200)}" if each.asks else "")
    for then, title in _AFTER_CANCELLING.items():
        if effects := [each.effect for each in plan.effects if each.then == then]:
            yield f"{title}:"
        for effect in effects:
            notes = [STATUS_WORDS[effect.status]] if effect.status != "standing" else []
            notes += [f"{effect.source} from run {effect.made_by}"] if effect.source != "made" else []
            yield f"  {effect.step}: {call(effect)}" + (f" ({', '.join(notes)})" if notes else "")
    if not plan.effects:
        yield "Effects: none"
