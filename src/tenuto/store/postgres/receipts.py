"""Receipts: how a writer learns what became of a commit whose reply was lost.

Each commit sets its writer's row to a new number. Transaction ids would not do, since a server that
crashes may give the same one out again.
"""

import secrets

from tenuto.store.database import Transaction
from tenuto.store.migrate import known_version

_KEPT_MS = 7 * 24 * 3600 * 1000
_SET = f"""INSERT INTO receipts (writer, number, at, format) VALUES (?, ?, ?, {known_version()})
           ON CONFLICT (writer) DO UPDATE SET at = excluded.at, number ="""
_LEAVE = f"{_SET} CASE WHEN receipts.number < excluded.number THEN excluded.number END"


class Receipts:
    def __init__(self) -> None:
        self._writer = secrets.token_hex(16)
        self.number = 0

    def leave(self, tx: Transaction) -> None:
        """Writes this commit's receipt.

        If `landed` has already ruled the commit out, the number becomes NULL, which makes the commit fail.
        """
        self.number += 2
        tx.execute(_LEAVE, self._writer, self.number, tx.now)

    def landed(self, tx: Transaction) -> bool:
        """Whether the last commit took effect. `tx` must commit.

        It waits for that commit if it is under way. Otherwise it raises the number, so that the commit fails
        if it still arrives.
        """
        sql = f"{_SET} CASE WHEN receipts.number = ? THEN receipts.number ELSE excluded.number END"
        rows = tx.query(f"{sql} RETURNING number", self._writer, self.number + 1, tx.now, self.number)
        return rows == [(self.number,)]

    def discard(self, tx: Transaction) -> None:
        """Deletes this writer's receipt, and those that killed processes left over a week ago."""
        tx.execute("DELETE FROM receipts WHERE writer = ? OR at < ?", self._writer, tx.now - _KEPT_MS)
