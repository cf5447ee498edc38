"""Tokens, roles and the pages of other origins."""

import asyncio
import json

import pytest
from pydantic import SecretStr

from tenuto import TenutoError, tool
from tests.support.ag_ui import Chat, exposed, resolved
from tests.support.api import client
from tests.support.flows import HOLD, in_turn, workflow
from tests.support.services.oidc import account

HELLO = {"id": "hello", "say": "Hello."}
FETCH = """async ([url, options]) => {
  try {
    const response = await fetch(url, options);
    return [response.status, await response.text()];
  } catch { return ["blocked"]; }
}"""


async def test_roles_and_flows(app, ann, chat):
    await app.publish(workflow(HELLO, name="desk"))
    assert await ann.type("Go.").status() == 404
    await app.publish(exposed(HELLO))
    callers = [chat(None), chat("abe", "approver"), chat("vic", "viewer"), chat("lim", flows=["other"])]
    assert [await (await each).type("Go.").status() for each in callers] == [401, 403, 403, 404]
    assert await app.runs() == []


async def test_a_shared_thread_shows_only_this_flow_and_nothing_to_a_limited_token(app, ann, chat):
    await app.publish(exposed(HELLO, threadKey="one"))
    await ann.send("Go.")
    await app.run(workflow(HELLO), "Hidden.", thread="one")
    await ann.post()
    assert ann.said == ["Go.", "Hello."]
    assert (await (await chat("lim", flows=["desk"])).post())["code"] == "not_found"


async def test_bad_posts_start_nothing(app, ann):
    await app.publish(exposed(HELLO))
    as_json = {"Content-Type": "application/json"}
    for body in (b"", b"[]", b"{}", b'{"runId": 1, "runId": 2}', b"[" * 100_000):
        assert (await ann.client.post(ann.url, content=body, headers=as_json)).status_code == 422
    assert (await ann.client.post(ann.url, content=b"{}")).status_code == 415
    assert await ann.status(wait="yes") == 422
    for each in (ann.tab("x" * 200).type("Go."), ann.tab("a\0").type("Go."), ann.type(" ")):
        assert (await each.post())["code"] == "invalid_input"
    assert await app.runs() == []


async def test_a_revoked_token_gets_nothing_more(app, ann):
    await app.publish(exposed(HOLD, HELLO))
    async for event in ann.type("Go.").stream(wait=True):
        if event["type"] == "STEP_STARTED":
            await app.tokens.revoke("ann")
            await (await app.handle((await app.runs())[0].id)).signal("go")
    assert (ann.events[-1]["type"], ann.said) == ("RUN_ERROR", ["Go."])


async def test_single_sign_on_keeps_threads_apart_and_counts_groups(open_app, serve, oidc_provider):
    app = open_app(**oidc_provider.set_up("https://tenuto.test", {}))
    await app.publish(exposed({"id": "ask", "ask": {"prompt": "Pay?", "confirm": True, "to": ["leads"]}}))
    address = await serve(app)
    async with (
        client(address, oidc_provider.signed(account("olga", "support"))) as olgas,
        client(address, oidc_provider.signed(account("dana", "support", "leads"))) as danas,
    ):
        olga, dana = (Chat(each, f"{address}/ag-ui/desk") for each in (olgas, danas))
        await olga.type("Mine.", "1").post()
        [request], yes = (await app.inbox()).requests, {"approved": True}
        assert olga.interrupts == []
        assert await olga.status([resolved({"id": f"{request.id}@{request.at}"}, yes)]) == 403
        await dana.type("Hers.", "1").post()
        assert dana.said == ["Hers.", "Pay?"]
        run = (await dana.answer(yes))["metadata"]["run"]
    assert [each.by async for each in app.audit(run=run)] == ["dana@example.com"] * 2
    assert (await app.inbox()).requests == [request]


