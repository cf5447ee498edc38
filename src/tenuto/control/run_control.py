"""Run Control: it runs a batch of commands in one transaction. Nothing else writes runs."""

import logging
import time
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING, Any

from tenuto.control.commit.batch import Batch, Change
from tenuto.control.commit.reactions import settle
from tenuto.control.commit.remembered import Remembered
from tenuto.control.commit.state_cache import Plans, StateCache
from tenuto.control.dispatch.leases import Lease, LeaseLost, Stopping
from tenuto.control.dispatch.placement import Poller, audit, place, resolve_unsure
from tenuto.control.places.sharing import Sharing
from tenuto.control.queries.endings import Endings
from tenuto.domain.contracts import NO_CONTRACTS
from tenuto.domain.errors import DamagedRunError, InvalidError, RefusedError, StoreError
from tenuto.engine.evaluating import Allowance, Deferred, Evaluation, Known
from tenuto.engine.steps.jobs import SUSPECT_FROM
from tenuto.store.database import (
    CLOCK_LEAD_SECONDS,
    Barred,
    Database,
    Transaction,
    UnknownCommit,
    persistently,
)
from tenuto.store.tables import contracts, damaged, jobs
from tenuto.store.tables.delivery import subscriptions
from tenuto.store.tables.delivery.subscriptions import Subscriptions

if TYPE_CHECKING:
    from tenuto.control.commit.milestones import Milestone

log = logging.getLogger(__name__)

Command = Callable[[Batch], Any]

# A command raises these only before it has changed anything, so the rest of its batch can go on.
_REFUSALS = (LeaseLost, Stopping, InvalidError, RefusedError)
# After this long, the engine leaves the rest of a long chain of steps to the next transaction.
_SLICE_SECONDS = 0.05
# The slice of those next transactions. Another run's start waits behind about five of them on its way to a
# worker, and each takes about three times its slice, with its writes and another process's reading of them.
_LATER_SLICE_SECONDS = 0.01
# After this long, the commands that have not begun are left to the next transaction too.
_COMMANDS_SECONDS = 0.15
_IDLE_RUNS_KEPT = 256


@dataclass(frozen=True, slots=True)
class Later:
    """The command was put off, and changed nothing. Submit `command` instead, once `awaited` is done."""

    command: Command
    awaited: Evaluation | None = None


@dataclass(slots=True)
class Committed:
    """The outcome of a batch. Each result is a command's return value, its refusal, or Later."""

    results: list[Any]
    granted: list[Lease] = field(default_factory=list)
    ended: list[tuple[jobs.JobId, int]] = field(default_factory=list)  # Leases, with their tokens.
    heads: list[tuple[str, int, str]] = field(default_factory=list)  # Each changed run's id, seq and status.
    unfinished: list[str] = field(default_factory=list)  # Runs in which the engine yielded.
    # Heavy expressions to evaluate, each with the run that waits for it.
    evaluations: list[tuple[str, Evaluation]] = field(default_factory=list)
    milestones: list["Milestone"] = field(default_factory=list)
    failure: StoreError | None = None


def _time_slice(seconds: float) -> Callable[[], bool]:
    ends_at = time.monotonic() + seconds
    return lambda: time.monotonic() > ends_at


