"""Who holds each file. A file that nobody holds is deleted by the next prune.

A family holds a file under its root's id. An effect holds the files of its result, since a later run may
reuse that. An upload holds its file for a while. A journal that merely names a file holds nothing.
"""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from tenuto.domain.data.values import JsonObject
from tenuto.domain.files import KEY
from tenuto.store.database import Transaction
from tenuto.store.tables.stored_files import files

_COLUMNS = "holder, root, until, digest, name, media_type, size"
# An upload that is made again waits for a run again.
_ADD = f"""INSERT INTO file_holders ({_COLUMNS}) VALUES {{rows}}
           ON CONFLICT (holder, digest, name, media_type) DO UPDATE SET until = excluded.until,
           root = CASE WHEN excluded.until IS NULL THEN file_holders.root END"""
# The run's own family, and the earlier runs of its thread. A fork goes by its origin's place there.
_REACHED = """WITH RECURSIVE line (run) AS (
                  SELECT id FROM runs WHERE id = ?
                  UNION SELECT origin.root FROM line JOIN runs fork ON fork.id = line.run
                  JOIN runs origin ON origin.id = fork.fork_of
              )
              SELECT digest, name, media_type, size, 0 AS turn FROM file_holders WHERE holder = ? AND {0}
              UNION ALL SELECT digest, name, media_type, size, earlier.position FROM thread_runs own
              JOIN thread_runs earlier ON earlier.thread = own.thread AND earlier.position < own.position
              JOIN file_holders ON holder = earlier.run WHERE own.run IN (SELECT run FROM line) AND {0}"""
_EFFECT = "SELECT 1 FROM intents WHERE id = h.holder AND erased IS NULL"
# The journal counts as well as the row, since either may be missing in a damaged store.
_LASTS = f"""(coalesce(h.until, 0) > ?
             OR (h.until IS NULL AND NOT {{0}} AND (EXISTS (SELECT 1 FROM runs WHERE id = h.root)
                                                  OR EXISTS (SELECT 1 FROM events WHERE run = h.root)))
             OR EXISTS ({_EFFECT} AND has_business_key = 1 AND status != 'void'))"""


class Holder(NamedTuple):
    id: str
    root: str | None = None  # The run with which it goes. For an upload: the first that took it.
    until: int | None = None


UPLOAD = Holder("upload")


class FileEntry(NamedTuple):
    digest: str
    name: str
    media_type: str
    size: int
    turn: int = 0  # The position of the earlier run of the thread that holds it, or 0.

    @classmethod
    def of(cls, described: JsonObject) -> "FileEntry":
        return cls(described[KEY], described["name"], described["mediaType"], described["size"])

    def to_json(self) -> JsonObject:
        return {KEY: self.digest, "name": self.name, "mediaType": self.media_type, "size": self.size}


def family(root: str) -> Holder:
    return Holder(root, root)


def add(tx: Transaction, holders: Iterable[Holder], entries: Collection[FileEntry]) -> None:
    """It passes over a file that is not stored."""
    stored = files.find(tx, {each.digest for each in entries}) if entries else {}
    present = sorted({each[:4] for each in entries if each.digest in stored})
    tx.execute_rows(_ADD, [(*holder, *each) for holder in holders for each in present])


def of(tx: Transaction, holder: str) -> list[FileEntry]:
    sql = "SELECT digest, name, media_type, size FROM file_holders WHERE holder = ?"
    return [FileEntry(*row) for row in tx.query(sql, holder)]


def share(tx: Transaction, effect: str, root: str) -> None:
    """For a family that gets the effect's result."""
    add(tx, [family(root)], of(tx, effect))


def note_taken(tx: Transaction, digests: Collection[str], root: str) -> None:
    """The uploads of these files have reached a run, so they no longer stand in an erasure's way."""
    wanted, values = tx.among("digest", digests)
    key = "holder, digest, name, media_type"
    untaken = "coalesce(root, '') = ''"  # With IS NULL, SQLite would go through every waiting upload.
    waiting = f"SELECT {key} FROM file_holders h WHERE {wanted} AND {untaken} {tx.skip_held('h')}"
    tx.execute(f"UPDATE file_holders SET root = ? WHERE ({key}) IN ({waiting})", root, values)


