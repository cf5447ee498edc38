"""What all the tables of tenuto.toml are made of."""

import re
from contextlib import suppress
from ipaddress import ip_address
from typing import Annotated
from urllib.parse import urlsplit

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict

from tenuto.domain.times import parse_duration

DEFAULT_RETRY_FOR_MS = 21_600_000  # How long an outage is waited out.
HEADER_NAME = re.compile(r"[\w.-]+", re.ASCII)
OUR_HEADERS = frozenset({"host", "content-length", "content-type", "transfer-encoding", "connection"})


def _variable(name: str) -> str:
    if not re.fullmatch(r"[A-Za-z_][A-Za-z0-9_]*", name):
        raise ValueError("give the name of an environment variable, such as MY_KEY, and not its value")
    return name


def http_address(url: str) -> str:
    problem = "give an address that starts with http:// or https://"
    with suppress(ValueError):  # Its message quotes a part of the address, which may hold a secret.
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname:
            problem = "give a port from 1 to 65535 after the host's colon, or leave the colon out"
            if parts.port != 0:
                return url
    raise ValueError(problem)


def is_this_machine(host: str) -> bool:
    with suppress(ValueError):
        return host == "localhost" or ip_address(host).is_loopback
    return False


Milliseconds = Annotated[int, BeforeValidator(parse_duration)]
Variable = Annotated[str, AfterValidator(_variable)]
Address = Annotated[str, AfterValidator(http_address)]


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)
