"""The operator's settings, as tenuto.toml spells them. Fields that end in `_ms` drop that suffix there."""

import re
from pathlib import Path
from typing import Annotated, Literal
from urllib.parse import urlsplit

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field

from tenuto.domain.times import parse_duration


def _variable(name: str) -> str:
    if not re.fullmatch(r"[A-Za-z_][A-Za-z0-9_]*", name):
        raise ValueError("give the name of an environment variable, such as MY_KEY, and not its value")
    return name


def _address(url: str) -> str:
    parts = urlsplit(url)
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
        raise ValueError("give an address that starts with http:// or https://")
    return url


Milliseconds = Annotated[int, BeforeValidator(parse_duration)]
Variable = Annotated[str, AfterValidator(_variable)]
Address = Annotated[str, AfterValidator(_address)]


class _Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


class Prices(_Section):
    """US dollars for a million tokens."""

    input: float = Field(ge=0)
    output: float = Field(ge=0)


class ModelProfile(_Section):
    provider: Literal["openai", "script"]
    model: str = "scripted"
    base_url: Address | None = None
    api_key_env: Variable | None = None
    script: Path | None = None
    timeout_ms: Milliseconds = Field(600_000, alias="timeout", gt=0)
    retry_for_ms: Milliseconds = Field(21_600_000, alias="retry_for")
    fallback: str | None = None
    max_concurrent: int | None = Field(None, ge=1)
    prices: Prices | None = None


class McpServer(_Section):
    command: tuple[str, ...] | None = Field(None, min_length=1)
    env: dict[str, str] = {}
    pass_env: tuple[Variable, ...] = ()
    url: Address | None = None
    bearer_token_env: Variable | None = None
    once: tuple[str, ...] = ()
    approval: tuple[str, ...] = ()


class WorkerSettings(_Section):
    slots: int = Field(256, ge=1)
    lease_ms: Milliseconds = Field(10_000, alias="lease", ge=100)
    grace_ms: Milliseconds = Field(10_000, alias="grace")
    queues: tuple[str, ...] = Field(("default",), min_length=1)


class CheckpointSettings(_Section):
    native: bool = True


class Settings(_Section):
    # The folder that relative paths start from: that of tenuto.toml, or else the working folder.
    home: Path = Field(default_factory=Path.cwd)
    store: str = "sqlite:///.tenuto/tenuto.db"
    tools: tuple[str, ...] = ()
    models: dict[str, ModelProfile] = {}
    mcp: dict[str, McpServer] = {}
    worker: WorkerSettings = Field(default_factory=WorkerSettings)
    checkpoints: CheckpointSettings = Field(default_factory=CheckpointSettings)
