import asyncio

import pytest

from tenuto.server.api import create_api
from tests.support.flows import HOLD, workflow


@pytest.mark.parametrize(
    "target",
    ["/api/v1/runs", "/api/v1/flows", "/api/v1/files?name=a.txt", "/mcp", "/a2a/test", "/ag-ui/test"],
)
async def test_a_client_that_leaves_in_the_middle_of_its_body_is_no_bug(app, target):
    await app.publish(workflow(HOLD) | {"expose": ["mcp", "a2a", "ag-ui"]})
    token = await app.tokens.create("root", "admin")
    headers = {"authorization": f"Bearer {token}", "content-type": "application/json", "content-length": "99"}
    path, _, query = target.partition("?")
    scope = {
        "type": "http",
        "method": "POST",
        "path": path,
        "query_string": query.encode(),
        "headers": [(name.encode(), value.encode()) for name, value in headers.items()],
        "server": ("localhost", 80),
    }
    received, sent = asyncio.Queue(), asyncio.Queue()
    received.put_nowait({"type": "http.request", "body": b'{"flow": "test"}', "more_body": True})
    received.put_nowait({"type": "http.disconnect"})
    await create_api(app, asyncio.Event())(scope, received.get, sent.put)
    assert sent.get_nowait()["status"] == 400
    assert b"the body broke off" in sent.get_nowait()["body"]
    assert await app.runs() == []
