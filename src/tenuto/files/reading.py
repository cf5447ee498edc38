"""Reading one copy, with a check that its bytes are still those of its digest."""

import hashlib
from typing import BinaryIO

from tenuto.domain.plumbing.streams import ranged_stream
from tenuto.files.backend import Backend, LostFile
from tenuto.store.tables.stored_files.files import Copy


def open_copy(backend: Backend, copy: Copy) -> BinaryIO:
    """Whoever reads it from start to end gets LostFile in place of the last bytes, if any were altered."""
    seen, hashed = hashlib.sha256(), 0

    def read(start: int, most: int) -> bytes:
        nonlocal hashed
        if not (piece := backend.read(copy.id, start, most)):
            raise missing(backend, copy)
        if start == hashed:
            seen.update(piece)
            hashed += len(piece)
        if hashed == copy.size and seen.hexdigest() != copy.digest:
            raise LostFile(copy.digest, "does not match its digest")
        return piece

    return ranged_stream(read, copy.size)


def is_there(backend: Backend, copy: Copy) -> bool:
    return not copy.size or bool(backend.read(copy.id, copy.size - 1, 1))


def missing(backend: Backend, copy: Copy) -> LostFile:
    return LostFile(copy.digest, f"is missing from {backend.name}")
