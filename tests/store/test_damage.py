"""Finding, mending and discarding a run whose primary records are damaged."""

import sqlite3
from contextlib import closing

import pytest

from tenuto import NotFoundError, RefusedError
from tests.support.flows import UNDO, answered, call, in_turn, journal, workflow

pytestmark = pytest.mark.profiles("embedded", "postgres")

ASK = {"id": "ask", "ask": {"prompt": "Well?"}}
AGENT = {"id": "main", "agent": "helper", "prompt": "Go."}
# Each with what `verify` says about it.
DAMAGE = {
    "no JSON": ("UPDATE events SET data = '{' WHERE seq = 3", "event 3 is not a JSON object"),
    "no object": ("UPDATE events SET data = '5' WHERE seq = 3", "event 3 is not a JSON object"),
    "no fields": ("UPDATE events SET data = '{}' WHERE seq = 3", "event 3, of type AttemptStarted"),
    "a type": ("UPDATE events SET type = 'Other' WHERE seq = 3", "event 3, of type Other"),
    "gaps": ("DELETE FROM events WHERE seq IN (1, 4, 5, 6)", "seq 1, 4 to 6"),
    "its end": ("DELETE FROM events WHERE seq > 8", "does not agree"),
    "a stream": ("UPDATE events SET data = '{' WHERE type = 'TurnStarted'", "is not a JSON object"),
    "no artifact": ("DELETE FROM artifacts", "the artifact of event 1 is missing"),
    "an artifact": ("UPDATE artifacts SET value = '1'", "does not match its digest"),
    "a release": ("UPDATE releases SET document = '{'", "event 1 names no release"),
    "no contracts": ("DELETE FROM contracts", "event 1 names no release"),
    "no ledger": ("DELETE FROM calls", "its ledger lacks"),
    "no intent": ("DELETE FROM intents", "the intent of its call of pay"),
    "no run key": ("DELETE FROM run_keys", "its run key is missing"),
}


def harm(site, statement, *values):
    assert site.sql(f"{statement} RETURNING 1", *values)


@pytest.mark.matrix
@pytest.mark.parametrize("kind", DAMAGE)
async def test_verify_names_it_and_a_backup_mends_it(kind, open_app, site, server, outside):
    server.responder, backup = in_turn("Done."), site.folder / "monday.db"
    async with open_app() as app:
        run = await app.run(workflow(call("pay", ticket="T"), AGENT, ASK), "long " * 200, key="K")
        whole = await journal(app, run)
        await app.db.backup(backup)
    as_taken, app = backup.read_bytes(), open_app()
    harm(site, DAMAGE[kind][0])
    assert DAMAGE[kind][1] in " ".join(each.message for each in (await app.db.verify()).problems)

    findings = await app.db.mend(backup)

    assert (findings.mended > 0, findings.problems, backup.read_bytes() == as_taken) == (True, [], True)
    assert await journal(app, run) == whole
    assert (await answered(app, run, "Fine.")).output == "Fine."
    assert (outside.calls(), len(server.requests)) == (["pay T 1"], 1)


async def test_a_family_that_was_set_aside_goes_on_and_keeps_what_it_did_after_the_backup(
    open_app, site, outside
):
    async with open_app() as app:
        await app.publish(
            workflow(
                ASK, call("pay", ticket="T"), ASK | {"id": "again"}, call("send", ticket="T"), name="child"
            )
        )
        run = await app.run(workflow({"id": "sub", "flow": "child"}))
        await app.db.backup(site.folder / "monday.db")
        run = await answered(app, run, "One.")
    async with open_app() as app:
        await (await app.handle(run.id)).answer("Two.")
    harm(site, "DELETE FROM events WHERE run = ? AND seq = 2", run.requests[0].run)
    app = open_app()
    await app.work(until_idle=True)
    assert [(each.cause, "no event 2" in each.reason) for each in await app.stuck()] == [("damaged", True)]

    assert (await app.db.mend(site.folder / "monday.db")).problems == []

    await app.work(until_idle=True)
    assert ([each.status for each in await app.runs()], len(outside.calls())) == (["succeeded"] * 2, 2)


@pytest.mark.parametrize("flaw", ["too old", "damaged too", "another history"])
async def test_a_backup_that_does_not_have_the_event_changes_nothing(flaw, app, open_app, site):
    backup = site.folder / "monday.db"
    run = await app.run(workflow(ASK, ASK | {"id": "again"}))
    await app.db.backup(backup)
    if flaw == "another history":
        await answered(open_app(store=f"sqlite:///{backup}"), run, "Other.")
    await answered(app, run, "Mine.")
    seq = 2 if flaw == "damaged too" else run.last_seq + 1
    if flaw == "damaged too":
        with closing(sqlite3.connect(backup)) as file, file:
            file.execute("UPDATE events SET data = '{' WHERE seq IN (2, 3)")
    harm(site, "DELETE FROM events WHERE seq = ?", seq)

    findings = await app.db.mend(backup)

    assert (findings.mended, [each.run for each in findings.problems]) == (0, [run.id])


async def test_a_backup_that_is_not_there_is_not_created(app, site):
    await app.db.migrate()
    with pytest.raises(NotFoundError, match="no backup at"):
        await app.db.mend(site.folder / "typo.db")
    assert not (site.folder / "typo.db").exists()


async def test_events_are_given_up_to_the_damaged_one_and_from_after_it(app, site):
    run = await app.run(workflow(call("pay", ticket="T"), ASK))
    harm(site, DAMAGE["no JSON"][0])
    handle, seen = await app.handle(run.id), []
    with pytest.raises(RefusedError, match="event 3 is not"):
        async for event in handle.events(follow=False):
            seen.append(event.seq)
    seen += [event.seq async for event in handle.events(3, follow=False)]
    assert seen == [seq for seq in range(1, run.last_seq + 1) if seq != 3]


async def test_only_a_damaged_family_is_discarded_and_its_payments_are_told_and_not_repeated(
    app, site, outside
):
    await app.publish(workflow(call("pay", ticket="T") | UNDO, ASK, name="child"))
    run, other = await app.run(workflow({"id": "sub", "flow": "child"})), await app.run(workflow(ASK))
    child = run.requests[0].run
    with pytest.raises(RefusedError, match="is not damaged"):
        await app.db.discard(run.id)
    harm(site, "DELETE FROM events WHERE run = ? AND seq = 2", child)

    planned = await app.db.discard(child[:10], plan=True)
    assert (planned.runs, len(await app.runs())) == ([run.id, child], 3)
    assert [(each.tool, each.arguments["ticket"], each.in_doubt) for each in planned.effects] == [
        ("pay", "T", False)
    ]
    assert await app.db.discard(run.id) == planned

    assert ([each.run.id for each in await app.stuck()], (await app.db.verify()).problems) == ([other.id], [])
    assert (await app.run(workflow(call("pay", ticket="T")))).status == "succeeded"
    assert outside.calls() == ["pay T 1"]
