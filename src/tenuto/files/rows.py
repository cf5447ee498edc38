"""Bytes in the store itself, where every worker of a fleet finds them with no further service."""

from collections.abc import AsyncIterator, Callable
from functools import partial

from tenuto.files.backend import Transact
from tenuto.store.database import Database, Transaction
from tenuto.store.tables.stored_files import file_chunks, files

_DELETED_AT_ONCE = 128  # So that no transaction holds up the runs.


class Rows:
    name = "the store"

    def __init__(self, database: Callable[[], Database], transact: Transact) -> None:
        self._database = database
        self._transact = transact

    async def write(self, copy: str, pieces: AsyncIterator[bytes]) -> None:
        start = 0
        async for piece in pieces:
            await self._transact(partial(_add, copy, start, piece))
            start += len(piece)

    def read(self, copy: str, start: int, most: int) -> bytes:
        with self._database().read() as tx:
            return file_chunks.read(tx, copy, start, most)

    async def delete(self, copy: str) -> None:
        while await self._transact(lambda tx: file_chunks.remove_some(tx, copy, _DELETED_AT_ONCE)):
            pass


def _add(copy: str, start: int, piece: bytes, tx: Transaction) -> None:
    if files.is_being_written(tx, copy):  # Otherwise nothing would ever delete these rows.
        file_chunks.add(tx, copy, start, piece)
