"""`--crash-everywhere`: resumes a case from each crash point, and reports what the crash changed."""

import re
import zlib
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from tenuto.domain.config.settings import Settings
from tenuto.domain.data.values import Json, JsonObject, decode, encode
from tenuto.domain.events import Event
from tenuto.engine.steps.inline import RUN_ID_LENGTH
from tenuto.store.sqlite.database import SqliteDatabase
from tenuto.testing.cases.case import Case, Problem
from tenuto.testing.cases.comparing import call_text, line_diff, value_diff
from tenuto.testing.cases.playing.player import Played, Player
from tenuto.testing.cases.playing.queries import whole_journal
from tenuto.testing.cases.sandbox.world import Point

_LABELS = ("without a crash", "after it")
_RUN_ID = re.compile(f"[0-9a-f]{{{RUN_ID_LENGTH}}}")


async def crash_at(
    points: list[Point], player: type[Player], case: Case, settings: Settings, calm: Played
) -> tuple[list[Problem], set[str]]:
    """Gives each problem once, with the first crash that caused it, and the tools that were left in doubt."""
    found: dict[str, list[tuple[Point, Problem]]] = {}
    in_doubt: set[str] = set()
    for point in points:
        played = await player(
            case, settings, _unpacked(point.store, settings.home), point.world.copy()
        ).play()
        in_doubt |= played.in_doubt
        for problem in played.mishaps or _changes(case, calm, played):
            found.setdefault(problem.message, []).append((point, problem))
    problems = []
    for message, [(point, problem), *others] in found.items():
        more = f", and after {len(others)} other crash{'es' * (len(others) > 1)}" if others else ""
        when = f"after a crash {_described(point, settings.home)}{more}"
        problems.append(Problem(problem.spot, message, (when, *problem.details)))
    return problems, in_doubt


def _changes(case: Case, calm: Played, crashed: Played) -> Iterator[Problem]:
    before, after = _effects(calm), _effects(crashed)
    for tool, text in after - before:
        if (tool, text) not in before:
            continue
        after[tool, text] = before[tool, text]
        if case.tools[tool].once:
            advice = "its `reconcile` raised NotPerformed about a call that had taken effect"
            yield Problem(case.location, f"{tool} ran twice", (text, advice))
        elif tool not in case.repeatable:
            advice = "make it a `once` tool; or, if a repeat does no harm, list it under `repeatable`"
            yield Problem(case.location, f"{tool} ran twice", (text, advice))
    if before != after:
        was, now = (sorted(text for _, text in each.elements()) for each in (before, after))
        yield Problem(case.location, "the tool calls changed", line_diff(was, now, _LABELS))
    if (expected := _outcome(calm)) != (actual := _outcome(crashed)):
        yield Problem(case.location, "the outcome changed", value_diff(expected, actual, _LABELS))


def _effects(played: Played) -> Counter[tuple[str, str]]:
    landed = (call for call in played.calls if call.took_effect)
    return Counter((call.tool, call_text(_without_ids(call.to_json(), played))) for call in landed)


def _outcome(played: Played) -> Json:
    seen: JsonObject = {key: played.seen[key] for key in ("status", "output", "error", "messages", "firings")}
    seen["posts"] = [each["status"] for each in played.seen["posts"]]
    seen["requests"] = [f"{each['kind']} at {each['step'] or 'the run'}" for each in played.seen["requests"]]
    return _without_ids(seen, played)


def _without_ids(value: Json, played: Played) -> Json:
    """Hides child runs' ids. They derive from a seq in the parent's journal, which a takeover shifts."""
    return decode(_RUN_ID.sub(lambda run: "CHILD" if run[0] in played.children else run[0], encode(value)))


def _unpacked(store: bytes, folder: Path) -> Path:
    path = folder / "crashed.db"
    path.write_bytes(zlib.decompress(store))
    return path


def _described(point: Point, folder: Path) -> str:
    if point.call:
        return f"just after the call of {point.call.tool}"
    known = {event.id for event in _events(point.earlier_store, folder)} if point.earlier_store else set()
    fresh = [event for event in _events(point.store, folder) if event.id not in known]
    named = [f'{event.type} of "{event.step}"' if event.step else event.type for event in fresh]
    return f"at the commit of {', '.join(named[:3]) or 'a checkpoint'}{', ...' * (len(named) > 3)}"


def _events(store: bytes, folder: Path) -> list[Event]:
    with closing(SqliteDatabase(_unpacked(store, folder))) as database, database.read() as tx:
        return whole_journal(tx)
