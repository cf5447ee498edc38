"""The tables of tenuto.toml that say where events and messages are sent."""

import re
from abc import abstractmethod
from collections.abc import Collection
from typing import Annotated, Literal, Self
from urllib.parse import urlsplit

from pydantic import AfterValidator, Field, model_validator

from tenuto.domain.config.section import Address, Milliseconds, Section, Variable
from tenuto.domain.data.values import digest
from tenuto.domain.errors import suggest
from tenuto.domain.events import TERMINAL_STATUS, EventType
from tenuto.domain.events.requests import InputRequested
from tenuto.domain.people.access import PERSON, bare_name, identity, is_list_of_names, may_mean

SINK_TABLES = ("webhooks", "amqp", "slack", "teams", "mail")

_DOMAIN = r"[A-Za-z0-9-]{1,63}(?:\.[A-Za-z0-9-]{1,63}){0,8}"
# Narrower than the standard, which lets one address quote, route to or list another.
_MAILBOX = re.compile(rf"[A-Za-z0-9_+'-]{{1,64}}(?:\.[A-Za-z0-9_+'-]{{1,64}}){{0,8}}@({_DOMAIN})")
_EVERY_REQUEST = "*"


def _sink_name(name: str) -> str:
    if not re.fullmatch(r"\w[\w.:/-]{0,299}", name, re.ASCII):
        raise ValueError('use ASCII letters, digits and "_.:/-", as in "billing"')
    return name


def _exchange(name: str) -> str:
    if not re.fullmatch(r"[\w.:-]{1,127}", name, re.ASCII):
        raise ValueError('use up to 127 ASCII letters, digits and "_.:-"')
    return name


def _event_types(names: tuple[str, ...]) -> tuple[str, ...]:
    known = set(map(str, EventType))
    if unknown := [name for name in names if name not in known]:
        raise ValueError(f'"{unknown[0][:60]}" is no event type; {suggest(unknown[0], known)}')
    return names


def _mailbox(address: str) -> str:
    if not _MAILBOX.fullmatch(address):
        raise ValueError('give one address in ASCII and nothing else, as in "leads@example.com"')
    return address


def _domain(name: str) -> str:
    if not re.fullmatch(_DOMAIN, name):
        raise ValueError('give what follows the "@" of an address, as in "example.com"')
    return name.lower()


def _is_among(name: str, audience: Collection[str]) -> bool:
    """A bare name means either kind, but `person:leads` is not `group:leads`."""
    return any(
        identity(name) in (identity(each), bare_name(each)) or bare_name(name) == identity(each)
        for each in audience
    )


def _addressee(name: str) -> str:
    if is_list_of_names(name):
        raise ValueError('give each name by itself, as in ["leads", "finance"]')
    return name


Mailbox = Annotated[str, AfterValidator(_mailbox)]
Addressee = Annotated[str, AfterValidator(_addressee)]


class SinkSettings(Section):
    name: Annotated[str, AfterValidator(_sink_name)] | None = None
    events: Annotated[tuple[str, ...], AfterValidator(_event_types)] = Field(
        (*TERMINAL_STATUS, InputRequested.TYPE), min_length=1
    )
    timeout_ms: Milliseconds = Field(15_000, alias="timeout", gt=0)
    attempts: int = Field(20, ge=1)
    delay_ms: Milliseconds = Field(5000, alias="delay", gt=0)
    max_delay_ms: Milliseconds = Field(21_600_000, alias="max_delay", gt=0)
    max_concurrent: int = Field(16, ge=1, le=1024)

    @property
    @abstractmethod
    def id(self) -> str:
        """Identifies the sink in the store. It never contains a secret."""


class Webhook(SinkSettings):
    url: Address | None = Field(None, repr=False)
    url_env: Variable | None = None
    secret_env: Variable

    @model_validator(mode="after")
    def _has_one_address(self) -> Self:
        if (self.url is None) == (self.url_env is None):
            raise ValueError("give either url or url_env")
        return self

    @property
    def id(self) -> str:
        url = self.url or ""
        return self.name or self.url_env or f"{urlsplit(url).hostname}/{digest(url)[:8]}"


class Amqp(SinkSettings):
    url_env: Variable
    exchange: Annotated[str, AfterValidator(_exchange)] = "tenuto"

    @property
    def id(self) -> str:
        return self.name or f"{self.url_env}/{self.exchange}"


class MessageSettings(SinkSettings):
    """A sink that tells people of requests."""

    events: tuple[Literal["InputRequested", "InputEscalated"], ...] = Field(
        ("InputRequested", "InputEscalated"), min_length=1
    )
    max_concurrent: int = Field(1, ge=1, le=1024)  # A channel takes about one message a second.
    url_env: Variable

    @property
    def id(self) -> str:
        return self.name or self.url_env


class Chat(MessageSettings):
    to: tuple[Addressee, ...] | None = Field(None, min_length=1)

    def wants(self, audience: Collection[str]) -> bool:
        return self.to is None or any(_is_among(name, audience) for name in self.to)


class Slack(Chat): ...


class Teams(Chat): ...


class Mail(MessageSettings):
    sender: Mailbox = Field(alias="from")
    recipients: dict[str, tuple[Mailbox, ...]] = Field(default_factory=dict)
    domains: tuple[Annotated[str, AfterValidator(_domain)], ...] = ()

    @model_validator(mode="after")
    def _has_somebody_to_write_to(self) -> Self:
        if not (self.recipients or self.domains):
            raise ValueError('give domains, or recipients as in {leads = ["leads@example.com"]}')
        return self

    def addresses(self, audience: Collection[str], exclude: Collection[str]) -> list[str]:
        """A name may come from a run's input, so one that is an address counts only in these `domains`."""
        names = [*audience, _EVERY_REQUEST]
        listed = [each for name, some in self.recipients.items() if _is_among(name, names) for each in some]
        people = (identity(name).removeprefix(PERSON) for name in audience)
        own = [name for name in people if (found := _MAILBOX.fullmatch(name)) and found[1] in self.domains]
        return sorted({each.lower() for each in (*listed, *own) if not may_mean(exclude, each)})
