"""The table `[a2a.NAME]` of tenuto.toml."""

import re
from typing import Annotated, Any, Literal, Self
from urllib.parse import urlsplit

from pydantic import AfterValidator, Field, model_validator

from tenuto.domain.config.section import (
    DEFAULT_RETRY_FOR_MS,
    HEADER_NAME,
    OUR_HEADERS,
    Address,
    Milliseconds,
    Section,
    Variable,
)


def _bare(url: str) -> str:
    parts = urlsplit(url)
    if "@" in parts.netloc or parts.query or parts.fragment:
        raise ValueError(
            'give an address with no user, query or "#"; a key goes in bearer_token_env or headers_env'
        )
    return url


def _agent_name(name: str) -> str:
    if not re.fullmatch(r"[A-Za-z0-9_-]{1,48}", name):
        raise ValueError('name the agent with up to 48 ASCII letters, digits, "_" and "-"')
    return name


def _header_name(name: str) -> str:
    if not HEADER_NAME.fullmatch(name) or name.lower() in (*OUR_HEADERS, "a2a-version"):
        raise ValueError('name a header that Tenuto does not set itself, as in "X-API-Key"')
    return name


def _schema(schema: dict[str, Any]) -> dict[str, Any]:
    from tenuto.domain.schemas.validation import schema_problem  # Slow to import.

    if problem := schema_problem(schema):
        raise ValueError(f"give a valid JSON Schema: {problem[:300]}")
    return schema


RemoteName = Annotated[str, AfterValidator(_agent_name)]
_BareAddress = Annotated[Address, AfterValidator(_bare)]


class RemoteAgent(Section):
    url: _BareAddress
    endpoint: _BareAddress | None = None
    bearer_token_env: Variable | None = None
    headers_env: dict[Annotated[str, AfterValidator(_header_name)], Variable] = Field(default_factory=dict)
    description: str = ""
    output: Literal["text", "parts"] = "text"
    output_schema: Annotated[dict[str, Any], AfterValidator(_schema)] | None = None
    to: tuple[Annotated[str, Field(pattern=r"^[^\x00-\x1f]{1,200}$")], ...] = ()
    timeout_ms: Milliseconds = Field(600_000, alias="timeout", gt=0)
    retry_for_ms: Milliseconds = Field(DEFAULT_RETRY_FOR_MS, alias="retry_for")

    @model_validator(mode="after")
    def _has_one_output(self) -> Self:
        if self.output_schema is not None and "output" in self.model_fields_set:
            raise ValueError("give output or output_schema, and not both")
        return self
