"""The connection to PostgreSQL breaks during a commit. What became of it is read, never guessed."""

import threading
from contextlib import closing

import pytest

from tenuto import StoreError
from tenuto.store.opening import open_database
from tests.support.flows import assert_whole, in_turn, journal, lone_agent, workflow
from tests.support.outside import PATIENCE, eventually
from tests.support.services.proxy import Proxy

pytestmark = pytest.mark.profiles("postgres")


@pytest.fixture(autouse=True)  # So that it outlives the apps.
def proxy(postgres):
    with Proxy(postgres.port) as running:
        yield running


@pytest.fixture
def url(site, postgres, proxy):
    return site.deployment["store"].replace(str(postgres.port), str(proxy.port))


def lose_reply(link, message):
    link.server.sendall(message)
    link.server.recv(1)


def lose_request(link, message):
    pass


@pytest.mark.matrix
@pytest.mark.parametrize("fault", [lose_reply, lose_request])
@pytest.mark.parametrize("event", ["RunCreated", "ModelCallCompleted", "INTO intents", "RunSucceeded"])
async def test_the_run_goes_on_and_nothing_is_done_twice(fault, event, open_app, proxy, url, server, outside):
    server.responder = in_turn(("pay", {"ticket": "T"}), "Done.")
    app = open_app(store=url)
    sprung = proxy.trap([event.encode(), b"COMMIT"], fault)
    run = await app.run(lone_agent("pay"))
    assert sprung.is_set()
    assert (run.output, len(server.requests), outside.calls()) == ("Done.", 2, ["pay T 1"])
    assert (len(await app.runs()), len(await journal(app, run, "ModelCallCompleted"))) == (1, 2)
    await assert_whole(app, run)


def test_a_commit_that_arrives_after_it_was_given_up_fails(site, proxy, url):
    given_up, refused = threading.Event(), threading.Event()

    def deliver_late(link, message):
        link.cut_client()
        given_up.wait(PATIENCE)
        link.server.sendall(message)
        if b"not-null" in link.server.recv(1 << 16):
            refused.set()

    with closing(open_database(url, site.folder)) as database:
        proxy.trap([b"INTO flows", b"COMMIT"], deliver_late)
        with pytest.raises(StoreError), database.write() as tx:
            tx.execute("INSERT INTO flows VALUES ('late', 1)")
        given_up.set()
        assert refused.wait(PATIENCE)
    assert site.sql("SELECT name FROM flows") == []


async def test_a_server_that_stays_away_leaves_the_caller_told_that_it_is_unknown(open_app, app, proxy, url):
    def vanish(link, message):
        proxy.refusing = True
        lose_reply(link, message)

    run = await app.run(workflow({"id": "ask", "ask": {"prompt": "Well?"}}))
    handle = await open_app(store=f"{url}&lock_timeout=100ms").handle(run.id)
    proxy.trap([b"Fine.", b"COMMIT"], vanish)
    with pytest.raises(StoreError, match="may or may not have been recorded"):
        await handle.answer("Fine.")
    assert (await app.resume(run.id)).output == "Fine."


async def test_an_attempt_does_not_repeat_a_write_whose_fate_is_unknown(
    open_app, proxy, url, server, outside, caplog
):
    def vanish(link, message):
        proxy.refusing = True
        lose_reply(link, message)

    server.responder = in_turn(("look", {"text": "A"}), "Done.")
    app = open_app(store=f"{url}&lock_timeout=100ms")
    sprung = proxy.trap([b"ModelCallCompleted", b"COMMIT"], vanish)
    handle = await app.start(lone_agent("look"))
    await eventually(lambda: sprung.is_set() and app._runtime.worker.poller.unsure)
    proxy.refusing = False
    run = await (await open_app().handle(handle.id)).result()
    assert (run.output, len(server.requests), len(outside.calls())) == ("Done.", 2, 1)
    assert len(await journal(app, run, "ModelCallCompleted")) == 2
