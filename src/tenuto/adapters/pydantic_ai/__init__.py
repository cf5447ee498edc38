"""Pydantic AI, sealed behind the adapter port."""

from tenuto.adapters import Plugin

PLUGIN = Plugin(
    factory="tenuto.adapters.pydantic_ai.adapter:PydanticAiAdapter",
    abilities=("agent",),
    requires=("pydantic_ai",),
    install="tenuto[pydantic-ai]",
)
