import asyncio
import signal
import socket

import pytest

from tenuto import InvalidError, NotFoundError
from tenuto.control.commands import deliveries
from tenuto.delivery.sink import NotAccepted
from tenuto.delivery.sink_relay import next_wait_ms
from tenuto.domain.config.sinks import Webhook
from tests.support.faults import dying
from tests.support.flows import call, workflow
from tests.support.processes import exit_code, kill
from tests.support.services.receiver import HANG, SECRET, all_dead, until_deliveries

FLOW = workflow(call("undo", what="x"))
ENVIRONMENT = {"HOOK_SECRET": SECRET}


async def test_a_kill_between_the_last_commit_and_the_webhook_still_delivers(
    open_app, site, receiver, processes, outside
):
    settings = {"webhooks": [receiver.hook()]}
    doomed = processes.start(dying.run_until_its_last_commit, site, settings, ENVIRONMENT, FLOW)
    assert await exit_code(doomed) == -signal.SIGKILL
    async with open_app(**settings) as app:
        [run] = await app.runs()
        assert (run.status, receiver.requests) == ("succeeded", [])
        await app.resume(run.id)
    assert ([each["id"] for each in receiver.events], outside.calls()) == (
        [f"{run.id}-{run.last_seq}"],
        ["undo x"],
    )


async def test_a_kill_before_the_answer_repeats_the_webhook_and_its_id_makes_it_one(
    open_app, site, receiver, processes
):
    receiver.in_turn(HANG)
    settings = {"webhooks": [receiver.hook(timeout="1s")]}  # So that its claim soon runs out.
    app = open_app(webhooks=[receiver.hook()])
    await app.start(FLOW, detach=True)
    doomed = processes.start(dying.work_with, site, settings, ENVIRONMENT)
    await receiver.hears()
    kill(doomed)
    receiver.in_turn(200)
    await app.work(until_idle=True)
    await until_deliveries(app, lambda found: not found)
    first, second, *more = receiver.events  # A late kill leaves time for more tries.
    assert all(each == first for each in (second, *more))
    assert receiver.accepted == {first["id"]: first}


async def test_receivers_that_hang_or_are_down_hold_up_no_run_and_no_other_receiver(open_app, new_receiver):
    hanging, healthy = new_receiver(), new_receiver()
    hanging.in_turn(HANG)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        down = healthy.hook(name="down", url=f"http://127.0.0.1:{deaf.getsockname()[1]}/", attempts=1000)
        hooks = [hanging.hook(name="hangs", timeout="1h", max_concurrent=4), down, healthy.hook()]
        async with open_app(webhooks=hooks, worker={"grace": "100ms"}) as app:
            runs = await asyncio.gather(*(app.run(FLOW) for _ in range(40)))
            await asyncio.gather(healthy.accepts(40), hanging.hears(4))
            await until_deliveries(app, lambda found: any(each.tries for each in found))
    assert ({run.status for run in runs}, len(hanging.events)) == ({"succeeded"}, 4)
    later = open_app().deliveries
    assert "cannot be reached" in (await later.list(sink="down"))[0].last_error
    # What the ending process had in flight is due again at once, and cost no attempt.
    assert [each.tries for each in await later.list(sink="hangs")] == [0] * 40
    hanging.in_turn(200)
    async with open_app(webhooks=hooks[:1]) as app:
        await app.work(until_idle=True)
    assert len(hanging.accepted) == 40


async def test_an_ending_process_does_not_wait_out_its_grace_for_a_silent_receiver(open_app, receiver):
    receiver.in_turn(HANG)
    async with open_app(webhooks=[receiver.hook(timeout="1h")], worker={"grace": "1h"}) as app:
        await app.run(FLOW)
    [left] = await open_app().deliveries.list()
    assert left.last_error == "no answer before the sending process ended"


