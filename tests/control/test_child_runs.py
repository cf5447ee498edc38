import json

import pytest

from tenuto import FlowError, tool
from tests.support.flows import answered, call, workflow

ASK = {"id": "ask", "ask": {"prompt": "Well?"}}
UNDOABLE = {"id": "first", "value": 1, "compensate": {"tool": "undo", "with": {"what": "child"}}}


@pytest.fixture
def family(tmp_path):
    """Writes a child flow of these steps, and gives the file of a parent that runs it after `before`."""

    def write(*steps, before=(), after=()):
        (tmp_path / "child.json").write_text(json.dumps(workflow(*steps, name="child")))
        parent = workflow(*before, {"id": "child", "flow": "./child.json", "with": "${{ input }}"}, *after)
        (tmp_path / "parent.json").write_text(json.dumps(parent))
        return tmp_path / "parent.json"

    return write


async def test_a_parent_is_pinned_to_the_child_that_it_started_with(app, family):
    run = await app.run(family({"id": "v", "value": "old ${{ input }}"}, before=[ASK]), "x")
    assert (await app.run(family({"id": "v", "value": "new"}))).output == "new"
    assert (await answered(app, run, "go")).output == "old x"


async def test_a_childs_request_is_shown_and_answered_on_its_root(app, family):
    run = await app.run(family({"id": "nap", "sleep": "20ms"}, ASK))
    assert (run.status, run.requests[0].run) == ("waiting", run.steps[0].child_run)
    assert (await answered(app, run, "Fine.")).output == "Fine."


async def test_a_childs_failure_fails_its_step_after_it_has_compensated(app, family, outside):
    run = await app.run(family(UNDOABLE, call("boom")))
    assert (run.error.code, outside.calls()) == ("child_failed", ["boom", "undo child"])


@pytest.mark.parametrize(("target", "status"), [("parent", "cancelled"), ("child", "failed")])
async def test_a_cancel_passes_between_parent_and_child(target, status, app, family, outside):
    run = await app.run(family(UNDOABLE, ASK))
    child = await app.handle(run.steps[0].child_run)
    await (child if target == "child" else await app.handle(run.id)).cancel()
    assert ((await app.resume(run.id)).status, (await child.get()).status, outside.calls()) == (
        status,
        "cancelled",
        ["undo child"],
    )


async def test_a_child_that_succeeded_is_not_undone_by_its_own_compensations(app, family, outside):
    assert ((await app.run(family(UNDOABLE, after=[call("boom")]))).status, outside.calls()) == (
        "failed",
        ["boom"],
    )


async def test_a_parent_is_refused_where_its_stored_child_lacks_a_tool_or_a_model(open_app):
    @tool
    def retired() -> None: ...

    child = workflow(
        {"id": "use", "tool": "retired"},
        {"id": "say", "agent": "helper"},
        name="child",
        agent={"model": "old"},
    )
    parent = workflow({"id": "call", "flow": "child"})
    before = open_app(retired, models={"old": {"provider": "openai", "model": "old"}})
    await before.publish(child)
    assert (await before.check(parent))[1] == []
    with pytest.raises(FlowError) as refused:
        await open_app().start(parent, detach=True)
    tool_fault, model_fault = (fault.message for fault in refused.value.faults)
    assert 'in the stored flow "child"' in tool_fault and 'no tool "retired"' in tool_fault
    assert 'no model profile "old"' in model_fault
