"""Compares a past run with one play of it."""

from dataclasses import dataclass, replace
from difflib import SequenceMatcher

from tenuto.domain.data.values import Json, as_text
from tenuto.domain.views.replay import Difference, EffectChange, Played, PlayedStep, ReplayedRun
from tenuto.replay.plays.stage import Diverged
from tenuto.replay.records.record import Recorded, RequestRecord, ToolRecord
from tenuto.replay.verdicts.sides import UNFINISHED, Side

_COMPARED_WORDS = 1000
# Each outweighs all that follow it together, so a changed payment always comes first.
_WEIGHTS = {"effects": 0.5, "diverged": 0.25, "path": 0.12, "output": 0.08, "calls": 0.03, "messages": 0.02}


@dataclass(frozen=True, slots=True)
class Departures:
    """Where a play left its record."""

    unasked: list[ToolRecord]
    live_calls: list[tuple[str, Difference]]
    diverged: list[Diverged]
    unasked_approvals: list[RequestRecord]


def compared(run: ReplayedRun, old: Side, new: Side, departures: Departures) -> ReplayedRun:
    """`run` has what is known of the past run alone."""
    stops = sorted(
        ((_placed(new, each.run, each.difference), each.is_effect) for each in departures.diverged),
        key=lambda each: (not each[1], each[0].step, each[0].message),
    )
    unasked = [each for each in departures.unasked if not each.is_superseded]
    effects = _effect_changes(old, unasked, [each for each, is_effect in stops if is_effect], bool(stops))
    of_steps = _step_differences(old, new, is_whole=not stops)
    of_calls = [_placed(new, *each) for each in departures.live_calls]
    of_calls += [] if stops else [_no_longer_called(old, each) for each in unasked]
    of_calls += [] if stops else [_no_longer_asked(old, each) for each in departures.unasked_approvals]
    before, after = _ending(old.played), _ending(new.played)
    found = {
        "output": not stops and before != after,
        "path": any(each.kind == "path" for each in of_steps),
        "messages": not stops and _messages(old.played) != _messages(new.played),
        "calls": bool(of_calls),
        "effects": bool(effects),
    }
    changed = [name for name, is_found in found.items() if is_found]
    if not (changed or stops):
        return replace(run, outcome="same", new=new.played)
    # A call comes before the end of its step. The sort keeps the steps' own order where times are equal.
    order = {path: place for place, path in enumerate(dict.fromkeys([*new.played.path, *old.played.path]))}

    def when(difference: Difference) -> tuple[int, int]:
        path = difference.step or ""
        return new.began.get(path) or old.began.get(path, 0), order.get(path, 0)

    gone = {each.step for each in of_steps if each.kind == "path"}
    candidates = [*(each for each in of_calls if each.step not in gone), *of_steps]
    divergence = _with_old_call(old, unasked, stops[0][0]) if stops else None
    last = divergence or Difference("output", None, _ending_text(old.played, new.played), before, after)
    distance = sum(_WEIGHTS[name] for name in changed if name != "output")
    distance += _WEIGHTS["diverged"] * bool(stops)
    if found["output"]:
        distance += _WEIGHTS["output"] * max(1 - _likeness(before, after), 0.01)
    return replace(
        run,
        outcome="diverged" if stops else "different",
        new=new.played,
        first_difference=min(candidates, key=when, default=last),
        divergence=divergence,
        changed=changed,
        effects=effects,
        distance=round(distance, 4),
    )


def refused(run: ReplayedRun, new: Played) -> ReplayedRun:
    """For an input that the flow no longer takes."""
    assert run.old and new.error
    effects = [
        EffectChange("removed", each.tool, each.step, each.arguments, None) for each in run.old.effects
    ]
    changed = ["output", "path", *(["effects"] if effects else [])]
    return replace(
        run,
        outcome="different",
        new=new,
        first_difference=Difference("input", None, new.error.message, run.input, None),
        changed=changed,
        effects=effects,
        distance=round(sum(_WEIGHTS[name] for name in changed), 4),
    )


