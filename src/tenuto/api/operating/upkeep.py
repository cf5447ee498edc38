"""`app.db`: looking after the store. All but `copy` is safe while workers run."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import closing, suppress
from dataclasses import replace
from datetime import timedelta
from functools import partial
from os import PathLike
from pathlib import Path

from tenuto.api.hooks.pruning import prune_posts
from tenuto.api.operating import erasing
from tenuto.api.operating.audit import note_deletion
from tenuto.api.runtime import Runtime
from tenuto.control.maintenance import damage, pruning, rebuilding, verifying
from tenuto.control.maintenance.verifying import Checked
from tenuto.control.places import sharing
from tenuto.domain.errors import Code, InvalidError, NotFoundError
from tenuto.domain.plumbing.threads import off_loop
from tenuto.domain.times import format_time, parse_duration
from tenuto.domain.views.reports.upkeep import Discarded, Findings, Problem, Pruned
from tenuto.files import upkeep as files
from tenuto.files.backend import BUCKET, FOLDER
from tenuto.files.library import Library
from tenuto.store import migrate
from tenuto.store.database import CLOCK_LEAD_SECONDS, Database, NoStore, persistently
from tenuto.store.maintenance import copying, integrity, restorations, seal
from tenuto.store.maintenance.pruning import NEWEST, ended_roots
from tenuto.store.opening import files_folder, from_working_folder, open_database
from tenuto.store.tables import places
from tenuto.store.tables.delivery import subscriptions

_PAGE = 100
_COPY_LEASE_MS = 3_600_000  # Reading the source may leave the target's transaction idle for long.
_REBUILT_AT_ONCE = 25
_BACKUP_TRIES = 5
_PAUSE_SECONDS = 0.005  # Between transactions, so that other processes get the write lock.


class Upkeep:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime

    async def migrate(self) -> int:
        """Creates the store or brings it up to date, unless older workers use it. Gives its format."""
        await self._runtime.prepare_store(wait=False)
        if self._runtime.settings.sinks:
            await self._runtime.writer.submit(lambda batch: None)  # Any write subscribes the sinks.
        return await self._runtime.observers.read(migrate.stored_version)

    async def backup(self, path: str | PathLike[str]) -> int:
        """Writes the store as of one moment, with its files, to a new file, and gives the file's size."""
        self._runtime.require_store()
        target = Path(path).expanduser()
        await off_loop(self._back_up, target)
        return target.stat().st_size

    async def compact(self) -> None:
        """Writes the store afresh, so that it shrinks and keeps no deleted byte. Other writers wait."""
        self._runtime.require_store()
        await erasing.compact(self._runtime)

    async def copy(self, target: str) -> int:
        """Copies this store, which must be at rest, into an empty one, and seals it. Counts the runs."""
        self._runtime.require_store()
        return await off_loop(self._copy, from_working_folder(target))

    async def unseal(self) -> bool:
        """Lifts the seal that `copy` set, and marks the store as restored. False if it has no seal."""
        self._runtime.require_store()
        return await off_loop(self._unseal)

    async def mark_restored(self) -> int:
        """For a store that other tools have put back to an earlier moment. Counts its unfinished runs.

        The `once` calls of all its runs are in doubt from now on. A file from `backup` is marked already.
        """
        self._runtime.require_store()
        return await off_loop(persistently, self._mark_restored)

    async def verify(self) -> Findings:
        """Checks the journals, values and files, and the rows derived from them. It changes nothing."""
        findings, _ = await self._check()
        return await self._with_lost_files(findings)

    async def rebuild(self) -> Findings:
        """Writes state rows, queue, timers and requests again wherever they disagree with the journals."""
        findings, troubled = await self._check()
        stale = {each.run for each in findings.problems if each.rebuildable and each.run}
        runs = sorted(run for run in stale if _has_readable_lineage(run, troubled))
        submit = self._runtime.writer.submit
        for start in range(0, len(runs), _REBUILT_AT_ONCE):
            await asyncio.gather(
                *(submit(rebuilding.rebuild, run) for run in runs[start : start + _REBUILT_AT_ONCE])
            )
            await asyncio.sleep(_PAUSE_SECONDS)
        # Even with no runs, since an earlier rebuild may have died here. A needless write would migrate.
        if await self._runtime.observers.read(places.lines_with_room):
            await submit(sharing.look_at_all_lines)
        done = set(runs)
        left = [each for each in findings.problems if not (each.rebuildable and each.run in done)]
        return Findings(findings.runs, len(done), left)

    async def mend(self, backup: str | PathLike[str]) -> Findings:
        """Takes missing and altered records from a backup, and then rebuilds. The backup is only read.

        `backup` is a file, or the URL of a store.
        """
        url = from_working_folder(str(backup) if "://" in str(backup) else f"sqlite:///{backup}")
        _, troubled = await self._check()
        read, writer, mended = self._runtime.observers.read, self._runtime.writer, 0
        with await off_loop(self._opened_backup, url) as old:
            for table in integrity.DIGESTED:
                if records := await read(damage.records_of_digests, old, table, await self._altered(table)):
                    await writer.submit(damage.mend_values, records)
                    mended += len(records)
            for run in troubled:
                records, last_seq = await read(damage.records_of_run, old, run)
                mended += await writer.submit(damage.mend_run, run, records, last_seq) if records else 0
            library, folder = self._runtime.files, files_folder(url, self._runtime.settings.home)
            saved = Library(library.settings, folder, lambda: old, library.transact)
            mended += await files.mend(library, saved, await off_loop(files.problems, library))
        return await self._with_lost_files(replace(await self.rebuild(), mended=mended))

    async def discard(self, run: str, *, plan: bool = False, by: str | None = None) -> Discarded:
        """Deletes a damaged run with its whole family, and undoes nothing. With `plan` it only looks."""
        runtime = self._runtime
        runtime.require_store(f"run {run[:80]!r}")
        found = await runtime.observers.read(damage.foresee_discard, runtime.plans, run)
        if not plan:
            await note_deletion(runtime, "discard", by, discarded=found.runs[0])
            found = await runtime.writer.submit(damage.discard, found.runs[0])
            await runtime.files.clear()
        return found

    async def prune(
        self, older_than: str | float | timedelta, *, plan: bool = False, by: str | None = None
    ) -> Pruned:
        """Deletes the runs that ended longer ago than that. With `plan` it only counts them."""
        age_ms = _age_ms(older_than)
        self._runtime.require_store()
        await asyncio.sleep(CLOCK_LEAD_SECONDS)  # A run's end time may be this far ahead of the clock.
        ended_by = await self._runtime.observers.read(lambda tx: tx.now) - age_ms
        if not plan:
            await note_deletion(self._runtime, "prune", by, endedBy=format_time(max(ended_by, 0)))
            await self._runtime.transact(subscriptions.remove_abandoned)
        pruned, gone, library = Pruned(), set[str](), self._runtime.files
        pruned.posts, pruned.open_posts = await prune_posts(self._runtime, ended_by, plan)
        async for family, kept_for in self._verdicts(ended_by, plan, gone):
            if kept_for == "deliveries":
                pruned.kept_for_deliveries += len(family)
            elif kept_for == "threads":
                pruned.kept_for_threads += len(family)
            elif kept_for == "posts":
                pruned.kept_for_posts += len(family)
            elif kept_for == "forks":
                pruned.kept_for_forks += len(family)
            else:
                pruned.runs += len(family)
        pruned.files = (
            len(await off_loop(files.prunable, library, gone)) if plan else await files.prune(library)
        )
        return pruned

    def _back_up(self, target: Path) -> None:
        embed = partial(files.embed, self._runtime.files, (FOLDER, BUCKET))
        for _ in range(_BACKUP_TRIES - 1):
            with suppress(files.Overtaken):
                return self._runtime.database.backup(target, embed)
        return self._runtime.database.backup(target, embed)

    async def _with_lost_files(self, findings: Findings) -> Findings:
        if findings.runs or not findings.problems:  # Otherwise the database itself may be unreadable.
            findings.problems += (await off_loop(files.problems, self._runtime.files)).values()
        return findings

    def _copy(self, url: str) -> int:
        with self._opened() as source:
            persistently(lambda: copying.require_movable(source))
            with self._opened(url) as target:
                return copying.move(source, target, partial(files.embed, self._runtime.files, [FOLDER]))

    def _opened_backup(self, url: str) -> closing[Database]:
        try:
            return self._opened(url, create=False)
        except NoStore as absence:
            raise NotFoundError(
                f"there is no backup at {absence}; name a file from `tenuto db backup`"
            ) from None

    def _unseal(self) -> bool:
        with self._opened() as database:
            return seal.lift(database)

    def _mark_restored(self) -> int:
        with self._opened() as database, database.write_alone() as tx:
            seal.require_writable(tx, database.name)
            return restorations.mark(tx)

    def _opened(self, url: str | None = None, *, create: bool = True) -> closing[Database]:
        """A connection of its own, since the runtime's belongs to the writer's thread."""
        settings = self._runtime.settings
        store = settings.store if url is None else url
        return closing(open_database(store, settings.home, _COPY_LEASE_MS, create=create, upgrade=False))

    async def _verdicts(self, ended_by: int, plan: bool, gone: set[str]) -> AsyncIterator[pruning.Verdict]:
        read, position = self._runtime.observers.read, NEWEST
        sinks = {sink.id for sink in self._runtime.settings.sinks}
        while page := await read(ended_roots, ended_by, position, _PAGE):
            roots = [run for _, run in page]
            if plan:
                verdicts = await read(pruning.foresee, roots, ended_by, sinks, gone)
            else:
                verdicts = await self._runtime.writer.submit(pruning.prune, roots, ended_by, sinks)
                await asyncio.sleep(_PAUSE_SECONDS)
            position = page[len(verdicts) - 1]
            for verdict in verdicts:
                yield verdict

    async def _check(self) -> tuple[Findings, dict[str, Checked]]:
        """The findings, and the runs that have a problem, by id."""
        self._runtime.require_store()
        runtime, troubled = self._runtime, dict[str, Checked]()
        if flaws := await off_loop(runtime.database.flaws):  # Then no query can be trusted.
            return Findings(problems=[Problem(None, f"the file is damaged: {flaw}") for flaw in flaws]), {}
        findings = Findings(problems=await runtime.observers.read(verifying.check_references))
        for table in integrity.DIGESTED:
            findings.problems += [
                Problem(None, f"the {table[:-1]} {name} does not match its digest")
                for name in await self._altered(table)
            ]
        after = ""
        while page := await runtime.observers.read(verifying.check_runs, runtime.plans, after, _PAGE):
            findings.runs += len(page)
            findings.problems += [problem for each in page for problem in each.problems]
            troubled |= {each.run: each for each in page if each.problems}
            after = page[-1].run
        return findings, troubled

    async def _altered(self, table: str) -> list[str]:
        altered, after = [], ""
        while page := await self._runtime.observers.read(integrity.digests_hold, table, after, _PAGE):
            altered += [name for name, holds in page.items() if not holds]
            after = next(reversed(page))
        return altered


def _has_readable_lineage(run: str | None, troubled: dict[str, Checked]) -> bool:
    """Rebuilding a child run also updates its parent, so every ancestor must be readable."""
    while checked := troubled.get(run or ""):
        if not checked.readable:
            return False
        run = checked.parent
    return True


def _age_ms(age: str | float | timedelta) -> int:
    try:
        return parse_duration(age)
    except ValueError as error:
        raise InvalidError(Code.INVALID_INPUT, f"the age of the runs to prune is wrong: {error}") from None
