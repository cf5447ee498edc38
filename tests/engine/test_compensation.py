import pytest

from tenuto import tool
from tests.support.flows import answered, call, statuses, workflow


def undoable(text, **more):
    return {
        "id": text,
        "value": text,
        "compensate": {"tool": "undo", "with": {"what": "${{ output }}"}},
    } | more


async def test_steps_and_items_are_undone_newest_first_when_a_tool_raises_something_odd(
    open_app, outside, tmp_path
):
    @tool
    def leak() -> None:
        with (tmp_path / "open").open("w") as file:
            raise RuntimeError(file)

    each = undoable("each", value="${{ item }}", forEach="['b', 'c']", concurrency=1)
    run = await open_app(leak).run(
        workflow(undoable("a"), each, undoable("no", **{"if": "false"}), call("leak"))
    )
    assert (run.error.code, outside.calls()) == ("tool_failed", ["undo c", "undo b", "undo a"])
    assert statuses(run)["each[0]"] == "compensated"


@pytest.mark.parametrize(
    ("last", "status", "undone"),
    [({"signal": "never", "deadline": "10ms"}, "timedOut", ["undo a"]), ({"end": 1}, "succeeded", [])],
)
async def test_a_timeout_compensates_and_an_end_does_not(last, status, undone, app, outside):
    run = await (await app.start(workflow(undoable("a"), {"id": "last", **last}))).result()
    assert (run.status, outside.calls()) == (status, undone)


async def test_a_compensation_that_fails_for_good_asks_what_to_do(app, outside):
    stuck = undoable("b", compensate={"tool": "boom", "retry": {"attempts": 2, "delay": 0}})
    run = await app.run(workflow(undoable("a"), stuck, {"id": "stop", "fail": "no"}))
    assert (run.requests[0].kind, outside.calls()) == ("compensation", ["boom"] * 2)
    run = await answered(app, await answered(app, run, "retry"), "skip")
    assert (run.status, run.error.message, outside.calls()) == ("failed", "no", ["boom"] * 3 + ["undo a"])
    assert (statuses(run)["a"], statuses(run)["b"]) == ("compensated", "succeeded")
