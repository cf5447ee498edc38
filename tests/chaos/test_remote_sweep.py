"""Kills a real process at commit boundaries while it calls a remote agent, and finishes in another."""

import json
import signal
from contextlib import closing
from random import Random

import pytest

from tenuto import Tenuto
from tests.support.faults.commits import die_at
from tests.support.processes import exit_code

SAMPLE = 2
STEPS = [
    {"id": "pay", "agent": "billing", "prompt": "ask Which order?"},
    {"id": "more", "agent": "billing", "prompt": "ask Anything else?"},
]
FLOW = {"name": "test", "definition": {"flowKind": "workflow", "steps": STEPS}}


async def drive(site, url, kill_at):
    """Answers the first task's question, and cancels the run at the second's."""
    boundaries = die_at(kill_at)
    settings = site.settings(worker={"lease": "300ms"}, a2a={"billing": {"url": url}})
    async with Tenuto(settings=settings) as app:
        handle = await app.start(FLOW, key="the run")
        while not (run := await handle.wait()).ended:
            for request in run.requests:
                # A kill at a commit leaves no message under way, so one that was not found was not sent.
                if request.kind == "unknownOutcome":
                    await handle.answer("retry", request=request.id)
                elif request.step == "pay":
                    await handle.answer("A-17", request=request.id)
                else:
                    await handle.cancel()
    (site.folder / "outcome.json").write_text(json.dumps([run.status, run.steps[0].output, len(boundaries)]))


@pytest.mark.timeout(3600)
@pytest.mark.profiles("embedded", "postgres")
async def test_each_message_is_sent_once_and_the_cancel_arrives(profile, full, processes, new_site):
    from tests.support.services.a2a_agent import A2aAgent  # Here, since each process imports this module.

    async def play(name, kill_at):
        site = new_site(name)
        with closing(A2aAgent()) as agent:
            code = await exit_code(processes.start(drive, site, agent.url, kill_at))
            if was_killed := code == -signal.SIGKILL:
                code = await exit_code(processes.start(drive, site, agent.url, None))
        assert code == 0
        status, output, boundaries = json.loads((site.folder / "outcome.json").read_text())
        assert (status, output) == ("cancelled", "answered A-17"), name
        assert agent.texts == ["ask Which order?", "A-17", "ask Anything else?"], name
        assert agent.cancelled == [agent.heard[2].task_id], name
        return was_killed, boundaries

    points = range(1, (await play("calm", None))[1] + 1)
    chosen = points if full else Random(profile).sample(range(3, 25), SAMPLE)
    kills = sum([(await play(str(point), point))[0] for point in chosen])
    print(f"{profile}: {kills} kills")
    assert kills >= (len(points) * 0.5 if full else 1)
