"""The public API. What a plain run does not need is imported on first use, so that a process starts fast."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from tenuto.api.admission import Admission, FlowLike
from tenuto.api.files import Files, Intake
from tenuto.api.handle import RunHandle, new_run_id
from tenuto.api.inputs import arrival_of, as_list, input_and_keys, read_priority
from tenuto.api.runtime import Runtime
from tenuto.api.waiting import until_at_rest
from tenuto.control import audit
from tenuto.control.commands import publishing, runs
from tenuto.control.commands.start_guards import NO_GUARDS, StartGuards
from tenuto.control.commit.batch import Batch
from tenuto.control.queries import views
from tenuto.domain.config.faults import contradictions
from tenuto.domain.config.loading import load_settings, model_choice, with_model
from tenuto.domain.config.settings import Settings
from tenuto.domain.cursors import read_count, read_cursor
from tenuto.domain.errors import Code, Fault, InvalidError
from tenuto.domain.people.names import read_name
from tenuto.domain.run_filter import Moment, RunFilter
from tenuto.domain.views.operations import Release, Stuck
from tenuto.domain.views.runs import Pause, Run
from tenuto.flows.flow import Flow, FlowSource
from tenuto.store.database import Transaction
from tenuto.store.opening import from_working_folder
from tenuto.store.tables import releases
from tenuto.wrapping.agent import WrappedAgent

if TYPE_CHECKING:
    from tenuto.api.hooks.posts import Hooks
    from tenuto.api.operating.bulk import Bulk
    from tenuto.api.operating.deliveries import Deliveries
    from tenuto.api.operating.upkeep import Upkeep
    from tenuto.api.threads import Threads
    from tenuto.api.tokens import Tokens
    from tenuto.api.triggers.operating import Triggers
    from tenuto.domain.views.console import Inbox
    from tenuto.domain.views.replay import OnEstimate, ReplayReport, Scorer
    from tenuto.domain.views.reports.audit import AuditEntry
    from tenuto.domain.views.reports.diagnosis import Diagnosis
    from tenuto.domain.views.reports.erasing import Erased
    from tenuto.domain.views.reports.limits import LimitState
    from tenuto.domain.views.reports.spend import Spend

_IDLE_POLL_SECONDS = 0.05
STORE_CHECK_SECONDS = 0.5


class Tenuto:
    """Starts runs and works on them. Use it in `async with`: leaving the block drains its worker.

    What the arguments leave out comes from `settings`, or else from the nearest tenuto.toml, if any.
    `models` maps profile names to what a `[models.NAME]` table would hold.
    """

    def __init__(
        self,
        store: str | None = None,
        tools: Sequence[object] | None = None,
        models: Mapping[str, Mapping[str, Any]] | None = None,
        *,
        agents: Sequence[WrappedAgent] | None = None,
        settings: Settings | None = None,
    ) -> None:
        self.settings = _overridden(settings or load_settings(None), store, tools, models)
        if agents is not None:
            self.settings = self.settings.model_copy(update={"agents": ()})
        self._runtime = Runtime(self.settings, tuple(tools or ()), tuple(agents or ()))
        self._admission = Admission(self._runtime)

    @classmethod
    def from_config(
        cls,
        path: str | PathLike[str] | None = None,
        *,
        model: str | None = None,
        queues: Sequence[str] | None = None,
    ) -> Self:
        """From that file, or the nearest tenuto.toml. `model` (`PROVIDER:NAME`) replaces the default one."""
        settings = load_settings(None if path is None else Path(path))
        if queues:
            worker = settings.worker.model_copy(update={"queues": tuple(as_list(queues))})
            settings = settings.model_copy(update={"worker": worker})
        app = cls(settings=settings if model is None else with_model(settings, model))
        if model:
            app._runtime.choose_model(model_choice(app.settings.models["default"]), settings.models)
        return app

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def close(self) -> None:
        """Lets calls in flight finish within the worker's `grace`, and leaves every run resumable."""
        await self._runtime.close()

    @cached_property
    def bulk(self) -> Bulk:
        from tenuto.api.operating.bulk import Bulk

        return Bulk(self._runtime)

    @cached_property
    def db(self) -> Upkeep:
        from tenuto.api.operating.upkeep import Upkeep

        return Upkeep(self._runtime)

    @cached_property
    def deliveries(self) -> Deliveries:
        from tenuto.api.operating.deliveries import Deliveries

        return Deliveries(self._runtime)

    @cached_property
    def hooks(self) -> Hooks:
        from tenuto.api.hooks.posts import Hooks

        return Hooks(self._runtime, self._admission)

    @cached_property
    def triggers(self) -> Triggers:
        from tenuto.api.triggers.operating import Triggers

        return Triggers(self._runtime)

    @cached_property
    def threads(self) -> Threads:
        from tenuto.api.threads import Threads

        return Threads(self._runtime)

    @cached_property
    def files(self) -> Files:
        return Files(self._runtime)

    @cached_property
    def tokens(self) -> Tokens:
        from tenuto.api.tokens import Tokens

        return Tokens(self._runtime)

    async def check(self, flow: FlowSource) -> tuple[Flow | None, list[Fault]]:
        """Every fault and warning of a flow file, and the flow itself unless there is a fault."""
        return await self._admission.check(flow)

    async def doctor(self, *, timeout: str | float = "60s") -> Diagnosis:
        """Tries the store, each model profile and each MCP server, side by side, for up to `timeout`.

        Each profile gets one small paid call. The store is only read, and is not created.
        """
        from tenuto.doctor.diagnosis import diagnose

        return await diagnose(self.settings, timeout)

    async def graph(self, flow: FlowLike) -> str:
        """The flow as a Mermaid diagram."""
        from tenuto.flows.graph import mermaid

        return mermaid(await self._admission.plan(flow))

    async def run(
        self,
        flow: FlowLike,
        input: object = None,
        *,
        key: str | None = None,
        thread: str | None = None,
        on_busy: str | None = None,
        priority: int | None = None,
    ) -> Run:
        """Starts a run and works on it until it ends or waits."""
        new_id, record = await self._admit(flow, input, key, thread, on_busy, False, priority=priority)
        # A watch that begins before the run does sees every commit, so it need not read the status first.
        with self._runtime.observers.watch(new_id, every_event=False, has_begun=False) as watch:
            handle = await record()
            if not handle.created:  # The key led to an earlier run, which this watch does not follow.
                return await handle.wait()
            return await until_at_rest(self._runtime, new_id, watch, worked_here=True, until_end=False)

    async def start(
        self,
        flow: FlowLike,
        input: object = None,
        *,
        key: str | None = None,
        thread: str | None = None,
        on_busy: str | None = None,
        priority: int | None = None,
        detach: bool = False,
    ) -> RunHandle:
        """Records a run and works on it in the background; with `detach`, leaves it to other workers.

        `flow` is a loaded flow, a path, a dict, a wrapped agent, or a stored flow's `NAME` or `NAME@RELEASE`.
        `key`, `thread`, `on_busy` and `priority` replace its `runKey`, `threadKey`, `onBusy` and `priority`.
        """
        _, record = await self._admit(flow, input, key, thread, on_busy, detach, priority=priority)
        return await record()

    async def resume(self, run: str) -> Run:
        """Works on an existing run and its child runs until it ends or waits."""
        return await (await self.handle(run, work=True)).wait()

    async def handle(self, run: str, *, work: bool = False) -> RunHandle:
        """For the run with this id or unique prefix. With `work`, this process works on it from now on."""
        runtime = self._runtime
        runtime.require_store(f"run {run[:80]!r}")
        run_id, root = await runtime.observers.read(views.find_run, runtime.plans, run, work)
        if work:  # Even a run that has ended may have events that no sink has accepted yet.
            runtime.relay.start()
        if root:
            poller = self._admission.poller_for(root.plan, root.model)
            await runtime.writer.submit(runs.take_on, poller, run_id, runtime.providers.chosen)
        return RunHandle(runtime, self._admission, run_id, worked_here=work)

    async def erase(self, run: str, *, plan: bool = False, by: str | None = None) -> Erased:
        """`RunHandle.erase`, also for a run that was pruned, or whose erasure was cut short."""
        from tenuto.api.operating import erasing

        return await erasing.erase_run(self._runtime, run, plan, by)

    async def runs(
        self,
        status: str | None = None,
        *,
        limit: int = 50,
        flow: str | None = None,
        key: str | None = None,
        exact: bool = False,
        since: Moment | None = None,
        until: Moment | None = None,
        thread: str | None = None,
        after: str | None = None,
    ) -> list[Run]:
        """The newest runs, without their steps. `after` is the `cursor` of the last one seen.

        `key` is a run key or a business key, or the start of one. Runs that have the whole key come first,
        and with `exact` they come alone. `since` and `until` go by when a run started.
        """
        wanted = RunFilter.read(
            status, flow=flow, key=key, exact=exact, since=since, until=until, thread=thread
        )
        limit = read_count("limit", limit)
        if self._runtime.absent_store:
            return []
        return await self._runtime.observers.read(views.list_runs, wanted, limit, read_cursor(after))

    async def spend(
        self,
        by: str = "flow",
        *,
        flow: str | None = None,
        since: Moment | None = None,
        until: Moment | None = None,
    ) -> Spend:
        """What model calls cost, by `flow`, `model` or `day`. It counts whole days in UTC: 30 by default."""
        from tenuto.api.operating import spending

        return await spending.report(self._runtime, by, RunFilter.read(flow=flow, since=since, until=until))

    async def limits(self) -> list[LimitState]:
        """How much of each fleet-wide limit on calls is used, and how many steps wait for it."""
        from tenuto.control.limits.queries import states

        return [] if self._runtime.absent_store else await self._runtime.observers.read(states)

    async def inbox(
        self,
        *,
        limit: int = 50,
        after: str | None = None,
        flow: str | None = None,
        mine: bool = False,
        person: str | None = None,
        groups: Sequence[str] = (),
    ) -> Inbox:
        """The open requests of all runs, oldest first. `after` is the `cursor` of the last one seen.

        With `person` and their `groups`, each says whether they may answer it, and `mine` keeps just those.
        """
        from tenuto.api.inbox import Requests, as_operator

        requests = Requests(self._runtime, as_operator(person, groups))
        return (await requests.page(limit, after, flow, mine))[0]

    async def stuck(self, status: str | None = None, *, limit: int = 50) -> list[Stuck]:
        """The newest runs that will not go on unless someone acts, each with the reason."""
        from tenuto.control.queries import stuck

        wanted, limit = RunFilter.read(status), read_count("limit", limit)
        if self._runtime.absent_store:
            return []
        return await self._runtime.observers.read(stuck.find, self._runtime.plans, wanted, limit)

    def audit(
        self,
        *,
        since: Moment | None = None,
        until: Moment | None = None,
        flow: str | None = None,
        run: str | None = None,
    ) -> AsyncIterator[AuditEntry]:
        """Who answered or changed what, with what they were shown. Oldest first."""
        from tenuto.api.operating.audit import Trail

        return Trail(self._runtime, since, until, flow, run).entries()

    async def replay(
        self,
        flow: FlowLike,
        runs: Sequence[str] = (),
        *,
        last: int | None = None,
        model: str | None = None,
        live: Sequence[str] = (),
        max_cost: float | None = None,
        repeat: int = 1,
        checks: Sequence[str] = (),
        scorers: Sequence[Scorer] = (),
        on_estimate: OnEstimate | None = None,
        html: str | Path | None = None,
        of_flow: str | None = None,
        status: str | None = None,
        key: str | None = None,
        exact: bool = False,
        since: Moment | None = None,
        until: Moment | None = None,
        thread: str | None = None,
    ) -> ReplayReport:
        """What `flow` would have done to past runs. The store is only read, and only `live` tools are run.

        It takes the `runs` named, or those that the filters pick, or else the flow's newest 50.
        `on_estimate` hears what may be paid before anything is, and may raise to prevent that.
        `html` names a file for the report as a page.
        """
        from tenuto.api.replaying.asking import Asked, replay

        wanted = RunFilter.read(
            status, flow=of_flow, key=key, exact=exact or None, since=since, until=until, thread=thread
        )
        asked = Asked(runs, last, wanted, model, live, max_cost, repeat, checks, scorers, html)
        return await replay(self._runtime, flow, asked, on_estimate)

    async def publish(self, flow: FlowLike, *, by: str | None = None) -> Release:
        """Stores the flow as a release, unless one has the same content, and makes that the active one."""
        plan, contracts = await self._admission.checked(flow)
        return await self._runtime.writer.submit(publishing.publish, plan, contracts, read_name(by))

    async def activate(self, flow: str, release: int, *, by: str | None = None) -> Release:
        """Makes new runs of that name start from this release."""
        self._runtime.require_store(f"flow {flow[:80]!r}")
        return await self._runtime.writer.submit(publishing.activate, flow, release, read_name(by))

    async def pause(self, flow: str, *, reason: str | None = None, by: str | None = None) -> Pause:
        """Holds the steps of that flow's runs, and of their child runs, on every worker. New runs queue."""
        from tenuto.api.operating import pausing

        return await pausing.pause(self._runtime, flow, reason, by)

    async def unpause(self, flow: str, *, by: str | None = None) -> Pause | None:
        """Lets the flow's held steps go on. Gives the pause that it lifted, if there was one."""
        from tenuto.api.operating import pausing

        return await pausing.unpause(self._runtime, flow, by)

    async def releases(self, flow: str) -> list[Release]:
        """Oldest first."""
        self._runtime.require_store(f"flow {flow[:80]!r}")
        return await self._runtime.observers.read(publishing.listed, flow)

    async def flows(self) -> list[Release]:
        """The active release of each stored flow."""
        if self._runtime.absent_store:
            return []
        return await self._runtime.observers.read(releases.active)

    async def work(self, *, until_idle: bool = False) -> None:
        """Works on all runs and fires schedules, until it is cancelled or no run can go on within a minute.

        Without `until_idle` it waits while the store is unreachable. It raises if the store is sealed, or
        was migrated by a newer Tenuto.
        """
        from tenuto.api.triggers.scheduler import Scheduler

        runtime, queues = self._runtime, self.settings.worker.queues
        runtime.requirements.warn_of_unusable_profiles()
        await runtime.prepare_store(wait=not until_idle)
        await runtime.files.require_places()
        pause = _IDLE_POLL_SECONDS if until_idle else STORE_CHECK_SECONDS

        def is_idle(tx: Transaction, scheduler: Scheduler) -> bool:
            return views.idle(tx, queues, runtime.worker_id) and scheduler.is_idle(tx)

        async with (
            runtime.worker.serving_all() as serving,
            Scheduler(runtime).firing(until_idle) as scheduler,
        ):
            while not (await asyncio.wait([serving], timeout=pause))[0]:
                await runtime.raise_if_barred()
                if until_idle and await runtime.observers.read(is_idle, scheduler):
                    return
            serving.result()

    async def _admit(
        self,
        flow: FlowLike,
        input: object,
        key: str | None,
        thread: str | None,
        on_busy: str | None,
        detach: bool,
        guards: StartGuards = NO_GUARDS,
        priority: int | None = None,
    ) -> tuple[str, Callable[[], Awaitable[RunHandle]]]:
        """Checks a start. Gives the id that a new run would get, and the function that records it."""
        priority = read_priority(priority)
        plan, contracts = await self._admission.checked(flow)
        model, caller = self._runtime.providers.chosen, self._admission.caller
        with Intake(self._runtime, Code.INVALID_INPUT, caller) as intake:
            value, keys = input_and_keys(plan, input, key)
        async with intake.undone_if_refused():
            if (brought := await intake.store(value)).keeper:  # A key may be made from a new file's digest.
                value, keys = input_and_keys(plan, value, key)
            arrival = arrival_of(plan, value, thread, on_busy, caller)
            poller, new_id = None if detach else self._admission.poller_for(plan), new_run_id()

        def begin(batch: Batch) -> str:
            brought.require(batch, Code.INVALID_INPUT)
            run = runs.start(batch, new_id, plan, value, keys, contracts, model, arrival, guards, priority)
            brought.hand_to(batch, run)
            if caller and run == new_id:
                audit.note(batch, "start", caller.person, run=batch.run(run))
            if poller:
                runs.take_on(batch, poller, run, None if run == new_id else model)
            return run

        async def record() -> RunHandle:
            async with intake.undone_if_refused():
                run = await self._runtime.writer.submit(begin)
            return RunHandle(
                self._runtime, self._admission, run, worked_here=not detach, created=run == new_id
            )

        return new_id, record


def _overridden(
    settings: Settings,
    store: str | None,
    tools: Sequence[object] | None,
    models: Mapping[str, Mapping[str, Any]] | None,
) -> Settings:
    changes: dict[str, Any] = {} if tools is None else {"tools": ()}
    if store is not None:
        changes["store"] = from_working_folder(store)
    if models is not None:
        try:
            changes["models"] = settings.models | Settings.model_validate({"models": models}).models
        except ValueError as error:
            raise InvalidError(Code.INVALID_CONFIG, f"the models are not valid: {error}") from None
    settings = settings.model_copy(update=changes)
    if problems := contradictions(settings):
        raise InvalidError(Code.INVALID_CONFIG, "\n".join(problems))
    return settings