def leave_effects(tx: Transaction, fork: str) -> None:
    """Before a fork is deleted. Its origin, or another fork of that, can still reuse a call with no key."""
    origin = "SELECT origin.root FROM runs f JOIN runs origin ON origin.id = f.fork_of WHERE f.id = ?"
    sql = f"""UPDATE file_holders AS h SET root = coalesce(({origin}), root)
              WHERE root = ? AND EXISTS ({_EFFECT} AND has_business_key = 0)"""
    tx.execute(sql, fork, fork)


def remove(tx: Transaction, holder: str) -> None:
    tx.execute("DELETE FROM file_holders WHERE holder = ?", holder)


def reached(tx: Transaction, root: str, digests: Collection[str] | None = None) -> list[FileEntry]:
    """Those of these files, or of all, that the family may open: its own first, then the thread's newest."""
    wanted, values = tx.among("digest", digests)
    found = [FileEntry(*row) for row in tx.query(_REACHED.format(wanted), root, root, values, values)]
    return sorted(found, key=lambda each: (each.turn > 0, -each.turn, each))


def unheld(tx: Transaction, digests: Collection[str] | None = None, gone: Collection[str] = ()) -> list[str]:
    """Those of these files, or of all, that nobody holds once the root runs in `gone` are pruned."""
    (wanted, values), (pruned, roots) = tx.among("f.digest", digests), tx.among("h.root", gone)
    sql = f"""SELECT digest FROM files f WHERE {wanted} AND NOT EXISTS (
                  SELECT 1 FROM file_holders h WHERE h.digest = f.digest AND {_LASTS.format(pruned)})"""
    return [digest for (digest,) in tx.query(sql, values, tx.now, roots)]


def ended(tx: Transaction) -> list[str]:
    sql = f"SELECT DISTINCT holder FROM file_holders h WHERE NOT {_LASTS.format('FALSE')}"
    return [holder for (holder,) in tx.query(sql, tx.now)]


def remove_ended(tx: Transaction, holders: Collection[str]) -> None:
    wanted, ids = tx.among("h.holder", holders)
    tx.execute(f"DELETE FROM file_holders AS h WHERE {wanted} AND NOT {_LASTS.format('FALSE')}", ids, tx.now)


def erase(tx: Transaction, owners: Collection[str]) -> None:
    """Ends all that these root runs or effects hold, and removes the files that nobody else holds.

    An effect holds its files for as long as it has its result, whichever run found that. An upload keeps a
    file only if no run has taken it since. `Library.clear` deletes the bytes after the commit.
    """
    files.give_up_writes(tx, roots=owners)
    digests: set[str] = set()
    for theirs, ids in (tx.among("root", owners), tx.among("holder", owners)):
        sql = f"DELETE FROM file_holders AS h WHERE {theirs} AND NOT EXISTS ({_EFFECT}) RETURNING digest"
        digests.update(digest for (digest,) in tx.query(sql, ids))
    wanted, values = tx.among("digest", digests)
    tx.execute(f"DELETE FROM file_holders WHERE {wanted} AND until IS NOT NULL AND root IS NOT NULL", values)
    files.remove(tx, unheld(tx, digests))


def without_file(tx: Transaction) -> list[str]:
    sql = """SELECT DISTINCT digest FROM file_holders h
             WHERE NOT EXISTS (SELECT 1 FROM files WHERE digest = h.digest)"""
    return [digest for (digest,) in tx.query(sql)]


def some_run(tx: Transaction, digest: str) -> tuple[str, str] | None:
    """A root run that holds the file, and the name that it has there."""
    sql = "SELECT root, name FROM file_holders WHERE digest = ? AND root IS NOT NULL ORDER BY root LIMIT 1"
    return next(((root, name) for root, name in tx.query(sql, digest)), None)
