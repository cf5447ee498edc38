import pytest

from tests.support.api import refused, said
from tests.support.flows import FAIL, HOLD, UNDO, answered, call, workflow

pytestmark = pytest.mark.profiles("embedded", "postgres")

ASK = {"id": "ask", "ask": {"prompt": "Well?"}}


@pytest.mark.matrix
@pytest.mark.parametrize("command", ["cancel", "restore", "fork"])
async def test_a_command_is_refused_once_its_plan_has_changed(app, admin, command):
    run = await app.run(workflow(ASK, call("pay", ticket="T") | UNDO, HOLD))
    address, body = f"runs/{run.id}/{command}", {} if command == "cancel" else {"from": "ask"}
    old = said(await admin.post(address, json=body | {"plan": True}))
    await answered(app, run, "yes")
    refused(await admin.post(address, json=body | {"expect": old["digest"]}), 409, "plan_stale")
    new = said(await admin.post(address, json=body | {"plan": True}))
    assert (old["effects"], [each["tool"] for each in new["effects"]]) == ([], ["pay"])
    for mistake in ({"expect": ""}, {"expect": new["digest"], "plan": True}):
        refused(await admin.post(address, json=body | mistake), 422, "invalid_input")
    assert (await admin.post(address, json=body | {"expect": new["digest"]})).is_success


async def test_effects_come_in_pages_and_a_refund_is_not_counted_as_standing(app, admin):
    refund = {"compensate": {"tool": "send", "with": {"ticket": "back"}}}
    run = await app.run(workflow(call("pay", "a", ticket="A"), call("pay", "b", ticket="B") | refund, FAIL))
    address = f"runs/{run.id}/effects"
    first = said(await admin.get(address, params={"limit": 2}))
    last = said(await admin.get(address, params={"cursor": first["next"]}))
    assert [each["step"] for each in first["items"] + last["items"]] == ["a", "b", "b:compensate"]
    assert (last["next"], last["counts"]) == (
        None,
        {"standing": 1, "undone": 1, "inDoubt": 0, "undoFailed": 0},
    )
    assert [each["key"] for each in said(await admin.get(f"{address}?status=standing"))["items"]] == ["A"]
    refused(await admin.get(f"{address}?cursor=-1"), 422, "invalid_input")
    assert [each["effectsLeft"] for each in said(await admin.get("runs"))["items"]] == [1]
