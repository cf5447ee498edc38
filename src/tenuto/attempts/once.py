"""Calling a `once` tool: an intent first, and no second call while the first one's outcome is unknown."""

import asyncio
from dataclasses import dataclass
from typing import Any, cast

from tenuto.attempts.hold import Hold
from tenuto.attempts.invoking import context_for, failure_text, invoke
from tenuto.attempts.setbacks import FinalError, Wait
from tenuto.control import effects
from tenuto.domain.errors import Code, TenutoError
from tenuto.domain.requests import RequestKind
from tenuto.domain.values import Json, as_text, plain
from tenuto.engine.nodes import Effect
from tenuto.tools.base import NotPerformed, Tool

_BUSY_POLL_SECONDS = 0.05
_RECONCILE_SECONDS = 60


@dataclass(frozen=True, slots=True)
class _Unknown:
    """The call was made, and ended in a way that says nothing of its effect."""

    effect: Effect
    cause: str


async def call_once(hold: Hold, tool: Tool, wish: effects.Wish) -> tuple[Json, bool]:
    """The result, and whether it is that of another call's effect."""
    may_repeat: int | None = None
    failures = 0
    while True:
        hold.refuse_if_draining()
        match await _in_flight(hold, tool, wish, may_repeat):
            case effects.Recorded(result, reused):
                return result, reused
            case effects.Busy() if hold.parking:
                raise Wait("input")  # The call that it waits for may be the very one that is in doubt.
            case effects.Busy():
                await hold.rest(_BUSY_POLL_SECONDS)
            case effects.InDoubt(effect):
                await settle(hold, wish.effect, effect, "An earlier call's outcome was never recorded.")
            case _Unknown(effect, cause):
                await settle(hold, wish.effect, effect, f"The call ended with {cause}")
                failures += 1
                if effect.outcome == "notPerformed" and failures > 1:
                    raise TenutoError(Code.TOOL_FAILED, f"{wish.tool} failed twice, to no effect: {cause}")
            case effects.Repeated(earlier):
                if await _wants_reuse(hold, wish, earlier):
                    return earlier.result, True
                may_repeat = earlier.version
            case effects.GivenUp():
                raise FinalError(Code.OUTCOME_UNKNOWN, f"it is unknown whether {wish.tool} took effect")


async def settle(hold: Hold, effect_id: str, effect: Effect, cause: str) -> None:
    """Finds out what became of a call, through `reconcile` or else by raising Wait for a person."""
    # "Not performed" proves nothing while this very process is still making the call.
    under_way = effect_id in hold.services.flights.values()
    try:
        result = await _reconcile(hold, effect)
    except NotPerformed:
        if not under_way:
            await _conclude(hold, effect_id, effect, "notPerformed", None, "reconcile")
            return
    except Exception as error:
        cause += f" Its reconcile failed with {failure_text(error)}"
    else:
        if result is not None:
            await _conclude(hold, effect_id, effect, "done", result, "reconcile")
            return
    if request := await hold.write(effects.doubt, effect_id, effect.version, cause):
        raise Wait("input", [request])
    effect.outcome = effect.outcome or "settled"


async def settle_own(hold: Hold, cause: str) -> None:
    """Settles every call of the step that is still open. Raises one Wait for all that need a person."""
    waits = []
    for effect_id, effect in list(hold.effects.items()):
        try:
            if not effect.outcome:
                await settle(hold, effect_id, effect, cause)
        except Wait as wait:
            waits.append(wait)
    if waits:
        raise Wait.joined(waits)


async def _reconcile(hold: Hold, effect: Effect) -> Json:
    async with asyncio.timeout(min(_RECONCILE_SECONDS, hold.lease.timeout_ms / 1000)):
        tool = await hold.services.toolbox.get(effect.tool)
        found = await tool.find_outcome(effect.arguments, context_for(hold.lease, effect.idempotency_key))
    return plain(found, "its result")


async def _in_flight(
    hold: Hold, tool: Tool, wish: effects.Wish, may_repeat: int | None
) -> effects.Claim | _Unknown:
    """Claims and calls in a task of its own: cutting a call short would only make its outcome unknown."""
    flights = hold.services.flights
    flight = asyncio.create_task(_claim_and_call(hold, tool, wish, may_repeat))
    flights[flight] = None
    flight.add_done_callback(flights.pop)
    flight.add_done_callback(lambda done: done.cancelled() or done.exception())
    hold.flights = [*(other for other in hold.flights if not other.done()), flight]
    return await asyncio.shield(flight)


async def _claim_and_call(
    hold: Hold, tool: Tool, wish: effects.Wish, may_repeat: int | None
) -> effects.Claim | _Unknown:
    claim = await hold.write(effects.claim, wish, may_repeat)
    if not isinstance(claim, effects.Perform):
        return claim
    effect = hold.effects[wish.effect] = claim.effect
    hold.services.flights[cast(asyncio.Task[Any], asyncio.current_task())] = wish.effect
    await hold.confirm()
    try:
        returned = await invoke(tool, effect.arguments, context_for(hold.lease, effect.idempotency_key))
        result = plain(returned, "its result")
    except NotPerformed as error:
        await _conclude(hold, wish.effect, effect, "notPerformed", None, "tool")
        raise TenutoError(Code.TOOL_FAILED, f"{wish.tool} raised {failure_text(error)}") from None
    except Exception as error:
        return _Unknown(effect, failure_text(error))
    await _conclude(hold, wish.effect, effect, "done", result, "tool")
    return effects.Recorded(result, reused=False)


async def _conclude(hold: Hold, effect_id: str, effect: Effect, outcome: str, result: Json, by: str) -> None:
    counted = await hold.write(effects.conclude, effect_id, effect.version, outcome, result, by)
    effect.outcome = outcome if counted else effect.outcome or "settled"


async def _wants_reuse(hold: Hold, wish: effects.Wish, earlier: Effect) -> bool:
    prompt = (
        f"{wish.tool}({as_text(earlier.arguments)[:2000]}) has already taken effect. "
        f"This step now wants {wish.tool}({as_text(wish.arguments)[:2000]}). Reuse the result, or repeat it?"
    )
    details = {
        "tool": wish.tool,
        "arguments": wish.arguments,
        "earlier": {"arguments": earlier.arguments, "result": earlier.result},
    }
    key = f"repeat/{wish.call}/{earlier.version}"
    answer = await hold.ask(key, RequestKind.REPEAT_EFFECT, prompt, details)
    if answer.value == "fail":
        raise FinalError(Code.REPEAT_REFUSED, f"{wish.tool} had already taken effect, and was not repeated")
    return bool(answer.value == "reuse")
