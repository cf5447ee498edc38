"""Releases, which of them is active, and the keys that runs were started under."""

from dataclasses import replace

from tenuto.domain.contracts import Contracts
from tenuto.domain.times import format_time
from tenuto.domain.views.operations import Release
from tenuto.store.database import Row, Transaction
from tenuto.store.tables import contracts, pauses

_LIST = """SELECT r.flow, r.number, r.digest, r.created_at, f.active
           FROM flows f JOIN releases r ON r.flow = f.name"""


def ensure(tx: Transaction, flow: str, digest: str, document: str, checked_against: Contracts) -> int:
    """The number of the release with this content. Stores the release and the contracts if they are new."""
    number, known = _find(tx, digest)
    wanted = checked_against.digest if checked_against.tools else None
    if wanted and wanted != known:
        contracts.add(tx, checked_against)
    if not number:
        tx.lock(f"flow/{flow}")
        sql = """INSERT INTO releases (flow, number, digest, document, created_at, contracts)
                 SELECT ?, coalesce(max(number), 0) + 1, ?, ?, ?, ? FROM releases
                 WHERE flow = ? ON CONFLICT (digest) DO NOTHING"""
        tx.execute(sql, flow, digest, document, tx.now, wanted, flow)
        number, _ = _find(tx, digest)
        tx.execute("INSERT INTO flows (name, active) VALUES (?, ?) ON CONFLICT DO NOTHING", flow, number)
    return number


def presume(tx: Transaction, digest: str, number: int, checked_against: Contracts) -> bool:
    """Whether `ensure` would give this number and store nothing. See `Transaction.presume`."""
    is_numbered = "(SELECT number FROM releases WHERE digest = ?) = ?"
    if not checked_against.tools:
        return tx.presume(is_numbered, digest, number)
    has_contracts = "EXISTS (SELECT 1 FROM contracts WHERE digest = ?)"
    return tx.presume(f"{is_numbered} AND {has_contracts}", digest, number, checked_against.digest)


def contracts_of(tx: Transaction, digest: str) -> str | None:
    """The digest of the contracts that the release was last published with, or else first stored with."""
    return _find(tx, digest)[1]


def set_contracts(tx: Transaction, digest: str, checked_against: Contracts) -> None:
    tx.execute("UPDATE releases SET contracts = ? WHERE digest = ?", checked_against.digest, digest)


def _find(tx: Transaction, digest: str) -> tuple[int, str | None]:
    rows = tx.query("SELECT number, contracts FROM releases WHERE digest = ?", digest)
    return (rows[0][0], rows[0][1]) if rows else (0, None)


def is_stored(tx: Transaction, digest: str) -> bool:
    return bool(_find(tx, digest)[0])


def nesting_bounds(tx: Transaction) -> list[str]:
    """The digests of the releases that may hold two flows with `concurrency`, newest first."""
    sql = "SELECT digest FROM releases WHERE document LIKE ? ORDER BY created_at DESC"
    return [digest for (digest,) in tx.query(sql, '%"concurrency":{' * 2 + "%")]


def document_by_digest(tx: Transaction, digest: str) -> str:
    document: str = tx.query("SELECT document FROM releases WHERE digest = ?", digest)[0][0]
    return document


def document(tx: Transaction, flow: str, number: int | None) -> str | None:
    """That release, or with no number the active one."""
    rows = tx.query(
        """SELECT r.document FROM flows f JOIN releases r ON r.flow = f.name
           WHERE f.name = ? AND r.number = coalesce(?, f.active)""",
        flow,
        number,
    )
    return rows[0][0] if rows else None


def activate(tx: Transaction, flow: str, number: int) -> None:
    tx.lock(f"flow/{flow}")
    tx.execute("UPDATE flows SET active = ? WHERE name = ?", number, flow)


def of_flow(tx: Transaction, flow: str) -> list[Release]:
    return _listed(tx.query(f"{_LIST} WHERE f.name = ? ORDER BY r.number", flow))


def active(tx: Transaction) -> list[Release]:
    found = _listed(tx.query(f"{_LIST} WHERE r.number = f.active ORDER BY f.name"))
    paused = pauses.in_force(tx)[0]
    return [replace(each, paused=paused.get(each.flow)) for each in found]


def _listed(rows: list[Row]) -> list[Release]:
    return [Release(flow, n, digest, format_time(at), n == active) for flow, n, digest, at, active in rows]


def flow_names(tx: Transaction) -> list[str]:
    return [name for (name,) in tx.query("SELECT name FROM flows ORDER BY name")]


def keyed_run(tx: Transaction, flow: str, key_digest: str) -> tuple[str, str] | None:
    """The run that was started with this key, and the digest of its input."""
    return key_use(tx, flow, key_digest)[0]


def key_use(tx: Transaction, flow: str, key_digest: str) -> tuple[tuple[str, str] | None, bool]:
    """`keyed_run`, and whether an early signal waits for that run. One statement, since every key asks."""
    tx.lock(f"key/{flow}/{key_digest}")
    sql = """SELECT run, input_digest FROM run_keys WHERE flow = ? AND key_digest = ?
             UNION ALL SELECT NULL, NULL FROM post_outcomes WHERE flow = ? AND key_digest = ?"""
    rows = tx.query(sql, flow, key_digest, flow, key_digest)
    return next(((run, given) for run, given in rows if run), None), any(not run for run, _ in rows)


def add_key(tx: Transaction, flow: str, key_digest: str, run: str, input_digest: str) -> None:
    sql = "INSERT INTO run_keys (flow, key_digest, run, input_digest) VALUES (?, ?, ?, ?)"
    tx.execute(sql, flow, key_digest, run, input_digest)
