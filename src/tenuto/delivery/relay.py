"""The relay. Each sink is served by itself, so one that is down or hangs holds up no other."""

import asyncio
from functools import partial

from tenuto.control.commit.writer import Writer
from tenuto.control.queries import outgoing
from tenuto.control.queries.observers import Observers
from tenuto.delivery.sink import Sink
from tenuto.delivery.sink_relay import Reader, SinkRelay
from tenuto.delivery.subscriber import Subscriber
from tenuto.domain.config.settings import Settings
from tenuto.domain.config.sinks import Amqp, Chat, Mail, MessageSettings, SinkSettings, Webhook
from tenuto.domain.errors import missing_extra


class Relay:
    def __init__(self, settings: Settings, writer: Writer, observers: Observers) -> None:
        self._sinks = settings.sinks
        self._public_url = settings.public_url
        self._writer = writer
        self._observers = observers
        self._relays: list[SinkRelay] = []
        self._subscriber: Subscriber | None = None

    def start(self) -> None:
        """Raises InvalidError, with nothing started, unless every sink has what it needs."""
        if not self._subscriber:
            opened = [(settings, open_sink(settings), self._reader(settings)) for settings in self._sinks]
            wanted = {sink.id: frozenset(sink.events) for sink in self._sinks}
            self._subscriber = Subscriber(wanted, self._writer, self._observers)
            self._relays = [SinkRelay(*each, self._writer, self._observers) for each in opened]

    async def close(self, grace_ms: int) -> None:
        """Delivers what is due, for at most that long. The rest stays in the outbox."""
        await asyncio.gather(*(each.close(grace_ms / 1000) for each in self._relays))
        if self._subscriber:
            await self._subscriber.close()

    def _reader(self, settings: SinkSettings) -> Reader:
        read = outgoing.notice if isinstance(settings, MessageSettings) else outgoing.event
        return partial(read, public_url=self._public_url)


def open_sink(settings: SinkSettings) -> Sink:
    if isinstance(settings, Webhook):
        from tenuto.delivery.webhook import WebhookSink

        return WebhookSink(settings)
    if isinstance(settings, Chat):
        from tenuto.delivery.messages.chat import ChatSink

        return ChatSink(settings)
    if isinstance(settings, Mail):
        from tenuto.delivery.messages.mail import MailSink

        return MailSink(settings)
    assert isinstance(settings, Amqp)
    try:
        from tenuto.delivery.amqp import AmqpSink
    except ModuleNotFoundError:
        raise missing_extra(f'the sink "{settings.id}"', "amqp") from None
    return AmqpSink(settings)
