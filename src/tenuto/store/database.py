"""What the SQL in this package needs of a database. Statements are plain SQL with `?` marks."""

from collections.abc import Collection, Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any, Protocol

Row = tuple[Any, ...]


class Transaction(Protocol):
    @property
    def now(self) -> int:
        """The database's time when the transaction began."""

    @property
    def epoch(self) -> int:
        """In a write: the same as in an earlier write only if nobody else has written since."""

    def query(self, sql: str, *values: object) -> list[Row]: ...

    def execute(self, sql: str, *values: object) -> None: ...

    def execute_rows(self, sql: str, rows: Sequence[Row]) -> None:
        """Runs a statement whose `{rows}` stands for a VALUES list."""

    def among(self, column: str, values: Collection[str] | None) -> tuple[str, object]:
        """A condition with one mark, and its value. None lets every row through."""


class Database(Protocol):
    """Every method raises StoreError when the database fails."""

    def write(self) -> AbstractContextManager[Transaction]:
        """For one thread at a time. What it wrote is on disk when the block ends without an error."""

    def read(self) -> AbstractContextManager[Transaction]:
        """One snapshot, for any thread."""

    def backup(self, target: Path) -> None:
        """Writes one snapshot to a new file, while others go on writing."""

    def flaws(self) -> list[str]:
        """What the database's own check finds wrong with its files."""

    def close(self) -> None: ...
