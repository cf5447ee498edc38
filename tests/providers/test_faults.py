"""Each provider's faults."""

import json
import socket
import time
from email.utils import formatdate

import pytest

from tenuto import TenutoError
from tenuto.adapters import Message, TransientError
from tenuto.providers.calls import FaultyReplyError
from tests.support.models.replies import Say
from tests.support.models.server import Broken, Drop, Hang, Raw, Status, Unfinished
from tests.support.models.streams import stopped

CURABLE = [
    (Status(429, "7"), 7000, False),
    (Status(503, "0.5"), 500, False),
    (Status(429, "Thu, 01 Jan 1970 00:00:00 GMT"), 0, False),
    (Status(429, "soon"), None, False),
    *((Status(status), None, False) for status in (408, 409, 500, 529)),
    *((fault, None, True) for fault in (Status(504), Drop(), Unfinished(), Broken(Status(529)))),
]
INCURABLE = [
    *((status, None, "model_rejected") for status in (400, 402, 404, 413)),
    (429, "insufficient_quota", "model_rejected"),
    (429, "credit_balance_exhausted", "model_rejected"),
    (429, "enforced_spend_limit_reached", "model_rejected"),
    (400, "content_filter", "model_refused"),
    (401, None, "model_auth"),
    (403, None, "model_auth"),
]


async def test_faults_that_time_may_cure_are_not_retried_by_the_client(ask, server):
    server.responder = lambda _: Say("Looking.", (("look", {"a": 1}),))
    for number, (fault, wait_ms, billed) in enumerate(CURABLE, 1):
        server.inject(fault)
        with pytest.raises(TransientError) as raised:
            await ask()
        assert (raised.value.retry_after_ms, raised.value.maybe_billed) == (wait_ms, billed), fault
        assert len(server.requests) == number


async def test_faults_that_it_cannot_cure_give_the_cause(ask, server):
    for status, kind, code in INCURABLE:
        server.inject(Status(status, message="no use, sk-ab****yz", code=kind))
        with pytest.raises(TenutoError) as raised:
            await ask()
        message = f'the provider of "m" answered {status}: no use, [key]'
        assert (raised.value.code, raised.value.message) == (code, message)


async def test_a_fault_inside_a_stream_is_judged_by_its_code(ask, server):
    server.inject(Broken(Status(400, message="too long", code="context_length_exceeded")))
    with pytest.raises(TenutoError, match=r'^the provider of "m" broke off its reply: too long$') as raised:
        await ask()
    assert raised.value.code == "model_rejected"


@pytest.mark.parametrize("provider", ["openai"])
async def test_retry_after_as_a_date(ask, server):
    server.inject(Status(429, formatdate(time.time() + 7200, usegmt=True)))
    with pytest.raises(TransientError) as raised:
        await ask()
    assert round(raised.value.retry_after_ms / 3_600_000) == 2


async def test_a_silent_server_and_an_absent_one(ask, server):
    server.inject(Hang())
    with pytest.raises(TransientError, match="was not complete after 100ms") as raised:
        await ask(profile={"timeout": "100ms"})
    assert raised.value.maybe_billed
    with socket.socket() as deaf, pytest.raises(TransientError, match="cannot be reached") as raised:
        deaf.bind(("127.0.0.1", 0))
        await ask(profile={"base_url": f"http://127.0.0.1:{deaf.getsockname()[1]}/v1"})
    assert not raised.value.maybe_billed


async def test_only_the_named_key_is_sent_and_it_is_never_shown(ask, server, monkeypatch):
    for variable in ("OPENAI_API_KEY", "ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN"):
        monkeypatch.setenv(variable, "sk-private")
    await ask()
    server.key = "right"
    monkeypatch.setenv("MY_KEY", "right\n")
    assert (await ask(profile={"api_key_env": "MY_KEY"})).text
    monkeypatch.setenv("MY_KEY", "sk-wrong")
    with pytest.raises(TenutoError, match=r"Incorrect API key provided: \[key\]$"):
        await ask(profile={"api_key_env": "MY_KEY"})
    assert "sk-private" not in str(server.headers)


