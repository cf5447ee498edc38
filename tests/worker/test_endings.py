"""Attempts and waits that end in unusual ways."""

import asyncio

import pytest

from tenuto import StoreError, tool
from tests.support.flows import call, in_turn, lone_agent, look, orchestration, until_event, workflow
from tests.support.models.replies import Say, instructions
from tests.support.models.server import Hang
from tests.support.outside import eventually


async def test_each_attempt_keeps_its_own_timeout_beside_others(app, outside):
    outside.close("a")
    patient = await app.start(workflow(look("a")))
    await outside.sees("look a")
    flows = [workflow(look("a", timeout=limit)) for limit in ("200ms", "20ms", "100ms")]
    assert [run.status for run in await asyncio.gather(*map(app.run, flows))] == ["timedOut"] * 3
    outside.open("a")
    assert (await patient.result()).status == "succeeded"


@pytest.mark.parametrize("where", ["reconcile", "tool"])
async def test_whatever_a_tool_or_its_reconcile_raises_ends_only_that_call(where, open_app):
    class Abort(BaseException):
        pass

    @tool(once=True)
    async def wire() -> None:
        raise ConnectionError if where == "reconcile" else Abort

    @wire.reconcile
    async def find() -> None:
        shared = asyncio.get_running_loop().create_future()
        shared.cancel()
        await shared

    run = await open_app(wire).run(workflow(call("wire")))
    assert [request.kind for request in run.requests] == ["unknownOutcome"]


@pytest.mark.profiles("embedded", "postgres")
async def test_no_model_call_follows_a_tool_during_which_the_flow_was_paused(open_app, server, outside):
    server.responder = in_turn(("look", {"text": "a"}), "Done.")
    outside.close("a")
    handle = await open_app().start(lone_agent("look"))
    await outside.sees("look a")
    await open_app().pause("test")
    outside.open("a")
    await until_event(handle, "AttemptParked")
    assert len(server.requests) == 1


async def test_no_plain_tool_starts_after_a_cancel(app, server, outside):
    hang = Hang()
    seen = []

    def respond(body):
        if "ann" in instructions(body):
            return Say(calls=[("pay", {"ticket": "T"})])
        seen.append(1)
        return hang if len(seen) == 1 else Say(calls=[("undo", {"what": "after cancel"})])

    server.responder = respond
    outside.close("after-pay")
    handle = await app.start(orchestration("concurrent", tools=["pay", "undo"], names=("ann", "bob")))
    await outside.sees("pay")
    await eventually(lambda: seen)
    await handle.cancel()
    hang.release()
    await until_event(handle, "ModelCallCompleted", 2)
    outside.open("after-pay")
    await handle.result()
    assert outside.calls("undo") == []


async def test_closing_the_app_ends_a_pending_wait(app):
    handle = await app.start(workflow({"id": "hold", "signal": "never"}))
    waiting = asyncio.create_task(handle.result())
    await handle.wait()
    await app.close()
    with pytest.raises(StoreError, match="closed"):
        await waiting


async def test_work_goes_on_while_another_call_of_it_ends(app):
    working = asyncio.create_task(app.work())
    await app.work(until_idle=True)
    handle = await app.start(workflow(call("look", text="it")), detach=True)
    assert (await handle.result()).output == "found it"
    working.cancel()
