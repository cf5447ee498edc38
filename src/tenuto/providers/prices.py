"""What a model call costs."""

from decimal import Decimal
from functools import cache, partial

from tenuto.domain.config.services import SERVICES
from tenuto.domain.config.settings import ModelProfile, Prices
from tenuto.domain.usage import Usage
from tenuto.providers.published_prices import Counts, published
from tenuto.providers.services import service_of

# Times the input's price: what Anthropic and OpenAI charge for a write, and Anthropic for one of an hour.
_CACHE_WRITE_FACTOR = 1.25
_LONG_CACHE_WRITE_FACTOR = 2
_DEARER_TIERS = ("priority", "fast", "ultrafast")


def cost_usd(profile: ModelProfile, usage: Usage, long_cache_tokens: int = 0, tier: str = "") -> float | None:
    """By the profile's own prices, else as the provider reported it, else by the published prices.

    `tier` is the service tier that the provider named. Without it, the one that the profile asks for counts.
    """
    long_cache_tokens = min(long_cache_tokens, usage.cache_write_tokens)
    if profile.prices:
        return round(_own(profile.prices, Counts.of(usage, long_cache_tokens)), 12)
    if usage.cost_usd is not None:
        return usage.cost_usd
    if not (lists := _price_lists(profile)):
        return None
    if tier in ("", "auto"):
        tier = str(profile.extra_body.get("speed") or profile.extra_body.get("service_tier") or "")
    return round(float(_at_tier(profile.model, lists[0], usage, long_cache_tokens, tier)), 12)


def own_client_profile(model: str, service: str = "") -> ModelProfile:
    """For the prices and default limits of a model that a user's own client calls."""
    # Under "openai", a model that OpenAI does not have is sought in its own maker's price list.
    return ModelProfile.model_validate(
        {"provider": service if service in SERVICES else "openai", "model": model}
    )


def has_price(profile: ModelProfile) -> bool:
    """The first look-up of a model may take half a second."""
    return bool(profile.prices or _price_lists(profile))


def _own(prices: Prices, counts: Counts) -> float:
    counted = (
        (counts.input, None, prices.input),
        (counts.cache_read, prices.cache_read, prices.input),
        (counts.cache_write, prices.cache_write, prices.input * _CACHE_WRITE_FACTOR),
        (counts.long_cache_write, prices.cache_write, prices.input * _LONG_CACHE_WRITE_FACTOR),
        (counts.output, None, prices.output),
        (counts.reasoning, prices.reasoning, prices.output),
    )
    return sum(tokens * (usual if given is None else given) for tokens, given, usual in counted) / 1e6


def _price_lists(profile: ModelProfile) -> list[str | None]:
    """Those that have the model. None stands for that of the model's maker."""
    if profile.provider == "script":
        return []
    lists = [service_of(profile).price_list, *([None] if profile.provider == "openai" else [])]
    return [each for each in lists if _is_published(profile.model, each)]


def _at_tier(model: str, price_list: str | None, usage: Usage, long_cache_tokens: int, tier: str) -> Decimal:
    """A reseller's list may lack a dearer tier. The surcharge of the model's maker then stands in."""
    price = partial(published, model, usage=usage, long_cache_tokens=long_cache_tokens)
    cost = price(price_list, tier=tier)
    if tier in _DEARER_TIERS and cost == price(price_list) and _is_published(model, None) and price(None):
        return cost * price(None, tier=tier) / price(None)
    return cost


@cache
def _is_published(model: str, price_list: str | None) -> bool:
    try:
        published(model, price_list, Usage(1, 1), 0)
    except LookupError:
        return False
    return True