class RunControl:
    """For one thread at a time. Any number of processes may each have one on the same store."""

    def __init__(
        self,
        database: Database,
        plans: Plans,
        sinks: Subscriptions,
        new_slice: Callable[[float], Callable[[], bool]] = _time_slice,
        new_allowance: Callable[[], Allowance] = Allowance,
        *,
        with_milestones: bool = False,
    ) -> None:
        """`with_milestones` fills `Committed.milestones`, which is all that telemetry learns of a commit."""
        self.poller: Poller | None = None
        self.tools_to_introduce = NO_CONTRACTS  # A new worker's tools, which its first commit records.
        self.endings = Endings()
        self.barred = False  # Whether its last write found the store newer than this program, or sealed.
        self._new_change = Change
        self._noted_in: Callable[[Batch], list[Milestone]] = lambda batch: []
        if with_milestones:  # Imported here, so that a process without telemetry starts sooner.
            from tenuto.control.commit.milestones import NotingChange, noted_in

            self._new_change, self._noted_in = NotingChange, noted_in
        self._database = database
        self._cache = StateCache(plans)
        self._remembered = Remembered()
        self._sinks_to_introduce = sinks
        self._new_slice = new_slice
        self._slice_seconds = _SLICE_SECONDS
        self._new_allowance = new_allowance
        self._known: dict[str, Known] = {}  # By run: the results of heavy expressions, for its next looks.
        self._last_changed: dict[str, Change] = {}

    @property
    def busy_gates(self) -> frozenset[str]:
        """As of its last write. Any thread may read this."""
        return self._remembered.busy_gates

    def commit(self, commands: Sequence[Command], runs: Collection[str] = ()) -> Committed:
        """`runs` are those that the commands are known to change. A command may be run more than once."""
        try:
            batch, done = self._past_damaged_runs(commands, runs)
        except StoreError as error:
            self._known.clear()  # Another process may take those runs over.
            self._note_failure(error)
            return Committed([error] * len(commands), ended=self._end_barred_leases(), failure=error)
        except Exception as error:
            if len(commands) > 1:
                return self._one_by_one(commands)
            if not isinstance(error, DamagedRunError):
                log.exception("a transition failed and was rolled back")
            return Committed([error] * len(commands))
        self.barred, self._sinks_to_introduce = False, {}
        try:
            self._note_changes(batch, done)
            done.milestones = self._noted_in(batch)
            if batch.queued or batch.has_timer:
                self._database.announce()
            self.endings.note(batch, self._cache)
        except Exception:  # The commit succeeded, so it must be neither repeated nor reported as failed.
            log.exception("notifying observers of a commit failed")
        return done

    def _past_damaged_runs(
        self, commands: Sequence[Command], runs: Collection[str]
    ) -> tuple[Batch, Committed]:
        """Commits. If it meets a damaged run, it takes that run out of the queue and tries again.

        That gets past a run that was only queued or due. Meeting it twice means that a command needs it.
        """
        met: set[str] = set()
        while True:
            try:
                return persistently(lambda: self._transact(commands, runs))
            except DamagedRunError as error:
                if error.run in met:
                    raise
                met.add(error.run)
                log.error("%s", error)
                persistently(partial(self._set_aside, error))

    def _set_aside(self, error: DamagedRunError) -> None:
        with self._database.write([error.run]) as tx:
            family = damaged.set_aside(tx, error.run, error.message)
        if poller := self.poller:
            poller.unsure = [event for event in poller.unsure if event.run not in family]

    def _one_by_one(self, commands: Sequence[Command]) -> Committed:
        """One command's bug must not fail the others."""
        total = Committed([])
        for command in commands:
            alone = self.commit([command])
            for name in ("results", "granted", "ended", "heads", "unfinished", "evaluations", "milestones"):
                getattr(total, name).extend(getattr(alone, name))
            total.failure = total.failure or alone.failure
        return total

    def _transact(self, commands: Sequence[Command], runs: Collection[str]) -> tuple[Batch, Committed]:
        poller, done, began, tools = self.poller, Committed([]), time.time(), self.tools_to_introduce
        with self._database.write(runs, self._renew_alone, lambda: self._cache.likely_heads(runs)) as tx:
            if self._sinks_to_introduce:
                subscriptions.introduce(tx, self._sinks_to_introduce)
            if tools.tools:
                contracts.note_first(tx, tools)
            bounds = self._new_slice(self._slice_seconds), self._new_allowance()
            self._remembered.begin(tx)
            batch = Batch(tx, self._cache, *bounds, self._known, self._new_change, self._remembered)
            is_full = self._new_slice(_COMMANDS_SECONDS)
            self._last_changed = batch.changes
            if poller:
                _note_stall(poller, tx.now, began)
            if poller and poller.unsure:
                resolve_unsure(batch, poller)
            if poller and poller.leases and (poller.lapsed or poller.expires_at <= tx.now):
                audit(batch, poller)  # Its leases may have expired, so find out which it has lost.
            for command in commands:
                done.results.append(_carry_out(command, batch))
                settle(batch)
                if is_full():
                    break
            done.results += map(Later, commands[len(done.results) :])
            sharing = Sharing(batch)
            sharing.follow()
            if poller:
                done.granted = place(batch, poller)
                settle(batch)
                sharing.follow()
            batch.flush()
            if poller:
                expires_at = _renew_if_due(tx, poller, bool(done.granted))
        self._remembered.note_commit()
        if tools.tools:
            self.tools_to_introduce = NO_CONTRACTS
        if poller:
            had_leases, poller.unsure = bool(poller.leases), []
            # Before the renewal, so that a lost lease never looks safe to use.
            _track_leases(batch, poller, done)
            _note_renewal(poller, expires_at, began - tx.now / 1000, had_leases)
        return batch, done

    def _renew_alone(self) -> None:
        """Renews the leases while a write waits for one run's lock, so that the others do not expire."""
        if (poller := self.poller) and poller.leases:
            began = time.time()
            with suppress(StoreError):  # The waiting write will meet the same error, and report it.
                with self._database.write() as tx:
                    expires_at = _renew_if_due(tx, poller, False)
                _note_renewal(poller, expires_at, began - tx.now / 1000, True, unaudited=poller.lapsed)

    def _note_failure(self, error: StoreError) -> None:
        """The worker keeps its leases and results.

        If the commit's outcome is unknown, the next one checks.
        """
        self.barred = isinstance(error, Barred)
        if poller := self.poller:
            poller.store_failed_at = time.monotonic()
            for change in self._last_changed.values() if isinstance(error, UnknownCommit) else ():
                poller.unsure += change.events[:1]

    def _end_barred_leases(self) -> list[tuple[jobs.JobId, int]]:
        """Drops every lease if the store is sealed or newer, since the attempts can record nothing more."""
        if not (self.barred and (poller := self.poller)):
            return []
        poller.shares.flow_of.clear()
        return [(job, poller.leases.pop(job)) for job in list(poller.leases)]

    def _note_changes(self, batch: Batch, done: Committed) -> None:
        for run, change in batch.changes.items():
            state = change.state
            done.heads.append((run, state.seq, state.status))
            if not state.agenda:
                self._known.pop(run, None)
            elif awaited := change.evaluator.awaited:
                if awaited not in self._known.get(run, {}).values():
                    done.evaluations.append((run, awaited))
                self._known[run] = change.evaluator.known
            else:
                done.unfinished.append(run)
            if state.ended and self.poller:
                self.poller.adopted.discard(run)
        self._slice_seconds = _LATER_SLICE_SECONDS if done.unfinished else _SLICE_SECONDS
        # For fairness, the runs that got the least of this transaction's work come first in the next.
        done.unfinished.sort(key=lambda run: batch.changes[run].evaluator.spent)
        capacity = _IDLE_RUNS_KEPT + (len(self.poller.leases) if self.poller else 0)
        kept = [change.cached for change in batch.changes.values() if change.keep]
        self._cache.keep(kept, capacity, batch.now)


