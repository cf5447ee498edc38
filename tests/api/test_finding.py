"""Finding a run by what people know of it."""

from datetime import timedelta

import pytest
from pydantic import BaseModel, SecretStr

from tenuto import Tenuto, tool
from tenuto.domain.data.masking import MASK
from tests.support.flows import call, journal, workflow

pytestmark = pytest.mark.profiles("embedded", "postgres")

ECHO = workflow({"id": "echo", "value": 1}, name="echo")
PAY = workflow(call("pay", ticket="${{ input }}"), {"id": "done", "value": 1}, name="pay")
SECRET_INPUT = {
    "type": "object",
    "properties": {"ticket": {"type": "string"}, "pin": {"type": "string", "writeOnly": True}},
}


async def found(app, key, **more):
    return [run.id for run in await app.runs(key=key, **more)]


async def test_a_run_key_is_found_whole_first_and_then_by_prefix_page_by_page(app):
    for key in ("T-1", "T-10", "T-11", "T-2", None):
        await app.run(ECHO, key=key)
    await app.run(ECHO | {"name": "other"}, key="T-1")

    listed = await app.runs(key="T-1")
    assert [run.key for run in listed[:2]] == ["T-1", "T-1"]
    assert sorted(run.key for run in listed[2:]) == ["T-10", "T-11"]
    paged = []
    while page := await app.runs(key="T-1", limit=1, after=paged[-1].cursor if paged else None):
        paged += page
    assert paged == listed
    assert await app.runs(key="T-1", exact=True) == listed[:2]
    assert [run.flow for run in await app.runs(key="T", flow="other")] == ["other"]
    assert await found(app, "-1") == await found(app, "T-1", status="failed") == []


async def test_a_business_key_leads_to_the_root_the_reuser_and_the_fork(app):
    parent = workflow({"id": "sub", "flow": "pay", "with": "${{ input }}"}, name="parent")
    await app.publish(PAY)
    first = await app.run(parent, "T-17")
    reuser = await app.run(PAY, "T-17")
    fork = await (await app.handle(reuser.id)).fork(["done"])
    await fork.result()
    await app.run(PAY, "T-18")

    assert [event.data["key"] for event in await journal(app, reuser, "EffectReused")] == ["T-17"]
    wanted = {first.id, reuser.id, fork.id}
    assert {(run.id, run.key, run.matched_key) for run in await app.runs(key="T-17")} == {
        (each, None, "T-17") for each in wanted
    }
    assert {*await found(app, "T-17", flow="pay")} == {first.steps[0].child_run, reuser.id, fork.id}


async def test_a_key_is_text_whatever_its_characters(app):
    keys = [
        "50%",
        "50x",
        "a_c",
        "abc",
        "b\\c",
        "b\\\\",
        "n\x00l",
        "Zoë/東京",
        "😀1",
        "s\ud800",
        "\U0010ffff\U0010ffff",
        "ﷺ" * 512,
    ]
    ids = {key: (await app.run(ECHO, key=key)).id for key in keys}
    for key in keys:
        assert [(run.id, run.key) for run in await app.runs(key=key)] == [(ids[key], key)]
    for start, key in {
        "a_": "a_c",
        "Zoë/東": "Zoë/東京",
        "😀": "😀1",
        "\U0010ffff": keys[-2],
        " abc\n": "abc",
    }.items():
        assert await found(app, start) == [ids[key]]
    assert await found(app, "%") == await found(app, "_") == await found(app, "' OR ''='") == []


@pytest.mark.parametrize(("run_key", "key"), [("${{ input.pin | upper }}", None), (None, "T-1/sesame")])
async def test_a_key_made_from_a_secret_is_neither_shown_nor_found(run_key, key, app):
    flow = ECHO | {"inputSchema": SECRET_INPUT} | ({"runKey": run_key} if run_key else {})
    run = await app.run(flow, {"ticket": "T-1", "pin": "sesame"}, key=key)
    await app.db.rebuild()
    [listed] = await app.runs()
    assert (run.key, run.input) == (listed.key, listed.input) == (MASK, {"ticket": "T-1", "pin": MASK})
    assert "sesame" not in str(await journal(app, run)).lower()
    assert [await found(app, each) for each in ("SES", "SESAME", "T-1/s", "*")] == [[]] * 4


