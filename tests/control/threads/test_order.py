import asyncio
from uuid import uuid4

import pytest

from tenuto import InvalidError, NotFoundError, RefusedError
from tenuto.control.commit.batch import Batch
from tests.support.flows import HOLD, answered, cancelled, journal, restored, workflow
from tests.support.models.server import Hang
from tests.support.threads import chat, chatting, dialogue, shown

pytestmark = pytest.mark.profiles("embedded", "postgres")


@pytest.fixture(autouse=True)
def _chatting(server):
    server.responder = chatting


async def test_twenty_messages_at_once_are_answered_in_order(open_app, server):
    apps = [open_app(), open_app(), open_app()]
    await apps[0].publish(chat())
    runs = await asyncio.gather(*(apps[n % 3].run("chat", f"m{n}", thread="t") for n in range(20)))
    assert [run.output for run in runs] == [f"re m{n}" for n in range(20)]
    arrived = [each.input for each in await apps[0].threads.history("t")]
    assert [shown(each) for each in server.requests] == [dialogue(*arrived[:n]) for n in range(1, 21)]
    assert not (await apps[0].db.verify()).problems


async def test_the_order_is_that_of_arrival(app, server):
    handles = await asyncio.gather(*(app.start(chat(), f"m{n}", thread="t") for n in range(20)))
    await handles[-1].result()
    assert shown(server.requests[-1]) == dialogue(*(each.input for each in await app.threads.history("t")))
    assert [each.input for each in await app.threads.history("t")] == [f"m{n}" for n in range(20)]


async def test_a_run_behind_one_that_waits_for_a_person_waits_too(app, server):
    first = await app.run(chat("gated"), "gated x", thread="t")
    second = await app.run(chat("gated"), "two", thread="t")
    assert (second.status, second.behind, second.steps) == ("waiting", first.id, [])
    assert not (await app.db.verify()).problems
    await answered(app, first, "approve")
    done = await app.resume(second.id)
    assert (done.output, done.behind) == ("re two", None)
    assert len(await journal(app, second, "RunAdmitted")) == 1


async def test_a_run_finishes_those_ahead_that_nobody_works_on(app, server):
    await app.start(chat(), "one", thread="t", detach=True)
    assert (await app.run(chat(), "two", thread="t")).output == "re two"
    assert shown(server.requests[-1]) == dialogue("one", "two")


async def test_reject_refuses_a_busy_thread_and_keeps_nothing(app):
    flow = chat("gated", onBusy="reject")
    first = await app.run(flow, "gated x", thread="t", key="1")
    with pytest.raises(RefusedError, match=first.id) as refusal:
        await app.run(flow, "two", thread="t", key="2")
    assert refusal.value.code == "thread_busy"
    assert (await app.run(flow, "gated x", thread="t", key="1")).id == first.id
    await answered(app, first, "approve")
    assert (await app.run(flow, "two", thread="t", key="2")).output == "re two"
    assert (await app.threads.get("t")).runs == 2


async def test_interrupt_cancels_all_ahead_and_loses_no_message(app, server):
    server.inject(Hang())
    first = await app.start(chat(), "one", thread="t")
    await server.arrival(1)
    second = await app.start(chat(), "two", thread="t")
    await app.run(chat(onBusy="interrupt"), "three", thread="t")
    assert [(await each.get()).status for each in (first, second)] == ["cancelled", "cancelled"]
    note = "[This turn was interrupted before it was finished.]"
    assert shown(server.requests[-1]) == ["one", note, "two", note, "three"]


async def test_a_queued_run_that_is_cancelled_or_too_late_lets_nobody_past(app, server):
    first = await app.run(workflow(HOLD), thread="t")
    await cancelled(app, await app.run(chat(), "withdrawn", thread="t"))
    late = await app.run(chat(limits={"deadline": "50ms"}), "late", thread="t")
    assert (await (await app.handle(late.id, work=True)).result()).status == "timedOut"
    last = await app.run(chat(), "last", thread="t")
    assert (last.behind, server.requests) == (first.id, [])
    await (await app.handle(first.id)).signal("go")
    await app.resume(last.id)
    assert shown(server.requests[0]) == ["last"]


