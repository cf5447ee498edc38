"""The installed adapters, found by entry point. No framework is imported until an adapter is loaded."""

import sys
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from importlib.metadata import EntryPoint, entry_points
from pkgutil import resolve_name

from tenuto.adapters.plugin import Plugin
from tenuto.domain.errors import Code, InvalidError, install_advice, suggest
from tenuto.worker.agents.port import Adapter

GROUP = "tenuto.adapters"


@dataclass(frozen=True, slots=True)
class Installed:
    plugins: Mapping[str, Plugin]
    # Why an adapter cannot run here, and what to do. It troubles only the flows that use it.
    obstacles: Mapping[str, tuple[str, str]]

    @property
    def abilities(self) -> dict[str, frozenset[str]]:
        return {name: frozenset(plugin.abilities) for name, plugin in self.plugins.items()}

    def require(self, name: str) -> Plugin:
        if name in self.obstacles:
            raise InvalidError(Code.INVALID_CONFIG, "; ".join(self.obstacles[name]))
        if name not in self.plugins:
            message = f'there is no adapter "{name}"; {suggest(name, self.plugins)}'
            raise InvalidError(Code.INVALID_CONFIG, message)
        return self.plugins[name]


def installed() -> Installed:
    return _installed(tuple(sys.path))


def load_adapter(name: str) -> Adapter:
    """A new adapter, for one event loop. The caller closes it."""
    factory = installed().require(name).factory
    try:
        adapter: Adapter = resolve_name(factory)()
    except (ImportError, AttributeError) as error:
        raise unloadable(name, error) from error
    return adapter


def unloadable(name: str, error: Exception) -> InvalidError:
    return InvalidError(Code.INVALID_CONFIG, "; ".join(_broken(name, error)))


@lru_cache(maxsize=1)
def _installed(_search_path: tuple[str, ...]) -> Installed:
    by_name = defaultdict(list)
    for point in entry_points(group=GROUP):
        by_name[point.name].append(point)
    plugins, obstacles = {}, {}
    for name, points in sorted(by_name.items()):
        if len(points) > 1:
            owners = " and ".join(sorted(point.dist.name for point in points if point.dist))
            obstacles[name] = f'the packages {owners} each have an adapter "{name}"', "uninstall all but one"
            continue
        try:
            plugins[name] = plugin = _declared(points[0])
            if advice := install_advice(plugin.requires, plugin.install):
                obstacles[name] = f'the adapter "{name}" needs a package that is not installed', advice
        except Exception as error:  # Another package's code may raise anything.
            obstacles[name] = _broken(name, error)
    return Installed(plugins, obstacles)


def _declared(point: EntryPoint) -> Plugin:
    plugin = point.load()
    if not isinstance(plugin, Plugin):
        raise TypeError(f"{point.value} is not a tenuto.adapters.Plugin")
    return plugin


def _broken(name: str, error: Exception) -> tuple[str, str]:
    return f'the adapter "{name}" cannot be loaded ({error})', "repair or reinstall its package"
