"""One run's crash or damage, or a full disk, harms no other run."""

import asyncio
import threading

import pytest

from tenuto import RefusedError
from tenuto.store.tables.damaged import set_aside
from tests.support.faults import poison
from tests.support.flows import HOLD, call, lone_agent, look, workflow
from tests.support.outside import PATIENCE, eventually
from tests.support.processes import exit_code


@pytest.mark.profiles("embedded", "postgres")
async def test_only_the_step_that_kills_its_workers_fails(open_app, site, outside, processes):
    app = open_app(*poison.poison_tools(outside)[-2:])
    healthy = [await app.start(workflow(call("patient", name=name)), detach=True) for name in "abc"]
    culprit = await app.start(workflow(call("poison")), detach=True)

    async def restart_workers():
        while True:
            await exit_code(processes.start(poison.work_beside_poison, site, {"worker": {"lease": "200ms"}}))

    restarting = asyncio.create_task(restart_workers())
    runs = [await handle.result() for handle in (culprit, *healthy)]
    restarting.cancel()

    assert (runs[0].error.code, [run.output for run in runs[1:]]) == ("worker_lost", ["a", "b", "c"])
    assert len(outside.calls("poison")) == 10
    assert (await app.db.verify()).problems == []


DAMAGE = {
    "no JSON": "UPDATE events SET data = '{' WHERE run = ? AND seq = 2 RETURNING 1",
    "a field": "UPDATE events SET data = '{}' WHERE run = ? AND seq = 1 RETURNING 1",
    "an unknown type": "UPDATE events SET type = 'FromTheFuture' WHERE run = ? AND seq = 2 RETURNING 1",
    "a gap": "UPDATE events SET run = 'elsewhere' WHERE run = ? AND seq = 2 RETURNING 1",
}


@pytest.mark.matrix
@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize(
    "waits_for", [look("next"), {"id": "nap", "sleep": "300ms"}], ids=["a worker", "a timer"]
)
@pytest.mark.profiles("embedded", "postgres")
async def test_a_damaged_run_is_set_aside_until_it_is_mended(open_app, site, damage, waits_for):
    async with open_app() as starter:
        damaged = await starter.start(workflow({"id": "say", "say": "Hi"}, waits_for), detach=True)
        healthy = [await starter.start(workflow(look("a")), detach=True) for _ in range(3)]
    whole = site.sql("SELECT type, data, seq FROM events WHERE run = ? AND seq <= 2", damaged.id)
    site.sql(DAMAGE[damage], damaged.id)
    app = open_app()

    await app.work(until_idle=True)

    assert [(await (await app.handle(each.id)).get()).status for each in healthy] == ["succeeded"] * 3
    assert [(each.run.id, each.cause) for each in await app.stuck()] == [(damaged.id, "damaged")]
    with pytest.raises(RefusedError, match="cannot be read"):
        await (await app.handle(damaged.id)).cancel()
    site.sql("UPDATE events SET run = ? WHERE run = 'elsewhere' RETURNING 1", damaged.id)
    for row in whole:
        site.sql(
            "UPDATE events SET type = ?, data = ? WHERE seq = ? AND run = ? RETURNING 1", *row, damaged.id
        )
    await app.db.rebuild()
    assert ((await app.resume(damaged.id)).status, await app.stuck()) == ("succeeded", [])


@pytest.mark.profiles("embedded", "postgres")
async def test_a_damaged_parent_takes_only_its_own_family_aside(open_app, site):
    async with open_app() as starter:
        await starter.publish(workflow(look("a"), name="child"))
        parent = await starter.start(workflow({"id": "sub", "flow": "child"}), detach=True)
        ended, other = (
            await starter.run(workflow(look("b"))),
            await starter.start(workflow(look("c"), HOLD), detach=True),
        )
    site.sql(DAMAGE["no JSON"], parent.id)
    site.sql("UPDATE events SET data = '{' WHERE run = ? AND type = 'RunSucceeded' RETURNING 1", ended.id)
    app = open_app()

    await app.work(until_idle=True)

    listed = {run.id: run for run in await app.runs()}
    assert (listed[other.id].status, listed[ended.id].error.code) == ("waiting", "run_damaged")
    assert [(each.run.id, each.cause) for each in await app.stuck()] == [(parent.id, "damaged")]


@pytest.mark.profiles("embedded")
async def test_a_worker_keeps_its_results_while_the_store_cannot_grow(app, site, server, outside, processes):
    answer = threading.Event()
    server.responder = lambda body: answer.wait(PATIENCE) and "Done."
    outside.close("after-pay")
    flows = [lone_agent()] * 8 + [workflow(call("pay", ticket="T"))]
    handles = [await app.start(flow, detach=True) for flow in flows]
    processes.start(poison.work_until_the_disk_is_full, site)
    await eventually(lambda: len(server.requests) == 8 and outside.calls("pay"))

    outside.close("disk")
    await outside.sees("full")
    answer.set()
    outside.open("after-pay")
    await outside.sees("failing")
    outside.open("disk")

    assert [(await handle.wait()).status for handle in handles] == ["succeeded"] * 9
    assert (len(server.requests), outside.calls("pay")) == (8, ["pay T 1"])


async def test_a_report_is_not_lost_when_another_worker_is_first_to_set_a_damaged_run_aside(
    open_app, site, monkeypatch
):
    def after_another_worker(*args):
        set_aside(*args)
        return set_aside(*args)

    monkeypatch.setattr("tenuto.store.tables.damaged.set_aside", after_another_worker)
    async with open_app() as starter:
        runs = [await starter.start(workflow(look(name)), detach=True) for name in "abc"]
    site.sql(DAMAGE["no JSON"], runs[1].id)
    app = open_app(worker={"slots": 1})

    await app.work(until_idle=True)

    assert len(await app.runs("succeeded")) == 2
