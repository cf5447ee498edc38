import asyncio
from collections import Counter

import pytest

from tests.support.flows import answered, call, journal, orchestration, until_event, workflow
from tests.support.models.replies import Say
from tests.support.outside import eventually
from tests.support.processes import kill

pytestmark = pytest.mark.profiles("embedded", "postgres")

REBUILDABLE = ("runs", "jobs", "requests", "workers", "checkpoints")
ASK = {"id": "ask", "ask": {"prompt": "Well?"}}


def wipe(site):
    for table in REBUILDABLE:
        site.sql(f"DELETE FROM {table}")


def respond(body):
    """An agent looks up the word that it is given. Of a team only `cy` does, so two turns come first."""
    messages = body["messages"]
    if messages[0]["content"] in ("ann", "bob") or messages[-1]["role"] == "tool":
        return f"{messages[0]['content']} is done"
    word = "team" if messages[0]["content"] == "cy" else messages[-1]["content"]
    return Say(calls=[("look", {"text": word})])


def agent(word):
    return {"id": word, "agent": "helper", "prompt": word}


async def test_with_every_rebuildable_row_gone_all_runs_finish_and_no_recorded_call_repeats(
    open_app, site, server, outside, processes
):
    server.responder = respond
    app = open_app()
    await app.start(workflow(agent("inner"), ASK, name="inner", tools=["look"]), detach=True)
    escalating = {"id": "ask", "ask": {"prompt": "Well?", "escalate": {"after": "1ms", "to": ["boss"]}}}
    undone = call("pay", ticket="T") | {"compensate": {"tool": "look", "with": {"text": "undo"}}}
    flows = {
        "ended": workflow(agent("early"), tools=["look"]),
        "agent": workflow(agent("agent"), tools=["look"]),
        "team": orchestration("sequential", tools=["look"]),
        "asks": workflow(agent("asker"), escalating, tools=["look"]),
        "parent": workflow({"id": "sub", "flow": "inner"}),
        "signal": workflow({"id": "wait", "signal": "go"}),
        "sleeps": workflow({"id": "nap", "sleep": "1d"}),
        "compensates": workflow(undone, call("boom")),
    }
    for gate in ("agent", "team", "undo"):
        outside.close(gate)
    handles = {name: await app.start(flow, detach=True) for name, flow in flows.items()}
    doomed = processes.worker(site)
    await asyncio.gather(
        *(outside.sees(f"look {gate}") for gate in ("agent", "team", "undo")),
        handles["ended"].result(),
        until_event(handles["asks"], "InputEscalated"),
        eventually(lambda: len(site.sql("SELECT 1 FROM requests")) == 3),
    )
    kill(doomed)
    outside.open("all")
    handles["queued"] = await app.start(workflow(call("look", text="queued")), detach=True)
    before, timers = await app.runs(), site.sql("SELECT id, wake_at FROM runs ORDER BY id")
    assert Counter(run.status for run in before) == Counter(
        waiting=6, running=2, compensating=1, pending=1, succeeded=1
    )
    await app.start(workflow({"id": "nap", "sleep": "50ms"}, call("look", text="woke")), detach=True)

    wipe(site)
    app = open_app()
    assert (await app.runs(), len((await app.db.verify()).problems)) == ([], 12)
    rebuilt = await app.db.rebuild()
    assert (rebuilt.runs, rebuilt.rebuilt, rebuilt.problems, (await app.db.verify()).problems) == (
        12,
        12,
        [],
        [],
    )
    assert (await app.runs())[1:] == before
    assert set(timers) < set(site.sql("SELECT id, wake_at FROM runs"))

    for request in {request.id: request for run in before for request in run.requests}.values():
        await (await app.handle(request.run)).answer("Fine.")
    await handles["signal"].signal("go")
    await handles["sleeps"].cancel()
    await app.work(until_idle=True)
    assert Counter(run.status for run in await app.runs()) == Counter(succeeded=10, failed=1, cancelled=1)
    in_flight = dict.fromkeys(
        ["look agent", "look team", "look undo", "look inner"], 2
    )  # Two runs of `inner`.
    once = dict.fromkeys(["look early", "look asker", "look queued", "look woke", "pay T", "boom"], 1)
    assert Counter(" ".join(line.split()[:2]) for line in outside.calls()) == in_flight | once
    assert len(server.requests) == 5 * 2 + 4  # Five lone agents, and the team.


async def test_a_rebuild_leaves_a_healthy_store_and_its_live_workers_alone(open_app, outside):
    outside.close("A")
    handle = await open_app().start(workflow(call("look", text="A")))
    await outside.sees("look A")
    assert (await open_app().db.rebuild()).rebuilt == 0
    outside.open("A")
    assert ((await handle.result()).output, len(outside.calls())) == ("found A", 1)


