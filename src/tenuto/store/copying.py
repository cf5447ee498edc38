"""Copying a whole store into an empty one, of either kind."""

from tenuto.domain.errors import Code, RefusedError
from tenuto.store.database import Transaction
from tenuto.store.migrate import tables


def copy_tables(source: Transaction, target: Transaction) -> dict[str, int]:
    """The count of each table's rows."""
    target.lock("copy")
    if used := [table for table in tables() if target.query(f"SELECT 1 FROM {table} LIMIT 1")]:
        raise RefusedError(
            Code.STORE_IN_USE, f"the target is not empty: it holds {used[0]}; name a new store"
        )
    counts = dict.fromkeys(tables(), 0)
    for table in counts:
        for rows in source.scan(table):
            target.execute_rows(f"INSERT INTO {table} VALUES {{rows}}", rows)
            counts[table] += len(rows)
    return counts


def count_events(tx: Transaction) -> int:
    count: int = tx.query("SELECT count(*) FROM events")[0][0]
    return count
