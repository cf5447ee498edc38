"""The way to a provider: proxies, TLS, and servers that are careless with HTTP."""

import asyncio
import json
import os
import re
import ssl
from base64 import b64encode
from contextlib import AsyncExitStack, suppress

import pytest
import trustme

from tenuto import TenutoError
from tenuto.adapters import Message, TransientError
from tests.support.models.server import ModelServer, Raw
from tests.support.models.streams import DONE, STOP, delta
from tests.support.services.socks import Socks

_EVENTS = "".join(f"data: {json.dumps(each)}\n\n" for each in (delta(content="whole"), STOP)) + DONE
_UNENDED = f"HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n{len(_EVENTS):x}\r\n{_EVENTS}\r\n".encode()


@pytest.fixture(autouse=True)
def tls(monkeypatch, tmp_path):
    """A server's context, whose authority is trusted."""
    for name in [name for name in os.environ if name.upper().endswith("_PROXY")]:
        monkeypatch.delenv(name)
    authority, context = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "ca.pem"))
    return context


@pytest.fixture
async def serve():
    """Starts a server that gives each connection to `talk`, and then closes it. Gives its host and port."""
    async with AsyncExitStack() as servers:

        async def started(talk, tls=None):
            async def connected(reader, writer):
                with suppress(ConnectionError, asyncio.IncompleteReadError):
                    await talk(reader, writer)
                writer.close()

            server = await asyncio.start_server(connected, "127.0.0.1", 0, ssl=tls)
            servers.callback(server.close)
            return f"127.0.0.1:{server.sockets[0].getsockname()[1]}"

        yield started


async def read_request(reader):
    head = await reader.readuntil(b"\r\n\r\n")
    await reader.readexactly(int(re.search(rb"(?i)content-length: (\d+)", head)[1]))


def saying(answer):
    async def talk(reader, writer):
        await reader.read(65536)
        writer.write(answer)

    return talk


async def pipe(reader, writer):
    while data := await reader.read(65536):
        writer.write(data)
    writer.close()


@pytest.mark.parametrize("scheme", ["http", "https"])
async def test_a_whole_reply_counts_though_its_connection_ends_badly(call, serve, tls, scheme):
    async def talk(reader, writer):
        await read_request(reader)
        writer.write(_UNENDED)

    address = await serve(talk, tls if scheme == "https" else None)
    for _ in range(3):
        assert (await call("openai", profile={"base_url": f"{scheme}://{address}"})).text == "whole"


@pytest.mark.parametrize("rest", [b"no length\r\n", b"0\r\n\r\n" * 2])
async def test_a_whole_reply_counts_though_bad_framing_comes_with_it(call, serve, rest):
    async def talk(reader, writer):
        await read_request(reader)
        writer.write(_UNENDED + rest)

    assert (await call("openai", profile={"base_url": f"http://{await serve(talk)}"})).text == "whole"


@pytest.mark.parametrize("scheme", ["http", "https"])
async def test_bad_framing_inside_a_reply_fails_the_call_without_a_wait(call, serve, tls, scheme):
    async def talk(reader, writer):
        await read_request(reader)
        event = f"data: {json.dumps(delta(content='half'))}\n\n"
        writer.write(
            f"HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n{len(event):x}\r\n{event}\r\n".encode()
        )
        while not call.heard:
            await asyncio.sleep(0.01)
        writer.write(b"HTTP/1.1 500 Oops\r\n\r\n")

    address = await serve(talk, tls if scheme == "https" else None)
    with pytest.raises(TransientError, match="unreadable reply") as raised:
        await call("openai", profile={"base_url": f"{scheme}://{address}", "timeout": "60s"})
    assert raised.value.maybe_billed


async def test_escapes_in_the_address_are_sent_as_written(call, serve):
    lines = []

    async def talk(reader, writer):
        lines.append(await reader.readline())
        await read_request(reader)
        writer.write(_UNENDED)

    await call("openai", profile={"base_url": f"http://{await serve(talk)}/arn%3Aa/é?sig=a%2Fb%3A%2C&c=d/e"})
    assert lines == [b"POST /arn%3Aa/%C3%A9/chat/completions?sig=a%2Fb%3A%2C&c=d/e HTTP/1.1\r\n"]


async def test_a_login_that_socks_cannot_send_is_not_waited_out(call, serve, monkeypatch):
    async def talk(reader, writer):
        await reader.read(65536)
        writer.write(b"\5\2")
        await reader.read(65536)

    monkeypatch.setenv("ALL_PROXY", f"socks5://me:%C3%A9@{await serve(talk)}")
    with pytest.raises(TenutoError, match="only ASCII"):
        await call("openai", profile={"base_url": "http://127.0.0.1:1"})


