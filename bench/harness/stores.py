"""Fresh stores, on servers that start when they are first needed."""

import atexit
import secrets
from contextlib import ExitStack, contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.services.postgres import Postgres
from tests.support.services.temporal import Temporal

_SERVERS = ExitStack()
atexit.register(_SERVERS.close)

# As durable as the others, and without two delays that only the development server has by default.
_TEMPORAL_TUNING = [
    *("--sqlite-pragma", "journal_mode=wal", "--sqlite-pragma", "synchronous=2"),
    *("--dynamic-config-value", "system.enableActivityEagerExecution=true"),
    *("--dynamic-config-value", "history.transferProcessorMaxPollRPS=10000"),
]


@cache
def postgres():
    return _SERVERS.enter_context(Postgres())


@contextmanager
def temporal(scratch):
    """Its address. It runs no longer than it is needed, since even idle it takes a share of a core."""
    with (
        TemporaryDirectory(dir=scratch) as folder,
        Temporal(Path(folder), on_disk=True, options=_TEMPORAL_TUNING) as server,
    ):
        yield server.address


@contextmanager
def fresh(scratch, database):
    """The URL of an empty `sqlite` or `postgres` store."""
    if database == "postgres":
        server, name = postgres(), f"bench_{secrets.token_hex(4)}"
        server.sql(f"CREATE DATABASE {name}")
        yield server.url.removesuffix("postgres") + name
        server.sql(f"DROP DATABASE {name} WITH (FORCE)")
    else:
        with TemporaryDirectory(dir=scratch) as folder:
            yield f"sqlite:///{folder}/store.db"
