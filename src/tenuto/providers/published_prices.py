"""Prices from the lists of genai-prices.

One of its calculations takes as long as the rest of a model call. So it is asked for the price of one token
of each kind, which holds until a long input or the time of day changes it.
"""

import math
import time
from datetime import UTC, datetime
from decimal import Decimal
from functools import lru_cache, partial
from typing import TYPE_CHECKING, NamedTuple

from tenuto.domain.usage import Usage

if TYPE_CHECKING:
    from genai_prices.types import PriceCalculation

_MINUTE = 60  # A price changes only at the start of one.


class Counts(NamedTuple):
    """Tokens, each counted under one kind alone."""

    input: int = 0
    cache_read: int = 0
    cache_write: int = 0
    long_cache_write: int = 0
    output: int = 0
    reasoning: int = 0

    @classmethod
    def of(cls, usage: Usage, long_cache_tokens: int) -> "Counts":
        return cls(
            usage.input_tokens - usage.cached_tokens - usage.cache_write_tokens,
            usage.cached_tokens,
            usage.cache_write_tokens - long_cache_tokens,
            long_cache_tokens,
            usage.output_tokens - usage.reasoning_tokens,
            usage.reasoning_tokens,
        )


class _Rates(NamedTuple):
    call: Decimal
    tokens: list[Decimal]  # In the order of `Counts`.
    longest_input: float  # Above it, all tokens have other rates.


def published(
    model: str, price_list: str | None, usage: Usage, long_cache_tokens: int, tier: str = ""
) -> Decimal:
    """In dollars. Raises LookupError for a model that the list does not have."""
    counts = Counts.of(usage, long_cache_tokens)
    asked = model, price_list, tier, int(time.time() // _MINUTE)
    rates = _rates(*asked)
    if usage.input_tokens > rates.longest_input:
        return _calculated(*asked, counts).total_price
    return sum((count * rate for count, rate in zip(counts, rates.tokens, strict=True)), rates.call)


@lru_cache(maxsize=256)
def _rates(model: str, price_list: str | None, tier: str, minute: int) -> _Rates:
    calculated = partial(_calculated, model, price_list, tier, minute)
    empty = calculated(Counts())
    tokens = [calculated(Counts(**{kind: 1})).total_price - empty.total_price for kind in Counts._fields]
    starts = (
        each.start for price in vars(empty.model_price).values() for each in getattr(price, "tiers", ())
    )
    return _Rates(empty.total_price, tokens, min(starts, default=math.inf))


def _calculated(
    model: str, price_list: str | None, tier: str, minute: int, counts: Counts
) -> "PriceCalculation":
    import genai_prices

    written = counts.cache_write + counts.long_cache_write
    usage = genai_prices.Usage(
        input_tokens=counts.input + counts.cache_read + written,
        output_tokens=counts.output + counts.reasoning,
        cache_read_tokens=counts.cache_read,
        cache_write_tokens=written,
        cache_write_1h_tokens=counts.long_cache_write,
        output_reasoning_tokens=counts.reasoning,
    )
    return genai_prices.calc_price(
        usage,
        model.removeprefix("models/"),  # Gemini's own lists of models put that before each name.
        provider_id=price_list,
        genai_request_timestamp=datetime.fromtimestamp(minute * _MINUTE, UTC),
        price_context={"service_tier": tier, "speed": tier} if tier else None,  # Anthropic's word is "speed".
    )
