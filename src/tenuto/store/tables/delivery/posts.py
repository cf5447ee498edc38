"""The posts that hooks accepted, and what each trigger made of them."""

import time
from collections.abc import Collection, Sequence
from typing import NamedTuple

from tenuto.domain.data.values import encode
from tenuto.domain.views.posts import OPEN_STATUSES, PostStatus
from tenuto.store.database import Transaction

# Spelt as in the index's condition, so that both planners use that.
_IS_OPEN = "status IN ('failed', 'paused', 'early')"


class Head(NamedTuple):
    id: str
    hook: str
    at: int
    event: str | None
    sender_id: str | None


class Content(NamedTuple):
    """Each is JSON. `secrets` lists the texts in the body that a view must mask."""

    headers: str
    body: str
    secrets: str


class OutcomeRow(NamedTuple):
    post: str
    flow: str
    name: str  # The trigger's.
    status: PostStatus
    run: str | None = None
    reason: str | None = None  # JSON, since it may quote the body.
    key_digest: str | None = None  # Of the run that an early signal waits for.


class Selection(NamedTuple):
    hook: str | None = None
    status: str | None = None  # Or `open`.
    flows: Collection[str] | None = None
    run: str | None = None


_HEAD, _OUTCOME = ", ".join(Head._fields), ", ".join(OutcomeRow._fields)


def lock(tx: Transaction, post: str) -> None:
    tx.lock(f"post/{post}")


def lock_all(tx: Transaction, *, shared: bool = False) -> None:
    """A deletion takes this alone, since PostgreSQL has too few locks for each of a run's posts."""
    tx.lock("posts", shared=shared)


def was_seen(tx: Transaction, post: str) -> bool:
    return bool(tx.query("SELECT 1 FROM seen_posts WHERE id = ?", post))


def add(tx: Transaction, head: Head, content: Content) -> None:
    tx.execute("INSERT INTO seen_posts (id) VALUES (?)", head.id)
    sql = f"INSERT INTO posts ({_HEAD}, serial, headers, body, secrets) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)"
    tx.execute(sql, *head, time.time_ns(), *content)


def head(tx: Transaction, post: str) -> Head | None:
    return next((Head(*row) for row in tx.query(f"SELECT {_HEAD} FROM posts WHERE id = ?", post)), None)


def content(tx: Transaction, post: str) -> Content:
    return Content(*tx.query("SELECT headers, body, secrets FROM posts WHERE id = ?", post)[0])


def secrets(tx: Transaction, post: str) -> str:
    texts: str = tx.query("SELECT secrets FROM posts WHERE id = ?", post)[0][0]
    return texts


def set_secrets(tx: Transaction, post: str, secrets: str) -> None:
    tx.execute("UPDATE posts SET secrets = ? WHERE id = ?", secrets, post)


def with_prefix(tx: Transaction, prefix: str, flows: Collection[str] | None, limit: int) -> list[str]:
    picked, values = _picked(tx, Selection(flows=flows))
    sql = f"SELECT id FROM posts WHERE id >= ? AND id < ? AND {picked} ORDER BY id LIMIT ?"
    return [post for (post,) in tx.query(sql, prefix, prefix + "g", *values, limit)]


def newest(tx: Transaction, wanted: Selection, limit: int, before: tuple[int, str] | None) -> list[Head]:
    picked, values = _picked(tx, wanted)
    sql = f"SELECT {_HEAD} FROM posts WHERE (at, id) < (?, ?) AND {picked} ORDER BY at DESC, id DESC LIMIT ?"
    return [Head(*row) for row in tx.query(sql, *(before or (2**62, "")), *values, limit)]


def in_order(tx: Transaction, wanted: Selection) -> list[str]:
    picked, values = _picked(tx, wanted)
    return [post for (post,) in tx.query(f"SELECT id FROM posts WHERE {picked} ORDER BY at, serial", *values)]


def _picked(tx: Transaction, wanted: Selection) -> tuple[str, list[object]]:
    """One and the same outcome must fit all that is asked. A post that a flow ignored is not that flow's."""
    of_outcome: list[tuple[str, object]] = []
    if wanted.flows is not None:
        of_outcome += [tx.among("flow", wanted.flows), ("status <> ?", "ignored")]
    if wanted.run:
        of_outcome.append(("run = ?", wanted.run))
    if wanted.status not in (None, "open", "ignored"):
        of_outcome.append(("status = ?", wanted.status))
    terms, values = [term for term, _ in of_outcome], [value for _, value in of_outcome]
    if wanted.status in ("open", *OPEN_STATUSES):
        terms.append(_IS_OPEN)
    picked = f"id IN (SELECT post FROM post_outcomes WHERE {' AND '.join(terms)})" if terms else "TRUE"
    if wanted.status == "ignored":
        picked += " AND NOT EXISTS (SELECT 1 FROM post_outcomes WHERE post = id AND status <> 'ignored')"
    return (f"{picked} AND hook = ?", [*values, wanted.hook]) if wanted.hook else (picked, values)


def has_hook(tx: Transaction, hook: str) -> bool:
    return bool(tx.query("SELECT 1 FROM posts WHERE hook = ? LIMIT 1", hook))


