"""Turns a vetted syntax tree into nested functions."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeAlias

from jinja2 import nodes

from tenuto.domain.data.values import Json
from tenuto.flows.expressions.budget import (
    CALL_WORK,
    SETUP_WORK,
    Budget,
    EvaluationError,
    MissingError,
    kind_of,
    require_room,
)
from tenuto.flows.expressions.filters import GUARDS, apply
from tenuto.flows.expressions.instants import as_clock, is_about_time, is_formatted_time, require_alike
from tenuto.flows.expressions.operators import (
    COMPARISONS,
    PRESENCE_TESTS,
    TESTS,
    calculate,
    field,
    refuse_numbers_in_text,
    text_of,
)
from tenuto.flows.expressions.parsing import constant_key, describe
from tenuto.flows.plan import Meter
from tenuto.flows.reading.source import quoted


class Frame(Budget):
    """One evaluation: the run's names, those of the `for` blocks around, and the text so far."""

    __slots__ = ("key_parts", "locals", "names", "parts", "refuses_null", "size")

    def __init__(self, names: Mapping[str, Any], meter: Meter | None) -> None:
        super().__init__(meter)
        self.names = names
        # Set if the text names somebody, so that no part of it may be left blank: the parts so far.
        self.key_parts: list[str] | None = None
        self.refuses_null = False  # The milder rule of a run key, whose parts may be blank or amounts.
        self.locals: dict[str, Json] = {}
        self.parts: list[str] = []
        self.size = 0


Run: TypeAlias = Callable[[Frame], Json]


def build(node: nodes.Node) -> Run:
    match node:
        case nodes.Getattr() | nodes.Getitem():
            return _access(node)
        case nodes.Name():
            return _name(node.name)
        case nodes.Const():
            return constant(node.value)
        case nodes.TemplateData():
            return constant(node.data)
        case nodes.Template():
            return _text(_block(node.body))
        case nodes.Filter():
            return _filter(node)
        case nodes.Test():
            return _test(node)
        case nodes.Compare():
            return _compare(node)
        case nodes.BinExpr():
            return _binary(node)
        case nodes.UnaryExpr():
            return _unary(node)
        case nodes.CondExpr():
            test, then = build(node.test), build(node.expr1)
            otherwise = build(node.expr2) if node.expr2 else constant("")
            return lambda frame: then(frame) if test(frame) else otherwise(frame)
        case nodes.Concat():
            return _text(_output(node.nodes))
        case nodes.Dict():
            return _object(node)
    assert isinstance(node, nodes.List | nodes.Tuple)
    items = [build(item) for item in node.items]
    return lambda frame: frame.bounded([item(frame) for item in items])


def constant(value: Json) -> Run:
    return lambda frame: value


def _name(name: str) -> Run:
    if name == "null":
        return constant(None)

    def look_up(frame: Frame) -> Json:
        try:
            return frame.locals[name] if name in frame.locals else frame.names[name]
        except KeyError:
            raise MissingError(f"the name {quoted(name)} is not known here") from None

    return look_up


def _step(step_id: str) -> Run:
    def look_up(frame: Frame) -> Json:
        try:
            return frame.names["steps"][step_id]
        except KeyError:
            raise MissingError(f"the step {quoted(step_id)} is not visible here") from None

    return look_up


def _access(node: nodes.Getattr | nodes.Getitem) -> Run:
    key = constant_key(node)
    if isinstance(node.node, nodes.Name) and node.node.name == "steps":
        return _step(str(key))
    inner, owner = build(node.node), describe(node.node)
    if isinstance(node, nodes.Getattr) or key is not None:
        return lambda frame: field(inner(frame), key, owner)
    if isinstance(node.arg, nodes.Slice):
        return _slice(inner, node.arg)
    index = build(node.arg)
    return lambda frame: field(inner(frame), index(frame), owner)


