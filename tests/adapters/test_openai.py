import socket
import time
from email.utils import formatdate

import pytest

from tenuto.adapters.maf.openai_chat import OpenAIChat
from tenuto.attempts.messages import Message, ModelRequest, ToolCall
from tenuto.attempts.port import ModelCall, TransientError
from tenuto.domain.errors import TenutoError
from tenuto.domain.settings import ModelProfile
from tenuto.domain.usage import Usage
from tests.adapters.memory import lone
from tests.support.model_replies import Say
from tests.support.model_server import Drop, Hang, Status, Unfinished

HELLO = (Message("user", "hello"),)
CLOSED = {
    "type": "object",
    "properties": {"a": {"type": "string"}},
    "required": ["a"],
    "additionalProperties": False,
}


@pytest.fixture
async def ask(server):
    provider = OpenAIChat()

    async def ask_model(messages=HELLO, profile=(), **request):
        settings = ModelProfile(
            **{"provider": "openai", "model": "m", "base_url": server.url, **dict(profile)}
        )
        call = ModelCall("solo", settings, ModelRequest(messages, **request), lambda _: None, "main", (), 0)
        return await provider.call(call)

    yield ask_model
    await provider.close()


async def test_fragments_usage_and_options(ask, server):
    server.responder = lambda _: Say("Héllo.", (("a", {"x": 1}), ("b", "")), usage=(30, 7, 20))
    reply = await ask(temperature=0, max_output_tokens=50)
    assert reply.tool_calls == (ToolCall("call_0", "a", '{"x": 1}'), ToolCall("call_1", "b", "{}"))
    assert (reply.text, reply.model, reply.usage, reply.cached_tokens) == ("Héllo.", "m", Usage(30, 7), 20)
    assert (server.requests[0]["temperature"], server.requests[0]["max_completion_tokens"]) == (0, 50)


async def test_usage_that_is_not_reported_is_not_zero(ask, server):
    server.responder = lambda _: Say("Hi.", usage=None)
    assert (await ask()).usage is None


@pytest.mark.parametrize(
    ("say", "finish"),
    [
        (Say("Cut", finish="length"), "length"),
        (Say(finish="content_filter"), "refusal"),
        (Say(delta={"refusal": "No."}), "refusal"),
    ],
)
async def test_how_a_reply_finished(ask, server, say, finish):
    server.responder = lambda _: say
    assert (await ask()).finish == finish


async def test_reasoning_goes_back_with_the_tool_call(run, server):
    details = [{"type": "reasoning.encrypted", "data": "abc", "id": None}]
    replies = [Say(calls=(("count", {}),), delta={"reasoning_details": details}), "Done."]
    server.responder = lambda _: replies.pop(0)
    await run(lone())
    assert server.requests[1]["messages"][2]["reasoning_details"] == details


@pytest.mark.parametrize(
    ("schema", "strict"),
    [
        (CLOSED, True),
        (CLOSED | {"properties": {"a": {"type": "array", "items": CLOSED}}}, True),
        (CLOSED | {"required": []}, False),
        (CLOSED | {"additionalProperties": True}, False),
        (CLOSED | {"properties": {"a": {"enum": [1]}}}, False),
        (CLOSED | {"properties": {"a": {"type": "array", "items": {"type": "object"}}}}, False),
    ],
)
async def test_a_schema_is_sent_unchanged_and_strict_only_if_it_can_be(ask, server, schema, strict):
    await ask(output_schema=schema)
    assert server.requests[0]["response_format"]["json_schema"] == {
        "name": "reply",
        "schema": schema,
        "strict": strict,
    }


async def test_a_schema_that_is_no_object_goes_into_the_instructions(ask, server):
    await ask(output_schema={"type": "array"})
    assert server.requests[0]["messages"][0]["content"].endswith('{"type": "array"}')


