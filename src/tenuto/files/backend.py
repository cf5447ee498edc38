"""What the library needs of a place where bytes lie: a folder, the store itself, or a bucket."""

from collections.abc import AsyncIterator, Awaitable, Callable
from typing import Protocol, TypeVar

from tenuto.domain.errors import Code, StoreError
from tenuto.store.database import Transaction

T = TypeVar("T")

FOLDER, STORE, BUCKET = "folder", "store", "bucket"


class Transact(Protocol):
    def __call__(self, work: Callable[[Transaction], T], /) -> Awaitable[T]:
        """Runs `work` in a write, perhaps more than once."""


class Backend(Protocol):
    """Every method raises StoreError while the place cannot be used."""

    name: str  # For messages.

    async def write(self, copy: str, pieces: AsyncIterator[bytes]) -> None:
        """They are on disk when it returns. It passes on what the iterator raises."""

    def read(self, copy: str, start: int, most: int) -> bytes:
        """Blocks, on any thread. It gives no bytes if they are missing."""

    async def delete(self, copy: str) -> None:
        """It may be gone already, or half written."""


class LostFile(StoreError):
    """A file's bytes are missing or altered."""

    def __init__(self, digest: str, problem: str) -> None:
        super().__init__(
            Code.STORE_UNAVAILABLE, f"the file {digest} {problem}; `tenuto db mend BACKUP` puts it back"
        )
        self.problem = problem