def _carry_out(command: Command, batch: Batch) -> object:
    try:
        return command(batch)
    except DamagedRunError:
        raise  # It can come after the command has changed something, so the batch must roll back.
    except _REFUSALS as refusal:
        return refusal
    except Deferred as deferred:
        again = partial(_bringing, deferred.known, command) if deferred.awaited else command
        return Later(again, deferred.awaited)


def _bringing(known: Known, command: Command, batch: Batch) -> object:
    batch.allowance.brought = known | batch.allowance.brought
    try:
        return command(batch)
    finally:
        batch.allowance.brought = {}


def _note_stall(poller: Poller, now: int, began: float) -> None:
    """Notes a store that was locked or frozen. That gives no error, but no worker could renew meanwhile."""
    missed_beats = poller.did_beat and poller.beats and poller.expires_at - now < poller.lease_ms * 0.4
    if missed_beats or time.time() - began > poller.lease_ms / 2000:
        poller.store_failed_at = time.monotonic()


def _renew_if_due(tx: Transaction, poller: Poller, granted: bool) -> int:
    """Any commit also renews the leases, once a tenth of the lease time has passed."""
    due = poller.expires_at - tx.now < poller.lease_ms * 0.9
    if not due or not (granted or poller.accepting or poller.leases):
        return poller.expires_at
    jobs.renew(tx, poller.id, poller.queues if poller.serves_all else (), tx.now + poller.lease_ms)
    return tx.now + poller.lease_ms


def _note_renewal(
    poller: Poller, expires_at: int, clock_offset: float, had_leases: bool, unaudited: bool = False
) -> None:
    # Another worker's estimate of the time may be ahead.
    safe_until = clock_offset + expires_at / 1000 - CLOCK_LEAD_SECONDS
    # Until the renewal commits, another worker may take over. So the old expiry must have lasted until now.
    poller.lapsed = unaudited or time.time() >= (poller.safe_until if had_leases else safe_until)
    poller.expires_at, poller.safe_until, poller.did_beat = expires_at, safe_until, poller.beats


def _track_leases(batch: Batch, poller: Poller, done: Committed) -> None:
    leases = poller.leases
    for job, token in batch.tokens.items():
        if job in leases and leases[job] != token:
            done.ended.append((job, leases.pop(job)))
            poller.shares.note_end(job, batch.now)
    for lease in done.granted:
        job, _ = lease.key
        if job in leases:  # It lost this job without noticing, and has now leased it again.
            done.ended.append((job, leases[job]))
        leases[job] = lease.token
        poller.shares.flow_of[job] = batch.changes[lease.run].state.root_flow
        if lease.takeovers >= SUSPECT_FROM:
            poller.begin_trial(lease, batch.now)
