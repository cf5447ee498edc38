"""The operator's settings, as tenuto.toml spells them. Fields that end in `_ms` drop that suffix there."""
# ruff: noqa: RUF012  Pydantic copies each default.

import json
import re
from copy import deepcopy
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    ValidationInfo,
    field_validator,
    model_validator,
)

from tenuto.domain.config.ag_ui import AgUiSettings
from tenuto.domain.config.hooks import HookName, HookSettings
from tenuto.domain.config.oidc import OidcSettings, is_protected
from tenuto.domain.config.rates import RateText
from tenuto.domain.config.remote_agents import RemoteAgent, RemoteName
from tenuto.domain.config.section import (
    DEFAULT_RETRY_FOR_MS,
    HEADER_NAME,
    OUR_HEADERS,
    Address,
    Milliseconds,
    Section,
    Variable,
)
from tenuto.domain.config.services import SERVICES, Api
from tenuto.domain.config.sinks import SINK_TABLES, Amqp, Mail, SinkSettings, Slack, Teams, Webhook

# `extra_body` may not set these. The model could then see something that the ledger does not record, or the
# provider would keep a conversation of its own.
_OUR_FIELDS = frozenset(
    {"model", "messages", "input", "system", "instructions", "tools", "stream", "n"}
    | {"store", "background", "conversation", "previous_response_id"}
)


PROVIDERS = (*SERVICES, "script")
if TYPE_CHECKING:
    ProviderName = str
else:
    ProviderName = Literal[PROVIDERS]


def _public_url(url: str) -> str:
    # The characters are few, so that a link is safe as it is in a header, a page or a chat message.
    host = r"([A-Za-z0-9._-]+|\[[0-9A-Fa-f:.]+\])(:\d+)?"
    if not re.fullmatch(rf"https?://{host}(/(?!\.\.?(/|$))[\w.~%-]+)*/?", url, re.ASCII):
        raise ValueError(
            'give the address of the console with no user, query or "#", as in "https://ops.example.com/tenuto"'
        )
    return url.rstrip("/")


def _header_names(headers: dict[str, str]) -> dict[str, str]:
    for name in headers:
        if not HEADER_NAME.fullmatch(name):
            raise ValueError('name each header with ASCII letters, digits and "_.-", as in "X-Team"')
        if name.lower() in OUR_HEADERS:
            raise ValueError(f"remove {name}: Tenuto decides that header")
    return headers


def _header_value(value: str) -> str:
    if not (value.isascii() and value.isprintable()):
        raise ValueError("give one line of ASCII text")
    return value.strip()


def _extra_body(fields: dict[str, Any]) -> dict[str, Any]:
    if ours := _OUR_FIELDS.intersection(fields):
        raise ValueError(f"remove {', '.join(sorted(ours))}: Tenuto decides that part of a request")
    if not all(isinstance(fields.get(name, {}), dict) for name in ("text", "output_config")):
        raise ValueError("give text and output_config as tables")
    try:
        json.dumps(fields, allow_nan=False)
    except (TypeError, ValueError):
        raise ValueError("give only values that JSON has, and quote a date") from None
    return deepcopy(fields)  # Pydantic copies only the top level, and the caller may change the rest.


def _bytes(size: object) -> object:
    if not isinstance(size, str):
        return size
    if not (written := re.fullmatch(r"(\d{1,9}) ?([KMG])B", size)):
        raise ValueError('give a size such as "500KB", "20MB" or "2GB"')
    return int(written[1]) << 10 * (1 + "KMG".index(written[2]))


def _bucket(url: str) -> str:
    if not re.fullmatch(r"s3://[a-z0-9][a-z0-9.-]{2,62}(/\w[\w.-]*)*/?", url, re.ASCII):
        raise ValueError('give a bucket and, if you like, a folder in it, as in "s3://my-bucket/tenuto"')
    return url.rstrip("/")


HeaderValue = Annotated[str, AfterValidator(_header_value)]


class Prices(Section):
    """US dollars for a million tokens."""

    input: float = Field(ge=0)
    output: float = Field(ge=0)
    cache_read: float | None = Field(None, ge=0)
    cache_write: float | None = Field(None, ge=0)
    reasoning: float | None = Field(None, ge=0)


class ModelProfile(Section):
    provider: ProviderName
    model: str = "scripted"
    base_url: Address | None = None
    api_key_env: Variable | None = None
    script: Path | None = None
    timeout_ms: Milliseconds = Field(600_000, alias="timeout", gt=0)
    retry_for_ms: Milliseconds = Field(DEFAULT_RETRY_FOR_MS, alias="retry_for")
    fallback: str | None = None
    rate: RateText | None = None
    token_rate: RateText | None = None
    max_concurrent: int | None = Field(None, ge=1)
    context_tokens: int | None = Field(None, ge=256)
    prices: Prices | None = None
    extra_body: Annotated[dict[str, Any], AfterValidator(_extra_body)] = {}
    api: Api | None = None
    auth: Literal["key", "identity"] = "key"
    headers: Annotated[dict[str, HeaderValue], AfterValidator(_header_names)] = Field({}, repr=False)
    headers_env: Annotated[dict[str, Variable], AfterValidator(_header_names)] = {}
    prompt_cache: bool = True
    takes: tuple[Literal["images", "pdf"], ...] | None = None


class ApprovalEscalation(Section):
    after: str | float
    to: str | tuple[str, ...]


class ApprovalRule(Section):
    """The options of `tenuto.Approval`, which checks them against the tool once that is listed."""

    when: str | None = None
    to: str | tuple[str, ...] | None = None
    approvals: int = Field(1, ge=1)
    exclude: str | tuple[str, ...] | None = None
    deadline: str | float | None = None
    escalate: ApprovalEscalation | None = None