async def test_no_secret_is_streamed(open_app, serve, server):
    @tool(approval=True)
    def unlock(door: str, pin: SecretStr) -> str:
        return "Open."

    app, secret = open_app(unlock), {"type": "string", "writeOnly": True}
    form = {"type": "object", "properties": {"pin": secret}}
    steps = [
        {"id": "form", "ask": {"prompt": "Your PIN?", "form": form}},
        {"id": "step", "tool": "unlock", "with": {"door": "A", "pin": "${{ input.pin }}"}},
        {"id": "talk", "agent": "helper", "prompt": "Go."},
    ]
    await app.publish(exposed(*steps, tools=["unlock"], inputSchema=form))
    server.responder = in_turn(("unlock", {"door": "B", "pin": "hush-model"}), "Done.")
    edit = {"approved": True, "editedArgs": {"door": "C", "pin": "hush-edit"}}
    async with client(address := await serve(app), await app.tokens.create("ann", "operator")) as http:
        await (ann := Chat(http, f"{address}/ag-ui/desk")).send('{"pin": "hush-input"}')
        for payload in ({"pin": "hush-form"}, edit, edit):
            assert "hush" not in json.dumps(ann.events)
            last = await ann.answer(payload)
        await (reloaded := ann.tab()).post()
    assert last["result"] == "Done." and "hush" not in json.dumps([ann.events, reloaded.events])


@pytest.mark.parametrize("origin", ["*", "null", "https://*.example.com", "https://example.com/chat"])
def test_an_origin_is_given_in_full(open_app, origin):
    with pytest.raises((TenutoError, ValueError), match="give each origin in full"):
        open_app(ag_ui={"origins": [origin]})


@pytest.fixture
async def origins():
    """Two sites, each with an empty page."""

    async def empty_page(reader, writer):
        await reader.readline()
        writer.write(b"HTTP/1.0 200 OK\r\nContent-Type: text/html\r\nContent-Length: 0\r\n\r\n")
        writer.close()

    sites = [await asyncio.start_server(empty_page, "127.0.0.1", 0) for _ in range(2)]
    yield [f"http://127.0.0.1:{each.sockets[0].getsockname()[1]}" for each in sites]
    for each in sites:
        each.close()


async def test_in_a_browser_only_a_listed_page_gets_in_with_a_token(
    app, address, open_app, serve, origins, browser
):
    shop, stranger = origins
    opened = await serve(open_app(ag_ui={"origins": [f"{shop}/"]}))
    await app.publish(exposed(HELLO))
    token, url = await app.tokens.create("ann", "admin"), f"{opened}/ag-ui/desk"
    bearer, console = {"Authorization": f"Bearer {token}"}, {"X-Tenuto-Console": "1"}
    chat = Chat(None, None).type("Go.").body()

    async with browser.page(expected="blocked by CORS policy") as page:

        async def fetch(url, headers, body=chat, **more):
            options = {"method": "POST", "headers": headers | {"Content-Type": "application/json"}}
            return await page.evaluate(FETCH, [url, options | {"body": json.dumps(body)} | more])

        await page.goto(opened)
        await page.get_by_label("Token").fill(token)
        await page.keyboard.press("Enter")
        await page.get_by_role("button", name="Sign out").wait_for()
        assert (await fetch(url, console))[0] == 401  # Not even the console's own page can use its cookie.
        await page.goto(stranger)
        assert await fetch(url, bearer) == ["blocked"]
        await page.goto(shop)
        assert await fetch(url, console, credentials="include") == ["blocked"]
        assert await fetch(f"{address}/ag-ui/desk", bearer) == ["blocked"]
        for path in ("api/v1/runs", "mcp", "a2a/desk"):
            assert await fetch(f"{opened}/{path}", bearer, {"flow": "desk"}) == ["blocked"]
        refusals = [await fetch(url, {}), await fetch(f"{url}s", bearer), await fetch(url, bearer, {})]
        assert [json.loads(text)["status"] for _, text in refusals] == [401, 404, 422]
        assert await app.runs() == []
        assert '"result":"Hello."' in (await fetch(url, bearer))[1]
