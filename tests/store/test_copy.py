import signal

import pytest

from tenuto import RefusedError, StoreError
from tests.support.faults import dying
from tests.support.flows import ANY_SIGNAL, answered, call, journal, orchestration, workflow
from tests.support.models.replies import Say
from tests.support.processes import exit_code, freeze, thaw

ASK = {"id": "ask", "ask": {"prompt": "Well?"}}


def ask_approval_in_the_second_turn(body):
    messages = body["messages"]
    wants_tool = messages[0]["content"] == "bob" and messages[-1]["role"] != "tool"
    return Say(calls=[("gated", {"text": "x"})]) if wants_tool else "Done."


async def test_waiting_runs_go_on_in_postgres_and_business_keys_still_hold(
    open_app, postgres, server, outside
):
    server.responder, target = ask_approval_in_the_second_turn, postgres.new_store()
    async with open_app() as app:
        paid = await app.run(workflow(call("pay", ticket="T"), ASK), "nul \x00, half \ud83d " * 100)
        team = await app.run(orchestration("sequential", tools=["gated"]))
        before = await journal(app, paid)
    assert await open_app().db.copy(target) == 2

    moved = open_app(store=target)
    assert ((await moved.db.verify()).problems, await journal(moved, paid)) == ([], before)
    assert (await answered(moved, paid, "Fine.")).output == "Fine."
    assert ((await answered(moved, team, "approve")).status, server.repeats()) == ("succeeded", 0)
    await moved.run(workflow(call("pay", ticket="T")))
    assert outside.calls("pay") == ["pay T 1"]


async def test_a_store_that_is_in_use_or_a_target_that_is_not_empty_is_refused(open_app, postgres):
    target = postgres.new_store()
    async with open_app() as app:
        await app.run(workflow(call("look", text="A")))
        with pytest.raises(RefusedError, match="in use, so nothing was copied"):
            await open_app().db.copy(target)
    assert await open_app().db.copy(target) == 1
    await open_app().db.unseal()
    with pytest.raises(RefusedError, match="empty"):
        await open_app().db.copy(target)


@pytest.mark.profiles("embedded", "postgres")
async def test_the_source_is_sealed_can_be_read_and_after_unsealing_pays_nothing_again(open_app, outside):
    async with open_app() as app:
        run = await app.run(workflow(ANY_SIGNAL, ASK, call("pay_checked", ticket="T")))
    source = open_app()
    await (handle := await source.handle(run.id)).signal("so that it has written before the seal")
    await open_app().db.copy("sqlite:///" + (target := str(source.settings.home / "moved.db")))
    for act in (
        lambda: handle.answer("Pay."),
        open_app().work,
        lambda: source.db.copy(f"sqlite:///{target}2"),
    ):
        with pytest.raises(StoreError, match=r"copied to .*moved\.db;.*`tenuto db unseal`") as refusal:
            await act()
        assert refusal.value.code == "store_sealed"
    assert ((await handle.get()).status, (await source.db.verify()).problems) == ("waiting", [])

    await answered(open_app(store=f"sqlite:///{target}"), run, "Pay.")
    assert [await source.db.unseal(), await source.db.unseal()] == [True, False]
    assert ((await answered(source, run, "Pay.")).status, outside.calls()) == ("succeeded", ["pay T 1"])


@pytest.mark.profiles("embedded", "postgres")
async def test_a_worker_that_slept_through_the_copy_pays_nothing(app, site, outside, processes):
    outside.close("A")
    await app.start(workflow(call("look", text="A"), call("pay", ticket="T")), detach=True)
    worker = processes.worker(site)
    await outside.sees("look A")
    freeze(worker, site)
    await site.has_workers(0, at_most=True)
    await app.db.copy(f"sqlite:///{site.folder}/moved.db")
    outside.open("A")
    thaw(worker)
    assert (await exit_code(worker), outside.calls("pay")) == (1, [])


@pytest.mark.profiles("embedded", "postgres")
async def test_no_kill_leaves_two_stores_that_work(open_app, site, postgres, processes, profile):
    async with open_app() as app:
        await app.run(workflow(ASK))
    seen = []
    for point in range(1, 5):
        target = postgres.new_store() if profile == "embedded" else f"sqlite:///{site.folder}/{point}.db"
        assert await exit_code(processes.start(dying.copy_until, site, target, point)) == -signal.SIGKILL
        seen.append((await open_app().db.unseal(), len(await open_app(store=target).runs())))
    assert seen == [(False, 0), (True, 0), (True, 0), (True, 1)]  # Whether sealed, and the target's runs.


@pytest.mark.matrix
@pytest.mark.profiles("embedded", "postgres")
@pytest.mark.parametrize("source", ["sealed", "in use"])
async def test_a_refused_copy_creates_no_target(source, app, open_app, site, postgres):
    if source == "sealed":
        await app.db.migrate()
        await app.db.copy(f"sqlite:///{site.folder}/first.db")
    else:
        await app.run(workflow(call("look", text="A")))
    for target in (f"sqlite:///{site.folder}/second.db", postgres.new_store()):
        with pytest.raises((RefusedError, StoreError), match=source):
            await open_app().db.copy(target)
        with pytest.raises(RefusedError, match="there is no store"):
            await open_app(store=target).db.verify()


@pytest.mark.profiles("embedded", "postgres")
async def test_a_sealed_store_is_not_marked_as_restored(app, site):
    await app.db.migrate()
    await app.db.copy(f"sqlite:///{site.folder}/moved.db")
    with pytest.raises(StoreError, match="is sealed"):
        await app.db.mark_restored()
