"""Turns SQL with `?` placeholders into the bytes to send, with prepared statements for writers."""

import json
import time
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import psycopg
from psycopg import pq
from psycopg.adapt import Transformer

from tenuto.store.database import Row

_TYPES = {int: b"bigint", str: b"text", list: b"text[]", type(None): b"NULL"}
_MOST_VALUES = 128  # With more, planning is a small part of the cost.
# A query plan made for an empty table is very slow on a full one, so statements are prepared anew each
# second.
_PLANS_KEPT_SECONDS = 1.0
_FROM_JSON = {int: "(r ->> {})::bigint", str: "r ->> {}", type(None): "NULL"}
_LONGEST_JSON = 1 << 20
# Between dollar quotes nothing needs escaping, so one `%` writes all the values of a statement.
_QUOTE = "$_"
_FORMATS = {int: " %d", str: f"{_QUOTE}$%s{_QUOTE}$", type(None): "NULL%.0s"}


class _Prepared(NamedTuple):
    name: bytes
    format: str  # Its EXECUTE, with a `%` field for each value. Empty if one of them is a list.
    quotes: int  # How often _QUOTE occurs in that.


class Statements:
    """One connection's prepared statements. Send them in the order of binding, or else call `forget`."""

    def __init__(self, connection: psycopg.Connection[Any]) -> None:
        self.may_prepare = False
        self._quote = pq.Escaping(connection.pgconn).escape_literal
        self._adapt = Transformer(connection).as_literal
        self._prepared: dict[tuple[str, tuple[type, ...]], _Prepared] = {}
        self._forget_at = 0.0

    def bind(self, sql: str, values: tuple[object, ...]) -> bytes:
        if not self.may_prepare or not 0 < len(values) <= _MOST_VALUES:
            return _template(sql) % self._literals(values)
        first, types = b"", tuple(map(type, values))
        prepared, now = self._prepared.get((sql, types)), time.monotonic()
        if not prepared or now > self._forget_at:
            if not _is_worth_preparing(sql, types):
                return _template(sql) % self._literals(values)
            if now > self._forget_at:
                first, self._prepared, self._forget_at = b"DEALLOCATE ALL;", {}, now + _PLANS_KEPT_SECONDS
            prepared = self._prepared[sql, types] = _prepared(f"s{len(self._prepared)}", types)
            first += _preparation(prepared.name, sql, types)
        if prepared.format:
            text = prepared.format % values
            if text.count(_QUOTE) == prepared.quotes and "\0" not in text:  # So no value can end its quote.
                return first + text.encode()
        return b"%bEXECUTE %b(%b)" % (first, prepared.name, b",".join(self._literals(values)))

    def forget(self) -> None:
        """Call it after a failed transaction, when it is unknown which statements were prepared."""
        self._forget_at = 0

    def _literals(self, values: Sequence[object]) -> tuple[bytes, ...]:
        return tuple(map(self._literal, values))

    def _literal(self, value: object) -> bytes:
        if isinstance(value, list):  # Of texts. The driver would take a hundred times as long.
            items = [each.replace("\\", "\\\\").replace('"', '\\"') for each in value]
            value = '{"' + '","'.join(items) + '"}' if items else "{}"
        if isinstance(value, str):
            # PostgreSQL text cannot contain NUL. JSON escapes it, so this affects only names and messages.
            return self._quote(value.replace("\0", "\ufffd").encode())
        return b"NULL" if value is None else b" %d" % value if type(value) is int else self._adapt(value)


def from_json(sql: str, rows: Sequence[Row]) -> tuple[str, str] | None:
    """An INSERT of these rows as one JSON value, which the server reads much faster than a VALUES list."""
    if len(rows) * len(rows[0]) <= _MOST_VALUES or not sql.startswith("INSERT"):
        return None
    columns = zip(*rows, strict=True)
    types = [type(next((value for value in column if value is not None), None)) for column in columns]
    if not _FROM_JSON.keys() >= {*types}:
        return None
    text = json.dumps(rows, ensure_ascii=False)
    if len(text) > _LONGEST_JSON or "\\u0000" in text:  # jsonb cannot hold NUL.
        return None
    values = ", ".join(_FROM_JSON[each].format(at) for at, each in enumerate(types))
    return sql.replace("VALUES {rows}", f"SELECT {values} FROM jsonb_array_elements(?::jsonb) r"), text


def _is_worth_preparing(sql: str, types: tuple[type, ...]) -> bool:
    # A generic plan, which must suit any LIMIT, is a poor one for a small LIMIT.
    can_be = sql.lstrip().startswith(("SELECT", "INSERT", "UPDATE", "DELETE")) and _TYPES.keys() >= {*types}
    return can_be and "LIMIT ?" not in sql


def _prepared(name: str, types: tuple[type, ...]) -> _Prepared:
    call = "" if list in types else f"EXECUTE {name}({','.join(_FORMATS[each] for each in types)})"
    return _Prepared(name.encode(), call, call.count(_QUOTE))


def _preparation(name: bytes, sql: str, types: tuple[type, ...]) -> bytes:
    """The PREPARE statement. A NULL is inlined as a constant, so it cannot get the wrong type."""
    kinds = [_TYPES[each] for each in types]
    marks = tuple(b"NULL" if kind == b"NULL" else b"$%d" % at for at, kind in enumerate(kinds, 1))
    return b"PREPARE %b(%b) AS %b;" % (
        name,
        b",".join(kinds).replace(b"NULL", b"text"),
        _template(sql) % marks,
    )


@lru_cache(maxsize=512)
def _template(sql: str) -> bytes:
    return sql.replace("%", "%%").replace("?", "%b").encode()
