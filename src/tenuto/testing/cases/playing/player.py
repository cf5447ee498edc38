"""Playing a case as one worker would: it works on the run, moves the clock, and does what `then` says."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from tenuto.api.admission import Admission, present_contracts
from tenuto.api.handle import RunHandle
from tenuto.control.commands import runs
from tenuto.control.commands.files import Brought
from tenuto.control.commit.batch import Batch
from tenuto.control.dispatch import placement
from tenuto.control.threads import queries as threads
from tenuto.domain.config.settings import Settings
from tenuto.domain.data.values import Json, JsonObject, as_text, digest
from tenuto.domain.errors import RefusedError, TenutoError
from tenuto.domain.files import well_formed
from tenuto.domain.people.access import Caller, Role
from tenuto.domain.people.requests import Request, RequestKind
from tenuto.domain.times import format_duration
from tenuto.domain.views.runs import Run
from tenuto.engine.steps.inline import RUN_ID_LENGTH
from tenuto.flows.reading.locations import Location
from tenuto.store.tables import jobs, requests
from tenuto.store.tables.stored_files.file_holders import FileEntry
from tenuto.testing.cases.case import Case, Problem
from tenuto.testing.cases.comparing import fits, unmet
from tenuto.testing.cases.playing.queries import (
    ALL,
    calls_of_intents,
    timers_at_rest,
    unscripted,
    whole_journal,
)
from tenuto.testing.cases.reading.records import ActionRecord
from tenuto.testing.cases.sandbox.pins import hand_over
from tenuto.testing.cases.sandbox.runtime import Sandbox, SandboxDatabase
from tenuto.testing.cases.sandbox.stubs import StubbedToolbox
from tenuto.testing.cases.sandbox.world import Call, Recorder, World

_RECHECK_SECONDS = 0.05


@dataclass(frozen=True, slots=True)
class Played:
    run: Run | None
    seen: JsonObject
    calls: list[Call]
    children: set[str]
    mishaps: list[Problem]  # What kept the case from being played as written, such as a missing stub.
    unmet: list[Problem]
    in_doubt: set[str]


class _Stuck(Exception):
    def __init__(self, location: Location, message: str, *details: str) -> None:
        self.problem = Problem(location, message, details)


class Player:
    """Starts the run on an empty store. On a copy from a crash, it takes over from the dead worker."""

    def __init__(
        self,
        case: Case,
        settings: Settings,
        store: Path,
        world: World,
        recorder: Recorder | None = None,
    ) -> None:
        self._database = SandboxDatabase(store, lambda: world.now)
        self._database.on_commit = recorder.after_commit if recorder else None
        self._case, self._world = case, world
        self._toolbox = StubbedToolbox(case, world, recorder)
        self._sandbox = Sandbox(settings, self._database, self._toolbox)
        # Fixed run ids, so that the jitter of retries is the same every time.
        name = f"{case.plan.name}/{case.record.name}"
        ids = [digest(f"{name}/{n}" if n else name)[:RUN_ID_LENGTH] for n in range(len(case.starts))]
        self._ids = [case.record.run_id or each for each in ids[:1]] + ids[1:]
        self._cut_off: dict[str, Call | None] = {}
        self._in_doubt: set[str] = set()
        self._unmet: list[Problem] = []

    @property
    def _started(self) -> Sequence[str]:
        """The root runs that it watches, oldest first."""
        return self._ids[: self._world.runs_started]

    async def play(self) -> Played:
        case, mishaps = self._case, []
        try:
            await self._begin()
            try:
                async with asyncio.timeout(case.record.timeout / 1000):
                    await self._perform_all()
            except _Stuck as stuck:
                mishaps.append(stuck.problem)
            except TimeoutError:
                message = f"the case took more than {format_duration(case.record.timeout)} of real time"
                advice = "a real tool may be stuck; if not, raise the case's `timeout`"
                mishaps.append(Problem(case.location["timeout"], message, (advice,)))
            self._database.on_commit = None
            run, events = await self._last_run(), await self._sandbox.observers.read(whole_journal)
            seen = await self._seen()
        finally:
            await self._sandbox.close()
        mishaps = [*dict.fromkeys([*self._toolbox.problems, *unscripted(case, events), *mishaps])]
        self._unmet += [] if mishaps else unmet(case.location["expect"], seen, at_the_end=True)
        children = {event.run for event in events} - set(self._ids)
        return Played(run, seen, self._world.calls, children, mishaps, self._unmet, self._in_doubt)

    async def _last_run(self) -> Run | None:
        return await self._handle(self._started[-1]).get() if self._started else None

    async def _begin(self) -> None:
        poller, dead = self._sandbox.worker.poller, self._world.worker
        self._world.worker = poller.id
        if dead:
            self._cut_off = calls_of_intents(await self._sandbox.observers.read(whole_journal), self._world)
            await self._sandbox.writer.submit(self._take_over, dead)
        else:
            await self._store_files()
            await self._start()

    def _take_over(self, batch: Batch, dead: str) -> None:
        poller = self._sandbox.worker.poller
        for run in self._started:
            placement.adopt(batch, poller, run)
        # Expire its leases at once, so that a crash takes no virtual time and moves no deadline.
        jobs.renew(batch.tx, dead, (), 0)
        placement.rescue(batch, poller)

    async def _start(self) -> None:
        """Records the newest run that the world counts."""
        case, run = self._case, self._ids[self._world.runs_started - 1]
        value, arrival = case.starts[self._world.runs_started - 1]
        contracts = await present_contracts(self._sandbox, case.plan)
        # A run holds the files that the case's answers and stubs name, but not those of a later message.
        later = [each for start in case.starts[1:] for each in well_formed(start.input)]
        others = [each for file in case.files if (each := file.to_json()) not in later]

        def begin(batch: Batch) -> None:
            if arrival and run == self._ids[0]:
                hand_over(batch.tx, arrival.thread, case.plan.name, case.record.held_by)
            runs.start(batch, run, case.plan, value, self._keys(value), contracts, None, arrival)
            Brought(list(map(FileEntry.of, [*well_formed(value), *others]))).hand_to(batch, run)
            placement.adopt(batch, self._sandbox.worker.poller, run)

        await self._sandbox.writer.submit(begin)

    def _keys(self, value: Json) -> list[str]:
        """None, so that two messages with one key are still two runs."""
        return []

    async def _store_files(self) -> None:
        """These commits are no crash points, since there is no run yet to resume."""
        recording, self._database.on_commit = self._database.on_commit, None
        for file in self._case.files:
            await self._sandbox.files.put(file)
        self._database.on_commit = recording

    async def _perform_all(self) -> None:
        world, locations = self._world, self._case.location["then"].items()
        await self._let_time_pass()
        while world.actions_done < len(locations):
            location = locations[world.actions_done]
            try:
                await self._perform(self._case.record.then[world.actions_done], location)
            except TenutoError as error:
                raise _Stuck(location, f"this was refused: {error.message}") from None
            await self._let_time_pass()
        while await self._skip_a_pause():
            pass

    async def _perform(self, action: ActionRecord, location: Location) -> None:
        request = await self._request_for(action, location) if "answer" in location else None
        unfinished = [each for each in self._started if not (await self._handle(each).get()).ended]
        under_way = [action.run] if action.run else unfinished or self._started[-1:]
        if not under_way and (action.signal or action.cancel):
            raise _Stuck(location, "no run has started yet")
        # Count the action before doing it. The run is idle, so the next commit is the action's own, and a
        # crash point has either both the count and the action or neither.
        self._world.actions_done += 1
        if request:
            await self._answer(request, action, location)
        elif "send" in location:
            self._world.runs_started += 1
            try:
                await self._start()
            except RefusedError:
                self._world.runs_started -= 1
                raise
        elif action.signal:
            await self._handle(under_way[0]).signal(action.signal, action.data)
        elif action.cancel:
            await self._handle(under_way[0]).cancel()
        elif action.outage:
            self._world.now += action.outage
        elif action.expect:
            self._unmet += unmet(location["expect"], await self._seen(), at_the_end=False)
        else:
            self._world.waiting_until = self._world.now + (action.wait or 0)

    async def _answer(self, request: Request, action: ActionRecord, location: Location) -> None:
        caller = None if action.groups is None else Caller(action.by or "", Role.OPERATOR, action.groups)
        try:
            await self._handle(request.run).answer(
                action.answer,
                request=request.id,
                data=action.data,
                comment=action.comment,
                by=action.by,
                names=caller.names if caller else None,
            )
        except TenutoError as error:
            if error.code != action.refused:
                raise
        else:
            if action.refused:
                message = f"this answer was taken, and not refused as {action.refused}"
                raise _Stuck(location["refused"], message)

    async def _request_for(self, action: ActionRecord, location: Location) -> Request:
        while True:
            run, asked = await self._last_run(), await self._requests()
            if not run:
                raise _Stuck(location, "no run has started yet")
            if found := [request for request in asked if fits(action.request, request.to_json())]:
                return found[0]
            if not await self._skip_a_pause():
                others = [f"open: {as_text(request.to_json())[:500]}" for request in asked]
                cause = [f"{run.error.code}: {run.error.message}"] if run.error else others
                raise _Stuck(
                    location, f"no request is open for this answer; the status is {run.status}", *cause
                )

    async def _requests(self) -> list[Request]:
        """Sorted, since parallel steps open theirs in any order."""
        asked = await self._sandbox.observers.read(requests.of_families, list(self._started))
        return sorted((request for _, request in asked), key=lambda each: (each.step or "", each.prompt))

    def _handle(self, run: str) -> RunHandle:
        return RunHandle(self._sandbox, Admission(self._sandbox), run, worked_here=False)

    async def _let_time_pass(self) -> None:
        """Moves the clock one timer at a time, and lets the work that each starts finish before the next."""
        world = self._world
        while True:
            due_at, _ = await self._rest()
            if world.now >= world.waiting_until:
                return
            world.now = min(due_at or world.waiting_until, world.waiting_until)

    async def _skip_a_pause(self) -> bool:
        """Skips to the next timer, but only during a sleep or a retry's delay.

        If time always passed by itself, every open request would reach its deadline.
        """
        due_at, pausing = await self._rest()
        if due_at and pausing:
            self._world.now = due_at
            await self._rest()
        return pausing

    async def _rest(self) -> tuple[int | None, bool]:
        """Waits until the run is idle. Gives the next timer, and whether a step sleeps or waits to retry."""
        sandbox, ids = self._sandbox, list(self._started)
        with sandbox.observers.watch(ids[-1], every_event=False) as watch:
            while True:
                await sandbox.writer.submit(placement.fire_timers, sandbox.worker.poller)
                hanging = self._toolbox.stalls.hanging
                while (timers := await sandbox.observers.read(timers_at_rest, ids, {*hanging})) is None:
                    await watch.changed(_RECHECK_SECONDS)
                # An empty command, so that the commit just read has reached the recorder.
                await sandbox.writer.submit(lambda _: None)
                if not await self._tell_the_truth():
                    return timers

    async def _tell_the_truth(self) -> bool:
        """Answers an `unknownOutcome` request that only the crash caused, with what really happened."""
        for request in (await self._requests()) if self._cut_off else ():
            if request.kind == RequestKind.UNKNOWN_OUTCOME and request.details["effect"] in self._cut_off:
                call = self._cut_off[request.details["effect"]]
                self._in_doubt.add(request.details["tool"])
                value, result = ("done", call.result) if call and call.took_effect else ("retry", None)
                await self._handle(request.run).answer(
                    value, request=request.id, data=result, by="tenuto test"
                )
                return True
        return False

    async def _seen(self) -> JsonObject:
        run = await self._last_run()
        shown, thread = run.to_json() if run else {}, run and run.thread
        history = await self._sandbox.observers.read(threads.history, thread, ALL, None) if thread else []
        return {
            **{key: shown.get(key) for key in ("status", "output", "error")},
            "steps": {step["id"]: step for step in shown.get("steps", ())},
            "requests": [request.to_json() for request in await self._requests()],
            "messages": [message.to_json() for each in history for message in each.messages],
            "calls": [call.to_json() for call in self._world.calls],
            "firings": [],
            "posts": [],
            "elapsed": (self._world.now - self._case.record.starts_at) / 1000,
        }