async def test_restored_and_forked_runs_are_rebuilt_as_they_were(app, site):
    first = await answered(app, await app.run(workflow(call("look", text="A"), ASK)), "One.")
    handle = await app.handle(first.id)
    await (await handle.fork("ask")).wait()
    await handle.restore("ask")
    before = await app.runs()
    assert (await app.db.verify()).problems == []
    wipe(site)
    await app.db.rebuild()
    assert await app.runs() == before
    assert [(run.generation, run.fork_of, len(run.requests)) for run in before] == [
        (1, first.id, 1),
        (2, None, 1),
    ]


@pytest.fixture
async def busy(open_app, site):
    """A keyed run with a paid call, an effect, a large value, a child, a queued step and a request."""
    steps = [
        {"id": "talk", "agent": "helper"},
        call("pay", ticket="T"),
        {"id": "sub", "flow": "inner"},
        call("look", text="later") | {"queue": "nobody"},
        ASK | {"needs": ["sub"]},
    ]
    async with open_app() as app:
        await app.start(workflow({"id": "one", "value": 1}, name="inner"), detach=True)
        handle = await app.start(workflow(*steps, limits={"deadline": "1d"}), "x" * 1000, key="K")
        await until_event(handle, "InputRequested")
    return handle.id


@pytest.mark.matrix
@pytest.mark.parametrize(
    ("harm", "said"),
    [
        ("UPDATE runs SET status = 'failed', flow = 'other' WHERE id = :run", "state row"),
        ("UPDATE runs SET wake_at = NULL WHERE id = :run", "state row"),
        ("DELETE FROM runs WHERE parent = :run", "state row"),
        ("UPDATE jobs SET step = 'nowhere' WHERE run = :run", "queue"),
        ("UPDATE requests SET data = 'not JSON' WHERE run = :run", "requests"),
        ("UPDATE requests SET root = 'ab' WHERE run = :run", "requests"),
        (
            "INSERT INTO jobs (run, step, root, queue, since) "
            "SELECT 'ab', step, root, queue, 0 FROM jobs WHERE run = :run",
            "no journal",
        ),
    ],
)
async def test_a_row_that_differs_from_its_journal_is_found_and_rebuilt(harm, said, busy, app, site):
    before = await app.runs()
    assert (await app.db.verify()).problems == []
    site.sql(harm.replace(":run", "?"), busy)
    [problem] = (await app.db.verify()).problems
    assert said in problem.message and problem.rebuildable
    assert (await app.db.rebuild()).rebuilt == 1
    assert ((await app.db.verify()).problems, await app.runs()) == ([], before)


@pytest.mark.matrix
@pytest.mark.parametrize(
    ("harm", "said"),
    [
        ("DELETE FROM events WHERE type = 'ChildRunStarted'", "its journal lacks 1 of its"),
        ("UPDATE events SET data = '{}' WHERE type = 'AttemptStarted'", "of type AttemptStarted"),
        ("UPDATE events SET type = 'RunFailed' WHERE step = 'one'", "more than one terminal event"),
        ("DELETE FROM events WHERE run IN (SELECT id FROM runs WHERE parent IS NOT NULL)", "its child run"),
        ("DELETE FROM events WHERE run IN (SELECT parent FROM runs)", "its parent"),
        ("DELETE FROM artifacts", "the artifact of event 1 is missing"),
        ("UPDATE artifacts SET value = '\"y\"'", "does not match its digest"),
        ("UPDATE releases SET document = document || ' '", "does not match its digest"),
        ("DELETE FROM releases WHERE flow = 'test'", "the active release test@1 is missing"),
        ("DELETE FROM calls", "its ledger lacks 1 of the calls"),
        ("DELETE FROM intents", "the intent of its call of pay is missing"),
        ("DELETE FROM run_keys", "its run key is missing"),
        ("INSERT INTO outbox (sink, run, seq) VALUES ('crm', 'ab', 1)", "owed to crm"),
    ],
)
async def test_damage_to_the_truth_is_named_and_keeps_no_other_run_from_being_rebuilt(
    harm, said, busy, open_app, site, caplog
):
    site.sql(harm)
    async with open_app() as app:
        healthy = await app.start(workflow(ASK, name="healthy"), detach=True)
    wipe(site)
    app = open_app()
    for findings in (await app.db.verify(), await app.db.rebuild()):
        assert [each for each in findings.problems if said in each.message and not each.rebuildable]
    assert (await answered(app, healthy, "Fine.")).output == "Fine."
    assert (await journal(app, healthy))[-1].type == "RunSucceeded"
    assert "rolled back" not in caplog.text
