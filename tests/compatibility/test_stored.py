"""What a release stored opens whole, and its runs go on."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from tenuto import RefusedError, StoreError
from tenuto.domain.data.values import fingerprint
from tenuto.store.migrate import stored_version, tables
from tenuto.store.opening import open_database
from tests.compatibility import features, stored
from tests.support.flows import answered, call, journal, workflow
from tests.support.services.a2a_agent import A2aAgent

FORMATS = sorted(int(each.name) for each in stored.FOLDER.iterdir())
MADE_BY_MIGRATING = ("store", "run_terms", "spend")


async def test_the_present_format_has_its_dumps(app):
    assert await app.db.migrate() == FORMATS[-1], "run: python -m tests.compatibility.stored"


@pytest.fixture
def load(profile, request, site):
    def loaded(number, replacements=None):
        name = "postgres" if profile == "postgres" else "sqlite"
        dump = (stored.FOLDER / f"{number}/{name}.sql").read_text("utf-8")
        for old, new in (replacements or {}).items():
            dump = dump.replace(old, new)
        if profile == "postgres":
            schema = site.deployment["store"].rpartition("=")[2]
            request.getfixturevalue("postgres").sql(dump.replace(stored.SCHEMA, schema))
        else:
            site.store.parent.mkdir()
            with closing(sqlite3.connect(site.store)) as file:
                file.executescript(dump)
            if (files := stored.FOLDER / f"{number}/files").exists():
                shutil.copytree(files, f"{site.store}-files")

    return loaded


@pytest.mark.profiles("embedded", "postgres")
@pytest.mark.parametrize("number", FORMATS)
async def test_reading_leaves_it_as_it_is_and_sees_what_a_migration_would_give(number, load, app, site):
    async def everything():
        seen = [await app.runs(), await app.inbox(), await app.flows(), await app.tokens.list()]
        seen += [await app.db.verify(), await app.db.rebuild(), await app.db.prune(0, plan=True)]
        seen += [
            await app.deliveries.list(),
            await app.db.unseal(),
            [each.cause for each in await app.stuck()],
        ]
        for run in seen[0]:
            handle = await app.handle(run.id)
            seen += [await handle.get(), await handle.checkpoints(), await journal(app, run)]
        with database.read() as tx:
            seen += [
                sorted(tx.query(f"SELECT * FROM {each}"), key=repr)
                for each in tables()
                if each not in MADE_BY_MIGRATING
            ]
        return seen

    load(number)
    with closing(open_database(site.settings().store, site.folder, upgrade=False)) as database:
        before = await everything()
        await app.db.backup(site.folder / "monday.db")
        with database.read() as tx, closing(sqlite3.connect(site.folder / "monday.db")) as backup:
            assert stored_version(tx) == number
            assert backup.execute("SELECT max(version) FROM tenuto_migrations").fetchall() == [(number,)]

        assert await app.db.migrate() == FORMATS[-1]
        assert await everything() == before


@pytest.mark.profiles("embedded", "postgres")
@pytest.mark.parametrize("number", FORMATS)
async def test_its_runs_finish_and_repeat_nothing_recorded(
    number, load, open_app, server, outside, monkeypatch
):
    load(number)
    monkeypatch.setenv("TENUTO_SECRET_KEY", stored.SECRET)
    server.responder, app = stored.respond, open_app(worker={"lease": "1s"})
    await app.db.migrate()
    assert (await app.db.verify()).problems == []
    runs = {run.flow: run for run in await app.runs() if not run.parent}
    assert (runs["ended"].output, runs["failed"].error.code) == ("é\x00" * 300, "tool_failed")
    assert [token.name for token in await app.tokens.list()] == ["reader"]

    assert ((await app.resume(runs["crashed"].id)).status, len(server.requests)) == ("succeeded", 1)
    assert (await app.resume(runs["compensating"].id)).steps[0].status == "compensated"
    doubt = await app.resume(runs["in-doubt"].id)
    assert (await answered(app, doubt, "done", data={"receipt": "found"})).output == {"receipt": "found"}
    assert (await answered(app, runs["parent"], "Fine.")).output == "Fine."
    await (await app.handle(runs["signalled"].id)).signal("go")
    assert (await answered(app, await app.resume(runs["signalled"].id), "approve")).output == "did x"
    assert (await app.start("ended", "é\x00" * 300, key="K")).id == runs["ended"].id
    assert (await app.run(workflow(call("pay", ticket="T1")))).output == {"receipt": "T1/1"}
    assert (await answered(app, runs["asking"], "Yes.")).output == "Yes."

    assert [line.split()[:2] for line in outside.calls()] == [
        ["look", "team"],
        ["look", "refund"],
        ["gated", "x"],
    ]
    assert (await app.db.verify()).problems == []


@pytest.mark.profiles("embedded", "postgres")
@pytest.mark.parametrize("number", FORMATS[1:])
async def test_its_runs_finish_from_the_middle_of_each_feature(
    number, load, site, server, outside, monkeypatch
):
    load(number)
    monkeypatch.setenv("TENUTO_SECRET_KEY", stored.SECRET)
    server.responder = stored.respond

    async def oldest_first(flow):
        return [await app.handle(run.id, work=True) for run in reversed(await app.runs(flow=flow))]

    async def outputs(flow):
        return [(await each.result()).output for each in await oldest_first(flow)]

    with closing(A2aAgent()) as remote:
        await features.remind(remote, stored.FOLDER / str(number))
        async with features.open_desk(site, remote.url) as app:
            await app.db.migrate()
            acts = {(each.action, each.by) async for each in app.audit()}
            assert acts >= {("vote", "dana"), ("pause", "omar"), ("backfill", "omar")}
            assert [(each.name, each.waiting) for each in await app.limits()] == [("tool:narrow", 1)]

            for name in features.TALKERS:
                await (await oldest_first(name))[1].answer("approve")
                assert (await outputs(name))[2] == f"Hello / Refund {name} / Thanks"
            assert len(server.requests) == 2 * len(features.TALKERS)

            await (await oldest_first("filed"))[0].signal("go")
            assert await outputs("filed") == [features.SCAN.hex()]

            first, second = await oldest_first("placed")
            assert (await second.get()).queued.holders == [first.id]
            for each in (second, first):
                await each.signal("go", each.id)
            assert await outputs("placed") == [first.id, second.id]

            [voted] = await oldest_first("voted")
            with pytest.raises(RefusedError, match="already"):
                await voted.answer(True, by="dana")
            await voted.answer(True, by="omar")
            assert await outputs("voted") == [True]

            await (await oldest_first("delegated"))[0].answer("The Visa")
            assert (await outputs("delegated"), remote.texts) == (["answered The Visa"], ["The Visa"])

            assert await app.unpause("held")
            assert (await outputs("held"), sorted(await outputs("limited"))) == (["broken"], ["a", "b"])

            order = await app.start("order", {"order": "A-1"})
            await order.signal("go")
            await app.triggers.resume("echo", "on")
            assert (await outputs("order"), await outputs("echo")) == ([{"order": "A-1"}], [{"issue": 7}])

            await app.work(until_idle=True)
            assert sorted(at[:10] for at in await outputs("scheduled")) == ["2022-01-01", "2023-01-01"]
            assert (await app.db.verify()).problems == []

    assert outside.calls("refund") == [f"refund {name}" for name in features.TALKERS]
    assert (outside.calls("read"), sorted(outside.calls("narrow"))) == (
        ["read held"],
        ["narrow a", "narrow b"],
    )


@pytest.mark.profiles("embedded")
async def test_the_intents_of_a_run_that_format_1_pruned_can_be_erased(load, app, site):
    load(1)
    [(intent, root)] = site.sql("SELECT id, run FROM intents WHERE status = 'done' ORDER BY id LIMIT 1")
    orphan = f"UPDATE intents SET run = '{'e' * 16}', seat = replace(seat, '{root}', '{'f' * 16}')"
    site.sql(f"{orphan} WHERE id = '{intent}'")
    assert (await app.erase("f" * 16, plan=True)).effects == (await app.erase("f" * 16)).effects == 1
    assert site.sql("SELECT id, result FROM intents WHERE erased IS NOT NULL") == [(intent, "null")]


@pytest.mark.profiles("embedded", "postgres")
async def test_the_runs_of_format_1_are_found_by_key_and_never_silently_missed(load, app):
    load(1)
    for asking in (lambda: app.runs(key="T1"), app.spend):
        with pytest.raises(StoreError, match="tenuto db migrate"):
            await asking()
    runs = await app.runs()
    await app.db.migrate()

    async def flows_of(key):
        return sorted(run.flow for run in await app.runs(key=key))

    assert await flows_of("K") == ["asking", "ended", "failed", "parent", "signalled"]
    assert await flows_of("T1") == ["ended"]
    assert await flows_of("T3") == ["asking", "parent"]  # The second through its child, which reused it.
    assert await flows_of("T") == ["asking", "compensating", "ended", "in-doubt", "parent"]
    assert await flows_of("1") == []  # The amount, which was no part of the key.
    spend = await app.spend(since="2000-01-01", until="2100-01-01")
    assert spend.total.usage.tokens == sum(run.own_usage.tokens for run in runs) > 0


@pytest.mark.profiles("embedded", "postgres")
async def test_a_format_1_key_of_several_parts_is_found_whole_and_by_each_part(load, app):
    load(1, {fingerprint(["pay", "T1"])[:40]: fingerprint(["pay", "refund-T1/1"])[:40]})
    await app.db.migrate()
    for key in ("refund-T1/1", "T1"):
        assert [run.flow for run in await app.runs(key=key)] == ["ended"]


@pytest.mark.profiles("embedded", "postgres")
async def test_a_format_1_cost_that_lacks_a_price_is_no_longer_the_total(load, app):
    first = '"ann","profile":"default","provider":"openai","model":"test-model","usage":'
    ends = first + '{"inputTokens":10,"outputTokens":5,"costUsd":', '"outputTokens":15,"costUsd":'
    load(1, {each + "null": each + "0.5" for each in ends})
    await app.db.migrate()
    [run] = await app.runs(flow="crashed")
    assert (run.usage.cost_usd, run.usage.partial_cost_usd) == (None, 0.5)
    assert (await app.db.verify()).problems == []
