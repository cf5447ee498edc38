"""One response's bytes, read into an answer as they come."""

import json
import re
from collections.abc import Callable, Iterable
from contextlib import suppress

from tenuto.domain.config.services import Api, Service
from tenuto.domain.data.repeated_keys import repeated_key
from tenuto.domain.data.values import Json
from tenuto.providers.apis import anthropic, chat_stream, responses
from tenuto.providers.calls import TransientError
from tenuto.providers.transport import faults
from tenuto.providers.transport.events import EventParser
from tenuto.providers.wire.judging import billed
from tenuto.providers.wire.parts import Answer, Reader, Unreadable
from tenuto.providers.wire.surrogates import PairJoiner
from tenuto.providers.wire.think_tags import ThinkFilter

_READERS: dict[Api, Callable[[Callable[[str], None]], Reader]] = {
    "chat": chat_stream.ChatReader,
    "responses": responses.ResponsesReader,
    "messages": anthropic.MessagesReader,
}
_WRONG_SHAPE = (ValueError, TypeError, LookupError, AttributeError, RecursionError)
_ARGUMENTS_AS_OBJECT = re.compile(r'"(?:arguments|input)"\s*:\s*\{\s*"')


class Reading:
    def __init__(self, service: Service, on_text: Callable[[str], None]) -> None:
        self.shown = ThinkFilter(on_text, may_be_open=service.opens_thinking)
        self._service = service
        self._parser = EventParser()
        self._reader = _READERS[service.api](PairJoiner(self.shown.hear).hear)

    def take(self, piece: bytes) -> Answer | None:
        """The answer, once the stream or the response has ended. Raises Reported or Unreadable.

        An empty piece is the end of the response.
        """
        reader = self._reader
        try:
            self._take_events(self._parser.feed(piece) if piece else self._parser.finish())
            return reader.answer() if reader.ended or not piece else None
        except faults.Reported:
            if not reader.is_cut_off:  # OpenRouter follows a reply that reached its limit with an error.
                raise
            return reader.answer()
        except _WRONG_SHAPE as error:
            raise Unreadable("an event of an unknown shape") from error

    def with_bill(self, fault: Exception) -> Exception:
        """A stream that failed may still have said what it cost."""
        with suppress(*_WRONG_SHAPE, Unreadable):
            bill = self._reader.bill()
            if isinstance(fault, TransientError) and bill.usage and bill.usage.output_tokens:
                fault.discarding(billed(self._service, bill))
        return fault

    def _take_events(self, events: Iterable[tuple[str, str]]) -> None:
        reader, api = self._reader, self._service.api
        for name, data in events:
            if data == "[DONE]":
                reader.done()
            else:
                _feed(reader, api, name, data)
            if reader.ended:
                break
            if reader.reasons_apart:
                self.shown.may_be_open = False


def _feed(reader: Reader, api: Api, name: str, data: str) -> None:
    try:
        event = json.loads(data)
    except ValueError:
        if name in ("ping", "keepalive", "heartbeat"):
            return
        if name != "error":
            raise Unreadable("text that is no event of its API", data) from None
        event = data
    if name == "error" or faults.is_error(event):
        with suppress(*_WRONG_SHAPE, Unreadable):  # It may hold the usage too.
            reader.feed(event)
        raise faults.Reported(event)
    if name == "body":
        raise Unreadable("one JSON value, though a stream was asked for")
    if (spoken := _api_of(event)) not in (None, api):
        raise Unreadable(f'events of the API "{spoken}", but the profile asks in the API "{api}"')
    # Arguments that come as text are checked when the tool is called. An object has lost the first value.
    if _ARGUMENTS_AS_OBJECT.search(data) and repeated_key(data) is not None:
        raise Unreadable("a tool call that gives a key twice")
    reader.feed(event)


def _api_of(event: Json) -> Api | None:
    """For an event that only one API has."""
    kind = str(event.get("type") or "")
    if "choices" in event:
        return None if kind else "chat"
    return "responses" if kind.startswith("response.") else "messages" if kind == "message_start" else None
