"""Files in a prune, an erasure, a backup, a copy and a check."""

import asyncio
import os

import pytest

from tenuto import File, InvalidError, StoreError
from tenuto.files import upkeep
from tests.support.files import BILLING, HELD_UP, READ, text
from tests.support.flows import until_event

pytestmark = pytest.mark.usefixtures("everywhere")


def age(site):
    """As if a day had passed."""
    site.sql("UPDATE file_holders SET until = 1 WHERE until IS NOT NULL RETURNING 1")
    site.sql("UPDATE loose_copies SET since = 1 RETURNING 1")


async def finished(app, run):
    handle = await app.handle(run.id, work=True)
    await handle.signal("go")
    return await handle.result()


async def spoil(app, file, content):
    library = app._runtime.files
    copy = library.copy_of(file.digest)
    await library.backend(copy.place).delete(copy.id)
    if content:
        await library.transact(
            lambda tx: tx.execute("INSERT INTO loose_copies VALUES (?, '', NULL, 1)", copy.id)
        )
        await library.backend(copy.place).write(copy.id, text(content).chunks())
        await library.transact(lambda tx: tx.execute("DELETE FROM loose_copies"))


async def test_a_prune_deletes_what_nobody_holds_and_an_upload_only_after_its_time(app, site, copies):
    for each in ("gone", "shared"):
        await app.run(READ, {"scan": text(each)})
    waiting = await app.run(HELD_UP, {"scan": text("shared")})
    unused = await app.files.put(text("unused"))
    assert ((await app.db.prune(0, plan=True)).files, len(copies())) == (1, 3)
    assert ((await app.db.prune(0)).files, len(copies())) == (1, 2)
    age(site)
    assert ((await app.db.prune("30d")).files, len(copies())) == (1, 1)
    with pytest.raises(InvalidError, match="upload it first, or again"):
        await app.run(READ, {"scan": unused.to_json()})
    assert (await finished(app, waiting)).output == "shared"
    await app.db.prune(0)
    assert (copies(), site.sql("SELECT * FROM file_holders"), site.sql("SELECT * FROM loose_copies")) == (
        [],
        [],
        [],
    )


async def test_bytes_that_are_stored_again_in_the_middle_of_a_prune_stay(app, open_desk, monkeypatch, copies):
    await app.run(READ, {"scan": text("again")})
    library, other, later = app._runtime.files, open_desk(), []
    clear = library.clear

    async def clear_late():
        later.append(await other.run(HELD_UP, {"scan": text("again")}))
        await clear()

    monkeypatch.setattr(library, "clear", clear_late)
    assert (await app.db.prune(0)).files == 1
    assert ((await finished(other, later[0])).output, len(copies())) == ("again", 1)


async def test_a_file_that_gains_a_holder_after_a_prune_chose_it_stays(app, site, monkeypatch):
    file = await app.files.put(text("late"))
    age(site)
    chosen = upkeep.prunable(app._runtime.files)
    run = await app.run(HELD_UP, {"scan": file.to_json()})
    monkeypatch.setattr(upkeep, "prunable", lambda _: chosen)
    assert (len(chosen), (await app.db.prune(0)).files) == (1, 0)
    assert (await finished(app, run)).output == "late"


async def test_uploads_of_the_same_bytes_at_once_leave_one_copy(app, open_desk, copies):
    await app.db.migrate()
    content = os.urandom(2 << 20)
    desks = [app, open_desk(), open_desk()]
    stored = await asyncio.gather(
        *(each.files.upload(File.from_bytes(content, "a").chunks(), "a") for each in desks * 2)
    )
    assert (len(copies()), {each.read() for each in stored}) == (1, {content})