@pytest.mark.parametrize(
    ("fault", "wait_ms", "billed"),
    [
        (Status(429, "7"), 7000, False),
        (Status(503, "0.5"), 500, False),
        (Status(429, "Thu, 01 Jan 1970 00:00:00 GMT"), 0, False),
        (Status(429, "soon"), None, False),
        *((Status(status), None, False) for status in (408, 409, 500)),
        *((fault, None, True) for fault in (Status(504), Drop(), Unfinished())),
    ],
)
async def test_faults_that_time_may_cure(ask, server, fault, wait_ms, billed):
    server.inject(fault)
    with pytest.raises(TransientError) as raised:
        await ask()
    assert (raised.value.retry_after_ms, raised.value.maybe_billed, len(server.requests)) == (
        wait_ms,
        billed,
        1,
    )


async def test_retry_after_as_a_date(ask, server):
    server.inject(Status(429, formatdate(time.time() + 7200, usegmt=True)))
    with pytest.raises(TransientError) as raised:
        await ask()
    assert round(raised.value.retry_after_ms / 3_600_000) == 2


async def test_a_silent_server_and_an_absent_one(ask, server):
    server.inject(Hang())
    with pytest.raises(TransientError, match="was silent") as raised:
        await ask(profile={"timeout": "300ms"})
    assert raised.value.maybe_billed
    with socket.socket() as deaf, pytest.raises(TransientError, match="cannot be reached") as raised:
        deaf.bind(("127.0.0.1", 0))
        await ask(profile={"base_url": f"http://127.0.0.1:{deaf.getsockname()[1]}/v1"})
    assert not raised.value.maybe_billed


@pytest.mark.parametrize(
    ("status", "kind", "code"),
    [
        (400, None, "model_rejected"),
        (404, None, "model_rejected"),
        (429, "insufficient_quota", "model_rejected"),
        (401, None, "model_auth"),
        (403, None, "model_auth"),
    ],
)
async def test_faults_that_it_cannot_cure_give_the_cause(ask, server, status, kind, code):
    server.inject(Status(status, message="no use, sk-ab****yz", code=kind))
    with pytest.raises(TenutoError) as raised:
        await ask()
    message = f'the provider of "m" answered {status}: no use, [key]'
    assert (raised.value.code, raised.value.message) == (code, message)


async def test_the_named_key_is_sent_and_never_shown(ask, server, monkeypatch):
    server.key = "right"
    monkeypatch.setenv("MY_KEY", "right\n")
    assert (await ask(profile={"api_key_env": "MY_KEY"})).text
    monkeypatch.setenv("MY_KEY", "sk-wrong")
    with pytest.raises(TenutoError, match=r"Incorrect API key provided: \[key\]$"):
        await ask(profile={"api_key_env": "MY_KEY"})


async def test_openais_key_goes_to_no_other_server(ask, server, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-private")
    await ask()
    assert "sk-private" not in str(server.headers)


@pytest.mark.parametrize(
    ("key", "message"), [(" ", "is not set"), ("sk-é\nx", "a character that no key has")]
)
async def test_an_unusable_key_is_named_before_any_call(ask, server, monkeypatch, key, message):
    monkeypatch.setenv("MY_KEY", key)
    with pytest.raises(TenutoError, match=f"MY_KEY, which .*{message}$"):
        await ask(profile={"api_key_env": "MY_KEY"})
    assert server.requests == []


async def test_text_that_cannot_be_sent_is_not_waited_out(ask):
    with pytest.raises(TenutoError, match="not valid Unicode"):
        await ask((Message("user", "\ud800"),))


@pytest.mark.parametrize(
    ("messages", "why"),
    [
        ((*HELLO, Message("tool", "x", call_id="c")), "answers no tool call"),
        ((*HELLO, Message("assistant", tool_calls=(ToolCall("c", "t", "{}"),)), *HELLO), "have no result"),
        ((*HELLO, Message("assistant", "Hi.")), "must end with"),
        ((*HELLO, Message("system", "Hi."), *HELLO), "invalid role"),
    ],
)
async def test_the_test_server_is_strict(ask, messages, why):
    with pytest.raises(TenutoError, match=why):
        await ask(messages)
