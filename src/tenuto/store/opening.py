"""From a store URL to an open database."""

import os
from pathlib import Path

from tenuto.domain.errors import Code, InvalidError, NotFoundError
from tenuto.domain.times import parse_duration
from tenuto.store.database import Database
from tenuto.store.sqlite import LOCK_TIMEOUT_SECONDS, SqliteDatabase
from tenuto.store.sqlite_files import leaving_its_log

_SQLITE = "sqlite:///"


def open_database(url: str, home: Path) -> Database:
    """`sqlite:///PATH`, relative to `home`; `?lock_timeout=DURATION` may follow."""
    path, lock_timeout_seconds = _sqlite_file(url, home)
    with leaving_its_log(path):
        return SqliteDatabase(path, lock_timeout_seconds=lock_timeout_seconds)


def require_existing(url: str, home: Path) -> None:
    """Opening would create a mistyped store, which would then verify and back up perfectly well."""
    if url.startswith(_SQLITE) and not os.path.exists(path := _sqlite_file(url, home)[0]):  # noqa: PTH110
        raise NotFoundError(f"there is no store at {path}; check `store` in tenuto.toml, and TENUTO_STORE")


def _sqlite_file(url: str, home: Path) -> tuple[Path, float]:
    path, _, lock_timeout = url.removeprefix(_SQLITE).partition("?lock_timeout=")
    if not url.startswith(_SQLITE) or path in ("", ":memory:"):
        # The URL may hold a password, so it is not repeated.
        raise InvalidError(Code.INVALID_CONFIG, f"the store must name a file, as in {_SQLITE}runs.db")
    try:
        seconds = parse_duration(lock_timeout) / 1000 if lock_timeout else LOCK_TIMEOUT_SECONDS
    except ValueError as error:
        raise InvalidError(Code.INVALID_CONFIG, f"the store's lock_timeout is wrong: {error}") from None
    return home / Path(path).expanduser(), seconds
