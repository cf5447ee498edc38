"""From a store URL to an open database."""

from pathlib import Path

from tenuto.domain.errors import Code, InvalidError
from tenuto.domain.times import parse_duration
from tenuto.store.database import Database
from tenuto.store.sqlite import LOCK_TIMEOUT_SECONDS, SqliteDatabase

_SQLITE = "sqlite:///"


def open_database(url: str, home: Path) -> Database:
    """`sqlite:///PATH`, relative to `home`; `?lock_timeout=DURATION` may follow."""
    path, _, lock_timeout = url.removeprefix(_SQLITE).partition("?lock_timeout=")
    if not url.startswith(_SQLITE) or path in ("", ":memory:"):
        # The URL may hold a password, so it is not repeated.
        raise InvalidError(Code.INVALID_CONFIG, f"the store must name a file, as in {_SQLITE}runs.db")
    try:
        seconds = parse_duration(lock_timeout) / 1000 if lock_timeout else LOCK_TIMEOUT_SECONDS
    except ValueError as error:
        raise InvalidError(Code.INVALID_CONFIG, f"the store's lock_timeout is wrong: {error}") from None
    return SqliteDatabase(home / Path(path).expanduser(), lock_timeout_seconds=seconds)
