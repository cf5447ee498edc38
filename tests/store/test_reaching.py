"""Finding a PostgreSQL store: one that is away, absent, or has a standby."""

import asyncio
import socket
from contextlib import ExitStack, closing

import pytest

from tenuto import NotFoundError, StoreError
from tenuto.store.opening import open_database
from tests.support.command import Project, finish, read_until
from tests.support.flows import call, workflow
from tests.support.outside import eventually
from tests.support.services.postgres import PASSWORD, Postgres
from tests.support.services.proxy import Proxy

pytestmark = pytest.mark.profiles("postgres")

FLOW = workflow(call("look", text="A"))


async def test_a_worker_waits_for_the_store_and_says_so_once(open_app, app, site, postgres, caplog):
    handle = await app.start(FLOW, detach=True)
    with Proxy(postgres.port) as proxy:
        proxy.refusing, url = True, site.deployment["store"].replace(str(postgres.port), str(proxy.port))
        for one_shot in (open_app(store=url).runs(), open_app(store=url).work(until_idle=True)):
            with pytest.raises(StoreError, match="cannot be used"):
                await one_shot
        async with open_app(store=url) as late:
            before, working = proxy.refused, asyncio.create_task(late.work())
            await eventually(lambda: proxy.refused >= before + 3)
            proxy.refusing = False
            assert (await handle.result()).output == "found A"
            working.cancel()
    assert caplog.text.count("waiting for the store") == 1


@pytest.mark.parametrize(
    ("right", "wrong", "words"),
    [
        (PASSWORD, "wrong", "password authentication failed"),
        ("/postgres?", "/nowhere?", "does not exist"),
        ("?schema=", "?sslmode=sometimes&schema=", "invalid sslmode"),
    ],
)
async def test_a_worker_does_not_wait_out_a_lasting_mistake(right, wrong, words, open_app, site):
    with pytest.raises(StoreError, match=words):
        await open_app(store=site.deployment["store"].replace(right, wrong)).work()


@pytest.mark.parametrize("command", ["worker", "serve"])
def test_sigterm_ends_the_wait_even_for_a_server_that_says_nothing(command, tmp_path, profile):
    with closing(Project(tmp_path)) as project, socket.create_server(("127.0.0.1", 0)) as silent:
        url = f"postgresql://tester@127.0.0.1:{silent.getsockname()[1]}/db?connect_timeout=3600"
        process = project.start(command, env={"TENUTO_STORE": url})
        silent.settimeout(60)
        silent.accept()[0].close()
        read_until(process.stderr, "waiting for the store")
        with silent.accept()[0]:
            process.terminate()
            finish(process, 0)


async def test_only_what_records_something_creates_the_schema(app, site, postgres):
    schemas = "SELECT 1 FROM pg_namespace WHERE nspname = %s", site.deployment["store"].rpartition("=")[2]
    for listing in (app.runs, app.stuck, app.flows, app.tokens.list, app.deliveries.list):
        assert await listing() == []
    for act in (app.db.verify, app.db.mark_restored, lambda: app.handle("a"), lambda: app.db.prune(0)):
        with pytest.raises(NotFoundError, match=r"there is no store at postgresql://.*schema store_"):
            await act()
    assert postgres.sql(*schemas) == []
    await app.run(FLOW)
    assert (postgres.sql(*schemas), len(await app.runs())) == ([(1,)], 1)


def test_a_url_with_several_hosts_passes_over_the_standby(site):
    with ExitStack() as running:
        postgres = running.enter_context(Postgres())
        site.deployment["store"] = postgres.new_store()
        running.enter_context(site.open_database())
        standby = running.enter_context(Postgres(standby_of=postgres))
        primary = f"127.0.0.1:{postgres.port}"
        both = site.deployment["store"].replace(primary, f"127.0.0.1:{standby.port},{primary}")
        for url in (both, f"{both}&target_session_attrs=prefer-standby"):
            with closing(open_database(url, site.folder)) as database:
                for transaction in (database.read, database.write):
                    with transaction() as tx:
                        assert tx.query("SELECT pg_is_in_recovery()") == [(False,)]
        with pytest.raises(StoreError, match="hot standby"):
            open_database(both.replace(f",{primary}", ""), site.folder)
