"""A remote agent's credentials, and the origins that may see them."""

import os
from dataclasses import replace
from urllib.parse import quote, urlsplit

from tenuto.domain.config.remote_agents import RemoteAgent
from tenuto.domain.data.values import map_texts
from tenuto.domain.errors import Code, InvalidError
from tenuto.domain.plumbing.redaction import Redactor, names_credential
from tenuto.remote.report import Report


def secrets_of(name: str, settings: RemoteAgent) -> dict[str, str]:
    """By variable. Raises InvalidError."""
    secrets = {}
    for variable in filter(None, (settings.bearer_token_env, *settings.headers_env.values())):
        value = secrets[variable] = os.environ.get(variable, "").strip()
        if not (value and value.isascii() and value.isprintable()):
            flaw = "holds a line break, or a character that no token has" if value else "is not set"
            message = f'remote agent "{name}" needs the variable {variable}, which {flaw}'
            raise InvalidError(Code.INVALID_CONFIG, f"{message}; set it wherever a worker runs")
    return secrets


def headers_of(settings: RemoteAgent, secrets: dict[str, str]) -> dict[str, str]:
    headers = {header: secrets[variable] for header, variable in settings.headers_env.items()}
    if settings.bearer_token_env:
        headers["Authorization"] = f"Bearer {secrets[settings.bearer_token_env]}"
    return headers


class Masks:
    """Keeps credentials that the agent quotes out of the store. A header such as a tenant's name is none."""

    def __init__(self, settings: RemoteAgent, secrets: dict[str, str]) -> None:
        plain = {
            variable
            for header, variable in settings.headers_env.items()
            if not (names_credential(f"{header} {variable}") or header.lower() == "cookie")
        } - {settings.bearer_token_env}
        self._by_label = {f"${name}": value for name, value in secrets.items() if name not in plain}
        self._redactor = Redactor(self._by_label)

    def over(self, report: Report) -> Report:
        if not self._by_label:
            return report
        text, data, links = map_texts(
            [report.text, report.data, report.links], self._redactor.redact, keys=True
        )
        return replace(report, text=text, data=data, links=links)

    def lifted_from(self, url: str) -> str:
        """For fetching a link at the agent's own origin."""
        for label in sorted(self._by_label, key=len, reverse=True):
            url = url.replace(label, quote(self._by_label[label], safe=""))
        return url


def is_own(settings: RemoteAgent, url: str) -> bool:
    """Whether the address has an origin that the operator named. No other is ever contacted."""
    return (origin := origin_of(url)) is not None and origin in map(
        origin_of, filter(None, (settings.url, settings.endpoint))
    )


def origin_of(url: str) -> str | None:
    try:
        parts = urlsplit(url)
        port = parts.port or {"http": 80, "https": 443}[parts.scheme]
    except (ValueError, KeyError):
        return None
    # Parsers disagree about where the host is in an address with these.
    is_plain = "@" not in parts.netloc and "\\" not in url and url.isprintable()
    return f"{parts.scheme}://{parts.hostname}:{port}" if is_plain and parts.hostname else None
