"""The real runtime in a temporary folder, with a virtual clock, stubbed tools and scripted models."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

from tenuto.api.runtime import Runtime
from tenuto.control.commit.writer import Writer
from tenuto.domain.config.settings import FileSettings, ModelProfile, Prices, Settings, WorkerSettings
from tenuto.domain.data.values import encode
from tenuto.domain.usage import Usage
from tenuto.files.library import Library
from tenuto.flows.reading.formats import read_file
from tenuto.providers.prices import cost_usd
from tenuto.providers.script import load_script
from tenuto.remote.registry import RemoteAgents
from tenuto.store.sqlite.database import SqliteDatabase
from tenuto.telemetry.reporter import Reporter
from tenuto.testing.cases.case import Case
from tenuto.testing.cases.sandbox.pins import PinnedControl
from tenuto.testing.cases.sandbox.stubs import StubbedToolbox
from tenuto.tools.toolbox import Toolbox
from tenuto.worker.attempt_lease import Services

SCRIPT_FILE = "replies.json"


class SandboxDatabase(SqliteDatabase):
    def __init__(self, path: Path, clock: Callable[[], int]) -> None:
        # Called on the writer's thread after each commit that changed something, before any listener.
        self.on_commit: Callable[[Callable[[], bytes]], None] | None = None
        super().__init__(path, clock)
        self._writer.execute("PRAGMA synchronous = OFF")  # The file is thrown away.

    @contextmanager
    def write(self, *args: Any, **kwargs: Any) -> Iterator[Any]:
        before = self._writer.total_changes
        with super().write(*args, **kwargs) as tx:
            yield tx
        if self.on_commit and self._writer.total_changes > before:
            self.on_commit(self._writer.serialize)


class Sandbox(Runtime):
    def __init__(self, settings: Settings, database: SandboxDatabase, toolbox: StubbedToolbox) -> None:
        super().__init__(settings, (), toolbox.case.agents)
        self._database, self._toolbox = database, toolbox
        self._opened.callback(database.close)

    @cached_property
    def toolbox(self) -> Toolbox:
        return self._toolbox

    @cached_property
    def writer(self) -> Writer:
        writer = Writer(PinnedControl(self.database, self.plans, self._toolbox.case.record))
        writer.listeners.append(self.observers.on_commit)
        self._opened.push_async_callback(writer.close)
        return writer

    @cached_property
    def remote(self) -> RemoteAgents:
        return RemoteAgents(self._toolbox.case.settings.a2a, offline=True)

    @cached_property
    def files(self) -> Library:
        """Inside the store, so that each crash point has the files of its moment."""
        return Library(self.settings.files, None, lambda: self.database, self.transact)

    @cached_property
    def reporter(self) -> Reporter:
        return Reporter(self.observers)  # Never turned on, so tests send no telemetry.

    def _adapted(self, services: Services) -> Services:
        return replace(services, probe=self._toolbox.stalls)


def sandbox_settings(case: Case, folder: Path) -> Settings:
    """Built from scratch rather than copied, so that no project setting can make a test reach outside."""
    plans = case.plan.family()
    used = {agent.model for plan in plans for agent in plan.agents if not agent.is_remote}
    costed = any(plan.limits.cost_usd is not None for plan in plans)
    models = {
        name: _scripted(case, case.settings.models[name], folder / str(place) / SCRIPT_FILE, costed)
        for place, name in enumerate(used)
    }
    queues = {"default", *(step.queue for plan in plans for step in plan.root.walk(compensations=True))}
    # The clock stands still while a lease is held, so no lease ends by itself.
    worker = WorkerSettings.model_validate({"queues": sorted(queues), "lease": "1d", "grace": 0})
    files = FileSettings(max_size=case.settings.files.max_bytes)
    return Settings(
        home=folder, files=files, models=models, worker=worker, checkpoints=case.settings.checkpoints
    )


def _scripted(case: Case, profile: ModelProfile, script: Path, costed: bool) -> ModelProfile:
    replies = case.replies
    if profile.provider == "script" and profile.script and "*" not in replies:
        # Loaded first, so that its faults are reported with their lines in that file.
        load_script(profile.script)
        replies = read_file(profile.script).data | replies
    script.parent.mkdir()
    script.write_text(encode(replies), encoding="ascii")
    prices = profile.prices
    if costed and not prices:
        read, written = (1000 * (cost_usd(profile, Usage(*tokens)) or 0) for tokens in ((1000, 0), (0, 1000)))
        prices = Prices(input=read, output=written)
    return ModelProfile(provider="script", model=profile.model, script=script, prices=prices)
