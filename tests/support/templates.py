"""New stores that are copied and not migrated, since the migrations would cost more than most tests do."""

import os
import sqlite3
import tempfile
import uuid
from contextlib import closing, suppress
from functools import cache
from pathlib import Path

from tenuto.store.sqlite.database import SqliteDatabase


def sqlite_database(path, **options):
    """Stands in for the class. The file still appears only when the store is first opened for use."""
    with suppress(OSError):  # Then another process was first, or Tenuto meets the same error and reports it.
        if options.get("create", True) and not path.exists():
            content, store_id = _empty_file()
            path.parent.mkdir(parents=True, exist_ok=True)
            own_id = uuid.uuid4().hex
            draft = path.with_name(own_id)
            draft.write_bytes(content.replace(store_id.encode(), own_id.encode()))
            try:
                os.link(draft, path)
            finally:
                draft.unlink()
    return SqliteDatabase(path, **options)


@cache
def _empty_file():
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "empty.db")
        SqliteDatabase(path).close()
        with closing(sqlite3.connect(path)) as connection:
            [(store_id,)] = connection.execute("SELECT id FROM store")
        return path.read_bytes(), store_id
