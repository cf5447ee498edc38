"""Carrying out an erasure. Each step finds what is left to do, so a second call finishes a killed one."""

import asyncio
from collections.abc import Awaitable, Callable, Collection
from contextlib import closing
from dataclasses import replace

from tenuto.api.runtime import Runtime
from tenuto.control import audit
from tenuto.control.access import flows as access
from tenuto.control.commit.batch import Batch
from tenuto.control.erasing import commands, survey
from tenuto.control.erasing.survey import Survey
from tenuto.domain.errors import StoreError
from tenuto.domain.limits import MEGABYTE
from tenuto.domain.people.names import read_name
from tenuto.domain.plumbing.threads import off_loop
from tenuto.domain.views.reports.erasing import Erased
from tenuto.replay.paying.cache import ReplyCache
from tenuto.store.maintenance import erasing
from tenuto.store.opening import open_database

# Every writer waits while a store is compacted. Up to this size that takes about a second.
MOST_COMPACTED_BYTES = 128 * MEGABYTE
_PAGE = 100
_PAUSE_SECONDS = 0.005  # Between transactions, so that other processes get the write lock.


async def erase_run(
    runtime: Runtime, run: str, plan: bool, by: str | None, flows: Collection[str] | None = None
) -> Erased:
    """`flows` are all that the caller reaches, if they are limited."""
    runtime.require_store(f"run {run[:80]!r}")
    root = await runtime.observers.read(survey.root_of, run)

    async def look() -> Survey:
        return await runtime.observers.read(access.survey_run, root, flows)

    found = await look()
    if plan:
        return found.outcome
    name = read_name(by)
    await runtime.writer.submit(lambda batch: _note(batch, "erase", name, found, root))
    await _erase(runtime, found, look)
    return await _wiped(runtime, found.outcome)


async def erase_thread(
    runtime: Runtime, thread: str, plan: bool, by: str | None, flows: Collection[str] | None = None
) -> Erased:
    async def look() -> Survey:
        return await runtime.observers.read(access.survey_thread, thread, flows)

    found = await look()
    if plan:
        return found.outcome

    def begin(batch: Batch, name: str | None) -> None:
        commands.close_thread(batch, thread)
        _note(batch, "eraseThread", name, found)  # Without its id, which may be a person's address.

    await runtime.writer.submit(begin, read_name(by))
    await _erase(runtime, found := await look(), look)  # Again, now that no run can join.
    await runtime.writer.submit(commands.remove_thread, thread)
    return await _wiped(runtime, found.outcome)


async def compact(runtime: Runtime, most_bytes: int | None = None) -> bool:
    def rewrite() -> bool:  # On a connection of its own, since the runtime's belongs to the writer's thread.
        with closing(open_database(runtime.settings.store, runtime.settings.home, create=False)) as database:
            return database.compact(most_bytes)

    return await off_loop(rewrite)


def _note(batch: Batch, action: str, by: str | None, found: Survey, root: str | None = None) -> None:
    """Under each flow that loses runs, since that flow's trail loses their entries."""
    for flow, runs in sorted(found.runs_by_flow.items()):
        audit.note(batch, action, by, flow=flow, runs=runs, erased=root)
    if not found.runs_by_flow:  # Only what its pruned runs left is erased.
        audit.note(batch, action, by, runs=0, erased=root)


async def _erase(runtime: Runtime, found: Survey, look: Callable[[], Awaitable[Survey]]) -> None:
    submit, roots = runtime.writer.submit, found.roots
    ReplyCache(runtime.settings.home).erase(roots)
    while roots:
        done = await submit(commands.erase_families, roots[:_PAGE])
        await asyncio.sleep(_PAUSE_SECONDS)
        roots = roots[done:] if done else (await look()).roots
    intents = await runtime.observers.read(erasing.left_by, [found.owner])
    for start in range(0, len(intents), _PAGE):
        await submit(commands.erase_intents, intents[start : start + _PAGE])
        await asyncio.sleep(_PAUSE_SECONDS)
    await runtime.files.clear()


async def _wiped(runtime: Runtime, outcome: Erased) -> Erased:
    try:
        if await compact(runtime, MOST_COMPACTED_BYTES):
            return outcome
    except StoreError as error:
        return replace(outcome, not_compacted=error.message)
    return replace(
        outcome, not_compacted="the store is so large that compacting it would hold up its workers"
    )
