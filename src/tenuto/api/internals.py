"""What the server, the command line and the adapter contract need from an app, beyond its public API.

This is not public, and may change in any release. Lint forbids any other use of an app's private members.
What only a server needs is imported on first use, so that a command starts fast.
"""

from __future__ import annotations

import asyncio
from collections.abc import AsyncGenerator, Mapping, Sequence
from typing import TYPE_CHECKING

from tenuto.api.admission import FlowLike
from tenuto.api.app import STORE_CHECK_SECONDS, Tenuto
from tenuto.api.handle import RunHandle
from tenuto.control.access import flows as access
from tenuto.control.commands.start_guards import StartGuards
from tenuto.control.queries.feeds import Page, read_event
from tenuto.domain.conversations import read_thread_id
from tenuto.domain.cursors import read_cursor
from tenuto.domain.data.values import Json
from tenuto.domain.events import Event
from tenuto.domain.limits import MAX_UNFINISHED_ON_THREAD
from tenuto.domain.people.access import Caller
from tenuto.domain.run_filter import RunFilter
from tenuto.domain.views.operations import Stuck
from tenuto.domain.views.runs import Run
from tenuto.flows.plan import Plan
from tenuto.store.tables import runs, threads
from tenuto.worker.agents.port import Adapter

if TYPE_CHECKING:
    from tenuto.api.for_server.chats import Chats
    from tenuto.api.for_server.exposed import ExposedFlows
    from tenuto.api.for_server.reading import RunParts
    from tenuto.api.for_server.sign_ins import SignIns
    from tenuto.api.for_server.tasks import Tasks
    from tenuto.api.hooks.receiving import Incoming
    from tenuto.api.inbox import Requests
    from tenuto.api.operating.audit import Trail
    from tenuto.domain.views.console import Outline
    from tenuto.domain.views.recovery import BulkPlan, BulkReport
    from tenuto.domain.views.reports.limits import LimitState
    from tenuto.domain.views.reports.spend import Spend
    from tenuto.domain.views.threads import Thread, ThreadRun