async def test_an_event_that_is_always_refused_blocks_no_later_one(open_app, receiver):
    receiver.reply = lambda event: 500 if event["data"]["output"] == "poison" else 200
    app = open_app(webhooks=[receiver.hook(max_concurrent=1, attempts=10**6)])
    for value in ("poison", "a", "b"):
        await app.run(workflow({"id": "echo", "value": value}))
    await receiver.accepts(2)
    assert [each["data"]["output"] for each in receiver.accepted.values()] == ["a", "b"]


async def test_several_processes_relay_at_once_and_send_each_event_once(open_app, site, receiver, processes):
    settings = {"webhooks": [receiver.hook(max_concurrent=2, timeout="2m")]}
    app = open_app(**settings)
    await asyncio.gather(*(app.start(workflow({"id": "a", "value": 1}), detach=True) for _ in range(150)))
    receiver.reply = lambda event: receiver.released.wait(60) and 200
    for _ in range(3):
        processes.start(dying.work_with, site, settings, ENVIRONMENT)
    await receiver.hears(6)  # So each of them holds two.
    receiver.released.set()
    await until_deliveries(app, lambda found: not found)
    assert (len(receiver.events), len(receiver.accepted)) == (150, 150)


async def test_the_late_failure_of_a_relay_that_lost_its_claim_changes_nothing(open_app, receiver):
    app = open_app(webhooks=[receiver.hook(name="s")])
    await app.start(workflow({"id": "a", "value": 1}), detach=True)
    submit = app._runtime.writer.submit
    [stale] = await submit(deliveries.trade, "s", [], 1, 0)
    await submit(deliveries.trade, "s", [], 1, 60_000)
    assert await submit(deliveries.trade, "s", [(stale, deliveries.FailedSend("late", 1, None))], 1, 0) == []
    assert [(each.status, each.last_error) for each in await app.deliveries.list()] == [("pending", None)]


async def test_dead_deliveries_are_listed_and_can_be_sent_again_or_dropped(open_app, receiver):
    receiver.in_turn(500)
    app = open_app(webhooks=[receiver.hook(name="crm", attempts=3)])
    runs = [await app.run(FLOW) for _ in range(3)]
    dead = await until_deliveries(app, all_dead)
    assert {(each.run, each.sink, each.type, each.tries) for each in dead} == {
        (run.id, "crm", "RunSucceeded", 3) for run in runs
    }
    assert len(receiver.events) == 9
    receiver.in_turn(200)
    with pytest.raises(InvalidError, match="say what to drop"):
        await app.deliveries.drop()
    for name in ("event", "sink", "run"):
        with pytest.raises(NotFoundError):
            await app.deliveries.drop(**{name: ""})
    assert await app.deliveries.drop(run=dead[0].run[:10]) == 1
    assert await app.deliveries.retry(dead[1].id) == 1
    await until_deliveries(app, lambda found: found == dead[2:])
    assert await app.deliveries.retry(dead=True, sink="crm") == 1
    await until_deliveries(app, lambda found: not found)
    assert list(receiver.accepted) == [each.id for each in dead[1:]]
    for event in (dead[1].id, "nonsense", "a-" + "9" * 30):
        with pytest.raises(NotFoundError, match="no such delivery"):
            await app.deliveries.retry(event)
    with pytest.raises(NotFoundError, match='try "crm"'):
        await app.deliveries.list(sink="crn")


def test_the_wait_doubles_up_to_its_cap_and_the_default_tries_for_about_two_days():
    settings = Webhook(url_env="U", secret_env="S")
    *waits, last = [next_wait_ms(settings, tries, NotAccepted("no")) for tries in range(1, 21)]
    for tries, wait in enumerate(waits):
        assert 0.8 <= wait / min(5000 * 2**tries, 6 * 3_600_000) <= 1
    assert (last, 37 < sum(waits) / 3_600_000 < 48) == (None, True)
    assert next_wait_ms(settings, 1, NotAccepted("no", retry_after_ms=10**18)) == 86_400_000