async def test_a_key_beside_a_secret_is_found(app):
    flow = ECHO | {"inputSchema": SECRET_INPUT, "runKey": "${{ input.ticket }}"}
    run = await app.run(flow, {"ticket": "T-1", "pin": "sesame" * 200})
    assert [(each.id, each.input["pin"]) for each in await app.runs(key="T-1")] == [(run.id, MASK)]


async def test_a_secret_inside_a_business_key_is_not_found(open_app):
    class Card(BaseModel):
        holder: str
        number: SecretStr

    @tool(once=True, key="{card}")
    def charge(card: Card) -> None: ...

    app = open_app(charge)
    run = await app.run(workflow(call("charge", card={"holder": "Ann", "number": "4111"})))
    [listed] = await app.runs(key='{"holder"')
    assert listed.id == run.id and MASK in listed.matched_key and "4111" not in listed.matched_key


async def test_a_listing_leaves_out_a_long_input(app):
    inputs = ["short", "m" * 1000, "l" * 100_000]
    runs = [await app.run(ECHO, each) for each in inputs]
    assert [run.input for run in runs] == inputs
    listed = {run.id: (run.input, run.input_omitted) for run in await app.runs()}
    assert [listed[run.id] for run in runs] == [("short", False), (inputs[1], False), (None, True)]


async def test_runs_are_picked_by_time_and_thread(app):
    run = await app.run(ECHO, key="T-1", thread="ann")
    await app.run(ECHO, key="T-2", thread="bob")
    for key in (None, "T"):
        assert await found(app, key, thread="ann", since=run.created_at) == [run.id]
        assert await found(app, key, thread="ann", until=run.created_at) == []
        assert len(await found(app, key, since=timedelta(days=2), until="2200-01-01")) == 2
        assert await found(app, key, until="2d") == await found(app, key, since="2200-01-01") == []


async def test_keys_survive_a_rebuild_and_a_copy_and_go_with_their_runs(app, site):
    await app.publish(PAY)
    kept = await app.run(workflow({"id": "sub", "flow": "pay", "with": "T-1"}), key="K-1")
    fork = await (await (await app.handle(kept.id)).fork(["sub"])).result()
    erased = await app.run(PAY, "T-2", key="K-2")
    await app.erase(erased.id)
    before = sorted(site.sql("SELECT * FROM run_terms"))
    assert {row[1] for row in before} == {"K-1", "T-1"}

    site.sql("DELETE FROM run_terms RETURNING run")
    assert kept.id in [each.run for each in (await app.db.verify()).problems]
    await app.db.rebuild()
    assert sorted(site.sql("SELECT * FROM run_terms")) == before

    await app.db.backup(site.folder / "copy.db")
    async with Tenuto(f"sqlite:///{site.folder}/copy.db", settings=site.settings()) as copy:
        assert {*await found(copy, "K")} == {kept.id, fork.id}
    await app.db.prune(0)
    assert site.sql("SELECT * FROM run_terms") == []


@pytest.mark.matrix
@pytest.mark.parametrize(
    ("typed", "meant"),
    [("Clm-1", "CLM-1"), ("ZD_1", "zd_1"), ("müller 1", "Müller 1"), ("481", "#481"), ("#91", "91")],
)
async def test_a_key_that_finds_nothing_is_tried_as_it_was_probably_meant(typed, meant, app):
    for key in (meant, f"{meant}0"):
        await app.run(workflow({"id": "wait", "ask": {"prompt": "Well?"}}), key=key)
    [first] = await app.runs(key=typed, limit=1)
    [second] = await app.runs(key=typed, after=first.cursor)
    assert (first.matched_key, second.matched_key) == (meant, f"{meant}0")
    assert await found(app, typed, exact=True) == []
    assert (await app.bulk.plan_cancel(key=typed, exact=False)).runs == []

    await app.run(ECHO, key=typed)
    [only] = await app.runs(key=typed)
    assert only.key == typed and await app.runs(key=typed, after=only.cursor) == []


async def test_a_listed_child_run_has_the_key_of_its_root_unless_that_is_a_secret(app):
    await app.publish(ECHO)
    await app.publish(workflow({"id": "sub", "flow": "echo"}, name="middle"))
    flow = workflow({"id": "sub", "flow": "middle"}) | {"inputSchema": SECRET_INPUT}
    await app.run(flow, {}, key="T-1")
    await app.run(flow | {"runKey": "${{ input.pin }}"}, {"pin": "sesame"})
    assert {(run.key, run.root_key) for run in await app.runs(flow="echo")} == {(None, "T-1"), (None, MASK)}