def _slice(inner: Run, node: nodes.Slice) -> Run:
    bounds = [build(each) if each else constant(None) for each in (node.start, node.stop, node.step)]

    def cut(frame: Frame) -> Json:
        value = inner(frame)
        if not isinstance(value, list | str):
            error = MissingError if value is None else EvaluationError
            raise error(f"a slice needs a list or text, and got {kind_of(value)}")
        try:
            return frame.bounded(value[slice(*(bound(frame) for bound in bounds))])
        except (TypeError, ValueError):
            raise EvaluationError("a slice needs whole numbers, and a step that is not 0") from None

    return cut


def _object(node: nodes.Dict) -> Run:
    pairs = [(build(pair.key), build(pair.value)) for pair in node.items]
    return lambda frame: frame.bounded({text_of(frame, key(frame)): value(frame) for key, value in pairs})


def _filter(node: nodes.Filter) -> Run:
    assert node.node
    name, inner = node.name, build(node.node)
    args = [build(arg) for arg in node.args]
    named = {str(keyword.key): build(keyword.value) for keyword in node.kwargs}

    def call(frame: Frame, value: Json) -> Json:
        given = {key: arg(frame) for key, arg in named.items()}
        return apply(frame, name, value, *[arg(frame) for arg in args], **given)

    def guarded(frame: Frame) -> Json:
        try:
            value = inner(frame)
        except MissingError:
            frame.spend(SETUP_WORK)
            value = None
        # The fallback is evaluated only when it may be needed, so `a | default(b)` works without `b` if `a`
        # is set.
        return value or call(frame, value)

    return guarded if name in GUARDS else lambda frame: call(frame, inner(frame))


def _test(node: nodes.Test) -> Run:
    name, inner, test = node.name, build(node.node), TESTS[node.name]
    args = [build(arg) for arg in (*node.args, *(keyword.value for keyword in node.kwargs))]

    def run(frame: Frame) -> bool:
        try:
            value = inner(frame)
        except MissingError:
            if name not in PRESENCE_TESTS:
                raise
            frame.spend(SETUP_WORK)
            return PRESENCE_TESTS[name]
        return test(frame, value, *[arg(frame) for arg in args])

    return run


def _compare(node: nodes.Compare) -> Run:
    first = build(node.expr)
    rest = [(COMPARISONS[operand.op], build(operand.expr)) for operand in node.ops]
    sides = () if node.ops[0].op in ("in", "notin") else (node.expr, *(each.expr for each in node.ops))
    of_times, of_clocks = any(map(is_about_time, sides)), any(map(is_formatted_time, sides))

    def run(frame: Frame) -> bool:
        left = first(frame)
        for holds, operand in rest:
            right = operand(frame)
            if of_times:
                require_alike(left, right)
            if of_clocks:
                left, right = as_clock(left), as_clock(right)
            if not holds(frame, left, right):
                return False
            left = right
        return True

    return run


def _binary(node: nodes.BinExpr) -> Run:
    sign, left, right = node.operator, build(node.left), build(node.right)
    if sign == "and":
        return lambda frame: left(frame) and right(frame)
    if sign == "or":
        return lambda frame: left(frame) or right(frame)
    # An operand in quotes is meant as text, as in '0' * 5, so it is not refused for looking like a number.
    is_quoted = any(isinstance(getattr(each, "value", None), str) for each in (node.left, node.right))
    if sign == "+" and is_quoted:
        left, right = _piece(node.left, left), _piece(node.right, right)
    if sign not in ("+", "*") or is_quoted:
        return lambda frame: calculate(frame, sign, left(frame), right(frame))

    def on_data(frame: Frame) -> Json:
        operands = left(frame), right(frame)
        if str in map(type, operands):
            refuse_numbers_in_text(sign, *operands)
        return calculate(frame, sign, *operands)

    return on_data


def _unary(node: nodes.UnaryExpr) -> Run:
    sign, inner = node.operator, build(node.node)
    if sign == "not":
        return lambda frame: not inner(frame)
    return lambda frame: calculate(frame, sign, 0, inner(frame))


