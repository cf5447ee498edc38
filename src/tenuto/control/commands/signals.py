"""Refusing a signal that could never be taken, such as a misspelt one, which would be kept in silence."""

from tenuto.domain.errors import Code, InvalidError, suggest
from tenuto.engine.state import RunState
from tenuto.flows.signals import signal_names

_MOST_COMPARED = 200


def require_awaitable(state: RunState, name: str) -> None:
    if state.listeners.get(name) or (names := signal_names(state.plan)).admits(name):
        return
    waited_for = [each for each, nodes in state.listeners.items() if nodes][:_MOST_COMPARED]
    known = {*names.fixed, *(waited_for or names.templates)}
    if child := next((each for each in state.plan.children if signal_names(each).admits(name)), None):
        advice = f'its child flow "{child.name}" does, so send it to that child run'
    else:
        advice = suggest(name[:200], known) if known else "the flow has no signal step"
    message = f'no step of flow "{state.plan.name}" waits for a signal "{name[:200]}"; {advice}'
    raise InvalidError(Code.INVALID_INPUT, message)
