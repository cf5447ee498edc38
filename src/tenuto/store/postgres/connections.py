"""Connections that send many statements in one message, which saves round trips.

Behind a pooler they keep no session state, since the next transaction may get another session.
"""

import json
import os
import random
import re
import threading
import time
from collections.abc import Sequence
from typing import Any

import psycopg
from psycopg import pq
from psycopg.adapt import Transformer
from psycopg.conninfo import conninfo_to_dict

from tenuto.domain.errors import Code, InvalidError, StoreError
from tenuto.store import migrate
from tenuto.store.database import Interrupted, NotYet, Row
from tenuto.store.maintenance import seal
from tenuto.store.postgres.statements import Statements

# Without these, a connection to a server that has vanished hangs for hours. The URL may override them.
_DEFAULTS = {
    "application_name": "tenuto",
    "connect_timeout": 10,
    "keepalives_idle": 5,
    "keepalives_interval": 2,
    "keepalives_count": 5,
    "tcp_user_timeout": 15_000,
}
_LONGEST_PAUSE_SECONDS = 1.0
_BEGIN = b"BEGIN ISOLATION LEVEL READ COMMITTED"

# SQLSTATE prefixes of a lost server. One that has become read-only was replaced by its standby.
_GONE = ("08", "57P", "25P03", "25006")
# A lock timeout, a serialization failure, a deadlock, and the division by zero in `assume` and `presume`.
_CONTENDED = ("55P03", "40001", "40P01", "22012")
# Bad data, a broken constraint, too many locks, or a value past a limit.
_MISTAKES = ("22", "23", "53200", "54")
_BARRED = "TN001"  # Raised by the store's function `admit_writer`.
# A failed connection has no SQLSTATE. These messages mean a wrong setting, and any other an outage.
_LASTING = re.compile(
    r"authentication failed|no password supplied|does not exist|no such (user|database)|pg_hba\.conf"
    r"|not permitted to log in|permission denied|certificate|does not support SSL"
    r"|invalid [\w\" ]*(value|port)|unrecognized configuration parameter|unsupported startup parameter"
)
_ADVICE = {
    "53100": "; free some disk space on the server",
    "42501": "; grant that to the user in the store's URL",
}


class Lost(Interrupted):
    """The connection is gone."""


class Contended(Interrupted):
    """Another transaction was in the way."""


class Cancelled(StoreError):
    """A statement ran out of time, or an operator stopped it."""


class Connection:
    def __init__(self, opened: psycopg.Connection[Any], name: str) -> None:
        self.raw = opened
        self._name = name
        self._values = Transformer(opened)
        self._settings = ""
        self.statements = Statements(opened)
        # A pooler reports a made-up process id, which tells it from a direct connection.
        self.is_direct = self.run([b"SELECT pg_backend_pid()"]) == [(opened.info.backend_pid,)]

    def begin(self, local_settings: str) -> bytes:
        """What starts a write with these settings. A direct connection sets them once for the session."""
        if not self.is_direct:
            return b"%b;%b" % (_BEGIN, local_settings.encode())
        if local_settings != self._settings:
            self.run([local_settings.replace("SET LOCAL", "SET").encode()])
            self._settings = local_settings
        return _BEGIN

    def run(self, statements: Sequence[bytes]) -> list[Row]:
        """Runs the statements in one round trip, and gives the rows of the last."""
        try:
            # One blocking call releases the GIL once. A cursor would wait to get it back many times.
            result = self.raw.pgconn.exec_(b";".join(statements))
        except psycopg.OperationalError as error:
            raise Lost(Code.STORE_UNAVAILABLE, unusable(self._name, error)) from None
        if result.status == pq.ExecStatus.FATAL_ERROR:
            raise self._failure(result)
        if not result.ntuples:
            return []
        self._values.set_pgresult(result)
        rows = self._values.load_rows(0, result.ntuples, tuple)
        result.clear()  # Or an idle connection would keep it, however large.
        return rows

    def roll_back(self) -> bool:
        """Ends the transaction, if there is one. False if the connection is gone."""
        if self.raw.pgconn.transaction_status != pq.TransactionStatus.IDLE:
            try:
                self.run([b"ROLLBACK"])
            except StoreError:
                self.close()
        return not self.raw.closed

    def close(self) -> None:
        self.raw.close()

    def _failure(self, result: pq.abc.PGresult) -> Exception:
        def field(name: pq.DiagnosticField) -> str:
            return (result.error_field(name) or b"").decode(errors="replace")

        state = field(pq.DiagnosticField.SQLSTATE)
        message = unusable(self._name, field(pq.DiagnosticField.MESSAGE_PRIMARY) or "the connection was lost")
        if self.raw.closed or not state or state.startswith(_GONE):
            self.close()
            return Lost(Code.STORE_UNAVAILABLE, message)
        if state == _BARRED:
            version, target = json.loads(field(pq.DiagnosticField.MESSAGE_DETAIL))
            is_newer = version > migrate.known_version()
            return migrate.too_new(self._name, version) if is_newer else seal.sealed(self._name, target)
        # A run with no row cannot be locked, so its writers may collide on the journal's primary key.
        if state in _CONTENDED or field(pq.DiagnosticField.CONSTRAINT_NAME) == "events_pkey":
            return Contended(Code.STORE_UNAVAILABLE, message)
        if state == "57014":
            return Cancelled(Code.STORE_UNAVAILABLE, message)
        if state.startswith(_MISTAKES):
            # The command is at fault, so this must not be retried as an outage.
            return psycopg.DataError(message)
        return StoreError(Code.STORE_UNAVAILABLE, message + _ADVICE.get(state, ""))


