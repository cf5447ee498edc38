"""What a fork server does once, so that none of its hundreds of children has to."""

import gc
import re
import sys
from importlib import import_module
from pathlib import Path

import typer
from pydantic import BaseModel

import tenuto

# Few processes need these parts of Tenuto, and they bring large libraries.
_LEFT_OUT = re.compile(
    r"pydantic_ai|openai_agents|langchain|wrapped|\.mcp|\.a2a|\.ag_ui|\.remote|\.telemetry|\.sso|amqp|bucket"
    r"|\.testing\.(contract|pytest_plugin)|\.starter|__main__"
)
# Tenuto, its libraries and the tests import these at their first use. No module of Tenuto's belongs here,
# since the last release has a server too.
_LIBRARIES = (
    "agent_framework._compaction",
    "agent_framework._mcp",
    "anyio._backends._asyncio",
    "cronsim",
    "genai_prices.data",
    "httpcore2",
    "prompt_toolkit",
    "pytest",
    "unittest.mock",
)


def preload(more):
    gc.disable()
    source = Path(tenuto.__file__).parent
    for path in sorted(source.rglob("*.py")):
        name = ".".join(path.relative_to(source.parent).with_suffix("").parts).removesuffix(".__init__")
        if not _LEFT_OUT.search(name):
            import_module(name)
    for name in (*_LIBRARIES, *more):
        import_module(name)
    for model in _subclasses(BaseModel):
        if model.__module__.startswith("tenuto."):
            model.model_rebuild(raise_errors=False)
    command_line = sys.modules["tenuto.cli.main"]
    typer.main.get_command(command_line.cli)  # Its first call imports and works out the most.
    tenuto.tool(_sample)  # And the first tool compiles many patterns.
    gc.freeze()  # A collection in a child would copy every page that it looks at.
    gc.set_threshold(*getattr(command_line, "GC_THRESHOLDS", gc.get_threshold()))
    gc.enable()


def _sample(text: str, count: int = 1) -> str:
    """Repeats a text.

    Args:
        text: What to repeat.
    """
    return text * count


def _subclasses(kind):
    return [each for child in kind.__subclasses__() for each in (child, *_subclasses(child))]
