"""The Microsoft Agent Framework, sealed behind the adapter port."""

import logging

from tenuto.adapters import Plugin

PLUGIN = Plugin(
    factory="tenuto.adapters.maf.adapter:MafAdapter",
    abilities=("agent", "sequential", "concurrent", "handoff", "groupChat", "magentic"),
)

# The framework's warnings speak of its own types and ids, so they reach only a handler put on them by name.
for _name in ("agent_framework", "agent_framework_orchestrations", "agent_framework_openai"):
    logging.getLogger(_name).addHandler(logging.NullHandler())
    logging.getLogger(_name).propagate = False
