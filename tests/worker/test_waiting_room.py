"""Steps that only wait for their turn leave slots for other work."""

import asyncio

import pytest

from tenuto import StoreError
from tenuto.control.dispatch import reports
from tenuto.domain.errors import Code
from tests.support.flows import call, journal, until_event, workflow
from tests.support.models.server import Hang
from tests.support.outside import eventually
from tests.support.processes import kill
from tests.support.site import SHORT_LEASE

pytestmark = pytest.mark.profiles("embedded", "postgres")

HEALTHY = workflow(call("undo", what="x"), name="healthy")


def crowd(count, body, **top):
    return workflow({"id": "all", "forEach": list(range(count)), "concurrency": count, **body}, **top)


ASKING = {"agent": "helper", "prompt": "n${{ item }}"}
PAYING = {"tool": "pay_checked", "with": {"ticket": "T"}}


def one_seat(site):
    return {"default": site.profile(max_concurrent=1)}


def asked(server):
    return [int(body["messages"][-1]["content"][1:]) for body in server.requests]


@pytest.mark.matrix
@pytest.mark.parametrize("slots", [2, 8])
async def test_a_queue_for_a_seat_starves_nobody_and_keeps_its_order(
    slots, open_app, site, server, monkeypatch
):
    monkeypatch.setattr("tenuto.control.run_control._SLICE_SECONDS", 3600)  # So all items arrive at once.
    app, hang = open_app(models=one_seat(site), worker={"slots": slots}), server.inject_at(1, Hang())
    running = asyncio.create_task(app.run(crowd(20, ASKING)))
    await server.arrival(1)
    assert (await app.run(HEALTHY)).status == "succeeded"
    assert not running.done(), "a run that waits for its turn is still running"
    await eventually(lambda: len(site.sql("SELECT 1 FROM jobs WHERE queue LIKE 'limit%'")) == 19)
    hang.release()
    run = await running
    assert (run.status, sorted(asked(server))) == ("succeeded", list(range(20)))
    # Steps that are let in together may reach the seat in any order.
    assert all(abs(place - number) < slots for place, number in enumerate(asked(server)))
    assert len(await journal(app, run, "AttemptParked")) < 40


async def test_a_crowded_budget_holds_neither_the_slots_nor_the_seats(open_app, site, server):
    app = open_app(models={"default": site.profile(max_concurrent=2)}, worker={"slots": 8})
    hang = server.inject_at(1, Hang())
    handle = await app.start(crowd(12, ASKING, limits={"tokens": 1000}))
    await server.arrival(1)
    assert (await app.run(crowd(1, ASKING, name="other"))).status == "succeeded"
    hang.release()
    assert ((await handle.result()).status, len(server.requests)) == ("succeeded", 13)


@pytest.mark.parametrize("slots", [2, 8])
async def test_a_busy_key_starves_nobody_and_is_paid_once(slots, open_app, outside):
    app = open_app(worker={"slots": slots})
    outside.close("after-pay")
    handle = await app.start(crowd(20, {"tool": "pay", "with": {"ticket": "T"}}))
    await outside.sees("pay")
    assert (await app.run(HEALTHY)).status == "succeeded"
    outside.open("after-pay")
    assert ((await handle.result()).status, outside.calls("pay")) == ("succeeded", ["pay T 1"])


async def test_a_worker_that_stops_queues_its_parked_steps_for_others(open_app, site, outside):
    first = open_app(worker={"slots": 4, "grace": 0})
    outside.close("after-pay")
    handle = await first.start(crowd(8, PAYING))
    await outside.sees("pay")
    await until_event(handle, "AttemptParked", 6)
    await first.close()
    outside.open("after-pay")
    assert len(site.sql("SELECT 1 FROM jobs")) == 8
    assert (await open_app().resume(handle.id)).status == "succeeded"


SOONER_THAN_ITS_TIMER = 15


@pytest.mark.matrix
@pytest.mark.parametrize("how", ["resume", "work"])
async def test_the_line_of_a_killed_worker_goes_on_within_its_lease(how, open_app, site, outside, processes):
    app = open_app()
    outside.close("after-pay")
    handle = await app.start(crowd(8, PAYING), detach=True)
    worker = processes.worker(site, worker=SHORT_LEASE | {"slots": 4})
    await outside.sees("pay")
    await until_event(handle, "AttemptParked", 6)
    kill(worker)
    assert (await app.db.verify()).problems == []

    async with asyncio.timeout(SOONER_THAN_ITS_TIMER):
        await (app.resume(handle.id) if how == "resume" else app.work(until_idle=True))

    assert ((await handle.get()).status, len(outside.calls("pay"))) == ("succeeded", 1)
    assert len(await journal(app, handle, "AttemptInterrupted")) == 2, "waiting is no takeover"


async def test_a_call_back_that_the_store_refused_is_made_again(open_app, outside, monkeypatch):
    call_back, faults = reports.call_back, [StoreError(Code.STORE_UNAVAILABLE, "the disk is full")]

    def failing_once(*args):
        if faults:
            raise faults.pop()
        return call_back(*args)

    monkeypatch.setattr(reports, "call_back", failing_once)
    monkeypatch.setattr("tenuto.worker.waiting_room._KEPT_SECONDS", 0.1)
    outside.close("after-pay")
    handle = await open_app(worker={"slots": 3}).start(crowd(3, PAYING))
    await until_event(handle, "AttemptParked")
    outside.open("after-pay")
    async with asyncio.timeout(SOONER_THAN_ITS_TIMER):
        await until_event(handle, "RunSucceeded")
    assert not faults
