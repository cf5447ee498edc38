"""Where the ledger has a wrapped agent's tool call.

A user's middleware may try one call of a reply several times, with other arguments too. On a resume it may
leave a try out or reorder them, or answer a model call from a cache of its own.
"""

from collections import defaultdict
from dataclasses import dataclass
from itertools import count, takewhile

from tenuto.domain.data.masking import masked
from tenuto.domain.data.values import fingerprint, readable
from tenuto.worker.ledger import Exchange, Ledger
from tenuto.wrapping.port import ToolUse


@dataclass(frozen=True, slots=True)
class CallPosition:
    exchange: Exchange
    position: int  # Of the call in the reply, from 1.
    slot: int  # Of this try among the results. Each further try comes behind all the first ones.
    # Of the first try with these arguments. Such tries are one call, with one approval and one key.
    first_slot: int
    earlier_slots: tuple[int, ...]


class CallPositions:
    """For one turn."""

    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        # By the reply's seq and the call's position: each slot taken, with its arguments' fingerprint.
        self._taken: dict[tuple[int, int], dict[int, str]] = defaultdict(dict)

    def was_asked(self, exchange: Exchange, position: int) -> bool:
        return bool(self._taken[exchange.seq, position])

    def take(self, use: ToolUse, lane: str) -> CallPosition | None:
        """None if no recorded reply asked for the call."""
        if not (found := self._call(use, lane)):
            return None
        exchange, position = found
        taken, given = self._taken[exchange.seq, position], fingerprint(use.given)
        shown = readable(masked(use.info.spec.parameters, use.given))
        same = (each for each in self._unserved(*found) if exchange.results[each]["arguments"] == shown)
        # A middleware may put a clock in the arguments, so the next result is served if none has the same.
        slot = next(same, None) or next(each for each in _slots(*found) if each not in taken)
        earlier, taken[slot] = tuple(taken), given
        first = next(each for each, arguments in taken.items() if arguments == given)
        return CallPosition(exchange, position, slot, first, earlier)

    def _call(self, use: ToolUse, lane: str) -> tuple[Exchange, int] | None:
        served = self._ledger.served(lane)
        if use.call_id is None:
            return (served[-1], len(served[-1].reply.tool_calls) + 1) if served else None
        found = next(filter(None, (_asking(each, use) for each in reversed(served))), None)
        upcoming = self._ledger.upcoming(lane)
        if not (upcoming and (ahead := _asking(upcoming, use))):
            return found
        # Some servers use the same ids in every reply, so the id alone does not tell which reply this is.
        is_named = upcoming.reply.tool_calls[ahead[1] - 1].name == use.info.spec.name
        if found and not (is_named and self._is_spent(*found, use)):
            return found
        self._ledger.serve(upcoming)  # The framework has that reply from a cache.
        return ahead

    def _is_spent(self, exchange: Exchange, position: int, use: ToolUse) -> bool:
        if exchange.reply.tool_calls[position - 1].name != use.info.spec.name:
            return True
        return self.was_asked(exchange, position) and not self._unserved(exchange, position)

    def _unserved(self, exchange: Exchange, position: int) -> list[int]:
        last, taken = max(exchange.results, default=0), self._taken[exchange.seq, position]
        slots = takewhile(lambda each: each <= last, _slots(exchange, position))
        return [each for each in slots if each in exchange.results and each not in taken]


def _asking(exchange: Exchange, use: ToolUse) -> tuple[Exchange, int] | None:
    ids = [call.id for call in exchange.reply.tool_calls]
    return (exchange, ids.index(use.call_id) + 1) if use.call_id in ids else None


def _slots(exchange: Exchange, position: int) -> "count[int]":
    return count(position, len(exchange.reply.tool_calls) + 1)
