"""Where a profile's requests go, with which headers, and which of all that is secret."""

import os
import re
from base64 import b64encode
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from urllib.parse import parse_qsl, quote, unquote, urlsplit

from yarl import URL

from tenuto.domain.config.loading import key_variable
from tenuto.domain.config.services import Service
from tenuto.domain.config.settings import ModelProfile
from tenuto.domain.errors import Code, TenutoError
from tenuto.domain.plumbing.redaction import Redactor, names_credential
from tenuto.providers.services import address_of

_USUAL_HEADERS = {
    "content-type": "application/json",
    "accept": "application/json, text/event-stream",
    "user-agent": "tenuto",
}
_NO_KEY = "none"  # Some servers that check no key still want the header.
_KEPT_IN_URLS = "%/?:@!$&'()*+,;=[]"
_MASKED = re.compile(r"([\w-]{0,40})\*{3,}([\w-]*)")  # Providers echo the ends of a key that they refuse.


@dataclass(slots=True)
class Endpoint:
    profile: ModelProfile
    address: str = field(repr=False)
    key: str | None = field(repr=False)
    headers: dict[str, str] = field(repr=False)  # With names in lower case.
    secrets: dict[str, str] = field(repr=False)  # By the label that a message shows for each.

    @property
    def who(self) -> str:
        return f'the provider of "{self.profile.model}"'

    def url(self, path: str) -> URL:
        return _url(self.address, path)

    def hide(self, headers: Mapping[str, str]) -> None:
        self.secrets |= {f"[{name}]": value for name, value in headers.items() if names_credential(name)}

    def redact(self, text: str) -> str:
        """For anything that the provider wrote, which may quote the request."""
        address = urlsplit(self.address)
        query = {f"[{name}]": value for name, value in parse_qsl(address.query)}
        secrets = {label: value for label, value in query.items() if names_credential(label)} | self.secrets
        # A server quotes a token without the "Bearer" before it.
        secrets = {label: re.sub(r"(?i)^(?:bearer|basic) +", "", value) for label, value in secrets.items()}
        secrets |= {"[password]": unquote(address.password or ""), "[key]": self.key or ""}
        others = {label: value for label, value in query.items() if not re.search("(?i)version", label)}
        return _MASKED.sub(self._without_masked_key, Redactor(secrets, others).redact(text))

    def _without_masked_key(self, found: re.Match[str]) -> str:
        """Stars with a word on one side only are mostly emphasis, as in "***Error***"."""
        head, tail, key = found[1], found[2], self.key
        is_end_of_ours = key and (head or tail) and key.startswith(head) and key.endswith(tail)
        return "[key]" if (head and tail) or is_end_of_ours else found[0]


def endpoint_of(profile: ModelProfile, service: Service) -> Endpoint:
    """Reads the environment anew, so that a key can be changed. Raises TenutoError."""
    address, variable = address_of(profile), key_variable(profile)
    key = variable and _value(variable, f'the key of "{profile.model}"', "key")
    endpoint = Endpoint(profile, address, key, dict(_USUAL_HEADERS), {})
    headers = endpoint.headers
    if service.api == "messages":
        headers["anthropic-version"] = service.anthropic_version
    if key and service.key_header:
        headers[service.key_header] = key
    elif profile.auth == "key" and not service.key_header:
        headers["authorization"] = f"Bearer {key or _NO_KEY}"
    if (parts := urlsplit(address)).username:
        login = b64encode(unquote(f"{parts.username}:{parts.password or ''}").encode()).decode()
        headers["authorization"] = endpoint.secrets["[login]"] = f"Basic {login}"
    headers |= (given := {name.lower(): value for name, value in profile.headers.items()})
    endpoint.hide(given)
    optional = service.headers_env if not profile.base_url or service.owns(address) else {}
    present = {name: each for name, each in optional.items() if os.environ.get(each, "").strip()}
    for name, variable in (present | profile.headers_env).items():
        value = _value(variable, f'the header {name} of "{profile.model}"', "header")
        headers[name.lower()] = endpoint.secrets[f"${variable}"] = value
    return endpoint


def _value(variable: str, what: str, kind: str) -> str:
    value = os.environ.get(variable, "").strip()
    if not (value and value.isascii() and value.isprintable()):
        problem = f"holds a character that no {kind} has" if value else "is not set"
        raise TenutoError(Code.INVALID_CONFIG, f"{what} is in {variable}, which {problem}")
    return value


@lru_cache(maxsize=256)
def _url(address: str, path: str) -> URL:
    """Escapes stay as they were written, since a signature may cover them. yarl would undo some."""
    parts = urlsplit(address)
    host = parts.netloc.rpartition("@")[2]
    target = parts.path.removesuffix(path) + path + (parts.query and f"?{parts.query}")
    try:
        origin = URL(f"{parts.scheme}://{host}")
        return URL(f"{origin}{quote(target, _KEPT_IN_URLS)}", encoded=True)
    except ValueError:
        message = "the address of a model profile holds a character that no address has"
        raise TenutoError(Code.INVALID_CONFIG, message) from None
