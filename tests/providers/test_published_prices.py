import random
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import genai_prices
import pytest
from genai_prices.data import providers

from tenuto.domain.usage import Usage
from tenuto.providers import published_prices


@pytest.mark.matrix
def test_every_model_costs_what_the_library_calculates(monkeypatch, full):
    chance, compared = random.Random(0), 0
    listed = [(provider.id, model) for provider in providers for model in provider.models]
    varying = [
        each for each in listed if isinstance(each[1].prices, list) or "Tier(" in repr(vars(each[1].prices))
    ]
    for price_list, model in listed if full else [*varying[::3], *chance.sample(listed, 40)]:
        tier = chance.choice(["", "priority", "flex", "fast"])
        for most in (10, 30_000, 300_000):
            now = datetime(2026, 6, 1, tzinfo=UTC) + timedelta(seconds=chance.randrange(400 * 86_400))
            monkeypatch.setattr(published_prices, "time", SimpleNamespace(time=now.timestamp))
            plain, read, short, long, text, thought = (chance.randrange(most) for _ in range(6))
            usage = Usage(plain + read + short + long, text + thought, None, read, short + long, thought)
            counts = genai_prices.Usage(
                input_tokens=usage.input_tokens,
                output_tokens=usage.output_tokens,
                cache_read_tokens=read,
                cache_write_tokens=short + long,
                cache_write_1h_tokens=long,
                output_reasoning_tokens=thought,
            )
            context = {"service_tier": tier, "speed": tier} if tier else None
            try:
                wanted = genai_prices.calc_price(
                    counts,
                    model.id,
                    provider_id=price_list,
                    genai_request_timestamp=now,
                    price_context=context,
                )
            except LookupError:  # Some ids are not names that a request could give.
                continue
            price = published_prices.published(model.id, price_list, usage, long, tier)
            assert round(price, 15) == round(wanted.total_price, 15), (price_list, model.id, tier, now)
            compared += 1
    assert compared > 100
