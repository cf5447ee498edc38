"""The checks of a cases file beyond its structure: names, expressions, and keys that go together."""

import re
from collections.abc import Mapping

from jinja2 import nodes

from tenuto.domain.errors import InvalidError
from tenuto.domain.statuses import Status
from tenuto.flows.checking import placeholders
from tenuto.flows.expressions import TemplateError, is_constant, syntax_tree
from tenuto.flows.plan import Plan
from tenuto.flows.reading.locations import Location, Report
from tenuto.flows.reading.source import quoted
from tenuto.flows.reading.validating import has_unknown_key, validated
from tenuto.providers.script.loading import script_faults
from tenuto.testing.cases.reading.records import (
    ACTION_KINDS,
    REAL,
    ActionRecord,
    CallRecord,
    CaseRecord,
    StubRecord,
)
from tenuto.testing.cases.reading.starts import inputs_of, posts_of, sends_of, start_of
from tenuto.tools.base import Tool

_STUB_NAMES = ("arguments",)
_STUB_CONDITION_NAMES = ("arguments", "step", "runId")
_CONDITION_NAMES = (
    "status",
    "output",
    "error",
    "steps",
    "requests",
    "messages",
    "calls",
    "firings",
    "posts",
    "elapsed",
)
_PATH_MARKS = re.compile(r"\[\d+\]|:compensate")


def lines_of(stub: Location) -> list[Location]:
    return stub.items() if isinstance(stub.value, list) else [stub]


