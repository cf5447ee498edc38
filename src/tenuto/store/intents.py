"""Intents: the record, made before the call, that a `once` tool may have acted. No row is ever deleted."""

from typing import NamedTuple

from tenuto.store.database import Transaction


class Intent(NamedTuple):
    effect: str
    version: int
    tool: str
    arguments: str
    idempotency_key: str
    call: str
    run: str
    step: str
    token: int
    status: str = "open"
    result: str | None = None
    late_result: str | None = None


def latest(tx: Transaction, effect: str) -> Intent | None:
    rows = tx.query("SELECT * FROM intents WHERE effect = ? ORDER BY version DESC LIMIT 1", effect)
    return Intent(*rows[0]) if rows else None


def landed(tx: Transaction, effect: str) -> list[Intent]:
    """Those that took effect and were not undone, newest first. A person may have allowed several."""
    sql = "SELECT * FROM intents WHERE effect = ? AND status = 'done' ORDER BY version DESC"
    return [Intent(*row) for row in tx.query(sql, effect)]


def add(tx: Transaction, intent: Intent) -> None:
    tx.execute_rows("INSERT INTO intents VALUES {rows}", [intent])


def settle(tx: Transaction, intent: Intent, status: str, result: str | None) -> None:
    sql = "UPDATE intents SET status = ?, result = ? WHERE effect = ? AND version = ?"
    tx.execute(sql, status, result, intent.effect, intent.version)


def keep_late_result(tx: Transaction, effect: str, version: int, result: str) -> None:
    tx.execute("UPDATE intents SET late_result = ? WHERE effect = ? AND version = ?", result, effect, version)


def void(tx: Transaction, effect: str, version: int) -> None:
    sql = "UPDATE intents SET status = 'void' WHERE effect = ? AND version = ? AND status = 'done'"
    tx.execute(sql, effect, version)