async def test_a_full_queue_refuses_all_but_an_interrupt(app, monkeypatch):
    monkeypatch.setattr("tenuto.control.threads.order.MAX_UNFINISHED_ON_THREAD", 2)
    for _ in range(2):
        await app.run(workflow(HOLD), thread="t")
    with pytest.raises(RefusedError, match="2 unfinished runs"):
        await app.run(chat(), "x", thread="t")
    assert (await app.run(chat(), "x", thread="t", on_busy="interrupt")).output == "re x"


async def test_an_interrupt_writes_a_long_queue_out_no_more_often_than_a_short_one(app, monkeypatch):
    flushed, flush, counts = [], Batch.flush, []
    monkeypatch.setattr(Batch, "flush", lambda batch: flushed.append(len(batch.changes)) or flush(batch))
    for length in (5, 40):
        await asyncio.gather(
            *(app.start(chat(), "x", thread=f"{length}", detach=True) for _ in range(length))
        )
        flushed.clear()
        await app.start(chat(), "stop", thread=f"{length}", on_busy="interrupt", detach=True)
        counts.append(sum(runs >= length for runs in flushed))
    assert counts[0] == counts[1]


async def test_the_flow_can_name_the_thread(app):
    flow = chat(threadKey="${{ input.customer }}")
    assert (await app.run(flow, {"customer": 17})).thread == "17"
    assert (await app.run(flow, {"customer": 17}, thread=" Zoë/1 ")).thread == "Zoë/1"
    for customer in (None, "", "a\0", "x" * 201, ["a"]):
        with pytest.raises(InvalidError, match="threadKey"):
            await app.run(flow, {"customer": customer})
    with pytest.raises(InvalidError, match='try "reject"'):
        await app.run(flow, {"customer": 1}, on_busy="rejct")
    first, second = await app.threads.list(limit=1), await app.threads.list()
    assert [*first, *await app.threads.list(after=first[0].cursor)] == second
    assert {each.id for each in second} == {"17", "Zoë/1"}


@pytest.mark.matrix
@pytest.mark.parametrize(
    "key", ["shop/${{ input.who }}", "${{ 'shop/' ~ input.who }}", "${{ 'shop/' + input.who }}"]
)
async def test_customers_who_lack_a_part_of_the_key_do_not_share_a_thread(app, key):
    for who in (None, "", " ", False, {}, []):
        with pytest.raises(InvalidError, match="threadKey"):
            await app.run(chat(threadKey=key), {"who": who})
    assert await app.threads.list() == []
    assert (await app.run(chat(threadKey=key), {"who": "ann"})).thread == "shop/ann"


async def test_a_part_of_the_key_may_be_zero_or_left_out_on_purpose(app):
    flow = chat(threadKey="${{ input.who }}{% if input.topic %}/${{ input.topic }}{% endif %}")
    assert (await app.run(flow, {"who": 0, "topic": None})).thread == "0"


async def test_a_uuid_names_the_thread_of_its_text(app):
    await app.run(chat(), "one", thread=(given := uuid4()))
    assert (await app.threads.get(str(given))).runs == 1


async def test_a_key_does_not_hand_one_threads_run_to_another(app):
    await app.run(chat(), "yes", thread="ann", key="1")
    with pytest.raises(RefusedError, match="another thread"):
        await app.run(chat(), "yes", thread="bob", key="1")


async def test_restoring_the_last_run_replaces_what_it_said(app, server):
    first = await app.run(chat(), "one", thread="t")
    second = await app.run(chat(), "two", thread="t")
    with pytest.raises(RefusedError, match="has gone on since"):
        await restored(app, first, "main")
    server.responder = lambda _: "better"
    await restored(app, second, "main")
    assert shown(server.requests[-1]) == dialogue("one", "two")
    await app.run(chat(), "three", thread="t")
    assert shown(server.requests[-1]) == ["one", "re one", "two", "better", "three"]


async def test_a_fork_sees_what_its_origin_saw_and_adds_nothing(app, server):
    runs = [await app.run(chat(), text, thread="t") for text in ("one", "two", "three")]
    fork = await (await (await app.handle(runs[1].id)).fork("main")).result()
    assert (fork.thread, shown(server.requests[-1])) == (None, dialogue("one", "two"))
    await app.run(chat(), "four", thread="t")
    assert shown(server.requests[-1]) == dialogue("one", "two", "three", "four")


