"""Kills a process that runs a user's Agent Framework workflow, and finishes the run in another."""

import json
import signal
from random import Random

import pytest

from tests.support.frameworks import maf_claims
from tests.support.models.server import ModelServer
from tests.support.outside import Outside
from tests.support.processes import exit_code

SAMPLE = 2


@pytest.mark.timeout(3600)
async def test_no_recorded_call_or_request_is_repeated_and_one_payment_is_made(full, processes, new_site):
    async def play(site, kill_at=None):
        """Its exit code, and how many model calls and ordinary tool calls it made."""
        before = len(Outside(site.folder).calls("look"))
        with ModelServer(maf_claims.claims_responder) as server:
            site.model_url = server.url
            code = await exit_code(processes.start(maf_claims.work, site, kill_at))
        return code, len(server.requests), len(Outside(site.folder).calls("look")) - before

    def outcome(site):
        return json.loads((site.folder / "outcome.json").read_text())

    def events(site, kind):
        return [json.loads(data) for each, data in site.sql("SELECT type, data FROM events") if each == kind]

    calm = new_site("calm")
    assert await play(calm) == (0, 6, 2)
    points, kills = range(1, outcome(calm)["boundaries"] + 1), 0
    for point in points if full else Random(0).sample(points[2:-8], SAMPLE):
        if (await play(site := new_site(point), point))[0] != -signal.SIGKILL:
            continue  # This time more calls shared a commit, and the run ended before the point.
        kills += 1
        models = len(events(site, "ModelCallCompleted"))
        tools = sum(each["tool"] == "look_up" for each in events(site, "ToolCallCompleted"))

        assert await play(site) == (0, 6 - models, 2 - tools), point
        assert (outcome(site)["output"], len(events(site, "InputRequested"))) == ("paid", 2), point
        assert Outside(site.folder).calls("pay") == ["pay T-17 19.90"], point
    print(f"{kills} kills")
    assert kills >= (len(points) * 0.7 if full else 1)
