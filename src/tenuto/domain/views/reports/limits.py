"""The fleet-wide limits on calls, as an operator sees them."""

from dataclasses import dataclass
from typing import Annotated

from tenuto.domain.views.shape import Time, View


@dataclass(frozen=True, slots=True)
class LimitState(View):
    name: Annotated[str, "`model:NAME`, `mcp:NAME` or `tool:NAME`."]
    rate: str | None
    calls: Annotated[int | None, "Those that count against `rate` now."]
    token_rate: str | None
    tokens: Annotated[int | None, "Those that count against `tokenRate` now."]
    max_concurrent: int | None
    in_flight: int
    waiting: Annotated[int, "The steps in its line."]
    paused_until: Annotated[Time | None, "After a 429: no call is made before then."]
