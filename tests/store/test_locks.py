"""Interleavings that only a database with many writers allows."""

import asyncio
import threading
from contextlib import closing, suppress

import pytest

from tenuto import StoreError, tool
from tenuto.control.maintenance import rebuilding
from tenuto.store.database import Interrupted
from tenuto.store.opening import open_database
from tenuto.store.tables import intents
from tests.support.flows import ANY_SIGNAL, answered, assert_whole, call, journal, workflow
from tests.support.outside import PATIENCE, eventually
from tests.support.services.proxy import Proxy

pytestmark = pytest.mark.profiles("postgres")

ASK = {"id": "ask", "ask": {"prompt": "Well?"}}


async def test_a_writer_that_freezes_with_a_lock_is_ended_by_the_server(app, site):
    run = await app.run(workflow(ASK))
    frozen = open_database(site.deployment["store"], site.folder, lease_ms=100)
    with closing(frozen), pytest.raises(StoreError), frozen.write() as tx:
        tx.lock_runs([run.id])
        tx.query("DELETE FROM requests RETURNING id")
        assert (await answered(app, run, "Fine.")).output == "Fine."
    assert (await app.db.verify()).problems == []


async def test_so_is_one_that_freezes_while_it_receives_a_long_journal(app, open_app, site, postgres):
    run, thawed = await app.run(workflow(ANY_SIGNAL, ASK)), threading.Event()
    for letter in "abcdefghijkl":
        await (await app.handle(run.id)).signal("long", letter * 900_000)

    def read_no_more(link, message):
        link.server.sendall(message)
        thawed.wait(PATIENCE)

    with Proxy(postgres.port) as proxy:
        url = site.deployment["store"].replace(str(postgres.port), str(proxy.port))
        async with open_app(store=url, worker={"lease": "1s"}) as frozen:
            handle = await frozen.handle(run.id)
            sprung = proxy.trap([b"FROM events e"], read_no_more)
            stuck = asyncio.ensure_future(handle.signal("late"))
            await eventually(sprung.is_set)
            try:
                assert (await answered(app, run, "Fine.")).output == "Fine."
            finally:
                thawed.set()
                await asyncio.gather(stuck, return_exceptions=True)


async def test_a_worker_that_waits_for_one_runs_lock_keeps_its_other_leases(open_app, site, outside):
    app = open_app(worker={"lease": "1s"})
    locked = await app.handle((await app.run(workflow(ANY_SIGNAL, ASK))).id)
    outside.close("A")
    busy = await app.start(workflow(call("look", text="A")))
    await outside.sees("look A")
    with (
        closing(open_database(site.deployment["store"], site.folder, 10**6)) as other,
        other.write([locked.id]),
    ):
        signalling = asyncio.ensure_future(locked.signal("go"))
        [(two_leases_on,)] = site.sql("SELECT expires_at + 2000 FROM workers")
        await eventually(lambda: site.sql("SELECT 1 FROM workers WHERE expires_at > ?", two_leases_on))
        assert not signalling.done()
    await signalling
    outside.open("A")
    assert ((await busy.result()).output, await journal(app, busy, "AttemptInterrupted")) == ("found A", [])


async def test_two_forks_that_list_one_item_at_different_places_send_it_once(open_app, outside, monkeypatch):
    def listing(items):
        return open_app(tool(lambda: items, name="due"))

    sending = {"if": "item != ''", "steps": [call("send", ticket="${{ item }}")]}
    origin = await listing([]).run(
        workflow(call("due"), {"id": "each", "forEach": "steps.due.output", "switch": [sending]})
    )
    both_have_looked, alike = threading.Barrier(2), intents.alike

    def look_and_linger(*args):
        found = alike(*args)
        with suppress(threading.BrokenBarrierError):
            both_have_looked.wait(0.5)
        return found

    monkeypatch.setattr(intents, "alike", look_and_linger)
    handles = [await listing(items).handle(origin.id) for items in (["X"], ["", "X"])]
    for fork in await asyncio.gather(*(handle.fork("due") for handle in handles)):
        await fork.wait()
    assert outside.calls("pay") == ["pay X 1"]


async def test_a_rebuild_beside_a_writer_loses_no_job(app, open_app, site, outside, monkeypatch):
    outside.close("A")  # The run's worker may take the job, and must not finish it.
    run = await open_app().run(workflow(ASK, call("look", text="A")))
    handle = await app.handle(run.id)
    site.sql("DELETE FROM runs")
    loaded, overtaken, settle = threading.Event(), threading.Event(), rebuilding.settle

    def settle_late(batch):
        loaded.set()
        overtaken.wait(PATIENCE)
        settle(batch)

    monkeypatch.setattr(rebuilding, "settle", settle_late)
    rebuilt = asyncio.ensure_future(open_app().db.rebuild())
    await eventually(loaded.is_set)
    await handle.answer("Fine.", request=run.requests[0].id)
    overtaken.set()
    await rebuilt
    assert (site.sql("SELECT step FROM jobs"), site.sql("SELECT id FROM requests")) == ([("look",)], [])


async def test_a_write_that_goes_by_a_stale_head_is_decided_again(app, open_app, outside):
    outside.close("A")
    handle = await app.start(workflow(call("look", text="A"), {"id": "wait", "signal": "go"}))
    await outside.sees("look A")
    await (await open_app().handle(handle.id)).signal("go", "meanwhile")
    await app._runtime.writer.submit(lambda batch: None)  # A fresh reading of the server's clock.
    outside.open("A")
    assert (await handle.result()).output == "meanwhile"
    await assert_whole(app, handle)


@pytest.mark.parametrize("count", [1, 3])
async def test_going_by_heads_checks_each_even_if_no_event_is_added(count, app, site):
    runs = [(await app.run(workflow(ASK))).id for _ in range(count)]
    with site.open_database() as database:
        with database.write() as tx:
            *others, (seq, *row) = heads = [tx.head(run) for run in runs]
        database._clock.estimate = lambda: tx.now
        with database.write(runs, heads=lambda: heads) as assuming:
            assuming.execute("UPDATE flows SET active = 2")
        stale = [*others, (seq - 1, *row)]
        with pytest.raises(Interrupted), database.write(runs, heads=lambda: stale) as assuming:
            assuming.execute("UPDATE flows SET active = 3")
    assert site.sql("SELECT active FROM flows") == [(2,)]