def _text(write: Run) -> Run:
    def render(frame: Frame) -> str:
        outer, outer_size = frame.parts, frame.size
        frame.parts, frame.size = [], 0
        try:
            write(frame)
            return "".join(frame.parts)
        finally:
            frame.parts, frame.size = outer, outer_size

    return render


def _piece(node: nodes.Node, run: Run) -> Run:
    """A part of a text. In a key, all who lack that part would get the same key."""
    if isinstance(node, nodes.Const | nodes.TemplateData):
        return run

    def checked(frame: Frame) -> Json:
        value = run(frame)
        if value is None and frame.refuses_null:
            raise EvaluationError(f"{describe(node)} is null, and all such starts would share one run")
        if frame.key_parts is None:
            return value
        if not (value.strip() if isinstance(value, str) else type(value) is int):
            found = "blank" if isinstance(value, str) else kind_of(value)
            raise EvaluationError(
                f"{describe(node)} is {found}, and a key or name needs text or a whole number"
            )
        frame.key_parts.append(str(value))
        return value

    return checked


def _output(pieces: Sequence[nodes.Node]) -> Run:
    runs = [_piece(piece, build(piece)) for piece in pieces]

    def write(frame: Frame) -> None:
        for run in runs:
            text = text_of(frame, run(frame))
            frame.size = require_room(frame.size + len(text))
            frame.parts.append(text)

    return write


def _block(body: Sequence[nodes.Node]) -> Run:
    statements = [_statement(node) for node in body]

    def write(frame: Frame) -> None:
        for statement in statements:
            statement(frame)

    return write


def _statement(node: nodes.Node) -> Run:
    if isinstance(node, nodes.Output):
        return _output(node.nodes)
    if isinstance(node, nodes.For):
        return _loop(node)
    assert isinstance(node, nodes.If)
    branches = [(build(each.test), _block(each.body)) for each in (node, *node.elif_)]
    otherwise = _block(node.else_)
    return lambda frame: next((body for test, body in branches if test(frame)), otherwise)(frame)


def loop_targets(node: nodes.For) -> list[str]:
    targets = node.target.items if isinstance(node.target, nodes.Tuple) else [node.target]
    return [target.name for target in targets if isinstance(target, nodes.Name)]


def loop_facts(index: int, length: int) -> dict[str, Json]:
    """What `loop` holds in a `for` block."""
    first, last = index == 0, index == length - 1
    return {"index": index + 1, "index0": index, "first": first, "last": last, "length": length}


def _loop(node: nodes.For) -> Run:
    source, body, otherwise = build(node.iter), _block(node.body), _block(node.else_)
    test = build(node.test) if node.test else None
    targets, unpacks = loop_targets(node), isinstance(node.target, nodes.Tuple)
    pass_work = CALL_WORK + 2 * sum(1 for _ in node.find_all(nodes.Node))

    def bind(frame: Frame, item: Json) -> Frame:
        if unpacks and not (isinstance(item, list) and len(item) == len(targets)):
            wanted = f"{len(targets)} values in each item"
            raise EvaluationError(f"for {', '.join(targets)} needs {wanted}; for an object, add | items")
        frame.locals.update(zip(targets, item if unpacks else [item], strict=True))
        return frame

    def write(frame: Frame) -> None:
        items, outer = source(frame), frame.locals
        if not isinstance(items, list | dict):
            raise EvaluationError(f"for needs a list, and {describe(node.iter)} is {kind_of(items)}")
        frame.spend(pass_work * len(items))
        frame.locals = dict(outer)
        chosen = [item for item in items if not test or test(bind(frame, item))]
        for index, item in enumerate(chosen):
            frame.locals["loop"] = loop_facts(index, len(chosen))
            body(bind(frame, item))
        frame.locals = outer
        if not chosen:
            otherwise(frame)

    return write
