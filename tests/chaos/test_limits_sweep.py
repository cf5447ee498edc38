"""Kills real processes while steps wait for limits, hold places and are woken."""

import asyncio
import json
import signal
from random import Random

import pytest

from tenuto import Tenuto
from tests.support import limited
from tests.support.faults.commits import die_at
from tests.support.limited import batch_of, limited_tools, texts, until_limit
from tests.support.outside import PATIENCE, Outside
from tests.support.processes import exit_code, kill

SAMPLE = 3
LIMITS = {"rate": "2/200ms", "max_concurrent": 1}


async def drive(site, kill_at):
    boundaries = die_at(kill_at)
    tools = limited_tools(Outside(site.folder), **LIMITS)
    async with Tenuto(tools=tools, settings=site.settings(worker={"lease": "300ms"})) as app:
        run = await (await app.start(batch_of(3, "charge"), key="the run")).wait()
        await until_limit(app, waiting=0, in_flight=0)
        problems = (await app.db.verify()).problems
    (site.folder / "outcome.json").write_text(json.dumps([run.status, len(problems), len(boundaries)]))


@pytest.mark.timeout(3600)
@pytest.mark.profiles("embedded", "postgres")
async def test_no_kill_loses_a_waiter_keeps_a_place_or_pays_twice(profile, full, processes, new_site):
    async def play(name, kill_at):
        site = new_site(name)
        if was_killed := (code := await exit_code(processes.start(drive, site, kill_at))) == -signal.SIGKILL:
            code = await exit_code(processes.start(drive, site, None))
        assert code == 0
        status, problems, boundaries = json.loads((site.folder / "outcome.json").read_text())
        paid = sorted(texts(Outside(site.folder), "charge"))
        assert (status, problems, paid) == ("succeeded", 0, ["n0", "n1", "n2"]), name
        return was_killed, boundaries

    points = range(1, (await play("calm", None))[1] + 1)
    chosen = points if full else Random(profile).sample(points[2:20], SAMPLE)
    kills = sum([(await play(str(point), point))[0] for point in chosen])
    print(f"{profile}: {kills} kills")
    assert kills >= 1


@pytest.mark.timeout(600)
@pytest.mark.profiles("embedded", "postgres")
async def test_killed_workers_give_no_call_of_a_window_back(full, open_app, site, outside, processes):
    def start():
        return processes.start(limited.work, site, limits, {"worker": {"lease": "500ms", "slots": 2}})

    allowed, dice = 200 if full else 24, Random(0)
    limits = {"rate": f"{allowed}/d", "max_concurrent": 3}
    app, workers = open_app(*limited_tools(outside, **limits)), [start() for _ in range(3)]
    await app.start(batch_of(allowed * 2), detach=True)
    for calls in range(2, allowed // 2, 4):
        await outside.sees("fetch", calls)
        kill(workers.pop(dice.randrange(3)))
        workers.append(start())
    # A worker that stalls is taken for dead, and then its call counts twice.
    async with asyncio.timeout(PATIENCE):
        while (await until_limit(app, in_flight=0)).calls < allowed:
            await asyncio.sleep(0.02)
    assert len(outside.calls("fetch")) <= allowed
