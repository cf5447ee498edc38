import asyncio
import signal
from datetime import timedelta

import pytest

from tenuto import InvalidError, NotFoundError, RefusedError
from tenuto.domain.views.reports.upkeep import Pruned
from tenuto.store.migrate import tables
from tests.support.faults import dying
from tests.support.flows import answered, call, in_turn, journal, lone_agent, orchestration, workflow
from tests.support.processes import exit_code

pytestmark = pytest.mark.profiles("embedded", "postgres")

ASK = {"id": "ask", "ask": {"prompt": "Well?"}}
ECHO = workflow({"id": "echo", "value": "${{ input }}"}, name="echo")
PARENT = workflow({"id": "sub", "flow": "echo", "forEach": "[1, 2]"}, name="parent")


async def ids(app):
    return {run.id for run in await app.runs(limit=10_000)}


async def test_all_of_an_ended_run_goes_but_its_keys_intents_and_release(app, site, server):
    server.responder = in_turn(("pay", {"ticket": "T"}), "Done. " * 200)
    run = await app.run(lone_agent("pay"), "x" * 1000, key="K")
    assert await app.db.prune(timedelta(hours=1)) == Pruned(0)
    assert (await app.db.prune(0, plan=True), await ids(app)) == (Pruned(1), {run.id})
    assert await app.db.prune(0) == Pruned(1)
    with site.open_database() as database, database.read() as tx:
        left = {name for name in tables() if tx.query(f"SELECT 1 FROM {name}")}
    assert left - {"workers", "store"} == {
        "releases",
        "spend",
        "audit",  # Who pruned.
        "contracts",
        "flows",
        "run_keys",
        "intents",
        "key_fields",
        "key_index",
        "left_intents",
    }
    with pytest.raises(NotFoundError):
        await app.handle(run.id)


async def test_the_key_of_a_pruned_run_is_refused_even_where_its_state_is_cached(open_app):
    first = open_app()
    handle = await first.start(ECHO, "a", key="K", detach=True)
    await open_app().db.prune(0)
    with pytest.raises(RefusedError, match=f"run {handle.id} .* has since been pruned") as refusal:
        await first.run(ECHO, "a", key="K")
    assert (refusal.value.code, await ids(first)) == ("run_pruned", set())


async def test_a_business_key_holds_after_its_run_is_pruned(app, outside):
    paid = await app.run(workflow(call("pay", ticket="T")))
    await app.db.prune(0)
    again = await app.run(workflow(call("pay", ticket="T")))
    assert (again.output, outside.calls()) == (paid.output, ["pay T 1"])


async def test_a_waiting_run_goes_on_with_its_ended_children_ledger_and_shared_artifacts(app, site, server):
    large = "x" * 1000
    await app.run(ECHO, large)
    parent = await app.run(workflow({"id": "sub", "flow": "echo"}, ASK, output="${{ input }}"), large)
    server.responder = lambda _: in_turn("A.", ("gated", {"text": "x"}), "B.")(
        {"messages": [{"role": "assistant"}] * (len(server.requests) - 1)}
    )
    chat = await app.run(orchestration("groupChat", selector=None, maxTurns=3, tools=["gated"]))
    assert await app.db.prune(0) == Pruned(1)
    assert (len(await ids(app)), (await app.db.verify()).problems) == (3, [])
    assert (await answered(app, parent, "Fine.")).output == large
    assert ((await answered(app, chat, "approve")).status, len(server.requests)) == ("succeeded", 4)
    assert (await app.db.prune(0), site.sql("SELECT 1 FROM artifacts")) == (Pruned(3), [])


async def test_a_family_stays_whole_until_its_last_event_is_delivered_or_dropped(open_app):
    app = open_app(webhooks=[{"url_env": "U", "secret_env": "S"}])
    await app.start(ECHO, detach=True)
    parent = await app.start(PARENT, detach=True)
    [child, *_] = [run for run in await app.runs() if run.parent]
    for run in await ids(app) - {child.id}:
        await app.deliveries.drop(run=run)
    assert await app.db.prune(0) == Pruned(1, kept_for_deliveries=3)
    assert ((await parent.get()).status, len(await app.deliveries.list())) == ("succeeded", 1)
    await app.deliveries.drop(run=child.id)
    assert await app.db.prune(0) == Pruned(3)


async def test_a_run_stays_while_a_fork_refers_to_it(app):
    origin = await answered(app, await app.run(workflow(call("look", text="A"), ASK)), "One.")
    fork = await (await (await app.handle(origin.id)).fork("ask")).wait()
    assert await app.db.prune(0) == Pruned(0, kept_for_forks=1)
    await answered(app, fork, "Two.")
    assert await app.db.prune(0, plan=True) == await app.db.prune(0) == Pruned(2)


async def test_a_run_with_a_damaged_journal_can_be_pruned(open_app, site):
    await open_app().start(ECHO, detach=True)
    site.sql("DELETE FROM events WHERE seq = 2")
    app = open_app()
    assert (await app.db.prune(0), (await app.db.verify()).problems) == (Pruned(1), [])


async def test_a_kill_in_the_middle_of_a_prune_leaves_no_half_deleted_run(app, site, processes):
    await app.start(ECHO, detach=True)
    await asyncio.gather(*(app.start(PARENT, detach=True) for _ in range(110)))
    doomed = processes.start(dying.prune_until_the_middle_of_a_batch, site)
    assert await exit_code(doomed) == -signal.SIGKILL
    left = await app.runs(limit=1000)
    assert 1 < len(left) < 331 and len(left) % 3 == 1
    assert (await app.db.verify()).problems == []
    for run in left[:6]:
        assert [event.seq for event in await journal(app, run)] == list(range(1, run.last_seq + 1))
    assert (await app.db.prune(0), await ids(app)) == (Pruned(len(left)), set())


@pytest.mark.parametrize("age", ["-1d", "a month", ""])
async def test_an_age_that_is_no_duration_is_refused(age, app):
    with pytest.raises(InvalidError, match="a duration is like"):
        await app.db.prune(age)
