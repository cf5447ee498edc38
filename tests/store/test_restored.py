"""A store that was put back from a backup, after its runs had gone on and paid."""

import subprocess

import pytest

from tests.support.flows import ANY_SIGNAL, FAIL, UNDO, answered, call, in_turn, workflow
from tests.support.services.bank import Bank

pytestmark = pytest.mark.profiles("embedded", "postgres")

ASK = {"id": "ask", "ask": {"prompt": "Well?"}}
REFUND, WIRE = call("refund", ticket="T"), call("wire", ticket="T")


@pytest.fixture
def bank(tmp_path):
    return Bank(tmp_path)


@pytest.fixture
def app(open_app, bank):
    return open_app(*bank.tools())


@pytest.fixture
def backup(open_app, bank, site, request):
    """Gives an app on the backup, put back into the same kind of store."""

    async def taken(app):
        file = site.folder / f"backup-{len([*site.folder.glob('*.db')])}.db"
        await app.db.backup(file)
        store = f"sqlite:///{file}"
        if site.deployment:
            await open_app(store=store).db.copy(store := request.getfixturevalue("postgres").new_store())
        return open_app(*bank.tools(), store=store)

    return taken


@pytest.mark.matrix
@pytest.mark.parametrize(
    "step", [REFUND, WIRE, {"id": "sub", "flow": "child"}], ids=["key", "no key", "child"]
)
@pytest.mark.parametrize("went_on", [True, False])
async def test_reconcile_says_whether_to_pay(step, went_on, app, backup, bank):
    await app.publish(workflow(REFUND, call("wire", ticket="U"), name="child"))
    run = await app.run(workflow(ANY_SIGNAL, ASK, step))
    restored = await backup(app)
    if went_on:
        await (await app.handle(run.id)).signal("this moves the journal, and so the ids of child runs")
        await answered(app, run, "Pay.")
    assert (await answered(restored, run, "Pay.")).status == "succeeded"
    assert bank.tickets() == (["T", "U"] if "flow" in step else ["T"])
    assert (await restored.db.verify()).problems == []


@pytest.mark.matrix
@pytest.mark.parametrize(("answer", "payments"), [("done", 1), ("retry", 2)])
async def test_a_person_is_asked_once_where_there_is_no_reconcile(answer, payments, app, backup, outside):
    run = await app.run(workflow(ASK, call("pay", ticket="T") | UNDO, FAIL))
    restored = await backup(app)
    outside.note("pay T 1")
    [request] = (await answered(restored, run, "Pay.")).requests
    assert (request.kind, "from a backup" in request.prompt) == ("unknownOutcome", True)
    assert (await answered(restored, run, answer)).status == "failed"
    assert outside.calls() == ["pay T 1"] * payments + ["undo T"]


async def test_a_payment_is_found_though_another_run_made_it(app, backup, bank):
    first, second = [await app.run(workflow(ASK, REFUND)) for _ in range(2)]
    restored = await backup(app)
    await answered(app, first, "Pay.")
    assert ((await answered(restored, second, "Pay.")).status, bank.tickets()) == ("succeeded", ["T"])


async def test_reconcile_is_not_believed_about_items_that_may_have_had_another_order(app, backup, bank):
    each = call("wire", ticket="${{ item }}") | {"forEach": "steps.ask.output | split"}
    run = await app.run(workflow(ASK, each))
    restored = await backup(app)
    await answered(app, run, "A")
    requests = (await answered(restored, run, "B A")).requests
    assert ["another idempotency key" in each.prompt for each in requests] == [True, True]
    assert bank.tickets() == ["A"]


async def test_nor_about_an_agent_whose_call_may_have_had_another_number(app, backup, bank, server):
    run = await app.run(workflow(ASK, {"id": "main", "agent": "helper", "prompt": "Go."}, tools=["wire"]))
    restored = await backup(app)
    server.responder = in_turn(("wire", {"ticket": "refused"}), ("wire", {"ticket": "T"}), "Done.")
    await answered(app, run, "Pay.")
    server.responder = in_turn(("wire", {"ticket": "T"}), "Done.")
    [request] = (await answered(restored, run, "Pay.")).requests
    assert (request.kind, bank.tickets()) == ("unknownOutcome", ["T"])