class Internals:
    """It keeps no state of its own, so make one wherever it is needed."""

    def __init__(self, app: Tenuto) -> None:
        self._app = app
        self._runtime = app._runtime  # noqa: SLF001
        self._admission = app._admission  # noqa: SLF001
        self._admit = app._admit  # noqa: SLF001
        self._flows = self._admission.caller.flows if self._admission.caller else None

    @property
    def sign_ins(self) -> SignIns:
        from tenuto.api.for_server.sign_ins import SignIns

        return SignIns(self._runtime)

    async def wait_for_store(self) -> None:
        """Opens the store, and waits for as long as it is unreachable."""
        await self._runtime.prepare_store(wait=True)

    async def stand_by(self) -> None:
        """Replaces `Tenuto.work` in a server with no worker. Raises once the store is newer or sealed."""
        while True:
            await asyncio.sleep(STORE_CHECK_SECONDS)
            await self._runtime.raise_if_barred()

    async def start(
        self,
        flow: str,
        input: Json,
        key: str | None,
        thread: str | None,
        on_busy: str | None,
        guards: StartGuards,
        priority: int | None = None,
    ) -> RunHandle:
        """`Tenuto.start` with `detach`. The guards are checked in the commit that makes the run."""
        _, record = await self._admit(flow, input, key, thread, on_busy, True, guards, priority)
        return await record()

    async def earlier_run(self, plan: Plan, guards: StartGuards) -> str | None:
        """The run of the start with this id, for guards that say what was `sent`."""
        return await self._runtime.writer.submit(guards.earlier_run, plan, None)

    def incoming(self, hook: str, headers: Mapping[str, str]) -> Incoming:
        """A post to that hook. It raises unless the headers claim a recent signature."""
        from tenuto.api.hooks.receiving import Incoming

        return Incoming(self._runtime, hook, headers)

    def require_hook_secrets(self) -> None:
        from tenuto.hooks.signatures import own_keys_of

        for name in (hooks := self._runtime.settings.hooks):
            own_keys_of(name, hooks)

    @property
    def requests(self) -> Requests:
        from tenuto.api.inbox import Requests

        return Requests(self._runtime, self._admission.caller)

    def exposed(self, protocol: str) -> ExposedFlows:
        from tenuto.api.for_server.exposed import ExposedFlows

        return ExposedFlows(self._runtime, protocol, self._flows)

    def tasks(self, flow: str, caller: Caller) -> Tasks:
        from tenuto.api.for_server.tasks import Tasks

        return Tasks(self._runtime, flow, caller)

    def chats(self, flow: str) -> Chats:
        from tenuto.api.for_server.chats import Chats

        return Chats(self._runtime, flow)

    async def require_flow(self, flow: str) -> None:
        """Raises unless it is one of the caller's. The next two do likewise."""
        if self._flows is not None:
            await self._runtime.observers.read(access.require_flow, flow, self._flows)

    async def require_thread(self, thread: str) -> None:
        if self._flows is not None:
            await self._runtime.observers.read(access.require_thread, read_thread_id(thread), self._flows)

    async def require_forkable(self, run: str, *, into_another: bool) -> None:
        if self._flows is not None:
            await self._runtime.observers.read(
                access.require_forkable, self._runtime.plans, run, into_another, self._flows
            )

    async def run_page(self, wanted: RunFilter, limit: int, after: str | None) -> tuple[list[Run], bool]:
        """`Tenuto.runs`, cut short if the runs are large, and whether more follow."""
        from tenuto.control.queries import listings

        wanted = wanted.within(self._flows)
        return await self._runtime.observers.read(listings.run_page, wanted, limit, read_cursor(after))

    async def stuck(self, wanted: RunFilter, limit: int) -> list[Stuck]:
        """`Tenuto.stuck`, of the runs that the filter picks."""
        from tenuto.control.queries import stuck

        runtime = self._runtime
        if runtime.absent_store:
            return []
        return await runtime.observers.read(stuck.find, runtime.plans, wanted.within(self._flows), limit)

    async def spend(self, by: str, wanted: RunFilter) -> Spend:
        """`Tenuto.spend`, of the caller's flows."""
        from tenuto.api.operating import spending

        return await spending.report(self._runtime, by, wanted.within(self._flows))

    async def limits(self) -> list[LimitState]:
        """`Tenuto.limits`. They count the calls of every flow, so a caller with only some sees none."""
        return await self._app.limits() if self._flows is None else []

    async def thread_page(
        self, thread: str, limit: int, before: int | None
    ) -> tuple[Thread, list[ThreadRun], bool]:
        """`Threads.history`, newest first and cut short if the runs are large, and whether more follow."""
        from tenuto.control.queries import listings

        return await self._runtime.observers.read(listings.thread_page, read_thread_id(thread), limit, before)

    def trail(self, since: str | None, until: str | None, flow: str | None) -> Trail:
        """`Tenuto.audit`, by page."""
        from tenuto.api.operating.audit import Trail

        return Trail(self._runtime, since, until, flow, None, self._flows)

    async def outline(self, flow: str, release: int | None) -> Outline:
        """That release, or the active one, with its document and the graph of its steps."""
        from tenuto.control.queries import outlines

        return await self._runtime.observers.read(outlines.outline, self._runtime.plans, flow, release)

    def parts(self, run: str) -> RunParts:
        from tenuto.api.for_server.reading import RunParts

        return RunParts(self._runtime, run, self._admission.caller)

    def event_pages(self, run: str, after: int) -> AsyncGenerator[Page, None]:
        """`RunHandle.events`, a page at a time. The first page comes at once, even if it is empty."""
        return self._runtime.observers.pages(run, after, follow=True)

    async def plan_bulk(self, action: str, runs: Sequence[str] | None, wanted: RunFilter) -> BulkPlan:
        from tenuto.api.operating import bulk

        return await bulk.make_plan(self._runtime, action, runs, wanted.within(self._flows))

    async def apply_bulk(self, action: str, planned: Sequence[tuple[str, str]], by: str) -> BulkReport:
        """`Bulk.apply`, for runs with their plans' digests, and only within the caller's flows."""
        from tenuto.api.operating import bulk

        return await bulk.carry_out(self._runtime, action, planned, by, self._flows)

    async def child_heads(self, run: str) -> dict[str, int]:
        """The last seq of each child run in this run's family."""
        return await self._runtime.observers.read(runs.child_heads, run)

    async def unfinished_on(self, thread: str) -> list[str]:
        """The ids of the thread's runs that have not ended, in order of arrival."""
        return await self._runtime.observers.read(threads.unfinished, thread, MAX_UNFINISHED_ON_THREAD)

    async def plan(self, flow: FlowLike, *, to_run_here: bool = False) -> Plan:
        """With `to_run_here`, it raises if this process lacks a tool, a profile or a key for it."""
        plan = await self._admission.plan(flow)
        if to_run_here:
            self._admission.poller_for(plan)
        return plan

    async def event(self, run: str, seq: int) -> Event:
        """One event, such as one that is too large to be kept in a page."""
        return await self._runtime.observers.read(read_event, run, seq)

    async def adapter(self, name: str) -> Adapter:
        """The instance that the app's worker uses."""
        return await self._runtime.adapter(name)
