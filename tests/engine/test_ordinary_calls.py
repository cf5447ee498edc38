"""An ordinary call that may have booked something is undone or asked about, whatever became of its step."""

import pytest

from tenuto import tool
from tests.support.flows import FAIL, HOLD, UNDO, answered, call, in_turn, look, restored, workflow
from tests.support.timeouts import TIMEOUT, timing_out

pytestmark = pytest.mark.profiles("embedded", "postgres")

ASK = {"id": "ask", "ask": {"prompt": "Well?"}}
BOOK, BOOM, PAY = call("book"), call("boom"), call("pay", ticket="T")
NEVER, SECOND = {"accept": "false"}, {"accept": "output == 2", "retry": {"attempts": 2, "delay": 0}}
AGAIN = {"retry": {"attempts": 3, "delay": 0}}


@pytest.fixture
def open_app(open_app, outside):
    @tool
    def book() -> int:
        outside.note("book")
        return len(outside.calls("book"))

    @tool
    def garble():
        return object()

    return lambda: open_app(book, garble)


def group(*steps):
    return {"id": "group", "steps": list(steps)}


def child(name):
    return {"id": "sub", "flow": name}


async def asked_and_undone(open_app, outside, run):
    """Agrees to every compensation, in another process. Counts the requests, and then all the undos."""
    app, asked = open_app(), 0
    while run.requests:
        assert [each.kind for each in run.requests] == ["compensation"]
        run, asked = await answered(app, run, "retry"), asked + 1
    assert (run.status in ("failed", "cancelled"), (await app.db.verify()).problems) == (True, [])
    return asked, len(outside.calls("undo"))


CASES = {
    "refused": (BOOK | NEVER, (1, 1)),
    "refused in a group": (group(BOOK | NEVER), (1, 1)),
    "not storable": (call("garble"), (1, 1)),
    "refused, then accepted": (BOOK | SECOND, (1, 2)),
    "refused three times": (BOOK | NEVER | AGAIN, (3, 3)),
    "a group that starts afresh": (group(BOOK) | SECOND, (1, 2)),
    "a child run that starts afresh": (child("books") | SECOND, (1, 2)),
    "a refused child run that could undo it": (child("could-undo") | NEVER, (1, 1)),
    "a child run that could undo it, in a group": (group(child("could-undo"), BOOM), (1, 1)),
    "a child run that is taken up again": (child("fails") | AGAIN, (1, 1)),
    "the same in a group": (group(child("fails")) | AGAIN, (1, 1)),
    "a refused child run that also paid": (child("pays") | NEVER, (0, 1)),
    "polling in a group": (group(BOOK | SECOND), (0, 1)),
}


@pytest.mark.matrix
@pytest.mark.parametrize("case", CASES)
async def test_each_booking_gets_one_undo(case, app, open_app, outside):
    step, wanted = CASES[case]
    children = {"books": [BOOK], "could-undo": [BOOK | UNDO], "fails": [BOOK, BOOM], "pays": [BOOK, PAY]}
    for name, steps in children.items():
        await app.publish(workflow(*steps, name=name))

    run = await app.run(workflow(step | UNDO, FAIL))

    assert await asked_and_undone(open_app, outside, run) == wanted


async def test_a_restore_does_not_forget_a_call_that_timed_out(app, open_app, outside):
    outside.close("slow")
    flow = workflow(look("slow", timeout=TIMEOUT, onError="continue") | UNDO, ASK, FAIL)
    run = await timing_out(app.run(flow), outside.reaches("slow"))
    outside.open("slow")

    run = await answered(app, await restored(app, run, "slow"), "Fine.")

    assert await asked_and_undone(open_app, outside, run) == (1, 2)


async def test_nor_a_booking_in_a_step_that_the_run_never_comes_to_again(app, open_app, outside):
    run = await answered(app, await app.run(workflow(ASK, group(BOOK, HOLD) | UNDO)), "Go.")
    await restored(app, run, "ask")
    await (await app.handle(run.id)).cancel()

    assert await asked_and_undone(open_app, outside, await app.resume(run.id)) == (1, 1)


async def test_a_call_before_a_payment_is_taken_for_a_read(app, open_app, outside):
    run = await app.run(workflow(group(BOOK, ASK, PAY) | UNDO, FAIL))

    run = await answered(app, await restored(app, run, "book"), "Pay.")

    assert await asked_and_undone(open_app, outside, run) == (0, 1)


async def test_an_agents_result_that_cannot_be_stored_is_asked_about(app, open_app, outside, server):
    server.responder = in_turn(("garble", {}))

    run = await app.run(workflow({"id": "talk", "agent": "helper", "prompt": "Go."} | UNDO, tools=["garble"]))

    assert await asked_and_undone(open_app, outside, run) == (1, 1)
