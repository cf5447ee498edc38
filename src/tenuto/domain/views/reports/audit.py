"""Who did what."""

from dataclasses import dataclass
from typing import Annotated

from tenuto.domain.cursors import cursor_at
from tenuto.domain.data.values import JsonObject
from tenuto.domain.views.shape import Time, View


@dataclass(frozen=True, slots=True)
class AuditEntry(View):
    id: str
    at: Time
    by: Annotated[str | None, "Null if a program gave no name."]
    action: str
    flow: Annotated[str | None, "For a run, that of its root run."]
    run: str | None
    step: str | None
    details: Annotated[JsonObject, "What they gave, such as an answer's `value`. Secrets are masked."]
    shown: Annotated[JsonObject | None, "The request that they answered, or the plan that they confirmed."]

    @property
    def cursor(self) -> str:
        return cursor_at(self.at, self.id)
