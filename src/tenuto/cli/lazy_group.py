"""A group that builds only the command that is called. Typer would build all, at a millisecond each."""

import inspect
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, ClassVar

import typer
from typer.core import TyperCommand, TyperGroup

from tenuto.cli.strict_options import StrictGroup


class LazyGroup(StrictGroup):
    sources: ClassVar[Sequence[typer.Typer]]

    def __init__(self, **settings: Any) -> None:
        settings["commands"] = _Commands(self.sources)
        super().__init__(**settings)

    def format_commands(self, ctx: Any, formatter: Any) -> None:
        listed = [TyperCommand(name, help=text) for each in self.sources for name, text in _helps(each)]
        TyperGroup(commands=listed).format_commands(ctx, formatter)


class _Commands(Mapping[str, Any]):
    def __init__(self, sources: Sequence[typer.Typer]) -> None:
        self._sources = {name: source for source in sources for name, _ in _helps(source)}
        self._built: dict[str, Any] = {}

    def __getitem__(self, name: str) -> Any:
        if name not in self._built:
            parent = typer.Typer(pretty_exceptions_enable=False, rich_markup_mode=None)
            parent.add_typer(self._sources[name])
            self._built.update(typer.main.get_group(parent).commands)
        return self._built[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._sources)

    def __len__(self) -> int:
        return len(self._sources)


def _helps(source: typer.Typer) -> list[tuple[str, str | None]]:
    """The name and the help of a named group, or else of each of its commands."""
    if isinstance(source.info.name, str):
        return [(source.info.name, source.info.help)]
    return [
        (each.name or each.callback.__name__, inspect.getdoc(each.callback))
        for each in source.registered_commands
        if each.callback
    ]
