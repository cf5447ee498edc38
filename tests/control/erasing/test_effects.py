"""An erased effect is never repeated unasked, and no step gets a made-up result for it."""

import pytest

from tenuto import NotPerformed, RefusedError, Tenuto, tool
from tests.support.faults import dying
from tests.support.flows import FAIL, HOLD, answered, call, restored, workflow
from tests.support.outside import eventually
from tests.support.processes import exit_code, freeze, thaw

pytestmark = pytest.mark.profiles("embedded", "postgres")

NAME = "Quenby"
PAYS = workflow(call("pay", ticket="${{ input }}"))


def assert_asks(run):
    [request] = run.requests
    assert (request.kind, request.choices) == ("repeatEffect", ["repeat", "fail"])


async def test_a_person_decides_whether_it_is_repeated(app, outside):
    await app.erase((await app.run(PAYS, NAME)).id)
    assert_asks(refused := await app.run(PAYS, f" {NAME}\n"))
    assert (await answered(app, refused, "fail")).error.code == "repeat_refused"
    assert_asks(allowed := await app.run(PAYS, NAME))
    assert outside.calls() == [f"pay {NAME} 1"]
    assert (await answered(app, allowed, "repeat")).output == (await app.run(PAYS, NAME)).output
    assert outside.calls() == [f"pay {NAME} 1"] * 2


async def test_an_effect_that_was_undone_leaves_its_key_free(app, outside):
    undo = {"compensate": {"tool": "undo", "with": {"what": "it"}}}
    await app.erase((await app.run(workflow(call("pay", ticket=NAME) | undo, FAIL))).id)
    assert (await app.run(PAYS, NAME)).output == {"receipt": f"{NAME}/1"}


def refund_tool(made, name="refund", **options):
    def refund(ticket: str = "", case: str = "", line: int | None = None, order: dict | None = None) -> str:
        made.append(ticket or case)
        return "done"

    return tool(refund, name=name, once=True, **options)


FIRST = {"ticket": NAME, "order": {"id": 7, NAME: "x"}}
DEPLOYS = {
    "a field is added": ("{ticket}", {"key": "{ticket}/{line}"}, {"ticket": NAME, "line": 2}),
    "a field is dropped": ("{ticket}/{order.id}", {"key": "{ticket}"}, {"ticket": NAME, "order": {"id": 8}}),
    "another field": ("{ticket}", {"key": "{order.id}"}, {"ticket": "other", "order": {"id": 7}}),
    "a field is renamed": ("{ticket}", {"key": "{case}"}, {"case": NAME}),
    "it gets a key": (None, {"key": "{ticket}"}, {"ticket": NAME}),
    "the tool is renamed": ("{ticket}", {"key": "T/{ticket}", "name": "repay", "was": "refund"}, FIRST),
    "both": ("{ticket}", {"key": "{order.id}", "name": "repay", "was": "refund"}, {"order": {"id": 7}}),
}


@pytest.mark.matrix
@pytest.mark.parametrize("deploy", DEPLOYS)
async def test_it_is_found_after_a_deploy_and_other_calls_are_not_held_up(deploy, open_app, traces):
    (key, options, arguments), made = DEPLOYS[deploy], []
    before = open_app(refund_tool(made, key=key))
    await before.erase((await before.run(workflow(call("refund") | {"with": "${{ input }}"}), FIRST)).id)
    assert traces(NAME) == []
    after = open_app(refund_tool(made, **options))
    flow = workflow(call(options.get("name", "refund")) | {"with": "${{ input }}"})
    other = await after.run(flow, {"ticket": "T", "case": "C", "line": 2, "order": {"id": 9}})
    assert_asks(await after.run(flow, arguments))
    assert (other.status, made) == ("succeeded", [NAME, "T"])


async def test_it_holds_after_a_prune_a_rebuild_a_backup_and_a_copy(open_app, site, outside, tmp_path):
    async with open_app() as app:
        await app.erase((await app.run(PAYS, NAME)).id)
        await app.db.prune(0)
        assert (await app.db.rebuild()).problems == []
        await app.db.backup(tmp_path / "backup.db")
    await site.has_workers(0, at_most=True)
    await open_app().db.copy(f"sqlite:///{tmp_path}/copy.db")
    for name in ("backup.db", "copy.db"):
        assert NAME.encode() not in (tmp_path / name).read_bytes()
        async with Tenuto(f"sqlite:///{tmp_path / name}", outside.tools(), settings=site.settings()) as moved:
            assert_asks(await moved.run(PAYS, NAME))
            assert (await moved.db.verify()).problems == []
    assert len(outside.calls()) == 1


