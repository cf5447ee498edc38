"""Which items of a `forEach` count against its `concurrency`."""

import asyncio

import pytest

from tenuto import tool
from tenuto.engine.steps import concurrency
from tests.support.flows import call, journal, looked, workflow
from tests.support.outside import eventually

ASK = {"id": "ok", "ask": {"prompt": "Go?", "confirm": True}}
WORK = call("work")


def each(count, concurrency, **body):
    return workflow({"id": "each", "forEach": list(range(count)), "concurrency": concurrency, **body})


def most_at_once(events):
    now = most = 0
    for event in events:
        now += 1 if event == "begins" else -1
        most = max(most, now)
    return most


@pytest.fixture
def seen():
    return []


@pytest.fixture
def app(open_app, seen):
    async def work() -> None:
        seen.append("begins")
        for _ in range(5):
            await asyncio.sleep(0)
        seen.append("ends")

    return open_app(tool(work), tool(work, name="approved_work", approval=True))


BODIES = {
    "a group": {"steps": [{"id": "inner", "steps": [ASK]}, WORK]},
    "an approval": {"tool": "approved_work"},
    "a child run": {"flow": "child"},
    "a grandchild": {"flow": "middle"},
    "an inner forEach": {"steps": [{"id": "inner", "forEach": [1], "steps": [ASK, WORK]}]},
}


@pytest.mark.matrix
@pytest.mark.profiles("embedded", "postgres")
@pytest.mark.parametrize("inside", BODIES)
async def test_every_item_asks_and_the_limit_holds_when_all_are_answered_at_once(inside, app, open_app, seen):
    await app.publish(workflow(ASK, WORK, name="child"))
    await app.publish(workflow({"id": "down", "flow": "child"}, name="middle"))
    run = await app.run(each(12, 3, **BODIES[inside]))
    assert len(run.requests) == 12
    handle = await open_app().handle(run.id)  # Another process, which has to read the journals.
    value = "approve" if inside == "an approval" else True
    await asyncio.gather(*(handle.answer(value, request=request.id) for request in run.requests))
    assert (await (await app.handle(run.id, work=True)).result()).status == "succeeded"
    assert (len(seen), most_at_once(seen)) == (24, 3)


async def test_answered_items_go_on_in_the_order_of_their_answers(app, outside):
    steps = [{"id": "go", "signal": "go${{ item }}"}, call("look", text="n${{ item }}")]
    run = await app.run(each(6, 2, steps=steps))
    handle = await app.handle(run.id, work=True)
    for number in range(6):
        outside.close(f"n{number}")
    order = [f"n{number}" for number in (4, 2, 5, 0, 3, 1)]
    for name in order:
        await handle.signal(f"go{name[1]}")
    assert (await app.db.verify()).problems == []
    for count, name in enumerate(order[:4], 2):
        await eventually(lambda count=count: len(looked(outside)) == count)
        outside.open(name)
    outside.open("all")
    started = await journal(app, await handle.result(), "AttemptStarted")
    assert [f"n{event.step[5]}" for event in started] == order


async def test_with_a_concurrency_of_one_the_next_item_waits_for_the_answer(app):
    assert len((await app.run(each(3, 1, steps=[ASK, WORK]))).requests) == 1


@pytest.mark.parametrize("beside", [[], [ASK | {"needs": []}]])
async def test_an_item_that_sleeps_keeps_its_place(beside, app):
    run = await app.run(each(5, 2, steps=[{"id": "nap", "sleep": "1d"}, *beside]))
    assert sum(step.kind == "sleep" for step in run.steps) == 2


async def test_a_payment_in_doubt_keeps_its_place(open_app):
    def pay() -> None:
        raise TimeoutError

    run = await open_app(tool(pay, name="doubtful", once=True)).run(each(5, 2, tool="doubtful"))
    assert [request.kind for request in run.requests] == ["unknownOutcome"] * 2


async def test_the_cost_of_an_item_does_not_grow_with_their_number(app, monkeypatch):
    calls, update = [], concurrency._update
    monkeypatch.setattr(concurrency, "_update", lambda *given: calls.append(1) or update(*given))

    async def cost(count):
        calls.clear()
        handle = await app.start(each(count, 4, steps=[{"id": "go", "signal": "go"}, WORK]))
        await handle.wait()
        await asyncio.gather(*(handle.signal("go") for _ in range(count)))
        assert (await handle.result()).status == "succeeded"
        return len(calls) / count

    assert await cost(200) < 1.2 * await cost(20)
