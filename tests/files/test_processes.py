"""Files in real processes: kills, takeovers and memory."""

import asyncio
import json
import os
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import pytest

from tenuto import File, InvalidError, Tenuto
from tenuto.store.tables.stored_files import file_holders
from tests.support import files as desk
from tests.support.files import READ, text
from tests.support.flows import HOLD, until_event, workflow
from tests.support.outside import eventually
from tests.support.processes import exit_code, kill
from tests.support.services.seaweed import KEY
from tests.support.site import SHORT_LEASE

in_a_bucket = pytest.mark.parametrize(("profile", "place"), [("postgres", "bucket")])


async def test_another_machine_takes_a_step_over_with_its_file(
    everywhere, app, site, files, outside, processes
):
    outside.close("read")
    handle = await app.start(READ, {"scan": text("taken over")}, detach=True)
    first = processes.start(desk.work, site, {"worker": SHORT_LEASE, "files": files}, KEY)
    await outside.sees("read")
    kill(first)
    (elsewhere := site.folder / "elsewhere").mkdir()
    store = site.deployment or {"store": f"sqlite:///{site.store}"}
    processes.start(desk.work, replace(site, folder=elsewhere, deployment=store), {"files": files}, KEY)
    assert (await handle.result()).output == "taken over"


@in_a_bucket
async def test_a_worker_that_could_not_use_the_bucket_is_refused_at_its_start(site, files, monkeypatch):
    async def start(**section):
        async with Tenuto(settings=site.settings(files=section)) as app:
            await app.work(until_idle=True)

    await start()
    async with Tenuto(settings=site.settings(files=files)) as app:
        await app.files.put(text("shared"))
    await start(**files)
    with pytest.raises(InvalidError, match="keeps files in a bucket"):
        await start()
    with pytest.raises(InvalidError, match="s3://absent cannot be used"):
        await start(**files | {"url": "s3://absent"})
    monkeypatch.setenv("AWS_SECRET_ACCESS_KEY", "wrong")
    with pytest.raises(InvalidError, match="cannot be used"):
        await start(**files)
    monkeypatch.delenv("AWS_SECRET_ACCESS_KEY")
    with pytest.raises(InvalidError, match="there is no key"):
        await start(**files)


async def test_a_large_file_passes_through_in_little_memory(everywhere, site, files, processes):
    with (path := site.folder / "large.bin").open("wb") as large:
        for _ in range(96):
            large.write(os.urandom(1 << 20))
    assert await exit_code(processes.start(desk.pass_through, site, {"files": files}, KEY, path)) == 0
    outcome = json.loads((site.folder / "outcome.json").read_text())
    assert outcome["digest"] == File.from_path(path).digest
    assert outcome["peak"] - outcome["before"] < 80


@in_a_bucket
async def test_a_step_outlasts_an_outage_of_the_bucket(open_desk, outside):
    class Away(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_error(503)

        do_HEAD = do_GET

    handle = await open_desk().start(READ, {"scan": text("still there")}, detach=True)
    with HTTPServer(("127.0.0.1", 0), Away) as away:
        Thread(target=away.serve_forever, args=(0.01,), daemon=True).start()
        await open_desk(endpoint=f"http://127.0.0.1:{away.server_port}").handle(handle.id, work=True)
        parked = await until_event(handle, "AttemptParked")
        away.shutdown()
    assert ("503" in parked.data["lacks"], outside.calls()) == (True, [])
    assert (await (await open_desk().handle(handle.id, work=True)).result()).output == "still there"


@pytest.mark.profiles("postgres")
async def test_a_prune_waits_for_a_holder_that_is_being_committed(app, site):
    run, file = await app.run(workflow(HOLD)), await app.files.put(text("wanted"))
    site.sql("UPDATE file_holders SET until = 1 RETURNING 1")
    with site.open_database() as other, other.write() as tx:
        file_holders.add(tx, [file_holders.family(run.id)], [file_holders.FileEntry.of(file.to_json())])
        tx.query("SELECT 1")
        pruning = asyncio.create_task(app.db.prune(0))
        await eventually(lambda: pruning.done() or tx.query("SELECT 1 FROM pg_locks WHERE NOT granted"))
    assert ((await pruning).files, (await app.files.get(run.id, file.digest)).read()) == (0, b"wanted")
