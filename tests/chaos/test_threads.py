"""Chats on workers that are killed: at random, and at each commit."""

import asyncio
import json
import random
import signal

import pytest

from tests.support.faults.sweep import drive_thread
from tests.support.models.server import Hang, ModelServer
from tests.support.outside import Outside
from tests.support.processes import exit_code, kill
from tests.support.threads import chat, chatting, shown

TURNS = 30


@pytest.mark.matrix
@pytest.mark.profiles
@pytest.mark.parametrize("at_once", [False, True])
async def test_the_model_sees_each_message_once_and_in_order(app, site, server, outside, processes, at_once):
    chance, server.responder = random.Random(7), chatting
    texts = [f"pay_checked T{n}" if n % 3 == 0 else f"m{n}" for n in range(TURNS)]
    await app.publish(chat("pay_checked"))
    workers = [processes.worker(site), processes.worker(site)]
    moments = sorted(chance.sample(range(1, TURNS), 6))
    hang = server.inject_at(moments[0], Hang())  # So at least one kill comes in the middle of a step.

    async def kill_at_random():
        for number in moments:
            await server.arrival(number)
            await asyncio.sleep(chance.random() / 100)
            holders = {worker for (worker,) in site.sql("SELECT worker FROM jobs WHERE worker IS NOT NULL")}
            victim = next(
                (each for each in workers if any(str(each.pid) in name for name in holders)), workers[0]
            )
            kill(victim)
            hang.release()
            workers.remove(victim)
            workers.append(processes.worker(site))

    killing = asyncio.create_task(kill_at_random())
    for text in texts:
        handle = await app.start("chat", text, thread="t", detach=True)
        if not at_once:
            await handle.result()
    await handle.result()
    await killing

    whole = []
    for text in texts:
        receipt = f'{{"receipt": "{text.partition(" ")[2]}/1"}}'
        whole += [text, "pay_checked", receipt, f"done: {receipt}"] if " " in text else [text, f"re {text}"]
    assert all(shown(each) == whole[: len(shown(each))] for each in server.requests)
    assert shown(server.requests[-1]) == whole[:-1]
    # A worker that stalls loses its lease as one that is killed does.
    interruptions = site.sql("SELECT 1 FROM events WHERE type = 'AttemptInterrupted'")
    assert interruptions and server.repeats() <= len(interruptions)
    assert outside.calls("pay") == [f"pay T{n} 1" for n in range(0, TURNS, 3)]
    history = await app.threads.history("t")
    assert {each.run.status for each in history} == {"succeeded"}
    assert not (await app.db.verify()).problems


@pytest.mark.timeout(3600)
@pytest.mark.profiles("embedded", "postgres")
async def test_a_kill_at_any_commit_repeats_no_recorded_call(profile, full, processes, new_site):
    flow = chat("pay_checked", "gated", compaction={"maxRuns": 2})
    texts = ["pay_checked T", "gated x", "three", "four", "five"]

    async def play(site, kill_at=None):
        with ModelServer(chatting) as server:
            site.model_url = server.url
            return await exit_code(processes.start(drive_thread, site, flow, texts, kill_at)), server.requests

    def outcome(site):
        return json.loads((site.folder / "outcome.json").read_text())

    _, asked = await play(calm := new_site("calm"))
    assert "summary" in [each["role"] for each in outcome(calm)["outcome"]]
    points, kills = range(3, outcome(calm)["boundaries"] + 1), 0
    for point in points if full else random.Random(0).sample(points[:-10], 3):
        if (await play(site := new_site(point), point))[0] != -signal.SIGKILL:
            continue
        kills += 1
        recorded = len(site.sql("SELECT 1 FROM events WHERE type = 'ModelCallCompleted'"))
        assert await play(site) == (0, asked[recorded:]), point
        assert outcome(site)["outcome"] == outcome(calm)["outcome"], point
        assert Outside(site.folder).calls("pay") == ["pay T 1"], point
    print(f"thread, {profile}: {kills} kills")
    assert kills >= (len(points) * 0.7 if full else 1)