async def test_pruning_takes_a_whole_idle_thread_and_nothing_of_a_live_one(app, server):
    for thread in ("idle", "idle", "live"):
        await app.run(chat("gated"), "one", thread=thread)
    waiting = await app.run(chat("gated"), "gated x", thread="live")
    planned, pruned = await app.db.prune(0, plan=True), await app.db.prune(0)
    assert planned == pruned
    assert (pruned.runs, pruned.kept_for_threads) == (2, 1)
    with pytest.raises(NotFoundError):
        await app.threads.get("idle")
    await answered(app, waiting, "approve")
    assert shown(server.requests[-1])[:3] == dialogue("one", "gated x")
    await app.run(chat(), "anew", thread="idle")
    assert shown(server.requests[-1]) == ["anew"]


async def test_a_thread_with_a_recent_run_keeps_its_old_ones(app, site):
    old = await app.run(chat(), "one", thread="t")
    await app.run(chat(), "two", thread="t")
    site.sql("UPDATE runs SET ended_at = 1 WHERE id = ? RETURNING id", old.id)
    pruned = await app.db.prune("1h")
    assert (pruned.runs, pruned.kept_for_threads) == (0, 1)


async def test_a_damaged_run_holds_up_its_thread_until_it_is_discarded(open_app, site):
    app = open_app()
    first, second, third = [await app.run(flow, "x", thread="t") for flow in (workflow(HOLD), chat(), chat())]
    await app.close()
    site.sql("UPDATE events SET data = '{' WHERE run = ? RETURNING seq", second.id)
    app = open_app()
    await (await app.handle(first.id)).signal("go")
    assert (await app.resume(first.id)).status == "succeeded"
    assert (await app.resume(third.id)).behind == second.id
    await app.db.discard(second.id)
    assert (await app.resume(third.id)).output == "re x"


async def damage(app, site, run):
    await app.close()
    site.sql("UPDATE events SET data = '{' WHERE run = ? RETURNING seq", run)


@pytest.mark.parametrize("on_busy", ["queue", "interrupt"])
async def test_a_run_behind_one_with_a_damaged_child_run_is_given_back_as_waiting(open_app, site, on_busy):
    app = open_app()
    await app.publish(chat())
    first = await app.start(workflow({"id": "child", "flow": "chat"}), "x", thread="t", detach=True)
    await damage(app, site, (await first.get()).steps[0].child_run)
    assert (await open_app().run(chat(), "x", thread="t", on_busy=on_busy)).behind == first.id


async def test_discarding_a_run_that_has_lost_its_row_lets_the_next_one_start(open_app, site):
    app = open_app()
    first, second = [await app.run(flow, "x", thread="t") for flow in (workflow(HOLD), chat())]
    await damage(app, site, first.id)
    site.sql("DELETE FROM runs WHERE id = ? RETURNING id", first.id)
    await (app := open_app()).db.discard(first.id)
    assert (await app.resume(second.id)).output == "re x"


async def test_a_thread_goes_with_its_last_run_when_that_is_discarded(open_app, site):
    app = open_app()
    only = await app.run(chat(), "x", thread="t")
    await damage(app, site, only.id)
    await (app := open_app()).db.discard(only.id)
    assert (await app.threads.list(), site.sql("SELECT said FROM thread_entries")) == ([], [])


@pytest.mark.parametrize("damage", ["{", "[]", '[{"role": "user"}]'])
async def test_a_damaged_entry_is_found_and_written_again(app, site, server, damage):
    first = await app.run(chat(), "one", thread="t")
    site.sql("UPDATE thread_entries SET said = ? RETURNING position", damage)
    [problem] = (await app.db.verify()).problems
    assert (problem.run, problem.rebuildable) == (first.id, True)
    await app.db.rebuild()
    await app.run(chat(), "two", thread="t")
    assert shown(server.requests[-1]) == dialogue("one", "two")


async def test_two_customers_never_get_one_key_from_different_parts(app):
    flow = chat(threadKey="${{ input.shop }}/${{ input.user }}")
    assert (await app.run(flow, {"shop": "a", "user": "b/c"})).thread == "a/b/c"
    with pytest.raises(InvalidError, match='"a/b" holds "/"'):
        await app.run(flow, {"shop": "a/b", "user": "c"})
