import pytest

from tenuto import InvalidError, RefusedError
from tests.support.flows import FAIL, HOLD, UNDO, answered, call, cancelled, look, looked, restored, workflow


async def test_a_fork_reuses_what_came_before_and_leaves_its_origin_alone(app, outside):
    ask = {"id": "who", "ask": {"prompt": "Who?"}}
    flow = workflow(look("a"), ask, call("look", "b", text="${{ steps.who.answer.by }}"))
    origin = await answered(app, await app.run(flow), "me", by="ada")
    fork = await (await (await app.handle(origin.id)).fork("b")).result()
    assert (fork.fork_of, fork.output, looked(outside)) == (origin.id, "found ada", ["a", "ada", "ada"])
    assert [(s.inherited, s.artifact) for s in fork.steps] == [
        (s.id != "b", s.artifact) for s in origin.steps
    ]
    assert (await (await app.handle(origin.id)).get()).last_seq == origin.last_seq


async def test_a_fork_onto_a_corrected_flow_says_which_kept_steps_changed(app, outside):
    origin = await app.handle((await app.run(workflow(look("a"), look("b"), call("boom", "c")))).id)
    corrected = workflow(look("a"), call("look", "b", text="other"), look("c"))
    plan = await origin.plan_fork("c", flow=corrected)
    assert (plan.kept, plan.rerun, plan.changed) == (["a", "b"], ["c"], ["b"])
    fork = await (await origin.fork("c", flow=corrected)).result()
    assert (fork.status, fork.release, looked(outside)) == ("succeeded", 2, ["a", "b", "c"])


async def test_a_fork_can_start_from_a_step_that_only_the_new_flow_has(app, outside):
    origin = await app.handle((await app.run(workflow(look("a"), look("b")))).id)
    await (await origin.fork("new", flow=workflow(look("a"), look("new"), look("b")))).result()
    assert looked(outside) == ["a", "b", "new", "b"]


async def test_a_fork_never_undoes_what_it_inherited_or_reused(app, outside):
    steps = [look("a") | UNDO, call("pay", ticket="T") | UNDO]
    origin = await app.handle((await app.run(workflow(*steps))).id)
    fork = await (await origin.fork("pay", flow=workflow(*steps, FAIL))).result()
    assert (fork.status, outside.calls("pay"), outside.calls("undo")) == ("failed", ["pay T 1"], [])


async def test_a_fork_asks_before_it_repeats_an_effect_with_no_key(app, outside):
    origin = await app.handle((await app.run(workflow(call("send", ticket="T")))).id)
    fork = await (await origin.fork("send")).wait()
    assert ([request.kind for request in fork.requests], outside.calls()) == (["repeatEffect"], ["pay T 1"])


async def test_a_fork_checks_the_old_input_against_the_new_flow(app):
    origin = await app.handle((await app.run(workflow(look("a")), "text")).id)
    with pytest.raises(InvalidError, match="inputSchema"):
        await origin.fork("a", flow=workflow(look("a"), inputSchema={"type": "number"}))


@pytest.mark.parametrize("go_back", ["restore", "fork"])
async def test_going_back_in_a_fork_keeps_what_it_has_not_come_to_yet(go_back, app, outside):
    gate = {"id": "gate", "ask": {"prompt": "Go on?"}, "if": "item == 'x'"}
    steps = [gate, call("look", text="${{ item }}") | {"needs": []}]
    each = {"id": "each", "forEach": ["x", "y", "z"], "concurrency": 1, "steps": steps}
    origin = await answered(app, await app.run(workflow(each)), "yes")
    fork = await (await app.handle(origin.id)).fork("each[0].gate")
    await fork.wait()
    second = await getattr(fork, go_back)("each[0].look") or fork
    run = await answered(app, await app.resume(second.id), "yes")
    assert (run.status, looked(outside)) == ("succeeded", ["x", "y", "z", "x"])


async def test_what_a_fork_has_not_come_to_runs_again_if_it_waits_for_the_step_gone_back_to(app, outside):
    gate = {"id": "gate", "ask": {"prompt": "Go on?"}, "if": "item == 'x'"}
    steps = [gate, call("look", text="${{ item }}") | {"needs": []}]
    each = {"id": "each", "forEach": ["x", "y"], "concurrency": 1, "steps": steps}
    origin = await answered(app, await app.run(workflow(look("a"), each)), "yes")
    fork = await (await (await app.handle(origin.id)).fork("each[0].gate")).wait()
    await answered(app, await restored(app, fork, "a"), "yes")
    assert looked(outside) == ["a", "x", "y"] * 2


@pytest.mark.parametrize("tool", [call("pay", "work", ticket="T"), look("work")])
@pytest.mark.parametrize("depth", [1, 2])
async def test_a_child_run_that_its_parent_undid_is_forked_only_from_before_its_work(tool, depth, app):
    await app.publish(workflow(tool, {"id": "last", "value": 1}, name="child1"))
    await app.publish(workflow({"id": "inner", "flow": "child1"}, name="child2"))
    run = await app.run(workflow({"id": "sub", "flow": f"child{depth}"} | UNDO, FAIL))
    for _ in range(depth):
        child = await app.handle(run.steps[0].child_run)
        run = await child.get()
    for fork in (child.plan_fork, child.fork):
        with pytest.raises(RefusedError, match=r'start from "work"$'):
            await fork("last")
    assert (await (await child.fork("work")).result()).status == "succeeded"


@pytest.mark.parametrize("go_back", ["restore", "fork"])
async def test_a_fork_cannot_go_back_and_keep_a_payment_that_its_origin_undid(go_back, app):
    origin = await app.run(workflow(call("pay", ticket="T") | UNDO, HOLD))
    fork = await (await app.handle(origin.id)).fork("hold")
    await fork.wait()
    await cancelled(app, origin)
    with pytest.raises(RefusedError, match=r'start from "pay"$'):
        await getattr(fork, go_back)("hold")
