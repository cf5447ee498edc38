"""This version's processes, when a later one migrates the store."""

import asyncio
import json
import threading
from contextlib import closing

import pytest

from tenuto import StoreError
from tenuto.store.database import persistently
from tenuto.store.migrate import tables
from tests.support.command import Project, finish, read_until
from tests.support.flows import answered, call, workflow
from tests.support.outside import eventually
from tests.support.services.proxy import Proxy

pytestmark = pytest.mark.profiles("embedded", "postgres")

ASK = {"id": "ask", "ask": {"prompt": "Well?"}}
NEWER = "INSERT INTO tenuto_migrations (version, at) VALUES (99, 0)"


def migrate_further(database):
    with database.write_alone() as tx:
        tx.execute(NEWER)
        return tx.query("SELECT count(*) FROM events")


async def test_a_worker_stops_with_a_call_in_flight_and_writes_nothing(open_app, site, outside):
    app = open_app(worker={"grace": "1h"})
    outside.close("after-pay")
    await app.start(workflow(call("pay", ticket="A"), call("send", ticket="B")), detach=True)
    working = asyncio.create_task(app.work())
    await outside.sees("pay")
    with site.open_database() as database:
        before = migrate_further(database)
        outside.open("after-pay")
        with pytest.raises(StoreError, match="store format 99") as refusal:
            await working
        with pytest.raises(StoreError, match="store format 99"):
            await app.start(workflow(ASK))
        await app.close()
        with database.read() as tx:
            assert tx.query("SELECT count(*) FROM events") == before
    assert (refusal.value.code, outside.calls()) == ("store_incompatible", ["pay A 1"])


def test_worker_and_serve_end_with_the_reason(site):
    with closing(Project(site.folder)) as project, site.open_database() as database:
        project.write("tenuto.toml", f"store = {json.dumps(site.settings().store)}")
        commands = [["serve", "--port", "0"], ["serve", "--port", "0", "--no-worker"], ["worker"]]
        started = [project.start(*words) for words in commands]
        for server in started[:2]:
            read_until(server.stderr, "Serving on")
        migrate_further(database)
        for process in started:
            assert "upgrade Tenuto" in finish(process, 1).stderr


@pytest.mark.profiles("postgres")
async def test_a_write_that_waited_for_a_migration_sees_it(site, postgres):
    outcome = []

    def write():
        with database.write() as tx:
            tx.execute("INSERT INTO flows (name, active) VALUES ('late', 1)")

    def try_to_write():
        with pytest.raises(StoreError) as refusal:
            persistently(write)
        outcome.append(refusal.value.code)

    with site.open_database() as database, site.open_database() as migrating:
        with migrating.write_alone() as tx:
            tx.query(f"{NEWER} RETURNING version")
            threading.Thread(target=try_to_write).start()
            await eventually(lambda: postgres.sql("SELECT 1 FROM pg_locks WHERE NOT granted"))
        assert await eventually(lambda: outcome) == ["store_incompatible"]


@pytest.mark.profiles("postgres")
def test_the_check_travels_with_the_commit_of_a_lone_step(site, postgres):
    with Proxy(postgres.port) as proxy:
        site.deployment["store"] = site.deployment["store"].replace(str(postgres.port), str(proxy.port))
        with site.open_database() as database:
            database._clock.estimate = lambda: 1  # As just after another write, however busy the machine is.
            sprung = proxy.trap([b"admit_writer", b"COMMIT"], lambda link, message: link.cut_client())
            head = 1, "run", "flow", 1, None, "run"
            with pytest.raises(StoreError), database.write(["run"], heads=lambda: [head]):
                pass
    assert sprung.is_set()


async def test_no_statement_depends_on_the_number_of_columns(open_app, site, outside):
    with site.open_database() as database, database.write_alone() as tx:
        for table in tables():
            tx.execute(f"ALTER TABLE {table} ADD COLUMN from_a_later_format TEXT")
    app = open_app()
    await app.tokens.create("reader", "viewer")
    run = await app.run(workflow(call("pay", ticket="T"), ASK), "x" * 1000, key="K")
    site.sql("DELETE FROM requests RETURNING id")
    assert ((await app.db.rebuild()).rebuilt, len(await app.runs())) == (1, 1)
    assert (await answered(app, run, "Fine.")).output == "Fine."
    assert ((await app.db.verify()).problems, (await app.db.prune(0)).runs) == ([], 1)
