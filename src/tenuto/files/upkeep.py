"""The files' part in a prune, a check, a backup and a copy."""

import logging
from collections.abc import Collection, Iterator
from functools import partial

from tenuto.domain.errors import Code, StoreError
from tenuto.domain.files import PIECE_BYTES, File
from tenuto.domain.plumbing.threads import off_loop
from tenuto.domain.views.reports.upkeep import Problem
from tenuto.files.backend import STORE, LostFile
from tenuto.files.library import Library
from tenuto.files.reading import open_copy
from tenuto.store.database import Transaction
from tenuto.store.tables.stored_files import file_chunks, file_holders, files
from tenuto.store.tables.stored_files.files import Copy

log = logging.getLogger(__name__)

_PAGE = 100


class Overtaken(StoreError):
    """A prune deleted a file that a backup under way still needed."""


def prunable(library: Library, gone: Collection[str] = ()) -> list[str]:
    with library.database().read() as tx:
        return file_holders.unheld(tx, None, gone)


async def prune(library: Library) -> int:
    """Deletes the files that nobody holds any more, and what killed processes left half written."""

    def ended_holders() -> list[str]:
        with library.database().read() as tx:
            return file_holders.ended(tx)

    def remove(digests: list[str], tx: Transaction) -> int:
        files.lock_out_holders(tx)
        return files.remove(tx, file_holders.unheld(tx, digests))

    count = 0
    for digests in _pages(await off_loop(prunable, library)):
        count += await library.transact(partial(remove, digests))
    for holders in _pages(await off_loop(ended_holders)):
        await library.transact(partial(file_holders.remove_ended, holders=holders))
    await library.transact(lambda tx: files.give_up_writes(tx, tx.now - library.settings.keep_unused_ms))
    await library.clear()
    return count


def problems(library: Library) -> dict[str, Problem]:
    """By digest. It reads every file, and blocks."""
    with library.database().read() as tx:
        found = dict.fromkeys(file_holders.without_file(tx), "is not in the store")
    for copy in _all_copies(library):
        try:
            _read_through(library, copy)
        except LostFile as lost:
            if library.copy_of(copy.digest) == copy:
                found[copy.digest] = lost.problem
    with library.database().read() as tx:
        return {digest: _problem(tx, digest, problem) for digest, problem in found.items()}


async def mend(library: Library, backup: Library, digests: Collection[str]) -> int:
    """Puts back those of these files that the backup has whole, and counts them."""
    count = 0
    for digest in digests:
        if not (copy := await off_loop(backup.copy_of, digest)):
            continue
        try:
            opener = partial(backup.open, digest)
            await library.replace(
                File(name=digest, media_type=None, size=copy.size, digest=digest, opener=opener)
            )
            count += 1
        except LostFile:
            pass
    return count


def embed(library: Library, places: Collection[str], tx: Transaction) -> None:
    """`tx` writes a duplicate of the library's store. This puts the files of those places inside it."""
    after = ""
    for place in places:
        files.forget_place(tx, place)  # Or a prune of the duplicate would delete the original's bytes.
    while page := files.page(tx, after, _PAGE):
        for copy in page:
            if copy.place in places:
                _embed(library, copy, tx)
        after = page[-1].digest


def _embed(library: Library, copy: Copy, tx: Transaction) -> None:
    files.move(tx, copy, STORE)
    try:
        with open_copy(library.backend(copy.place), copy) as stream:
            for start in range(0, copy.size, PIECE_BYTES):
                file_chunks.add(tx, copy.id, start, stream.read(PIECE_BYTES))
    except LostFile as lost:
        if file_holders.unheld(tx, [copy.digest]):
            files.remove(tx, [copy.digest])
        elif library.copy_of(copy.digest) != copy:
            message = (
                "a prune or an erasure keeps deleting files while they are backed up; try again after it"
            )
            raise Overtaken(Code.STORE_IN_USE, message) from None
        else:  # One lost file must not keep all else from being saved.
            log.warning("%s", lost)


def _all_copies(library: Library) -> Iterator[Copy]:
    after = ""
    while True:
        with library.database().read() as tx:
            page = files.page(tx, after, _PAGE)
        if not page:
            return
        yield from page
        after = page[-1].digest


def _read_through(library: Library, copy: Copy) -> None:
    with open_copy(library.backend(copy.place), copy) as stream:
        while stream.read(PIECE_BYTES):
            pass


def _problem(tx: Transaction, digest: str, problem: str) -> Problem:
    if holder := file_holders.some_run(tx, digest):
        return Problem(holder[0], f'its file "{holder[1]}" ({digest}) {problem}')
    return Problem(None, f"the file {digest} {problem}")


def _pages(items: list[str]) -> Iterator[list[str]]:
    return (items[start : start + _PAGE] for start in range(0, len(items), _PAGE))
