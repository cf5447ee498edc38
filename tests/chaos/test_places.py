"""Runs under a `concurrency`, on workers that are killed: at random, and at each commit."""

import json
import random
import signal
from itertools import groupby

import pytest

from tests.support.faults.sweep import drive_line
from tests.support.flows import call, workflow
from tests.support.outside import Outside
from tests.support.processes import exit_code, kill
from tests.support.site import SHORT_LEASE


def note(name):
    return call("undo", name, what=f"${{{{ input }}}} {name}")


def without_repeats(calls):
    """A call that was in flight at a kill is made again."""
    return [line.removeprefix("undo ") for line, _ in groupby(calls)]


@pytest.mark.profiles
async def test_each_key_has_one_run_at_work_and_keeps_its_order(app, site, outside, processes):
    flow = workflow(note("in"), note("out"), concurrency={"key": "${{ input[0] }}", "max": 1})
    inputs, chance = [f"{key}{n}" for n in range(12) for key in "abc"], random.Random(3)
    handles = [await app.start(flow, each, detach=True) for each in inputs]
    workers = [processes.worker(site, worker=SHORT_LEASE) for _ in range(3)]
    for calls in sorted(chance.sample(range(1, 60), 4)):
        await outside.sees("undo", calls)
        kill(workers.pop(chance.randrange(3)))
        workers.append(processes.worker(site, worker=SHORT_LEASE))
    assert {(await each.result()).status for each in handles} == {"succeeded"}
    for key in "abc":
        wanted = [f"{key}{n} {name}" for n in range(12) for name in ("in", "out")]
        assert list(dict.fromkeys(each[5:] for each in outside.calls(f"undo {key}"))) == wanted
    assert (site.sql("SELECT run FROM places"), (await app.db.verify()).problems) == ([], [])


@pytest.mark.timeout(3600)
@pytest.mark.profiles("embedded", "postgres")
async def test_a_kill_at_any_commit_loses_no_place_and_no_run(profile, full, processes, new_site):
    ask = {"id": "ask", "ask": {"prompt": "Well?"}}
    flow, inputs = workflow(note("a"), note("b"), ask, note("c"), concurrency={"max": 1}), ["x", "y", "z"]
    wanted = [f"{each} {name}" for each in inputs for name in "ab"] + [f"{each} c" for each in inputs]

    async def play(site, kill_at=None):
        return await exit_code(processes.start(drive_line, site, flow, inputs, kill_at))

    calm = new_site("calm")
    assert await play(calm) == 0
    points = range(3, json.loads((calm.folder / "outcome.json").read_text())["boundaries"] + 1)
    kills = 0
    for point in points if full else random.Random(0).sample(points[:-10], 2):
        if await play(site := new_site(point), point) != -signal.SIGKILL:
            continue
        kills += 1
        assert await play(site) == 0, point
        assert without_repeats(Outside(site.folder).calls("undo")) == wanted, point
        assert site.sql("SELECT run FROM places") == [], point
    print(f"places, {profile}: {kills} kills")
    assert kills >= (len(points) * 0.7 if full else 1)
