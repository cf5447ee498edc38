"""One SQLite file for many histories. To migrate it and prepare its statements costs as much as a history."""

from functools import lru_cache

from tenuto.store.sqlite.database import SqliteDatabase


class Store:
    """Each user has a connection to itself, so it learns of the others' commits as another process would."""

    def __init__(self, path):
        self._path = path
        self._idle = []
        self.clock = lambda: 0
        database = self.take()
        with database.read() as tx:
            tables = [name for (name,) in tx.query("SELECT name FROM sqlite_master WHERE type = 'table'")]
            self._when_new = {table: tx.query(f"SELECT * FROM {table}") for table in tables}
        self.give_back(database)

    def take(self):
        if self._idle:
            return self._idle.pop()
        database = SqliteDatabase(self._path, lambda: self.clock())
        database._writer.execute("PRAGMA synchronous = OFF")  # Workers die here, but the machine does not.
        return database

    def give_back(self, database):
        self._idle.append(database)

    def empty(self):
        with self._idle[-1].write_alone() as tx:
            for table, rows in self._when_new.items():
                tx.execute(f"DELETE FROM {table}")
                for row in rows:
                    tx.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", *row)

    def __del__(self):
        for database in self._idle:
            database.close()


@lru_cache(maxsize=1)
def store_in(folder):
    return Store(folder / "histories.db")
