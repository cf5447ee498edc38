"""`rate`, `token_rate` and `max_concurrent`, across workers."""

import asyncio
import time

import pytest
from pydantic import ValidationError

from tenuto import NotPerformed, tool
from tenuto.store.postgres.transactions import Reading
from tests.support import limited
from tests.support.flows import FAIL, call, in_turn, journal, lone_agent, orchestration, workflow
from tests.support.limited import batch_of, limited_tools, texts, until_limit
from tests.support.models.server import Hang
from tests.support.processes import freeze, kill
from tests.support.services.mcp_gate import GatedServer
from tests.support.site import SHORT_LEASE

BOTH = pytest.mark.profiles("embedded", "postgres")
HEALTHY = workflow(call("undo", what="x"), name="healthy")


@pytest.mark.profiles
async def test_four_workers_make_exactly_the_calls_of_one_window(limited_app, site, outside, processes):
    app, limits = limited_app(rate="12/h"), {"rate": "12/h"}
    for _ in range(4):
        processes.start(limited.work, site, limits, {"worker": {"slots": 2}})
    await app.publish(flow := batch_of(10, text="held"))
    await site.has_workers(4)
    outside.close("held")
    for _ in range(3):
        await app.start(flow, detach=True)
    await outside.sees("fetch", 8)  # Every slot of every worker.
    outside.open("held")
    state = await until_limit(app, waiting=18, in_flight=0)
    assert (state.name, state.calls, len(outside.calls("fetch"))) == ("tool:fetch", 12, 12)
    assert len({line.split()[2] for line in outside.calls("fetch")}) == 4


