"""The catalog: the tools, models, adapters and releases that a flow is checked against."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from typing import TypeAlias

from tenuto.domain.data.values import JsonObject

# The stored document of (flow, release number or None for the active one), if there is one.
ReleaseLookup: TypeAlias = Callable[[str, int | None], str | None]


@dataclass(frozen=True, slots=True)
class ToolSpec:
    name: str
    description: str
    parameters: JsonObject
    returns: JsonObject | None = None
    is_assumed: bool = False  # Only its name is known, as in a test that starts no MCP server.


@dataclass(frozen=True, slots=True)
class AgentSpec:
    """What a flow needs to know of a wrapped agent. A release pins it."""

    adapter: str
    description: str
    output_schema: JsonObject | None


@dataclass(frozen=True, slots=True)
class Catalog:
    # Python tools by name, and MCP tools as `server.tool`.
    tools: Mapping[str, ToolSpec]
    # By profile: whether it and its fallbacks have prices. Called only for a flow with `costUsd`.
    models: Mapping[str, Callable[[], bool]]
    # Each adapter's name, and what it can run: "agent" and the strategies.
    adapters: Mapping[str, frozenset[str]]
    release: ReleaseLookup
    # For each adapter that is installed but cannot run here, why not and what to do.
    adapter_obstacles: Mapping[str, tuple[str, str]] = field(default_factory=dict)
    # Whether a model profile and its fallbacks take a temperature.
    takes_temperature: Callable[[str], bool] = lambda _: True
    agents: Mapping[str, AgentSpec] = field(default_factory=dict)  # The wrapped ones.
    hooks: Collection[str] | None = None  # None where no post can come from outside, as in a test case.
