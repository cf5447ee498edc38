"""Keeps one paid call within `--max-cost`, through all its requests: retries and fallbacks too.

A request is sent with a limit on its output, so the most that it can cost is known before it begins.
"""

import asyncio
from bisect import bisect_right
from collections.abc import Callable, Sequence
from dataclasses import replace

from tenuto.domain.config.settings import ModelProfile
from tenuto.domain.usage import Usage
from tenuto.providers.calls import LiveCall, ModelCall, TransientError
from tenuto.providers.messages import ModelRequest, Reply
from tenuto.providers.prices import cost_usd
from tenuto.providers.wire.shaping import output_limit
from tenuto.replay.paying.estimates import USUAL_OUTPUT_TOKENS, most_input_tokens
from tenuto.replay.paying.spending import Spending

_FIRST_LIMIT = 4096  # Every model takes it. It doubles whenever a reply needs more.


class Meter:
    """With no `profiles` it cannot set a limit, and goes by the estimate, as a flow's budget does."""

    def __init__(
        self, spending: Spending, request: ModelRequest, estimate: Usage, profiles: Sequence[ModelProfile]
    ) -> None:
        self.imposed: int | None = None  # The limit of the last request, unless that was the agent's own.
        self._spending = spending
        self._request = request
        self._estimate = estimate
        self._profiles = profiles if spending.is_limited else ()
        self._input_tokens = most_input_tokens(request) if self._profiles else 0
        self._limit: int | None = None
        self._share: float | None = None
        self._is_used = False

    async def reserve(self) -> None:
        """Waits until the calls in flight leave room for a request. Raises OverBudget if they never can."""
        self.release()
        spending, self._is_used = self._spending, False
        if not self._profiles:
            self._share = await spending.reserve(*[self._estimate.cost_usd or 0] * 2)
            return
        wanted = max(
            output_limit(each, self._request) or spending.output_limits.get(each.model, _FIRST_LIMIT)
            for each in self._profiles
        )
        least = min(wanted, USUAL_OUTPUT_TOKENS)
        self._share = await spending.reserve(self._most_cost(least), self._most_cost(wanted))
        self._limit = bisect_right(range(wanted + 1), self._share, lo=least + 1, key=self._most_cost) - 1

    def release(self) -> None:
        if self._share is not None:
            self._spending.release(self._share)
        self._share = None

    def around(self, live: LiveCall, charge: Callable[[Usage | None], None]) -> LiveCall:
        """`charge` counts the faults so far, and any reply that was thrown away."""

        async def metered(call: ModelCall) -> Reply:
            charge(None)
            while True:
                if self._is_used:
                    await self.reserve()
                reply = await self._send(live, call)
                if not (self.imposed and reply.finish == "length"):
                    return reply
                # It was cut off by the replay's limit, which says nothing about the flow.
                usage = reply.usage or Usage(self._input_tokens, self.imposed)
                charge(replace(usage, cost_usd=cost_usd(call.profile, usage)))
                limits, model = self._spending.output_limits, call.profile.model
                limits[model] = max(limits.get(model, _FIRST_LIMIT), 2 * self.imposed)
                self._spending.require_room(self._most_cost(self.imposed + 1))

        return metered

    async def _send(self, live: LiveCall, call: ModelCall) -> Reply:
        own, self._is_used = output_limit(call.profile, self._request), True
        self.imposed = self._limit if self._limit and (not own or own > self._limit) else None
        if self.imposed:
            call = replace(call, request=replace(call.request, max_output_tokens=self.imposed))
        try:
            return await live(call)
        except (TransientError, asyncio.CancelledError) as error:  # The second is for a timeout.
            if not isinstance(error, TransientError) or (error.maybe_billed and not error.usage):
                self._spending.write_off(self._share or 0)
            raise

    def _most_cost(self, output_tokens: int) -> float:
        plain = Usage(self._input_tokens, output_tokens)
        usages = plain, replace(plain, reasoning_tokens=output_tokens)
        return max(cost_usd(each, usage) or 0 for each in self._profiles for usage in usages)
