"""Intents: the record, made before the call, that a `once` tool may have acted. No row is ever deleted.

Runs of any family may share a key, so a write locks the key before it reads or changes its intents.
"""

from collections.abc import Collection
from typing import NamedTuple

from tenuto.store.database import Transaction


class Intent(NamedTuple):
    id: str
    key: str
    number: int
    has_business_key: int
    tool: str
    arguments: str
    idempotency_key: str
    run: str
    step: str
    token: int
    seat: str | None
    call: str
    status: str = "open"
    result: str | None = None
    late_result: str | None = None


def get(tx: Transaction, intent: str) -> Intent:
    _lock(tx, intent)
    return Intent(*tx.query("SELECT * FROM intents WHERE id = ?", intent)[0])


def of_key(tx: Transaction, key: str) -> list[Intent]:
    """Oldest first."""
    _lock(tx, key)
    return [Intent(*row) for row in tx.query("SELECT * FROM intents WHERE key = ? ORDER BY number", key)]


def alike(tx: Transaction, key_stem: str, arguments: str) -> list[tuple[str, str | None]]:
    """The id and seat of each with these arguments whose key starts so. Keys hold only hexadecimal digits."""
    _lock(tx, key_stem)
    sql = "SELECT id, seat FROM intents WHERE key >= ? AND key < ? AND arguments = ? ORDER BY key, number"
    return [(intent, seat) for intent, seat in tx.query(sql, key_stem, key_stem + "g", arguments)]


def void_among(tx: Transaction, ids: Collection[str]) -> set[str]:
    among, values = tx.among("id", ids)
    return {
        intent for (intent,) in tx.query(f"SELECT id FROM intents WHERE {among} AND status = 'void'", values)
    }


def add(tx: Transaction, intent: Intent) -> None:
    tx.execute_rows("INSERT INTO intents VALUES {rows}", [intent])


def settle(tx: Transaction, intent: str, status: str, result: str | None) -> None:
    tx.execute("UPDATE intents SET status = ?, result = ? WHERE id = ?", status, result, intent)


def keep_late_result(tx: Transaction, intent: str, result: str) -> None:
    tx.execute("UPDATE intents SET late_result = ? WHERE id = ?", result, intent)


def adopt(tx: Transaction, intent: str, seat: str, call: str) -> None:
    tx.execute("UPDATE intents SET seat = ?, call = ? WHERE id = ?", seat, call, intent)


def disown(tx: Transaction, intent: str) -> None:
    tx.execute("UPDATE intents SET seat = NULL WHERE id = ?", intent)


def void(tx: Transaction, intent: str) -> None:
    _lock(tx, intent)
    tx.execute("UPDATE intents SET status = 'void' WHERE id = ? AND status = 'done'", intent)


def _lock(tx: Transaction, key_or_id: str) -> None:
    tx.lock(f"intent/{key_or_id.partition('-')[0]}")  # An id is KEY-NUMBER.
