"""Kills a process that runs a user's own agent at commit boundaries, and finishes the run in another."""

import json
import signal
from random import Random

import pytest

from tests.support.frameworks import FRAMEWORKS, desk
from tests.support.models.server import ModelServer
from tests.support.outside import Outside
from tests.support.processes import exit_code

SAMPLE = 2


@pytest.mark.matrix
@pytest.mark.timeout(3600)
@pytest.mark.profiles("embedded", "postgres")
@pytest.mark.parametrize("framework", FRAMEWORKS)
async def test_no_recorded_call_is_repeated_and_one_payment_is_made(
    framework, profile, full, processes, new_site
):
    async def play(site, kill_at=None):
        """Its exit code, and how many model calls and ordinary tool calls it made."""
        before = len(Outside(site.folder).calls("look"))
        with ModelServer(desk.respond) as server:
            site.model_url = server.url
            code = await exit_code(processes.start(desk.work, site, framework, kill_at))
        assert server.refusals == []
        return code, len(server.requests), len(Outside(site.folder).calls("look")) - before

    def outcome(site):
        return json.loads((site.folder / "outcome.json").read_text())

    calm = new_site("calm")
    assert await play(calm) == (0, 3, 2)
    assert outcome(calm)["output"] == {"refunded": True, "reason": "A-17 is broken"}
    points, kills = range(1, outcome(calm)["boundaries"] + 1), 0
    for point in points if full else Random(framework + profile).sample(points[2:-6], SAMPLE):
        if (await play(site := new_site(point), point))[0] != -signal.SIGKILL:
            continue  # This time more calls shared a commit, and the run ended before the point.
        kills += 1
        rows = site.sql(
            "SELECT type, data FROM events WHERE type IN ('ModelCallCompleted', 'ToolCallCompleted')"
        )
        models = sum(kind == "ModelCallCompleted" for kind, _ in rows)
        tools = sum(json.loads(data).get("tool") in ("look_up", "read_policy") for _, data in rows)

        assert await play(site) == (0, 3 - models, 2 - tools), point
        assert outcome(site)["output"] == outcome(calm)["output"], point
        assert Outside(site.folder).calls("pay") == ["pay T-17 Decimal('19.90')"], point
    print(f"{framework} on {profile}: {kills} kills")
    assert kills >= (len(points) * 0.7 if full else 1)
