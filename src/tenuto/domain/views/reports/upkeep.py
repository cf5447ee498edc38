"""What the `db` commands report."""

from dataclasses import dataclass, field

from tenuto.domain.data.values import JsonObject
from tenuto.domain.views.shape import View


@dataclass(frozen=True, slots=True)
class Problem(View):
    run: str | None
    message: str
    rebuildable: bool = False  # If False, a journal or a stored value is damaged, and `rebuild` cannot help.


@dataclass(slots=True)
class Findings(View):
    """From `verify`, `rebuild` and `mend`. `problems` are those that remain."""

    runs: int = 0
    rebuilt: int = 0
    problems: list[Problem] = field(default_factory=list)
    mended: int = 0  # Records that were taken from a backup.


@dataclass(frozen=True, slots=True)
class StandingEffect(View):
    """A `once` call of a discarded run, which nothing will undo."""

    run: str
    step: str
    tool: str
    arguments: JsonObject
    in_doubt: bool


@dataclass(frozen=True, slots=True)
class Discarded(View):
    runs: list[str]  # The root run, and then its child runs.
    effects: list[StandingEffect]


@dataclass(slots=True)
class Pruned(View):
    """Counts of runs, child runs included. A kept run is old enough, but a delivery or a fork needs it."""

    runs: int = 0
    kept_for_deliveries: int = 0
    kept_for_forks: int = 0
    kept_for_threads: int = 0
    files: int = 0  # Those that nobody holds any more.
    kept_for_posts: int = 0
    posts: int = 0
    open_posts: int = 0  # They are old enough, but a trigger has yet to act on them.
