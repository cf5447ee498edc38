"""Deciding on a schedule's due times, and starting their runs.

One commit moves the schedule past a time, records it, and starts its run or queues it. So whichever worker
gets the lock first fires that time, and a kill leaves all of this or none.
"""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from tenuto.control.commands.start_guards import StartGuards
from tenuto.control.commit.batch import Batch
from tenuto.control.commit.reactions import settle
from tenuto.control.triggers.record import Record
from tenuto.control.triggers.spans import Due, Span
from tenuto.control.triggers.starts import Start
from tenuto.domain.contracts import Contracts
from tenuto.domain.data.values import digest
from tenuto.domain.errors import DamagedRunError, InvalidError, RefusedError
from tenuto.domain.schedules import MAX_WAITING_TIMES
from tenuto.domain.times import format_time
from tenuto.domain.views.triggers import Cause, Outcome
from tenuto.engine import ending
from tenuto.flows.plan import Plan, Trigger
from tenuto.store.database import Transaction
from tenuto.store.tables import damaged, releases
from tenuto.store.tables.triggers import firings, published
from tenuto.store.tables.triggers.firings import FiringRow
from tenuto.store.tables.triggers.published import TriggerRow

_REPLACED = "the run was replaced by a newer one of its schedule"


class Armed(NamedTuple):
    """A schedule as a worker read it."""

    row: TriggerRow
    plan: Plan
    contracts: Contracts
    trigger: Trigger
    queue: list[FiringRow]
    now: int


class NoStart(NamedTuple):
    outcome: Outcome
    reason: str
    run: str | None = None


Prepared = Mapping[int, Start | NoStart]  # By due time.


def fire_due(batch: Batch, armed: Armed, due: Due, prepared: Prepared) -> list[str]:
    """Gives the reasons of its refusals. It does nothing if the schedule has changed since it was read."""
    row = armed.row
    published.lock(batch.tx, row.flow)
    if published.get(batch.tx, row.flow, row.name) != row or row.flow in batch.remembered.pauses:
        return []
    turns = Turns(batch, armed, Record(batch.tx, row), prepared)
    if due.missed:
        turns.record.add(due.missed, "schedule", "skipped", "it was missed, and catchUp does not cover it")
    # All of them are judged by what went on before, so that times which are caught up do not skip each other.
    ahead = turns.ahead()
    for at in due.times:
        turns.offer(at, "schedule", ahead)
    if seen := due.times or (due.missed and [due.missed.last]):
        turns.record.row = turns.record.row._replace(seen_to=seen[-1])
    turns.finish()
    return turns.record.refusals


def time_key(name: str, at: int) -> str:
    """The run key of a due time. It outlasts the run and the record, so no backfill repeats a time."""
    return f"{name}@{format_time(at).replace('.000Z', 'Z')}"


def run_of_time(tx: Transaction, flow: str, name: str, at: int) -> str | None:
    key = time_key(name, at)
    return _keyed(tx, flow, [digest(key), StartGuards(key).key_digest])


def _keyed(tx: Transaction, flow: str, digests: list[str]) -> str | None:
    return next((known[0] for each in digests if (known := releases.keyed_run(tx, flow, each))), None)


class Turns:
    """Applies `overlap`."""

    def __init__(self, batch: Batch, armed: Armed, record: Record, prepared: Prepared) -> None:
        self.record = record
        self._batch = batch
        self._armed = armed
        self._prepared = dict(prepared)
        self._overlap = armed.trigger.overlap
        self._going: list[FiringRow] = []
        if self._overlap != "allow":
            batch.flush()
            self._going = firings.unfinished(batch.tx, record.row.flow, record.row.name)

    def ahead(self) -> list[FiringRow]:
        """What a new time overlaps. A backfill only makes it wait, or it would cost the night's run."""
        return [each for each in (*self._going, *self.record.queue) if each.cause != "backfill"]

    def offer(self, at: int, cause: Cause, ahead: list[FiringRow]) -> int:
        """Queues the time, or records why not. Gives the entry's serial."""
        refusal = self._refusal(at, cause)
        if not refusal and ahead and self._overlap == "skip":
            why = "the run before it had not ended" if ahead[0].run else "an earlier time had yet to run"
            refusal = NoStart("skipped", why, ahead[0].run)
        if not refusal and len(self.record.queue) >= MAX_WAITING_TIMES:
            refusal = NoStart("skipped", f"{MAX_WAITING_TIMES:,} times were queued already")
        if refusal:
            return self.record.add(Span(at, at, 1), cause, *refusal)
        for each in ahead if self._overlap == "replace" else ():
            self._replace(each)
        return self.record.add(Span(at, at, 1), cause, "queued")

    def finish(self) -> None:
        """Starts the queued times whose turn it is, and saves the record."""
        while self.record.queue and not self._going and self.record.queue[0].at in self._prepared:
            entry = self._start(self.record.queue[0])
            if entry.outcome == "started" and entry.run:
                settle(self._batch)
                if self._overlap != "allow" and not self._batch.run(entry.run).state.ended:
                    self._going.append(entry)
        self.record.save(self._going[0].run if self._going else None)

    def _refusal(self, at: int, cause: Cause) -> NoStart | None:
        start, tx, row = self._prepared.get(at), self._batch.tx, self.record.row
        if not isinstance(start, Start):
            return start
        if cause != "manual" and (run := run_of_time(tx, row.flow, row.name, at)):
            return NoStart("skipped", "this time has had its run", run)
        if run := _keyed(tx, row.flow, list(map(digest, start.keys))):
            return NoStart("skipped", "an earlier run has the same runKey", run)
        return None

    def _replace(self, earlier: FiringRow) -> None:
        """The new time starts once the run has ended, and so after its compensations."""
        if not earlier.run:
            self.record.close(earlier, "skipped", "a later time replaced it")
        elif not damaged.in_family(self._batch.tx, earlier.run):
            change = self._batch.find(earlier.run)
            if change and not (change.state.ended or change.state.ending):
                ending.cancel(change, _REPLACED)
                settle(self._batch)
            if not change or change.state.ended:
                self._going.remove(earlier)

    def _start(self, queued: FiringRow) -> FiringRow:
        if refusal := self._refusal(queued.at, queued.cause):
            return self.record.close(queued, *refusal)
        start = self._prepared.pop(queued.at)  # Another entry of the same moment needs a run id of its own.
        assert isinstance(start, Start)
        own = [] if queued.cause == "manual" else [time_key(self.record.row.name, queued.at)]
        guards = StartGuards(own[0] if own and start.keys else None)
        try:
            run = replace(start, keys=start.keys or own).carry_out(self._batch, guards)
        except DamagedRunError:
            raise
        except (InvalidError, RefusedError) as error:
            return self.record.close(queued, "refused", error.message)
        return self.record.close(queued, "started", None, run)
