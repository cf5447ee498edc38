"""Storing files, and reading them by their digests."""

import hashlib
import logging
import secrets
from collections.abc import AsyncIterable, AsyncIterator, Callable, Collection, Sequence
from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

from tenuto.domain.config.settings import FileSettings
from tenuto.domain.errors import Code, InvalidError, StoreError, TenutoError, missing_extra
from tenuto.domain.file_labels import label
from tenuto.domain.files import PIECE_BYTES, File, require_within
from tenuto.domain.plumbing.threads import off_loop
from tenuto.files.backend import BUCKET, FOLDER, STORE, Backend, LostFile, Transact
from tenuto.files.folder import Folder
from tenuto.files.reading import is_there, missing, open_copy
from tenuto.files.rows import Rows
from tenuto.store.database import Database, Transaction
from tenuto.store.tables.stored_files import file_holders, files
from tenuto.store.tables.stored_files.file_holders import UPLOAD, FileEntry, Holder
from tenuto.store.tables.stored_files.files import Copy

if TYPE_CHECKING:
    from tenuto.files.bucket import Bucket

log = logging.getLogger(__name__)

_CLEARED_AT_ONCE = 100


class Library:
    """New files go to the bucket, or else to the folder, or else into the store. Each is read where it lies.

    A holder with no root run holds a file only for `keep_unused`.
    """

    def __init__(
        self,
        settings: FileSettings,
        folder: Path | None,
        database: Callable[[], Database],
        transact: Transact,
    ) -> None:
        self.settings = settings
        self.database = database
        self.transact = transact
        self._home = BUCKET if settings.url else FOLDER if folder else STORE
        self._backends: dict[str, Backend] = {STORE: Rows(database, transact)}
        if folder:
            self._backends[FOLDER] = Folder(folder)

    async def put(self, file: File, holders: Sequence[Holder] = (UPLOAD,)) -> File:
        """Stores the bytes unless they are there, and gives the same file as it reads from the store."""
        require_within(self.settings.max_bytes, file.size, file.name)
        entry = FileEntry(await off_loop(_digest_of, file), file.name, file.media_type, file.size)
        known = await self.transact(partial(self._hold, holders, entry))
        if known and known.size != entry.size:
            raise _changed(entry)
        if not known or not await off_loop(self._is_usable, known):
            await self._write(_pieces_of(file), entry, holders, known)
        return self.file(entry)

    async def put_stream(
        self, pieces: AsyncIterable[bytes], name: str, media_type: str | None = None, holder: Holder = UPLOAD
    ) -> File:
        return self.file(await self._write(pieces, FileEntry("", *label(name, media_type), 0), [holder]))

    async def replace(self, file: File) -> None:
        """Stores it in place of a copy that is damaged."""
        entry = FileEntry(file.digest, file.name, file.media_type, file.size)
        await self._write(file.chunks(), entry, [], await off_loop(self.copy_of, file.digest))

    def file(self, entry: FileEntry) -> File:
        """For a file that the caller may read."""
        return File.from_json(entry.to_json(), partial(self.open, entry.digest))

    def open(self, digest: str) -> BinaryIO:
        """It blocks. For a file that the caller may read."""
        if not (copy := self.copy_of(digest)):
            raise LostFile(digest, "is not in the store")
        return open_copy(self.backend(copy.place), copy)

    async def chunks(self, digest: str) -> AsyncIterator[bytes]:
        with await off_loop(self.open, digest) as stream:
            while piece := await off_loop(stream.read, PIECE_BYTES):
                yield piece

    async def read(self, digest: str) -> bytes:
        return b"".join([piece async for piece in self.chunks(digest)])

    def copy_of(self, digest: str) -> Copy | None:
        with self.database().read() as tx:
            return files.find(tx, [digest]).get(digest)

    def require_readable(self, digests: Collection[str]) -> None:
        """It blocks. Raises StoreError, or InvalidError if this process is not set up to read one."""
        with self.database().read() as tx:
            copies = files.find(tx, digests)
        for copy in copies.values():
            if not is_there(backend := self.backend(copy.place), copy):
                raise missing(backend, copy)

    def require_setup(self) -> None:
        """Raises InvalidError if the bucket's extra or key is missing. It asks no server."""
        self.backend(self._home)

    async def require_places(self) -> None:
        """For a worker's start. Raises InvalidError if it could not read the store's files, or add one."""

        def uses_bucket() -> bool:
            with self.database().read() as tx:
                return files.any_in(tx, BUCKET)

        try:
            if bool(self.settings.url) or await off_loop(uses_bucket):
                await self._bucket.require_access()
        except StoreError as outage:
            log.warning("%s", outage)

    async def take_back(self, holder: str) -> None:
        """Ends what it holds, and deletes those of the files that nobody else holds."""

        def remove(tx: Transaction) -> None:
            files.lock_out_holders(tx)
            digests = {each.digest for each in file_holders.of(tx, holder)}
            file_holders.remove(tx, holder)
            files.remove(tx, file_holders.unheld(tx, digests))

        await self.transact(remove)
        await self.clear()

    async def clear(self) -> None:
        """Deletes the bytes of every file that has been removed."""
        while copies := await self.transact(lambda tx: files.doomed(tx, _CLEARED_AT_ONCE)):
            await self._delete(copies)

    def backend(self, name: str) -> Backend:
        return self._bucket if name == BUCKET else self._backends[name]

    @cached_property
    def _bucket(self) -> "Bucket":
        if not self.settings.url:
            advice = "give this process the same [files] in tenuto.toml as the others"
            raise InvalidError(Code.INVALID_CONFIG, f"the store keeps files in a bucket; {advice}")
        try:
            from tenuto.files.bucket import Bucket
        except ImportError:
            raise missing_extra("a bucket for files", "s3") from None
        return Bucket(self.settings)

    def _is_usable(self, copy: Copy) -> bool:
        return is_there(self.backend(copy.place), copy)

    def _hold(self, holders: Sequence[Holder], entry: FileEntry, tx: Transaction) -> Copy | None:
        until = tx.now + self.settings.keep_unused_ms
        copy = files.find(tx, [entry.digest]).get(entry.digest)
        if copy and copy.size == entry.size:
            file_holders.add(
                tx, [each if each.root else each._replace(until=until) for each in holders], [entry]
            )
        return copy

    async def _write(
        self,
        pieces: AsyncIterable[bytes],
        entry: FileEntry,
        holders: Sequence[Holder],
        damaged: Copy | None = None,
    ) -> FileEntry:
        """`entry` has no digest yet if the bytes come from a stream."""
        backend, copy = self.backend(self._home), Copy(secrets.token_hex(16), self._home)
        measure = _Measure(entry.name, max(self.settings.max_bytes, entry.size))

        def finish(tx: Transaction) -> Copy | None:
            return files.finish(tx, copy, damaged) and self._hold(holders, entry, tx)

        await self.transact(lambda tx: files.begin(tx, copy, holders[0].root if holders else None))
        kept = None
        try:
            await backend.write(copy.id, measure.evenly(pieces))
            if entry.digest and (entry.digest, entry.size) != (measure.digest, measure.size):
                raise _changed(entry)
            entry = entry._replace(digest=measure.digest, size=measure.size)
            copy = copy._replace(digest=entry.digest, size=entry.size)
            kept = await self.transact(finish)
            if kept and kept != copy and not await off_loop(self._is_usable, kept):
                damaged = kept
                kept = await self.transact(finish)
        finally:
            with suppress(TenutoError):  # The next prune deletes what this cannot.
                if kept != copy and await self.transact(lambda tx: files.give_up(tx, copy)):
                    await self._delete([copy])
                elif damaged:
                    await self.clear()
        if not kept:
            message = (
                f'the file "{entry.name}" took longer than `keep_unused` to arrive, or its run was erased'
            )
            raise InvalidError(Code.INVALID_INPUT, message)
        return entry

    async def _delete(self, copies: Sequence[Copy]) -> None:
        for copy in copies:
            await self.backend(copy.place).delete(copy.id)
        await self.transact(lambda tx: files.forget(tx, [copy.id for copy in copies]))


