"""The real store is only read, and nothing outside hears of a replay."""

from contextlib import closing

import pytest

from tenuto import InvalidError, NotFoundError
from tenuto.store.migrate import stored_version, tables
from tenuto.store.opening import open_database
from tests.compatibility import stored
from tests.compatibility.test_stored import load  # noqa: F401
from tests.support.flows import call, in_turn, lone_agent, look, workflow
from tests.support.services.collector import Collector
from tests.support.services.mcp_process import quick_command
from tests.support.services.receiver import Receiver


def contents(site):
    with (
        closing(open_database(site.settings().store, site.folder, upgrade=False)) as database,
        database.read() as tx,
    ):
        names = tables() if stored_version(tx) > 1 else ["events", "calls", "runs", "jobs", "intents"]
        return stored_version(tx), {
            each: sorted(tx.query(f"SELECT * FROM {each}"), key=repr) for each in names
        }


def paying(instructions):
    steps = [{"id": "main", "agent": "helper", "prompt": "Go."}, call("pay", ticket="T")]
    return workflow(*steps, agent={"instructions": instructions})


@pytest.mark.profiles("embedded", "postgres")
async def test_a_replay_that_pays_changes_no_row_and_needs_no_lock(open_app, site, replay):
    async with open_app() as app:
        await app.run(paying("Old."))
    before = contents(site)
    with site.open_database() as database, database.write_alone():
        report = await replay(paying("New."), on=open_app())
    assert (report.summary.same, report.summary.paid_calls, contents(site)) == (1, 1, before)
    assert not [*(site.folder / ".tenuto" / "replays").iterdir()]


async def test_no_sink_and_no_collector_hears_of_it(open_app, monkeypatch, replay):
    async with open_app() as app:
        await app.run(paying("Old."))
    with closing(Receiver()) as receiver, closing(Collector()) as collector:
        monkeypatch.setenv("OTEL_EXPORTER_OTLP_ENDPOINT", collector.url)
        async with open_app(webhooks=[receiver.hook()]) as app:
            assert (await replay(paying("New."), on=app)).summary.paid_calls == 1
        assert (receiver.requests, collector.named("")) == ([], [])


async def test_without_a_store_none_is_made(app, site):
    with pytest.raises(NotFoundError, match="no store"):
        await app.replay(paying("New."))
    assert not site.store.exists()


@pytest.mark.profiles("embedded", "postgres")
async def test_the_runs_of_a_format_1_store_replay_unchanged_and_it_stays_so(load, app, site, unchanged):  # noqa: F811
    load(1)
    before = contents(site)
    flows = [*stored._AT_REST, *stored._CRASHED, stored._IN_DOUBT]
    for flow in flows:
        await unchanged(flow)
    assert contents(site) == before and before[0] == 1


async def test_a_changed_model_is_noticed_in_a_ledger_that_names_no_setup(
    app, site, open_app, unchanged, one
):
    await app.run(flow := lone_agent("look"))
    site.sql("UPDATE calls SET value = json_remove(value, '$.setup')")
    await unchanged(flow)
    assert (await one(flow, model="openai:test-model-mini")).paid_calls == 2
    assert (await one(lone_agent("look", agent={"temperature": 0.5}))).paid_calls == 2


async def test_an_mcp_server_is_started_only_for_a_live_tool(open_app, site, server, unchanged, one):
    started = site.folder / "started"
    command = ["sh", "-c", f'echo >> "{started}"; exec "$@"', "sh", *quick_command()]
    kit = {"kit": {"command": command, "once": ["greet"]}}

    def flow(number):
        steps = [{"id": "main", "agent": "helper", "prompt": "Go."}, call("kit.greet", "greet"), look("a")]
        return workflow(*steps, call("kit.add", "add", a=number), tools=["kit.*"])

    server.responder = in_turn(("kit_add", {"a": 1}), "done")
    async with open_app(mcp=kit) as app:
        assert (await app.run(flow(2))).output == {"sum": 12}
    app = open_app(mcp=kit)
    await unchanged(flow(2), on=app)
    assert (await one(flow(3), on=app)).divergence.new["tool"] == "kit.add"
    with pytest.raises(InvalidError, match="`once` tool"):
        await one(flow(3), on=app, live=["kit.greet"])
    assert started.read_text() == "\n"
    replayed = await one(flow(3), on=app, live=["kit.add"])
    assert (replayed.new.output, replayed.paid_calls) == ({"sum": 13}, 0)
