"""Kills a real server at each of its commits while a sender posts, and lets the sender try again."""

import os
import signal
from random import Random

import httpx2
import pytest

from tenuto import Tenuto
from tenuto.server.serving import serving
from tests.support.api import said
from tests.support.faults.commits import die_at
from tests.support.flows import journal
from tests.support.outside import eventually
from tests.support.processes import exit_code
from tests.support.senders import ENVIRONMENT, HOOKS, WAITING, echoing, post

SAMPLE = 2
EVENTS = [{"id": "evt_1", "order": "A"}, {"id": "evt_2", "order": "A"}]
# Two posts, a start and two retries, each before and after its commit.
POINTS = range(1, 11)


async def serve(site, kill_at):
    """Takes the first post, starts the run that it is for, takes the second, and retries what failed."""
    os.environ.update(ENVIRONMENT)
    async with Tenuto(settings=site.settings(hooks=HOOKS)) as app, serving(app, "127.0.0.1", 0) as address:
        await app.db.migrate()
        die_at(kill_at, progress=None)
        (site.folder / "new").write_text(address)
        (site.folder / "new").rename(site.folder / f"address-{kill_at}")
        await eventually((site.folder / "evt_1").exists)
        await app.start("order", {"order": "A"}, detach=True)
        (site.folder / f"started-{kill_at}").touch()
        await eventually((site.folder / "evt_2").exists)
        await app.hooks.retry()


async def send(site, kill_at, app, server):
    """As a sender does, it repeats only what was not acknowledged."""
    await eventually((written := site.folder / f"address-{kill_at}").exists)
    started = site.folder / f"started-{kill_at}"
    for event in EVENTS:
        if event is EVENTS[-1]:  # Or this post could share a commit with the start.
            await eventually(lambda: started.exists() or server.poll() is not None)
            if not started.exists():
                return
        if not (site.folder / event["id"]).exists():
            try:
                said(await post(written.read_text(), "stripe", event))
            except httpx2.TransportError:
                return
            if event is EVENTS[-1]:
                await app.publish(echoing("stripe", "mended"))
            (site.folder / event["id"]).touch()


@pytest.mark.timeout(3600)
@pytest.mark.profiles("embedded", "postgres")
async def test_each_post_acts_once(profile, full, processes, new_site):
    for point in POINTS if full else Random(profile).sample(POINTS, SAMPLE):
        site = new_site(point)
        async with Tenuto(settings=site.settings()) as app:
            for flow in (
                WAITING,
                echoing("stripe"),
                echoing("stripe", "mended", input="${{ trigger.body.no }}"),
            ):
                await app.publish(flow)
            for kill_at, expected in ((point, -signal.SIGKILL), (None, 0)):
                server = processes.start(serve, site, kill_at)
                await send(site, kill_at, app, server)
                assert await exit_code(server) == expected, point
            for flow in ("echo", "mended"):
                started = [
                    (await (await app.handle(run.id)).get()).output for run in await app.runs(flow=flow)
                ]
                assert sorted(started, key=str) == EVENTS, point
            [order] = await app.runs(flow="order")
            assert [each.data["data"] for each in await journal(app, order, "SignalReceived")] == EVENTS, (
                point
            )
            assert [each.status for each in await app.hooks.posts()] == ["started", "started"], point
            assert (await app.db.verify()).problems == []
