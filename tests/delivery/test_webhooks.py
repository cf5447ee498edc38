import base64
import json
import logging
import re
import time
import tomllib
from email.utils import formatdate
from pathlib import Path

import pytest

from tenuto import FlowError, InvalidError, Settings, Tenuto
from tenuto.domain.times import parse_time
from tests.support.flows import call, journal, workflow
from tests.support.services.receiver import HANG, HANG_UP, SECRET, TOKEN, all_dead, until_deliveries
from tests.support.timeouts import TIMEOUT, timing_out

ECHO = workflow({"id": "echo", "value": "${{ input }}"})
OTHER_SECRET = "whsec_" + base64.b64encode(b"another secret of 26 bytes").decode()


async def test_the_event_arrives_signed_under_its_own_id_before_the_app_has_closed(open_app, receiver):
    odd = "nul \x00, half \ud83d, é, " * 100
    async with open_app(webhooks=[receiver.hook()]) as app:
        run = await app.run(ECHO, odd)
        last = (await journal(app, run))[-1]
    assert receiver.accepted == {
        last.id: last.to_json() | {"timestamp": last.at, "flow": "test", "parent": None}
    }
    assert (last.data["output"], len(receiver.requests)) == (odd, 1)
    assert await open_app().deliveries.list() == []


async def test_each_sink_gets_the_types_that_it_names_and_a_child_names_its_parent(open_app, new_receiver):
    usual, steps = new_receiver(), new_receiver()
    async with open_app(webhooks=[usual.hook(), steps.hook(events=["StepSucceeded"])]) as app:
        await app.run(workflow({"id": "one", "value": 1}, name="inner"))
        outer = await app.run(
            workflow({"id": "sub", "flow": "inner"}, {"id": "q", "ask": {"prompt": "Well?"}})
        )
    assert {(each["flow"], each["type"], each["parent"]) for each in usual.events} == {
        ("inner", "RunSucceeded", None),
        ("inner", "RunSucceeded", outer.id),
        ("test", "InputRequested", None),
    }
    assert sorted(each["step"] for each in steps.events) == ["one", "one", "sub"]


async def test_while_a_secret_is_replaced_both_sign(open_app, new_receiver, monkeypatch):
    receivers = [new_receiver(SECRET), new_receiver(OTHER_SECRET), new_receiver("whsec_c3RyYW5nZXI=")]
    monkeypatch.setenv("HOOK_SECRET", f"{OTHER_SECRET.rstrip('=')} {SECRET}\r\n")
    async with open_app(webhooks=[each.hook(attempts=1) for each in receivers]) as app:
        await app.run(ECHO)
    assert [(len(each.requests), len(each.accepted)) for each in receivers] == [(1, 1), (1, 1), (1, 0)]


async def test_every_kind_of_failure_is_tried_again_under_the_same_id(open_app, receiver):
    receiver.in_turn(500, 400, HANG_UP, HANG, (429, {"Retry-After": "soon"}), 200)
    app = open_app(webhooks=[receiver.hook(timeout=TIMEOUT)])
    run = await timing_out(app.run(ECHO), receiver.hears(4))
    await until_deliveries(app, lambda found: not found)
    assert [headers["webhook-id"] for _, headers in receiver.requests] == [f"{run.id}-{run.last_seq}"] * 6


async def test_a_reply_whose_body_never_comes_counts_by_its_status(open_app, receiver):
    receiver.in_turn((200, {"Content-Length": "1000000000"}))
    app = open_app(webhooks=[receiver.hook(attempts=1)])
    await app.run(ECHO)
    await until_deliveries(app, lambda found: not found)
    assert len(receiver.requests) == 1


@pytest.mark.parametrize("form", ["seconds", "date"])
async def test_retry_after_puts_the_next_try_off(form, open_app, receiver):
    in_an_hour = time.time() + 3600
    receiver.in_turn((503, {"Retry-After": "3600" if form == "seconds" else formatdate(in_an_hour + 1)}))
    app = open_app(webhooks=[receiver.hook()])
    await app.run(ECHO)
    [waiting] = await until_deliveries(app, lambda found: found[0].tries)
    assert parse_time(waiting.due_at) >= in_an_hour * 1000 - 1
    assert (waiting.tries, waiting.last_error) == (1, "the receiver answered 503")


async def test_a_redirect_is_not_followed(open_app, receiver, new_receiver):
    elsewhere = new_receiver()
    receiver.in_turn((307, {"Location": elsewhere.url}))
    app = open_app(webhooks=[receiver.hook(attempts=2)])
    await app.run(ECHO)
    [dead] = await until_deliveries(app, all_dead)
    assert "307; redirects are not followed" in dead.last_error
    assert (len(receiver.requests), elsewhere.requests) == (2, [])


