"""One model call over HTTP: the request shaped and sent, and its stream read into a reply.

It uses no vendor's SDK. Their stream readers merge tool calls, drop text and miscount tokens on the servers
that imitate their APIs, they hide how a stream ended, and a long one takes them twice the CPU.
"""

import asyncio
import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from aiohttp import StreamReader
from yarl import URL

from tenuto.domain.config.services import Api
from tenuto.domain.data.values import JsonObject, json_writer
from tenuto.domain.errors import Code, TenutoError
from tenuto.domain.plumbing.threads import off_loop
from tenuto.providers.apis import anthropic, chat, responses
from tenuto.providers.calls import ModelCall
from tenuto.providers.messages import Reply
from tenuto.providers.reading import Reading
from tenuto.providers.services import service_of
from tenuto.providers.transport import faults
from tenuto.providers.transport.connections import Connections
from tenuto.providers.transport.endpoint import Endpoint, endpoint_of
from tenuto.providers.transport.identity import Identities
from tenuto.providers.transport.network_faults import NETWORK_ERRORS, from_network
from tenuto.providers.wire.concessions import concession
from tenuto.providers.wire.judging import judge
from tenuto.providers.wire.parts import Prompt, Unreadable
from tenuto.providers.wire.shaping import Shaper

_APIS: dict[Api, tuple[str, Callable[[Prompt], JsonObject]]] = {
    "chat": ("/chat/completions", chat.request),
    "responses": ("/responses", responses.request),
    "messages": ("/v1/messages", anthropic.request),
}
_LONGEST_ERROR_BYTES = 65_536
# A connection is used again only if its response was read to the end, but a server may hold that back.
_DRAIN_SECONDS = 0.5

_written = json_writer(ensure_ascii=False, separators=(",", ":"))


class HttpClient:
    def __init__(self) -> None:
        self._connections = Connections()
        self._identities = Identities()
        # By address, model, API and output schema, since a server may refuse one schema and take the next.
        self._conceded: dict[tuple[str, str, Api, str], JsonObject] = {}

    async def call(self, call: ModelCall) -> Reply:
        usual = service_of(call.profile)
        endpoint = endpoint_of(call.profile, usual)
        key = endpoint.address, call.profile.model, usual.api, _written(call.request.output_schema)
        conceded = self._conceded.get(key, {})
        while True:
            service = replace(usual, **conceded) if conceded else usual
            prompt = Shaper(call.profile, service, call.request).prompt()
            path, build = _APIS[service.api]
            has_media = any(each.media for each in call.request.messages)
            content = await off_loop(_content, build, prompt) if has_media else _content(build, prompt)
            try:
                reply = await self._ask(call, prompt, endpoint, endpoint.url(path), content)
            except faults.Reported as report:
                is_refused = report.status in (400, 422)
                change = concession(service, json.loads(content), report.text) if is_refused else {}
                if change.keys() - conceded.keys():
                    conceded = conceded | change
                    continue
                raise faults.from_report(report, endpoint) from None
            if conceded:
                self._conceded[key] = conceded
            return reply

    async def close(self) -> None:
        await self._connections.close()

    async def _headers(self, endpoint: Endpoint, url: URL, prompt: Prompt, content: bytes) -> dict[str, str]:
        headers = endpoint.headers
        if prompt.cache == "x-grok-conv-id":
            headers.setdefault(prompt.cache, prompt.cache_key)
        if endpoint.profile.auth == "identity":
            signed = await self._identities.headers(endpoint.profile, str(url), content)
            endpoint.hide(signed)
            headers = headers | signed
        return headers

    async def _ask(
        self, call: ModelCall, prompt: Prompt, endpoint: Endpoint, url: URL, content: bytes
    ) -> Reply:
        """Raises Reported for a status that refuses the request, and our own errors for any other fault."""
        headers = await self._headers(endpoint, url, prompt, content)
        try:
            async with await self._connections.post(url, headers, content) as response:
                if not 200 <= response.status < 300:
                    text = await _error_text(response.content)
                    raise faults.Reported.of(text, response.status, response.headers)
                return await _reply(call, prompt, endpoint, response.content)
        except NETWORK_ERRORS as error:
            raise from_network(error, endpoint) from None


async def _reply(call: ModelCall, prompt: Prompt, endpoint: Endpoint, body: StreamReader) -> Reply:
    piece = await body.readany()  # First, so that a call which only waits holds no reader.
    reading = Reading(prompt.service, call.on_text)
    try:
        while not (answer := reading.take(piece)):
            piece = await body.readany()
    except faults.Reported as report:
        raise reading.with_bill(faults.from_report(report, endpoint)) from None
    except Unreadable as error:
        raise reading.with_bill(faults.from_unreadable(error, endpoint)) from None
    if not body.is_eof():
        await _drain(body)
    reply = judge(call, prompt, answer, endpoint.redact)
    if reply.finish == "stop":
        reading.shown.finish(reply.text)
    return reply


def _content(build: Callable[[Prompt], JsonObject], prompt: Prompt) -> bytes:
    try:
        return _written(build(prompt)).encode()
    except UnicodeEncodeError:
        message = "the text for the model is not valid Unicode (a lone surrogate)"
        raise TenutoError(Code.INVALID_VALUE, message) from None


async def _drain(body: StreamReader) -> None:
    with suppress(*NETWORK_ERRORS):  # TimeoutError is among them.
        async with asyncio.timeout(_DRAIN_SECONDS):
            while await body.readany():
                pass


async def _error_text(body: StreamReader) -> str:
    text = b""
    with suppress(*NETWORK_ERRORS):  # The status says enough.
        while len(text) <= _LONGEST_ERROR_BYTES and (piece := await body.readany()):
            text += piece
    return text.decode(errors="replace")
