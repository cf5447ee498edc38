"""What a whole replay has spent on models, and whether it may spend more."""

import asyncio
import math

from tenuto.domain.config.settings import ModelProfile
from tenuto.domain.errors import Code, InvalidError
from tenuto.domain.plumbing.threads import off_loop
from tenuto.domain.usage import Usage, dollars
from tenuto.providers.prices import has_price

_CALLS_AT_ONCE = 16


class OverBudget(Exception):
    pass


class Spending:
    def __init__(self, max_cost: float | None) -> None:
        self.is_closed = False  # The replay is ending, so no call is begun.
        self.is_limited = max_cost is not None
        self.output_limits: dict[str, int] = {}  # By model: what its replies have turned out to need.
        self._max_cost = math.inf if max_cost is None else max_cost
        self._unawaited: list[float] = []  # The shares of hooks' calls.
        self._charged: set[str] = set()
        self._spent = self._dearest = 0.0
        self._reserved: list[float] = []
        self._settled = asyncio.Event()

    def charge(self, name: str, usage: Usage) -> None:
        """Once for each call, also for one that an interrupted replay paid for."""
        if name not in self._charged:
            self._charged.add(name)
            self._spent += usage.cost_usd or 0
            self._dearest = max(self._dearest, usage.cost_usd or 0)

    async def require_price(self, profile: ModelProfile) -> None:
        """It also loads the price list, which takes half a second."""
        if profile.provider != "script":
            self.refuse_unpriced(profile, bool(profile.prices) or await off_loop(has_price, profile))

    def refuse_unpriced(self, profile: ModelProfile, is_priced: bool) -> None:
        if self.is_limited and not is_priced:
            message = f'the cost cannot be bounded, since the model "{profile.model}" has no price'
            raise InvalidError(Code.INVALID_CONFIG, f"{message}; give its profile `prices`")

    def write_off(self, amount: float) -> None:
        """For a request that may be billed, though nobody knows for how much."""
        self._spent += amount

    def require_room(self, amount: float) -> None:
        if self.is_closed:
            raise OverBudget("the replay was ended")
        if self._spent + max(amount, self._dearest) > self._max_cost:
            raise OverBudget(f"its next model call could pass the limit of {dollars(self._max_cost)}")

    async def reserve(self, least: float, wanted: float) -> float:
        """Gives the share, which is less than `wanted` only if no other call will leave more."""
        self.require_room(least + sum(self._unawaited))
        while self._is_crowded(max(wanted, self._dearest)):
            self._settled.clear()
            await self._settled.wait()
            self.require_room(least + sum(self._unawaited))
        self._reserved.append(share := min(max(wanted, self._dearest), self.room()))
        return share

    def release(self, share: float) -> None:
        self._reserved.remove(share)
        self._settled.set()

    def reserve_at_once(self, amount: float) -> float:
        """For a hook, which cannot wait for the calls in flight, and may be on any thread."""
        self._unawaited.append(share := max(amount, self._dearest))
        try:
            self.require_room(sum(self._reserved) + sum(self._unawaited))
        except OverBudget:
            self._unawaited.remove(share)
            raise
        return share

    def release_at_once(self, share: float) -> None:
        self._unawaited.remove(share)

    def room(self) -> float:
        return self._max_cost - self._spent - sum(self._reserved) - sum(self._unawaited)

    def _is_crowded(self, share: float) -> bool:
        if not (self.is_limited and self._reserved):
            return len(self._reserved) >= _CALLS_AT_ONCE
        # The first call goes alone, since only its cost shows how far off the estimates are.
        return not self._charged or share > self.room() or len(self._reserved) >= _CALLS_AT_ONCE
