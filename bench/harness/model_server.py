"""A Chat Completions server that streams as OpenAI's does, and costs little. It prints its port.

Offered a tool, it calls that with the prompt's last word. Then it replies in 36 pieces, the last of which
is the tool's result. `GET /calls` gives the number of replies so far.
"""

import argparse
import asyncio
import json
import re
from contextlib import suppress
from functools import cache

from bench.runtimes.agent import MODEL, REPLY

_STREAM = b"HTTP/1.1 200 OK\r\nContent-Type: text/event-stream\r\nTransfer-Encoding: chunked\r\n\r\n"
_ENVELOPE = {
    "id": "chatcmpl-1",
    "object": "chat.completion.chunk",
    "created": 1782321917,
    "model": MODEL,
    "service_tier": "default",
    "system_fingerprint": None,
    "usage": None,
}
_USAGE = {"prompt_tokens": 60, "completion_tokens": 36, "total_tokens": 96}


def _chunk(data):
    event = f"data: {data}\n\n".encode()
    return b"%x\r\n%b\r\n" % (len(event), event)


def _delta(finish_reason=None, **delta):
    choice = {"index": 0, "delta": delta, "finish_reason": finish_reason}
    return _chunk(json.dumps(_ENVELOPE | {"choices": [choice]}, separators=(",", ":")))


@cache
def _text(piece):
    return _delta(content=piece)


_START = _delta(role="assistant", content="", refusal=None)
_END = _chunk(json.dumps(_ENVELOPE | {"choices": [], "usage": _USAGE})), _chunk("[DONE]") + b"0\r\n\r\n"
_WORDS = [_text(word) for word in re.findall(r"\S+ ", REPLY)]


def _text_of(message):
    content = message["content"]
    return content if isinstance(content, str) else "".join(part["text"] for part in content)


def _reply_to(request):
    assert request["stream"], "every runtime must stream"
    last = request["messages"][-1]
    if last["role"] == "tool":
        return [_START, *_WORDS, _text(_text_of(last)), _delta("stop"), *_END]
    if not request.get("tools"):
        return [_START, *_WORDS, _text("done"), _delta("stop"), *_END]
    function = {"name": request["tools"][0]["function"]["name"], "arguments": ""}
    calls = [{"id": "call_1", "type": "function", "function": function}] + [
        {"function": {"arguments": piece}}
        for piece in ('{"', "order", '":"', _text_of(last).split()[-1], '"}')
    ]
    return [
        _START,
        *(_delta(tool_calls=[{"index": 0, **call}]) for call in calls),
        _delta("tool_calls"),
        *_END,
    ]


class Model:
    def __init__(self, wait, gap, whole):
        self._wait, self._gap, self._whole = wait, gap, whole
        self._calls = 0

    async def serve(self, reader, writer):
        with suppress(asyncio.IncompleteReadError, ConnectionError):
            try:
                while not (head := await reader.readuntil(b"\r\n\r\n")).startswith(b"GET"):
                    body = await reader.readexactly(int(re.search(rb"(?i)content-length: (\d+)", head)[1]))
                    await self._stream([_STREAM, *_reply_to(json.loads(body))], writer)
                writer.write(b"HTTP/1.0 200 OK\r\n\r\n%d" % self._calls)
            finally:
                writer.close()

    async def _stream(self, pieces, writer):
        self._calls += 1
        if self._wait:
            await asyncio.sleep(self._wait)
        for piece in [b"".join(pieces)] if self._whole else pieces:
            writer.write(piece)
            if self._gap:
                await asyncio.sleep(self._gap)


async def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--wait", type=float, default=0, help="seconds before a reply")
    parser.add_argument("--gap", type=float, default=0, help="seconds between its chunks")
    parser.add_argument("--whole", action="store_true", help="sends all its chunks in one write")
    model = Model(**vars(parser.parse_args()))
    server = await asyncio.start_server(model.serve, "127.0.0.1", 0, backlog=4096)
    print(server.sockets[0].getsockname()[1], flush=True)
    await server.serve_forever()


if __name__ == "__main__":
    asyncio.run(main())