async def test_a_live_run_that_reused_it_keeps_its_own_copy_until_it_is_restored(app, outside):
    maker = await app.run(PAYS, NAME)
    waiting = await app.run(workflow(call("pay", ticket=NAME), HOLD, output="${{ steps.pay.output }}"))
    await app.erase(maker.id)
    await (await app.handle(waiting.id)).signal("go")
    assert (await app.resume(waiting.id)).output == maker.output
    assert_asks(await restored(app, waiting, "pay"))
    assert (len(outside.calls()), (await app.db.verify()).problems) == (1, [])


async def test_a_step_that_reused_it_just_before_a_crash_gets_the_real_result(app, site, outside, processes):
    maker = await app.run(PAYS, NAME)
    handle = await app.start(PAYS, NAME, detach=True)
    await exit_code(processes.start(dying.resume_until_event, site, handle.id, "EffectReused"))
    assert (await app.erase(maker.id)).shared_with == [handle.id]
    assert ((await app.resume(handle.id)).output, len(outside.calls())) == (maker.output, 1)


async def test_a_fork_finds_an_erased_forks_payment_for_another_item(app, outside):
    ask = {"id": "ask", "ask": {"prompt": "Whom?"}}
    each = call("send", ticket="${{ item }}") | {"forEach": "${{ steps.ask.output | split(',') }}"}
    origin = await app.handle((await answered(app, await app.run(workflow(ask, each)), "A")).id)
    first = await answered(app, await (await origin.fork("ask")).wait(), f"A,{NAME}")
    await answered(app, first, "reuse")
    await app.erase(first.id)
    second = await answered(app, await (await origin.fork("ask")).wait(), f"A,B,{NAME}")
    assert (len(second.requests), outside.calls()) == (3, ["pay A 1", f"pay {NAME} 1"])


async def test_a_call_that_was_given_up_stays_in_doubt_and_is_not_reconciled_blindly(open_app, traces):
    asked, knows = [], []

    @tool(once=True, key="{ticket}")
    def wire(ticket: str = "") -> str:
        asked.append(ticket)
        raise TimeoutError

    @wire.reconcile
    def find(ticket: str = "") -> None:
        if knows:
            raise NotPerformed

    app, flow = open_app(wire), workflow(call("wire", ticket="${{ input }}"))
    first = await app.run(flow, NAME)
    with pytest.raises(RefusedError, match="has not ended"):
        await app.erase(first.id)
    await answered(app, first, "fail")
    second = await app.run(flow, NAME)
    with pytest.raises(RefusedError, match=f"answer request {second.requests[0].id}"):
        await app.erase(first.id)
    await answered(app, second, "fail")
    erased = await app.erase(first.id)
    assert (erased.in_doubt, erased.shared_with) == (
        [first.requests[0].details["idempotencyKey"]],
        [second.id],
    )
    await app.erase(second.id)
    assert traces(NAME) == []
    knows.append(True)
    third = await app.run(flow, NAME)
    assert third.requests[0].kind == "unknownOutcome"
    assert_asks(await answered(app, third, "done"))
    assert asked == [NAME]


def freeze_between_transactions(process, site):
    """One that is left open would keep PostgreSQL from compacting the store."""
    others = """SELECT 1 FROM pg_stat_activity
                WHERE backend_type = 'client backend' AND state <> 'idle' AND pid <> pg_backend_pid()"""
    freeze(process, site)
    while site.deployment and site.sql(others):
        thaw(process)
        site.sql(others)
        freeze(process, site)


async def test_a_result_that_arrives_after_the_erasure_is_not_kept_but_counts(
    app, site, outside, processes, traces
):
    outside.close("after-pay")
    handle = await app.start(PAYS, NAME, detach=True)
    frozen = processes.worker(site)
    await outside.sees("pay")
    freeze_between_transactions(frozen, site)
    await handle.cancel()
    await answered(app, await app.resume(handle.id), "retry")
    assert (await handle.erase()).not_compacted is None
    outside.open("after-pay")
    thaw(frozen)
    await eventually(lambda: site.sql("SELECT 1 FROM intents WHERE late_result IS NOT NULL"))
    assert traces(NAME) == []
    assert_asks(await (await app.start(PAYS, NAME, detach=True)).wait())
    assert len(outside.calls()) == 1
