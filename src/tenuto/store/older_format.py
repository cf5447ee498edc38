"""Reading a store of format 1 as if it had been migrated, so that looking at it changes nothing.

Each query gets a WITH clause that stands in for the tables which the migration would add or change.
"""

import re
from collections.abc import Iterator
from typing import Any, cast

from tenuto.domain.data.values import JsonObject
from tenuto.domain.errors import Code, StoreError
from tenuto.store.database import Row, Transaction
from tenuto.store.tables import journal

_TEXT, _NUMBER = "CAST(NULL AS TEXT)", "CAST(NULL AS BIGINT)"
_OF_PRUNED_RUNS = "FROM SCHEMA.intents i WHERE NOT EXISTS (SELECT 1 FROM SCHEMA.runs r WHERE r.id = i.run)"


def _empty(texts: str, numbers: str = "") -> str:
    columns = [f"{_TEXT} AS {name}" for name in texts.split()] + [
        f"{_NUMBER} AS {name}" for name in numbers.split()
    ]
    return f"SELECT {', '.join(columns)} WHERE FALSE"


# Columns are named, since on PostgreSQL a migration may add some in the middle of a read.
_MIGRATED = {
    "contracts": _empty("digest document"),
    "first_contracts": _empty("tool contract"),
    "damaged_runs": _empty("run root reason"),
    "tool_names": _empty("name other"),
    "key_fields": _empty("tool fields indexed_to", "has_erased"),
    "key_index": _empty("entry intent"),
    "files": _empty("digest place copy", "size"),
    "file_holders": _empty("holder digest name media_type root", "size until"),
    "loose_copies": _empty("copy place root", "since"),
    "restored_runs": _empty("run"),
    "thread_runs": _empty("run thread", "position ended"),
    "threads": _empty("id run flow", "created_at updated_at position erasures erasing"),
    "thread_entries": _empty("thread conversation said holder summary", "position through"),
    "left_intents": f"""SELECT run AS owner, id AS intent, run AS root {_OF_PRUNED_RUNS}
                        UNION SELECT substr(seat, 3, 16), id, substr(seat, 3, 16) {_OF_PRUNED_RUNS}
                        AND seat IS NOT NULL""",
    "file_chunks": _empty("copy bytes", "start"),
    "run_terms": _empty("run term", "day created_at"),
    "sso_sessions": _empty("digest source person member_of", "created_at expires_at"),
    "erasures": _empty("name root"),
    "places": _empty("run root line status", "arrival turn most"),
    "posts": _empty("id hook event sender_id secrets headers body", "at serial"),
    "seen_posts": _empty("id"),
    "post_outcomes": _empty("post flow name status run reason key_digest signal"),
    "gates": _empty("name state", "mark"),
    "paused_flows": _empty("flow person reason swept_to", "at mark lifted"),
    "triggers": _empty(
        "flow name release hook cron timezone behind person reason",
        "every_ms seen_to wake_at serial restored paused_at",
    ),
    "firings": _empty("flow name cause outcome reason run", "serial at until times"),
    "audit": """SELECT e.run || '-' || e.seq AS id, e.at, 'answer' AS action, root.flow, e.run, e.seq,
                '{}' AS details FROM SCHEMA.events e LEFT JOIN SCHEMA.runs r ON r.id = e.run
                LEFT JOIN SCHEMA.runs root ON root.id = r.root WHERE e.type = 'InputReceived' """,
    "subscriptions": _empty("type sink sender", "seen_at held_until"),
    "store": f"""SELECT '' AS id, count(*) AS old_releases, 0 AS restorations, {_TEXT} AS sealed_for
                 FROM SCHEMA.releases""",
    "releases": f"""SELECT flow, number, digest, document, created_at, {_TEXT} AS contracts
                    FROM SCHEMA.releases""",
    "tokens": f"""SELECT name, digest, member_of, created_at, role, {_TEXT} AS person, {_TEXT} AS flows,
                  {_NUMBER} AS expires_at FROM SCHEMA.tokens""",
    "requests": "SELECT id, run, seq, root, step, at, effect, data, id AS audience FROM SCHEMA.requests",
    "jobs": f"""SELECT run, step, root, queue, since, worker, token, offer_at, offers, {_TEXT} AS aside,
                coalesce((SELECT flow FROM SCHEMA.runs r WHERE r.id = j.run), '') AS flow, 0 AS head_start
                FROM SCHEMA.jobs j""",
    "intents": f"""SELECT id, key, number, has_business_key, tool, arguments, idempotency_key, run, step,
                   token, seat, call, status, result, late_result, {_TEXT} AS given, {_NUMBER} AS restoration,
                   0 AS key_is_guess, {_TEXT} AS erased FROM SCHEMA.intents""",
    "runs": """SELECT id, flow, release, parent, root, created_at, generation, status, usage, scripted,
               CASE WHEN ended_at IS NULL AND EXISTS (
                   SELECT 1 FROM SCHEMA.runs r
                   JOIN SCHEMA.releases x ON x.flow = r.flow AND x.number = r.release
                   WHERE r.id = old.root AND r.ended_at IS NULL AND x.document LIKE '%"forEach"%'
               ) THEN created_at ELSE wake_at END AS wake_at, resume_at, ended_at, fork_of, outage
               FROM SCHEMA.runs old""",
}
_NAMED = re.compile(rf"\b(?:FROM|JOIN)\s+({'|'.join(_MIGRATED)})\b")
_WITH = re.compile(r"\s*WITH(?: RECURSIVE)?\b")


def as_migrated(tx: Transaction, schema: str) -> Transaction:
    """For a read. `schema` is how SQL names the place of the real tables."""
    return cast(Transaction, _Reading(tx, schema))


def is_unmigrated(tx: Transaction) -> bool:
    return isinstance(tx, _Reading)


def require_migrated(tx: Transaction, purpose: str) -> None:
    """For what only a pass over every journal could answer. An empty table would give a wrong answer."""
    if is_unmigrated(tx):
        message = f"{purpose} needs the store's newest format; run `tenuto db migrate` first"
        raise StoreError(Code.STORE_INCOMPATIBLE, message)


def request_data(tx: Transaction, request: str, data: JsonObject) -> JsonObject:
    """The `data` of an open request's row, as the fold has it.

    In format 1, a request that was open to everybody got the escalation's names as its only ones.
    """
    escalate = data.get("escalate")
    if escalate and "escalatedTo" not in data and set(data["to"]) == set(escalate["to"]):
        run, _, seq = request.partition("-")
        if any(event.data.get("to") == [] for event in journal.read(tx, run, int(seq) - 1, 1)):
            return data | {"to": []}
    return data


class _Reading:
    def __init__(self, tx: Transaction, schema: str) -> None:
        self._tx = tx
        self._schema = schema

    def query(self, sql: str, *values: object) -> list[Row]:
        return self._tx.query(self._rewritten(sql), *values)

    def scan(self, query: str) -> Iterator[list[Row]]:
        return self._tx.scan(self._rewritten(query))

    def __getattr__(self, name: str) -> Any:
        return getattr(self._tx, name)

    def _rewritten(self, sql: str) -> str:
        tables = ", ".join(
            f"{table} AS NOT MATERIALIZED ({_MIGRATED[table].replace('SCHEMA', self._schema)})"
            for table in sorted(set(_NAMED.findall(sql)))
        )
        if not tables:
            return sql
        own = _WITH.match(sql)
        return f"{own[0]} {tables}, {sql[own.end() :]}" if own else f"WITH {tables} {sql}"
