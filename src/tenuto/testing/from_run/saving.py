"""Writes a past run as a cases file. Nothing is written until the case has played as the run went."""

import os
import re
import shutil
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from tenuto.api.runtime import Runtime
from tenuto.control.commit.state_cache import Plans
from tenuto.control.queries.views import resolve
from tenuto.domain.config.settings import Settings
from tenuto.domain.data.values import JsonObject
from tenuto.domain.errors import Code, FlowError, InvalidError
from tenuto.domain.files import KEY, File, well_formed
from tenuto.domain.plumbing.threads import off_loop
from tenuto.flows.plan import Plan
from tenuto.flows.reading.formats import parse
from tenuto.replay.records.reading import read_record
from tenuto.replay.records.record import Record
from tenuto.store.database import Transaction
from tenuto.testing.cases.reading.loading import Cases, opened
from tenuto.testing.cases.running import run_case
from tenuto.testing.from_run.drafting import drafts, has_parallel_work
from tenuto.testing.from_run.flow_files import flow_files
from tenuto.testing.from_run.obstacles import likely_cause, obstacle
from tenuto.testing.from_run.secrets import Secrets
from tenuto.testing.from_run.yaml_text import yaml_text
from tenuto.tools.python.loading import load_tools

_HEADING = "# A past run of {flow}. It holds that run's data, so read it before you share it.\n"
_PLAYS_OF_A_RACE = 3  # Parallel steps may end in any order, and a case that passes by luck is no test.


@dataclass(frozen=True, slots=True)
class Saved:
    run: str
    file: Path
    folder: Path | None  # Of the run's files.
    problems: list[str]  # On the flow's file as it is now.

    def to_json(self) -> JsonObject:
        where = {"file": str(self.file), "folder": self.folder and str(self.folder)}
        return {"run": self.run, **where, "ok": not self.problems, "problems": self.problems}


async def save_case(settings: Settings, run: str, to: Path | None = None, flow: Path | None = None) -> Saved:
    """Raises InvalidError if the run cannot be a case, or if `to` exists."""
    runtime = Runtime(settings, ())
    try:
        runtime.require_store(f"run {run[:80]!r}")
        record, status = await runtime.observers.read(_read, runtime.plans, run)
        if why := obstacle(record, status):
            raise _no_case(record, why)
        files = {each.digest: runtime.files.file(each) for each in record.files}
        return await _save(settings, record, files, to or Path(f"cases-{record.id[:8]}.yaml"), flow)
    finally:
        await runtime.close()


def _read(tx: Transaction, plans: Plans, run: str) -> tuple[Record, str]:
    row = resolve(tx, run)
    return read_record(tx, plans, row.id), row.status


async def _save(
    settings: Settings, record: Record, files: Mapping[str, File], to: Path, flow: Path | None
) -> Saved:
    folder, plan = to.with_name(f"{to.stem}.files"), record.root.state.plan
    _require_free(to)
    if flow and not flow.is_file():
        raise InvalidError(Code.INVALID_INPUT, f"there is no flow file {flow}")
    own, children = flow_files(plan, settings.home, flow)
    top = {"flow": _relative(own, to)} | (
        {"publish": [_relative(each, to) for each in children]} if children else {}
    )
    tools = {tool.spec.name: tool for tool in load_tools(settings.tools, settings.home)}
    secrets, all_problems = Secrets(record), []
    with TemporaryDirectory(prefix="tenuto-case-") as scratch:
        trial = Path(scratch, to.name)
        for draft in drafts(record, tools):
            case = secrets.hidden(draft)
            if stored := await off_loop(_store_files, case, files, trial.with_name(folder.name)):
                case["storedFiles"] = stored
            text = _HEADING.format(flow=plan.name) + yaml_text(top | {"cases": [case]})
            plays = _PLAYS_OF_A_RACE if has_parallel_work(record) else 1
            if not (problems := await _problems(text, trial, settings, plan, plays)):
                break
            all_problems.append(problems)
        else:
            raise _no_case(record, "\n".join([likely_cause(record), *min(all_problems, key=len)[:3]]))
        _write(text, to, trial.with_name(folder.name) if stored else None, folder)
    return Saved(record.id, to, folder if stored else None, await _problems(text, to, None, None, 1))


async def _problems(
    text: str, path: Path, settings: Settings | None, plan: Plan | None, plays: int
) -> list[str]:
    try:
        source = parse(text.encode(), path.name if plan else str(path))
        async with opened(Cases(source, path.parent, settings=settings, plan=plan)) as [case]:
            for _ in range(plays):
                if problems := (await run_case(case)).problems:
                    # The lines of a draft mean nothing to the user, who never sees it.
                    return ["\n  ".join([e.message, *e.details]) if plan else str(e) for e in problems]
    except FlowError as error:
        return [fault.message if plan else str(fault) for fault in error.faults]
    return []


def _store_files(case: JsonObject, files: Mapping[str, File], folder: Path) -> list[str]:
    """Only those that the case names. A name comes from a user, so only its harmless letters are kept."""
    paths = []
    for digest in dict.fromkeys(each[KEY] for each in well_formed(case) if each[KEY] in files):
        folder.mkdir(exist_ok=True)
        ending = re.sub(r"[^A-Za-z0-9.]+", "-", files[digest].name)[-60:].rstrip(".")
        files[digest].save(folder / (name := f"{digest[:12]}-{ending}"))
        paths.append(f"{folder.name}/{name}")
    return paths


def _write(text: str, to: Path, stored: Path | None, folder: Path) -> None:
    if stored:
        _require_free(folder)
    try:
        with to.open("x", encoding="utf-8", newline="\n") as file:
            file.write(text)
        if stored:
            shutil.copytree(stored, folder)
    except OSError as error:
        raise InvalidError(Code.INVALID_INPUT, f"{to} cannot be written: {error.strerror or error}") from None


def _require_free(path: Path) -> None:
    if os.path.lexists(path):
        raise InvalidError(
            Code.INVALID_INPUT, f"{path} exists already; remove it, or name another file with --to"
        )
    if not path.parent.is_dir():
        raise InvalidError(Code.INVALID_INPUT, f"there is no folder {path.parent}")


def _relative(path: Path, to: Path) -> str:
    return Path(os.path.relpath(path.resolve(), to.parent.resolve())).as_posix()


def _no_case(record: Record, why: str) -> InvalidError:
    return InvalidError(Code.INVALID_INPUT, f"run {record.id} cannot be a case: {why}")