def outcomes(tx: Transaction, posts: Collection[str]) -> list[OutcomeRow]:
    among, ids = tx.among("post", posts)
    sql = f"SELECT {_OUTCOME} FROM post_outcomes WHERE {among} ORDER BY flow, name"
    return [OutcomeRow(*row) for row in tx.query(sql, ids)]


def status_of(tx: Transaction, post: str, flow: str, name: str) -> PostStatus | None:
    sql = "SELECT status FROM post_outcomes WHERE post = ? AND flow = ? AND name = ?"
    return next((status for (status,) in tx.query(sql, post, flow, name)), None)


def put_outcome(tx: Transaction, row: OutcomeRow, signal: str | None = None) -> None:
    """`signal` is the name and the data of an early one, as JSON."""
    remove_outcome(tx, row)
    tx.execute(
        f"INSERT INTO post_outcomes ({_OUTCOME}, signal) VALUES (?, ?, ?, ?, ?, ?, ?, ?)", *row, signal
    )


def settle_early(tx: Transaction, row: OutcomeRow) -> None:
    """An update, since the post's lock is not held, and an erasure may have deleted the row."""
    sql = """UPDATE post_outcomes SET status = ?, run = ?, reason = ?, key_digest = NULL, signal = NULL
             WHERE post = ? AND flow = ? AND name = ?"""
    tx.execute(sql, row.status, row.run, row.reason, *row[:3])


def remove_outcome(tx: Transaction, row: OutcomeRow) -> None:
    tx.execute("DELETE FROM post_outcomes WHERE post = ? AND flow = ? AND name = ?", *row[:3])


def early_signals(
    tx: Transaction, flow: str, key_digests: Collection[str]
) -> list[tuple[OutcomeRow, str, str]]:
    """Each with its hook and its signal, in the order of arrival."""
    among, digests = tx.among("key_digest", key_digests)
    sql = f"""SELECT {_OUTCOME}, hook, signal FROM post_outcomes JOIN posts ON id = post
              WHERE key_digest IS NOT NULL AND {among} AND flow = ? ORDER BY at, serial, name"""
    return [(OutcomeRow(*row), hook, signal) for *row, hook, signal in tx.query(sql, digests, flow)]


def of_runs(tx: Transaction, runs: Collection[str]) -> list[str]:
    among, ids = tx.among("run", runs)
    sql = f"SELECT DISTINCT post FROM post_outcomes WHERE run IS NOT NULL AND {among} ORDER BY post"
    return [post for (post,) in tx.query(sql, ids)]


def open_of_runs(tx: Transaction, runs: Collection[str]) -> list[OutcomeRow]:
    """What is open of the posts that these runs had a part in."""
    found = of_runs(tx, runs)
    return [row for row in outcomes(tx, found) if row.status in OPEN_STATUSES] if found else []


def open_counts(tx: Transaction, flow: str, name: str) -> dict[str, int]:
    """How many posts that trigger has open, by status."""
    sql = f"""SELECT status, count(*) FROM post_outcomes
              WHERE {_IS_OPEN} AND flow = ? AND name = ? GROUP BY status"""
    return dict(tx.query(sql, flow, name))


def older(tx: Transaction, came_by: int, after: tuple[int, str], limit: int) -> list[tuple[int, str, bool]]:
    """The time and id of each, oldest first, and whether it is open."""
    sql = f"""SELECT at, id, EXISTS (SELECT 1 FROM post_outcomes WHERE post = id AND {_IS_OPEN}) FROM posts
              WHERE (at, id) > (?, ?) AND at <= ? ORDER BY at, id LIMIT ?"""
    return [(at, post, bool(is_open)) for at, post, is_open in tx.query(sql, *after, came_by, limit)]


def mark_restored(tx: Transaction) -> None:
    """A resume would act on the held posts unasked."""
    reason = "the store was put back from a backup, and this may have had a run that the backup lacks"
    sql = f"UPDATE post_outcomes SET status = 'failed', reason = ? WHERE {_IS_OPEN} AND status = 'paused'"
    tx.execute(sql, encode(reason))


def delete_of_runs(tx: Transaction, runs: Collection[str]) -> None:
    """For runs that are being deleted. A post stays if it is open for anything else."""
    if found := of_runs(tx, runs):
        lock_all(tx)
        among, ids = tx.among("run", runs)
        tx.execute(f"UPDATE post_outcomes SET status = 'dropped' WHERE {among} AND {_IS_OPEN}", ids)
        delete_closed(tx, found)


def delete_closed(tx: Transaction, posts: Sequence[str]) -> int:
    """Deletes those that are not open, and counts them."""
    lock_all(tx)
    kept = {row.post for row in outcomes(tx, posts) if row.status in OPEN_STATUSES}
    delete(tx, going := [post for post in posts if post not in kept])
    return len(going)


def delete(tx: Transaction, posts: Sequence[str]) -> None:
    """Under `lock_all`. Their ids stay in `seen_posts`, so a repeat still starts nothing."""
    for table, column in (("post_outcomes", "post"), ("posts", "id")):
        among, ids = tx.among(column, posts)
        tx.execute(f"DELETE FROM {table} WHERE {among}", ids)
