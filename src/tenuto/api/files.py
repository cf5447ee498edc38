"""`app.files`: storing a file before a run takes it, and opening the files of a run."""

import secrets
from collections.abc import AsyncIterable, AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress
from typing import Any, Self

from tenuto.api.runtime import Runtime
from tenuto.control.access.files import uploads_of
from tenuto.control.commands.files import NO_FILES, Brought
from tenuto.control.queries import views
from tenuto.domain.data.values import Json
from tenuto.domain.errors import Code, InvalidError, NotFoundError, RefusedError, TenutoError
from tenuto.domain.file_labels import label
from tenuto.domain.files import KEY, File, FileScope, files_in, flaw, is_digest, require_within
from tenuto.domain.people.access import Caller
from tenuto.domain.plumbing.threads import off_loop
from tenuto.store.database import Transaction
from tenuto.store.tables.access import reach
from tenuto.store.tables.stored_files import file_holders
from tenuto.store.tables.stored_files.file_holders import UPLOAD, FileEntry, Holder


class Files:
    def __init__(self, runtime: Runtime, caller: Caller | None = None) -> None:
        self._runtime = runtime
        self._caller = caller

    async def put(self, file: File) -> File:
        """Stores it now. Its `to_json()` can then stand for it in an input, an answer or a signal."""
        return await self._runtime.files.put(file)

    async def upload(
        self,
        chunks: AsyncIterable[bytes],
        name: str,
        media_type: str | None = None,
        *,
        size: int | None = None,
    ) -> File:
        """Like `put`, for bytes as they arrive. With `size`, too large a file is refused unread."""
        require_within(self._runtime.settings.files.max_bytes, size or 0, label(name, media_type)[0])
        holder = uploads_of(self._caller) if self._caller else UPLOAD
        return await self._runtime.files.put_stream(chunks, name, media_type, holder)

    async def get(self, run: str, file: str | Mapping[str, Any]) -> File:
        """By its digest or its `$file` object. Raises NotFoundError unless the run holds it."""
        wanted = {KEY: file} if isinstance(file, str) else file
        digest = str(wanted.get(KEY))
        found = await self._reached(run, [digest] if is_digest(digest) else [])
        if not found:
            raise NotFoundError(f"run {run[:80]} holds no file {digest[:80]!r}")
        library = self._runtime.files
        await off_loop(library.require_readable, [digest])
        return library.file(next((each for each in found if each.name == wanted.get("name")), found[0]))

    async def of(self, run: str) -> list[File]:
        """All that the run holds: its family's by digest, and then those of its thread's earlier runs."""
        return list(dict.fromkeys(map(self._runtime.files.file, await self._reached(run, None))))

    async def _reached(self, run: str, digests: list[str] | None) -> list[FileEntry]:
        def reached(tx: Transaction) -> list[FileEntry]:
            found = file_holders.reached(tx, views.resolve(tx, run).root, digests)
            if self._caller and self._caller.flows is not None:  # Its thread may have runs of other flows.
                own = reach.held_by_runs(tx, {each.digest for each in found}, self._caller.flows)
                return [each for each in found if each.digest in own]
            return found

        self._runtime.require_store(f"run {run[:80]!r}")
        return await self._runtime.observers.read(reached)


class Intake:
    """Gathers the files of a caller's value while it is turned into JSON inside the `with` block.

    Nothing is read or stored until `store`, so a value that is refused costs nothing.
    """

    def __init__(self, runtime: Runtime, code: Code, caller: Caller | None = None) -> None:
        self._runtime = runtime
        self._caller = caller
        self._code = code
        self._scope = FileScope(runtime.settings.files.max_bytes, defers=True)
        self._keeper: Holder | None = None

    def __enter__(self) -> Self:
        self._scope.__enter__()
        return self

    def __exit__(self, *_: object) -> None:
        self._scope.__exit__()

    async def store(self, value: Json) -> Brought:
        """Stores the new files, and writes their digests into `value`."""
        if not (described := files_in(value)):
            return NO_FILES
        for each in described:
            if problem := flaw(each):
                raise InvalidError(self._code, problem)
            if each[KEY] in self._scope.written:
                require_within(self._scope.max_bytes, each["size"], each["name"])
        digests: dict[str, str] = {}
        for each in described:
            if each[KEY] not in digests and (file := self._scope.written.get(each[KEY])):
                self._keeper = self._keeper or Holder(f"new/{secrets.token_hex(8)}")
                digests[each[KEY]] = (await self._runtime.files.put(file, [self._keeper])).digest
            each[KEY] = digests.get(each[KEY], each[KEY])
        return Brought(
            list(map(FileEntry.of, described)), self._keeper.id if self._keeper else None, self._caller
        )

    @asynccontextmanager
    async def undone_if_refused(self) -> AsyncIterator[None]:
        """No run holds the files of a refused value, so no erasure could find them."""
        try:
            yield
        except (InvalidError, RefusedError):
            if self._keeper:
                with suppress(TenutoError):  # A prune deletes what this cannot.
                    await self._runtime.files.take_back(self._keeper.id)
            raise
