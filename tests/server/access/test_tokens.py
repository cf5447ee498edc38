import asyncio
import json
from datetime import timedelta

import pytest

from tenuto import InvalidError, RefusedError
from tenuto.api.for_server.callers import CallersApp
from tenuto.domain.times import parse_time
from tenuto.server import access
from tests.support.api import client, events_of, refused, said
from tests.support.flows import ANY_SIGNAL, HOLD, workflow

pytestmark = pytest.mark.profiles("embedded", "postgres")

CONSOLE = {"X-Tenuto-Console": "1"}


@pytest.mark.parametrize("ending", ["expiry", "revocation"])
async def test_a_token_takes_its_sessions_and_its_open_streams_with_it(ending, app, address, caller, site):
    secret, browser = await app.tokens.create("dana", "viewer", expires="90d"), await caller()
    session = said(await browser.post("/session", json={"secret": secret}, headers=CONSOLE))
    assert parse_time(session["expiresAt"]) - parse_time(session["createdAt"]) == 90 * 86_400_000
    run = await app.run(workflow(HOLD, ANY_SIGNAL))
    async with client(address, secret) as program:
        path = f"/runs/{run.id}/events?after={run.last_seq}"
        async with program.stream("GET", path) as first, browser.stream("GET", path) as second:
            streams = events_of(first), events_of(second)
            await (await app.handle(run.id)).signal("other")
            assert [(await anext(each))["type"] for each in streams] == ["SignalReceived"] * 2
            if ending == "expiry":
                site.sql("UPDATE tokens SET expires_at = 1")
            else:
                await app.tokens.revoke("dana")
            await (await app.handle(run.id)).signal("go")
            assert [event for each in streams async for event in each] == []
        for each in (program, browser):
            refused(await each.get("/runs"), 401, "unauthenticated")
    refused(await browser.post("/session", json={"secret": secret}, headers=CONSOLE), 401, "unauthenticated")


@pytest.mark.matrix
@pytest.mark.parametrize("route", ["cancel", "upload", "publish"])
async def test_a_call_whose_body_is_held_back_until_the_token_is_revoked_does_nothing(
    route, app, admin, site, monkeypatch
):
    run, is_admitted = await app.run(workflow(HOLD)), asyncio.Event()
    monkeypatch.setattr(access, "CallersApp", lambda *given: is_admitted.set() or CallersApp(*given))
    path, text = {
        "cancel": (f"/runs/{run.id}/cancel", "{}"),
        "upload": ("/files?name=a.txt", "{}"),
        "publish": ("/flows", json.dumps(workflow(HOLD, name="late"))),
    }[route]

    async def body():
        yield text[:1].encode()
        await is_admitted.wait()
        await app.tokens.revoke("ada")
        yield text[1:].encode()

    response = await admin.post(path, content=body(), headers={"Content-Type": "application/json"})
    refused(response, 401, "unauthenticated")
    assert [each.action async for each in app.audit()] == ["createToken", "revokeToken"]
    assert not site.sql("SELECT 1 FROM files")


async def test_limits_that_make_no_sense_are_refused_and_the_rest_are_listed(app):
    wrong = [{"expires": each} for each in ("90", "0s", "-1d", "soon", "", timedelta(0))]
    wrong += [{"flows": each} for each in ([], [""], ["a@1"], ["a.yaml"], ["a,b"])] + [{"person": " "}]
    for limits in wrong:
        with pytest.raises(InvalidError):
            await app.tokens.create("dana", "viewer", **limits)
    await app.tokens.create("phone", "approver", "leads", person=" Dana@Example.com", flows="refunds")
    [token] = await app.tokens.list()
    assert (token.person, token.flows, token.expires_at) == ("dana@example.com", ["refunds"], None)


async def test_a_name_cannot_be_one_tokens_person_and_anothers_group(app):
    await app.tokens.create("dana", "approver", ["leads"])
    for name, groups in (("Leads", []), ("lee", ["DANA"])):
        with pytest.raises(RefusedError, match="both a person and a group"):
            await app.tokens.create(name, "approver", groups)