def _step_differences(old: Side, new: Side, *, is_whole: bool) -> list[Difference]:
    """A play that diverged says nothing about the steps that it did not finish."""
    before, after = ({each.path: each for each in side.played.steps} for side in (old, new))
    found = []
    for path in {**before, **after}:
        was, now = before.get(path), after.get(path)
        if not is_whole and (not now or now.status == UNFINISHED):
            continue
        if not (was and now):
            message = "the step would now run" if now else "the step would no longer run"
            found.append(Difference("path", path, message, was and was.status, now and now.status))
        elif was.status != now.status:
            cause = f": {now.error.message}" if now.error else ""
            message = f"the step's status would be {now.status}, and not {was.status}{cause}"
            found.append(Difference("path", path, message, was.status, now.status))
        elif path in new.leaves and _result(was) != _result(now):
            found.append(
                Difference("step", path, "the step gives another result", _result(was), _result(now))
            )
    # A group's status follows from that of a step inside it, which says more.
    inner = [each for each in found if each.step in old.leaves | new.leaves]
    return inner or found


def _effect_changes(
    old: Side, unasked: list[ToolRecord], wanted: list[Difference], has_diverged: bool
) -> list[EffectChange]:
    left, changes = [each for each in unasked if each.once and each.outcome == "done"], []
    for call in wanted:
        tool, step = call.new["tool"], call.step or ""
        if former := _counterpart(old, left, call):
            left.remove(former)
            changes.append(EffectChange("changed", tool, step, former.shown, call.new["arguments"]))
        else:
            changes.append(EffectChange("added", tool, step, None, call.new["arguments"]))
    # After a divergence, nobody knows whether the run would still have come to the others.
    gone = [] if has_diverged else left
    return changes + [EffectChange("removed", each.tool, _path(old, each), each.shown, None) for each in gone]


def _counterpart(old: Side, records: list[ToolRecord], call: Difference) -> ToolRecord | None:
    alike = [each for each in records if each.tool == call.new["tool"]]
    return max(alike, key=lambda each: _path(old, each) == call.step, default=None)


def _with_old_call(old: Side, unasked: list[ToolRecord], stop: Difference) -> Difference:
    if stop.kind == "call" and stop.new and (former := _counterpart(old, unasked, stop)):
        return replace(stop, old={"tool": former.tool, "arguments": former.shown})
    return stop


def _no_longer_called(old: Side, record: ToolRecord) -> Difference:
    message = f"it would no longer call {record.tool}({as_text(record.shown)[:500]})"
    return Difference("call", _path(old, record), message, {"tool": record.tool, "arguments": record.shown})


def _no_longer_asked(old: Side, record: RequestRecord) -> Difference:
    asked = record.asked
    message = f"nobody would be asked to approve {asked.tool}({as_text(asked.arguments)[:500]})"
    return Difference("question", _path(old, record), message, {"kind": asked.kind, "prompt": asked.prompt})


def _path(side: Side, record: Recorded) -> str:
    return side.prefixes.get(record.run, "") + record.step


def _placed(side: Side, run: str, difference: Difference) -> Difference:
    return replace(difference, step=side.prefixes.get(run, "") + (difference.step or "") or None)


def _result(step: PlayedStep) -> Json:
    return step.error.to_json() if step.error else step.output


def _ending(played: Played) -> Json:
    return (
        played.output
        if played.status == "succeeded"
        else [played.status, played.error and played.error.to_json()]
    )


def _ending_text(old: Played, new: Played) -> str:
    if old.status != new.status:
        return f"the run's status would be {new.status}, and not {old.status}"
    return "the run ends with another error" if new.error else "the run gives another output"


def _messages(played: Played) -> dict[str, Json]:
    return {each.path: each.output for each in played.steps if each.kind == "say"}


def _likeness(one: Json, other: Json) -> float:
    words = [as_text(each).split()[:_COMPARED_WORDS] for each in (one, other)]
    return SequenceMatcher(None, words[0], words[1]).ratio()