class Checker:
    """Reads locations rather than records, so one fault hides no other. `plan` is None for a faulty flow."""

    def __init__(self, report: Report, plan: Plan | None, tools: Mapping[str, Tool]) -> None:
        self._report = report
        self._plan = plan
        self._tools = tools

    def check(self, root: Location) -> None:
        self._stand_ins(root)
        names: set[str] = set()
        for case in root["cases"].items():
            if (name := case["name"].text) in names:
                self._report.add(case["name"], f"two cases are named {quoted(name or '')}", "rename one")
            names.update(filter(None, [name]))
            self._stand_ins(case)
            self._input(case)
            self._schedules(case)
            self._posts(case)
            for action in case["then"].items():
                self._action(action)
            self._expectation(case["expect"])

    def _stand_ins(self, holder: Location) -> None:
        if replies := holder["replies"].fields():
            self._report.extend(script_faults(holder.source, holder["replies"].path))
        plans = self._plan.family() if self._plan else []
        agents = {agent.name for plan in plans for agent in plan.agents} if plans else set(replies)
        wrapped = tuple(f"{agent.name}." for plan in plans for agent in plan.agents if agent.wrapped)
        members = {name for name in replies if name.startswith(wrapped)}  # Known only in a run.
        for name in replies.keys() - agents - members - {"*"}:
            self._report.unknown(replies[name], "agent in this flow named", name, agents, key=True)
        for name, stub in holder["tools"].fields().items():
            self._tool(name, stub, key=True)
            if stub.value == [] or (stub.value != REAL and not isinstance(stub.value, list | dict)):
                advice = f"write {{returns: VALUE}}, a list of such, or {REAL}"
                self._report.add(stub, f"this is no stub for {quoted(name)}", advice)
            elif stub.value != REAL:
                for line in lines_of(stub):
                    self._stub_line(line)
        for name, location in holder["repeatable"].texts():
            if (tool := self._tool(name, location)) and tool.once:
                message = f"{quoted(name)} is a `once` tool, so a repeat of it is never harmless"
                self._report.add(location, message, "take it off this list")

    def _tool(self, name: str, location: Location, *, key: bool = False) -> Tool | None:
        if name not in self._tools:
            self._report.unknown(location, "tool", name, self._tools, key=key)
        return self._tools.get(name)

    def _stub_line(self, line: Location) -> None:
        validated(StubRecord, line, self._report)
        said = line.fields().keys() - {"if", "as", "literal"}
        if not said and isinstance(line.value, dict):
            advice = "give it returns, raises or notPerformed"
            self._report.add(line, "this stub does not say what it does", advice)
        elif "notPerformed" in said and said & {"returns", "raises"}:
            self._report.add(line["notPerformed"], "notPerformed stands alone", "keep one", key=True)
        elif said & {"hangs", "timesOut"} and len(said) > 1:
            self._report.add(line, "a call that never returns does nothing else", "keep one key")
        elif "unavailable" in said and said & {"raises", "notPerformed"}:
            self._report.add(line["unavailable"], "a call raises only one thing", "keep one", key=True)
        if line["if"].text is not None:
            self._expression(line["if"], _STUB_CONDITION_NAMES, is_bare=True)
        if "as" in line and not said & {"raises", "notPerformed"}:
            self._report.add(line["as"], "as goes with raises or notPerformed", "remove it", key=True)
        if line["literal"].value is True:
            return
        placeholders.check_value(line["returns"], self._report, _STUB_NAMES)
        for location in line["returns"].walk():
            if location.text is not None:
                self._expression(location, _STUB_NAMES, is_bare=False)
        for key in ("raises", "notPerformed"):
            if "${{" in (line[key].text or ""):
                message = f"{key} takes only fixed text, so this ${{{{ }}}} will not be filled in"
                self._report.add(line[key], message, "write the text itself", near="${{")

    def _input(self, case: Location) -> None:
        if self._plan and ("input" in case or not has_unknown_key(case, CaseRecord)):
            for given in inputs_of(case):
                try:
                    start_of(self._plan, given, case)
                except InvalidError as error:
                    self._report.add(given, error.message, "give the case an input that the flow takes")

    def _schedules(self, case: Location) -> None:
        actions = case["then"].items()
        if case["scheduled"].value is not True:
            for expect in (each["expect"] for each in (case, *actions) if "firings" in each["expect"]):
                message = "no schedule fires in this case"
                self._report.add(expect["firings"], message, "add scheduled: true", key=True)
            return
        if self._plan and not any(each.schedule for each in self._plan.triggers):
            self._report.add(
                case["scheduled"], "the flow has no schedule", "add one under triggers", key=True
            )
        for holder, key in ((case, "input"), (case, "files"), *((action, "send") for action in actions)):
            if key in holder:
                message = f"{key} does not go with scheduled, since the triggers give the input"
                self._report.add(holder[key], message, "remove it", key=True)

    def _posts(self, case: Location) -> None:
        if not (posts := posts_of(case)):
            for each in (case, *case["then"].items()):
                if "posts" in (expect := each["expect"]):
                    advice = "add an item with post to then"
                    self._report.add(expect["posts"], "nothing is posted in this case", advice, key=True)
            return
        hooks = {each.hook for each in self._plan.triggers if each.hook} if self._plan else None
        for given in (action["post"] for action in posts):
            if hooks is not None and given.text and given.text not in hooks:
                self._report.unknown(given, "trigger on a hook", given.text, hooks)
        if case["scheduled"].value is True or sends_of(case):
            message = "post goes with neither scheduled nor send"
            self._report.add(posts[0]["post"], message, "write a case for each", key=True)

    def _action(self, action: Location) -> None:
        kinds = [kind for kind in ACTION_KINDS if kind in action]
        if len(kinds) > 1:
            message = f"this item has both {kinds[0]} and {kinds[1]}"
            self._report.add(action[kinds[1]], message, 'start a new item with "- "', key=True)
        elif has_unknown_key(action, ActionRecord):
            pass
        elif not kinds:
            advice = f"give it one of {', '.join(ACTION_KINDS)}"
            self._report.add(action, "this item does not say what happens", advice)
        else:
            for key in action.fields().keys() - {*kinds, *ACTION_KINDS[kinds[0]]}:
                self._report.add(action[key], f"{key} does not go with {kinds[0]}", "remove it", key=True)
        self._expectation(action["expect"])

    def _expectation(self, expect: Location) -> None:
        for path, wanted in expect["steps"].fields().items():
            self._step(path, wanted)
        for call in (*expect["calls"].items(), *expect["callsInAnyOrder"].items()):
            if call.text is None:
                validated(CallRecord, call, self._report)
            for named in (call, call["tool"]):
                if named.text is not None:
                    self._tool(named.text, named)
        for _, condition in expect["that"].texts():
            self._expression(condition, _CONDITION_NAMES, is_bare=True)

    def _step(self, path: str, wanted: Location) -> None:
        if self._plan:
            known = {step.id for step in self._plan.root.walk(compensations=True)}
            for name in set(_PATH_MARKS.sub("", path).split(".")) - known:
                self._report.unknown(wanted, "step", name, known, key=True)
        if wanted.text is not None and wanted.text not in list(Status):
            self._report.unknown(wanted, "status", wanted.text, map(str, Status))
        elif not isinstance(wanted.value, str | dict | None):
            self._report.add(wanted, "this is no status and no step", "write {output: VALUE}")

    def _expression(self, location: Location, known: tuple[str, ...], *, is_bare: bool) -> None:
        if not is_bare and is_constant(location.value):
            return
        try:
            tree = syntax_tree(location.value, is_bare=is_bare)
        except TemplateError as error:
            self._report.add(location, error.problem, error.advice, near=error.near)
            return
        names = [tree] if isinstance(tree, nodes.Name) else list(tree.find_all(nodes.Name))
        own = {"null", "loop", *(name.name for name in names if name.ctx == "store")}
        for name in {name.name for name in names} - own - set(known):
            self._report.unknown(location, "name", name, known)
