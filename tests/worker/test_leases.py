import asyncio
import time

import pytest

from tenuto import RefusedError, tool
from tenuto.control.dispatch import placement, reports
from tenuto.domain.errors import Code
from tenuto.domain.limits import MAX_TAKEOVERS
from tenuto.engine.steps import jobs
from tenuto.store.database import NotYet
from tests.support.flows import call, in_turn, journal, lone_agent, until_event, workflow
from tests.support.models.server import Hang
from tests.support.outside import eventually
from tests.support.processes import exit_code, freeze, kill, thaw

LEASE_MS = 1500  # A busy machine may hold a heartbeat up for longer than a short one.
LEASE = {"lease": f"{LEASE_MS}ms"}


async def leases(app, run):
    return [event.data.get("reason") for event in await journal(app, run, "AttemptStarted", "AttemptResumed")]


@pytest.mark.parametrize("blocks", ["its thread", "the event loop"])
async def test_a_tool_that_blocks_for_three_leases_runs_once(blocks, open_app, site, outside, processes):
    def block() -> None:
        outside.note("block")
        time.sleep(3.2 * LEASE_MS / 1000)

    async def block_loop() -> None:
        block()

    processes.worker(site, worker=LEASE)
    await site.has_workers(1)
    app = open_app(tool(block if blocks == "its thread" else block_loop, name="block"), worker=LEASE)
    run = await app.run(workflow(call("block")))
    assert (run.status, outside.calls(), await leases(app, run)) == ("succeeded", ["block"], [None])


async def test_a_thawed_worker_changes_nothing_and_starts_nothing(app, site, server, outside, processes):
    server.responder = in_turn(("look", {"text": "A"}), "Done.")
    hang = server.inject_at(1, Hang())
    handle = await app.start(lone_agent("look"), detach=True)
    frozen = processes.worker(site)
    await server.arrival(1)
    freeze(frozen, site)
    hang.release()
    run = await app.resume(handle.id)
    thaw(frozen)
    # Once it has done another run, it has also read the reply that was waiting for it.
    await (await app.start(workflow(call("undo", what="marker")), detach=True)).result()
    frozen.terminate()
    assert await exit_code(frozen) == 0
    assert ((await handle.get()).last_seq, len(server.requests), len(outside.calls("look"))) == (
        run.last_seq,
        3,
        1,
    )
    assert await leases(app, run) == [None, "leaseExpired"]


async def test_any_worker_takes_over_with_no_operator(app, site, outside, processes):
    outside.close("A")
    handle = await app.start(workflow(call("look", text="A")), detach=True)
    first = processes.worker(site)
    await outside.sees("look A")
    processes.worker(site)
    kill(first)
    outside.open("A")
    run = await handle.result()
    assert (run.output, len(run.steps[0].attempts), await leases(app, run)) == (
        "found A",
        1,
        [None, "leaseExpired"],
    )


async def test_a_step_that_loses_every_worker_fails(app, site, outside, processes):
    outside.close("A")
    handle = await app.start(workflow(call("look", text="A")), detach=True)
    for number in range(1, MAX_TAKEOVERS + 1):
        worker = processes.worker(site, worker={"lease": "100ms"})
        await outside.sees("look A", number)
        kill(worker)
    assert ((await app.resume(handle.id)).error.code, len(outside.calls())) == ("worker_lost", MAX_TAKEOVERS)


async def test_draining_records_the_call_in_flight_starts_no_other_and_hands_the_lease_back(
    open_app, site, server, outside
):
    server.responder = in_turn(("look", {"text": "A"}), "Done.")
    outside.close("A")
    first = open_app(worker={"lease": "1h"})
    handle = await first.start(lone_agent("look"))
    await outside.sees("look A")
    closing = asyncio.create_task(first.close())
    await asyncio.sleep(0)
    outside.open("A")
    await closing
    assert len(server.requests) == 1
    app = open_app()
    run = await app.resume(handle.id)
    assert (run.output, len(outside.calls()), await leases(app, run)) == ("Done.", 1, [None, "handedBack"])


