"""A folder with a store and a model, which several processes can share."""

import sqlite3
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from tenuto import Settings

SHORT_LEASE = {"lease": "400ms"}


@dataclass
class Site:
    folder: Path
    model_url: str

    @property
    def store(self):
        return self.folder / ".tenuto" / "tenuto.db"

    def profile(self, **more):
        return {"provider": "openai", "model": "test-model", "base_url": self.model_url} | more

    def settings(self, **more):
        return Settings.model_validate({"home": self.folder, "models": {"default": self.profile()}} | more)

    def sql(self, statement, *values):
        with closing(sqlite3.connect(self.store, timeout=30)) as connection, connection:
            return connection.execute(statement, values).fetchall()
