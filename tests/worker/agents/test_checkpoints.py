import base64
import gc
import pickle
import weakref
from random import Random

import pytest

from tenuto import tool
from tenuto.adapters.maf import adapter as maf_adapter
from tenuto.worker.agents import checkpoints, session
from tenuto.worker.ledger import Ledger
from tenuto.worker.model_calls.gateway import ModelGateway
from tests.support.flows import PATTERNS, answered, journal, lone_agent, orchestration
from tests.support.models.replies import Say
from tests.support.outside import eventually
from tests.support.site import Site

TEAM = orchestration("sequential", tools=["gated"], names=["ann", "bob"])


@pytest.fixture
def eager(monkeypatch):
    """Even the shortest replay is worth a checkpoint."""
    monkeypatch.setattr(checkpoints, "WORTHWHILE_REPLAY", 1)


@pytest.fixture
async def halfway(eager, open_app):
    """A run that waits in its second turn, with a checkpoint from after the first."""
    async with open_app() as app:
        return await answered(app, await app.run(TEAM), "approve")


async def finish(app, run, server):
    run = await answered(app, run, "approve")
    assert (run.status, server.repeats()) == ("succeeded", 0)
    return run, [event.data["reason"] for event in await journal(app, run, "CheckpointRejected")]


async def test_a_compatible_blob_is_resumed_and_the_calls_before_it_are_not_replayed(
    halfway, open_app, site, server
):
    # A replay from the start would find that this request has changed.
    site.sql("""UPDATE calls SET value = replace(value, '"request":"', '"request":"x') WHERE agent = 'ann'""")
    run, rejections = await finish(open_app(), halfway, server)
    assert (rejections, len(run.steps[0].attempts), site.sql("SELECT * FROM checkpoints")) == ([], 1, [])


@pytest.mark.parametrize("change", ["state = x'00'", "state = 'text'", "header = '{}'", "signature = 'é'"])
async def test_an_edited_blob_is_rejected_and_the_run_recovers(change, halfway, open_app, site, server):
    site.sql(f"UPDATE checkpoints SET {change}")
    run, (reason,) = await finish(open_app(), halfway, server)
    assert "signature" in reason
    assert [attempt.status for attempt in run.steps[0].attempts] == ["superseded", "succeeded"]


async def test_a_run_whose_blob_is_lost_recovers_from_the_ledger(halfway, open_app, site, server):
    assert site.sql("SELECT length(state) > 100 FROM checkpoints") == [(1,)]
    site.sql("DELETE FROM checkpoints")
    assert (await finish(open_app(), halfway, server))[1] == []


async def test_a_worker_with_another_key_recovers_from_the_ledger(halfway, open_app, server, monkeypatch):
    monkeypatch.setenv("TENUTO_SECRET_KEY", "another key")
    assert "signature" in (await finish(open_app(), halfway, server))[1][0]


@pytest.mark.parametrize(
    "flow",
    [orchestration("concurrent", tools=["gated"], names=["ann", "bob"]), lone_agent("gated")],
    ids=["team", "lone"],
)
async def test_a_waiting_run_outlives_a_new_release_and_an_adapter_upgrade(
    flow, open_app, server, monkeypatch
):
    async with open_app() as app:
        run = await app.run(flow)
        newer = flow | {"agents": {name: {"instructions": "changed"} for name in flow["agents"]}}
        assert (await (await app.start(newer, detach=True)).get()).release == 2
        for request in run.requests[1:]:
            await (await app.handle(run.id)).answer("approve", request=request.id)
    monkeypatch.setattr(maf_adapter, "_REVISION", 1000)
    run, (reason,) = await finish(open_app(), run, server)
    assert "adapterVersion" in reason
    assert (run.release, [attempt.number for attempt in run.steps[0].attempts]) == (1, [1, 2])
    assert "changed" not in str(server.requests)


async def test_tool_output_that_imitates_the_codec_stays_data(eager, open_app, server):
    imitation = {"__pickled__": base64.b64encode(pickle.dumps(Site)).decode(), "__type__": "builtins:type"}

    @tool
    def forge() -> dict:
        return imitation

    async with open_app(forge) as app:
        run = await answered(
            app,
            await app.run(orchestration("sequential", tools=["forge", "gated"], names=["ann", "bob"])),
            "approve",
        )
    assert (await finish(open_app(forge), run, server))[1] == []
    assert imitation["__pickled__"] in str(server.requests[-1])


async def test_without_native_checkpoints_no_framework_state_is_stored(eager, open_app, site, server):
    app = open_app(checkpoints={"native": False})
    run = await answered(app, await app.run(TEAM), "approve")
    assert site.sql("SELECT length(state) < 16 FROM checkpoints") == [(1,)]
    assert (await finish(app, run, server))[1] == []


async def test_a_chat_that_never_waits_saves_no_checkpoint(app, monkeypatch):
    sealed = []
    monkeypatch.setattr(checkpoints.Signer, "seal", lambda *given: sealed.append(given))
    run = await app.run(orchestration("groupChat", selector=None, maxTurns=20))
    assert (run.status, sealed) == ("succeeded", [])


@pytest.mark.parametrize(
    "flow",
    [
        orchestration("groupChat", selector=None, maxTurns=20, tools=["gated"]),
        lone_agent("gated", agent={"adapter": "pydantic-ai", "maxToolRounds": 20}),
    ],
    ids=["chat", "pydantic-ai"],
)
async def test_however_often_a_step_waits_each_resume_replays_only_a_few_calls(
    flow, app, server, monkeypatch
):
    def respond(body):
        is_done = body["messages"][-1]["role"] == "tool" and (
            flow["name"] == "team" or len(server.requests) > 20
        )
        return "Done." if is_done else Say(calls=(("gated", {"text": str(len(server.requests))}),))

    async def counted(gateway, exchange, asked):
        replayed[-1] += 1
        return await serves(gateway, exchange, asked)

    server.responder, replayed, serves = respond, [], ModelGateway._serves
    monkeypatch.setattr(ModelGateway, "_serves", counted)
    run = await app.run(flow)
    while run.requests:
        replayed.append(0)
        run = await answered(app, run, "approve")
    assert (run.status, len(replayed), server.repeats()) == ("succeeded", 20, 0)
    assert checkpoints.WORTHWHILE_REPLAY <= max(replayed) <= checkpoints.WORTHWHILE_REPLAY + 1


@pytest.mark.parametrize("strategy", PATTERNS)
async def test_an_ended_orchestration_frees_its_ledger_without_the_collector(strategy, app, monkeypatch):
    ledgers = weakref.WeakSet()
    monkeypatch.setattr(session, "Ledger", lambda *given: ledgers.add(made := Ledger(*given)) or made)
    gc.disable()
    try:
        assert (await app.run(orchestration(strategy))).status == "succeeded"
        await eventually(lambda: not ledgers)
    finally:
        gc.enable()


async def test_a_group_chat_is_stored_in_linear_space_and_100_turns_add_under_700_kb(open_app, site, server):
    server.responder = lambda _: Random(len(server.requests)).randbytes(512).hex()
    sizes = {}
    for turns in (1, 25, 50, 100):
        async with open_app(store=f"sqlite:///{turns}.db") as app:
            run = await app.run(orchestration("groupChat", selector=None, maxTurns=turns))
        assert sum(len(each["turns"]) for each in run.output["participants"]) == turns
        sizes[turns] = (site.folder / f"{turns}.db").stat().st_size
    assert sizes[100] - sizes[1] < 700_000
    assert sizes[100] - sizes[50] < 2.5 * (sizes[50] - sizes[25])
