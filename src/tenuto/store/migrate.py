"""Numbered migrations. The caller's write transaction is the lock, so all of them apply or none."""

from functools import cache
from importlib.resources import files

from tenuto.domain.errors import Code, StoreError
from tenuto.store.database import Transaction

VERSION_TABLE = "tenuto_migrations"


@cache
def _scripts() -> list[str]:
    found = files(__package__).joinpath("migrations").iterdir()
    return [file.read_text("utf-8") for file in sorted(found, key=lambda file: file.name)]


def is_current(tx: Transaction, name: str) -> bool:
    return _version(tx, name) == len(_scripts())


def migrate(tx: Transaction, name: str) -> None:
    tx.execute(f"CREATE TABLE IF NOT EXISTS {VERSION_TABLE} (version BIGINT PRIMARY KEY, at BIGINT NOT NULL)")
    applied = _version(tx, name)
    for version, script in enumerate(_scripts()[applied:], start=applied + 1):
        for statement in filter(str.strip, script.split(";\n")):
            tx.execute(statement)
        tx.execute(f"INSERT INTO {VERSION_TABLE} VALUES (?, ?)", version, tx.now)


def stored_version(tx: Transaction) -> int:
    version: int = tx.query(f"SELECT coalesce(max(version), 0) FROM {VERSION_TABLE}")[0][0]
    return version


def _version(tx: Transaction, name: str) -> int:
    version = stored_version(tx)
    if version > len(_scripts()):
        raise StoreError(
            Code.STORE_INCOMPATIBLE,
            f"{name} has store format {version}, and this Tenuto knows up to {len(_scripts())}; "
            "upgrade Tenuto",
        )
    return version