async def test_gone_is_dead_at_once(open_app, receiver):
    receiver.in_turn(410)
    app = open_app(webhooks=[receiver.hook()])
    await app.run(ECHO)
    assert [each.tries for each in await until_deliveries(app, all_dead)] == [1]


async def test_no_address_or_secret_reaches_the_store_or_a_log(
    open_app, new_receiver, site, caplog, monkeypatch
):
    refusing, down = new_receiver(), new_receiver()
    refusing.in_turn(404)
    monkeypatch.setenv("HOOK_URL", down.url.replace("//", f"//user:{TOKEN}@"))
    down.reply = lambda event: HANG_UP
    caplog.set_level(logging.DEBUG)
    hooks = [refusing.hook(attempts=1), down.hook(attempts=1, url=None, url_env="HOOK_URL")]
    async with open_app(webhooks=hooks) as app:
        await app.run(ECHO)
        dead = await until_deliveries(app, all_dead)
    assert (len(dead), caplog.text.count("gave up on")) == (2, 2)
    told = f"{caplog.text} {dead} {app.settings}".encode() + site.store.read_bytes()
    assert TOKEN.encode() not in told and SECRET.encode() not in told


@pytest.mark.parametrize(
    ("variable", "value", "said"),
    [
        ("HOOK_SECRET", " ", "needs its secret in the variable HOOK_SECRET, which is not set"),
        ("HOOK_SECRET", "hunter2 é!", "needs a secret in base64 in HOOK_SECRET"),
        ("HOOK_SECRET", "whsec_", "needs a secret in base64"),
        ("HOOK_SECRET", "whsec_AAAAAAAA", "needs a secret in base64"),  # To HMAC, that is the empty key.
        ("HOOK_URL", "", "needs its address in the variable HOOK_URL"),
        ("HOOK_URL", "hunter2.example/x", "needs a valid address"),
        ("HOOK_URL", "http://127.0.0.1:hunter2/x", "needs a valid address"),
    ],
)
async def test_a_worker_that_could_not_deliver_starts_nothing(
    variable, value, said, open_app, receiver, monkeypatch
):
    monkeypatch.setenv("HOOK_URL", receiver.url)
    monkeypatch.setenv(variable, value)
    app = open_app(webhooks=[receiver.hook(url=None, url_env="HOOK_URL")])
    with pytest.raises(InvalidError, match=said) as refusal:
        await app.run(workflow(call("boom")))
    assert "hunter2" not in str(refusal.value)
    assert await app.runs() == []


HOOK = f'[[webhooks]]\nurl = "http://127.0.0.1/{TOKEN}"\nsecret_env = "S"\n'


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (HOOK + 'events = ["RunSucceded"]', ':4:1: webhooks.0.events .*no event type; try "RunSucceeded"'),
        (HOOK + HOOK + "atempts = 2", ':7:1: webhooks.1.atempts is not a setting; try "attempts"'),
        (HOOK + HOOK, "two sinks are named"),
        (HOOK + 'url_env = "U"', ":1:3: webhooks.0 is wrong; give either url or url_env"),
        (HOOK + 'name = "a b"', "use ASCII letters"),
        (HOOK.replace("//127.0.0.1/", "//127.0.0.1:"), ":2:1: webhooks.0.url is wrong"),
        (HOOK.replace("[[webhooks]]", "[webhooks]"), "double brackets"),
        (HOOK.replace('secret_env = "S"', ""), "webhooks.0.secret_env is missing"),
    ],
)
def test_a_wrong_table_is_refused_with_its_place(text, said, tmp_path):
    (tmp_path / "tenuto.toml").write_text(text)
    with pytest.raises(FlowError, match=said) as refusal:
        Tenuto.from_config(tmp_path)
    assert TOKEN not in str(refusal.value)


async def test_the_manual_shows_real_settings_every_key_and_the_fields_of_a_message(open_app, receiver):
    page = (Path(__file__).parents[2] / "docs/webhooks.md").read_text("utf-8")
    samples = tomllib.loads("".join(re.findall(r"```toml\n(.*?)```", page, re.DOTALL)))
    keys = [
        field.alias or name
        for sink in Settings(**samples).sinks
        for name, field in type(sink).model_fields.items()
    ]
    assert [key for key in keys if f"`{key}`" not in page] == []
    async with open_app(webhooks=[receiver.hook()]) as app:
        await app.run(workflow({"id": "a", "value": 1}))
    [shown] = re.findall(r"```json\n(.*?)```", page, re.DOTALL)
    assert list(json.loads(shown)) == list(receiver.events[0])
