"""What looks public in Python is exported and documented."""

import inspect
import re
import typing
from pathlib import Path

import pytest

import tenuto
import tenuto.testing
from tenuto.domain.views import replay

PAGE = (Path(__file__).parents[2] / "docs/python.md").read_text("utf-8")
EXPORTED = [getattr(module, name) for module in (tenuto, tenuto.testing) for name in module.__all__]
# What hints name, though their modules import it only for a type checker.
DEFERRED = vars(replay) | {name: getattr(tenuto, name) for name in tenuto.__all__}
# Their members are not for callers: the page says so.
OPAQUE = (tenuto.Settings, tenuto.Tool, tenuto.FunctionTool, tenuto.testing.AdapterContract)
CLASSES = [each for each in EXPORTED if inspect.isclass(each) and each not in OPAQUE]


def methods(owner):
    found = {name: getattr(owner, name) for name in vars(owner) if not name.startswith("_")}
    return {name: each for name, each in found.items() if inspect.isroutine(each) and callable(each)}


def types_in(hint):
    if not isinstance(hint, list | typing.TypeVar):  # A callable's parameters come as a list.
        yield typing.get_origin(hint) or hint
    for inner in hint if isinstance(hint, list) else typing.get_args(hint):
        yield from types_in(inner)


def test_whatever_is_taken_or_returned_can_be_imported():
    functions = [each for owner in CLASSES for each in methods(owner).values()]
    owners = [*CLASSES, *functions, tenuto.Tenuto.__init__, tenuto.load_flow]
    hints = [hint for owner in owners for hint in typing.get_type_hints(owner, localns=DEFERRED).values()]
    used = {t for hint in hints for t in types_in(hint)}
    hidden = {t for t in used if getattr(t, "__module__", "").startswith("tenuto") and t not in EXPORTED}
    # A place in a file, and a flow that the server has parsed. No caller makes or needs either.
    assert {each.__name__ for each in hidden} == {"Location", "Source"}


def test_each_exported_name_is_in_the_manual():
    assert [name for name in tenuto.__all__ if not re.search(rf"[`@]{name}\b", PAGE)] == []


@pytest.mark.parametrize("name", ["Tenuto", "RunHandle", "Flow", "Upkeep", "Deliveries", "Tokens"])
def test_each_public_method_is_in_the_manual(name):
    assert [each for each in methods(getattr(tenuto, name)) if not re.search(rf"[`.]{each}\(", PAGE)] == []
