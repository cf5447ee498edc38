"""A strict model server on loopback, in a thread of the test's process.

    with ModelServer() as server:            # base_url = server.url; other processes can reach it too
        server.inject(Status(429, retry_after="1"), Drop())    # for the next two requests
        hang = server.inject_at(5, Hang())   # for the fifth request; hang.release() lets it go on
        server.wait_for(5)                   # blocks; in a coroutine, `await server.arrival(5)`
        server.requests, server.repeats(), server.refusals

`server.responder` is a function from the request's body to a text, a `Say` or a fault.
The server speaks each provider's API, at `server.url_for(provider)`. A responder reads Chat Completions.
"""

import asyncio
import json
import socket
import threading
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler
from itertools import chain

from tests.support.models import anthropic, chat, responses
from tests.support.models.replies import Say, default_responder
from tests.support.services.loopback import LoopbackServer

PATIENCE = 60  # Seconds, after which a test that waits in vain fails.
PROVIDERS = ("openai", "openai-responses", "anthropic")
_APIS = (chat, responses, anthropic)


@dataclass
class Status:
    status: int
    retry_after: str | None = None
    message: str = "injected fault"
    code: str | None = None


@dataclass
class Hang:
    """Sends nothing until released, and then the usual reply."""

    released: threading.Event = field(default_factory=threading.Event)

    def release(self):
        self.released.set()


class Drop:
    """Cuts the connection in the middle of the stream."""


class Unfinished:
    """Ends the stream cleanly, with no finish reason."""


@dataclass
class Broken:
    """Reports this fault inside a stream that began well."""

    fault: Status


class Raw:
    """Sends exactly these pieces, whatever was asked. One that is no text or bytes is an event's data."""

    def __init__(self, *pieces, status=200, headers=()):
        texts = (p if isinstance(p, str | bytes) else f"data: {json.dumps(p)}\n\n" for p in pieces)
        self.pieces = [text.encode() if isinstance(text, str) else text for text in texts]
        self.status = status
        self.headers = {"Content-Type": "text/event-stream", **dict(headers)}


class ModelServer:
    def __init__(self, responder=default_responder, *, key=None, tls=None):
        self.responder = responder
        self.key = key
        self.requests = []  # Every body, in order of arrival.
        self.headers = []
        self.paths = []
        self.refusals = []  # Why each invalid request got its 400.
        self._faults = {}
        self._hangs = []
        self._arrived = threading.Condition()
        self._http = LoopbackServer(_Handler, self, tls)
        self.url = f"{self._http.url}/v1"

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for hang in self._hangs:
            hang.release()
        self._http.close()

    def url_for(self, provider):
        return self.url.removesuffix("/v1") if provider == "anthropic" else self.url

    def inject(self, *faults):
        """One fault for each of the next requests that has none yet."""
        with self._arrived:
            for fault in faults:
                self.inject_at(max([len(self.requests), *self._faults]) + 1, fault)

    def inject_at(self, number, fault):
        """A fault for that request, counting from 1."""
        self._faults[number] = fault
        return fault

    def wait_for(self, number):
        """The body of that request, counting from 1, once it has arrived."""
        with self._arrived:
            arrived = self._arrived.wait_for(lambda: len(self.requests) >= number, PATIENCE)
            assert arrived, f"only {len(self.requests)} of {number} requests arrived"
            return self.requests[number - 1]

    async def arrival(self, number):
        return await asyncio.to_thread(self.wait_for, number)

    def repeats(self):
        """How many requests were the same as an earlier one."""
        counts = Counter(json.dumps(body, sort_keys=True) for body in self.requests)
        return counts.total() - len(counts)

    def decide(self, api, body, headers, path):
        """The fault, if any, and the reply, if one is to be sent."""
        with self._arrived:
            self.requests.append(body)
            self.paths.append(path)
            self.headers.append({name.lower(): value for name, value in headers.items()})
            fault = self._faults.pop(len(self.requests), None)
            self._arrived.notify_all()
        if isinstance(fault, Raw):
            return fault, None
        given = headers.get("Authorization", "").removeprefix("Bearer ")
        if self.key and given != self.key:
            return Status(401, message=f"Incorrect API key provided: {given}", code="invalid_api_key"), None
        if problem := next(api.problems(body, headers), None):
            self.refusals.append(problem)
            return Status(400, message=problem), None
        body = api.as_chat(body)
        reply = None if fault else self.responder(body)
        if not isinstance(reply, str | Say | None):
            fault, reply = reply, None
        if isinstance(fault, Status):
            return fault, None
        if isinstance(fault, Hang):
            self._hangs.append(fault)
            fault.released.wait(PATIENCE)
        if reply is None:
            reply = self.responder(body)
        if not isinstance(reply, str | Say):
            reply = default_responder(body)
        return fault, Say(reply) if isinstance(reply, str) else reply


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        with suppress(ConnectionError):  # Clients are killed and cancelled on purpose.
            super().handle()

    def log_message(self, *_):
        pass

    def do_POST(self):
        length = int(self.headers["Content-Length"])
        raw = self.rfile.read(length)
        if len(raw) < length:
            raise ConnectionAbortedError
        api = next((each for each in _APIS if self.path.partition("?")[0].endswith(each.PATH)), None)
        if api is None:
            return self._refuse(chat, Status(404, message=f"no route {self.path}"))
        body = json.loads(raw)
        fault, say = self.server.owner.decide(api, body, self.headers, self.path)
        if isinstance(fault, Raw):
            return self._raw(fault)
        return self._refuse(api, fault) if isinstance(fault, Status) else self._stream(api, body, say, fault)

    def _raw(self, raw):
        self.send_response(raw.status)
        for name, value in (raw.headers | {"Transfer-Encoding": "chunked"}).items():
            self.send_header(name, value)
        self.end_headers()
        for piece in chain(filter(None, raw.pieces), [b""]):
            self.wfile.write(b"%x\r\n%b\r\n" % (len(piece), piece))

    def _refuse(self, api, fault):
        data = json.dumps(api.error(fault)).encode()
        self.send_response(fault.status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(data)))
        if fault.retry_after is not None:
            self.send_header("Retry-After", fault.retry_after)
        self.end_headers()
        self.wfile.write(data)

    def _stream(self, api, body, say, fault):
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream")
        self.send_header("Transfer-Encoding", "chunked")
        self.end_headers()
        self._send(api, api.opening(body, say))
        if isinstance(fault, Drop):
            self.close_connection = True
            self.connection.shutdown(socket.SHUT_RDWR)
            return
        if isinstance(fault, Broken):
            self._send(api, api.broken(fault.fault))
        elif not isinstance(fault, Unfinished):
            self._send(api, api.ending(body, say))
        self.wfile.write(b"0\r\n\r\n")

    def _send(self, api, events):
        for event in events:
            data = api.framed(event).encode()
            self.wfile.write(b"%x\r\n%b\r\n" % (len(data), data))
