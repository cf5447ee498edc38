"""An event that a sink has yet to accept."""

from dataclasses import dataclass, field
from typing import Literal

from tenuto.domain.views.shape import View


@dataclass(frozen=True, slots=True)
class Delivery(View):
    id: str  # The event's id, so it is the same for every sink and every try.
    sink: str
    run: str
    type: str
    status: Literal["pending", "dead"] = field(init=False, repr=False)
    tries: int
    due_at: str | None  # The time of the next try. None if it is dead: no more tries are made.
    last_error: str | None

    def __post_init__(self) -> None:
        object.__setattr__(self, "status", "pending" if self.due_at else "dead")
