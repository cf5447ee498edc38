import json

import pytest

from tenuto import File
from tenuto.domain.config.settings import McpServer
from tenuto.tools.base import ToolContext
from tenuto.tools.mcp.connection import McpError
from tenuto.tools.toolbox import Toolbox
from tests.support.flows import call, in_turn, lone_agent, workflow
from tests.support.services.mcp_process import quick_command

CONTEXT = ToolContext("key-1", "run-1", "step", 1)
BOTH = {"text": "a sum", "data": {"sum": 11}}


def texts(*each):
    return [{"type": "text", "text": text} for text in each]


@pytest.fixture
async def echo(tmp_path, monkeypatch):
    """A tool of a real server, whose result is its arguments."""
    variables = {"DEBUG": "1", "KIT_SECRET": "hunter2"}
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    box = Toolbox([], {"kit": McpServer(command=quick_command(), pass_env=list(variables))}, tmp_path)
    yield await box.get("kit.greet")
    await box.close()


async def test_an_agent_is_told_everything_once(echo):
    async def told(content, data):
        result = {"content": content, "structuredContent": data}
        assert await echo.invoke(echo.prepare(result), CONTEXT) == data
        return await echo.for_agents().invoke(echo.prepare(result), CONTEXT)

    for repeats, data in [
        (['{\n "b": 2, "a": 1}'], {"a": 1, "b": 2}),
        (["17"], {"result": "17"}),
        (["17"], {"result": 17}),
        (["a", '{"b": 1}'], {"result": ["a", {"b": 1}]}),
        ([""], {}),
    ]:
        assert await told(texts(*repeats), data) == data
        assert await told(texts("Stale.", *repeats), data) == {"text": "Stale.", "data": data}
    others = [
        {"type": "image", "data": "AA==", "mimeType": "image/png"},
        {"type": "resource_link", "uri": "file:///a", "name": "Terms", "description": "Read first"},
        {"type": "resource", "resource": {"uri": "file:///b", "text": "Body"}},
        {"type": "resource", "resource": {"uri": "file:///c", "blob": "AA==", "mimeType": "application/pdf"}},
    ]
    files = [File.from_bytes(b"\0", "image-1.png"), File.from_bytes(b"\0", "c", "application/pdf")]
    text = "[link: file:///a, Terms, Read first]\n[resource: file:///b]\nBody"
    assert await told(others, {"a": 1}) == {"text": text, "data": {"a": 1}, "files": files}
    for_a_step = await echo.invoke(echo.prepare({"content": others}), CONTEXT)
    assert for_a_step == {"text": "file:///a\nBody", "files": files}


async def test_a_malformed_image_loses_nothing_else(echo):
    images = [
        {"type": "image", "data": "A", "mimeType": "image/png"},
        {"type": "image", "data": "AA==", "mimeType": "?"},
    ]
    result = await echo.for_agents().invoke(echo.prepare({"content": images}), CONTEXT)
    assert result == {"text": "[image left out: image/png]", "files": [File.from_bytes(b"\0", "file-1")]}


async def test_an_error_loses_only_its_secrets_and_a_result_nothing(echo):
    said = {"content": texts("HTTP 401 at line 12 for hunter2")}
    assert await echo.invoke(echo.prepare(said), CONTEXT) == "HTTP 401 at line 12 for hunter2"
    with pytest.raises(McpError, match=r"^HTTP 401 at line 12 for \$KIT_SECRET$"):
        await echo.invoke(echo.prepare(said | {"isError": True}), CONTEXT)
    with pytest.raises(McpError, match="over_limit"):
        await echo.invoke(
            echo.prepare({"content": [], "structuredContent": {"why": "over_limit"}, "isError": True}),
            CONTEXT,
        )


@pytest.mark.matrix
@pytest.mark.parametrize("adapter", ["maf", "pydantic-ai"])
@pytest.mark.parametrize("once", [[], ["add"]])
async def test_another_worker_tells_the_agent_the_same(open_app, server, adapter, once):
    kit = {"kit": {"command": quick_command(), "once": once, "approval": ["greet"]}}
    server.responder = in_turn(("kit_add", {"a": 1}), ("kit_greet", {}), "Done.")
    first = open_app(mcp=kit)
    assert (await first.run(workflow(call("kit.add", "add", a=1)))).steps[0].output == {"sum": 11}
    run = await first.run(lone_agent("kit.*", agent={"adapter": adapter}))
    await first.close()

    second = open_app(mcp=kit, checkpoints={"native": False})
    await (await second.handle(run.id)).answer("approve")
    assert (await second.resume(run.id)).output == "Done."
    told = [each["content"] for each in server.requests[-1]["messages"] if each["role"] == "tool"]
    assert (json.loads(told[0]), len(server.requests)) == (BOTH, 3)


async def test_the_recorded_effect_of_an_agent_holds_the_text(open_app, server):
    """After a crash between the effect and the ledger's entry, that record is all there is."""
    server.responder = in_turn(("kit_add", {"a": 1}), "Done.")
    app = open_app(mcp={"kit": {"command": quick_command(), "once": ["add"]}})
    handle = await app.start(lone_agent("kit.add"))
    assert [each.data["result"] async for each in handle.events() if each.type == "EffectSettled"] == [BOTH]
