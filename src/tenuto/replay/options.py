"""What one play may do beyond reading its record."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from tenuto.flows.plan import Agent
from tenuto.replay.paying.cache import PlayCache
from tenuto.replay.paying.spending import Spending
from tenuto.replay.paying.throttling import Throttle


@dataclass(frozen=True, slots=True)
class PlayOptions:
    model: str | None  # What replaces the default profile. Without it, a run keeps its own choice.
    live: frozenset[str]
    unlisted: frozenset[str]  # The MCP servers that are not asked for their tools.
    spending: Spending
    # Raises InvalidError unless this process has the keys for these agents. Served calls need none.
    require_agents: Callable[[Iterable[Agent], str | None], None]
    throttle: Throttle = field(default_factory=Throttle)
    cache: PlayCache = field(default_factory=PlayCache)
    may_pay: bool = False
