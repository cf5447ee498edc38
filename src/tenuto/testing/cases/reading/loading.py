"""From a cases file to cases that are ready to be played."""

import os
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path

from tenuto.api.inputs import input_as_json
from tenuto.domain.config.loading import load_settings
from tenuto.domain.config.settings import Settings
from tenuto.domain.errors import Code, FlowError
from tenuto.domain.files import KEY, File, FileScope, well_formed
from tenuto.flows.flow import FlowSource
from tenuto.flows.plan import Plan
from tenuto.flows.reading.formats import parse, read_bytes
from tenuto.flows.reading.locations import Location, Report
from tenuto.flows.reading.source import Source, quoted
from tenuto.flows.reading.validating import validated
from tenuto.testing.cases.case import Case, Stub
from tenuto.testing.cases.reading.checking import Checker, lines_of
from tenuto.testing.cases.reading.files import add_stored, add_to_input
from tenuto.testing.cases.reading.project import Project
from tenuto.testing.cases.reading.records import REAL, FileRecord, StubRecord
from tenuto.testing.cases.reading.starts import inputs_of, sends_of, start_of
from tenuto.tools.base import Tool
from tenuto.tools.python.loading import load_tools
from tenuto.tools.toolbox import Toolbox
from tenuto.wrapping.agent import WrappedAgent
from tenuto.wrapping.registry import load_agents


@dataclass(frozen=True, slots=True)
class Cases:
    """Cases as they were written: in a file, or in Python, which can also give a flow and functions."""

    source: Source
    folder: Path
    flow: FlowSource | None = None
    settings: Settings | None = None
    agents: Sequence[WrappedAgent] = ()
    # Stubs that are Python functions or tools. `source` has a placeholder stub for each.
    functions: Mapping[str, Callable[..., object]] = field(default_factory=dict)
    # The input of a case in Python, which may be an instance of the flow's class. `source` has a plain dump.
    input: object = None
    files: Mapping[str, File] = field(default_factory=dict)  # By digest: those of a case in Python.
    plan: Plan | None = None  # A stored release, in place of `flow` and `publish`.

    @classmethod
    def read(cls, path: Path) -> "Cases":
        try:
            return cls(parse(read_bytes(path), str(path)), path.parent)
        except FlowError as error:
            raise FlowError(error.faults, Code.INVALID_INPUT) from None


@asynccontextmanager
async def opened(written: Cases) -> AsyncIterator[list[Case]]:
    """Raises FlowError with every fault of the cases and of their flow."""
    settings = written.settings or load_settings(written.folder)
    functions: list[object] = [*written.functions.values()]
    given = {each.spec.name: each for each in functions if isinstance(each, Tool)}
    tools = [tool for tool in load_tools(settings.tools, settings.home) if tool.spec.name not in given]
    toolbox = Toolbox([*tools, *given.values()], settings.mcp, settings.home)
    try:
        yield await _load(
            written,
            Project(settings, [*load_agents(settings.agents, settings.home), *written.agents]),
            toolbox,
        )
    finally:
        await toolbox.close()


async def _load(written: Cases, project: Project, toolbox: Toolbox) -> list[Case]:
    root, report = Location(written.source, (), written.source.data), Report(written.source.faults)
    record = validated(FileRecord, root, report)
    stubs = [each for holder in (root, *root["cases"].items()) for each in holder["tools"].fields().items()]
    real = [name for name, stub in stubs if stub.value == REAL]
    await project.find_tools(toolbox, [name for name, _ in stubs], real)
    plan = written.plan or (_pin(written, root, project, report) if "cases" in root else None)
    if plan and record and written.input is not None:
        record.cases[0].input = root.value["cases"][0]["input"] = input_as_json(plan, written.input)
    scope = FileScope(project.settings.files.max_bytes, written=dict(written.files))
    for each in root["cases"].items():
        add_to_input(each, "input", written.folder, scope, report)
        add_stored(each, written.folder, scope, report)
        for action in sends_of(each):
            add_to_input(action, "send", written.folder, scope, report)
    Checker(report, plan, project.tools).check(root)
    if report.failed or not record or not plan:
        raise FlowError(report.faults, Code.INVALID_INPUT)
    return [
        Case(
            case,
            location,
            plan,
            [start_of(plan, given, location) for given in inputs_of(location)],
            project.settings,
            project.tools,
            _stubs(root, project) | _stubs(location, project) | dict(written.functions),
            record.replies | case.replies,
            frozenset(record.repeatable + case.repeatable),
            project.agents,
            [scope.written[each[KEY]] for each in well_formed(location.value) if each[KEY] in scope.written],
        )
        for case, location in zip(record.cases, root["cases"].items(), strict=True)
    ]


def _pin(written: Cases, root: Location, project: Project, report: Report) -> Plan | None:
    plan, default = None, FileRecord.model_fields["flow"].default
    for name, location in (*root["publish"].texts(), (root["flow"].text or default, root["flow"])):
        given = written.flow if location.path == ("flow",) else None
        path = written.folder / name
        # Path.is_file raises on a name that is too long.
        if given is None and not os.path.isfile(path):  # noqa: PTH113
            advice = "`flow` and `publish` name flow files, relative to this one"
            report.add(location, f"there is no file {quoted(name)}", advice)
            return None
        try:
            plan = project.pin(path if given is None else given, written.folder)
        except FlowError as error:
            report.extend(error.faults)
            return None
    return plan


def _stubs(holder: Location, project: Project) -> dict[str, Stub]:
    return {
        name: project.tools[name]
        if stub.value == REAL
        else [StubRecord.model_validate(line.value) for line in lines_of(stub)]
        for name, stub in holder["tools"].fields().items()
    }