async def test_calls_share_a_connection(call, serve):
    connections = []

    async def talk(reader, writer):
        connections.append(writer)
        while True:
            await read_request(reader)
            writer.write(_UNENDED + b"0\r\n\r\n")

    address = await serve(talk)
    for _ in range(3):
        await call("openai", profile={"base_url": f"http://{address}"})
    assert len(connections) < 3  # A long stall may outlast one.


@pytest.mark.parametrize("scheme", ["http", "https"])
async def test_a_proxy_tunnels_to_a_server_with_tls(call, serve, tls, monkeypatch, scheme):
    heads = []

    async def tunnel(reader, writer):
        heads.append(head := (await reader.readuntil(b"\r\n\r\n")).decode())
        far = await asyncio.open_connection("127.0.0.1", re.match(r"CONNECT 127.0.0.1:(\d+)", head)[1])
        writer.write(b"HTTP/1.1 200 OK\r\n\r\n")
        await asyncio.gather(pipe(reader, far[1]), pipe(far[0], writer))

    proxy = await serve(tunnel, tls if scheme == "https" else None)
    monkeypatch.setenv("HTTPS_PROXY", f"{scheme}://me:p%40ss%E2%82%AC@{proxy}")
    with ModelServer(tls=tls) as model:
        assert (await call("openai", profile={"base_url": model.url.replace("http", "https")})).text
    assert b64encode("me:p@ss€".encode()).decode() in heads[0]
    assert "Bearer" not in heads[0]
    assert "proxy-authorization" not in model.headers[0]


@pytest.mark.parametrize(
    ("scheme", "answer", "lasts", "said"),
    [
        ("http", b"HTTP/1.1 407 Sign in\r\n\r\n", True, "407 Sign in"),
        ("http", b"HTTP/1.1 403 Forbidden\r\n\r\n", True, "403 Forbidden"),
        ("http", b"HTTP/1.1 503 Busy\r\n\r\n", False, "503 Busy"),
        ("http", b"", False, ""),
        ("http", b"SSH-2.0\r\n\r\n", False, ""),
        ("socks5", b"\5\xff", True, "authentication"),
        ("socks5h", b"HTTP/1.1 400 Bad\r\n\r\n", False, "it does not speak SOCKS5"),
        ("socks5", b"", False, ""),
    ],
)
async def test_a_proxys_refusal_is_named_and_not_billed(
    call, serve, monkeypatch, scheme, answer, lasts, said
):
    monkeypatch.setenv("ALL_PROXY", f"{scheme}://me:hunter2@{await serve(saying(answer))}")
    with pytest.raises(
        TenutoError if lasts else TransientError, match=f"proxy in ALL_PROXY.*{said}"
    ) as raised:
        await call("openai", profile={"base_url": "https://127.0.0.1:1"})
    assert "hunter2" not in str(raised.value)
    assert lasts or not raised.value.maybe_billed


@pytest.mark.parametrize("proxied", [False, True])
async def test_a_failed_handshake_is_named_and_not_billed(call, serve, tls, monkeypatch, tmp_path, proxied):
    plain = await serve(saying(b"HTTP/1.1 400 Bad Request\r\n\r\n"))
    trustme.CA().cert_pem.write_to_path(tmp_path / "other.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "other.pem"))
    with Socks() as socks, ModelServer(tls=tls) as model:
        monkeypatch.setenv("ALL_PROXY", socks.url if proxied else "")
        for address, said in (
            (model.url.replace("http", "https"), "certificate is not trusted"),
            (f"https://{plain}", "write http://"),
        ):
            with pytest.raises(TransientError, match=said) as raised:
                await call("openai", profile={"base_url": address})
            assert not raised.value.maybe_billed


async def test_no_cookie_is_kept_and_no_compression_asked_for(call, server):
    many = {f"X-{n}": "x" for n in range(200)}
    server.inject(Raw(_EVENTS, headers={"Set-Cookie": "a=b", "X-Long": "x" * 20_000} | many))
    for _ in range(2):
        await call("openai")
    assert not server.headers[1].keys() & {"cookie", "accept-encoding"}


@pytest.mark.filterwarnings("error:Sending a large body")
async def test_a_large_request_arrives_whole_after_a_redirect(call, server):
    server.inject(Raw(status=308, headers={"Location": "/new/v1/chat/completions"}))
    await call("openai", (Message("user", text := "é" * 2**20),))
    assert [each["messages"][-1]["content"] == text for each in server.requests] == [True, True]


@pytest.mark.parametrize("location", ["http://[", "http://127.0.0.1:port/", "/v1/chat/completions"])
async def test_a_redirect_that_leads_nowhere_is_a_refusal(call, server, location):
    server.inject(*[Raw(status=307, headers={"Location": location})] * 6)
    with pytest.raises(TenutoError, match="redirects to as base_url"):
        await call("openai")
