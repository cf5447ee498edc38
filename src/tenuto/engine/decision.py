"""The engine's only way to act: adding events to a run."""

from tenuto.domain.events import Event, EventType
from tenuto.domain.values import JsonObject
from tenuto.engine.fold import apply
from tenuto.engine.state import RunState


class Decision:
    """The events decided for one run at one instant. Each changes the state as it is added."""

    __slots__ = ("events", "now", "state")

    def __init__(self, state: RunState, now: int) -> None:
        self.state = state
        self.now = now
        self.events: list[Event] = []

    def emit(self, event_type: str, step: str | None, data: JsonObject) -> Event:
        state = self.state
        restores = event_type == EventType.RUN_RESTORED
        assert restores or not state.ended, "only a restore follows a terminal event"
        generation = state.generation + restores
        event = Event(state.id, generation, state.seq + 1, event_type, self.now, step or None, data)
        self.events.append(event)
        apply(state, event)
        return event