async def test_draining_waits_for_a_report_whose_first_commit_fails_at_once(open_app, outside, monkeypatch):
    failures = [NotYet(Code.STORE_UNAVAILABLE, "the disk is full")]

    def report_or_fail(*args):
        if failures:
            raise failures.pop()
        reports.report(*args)

    def hold_the_loop_until_it_has_failed():
        for _ in range(2):  # The first may be in the same commit.
            writer.submit_from_thread(lambda batch: None).wait()

    @tool
    async def last() -> str:
        outside.note("last")
        await eventually(lambda: not poller.accepting)
        asyncio.get_running_loop().call_soon(hold_the_loop_until_it_has_failed)
        return "done"

    monkeypatch.setattr("tenuto.worker.worker.report", report_or_fail)
    async with open_app(last, worker={"lease": "1h", "grace": "1m"}) as first:
        writer, poller = first._runtime.writer, first._runtime.worker.poller
        handle = await first.start(workflow(call("last")))
        await outside.sees("last")
    assert ((await (await open_app().handle(handle.id)).get()).output, failures) == ("done", [])


async def test_a_call_that_outlasts_the_grace_period_is_left_to_the_next_worker(open_app, outside):
    outside.close("A")
    async with open_app(worker={"lease": "1h", "grace": "10ms"}) as first:
        handle = await first.start(workflow(call("look", text="A")))
        await outside.sees("look A")
    outside.open("A")
    assert (await open_app().resume(handle.id)).output == "found A"


async def test_several_processes_share_the_work_and_run_each_step_once(app, site, outside, processes):
    outside.close("gate")
    flow = workflow(call("look", "first", text="gate"), call("look", text="${{ input }}"))
    handles = [await app.start(flow, str(number), detach=True) for number in range(30)]
    for _ in range(3):
        processes.worker(site, worker={"slots": 4})
    await outside.sees("look gate", 12)
    outside.open("gate")
    runs = await asyncio.gather(*(handle.result() for handle in handles))
    assert [run.output for run in runs] == [f"found {number}" for number in range(30)]
    assert len(outside.calls()) == 60


async def test_only_a_worker_of_its_queue_runs_a_step(open_app, site):
    handle = await open_app().start(
        workflow(call("look", "a", text="A"), call("look", "b", text="B") | {"queue": "gpu"})
    )
    await until_event(handle, "StepSucceeded")
    await open_app().work(until_idle=True)
    assert site.sql("SELECT step, worker FROM jobs") == [("b", None)]
    await open_app(worker={"queues": ["gpu"]}).work(until_idle=True)
    assert (await handle.get()).output == "found B"


WAITS = {
    "model call": ({"agent": "helper"}, "TurnStarted"),
    "tool": ({"tool": "look", "with": {"text": "A"}}, "AttemptStarted"),
    "timer": ({"sleep": "1d"}, "StepReady"),
    "request": ({"ask": {"prompt": "Well?"}}, "InputRequested"),
}


@pytest.mark.parametrize("where", WAITS)
async def test_a_cancel_from_another_process_ends_the_run_and_starts_no_call(
    where, app, site, server, outside, processes
):
    body, sign = WAITS[where]
    server.responder = lambda _: Hang()
    outside.close("A")
    handle = await app.start(workflow({"id": "wait", **body}, call("boom")), "Go.", detach=True)
    worker = processes.worker(site, worker={"grace": "50s"})
    await eventually(lambda: site.sql("SELECT 1 FROM workers"))
    await until_event(handle, sign)
    await handle.cancel()
    run = await handle.get()
    assert (run.status, run.requests, [step.status for step in run.steps]) == ("cancelled", [], ["cancelled"])
    with pytest.raises(RefusedError, match="cancelled"):
        await handle.answer("late")
    worker.terminate()  # It would wait out its grace period if it had not dropped the call.
    assert await asyncio.wait_for(exit_code(worker), 40) == 0
    assert outside.calls("boom") == []


@pytest.mark.profiles("embedded", "postgres")
@pytest.mark.parametrize("status", ["cancelled", "succeeded"])
async def test_a_caller_whose_step_is_leased_here_hears_of_an_end_elsewhere(status, open_app, site, outside):
    async def hang() -> None:
        outside.note("hang")
        await asyncio.Event().wait()

    def take_over(batch):
        change = batch.run(run_id)
        jobs.cut_off(change, change.state.nodes["work"], "leaseExpired")
        placement.adopt(batch, poller, run_id)

    here = open_app(tool(hang, name="work"), worker={"lease": "1h"})
    running = asyncio.ensure_future(here.run(workflow(call("work"))))
    await outside.sees("hang")
    other, [(run_id,)] = open_app(tool(lambda: "done", name="work")), site.sql("SELECT id FROM runs")
    if status == "cancelled":
        await (await other.handle(run_id)).cancel()
    else:
        poller = other._runtime.worker.poller
        await other._runtime.writer.submit(take_over)
    assert (await running).status == status