class _Measure:
    def __init__(self, name: str, max_bytes: int) -> None:
        self.size = 0
        self._name = name
        self._max_bytes = max_bytes
        self._hash = hashlib.sha256()

    @property
    def digest(self) -> str:
        return self._hash.hexdigest()

    async def evenly(self, pieces: AsyncIterable[bytes]) -> AsyncIterator[bytes]:
        """The same bytes, a megabyte at a time."""
        pending = bytearray()
        async for piece in pieces:
            self.size += len(piece)
            require_within(self._max_bytes, self.size, self._name)
            pending += piece
            while len(pending) >= PIECE_BYTES:
                self._hash.update(whole := bytes(pending[:PIECE_BYTES]))
                del pending[:PIECE_BYTES]
                yield whole
        if pending:
            self._hash.update(pending)
            yield bytes(pending)


def _digest_of(file: File) -> str:
    try:
        return file.digest
    except OSError as error:
        raise _unreadable(file, error) from None


async def _pieces_of(file: File) -> AsyncIterator[bytes]:
    try:
        async for piece in file.chunks():
            yield piece
    except OSError as error:
        raise _unreadable(file, error) from None


def _changed(entry: FileEntry) -> InvalidError:
    return InvalidError(Code.INVALID_INPUT, f'the file "{entry.name}" changed while it was read')


def _unreadable(file: File, error: OSError) -> InvalidError:
    return InvalidError(Code.INVALID_INPUT, f'the file "{file.name}" cannot be read: {error.strerror}')
