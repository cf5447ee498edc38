"""A restore in two parts: settle the steps that it takes back, and then begin the next generation."""

from tenuto.domain.events import EventType as E
from tenuto.domain.statuses import Status
from tenuto.domain.values import JsonObject
from tenuto.engine.decision import Decision
from tenuto.engine.jobs import cut_off
from tenuto.engine.rewind import going_back


def restore(d: Decision, wish: JsonObject) -> None:
    d.emit(E.RUN_RESTORED if d.state.ended else E.RUN_RESTORING, None, wish)


def finish_if_settled(d: Decision, wish: JsonObject) -> None:
    state = d.state
    leased = [node for node in state.active if node.job and node.status is Status.RUNNING]
    if going_back(state, wish).unsettled() or any(node.job and node.job.open_effects() for node in leased):
        return
    for node in sorted(leased, key=lambda each: each.scope):
        cut_off(d, node, "restored")
    d.emit(E.RUN_RESTORED, None, wish)