@pytest.mark.parametrize("provider", ["openai"])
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
    ("key", "said", "shown"),
    [
        ("x", "***Error*** max_tokens exceeds x", "***Error*** max_tokens exceeds x"),
        ("ollama", "try ollama pull", "try ollama pull"),
        ("sk-0123456789", "bad sk-0123456789, or ****6789", "bad [key], or [key]"),
    ],
)
async def test_only_a_real_key_is_taken_out_of_a_reason(ask, server, monkeypatch, key, said, shown):
    monkeypatch.setenv("MY_KEY", key)
    server.inject(Status(400, message=said))
    with pytest.raises(TenutoError) as caught:
        await ask(profile={"api_key_env": "MY_KEY"})
    assert caught.value.message.endswith(f"400: {shown}")


def error(message, **more):
    return json.dumps({"error": {"message": message, **more}})


@pytest.mark.parametrize(
    ("status", "body", "code", "reason"),
    [
        (429, error("Insufficient balance, please top up.", code="77"), "model_rejected", "top up."),
        (429, error("Request too large for m: 90 of 30 tokens a minute."), "model_rejected", "a minute."),
        (400, '{"code": "bad-argument", "error": "Incorrect API key given."}', "model_auth", "key given."),
        (401, '{"detail": "Who are you?"}', "model_auth", "401: Who are you?"),
        (404, f"[{error('No such model.')}]", "model_rejected", "404: No such model."),
        (400, error("It failed", metadata={"raw": "too hot"}), "model_rejected", "It failed: too hot"),
        (501, "<h1>Not\nhere</h1>", "model_rejected", "<h1>Not here</h1>"),
        (
            200,
            '{"object": "error", "type": "Gone", "code": 404, "message": "No m."}',
            "model_rejected",
            "No m.",
        ),
        (200, f"data: {error('Expired.', type='authentication_error')}\n\n", "model_auth", "Expired."),
        (200, f"event: error\ndata: {error('Pay first.', code=402)}\n\n", "model_rejected", "Pay first."),
    ],
)
async def test_a_lasting_fault_is_known_in_any_wrapping(ask, server, status, body, code, reason):
    server.inject(Raw(body, status=status))
    with pytest.raises(TenutoError) as raised:
        await ask()
    assert (raised.value.code, raised.value.message[-len(reason) :]) == (code, reason)


async def test_a_rate_limit_that_speaks_of_quota_and_billing_is_waited_out(ask, server):
    said = error("You exceeded your quota; see billing, or buy credits.", details=[{"retryDelay": "2.5s"}])
    server.inject(Raw(f"[{said}]", status=429))
    with pytest.raises(TransientError) as raised:
        await ask()
    assert raised.value.retry_after_ms == 2500


@pytest.mark.parametrize(
    "line",
    [
        "error: on fire",
        "event: error\ndata: on fire",
        'data: {"error": "on fire"}',
        'data: {"detail": "on fire"}',
        'data: {"type": "engine_error", "message": "on fire"}',
        'data: {"choices": [{"delta": {}, "error": {"message": "on fire"}}]}',
        '{"errors": [{"message": "on fire"}]}',
    ],
)
async def test_an_error_is_seen_though_the_stream_goes_on_to_a_good_end(ask, server, provider, line):
    *begun, end = stopped(provider, {"openai": "stop", "anthropic": "end_turn"}.get(provider))
    server.inject(Raw(*begun, f"{line}\n\n", end), Raw(*begun, end))
    with pytest.raises(TransientError, match=r"broke off its reply: on fire$"):
        await ask()
    assert (await ask()).text == "Hi."


async def test_a_tool_call_that_the_provider_could_not_parse_is_asked_for_again(ask, server):
    server.inject(Status(400, code="tool_use_failed"))
    with pytest.raises(FaultyReplyError):
        await ask()
