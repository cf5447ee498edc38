"""Playing one case, and then again after each crash."""

from pathlib import Path
from tempfile import TemporaryDirectory

from tenuto.testing.cases.case import Case, CaseResult, Problem
from tenuto.testing.cases.crashing import crash_at
from tenuto.testing.cases.playing.player import Player
from tenuto.testing.cases.playing.posted import PostedPlayer
from tenuto.testing.cases.playing.scheduled import ScheduledPlayer
from tenuto.testing.cases.sandbox.runtime import sandbox_settings
from tenuto.testing.cases.sandbox.world import MOST_CRASHES, Recorder, World


async def run_case(case: Case, *, crash_everywhere: bool = False) -> CaseResult:
    with TemporaryDirectory(prefix="tenuto-test-") as folder:
        settings, world = sandbox_settings(case, Path(folder)), World(case.record.starts_at)
        player, recorder = _player_for(case), Recorder(world) if crash_everywhere else None
        calm = await player(case, settings, settings.home / "calm.db", world, recorder).play()
        played = case.record.name, calm.run, calm.seen["calls"]
        if (problems := calm.unmet + calm.mishaps) or not recorder:
            return CaseResult(*played, problems)
        if len(recorder.points) > MOST_CRASHES:
            message = f"this case has more than {MOST_CRASHES} points to crash at"
            return CaseResult(*played, [Problem(case.location, message, ("give it a smaller input",))])
        problems, in_doubt = await crash_at(recorder.points, player, case, settings, calm)
        return CaseResult(*played, problems, len(recorder.points), tuple(sorted(in_doubt)))


def _player_for(case: Case) -> type[Player]:
    if any(action.post for action in case.record.then):
        return PostedPlayer
    return ScheduledPlayer if case.record.scheduled else Player
