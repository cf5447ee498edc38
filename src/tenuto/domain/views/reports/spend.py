"""What model calls have cost."""

from dataclasses import dataclass
from typing import Annotated, Literal

from tenuto.domain.usage import Usage
from tenuto.domain.views.shape import View

SpendBy = Literal["flow", "model", "day"]


@dataclass(frozen=True, slots=True)
class SpendRow(View):
    name: Annotated[str, "A flow, a model, or a day in UTC."]
    calls: int
    unpriced_calls: Annotated[int, "With any of these, `usage.costUsd` is null."]
    usage: Usage


@dataclass(frozen=True, slots=True)
class Spend(View):
    by: SpendBy
    first_day: str
    last_day: str
    rows: Annotated[list[SpendRow], "The dearest first; or else every day from the first call on, in order."]
    total: SpendRow
