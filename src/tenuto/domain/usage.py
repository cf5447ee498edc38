"""What model calls consumed."""

import math
from dataclasses import dataclass

from tenuto.domain.data.values import JsonObject

BYTES_A_TOKEN = 3  # For estimates. On the safe side for English, which has about four.
_PARTS = {
    "cached_tokens": "cachedTokens",
    "cache_write_tokens": "cacheWriteTokens",
    "reasoning_tokens": "reasoningTokens",
}


@dataclass(frozen=True, slots=True)
class Usage:
    """`cost_usd` is the whole cost. It is None if there was no call, or if any call had no price."""

    input_tokens: int = 0
    output_tokens: int = 0
    cost_usd: float | None = None
    cached_tokens: int = 0  # The part of the input that the provider read from its cache,
    cache_write_tokens: int = 0  # and the part that it wrote there.
    reasoning_tokens: int = 0  # A part of the output.
    partial_cost_usd: float | None = None  # If only some calls had a price: what those cost.

    __optional_keys__ = frozenset({*_PARTS, "partial_cost_usd"})  # The JSON leaves them out when unset.

    @property
    def tokens(self) -> int:
        return self.input_tokens + self.output_tokens

    @property
    def lacks_price(self) -> bool:
        return self.cost_usd is None and self.tokens > 0

    @property
    def cost_text(self) -> str:
        """The cost as people are shown it. It is empty if no call had a price."""
        if self.partial_cost_usd is not None:
            return f"at least {dollars(self.partial_cost_usd)}"
        return "" if self.cost_usd is None else dollars(self.cost_usd)

    def __add__(self, other: "Usage") -> "Usage":
        costs = (self.cost_usd, self.partial_cost_usd, other.cost_usd, other.partial_cost_usd)
        known = [cost for cost in costs if cost is not None]
        cost, is_partial = round(sum(known), 12) if known else None, self.lacks_price or other.lacks_price
        return Usage(
            self.input_tokens + other.input_tokens,
            self.output_tokens + other.output_tokens,
            None if is_partial else cost,
            self.cached_tokens + other.cached_tokens,
            self.cache_write_tokens + other.cache_write_tokens,
            self.reasoning_tokens + other.reasoning_tokens,
            cost if is_partial else None,
        )

    def to_json(self) -> JsonObject:
        data = {
            "inputTokens": self.input_tokens,
            "outputTokens": self.output_tokens,
            "costUsd": self.cost_usd,
        }
        if self.cached_tokens or self.cache_write_tokens or self.reasoning_tokens:
            data |= {key: count for name, key in _PARTS.items() if (count := getattr(self, name))}
        if self.partial_cost_usd is not None:
            data["partialCostUsd"] = self.partial_cost_usd
        return data

    @classmethod
    def from_json(cls, data: JsonObject) -> "Usage":
        cached, written, reasoning = (data.get(key, 0) for key in _PARTS.values())
        return cls(
            data["inputTokens"],
            data["outputTokens"],
            data["costUsd"],
            cached,
            written,
            reasoning,
            data.get("partialCostUsd"),
        )


NO_USAGE = Usage()


def dollars(cost: float) -> str:
    """With at least two digits that are not padding, so that a small cost never looks like none."""
    places = max(4, 1 - math.floor(math.log10(cost))) if 0 < cost < 1 else 2
    return f"${cost:,.{places}f}"
