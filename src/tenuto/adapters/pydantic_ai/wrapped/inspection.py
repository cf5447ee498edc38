"""What an agent's object tells before any run: its models, its tools and its capabilities."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import pydantic_ai as pai
from pydantic_ai import toolsets
from pydantic_ai.agent import AbstractAgent
from pydantic_ai.capabilities import AbstractCapability, DynamicCapability, ModelFallback
from pydantic_ai.models import Model
from pydantic_ai.models.fallback import FallbackModel
from pydantic_ai.models.wrapper import WrapperModel

from tenuto.adapters.pydantic_ai.wrapped.arguments import Converter
from tenuto.flows.catalog import ToolSpec
from tenuto.wrapping.port import ModelInfo, ToolInfo

NO_BATCHES = "BatchModelRequests sends its requests past Tenuto's ledger; wrap an agent without it"


def leaves(capability: AbstractCapability[Any] | None) -> list[AbstractCapability[Any]]:
    found: list[AbstractCapability[Any]] = []
    if capability:
        capability.apply(found.append)
    return found


def capabilities_of(
    agent: AbstractAgent[Any, Any], options: Mapping[str, Any]
) -> list[AbstractCapability[Any]]:
    given = (agent.root_capability, *(options.get("capabilities") or ()))
    made = (each if isinstance(each, AbstractCapability) else DynamicCapability(each) for each in given)
    return [leaf for each in made for leaf in leaves(each)]


def overrides(capability: AbstractCapability[Any], *hooks: str) -> bool:
    """Whether it is of the user's own class, and has one of these hooks."""
    methods = (getattr(type(capability), hook) for hook in hooks)
    return any(not each.__module__.startswith("pydantic_ai.") for each in methods)


def models_of(own: Model | str | None, capabilities: Iterable[object]) -> tuple[ModelInfo, ...]:
    return tuple(dict.fromkeys(map(info_of, members_of(own, capabilities))))


def members_of(own: Model | str | None, capabilities: Iterable[object]) -> list[Model | str]:
    """The model and its fallbacks, in the order in which they are tried."""
    given = [
        own,
        *(model for each in capabilities if isinstance(each, ModelFallback) for model in each.models),
    ]
    return [member for each in given for member in _members(each)]


def info_of(model: Model | str) -> ModelInfo:
    if isinstance(model, str):  # It is not resolved here, since that needs the provider's key.
        service, colon, name = model.partition(":")
        return ModelInfo(name, service) if colon else ModelInfo(model)
    innermost = layers(model)[-1]
    return ModelInfo(innermost.model_name, innermost.system)


def layers(model: Model) -> list[Model]:
    """From its outermost wrapper inwards."""
    return [model, *layers(model.wrapped)] if isinstance(model, WrapperModel) else [model]


def _members(model: Model | str | None) -> Iterator[Model | str]:
    if isinstance(model, Model) and isinstance(inner := layers(model)[-1], FallbackModel):
        yield from (member for each in inner.models for member in _members(each))
    elif model:
        yield model


class DeclaredTools:
    """The function tools, under the names that their toolsets give them."""

    def __init__(self, agent: AbstractAgent[Any, Any], options: Mapping[str, Any]) -> None:
        capabilities = capabilities_of(agent, options)
        self.has_more = bool(options.get("capabilities")) or any(
            isinstance(each, DynamicCapability) or overrides(each, "get_wrapper_toolset", "for_run")
            for each in capabilities
        )
        self.may_connect = False  # Whether listing them may reach a server.
        all_toolsets = (*agent.toolsets, *(options.get("toolsets") or ()))
        self._tools = dict(pair for each in all_toolsets for pair in self._within(each))
        # If the user's code may answer for a person, only the run can tell whether one is asked.
        is_handled = any(
            type(each).handle_deferred_tool_calls is not AbstractCapability.handle_deferred_tool_calls
            for each in capabilities
        )
        context = None if callable(given := getattr(agent, "validation_context", None)) else given
        self.known: dict[str, ToolInfo] = {}
        for name, tool in self._tools.items():
            schema = tool.function_schema
            self.known[name] = ToolInfo(
                ToolSpec(name, tool.description or "", schema.json_schema),
                Converter(schema.validator, schema.json_schema, context),
                tool.requires_approval and not is_handled,
                tool.function,
            )

    def name_of(self, name: str, tool: toolsets.ToolsetTool[Any]) -> str:
        """A tool that its `prepare` function renames keeps its declared name here, and so its safeguards."""
        if name in self._tools:
            return name
        renamed = (
            declared
            for declared, each in self._tools.items()
            if each.prepare and each.function_schema.validator is tool.args_validator
        )
        return next(renamed, name)

    def _within(self, toolset: toolsets.AbstractToolset[Any]) -> Iterator[tuple[str, pai.Tool[Any]]]:
        if callable(toolset) or not type(toolset).get_tools.__module__.startswith("pydantic_ai."):
            self.has_more = self.may_connect = True
        elif isinstance(toolset, toolsets.FunctionToolset):
            yield from toolset.tools.items()
        elif isinstance(toolset, toolsets.CombinedToolset):
            yield from (pair for each in toolset.toolsets for pair in self._within(each))
        elif isinstance(toolset, toolsets.PrefixedToolset):
            yield from ((f"{toolset.prefix}_{name}", tool) for name, tool in self._within(toolset.wrapped))
        elif isinstance(toolset, toolsets.RenamedToolset):
            new_names = {old: new for new, old in toolset.name_map.items()}
            yield from ((new_names.get(name, name), tool) for name, tool in self._within(toolset.wrapped))
        elif isinstance(toolset, toolsets.WrapperToolset):
            yield from self._within(toolset.wrapped)
        elif not isinstance(toolset, toolsets.ExternalToolset):
            self.has_more = self.may_connect = True
