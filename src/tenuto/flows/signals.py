"""The names of the signals that a flow can ever wait for."""

from collections.abc import Iterable
from dataclasses import dataclass

from jinja2 import nodes

from tenuto.flows.expressions import is_constant, syntax_tree
from tenuto.flows.plan import Plan, Signal


@dataclass(frozen=True, slots=True)
class SignalNames:
    fixed: tuple[str, ...]
    templates: tuple[str, ...]

    @classmethod
    def of(cls, written: Iterable[str]) -> "SignalNames":
        names = dict.fromkeys(written)
        return cls(tuple(filter(is_constant, names)), tuple(n for n in names if not is_constant(n)))

    def admits(self, name: str) -> bool:
        """An expression in a template may give any text."""
        return name in self.fixed or any(_fits(name, _fixed_parts(each)) for each in self.templates)


def signal_names(plan: Plan) -> SignalNames:
    """Those of its own steps. A child run gets its own signals."""
    bodies = (step.body for step in plan.root.walk(compensations=True))
    return SignalNames.of(body.name.source for body in bodies if isinstance(body, Signal))


def _fixed_parts(template: str) -> list[str]:
    """The texts around its expressions and blocks: ["paid/", ""] for `paid/${{ item }}`."""
    if not isinstance(tree := syntax_tree(template), nodes.Template):
        return ["", ""]
    parts = [""]
    for statement in tree.body:
        for piece in statement.nodes if isinstance(statement, nodes.Output) else [statement]:
            if isinstance(piece, nodes.TemplateData):
                parts[-1] += piece.data
            else:
                parts.append("")
    return parts


def _fits(name: str, parts: list[str]) -> bool:
    if len(parts) == 1:
        return name == parts[0]
    first, *middle, last = parts
    at = len(first)
    for part in middle:
        if (found := name.find(part, at)) < 0:
            return False
        at = found + len(part)
    return name.startswith(first) and name[at:].endswith(last)
