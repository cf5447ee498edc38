"""`FlowTester`, the object behind the pytest fixture `flow_tester`."""

import asyncio
import sys
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from os import PathLike
from pathlib import Path
from typing import Any

import pytest

from tenuto.domain.config.settings import Settings
from tenuto.domain.data.values import plain
from tenuto.domain.errors import InvalidError
from tenuto.domain.files import FileScope
from tenuto.flows.reading.source import Source
from tenuto.testing.cases.case import CaseResult
from tenuto.testing.cases.reading.loading import Cases, opened
from tenuto.testing.cases.running import run_case
from tenuto.wrapping.agent import WrappedAgent, definition_of


class FlowTester:
    """Plays cases offline, and fails the test as `tenuto test` would. Paths start from the test's folder."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def cases(self, path: str | PathLike[str], *, crash_everywhere: bool = False) -> list[CaseResult]:
        """Plays every case of a cases file."""
        __tracebackhide__ = True
        return _passed(self._folder / path, crash_everywhere)

    def case(
        self,
        flow: str | PathLike[str] | Mapping[str, Any] | WrappedAgent,
        *,
        crash_everywhere: bool = False,
        settings: Settings | None = None,
        agents: Sequence[WrappedAgent] = (),
        **keys: Any,
    ) -> CaseResult:
        """Plays one case, whose keys are those of a cases file. A stub may also be a function."""
        __tracebackhide__ = True
        tools = keys.get("tools")
        functions = {n: f for n, f in tools.items() if callable(f)} if isinstance(tools, Mapping) else {}
        if functions:
            keys["tools"] = {**keys["tools"], **{name: {"returns": None} for name in functions}}
        publish = [str(self._folder / path) for path in keys.pop("publish", ())]
        with FileScope(sys.maxsize) as scope:
            data = plain({"publish": publish, "cases": [{"name": "the case", **keys}]}, "the case")
        if isinstance(flow, WrappedAgent):
            agents, flow = [*agents, flow], definition_of(flow).lone_flow
        given = flow if isinstance(flow, Mapping) else self._folder / flow
        folder = given.parent if isinstance(given, Path) else self._folder
        written = Cases(
            Source("the case", data),
            folder,
            given,
            settings,
            agents,
            functions,
            keys.get("input"),
            scope.written,
        )
        return _passed(written, crash_everywhere)[0]


def _passed(written: Cases | Path, crash_everywhere: bool) -> list[CaseResult]:
    __tracebackhide__ = True

    async def play() -> list[CaseResult] | InvalidError:
        try:
            async with opened(Cases.read(written) if isinstance(written, Path) else written) as cases:
                return [await run_case(case, crash_everywhere=crash_everywhere) for case in cases]
        except InvalidError as error:
            return error

    with ThreadPoolExecutor(1) as thread:  # A loop of its own, so that an async test can call this too.
        results = thread.submit(asyncio.run, play()).result()
    if isinstance(results, InvalidError):
        pytest.fail(results.message, pytrace=False)
    if failed := [str(result) for result in results if result.problems]:
        pytest.fail("\n".join(failed), pytrace=False)
    return results