@pytest.mark.matrix
@pytest.mark.parametrize("by", ["the same run", "a new run"])
async def test_a_call_that_had_come_to_nothing_may_have_been_made_since(by, app, backup, bank, outside):
    outside.close("bank")
    run = await app.run(workflow(REFUND | {"retry": {"attempts": 2, "delay": "1h"}}))
    restored = await backup(app)
    outside.open("bank")
    await app.run(workflow(REFUND))
    if by == "the same run":
        await (await restored.handle(run.id)).restore(["refund"])
    done = await (restored.resume(run.id) if by == "the same run" else restored.run(workflow(REFUND)))
    assert (done.status, bank.tickets()) == ("succeeded", ["T"])


async def test_a_second_backup_doubts_again_what_the_first_had_cleared(app, backup, bank, outside):
    run = await app.run(workflow(ASK, REFUND | {"retry": {"attempts": 2, "delay": "1h"}}))
    once = await backup(app)
    outside.close("bank")
    await answered(once, run, "Pay.")
    twice = await backup(once)
    outside.open("bank")
    for each in (once, twice):
        assert (await each.run(workflow(REFUND))).status == "succeeded"
    assert bank.tickets() == ["T"]


async def test_a_fork_is_doubted_too_and_a_new_run_is_not(app, backup, bank):
    run = await app.run(workflow(ASK, REFUND))
    restored = await backup(app)
    await answered(app, run, "Pay.")
    fork = await (await restored.handle(run.id)).fork(["ask"])
    assert (await answered(restored, await restored.resume(fork.id), "Pay.")).status == "succeeded"
    assert (await restored.run(workflow(call("pay", ticket="N")))).status == "succeeded"
    assert bank.tickets() == ["T"]


@pytest.mark.matrix
@pytest.mark.parametrize(("taken", "status"), [("before the refusal", "succeeded"), ("after it", "waiting")])
async def test_a_call_that_was_refused_may_have_been_corrected_since(taken, status, app, backup, bank):
    async def corrected(app, ticket):
        await (await app.handle(run.id)).restore(["ask"])
        return await answered(app, await app.resume(run.id), ticket)

    run = await app.run(workflow(ASK, call("wire", ticket="${{ steps.ask.output }}")))
    restored = await backup(app)
    await answered(app, run, "refused")
    if taken == "after it":
        restored = await backup(app)
    await corrected(app, "T")

    assert ((await corrected(restored, "T")).status, bank.tickets()) == (status, ["T"])


@pytest.mark.matrix
@pytest.mark.parametrize("how", ["restore", "fork"])
async def test_a_run_that_had_failed_may_have_been_taken_up_since(how, app, backup, bank, outside):
    outside.close("bank")
    run = await app.run(workflow(REFUND))
    assert run.status == "failed"
    restored = await backup(app)
    outside.open("bank")
    for each in (app, restored):
        handle = await each.handle(run.id)
        again = await handle.fork(["refund"]) if how == "fork" else await handle.restore(["refund"]) or handle
        assert (await each.resume(again.id)).status == "succeeded"
    assert bank.tickets() == ["T"]


@pytest.mark.profiles("postgres")
async def test_a_store_from_pg_dump_is_marked_by_hand(app, open_app, site, postgres, bank):
    schema = site.deployment["store"].rpartition("=")[2]
    run = await app.run(workflow(ASK, REFUND))
    dump = subprocess.check_output([postgres.programs / "pg_dump", "-Fc", "--schema", schema, postgres.url])
    await answered(app, run, "Pay.")
    await app.close()
    subprocess.run([postgres.programs / "pg_restore", "--clean", "-d", postgres.url], input=dump, check=True)
    restored = open_app(*bank.tools())
    assert await restored.db.mark_restored() == 1
    assert ((await answered(restored, run, "Pay.")).status, bank.tickets()) == ("succeeded", ["T"])
