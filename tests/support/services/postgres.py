"""A private PostgreSQL, and a PgBouncer in front of it."""

import itertools
import os
import re
import shutil
import signal
import subprocess
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from tests.support.scratch import memory_folder
from tests.support.services.programs import PATIENCE, Server, find_program

PASSWORD = "pa55word-of-the-database"
_LESS_WORK = (
    "fsync=off",
    "full_page_writes=off",
    "wal_level=minimal",
    "max_wal_senders=0",
    "max_wal_size=128MB",
    "autovacuum=off",
    "track_counts=off",
)


class _Unprivileged(Server):
    """Neither program runs as root, and `nobody` cannot reach pytest's folders."""

    def __init__(self, parent=None):
        super().__init__(Path(tempfile.mkdtemp(prefix="tenuto-postgres-", dir=parent)))
        self._user = {"user": "nobody"} if os.geteuid() == 0 else {}
        if self._user:
            shutil.chown(self.folder, "nobody")

    def __exit__(self, *_):
        self.crash()
        shutil.rmtree(self.folder)


class Postgres(_Unprivileged):
    def __init__(self, *, disposable=False, standby_of=None):
        """A `disposable` one does less work, but cannot recover from a crash or have a standby."""
        self._settings = ["max_connections=200", *(_LESS_WORK if disposable else ())]
        debian = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
        self.programs = Path(
            find_program("initdb", "install postgresql from Debian or conda-forge", debian)
        ).parent
        super().__init__(memory_folder() if disposable else None)
        self._schemas = (f"store_{number}" for number in itertools.count())
        self.url = f"postgresql://tester:{PASSWORD}@127.0.0.1:{self.port}/postgres"
        (self.folder / "password").write_text(PASSWORD)
        options = [
            "-U",
            "tester",
            "--pwfile=password",
            "--auth=md5" if disposable else "--auth=password",  # A SCRAM secret is slow to check, by design.
            "-E",
            "UTF8",
            "--no-locale",
            "--no-sync",
        ]
        command = [self.programs / "initdb", *options, "data"]
        if standby_of:
            command = [self.programs / "pg_basebackup", "-d", standby_of.url, "-D", "data", "-RN", "-cfast"]
        subprocess.run(command, cwd=self.folder, check=True, capture_output=True, **self._user)

    def new_store(self):
        return f"{self.url}?schema={next(self._schemas)}"

    def start(self):
        options = ["-h", "127.0.0.1", "-p", self.port, "-k", "", *(f"--{each}" for each in self._settings)]
        self._launch([self.programs / "postgres", "-D", "data", *options], **self._user)
        give_up_at = time.monotonic() + PATIENCE
        while not re.search("\n(ready|standby)", (self.folder / "data" / "postmaster.pid").read_text()):
            assert time.monotonic() < give_up_at
            time.sleep(0.02)

    def crash(self):
        """Every process ends at once with no checkpoint, so the next start has to recover from the log."""
        if self._process:
            self._process.send_signal(signal.SIGQUIT)
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(PATIENCE)
        super().crash()

    def sql(self, statement, *values):
        import psycopg

        with psycopg.connect(self.url, autocommit=True) as connection:
            cursor = connection.execute(statement, values or None)
            return cursor.fetchall() if cursor.description else []


class PgBouncer(_Unprivileged):
    """In transaction mode, with fewer sessions than clients."""

    def __init__(self, postgres):
        self._program = find_program("pgbouncer", "install Debian's pgbouncer", ["/usr/sbin"])
        super().__init__()
        (self.folder / "users").write_text(f'"tester" "{PASSWORD}"\n')
        (self.folder / "pgbouncer.ini").write_text(
            f"[databases]\npostgres = host=127.0.0.1 port={postgres.port}\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {self.port}\nunix_socket_dir =\n"
            "auth_type = plain\nauth_file = users\n"
            "pool_mode = transaction\ndefault_pool_size = 3\nserver_round_robin = 1\n"
        )

    def start(self):
        self._launch([self._program, "pgbouncer.ini"], **self._user)
