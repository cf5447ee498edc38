"""Which sinks get an event, when processes are configured differently."""

import asyncio

import pytest

from tenuto import NotFoundError, Pruned
from tenuto.control.commands import runs
from tenuto.engine import ending
from tenuto.store.tables.delivery import subscriptions
from tenuto.store.tables.delivery.subscriptions import ABANDONED_AFTER_MS
from tests.support.flows import look, workflow
from tests.support.outside import eventually

pytestmark = pytest.mark.profiles("embedded", "postgres")

ASKING = workflow({"id": "ask", "ask": {"prompt": "Well?"}})
DONE = workflow({"id": "a", "value": 1})


def let_a_week_pass(site):
    for table, column in (("events", "at"), ("outbox", "due_at"), ("subscriptions", "seen_at")):
        site.sql(f"UPDATE {table} SET {column} = {column} - {ABANDONED_AFTER_MS + 1000} RETURNING 1")


async def owed(app):
    return sorted((each.sink, each.type) for each in await app.deliveries.list())


async def test_a_cancel_from_a_laptop_with_no_sinks_is_sent_even_after_a_week_of_rest(
    open_app, site, receiver
):
    hooks = [receiver.hook(events=["RunCancelled"])]
    async with open_app(webhooks=hooks) as production:
        run = await production.run(ASKING)
    let_a_week_pass(site)
    async with open_app() as laptop:
        await laptop.db.prune("30d")
        await laptop.work(until_idle=True)
        await (await laptop.handle(run.id)).cancel()
    async with open_app(webhooks=hooks) as production:
        await production.work(until_idle=True)
    assert [(each["run"], each["type"]) for each in receiver.events] == [(run.id, "RunCancelled")]


async def test_a_sink_gets_what_any_running_sender_lists_and_then_what_the_next_one_does(open_app, receiver):
    def listing(*events):
        return open_app(webhooks=[receiver.hook(name="crm", events=events)])

    async with listing("RunSucceeded") as production:
        await production.run(ASKING)
        async with listing("RunCreated") as other:
            await other.run(DONE)
    assert sorted(each["type"] for each in receiver.events) == ["RunCreated", "RunSucceeded"]
    async with listing("InputRequested") as changed:
        await changed.run(DONE)
        await changed.run(ASKING)
    assert [each["type"] for each in receiver.events[2:]] == ["InputRequested"]
    laptop = listing("RunSucceeded")  # It sends nothing, so it has no say.
    await laptop.start(DONE, detach=True)
    await laptop.start(ASKING, detach=True)
    assert await owed(laptop) == [("crm", "InputRequested")]


async def test_a_sink_that_nobody_sends_to_stops_piling_up_and_blocks_no_prune(
    open_app, site, receiver, monkeypatch
):
    monkeypatch.setattr("tenuto.delivery.subscriber._RENEW_SECONDS", 0.02)
    laptop, app = open_app(webhooks=[receiver.hook(name="mine")]), open_app()
    await laptop.start(DONE, detach=True)
    assert await app.db.prune(0) == Pruned(0, kept_for_deliveries=1)
    let_a_week_pass(site)
    working = asyncio.create_task(app.work())
    await eventually(lambda: not site.sql("SELECT 1 FROM subscriptions"))
    working.cancel()
    await app.run(DONE)
    assert await owed(app) == [("mine", "RunSucceeded")]
    assert await laptop.db.prune(0, plan=True) == Pruned(1, kept_for_deliveries=1)
    assert (await app.db.prune(0), site.sql("SELECT 1 FROM outbox")) == (Pruned(2), [])


async def test_an_old_event_stays_owed_to_a_sink_that_still_has_a_sender(open_app, site, receiver):
    receiver.in_turn(410)
    async with open_app(webhooks=[receiver.hook()]) as production:
        await production.run(DONE)
    let_a_week_pass(site)
    async with open_app(webhooks=[receiver.hook()]) as production:
        await production.work(until_idle=True)
    assert await open_app().db.prune(0) == Pruned(0, kept_for_deliveries=1)


async def test_a_sink_can_be_forgotten_at_once(open_app, receiver):
    await open_app(webhooks=[receiver.hook(name="crm")]).start(DONE, detach=True)
    app = open_app()
    assert await app.deliveries.forget("crm") == 1
    await app.run(DONE)
    assert await owed(app) == []
    with pytest.raises(NotFoundError, match="no sink"):
        await app.deliveries.forget("crm")


async def test_the_first_sender_back_after_an_outage_gives_the_others_time_to_renew(app, site):
    def renew(sender, event_type, hold_ms):
        with site.open_database() as database, database.write() as tx:
            subscriptions.renew(tx, sender, {"crm": [event_type]}, hold_ms)

    renew("first", "RunFailed", 60_000)
    renew("second", "RunSucceeded", 60_000)
    site.sql("UPDATE subscriptions SET held_until = held_until - 120000 RETURNING 1")

    for _ in range(2):  # By the next renewal, the other sender counts as stopped.
        renew("first", "RunFailed", 60_000)
        await app.start(DONE, detach=True)
        assert await owed(app) == [("crm", "RunSucceeded")]


@pytest.mark.profiles("postgres")
async def test_the_first_sink_hears_of_a_run_from_a_commit_that_began_before_both(app, open_app, receiver):
    await app.run(DONE)
    loop, other, started = asyncio.get_running_loop(), open_app(webhooks=[receiver.hook(name="crm")]), []

    def cancel_a_later_run(batch):
        batch.tx.clock()  # All that it presumed has now been checked.
        if not started:
            started.append(asyncio.run_coroutine_threadsafe(other.start(ASKING, detach=True), loop).result())
        ending.cancel(batch.run(started[0].id))

    await app._runtime.writer.submit(cancel_a_later_run)
    assert ("crm", "RunCancelled") in await owed(app)


async def test_the_last_sink_can_be_removed_by_a_commit_that_holds_a_step(app, open_app, receiver):
    await open_app(webhooks=[receiver.hook(name="crm")]).start(DONE, detach=True)
    run = await app.run(workflow({"id": "wait", "signal": "go"}, look("a")))
    await app.pause("test")

    def remove_and_signal(batch):
        subscriptions.remove(batch.tx, "crm")
        runs.signal(batch, run.id, "go", None)

    await app._runtime.writer.submit(remove_and_signal)
    assert (await app.resume(run.id)).steps[1].waiting["reason"] == "paused"