@pytest.mark.profiles
async def test_four_workers_never_get_ahead_of_the_rate(limited_app, site, outside, processes, profile):
    """Load can only make a call later, and this bounds each from below."""
    app, limits = limited_app(rate="6/300ms"), {"rate": "6/300ms"}
    for hours in (0, 1, -1, 5):
        skew = 0 if profile == "embedded" else hours * 3600
        processes.start(limited.work_with_a_wrong_clock, site, limits, {"worker": {"slots": 4}}, skew)
    await app.publish(flow := batch_of(12))
    await site.has_workers(4)
    began = time.monotonic()
    handles = [await app.start(flow, detach=True) for _ in range(3)]
    assert {(await each.result()).status for each in handles} == {"succeeded"}
    times = sorted(float(line.split()[3]) - began for line in outside.calls("fetch"))
    assert len(times) == 36
    assert all(at >= 0.3 * (number // 6) for number, at in enumerate(times))


async def test_on_a_virtual_clock_four_workers_fill_each_window_in_order(limited_app, outside, clock):
    first, *others = [limited_app({"slots": 3, "lease": "1d"}, rate="5/m") for _ in range(4)]
    handles = []
    for number in range(20):
        handles.append(await first.start(batch_of(1, text=f"n{number:02}"), detach=True))
        clock.now += 1
    working = [asyncio.create_task(each.work()) for each in (first, *others)]
    for window in range(1, 5):
        await until_limit(first, waiting=20 - 5 * window, in_flight=0, calls=5)
        assert len(texts(outside)) == 5 * window
        clock.now += 60_200  # A third of a percent more than the window.
    assert sorted(texts(outside)[5:10]) + sorted(texts(outside)[10:15]) == sorted(texts(outside)[5:])[:10]
    for each in handles:
        assert (await each.result()).status == "succeeded"
        assert len(await journal(first, each, "AttemptParked")) <= 1, "nobody is woken in vain"
    for task in working:
        task.cancel()
    await asyncio.wait(working)


@BOTH
async def test_a_waiting_step_holds_no_slot_and_says_what_it_waits_for(limited_app, outside):
    app = limited_app({"slots": 1}, rate="1/h")
    handle = await app.start(batch_of(3, "charge"))
    await until_limit(app, waiting=2, in_flight=0)
    assert (await app.run(HEALTHY)).status == "succeeded"
    run = await handle.get()
    waits = [step.waiting for step in run.steps if step.waiting]
    assert [(each["reason"], each["limit"]) for each in waits] == [("limit", "tool:charge")] * 2
    assert [each.awaited_limit for each in (run, *await app.runs())] == ["tool:charge", None, "tool:charge"]
    assert len(await journal(app, run, "EffectStarted")) == 1, "a call that waits has no intent"
    assert (await app.db.verify()).problems == []
    await handle.cancel()
    run = await handle.result()
    assert (run.status, run.requests, len(outside.calls())) == ("cancelled", [], 2)
    await until_limit(app, waiting=0)


async def test_the_wait_uses_no_timeout_and_no_try(limited_app, outside, clock):
    app = limited_app({"lease": "1d"}, rate="1/h")
    handle = await app.start(batch_of(2, timeout="1m", retry={"attempts": 1}))
    await until_limit(app, waiting=1, in_flight=0)
    clock.now += 3_700_000
    run = await handle.result()
    assert (run.status, {len(step.attempts) for step in run.steps if step.attempts}) == ("succeeded", {1})


@BOTH
async def test_a_reused_effect_takes_nothing_from_the_rate(limited_app, outside):
    app = limited_app(rate="1/h")
    for _ in range(2):
        assert (await app.run(batch_of(1, "charge", text="same"))).status == "succeeded"
    assert texts(outside, "charge") == ["same"]


@BOTH
@pytest.mark.parametrize("limits", [{"rate": "100/h"}, {}], ids=["raised", "removed"])
async def test_a_changed_limit_reaches_the_steps_that_wait(limits, limited_app, outside):
    async with limited_app(rate="1/h") as old:
        handle = await old.start(batch_of(4))
        await until_limit(old, waiting=3, in_flight=0)
    assert (await limited_app(**limits).resume(handle.id)).status == "succeeded"
    assert len(texts(outside)) == 4


@pytest.mark.matrix
@BOTH
@pytest.mark.parametrize("how", ["killed", "frozen"])
async def test_a_lost_workers_place_comes_back(how, limited_app, site, outside, processes):
    app = limited_app(max_concurrent=1)
    outside.close("first")
    await app.start(batch_of(1, text="first"), detach=True)
    worker = processes.start(limited.work, site, {"max_concurrent": 1}, {"worker": SHORT_LEASE})
    await outside.sees("fetch")
    kill(worker) if how == "killed" else freeze(worker, site)
    assert (await app.run(batch_of(2))).status == "succeeded"


@BOTH
async def test_max_concurrent_holds_across_workers(open_app, site, server):
    first, second = (open_app(models={"default": site.profile(max_concurrent=1)}) for _ in range(2))
    hang = server.inject_at(1, Hang())
    handles = [await first.start(lone_agent())]
    await server.arrival(1)
    handles.append(await second.start(lone_agent()))
    await until_limit(first, waiting=1, in_flight=1)
    assert len(server.requests) == 1
    hang.release()
    assert {(await each.result()).status for each in handles} == {"succeeded"}


async def test_a_paused_flow_and_a_cancelled_run_leave_the_place_to_others(limited_app, outside):
    app = limited_app(max_concurrent=1)
    outside.close("first")
    holder = await app.start(batch_of(1, text="first"))
    await outside.sees("fetch")
    gone = await app.start(batch_of(2))
    await app.publish(batch_of(2) | {"name": "held"})
    await app.start("held")
    await until_limit(app, waiting=4)
    last = await app.start(batch_of(1, text="last"))
    await gone.cancel()
    await app.pause("held")
    outside.open("first")
    assert {(await each.result()).status for each in (holder, last)} == {"succeeded"}
    assert texts(outside) == ["first", "last"]


@pytest.mark.parametrize("adapter", ["maf", "pydantic-ai", "openai-agents"])
async def test_parallel_calls_of_an_agent_are_each_made_once(adapter, open_app, site, server, outside):
    server.responder = in_turn([("charge", {"text": f"n{n}"}) for n in range(4)], "Done.")
    models = {"default": site.profile(rate="2/h")}  # So a reply from the ledger must not count.
    app = open_app(*limited_tools(outside, rate="1/100ms", max_concurrent=1), models=models)
    run = await app.run(lone_agent("charge", agent={"adapter": adapter}))
    assert (run.status, len(server.requests)) == ("succeeded", 2)
    assert sorted(line.split()[1] for line in outside.calls()) == ["n0", "n1", "n2", "n3"]


async def test_concurrent_agents_share_one_place_and_pay_once(open_app, site, server):
    run = await open_app(models={"default": site.profile(max_concurrent=1)}).run(orchestration("concurrent"))
    assert (run.status, len(server.requests)) == ("succeeded", 3)


async def test_tokens_are_estimated_before_and_settled_after(open_app, site, server):
    app, hang = open_app(models={"default": site.profile(token_rate="1500/h")}), server.inject_at(1, Hang())
    handles = [await app.start(lone_agent()) for _ in range(2)]
    assert (await until_limit(app, waiting=1, in_flight=1)).tokens > 1000
    hang.release()
    used = sum([(await each.result()).usage.tokens for each in handles])
    assert (await until_limit(app, in_flight=0)).tokens == used


async def test_a_compensation_waits_for_the_rate(limited_app, outside, clock):
    app = limited_app({"lease": "1d"}, rate="1/h")
    step = call("fetch", text="do") | {"compensate": {"tool": "fetch", "with": {"text": "undo"}}}
    handle = await app.start(workflow(step, FAIL))
    await until_limit(app, waiting=1, in_flight=0)
    clock.now += 3_700_000
    assert ((await handle.result()).status, texts(outside)) == ("failed", ["do", "undo"])


@pytest.mark.parametrize("is_cancelled", [False, True])
async def test_a_reconcile_waits_for_the_rate(is_cancelled, open_app, outside, clock):
    @tool(once=True, rate="1/h")
    def wire() -> str:
        outside.note("wire")
        raise ConnectionError

    @wire.reconcile
    def find() -> str:
        outside.note("find")
        return "sent"

    app = open_app(wire, worker={"lease": "1d"})
    handle = await app.start(workflow(call("wire")))
    await until_limit(app, waiting=1, in_flight=0)
    if is_cancelled:
        await handle.cancel()
        await until_limit(app, waiting=1)
    assert outside.calls() == ["wire"]
    clock.now += 3_700_000
    run = await handle.result()
    assert (run.status, outside.calls()) == ("cancelled" if is_cancelled else "succeeded", ["wire", "find"])
    assert len(await journal(app, run, "AttemptParked")) <= 2


async def test_waiting_gives_a_failing_once_call_no_more_tries(open_app, outside):
    @tool(once=True, rate="1/100ms")
    def wire() -> str:
        outside.note("wire")
        raise ConnectionError

    @wire.reconcile
    def find() -> str:
        raise NotPerformed

    run = await open_app(wire).run(workflow(call("wire") | {"retry": {"attempts": 1}}))
    assert (run.error.code, outside.calls()) == ("tool_failed", ["wire"] * 2)


async def test_a_timeout_still_fails_the_step_when_its_reconcile_had_to_wait(
    open_app, outside, clock, time_out
):
    @tool(once=True, rate="1/h")
    async def wire() -> str:
        outside.note("wire")
        while outside.is_closed("wire"):
            await asyncio.sleep(0.01)
        raise ConnectionError

    @wire.reconcile
    def find() -> str:
        raise NotPerformed

    outside.close("wire")
    app = open_app(wire, worker={"lease": "1d"})
    handle = await app.start(workflow(call("wire") | {"timeout": "1h", "retry": {"attempts": 1}}))
    await outside.sees("wire")
    time_out()
    await until_limit(app, waiting=1)
    outside.open("wire")
    await until_limit(app, in_flight=0)
    clock.now += 3_700_000
    run = await handle.result()
    assert (run.error.code, outside.calls()) == ("timeout", ["wire"])


async def test_the_tools_of_an_mcp_server_share_its_rate(open_app):
    async with (
        GatedServer().running() as bank,
        open_app(mcp={"bank": {"url": bank.url, "rate": "1/h"}}) as app,
    ):
        await app.start(workflow(call("bank.pay", "one", amount=1), call("bank.pay", "two", amount=2)))
        state = await until_limit(app, waiting=1, in_flight=0)
        assert (state.name, state.calls) == ("mcp:bank", 1)


@BOTH
async def test_a_store_without_limits_pays_no_statement_for_them(app, monkeypatch, profile):
    """The one statement that names `gates` is that by which a commit checks for paused flows anyway."""
    said = []
    await app.run(HEALTHY)
    with app._runtime.database.read() as tx:
        kind = Reading if profile == "postgres" else type(tx)
    for name in ("query", "execute"):
        real = getattr(kind, name)
        monkeypatch.setattr(
            kind, name, lambda tx, sql, *rest, real=real: said.append(sql) or real(tx, sql, *rest)
        )
    ask = {"id": "ask", "agent": "helper", "prompt": "Go."}
    steps = [ask, call("look", text="a"), call("pay", ticket="T"), {"id": "hold", "signal": "go"}]
    handle = await app.start(workflow(*steps))
    async for event in handle.events():
        if event.step == "hold":
            break
    assert len(said) > 20
    assert [sql for sql in said if ("gates" in sql and "paused_flows" not in sql) or "limit\n" in sql] == []
    assert not app._runtime.worker._services.limits._task


def test_wrong_limits_are_refused(site):
    with pytest.raises(ValueError, match='tool "f" has a wrong rate; give a rate such as "600/m"'):
        tool(lambda: 1, name="f", rate="fast")
    with pytest.raises(ValueError, match="at least 1"):
        tool(lambda: 1, name="f", max_concurrent=0)
    with pytest.raises(ValidationError, match="give a rate such as"):
        site.settings(models={"default": site.profile(token_rate="10")})
