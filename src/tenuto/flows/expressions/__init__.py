"""Expressions: Jinja's syntax, evaluated over JSON data alone and within bounds.

Each function raises TemplateError for an expression that could never be evaluated.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import product
from typing import Any, Literal

from jinja2 import nodes

from tenuto.domain.data.values import Json, as_text, encode
from tenuto.domain.errors import TenutoError
from tenuto.flows.expressions.arithmetic import without_quotients
from tenuto.flows.expressions.budget import EvaluationError
from tenuto.flows.expressions.closures import Frame, Run, build, constant
from tenuto.flows.expressions.operators import NoFieldError, text_of
from tenuto.flows.expressions.parsing import (
    TemplateError,
    constant_key,
    is_template,
    parse_bare,
    parse_template,
)
from tenuto.flows.expressions.vetting import vet
from tenuto.flows.plan import Expression, Meter
from tenuto.flows.reading.source import quoted

__all__ = [
    "TemplateError",
    "bare",
    "condition",
    "is_constant",
    "key_template",
    "names_template",
    "run_key_template",
    "syntax_tree",
    "template",
    "text_template",
]

_LONGEST_CACHED = 4000
_BETWEEN_VALUES = re.compile(r"\}\}([^{}]*)\$\{\{")


@dataclass(frozen=True)
class _Compiled:
    form: Literal["template", "text", "key", "names", "bare", "condition", "literal"]
    written: Json
    run: Run = field(repr=False, compare=False)

    @property
    def source(self) -> str:
        return as_text(self.written)

    @cached_property
    def identity(self) -> str:
        return self.form + encode(self.written)

    @cached_property
    def reads(self) -> tuple[tuple[str, ...], tuple[str, ...]]:
        is_bare = self.form in ("bare", "condition")
        trees = [
            syntax_tree(text, is_bare=is_bare)
            for text in _texts(self.written)
            if is_bare or is_template(text)
        ]
        found = [node for tree in trees for node in (tree, *tree.find_all(nodes.Expr))]
        names = {node.name for node in found if isinstance(node, nodes.Name)}
        step_ids = {
            str(constant_key(node))
            for node in found
            if isinstance(node, nodes.Getattr | nodes.Getitem)
            and isinstance(node.node, nodes.Name)
            and node.node.name == "steps"
        }
        return tuple(sorted(names - {"steps"})), tuple(sorted(step_ids))

    def evaluate(self, names: Mapping[str, Any], meter: Meter | None = None) -> Json:
        frame = Frame(names, meter)
        try:
            value = self.run(frame)
        except TenutoError as error:
            reason = error.explain() if isinstance(error, NoFieldError) else error.message
            raise TenutoError(error.code, f"cannot evaluate {quoted(self.source)}: {reason}") from None
        finally:
            frame.tell_meter()
        return without_quotients(value) if frame.has_quotients else value


def template(value: Json) -> Expression:
    """Any JSON value with templates in its texts. A text that is one whole `${{ }}` keeps its type."""
    run = _value(value)
    if run and not isinstance(value, str):
        return _Compiled("template", value, lambda frame: frame.bounded(run(frame)))
    return _Compiled("template", value, run or constant(value))


def literal(value: Json) -> Expression:
    """The value as it is, whatever its texts hold."""
    return _Compiled("literal", value, constant(value))


def text_template(text: str) -> Expression:
    """A template that always gives text."""
    run = _value(text)
    return _Compiled("text", text, (lambda frame: text_of(frame, run(frame))) if run else constant(text))


def key_template(text: str) -> Expression:
    """Like `template`, but each value that is put into the text must be a whole number or not blank."""
    run = _value(text) or constant(text)

    separators = [each for each in _BETWEEN_VALUES.findall(text) if each]

    def as_key(frame: Frame) -> Json:
        parts = frame.key_parts = list[str]()
        key = run(frame)
        # Or "a/b" with "c" would be the same key as "a" with "b/c".
        for part, separator in product(parts[:-1], separators):
            if separator in part:
                advice = "put something between the parts that none of them holds"
                raise EvaluationError(f"its part {quoted(part)} holds {quoted(separator)}; {advice}")
        return key

    return _Compiled("key", text, as_key)


def run_key_template(text: str) -> Expression:
    """Like `template`, but nothing that is put into the text may be null."""
    run = _value(text) or constant(text)

    def as_run_key(frame: Frame) -> Json:
        frame.refuses_null = True
        return run(frame)

    return _Compiled("template", text, as_run_key)


def names_template(value: Json) -> Expression:
    """Like `template`, but nothing that is put into a text may be blank: `team-` would name somebody else."""
    run = _value(value) or constant(value)

    def as_names(frame: Frame) -> Json:
        frame.key_parts = []
        return frame.bounded(run(frame))

    return _Compiled("names", value, as_names)


def bare(value: Json) -> Expression:
    """An expression with or without its `${{ }}`. Anything but text is taken as by `template`."""
    return (
        _Compiled("bare", value, build(syntax_tree(value, is_bare=True)))
        if isinstance(value, str)
        else template(value)
    )


def condition(source: str | bool) -> Expression:
    """Like `bare`, and gives true or false."""
    run = build(syntax_tree(source, is_bare=True)) if isinstance(source, str) else constant(source)
    return _Compiled("condition", source, lambda frame: bool(run(frame)))


def is_constant(value: Json) -> bool:
    if isinstance(value, list | dict):
        return all(map(is_constant, value.values() if isinstance(value, dict) else value))
    return not (isinstance(value, str) and is_template(value))


def syntax_tree(text: str, *, is_bare: bool = False) -> nodes.Node:
    """The parsed and vetted tree. It is cached, since checking and compiling both need it."""
    return (_tree if len(text) <= _LONGEST_CACHED else _tree.__wrapped__)(text, is_bare)


@lru_cache(maxsize=8192)
def _tree(text: str, is_bare: bool) -> nodes.Node:
    tree = parse_bare(text) if is_bare else parse_template(text)
    vet(tree)
    return tree


def _texts(value: Json) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _texts(item)


def _value(value: Json) -> Run | None:
    """None for a value with no template in it."""
    if isinstance(value, str):
        return build(syntax_tree(value)) if is_template(value) else None
    if not isinstance(value, list | dict):
        return None
    entries = value.items() if isinstance(value, dict) else enumerate(value)
    runs = [(key, run) for key, item in entries if (run := _value(item))]

    def fill(frame: Frame) -> Json:
        filled = value.copy()
        for key, run in runs:
            filled[key] = run(frame)
        return filled

    return fill if runs else None