class McpServer(Section):
    command: tuple[str, ...] | None = Field(None, min_length=1)
    env: dict[str, str] = {}
    pass_env: tuple[Variable, ...] = ()
    url: Address | None = None
    bearer_token_env: Variable | None = None
    retry_for_ms: Milliseconds = Field(DEFAULT_RETRY_FOR_MS, alias="retry_for")
    rate: RateText | None = None
    max_concurrent: int | None = Field(None, ge=1)
    once: tuple[str, ...] = ()
    approval: tuple[str, ...] = ()
    approval_rules: dict[str, ApprovalRule] = {}


class WorkerSettings(Section):
    slots: int = Field(256, ge=1)
    spare_slots: int | None = Field(None, ge=0)
    lease_ms: Milliseconds = Field(10_000, alias="lease", ge=100)
    grace_ms: Milliseconds = Field(10_000, alias="grace")
    queues: tuple[str, ...] = Field(("default",), min_length=1)

    @property
    def slots_to_lend(self) -> int:
        """Whoever sets `slots` may have sized something else by it, so then it is exact."""
        if self.spare_slots is not None:
            return self.spare_slots
        return 0 if "slots" in self.model_fields_set else 16


class SubstrateSettings(Section):
    kind: Literal["builtin", "temporal"] = "builtin"
    address: str = Field("localhost:7233", min_length=1)
    namespace: str = Field("default", min_length=1)
    task_queue: str = Field("tenuto", min_length=1, max_length=200)
    api_key_env: Variable | None = None
    tls: bool | None = None
    tls_ca_file: Path | None = None
    tls_cert_file: Path | None = None
    tls_key_file: Path | None = None
    tls_server_name: str | None = None

    @model_validator(mode="after")
    def _fits_together(self) -> Self:
        if self.model_fields_set and "kind" not in self.model_fields_set:
            raise ValueError('add kind = "temporal"')
        if (self.tls_cert_file is None) != (self.tls_key_file is None):
            raise ValueError("give tls_cert_file and tls_key_file together")
        return self

    @property
    def uses_tls(self) -> bool:
        """TLS is on if an API key or a certificate setting is given, unless `tls` says otherwise."""
        wanting = (self.api_key_env, self.tls_ca_file, self.tls_cert_file, self.tls_server_name)
        return any(wanting) if self.tls is None else self.tls


class FileSettings(Section):
    max_bytes: Annotated[int, BeforeValidator(_bytes)] = Field(1 << 30, alias="max_size", gt=0)
    keep_unused_ms: Milliseconds = Field(86_400_000, alias="keep_unused", gt=0)
    url: Annotated[str, AfterValidator(_bucket)] | None = None
    endpoint: Address | None = None
    region: str | None = Field(None, pattern=r"^[\w-]+$")
    auth: Literal["key", "identity"] = "key"

    @model_validator(mode="after")
    def _fits_together(self) -> Self:
        if not self.url and (self.endpoint or self.region or self.auth != "key"):
            raise ValueError('add the bucket, as in url = "s3://my-bucket/tenuto"')
        return self


class CheckpointSettings(Section):
    native: bool = True


class TelemetrySettings(Section):
    content: bool = False


class Settings(Section):
    # The folder that relative paths start from: that of tenuto.toml, or else the working folder.
    home: Path = Field(default_factory=Path.cwd)
    store: str = "sqlite:///.tenuto/tenuto.db"
    public_url: Annotated[Address, AfterValidator(_public_url)] | None = None
    tools: tuple[str, ...] = ()
    agents: tuple[str, ...] = ()
    models: dict[str, ModelProfile] = {}
    mcp: dict[str, McpServer] = {}
    a2a: dict[RemoteName, RemoteAgent] = {}
    worker: WorkerSettings = Field(default_factory=WorkerSettings)
    substrate: SubstrateSettings = Field(default_factory=SubstrateSettings)
    files: FileSettings = Field(default_factory=FileSettings)
    checkpoints: CheckpointSettings = Field(default_factory=CheckpointSettings)
    telemetry: TelemetrySettings = Field(default_factory=TelemetrySettings)
    oidc: OidcSettings | None = None
    hooks: dict[HookName, HookSettings] = {}
    ag_ui: AgUiSettings = Field(default_factory=AgUiSettings)
    webhooks: list[Webhook] = []
    amqp: list[Amqp] = []
    slack: list[Slack] = []
    teams: list[Teams] = []
    mail: list[Mail] = []

    @field_validator("oidc")
    @classmethod
    def _has_a_way_back(cls, oidc: OidcSettings | None, earlier: ValidationInfo) -> OidcSettings | None:
        if oidc and "public_url" in earlier.data and not is_protected(earlier.data["public_url"] or ""):
            raise ValueError(
                'add the console\'s address above it, as in public_url = "https://ops.example.com"'
            )
        return oidc

    @field_validator(*SINK_TABLES)
    @classmethod
    def _named_apart(cls, sinks: list[SinkSettings], earlier: ValidationInfo) -> list[SinkSettings]:
        others = (sink for table in SINK_TABLES for sink in earlier.data.get(table, ()))
        names = [sink.id for sink in (*others, *sinks)]
        if twice := [name for name in names if names.count(name) > 1]:
            raise ValueError(f'two sinks are named "{twice[0]}"; give each a name of its own')
        return sinks

    @property
    def sinks(self) -> list[SinkSettings]:
        return [sink for table in SINK_TABLES for sink in getattr(self, table)]
