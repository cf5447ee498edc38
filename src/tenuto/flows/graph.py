"""A plan as a Mermaid flowchart."""

from collections.abc import Iterator
from itertools import count, pairwise

from tenuto.flows import plan as p

_LONGEST_LABEL = 60
_PLAIN = frozenset(" _-.,?!=+/()'")
_BRACKETS = {"ask": ("[/", "/]"), "flow": ("[[", "]]"), "end": ("([", "])"), "fail": ("([", "])")}


def mermaid(plan: p.Plan) -> str:
    return "\n".join(["flowchart TD", *_indented(_Drawing().group(plan.root))]) + "\n"


class _Drawing:
    def __init__(self) -> None:
        # Nodes are numbered, since a step's id may be one of Mermaid's own words, such as `end`.
        self._names = (f"n{number}" for number in count(1))

    def group(self, group: p.Group) -> Iterator[str]:
        names = {step.id: next(self._names) for step in group.steps}
        for step in group.steps:
            yield from self._step(names[step.id], step, step.id)
            if step.compensate:
                undo = next(self._names)
                yield from self._step(undo, step.compensate, f"undo {step.id}")
                yield f"{names[step.id]} -.-> {undo}"
        for step in group.steps:
            yield from (f"{names[need]} --> {names[step.id]}" for need in step.needs)

    def _step(self, name: str, step: p.Step, title: str) -> Iterator[str]:
        lines = [title, _summary(step.body), *_modifiers(step)]
        match step.body:
            case p.Group():
                yield from _box(name, lines, self.group(step.body))
            case p.Switch(cases=cases):
                yield from _box(name, lines, (line for case in cases for line in self._case(case)))
            case p.Orchestration():
                yield from _box(name, lines, self._orchestration(step.body))
            case _:
                opening, closing = _BRACKETS.get(step.body.kind, ("[", "]"))
                yield f'{name}{opening}"{"<br>".join(map(_text, lines))}"{closing}'

    def _case(self, case: p.Case) -> Iterator[str]:
        title = f"if {case.condition.source}" if case.condition else "otherwise"
        return _box(next(self._names), [title], self.group(case.group))

    def _orchestration(self, body: p.Orchestration) -> Iterator[str]:
        names = {agent.name: next(self._names) for agent in body.agents}
        yield from (f'{name}("{_text(agent)}")' for agent, name in names.items())
        yield from (f"{names[source]} --> {names[target]}" for source, target in _routes(body))


def _routes(body: p.Orchestration) -> list[tuple[str, str]]:
    names = [agent.name for agent in body.participants]
    if body.director:
        return [(body.director.name, name) for name in names]
    match body.pattern:
        case p.Handoff(routes=routes):
            return [(source, target) for source in names for target in routes[source]]
        case p.GroupChat():
            return list(pairwise([*names, names[0]]))
        case p.Sequential():
            return list(pairwise(names))
    return []


def used_by(body: p.Body) -> str | None:
    """Its agent, pattern, tool, child flow, kind of request, duration or signal."""
    match body:
        case p.AgentTurn():
            return body.agent.name
        case p.Orchestration():
            return body.pattern.strategy
        case p.ToolUse():
            return body.tool
        case p.ChildFlow():
            return body.plan.name
        case p.Ask():
            return body.request_kind
        case p.Sleep():
            return body.until.source
        case p.Signal():
            return body.name.source
    return None


def _summary(body: p.Body) -> str:
    if (used := used_by(body)) is None:
        return body.kind
    return {"orchestration": used, "ask": f"ask ({used})"}.get(body.kind, f"{body.kind} {used}")


def _modifiers(step: p.Step) -> Iterator[str]:
    if step.condition:
        yield f"if {step.condition.source}"
    if step.for_each:
        yield f"for each of {step.for_each.items.source}"
    if step.repeat:
        until = step.repeat.until
        yield f"repeat until {until.source}" if until else f"repeat {step.repeat.max} times"


def _box(name: str, lines: list[str], inside: Iterator[str]) -> Iterator[str]:
    yield f'subgraph {name}["{", ".join(map(_text, lines))}"]'
    yield from _indented(inside)
    yield "end"


def _indented(lines: Iterator[str]) -> Iterator[str]:
    return (f"  {line}" for line in lines)


def _text(text: str) -> str:
    """Escapes a label. Punctuation could end it or be read as markup, so it is written as a code point."""
    line = " ".join(text.split())
    short = line if len(line) <= _LONGEST_LABEL else line[: _LONGEST_LABEL - 3] + "..."
    return "".join(char if char.isalnum() or char in _PLAIN else f"#{ord(char)};" for char in short)
