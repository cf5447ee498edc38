"""What an entry point of the group `tenuto.adapters` refers to."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from importlib.util import find_spec

from tenuto.domain.errors import how_to_install


@dataclass(frozen=True, slots=True, kw_only=True)
class Plugin:
    """An adapter as plain data. Keep it in a module that imports no framework: checking a flow loads it."""

    factory: str  # `module:name` of what makes the adapter, called with no arguments.
    abilities: Collection[str]  # "agent", and the strategies that it runs.
    requires: tuple[str, ...] = ()  # Top-level modules that may be absent,
    install: str = ""  # and the requirement that brings them.


def install_advice(modules: Iterable[str], requirement: str) -> str | None:
    """What to do if one of these top-level modules is absent. It imports none of them."""
    absent = [module for module in modules if find_spec(module) is None]
    return how_to_install(requirement or absent[0]) if absent else None