async def test_an_upload_that_breaks_off_or_outlasts_its_time_leaves_nothing(app, site, copies):
    async def broken():
        yield bytes(3 << 20)
        raise ConnectionResetError

    async def slow():
        yield bytes(3 << 20)
        age(site)
        await app.db.prune(0)
        yield bytes(3 << 20)

    with pytest.raises(ConnectionResetError):
        await app.files.upload(broken(), "a.bin")
    with pytest.raises(InvalidError, match="took longer than `keep_unused`"):
        await app.files.upload(slow(), "a.bin")
    assert (copies(), site.sql("SELECT * FROM files"), site.sql("SELECT * FROM loose_copies")) == ([], [], [])


async def test_an_erasure_deletes_at_once_what_only_those_runs_held(app, copies):
    run = await app.run(BILLING, {"scan": (await app.files.put(text("private"))).to_json()})
    other = await app.run(HELD_UP, {"scan": text("PRIVATE")})
    assert len(copies()) == 3
    await app.erase(run.id)
    assert len(copies()) == 1
    assert (await finished(app, other)).output == "PRIVATE"


async def test_a_backup_is_one_file_that_needs_no_other_place(app, open_app, open_desk, site, outside):
    large = File.from_bytes(b"x" * ((1 << 20) + 5), "large.txt")
    run = await app.run(HELD_UP, {"scan": text("saved"), "more": large})
    await app.db.backup(backup := site.folder / "backup.db")
    await finished(app, run)
    await app.db.prune(0)

    restored = open_desk(store=f"sqlite:///{backup}", url=None, endpoint=None)
    assert (await restored.db.verify()).problems == []
    assert (await restored.files.get(run.id, large.digest)).read() == large.read()
    assert (await finished(restored, run)).output == "saved"


async def test_a_backup_that_a_prune_overtakes_begins_again(app, open_desk, site, monkeypatch):
    await app.run(READ, {"scan": text("old")})
    await app.run(HELD_UP, {"scan": text("kept")})
    loop, embed = asyncio.get_running_loop(), upkeep.embed

    def embed_late(*args):
        asyncio.run_coroutine_threadsafe(app.db.prune(0), loop).result()
        embed(*args)

    monkeypatch.setattr(upkeep, "embed", embed_late)
    await app.db.backup(backup := site.folder / "backup.db")
    assert (await open_desk(store=f"sqlite:///{backup}").db.verify()).problems == []


async def test_a_copy_takes_the_files_along(open_desk, site, postgres):
    async with open_desk() as app:
        run = await app.start(HELD_UP, {"scan": text("moved")}, detach=True)
    target = f"sqlite:///{site.folder}/new.db" if site.deployment else postgres.new_store()
    await open_desk().db.copy(target)
    assert (await finished(open_desk(store=target), run)).output == "moved"


@pytest.mark.parametrize(
    ("content", "problem"), [(None, "is missing from"), ("WHOLE", "does not match its digest")]
)
async def test_a_check_finds_a_spoilt_file_and_a_backup_mends_it(app, site, copies, content, problem):
    run = await app.run(HELD_UP, {"scan": (file := text("whole"))})
    await app.db.backup(backup := site.folder / "backup.db")
    await spoil(app, file, content)
    [found] = (await app.db.verify()).problems
    assert (found.run, "note.txt" in found.message, problem in found.message) == (run.id, True, True)
    with pytest.raises(StoreError, match=problem):
        (await app.files.get(run.id, file.digest)).read()
    findings = await app.db.mend(backup)
    assert (findings.mended, findings.problems, len(copies())) == (1, [], 1)
    assert (await finished(app, run)).output == "whole"


async def test_a_step_waits_for_a_missing_file_until_it_is_stored_again(app, open_desk, outside):
    handle = await app.start(READ, {"scan": (file := text("whole"))}, detach=True)
    await spoil(app, file, None)
    await app.handle(handle.id, work=True)
    declined = await until_event(handle, "AttemptParked")
    assert ("is missing from" in str(declined.data), outside.calls()) == (True, [])
    await app.files.upload(file.chunks(), "any.txt")
    assert (await (await open_desk().handle(handle.id, work=True)).result()).output == "whole"