class Server:
    """Opens connections, and waits out a restart."""

    def __init__(self, url: str, patience_seconds: float) -> None:
        try:
            self._parameters: dict[str, Any] = _DEFAULTS | conninfo_to_dict(url) | {"client_encoding": "UTF8"}
        except (psycopg.Error, ValueError):  # Its message quotes the URL, which may hold a password.
            advice = "write it as postgresql://USER:PASSWORD@HOST:PORT/DATABASE, with %40 for an @ and so on"
            raise InvalidError(Code.INVALID_CONFIG, f"the store's URL cannot be read; {advice}") from None
        self.name = _name(self._parameters)
        _avoid_standbys(self._parameters)
        self.closed = threading.Event()
        self._patience_seconds = patience_seconds
        # The first connection gets one try, so that a mistyped address fails at once.
        self._give_up_at: float | None = 0

    def connect(self) -> Connection:
        pause = 0.05
        while True:
            try:
                opened = psycopg.connect(**self._parameters, autocommit=True, prepare_threshold=None)
                connection = Connection(opened, self.name)
            except (psycopg.Error, Lost) as error:
                if self._give_up_at is None:
                    self._give_up_at = time.monotonic() + self._patience_seconds
                out_of_time = time.monotonic() > (self._give_up_at or 0)
                if out_of_time or self.closed.wait(pause * random.uniform(0.5, 1)):
                    kind = StoreError if _LASTING.search(str(error)) else NotYet
                    raise kind(Code.STORE_UNAVAILABLE, unusable(self.name, error)) from None
                pause = min(2 * pause, _LONGEST_PAUSE_SECONDS)
            else:
                self._give_up_at = None
                return connection


def unusable(name: str, cause: object) -> str:
    return f"the store {name} cannot be used: {' '.join(str(cause).split())}"


def _avoid_standbys(parameters: dict[str, Any]) -> None:
    """Connects only to a primary, since a standby takes no writes and its reads lag.

    A URL with a single host may override that with `target_session_attrs`.
    """
    hosts = [parameters.get(key) or os.environ.get(f"PG{key.upper()}", "") for key in ("host", "hostaddr")]
    if "," in "".join(hosts):
        parameters["target_session_attrs"] = "read-write"
    else:  # One name may stand for several servers too.
        parameters.setdefault("target_session_attrs", "primary")


def _name(parameters: dict[str, Any]) -> str:
    host, port, database = (parameters.get(key, "") for key in ("host", "port", "dbname"))
    if "@" in f"{host}{port}{database}":  # An unescaped password was split, and messages would show its rest.
        raise InvalidError(Code.INVALID_CONFIG, "write an @ or a / in the store's password as %40 or %2F")
    return f"postgresql://{host}{port and ':'}{port}/{database}"
