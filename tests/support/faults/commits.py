"""Killing this process at a commit."""

import os
import signal
from contextlib import contextmanager

from tenuto.store.postgres.database import PostgresDatabase
from tenuto.store.sqlite.database import SqliteDatabase


def die():
    os.kill(os.getpid(), signal.SIGKILL)


def run_progress(tx):
    """Leaves out heartbeats, whose number depends on the machine's speed."""
    if "postgres" in type(tx).__module__:
        return tx.query("SELECT count(*), (SELECT count(*) FROM calls) FROM events")
    if tx.query("SELECT 1 FROM sqlite_master WHERE name = 'events'"):
        return tx.query("SELECT count(*), (SELECT group_concat(signature) FROM checkpoints) FROM events")
    return None


def die_at(point, progress=run_progress, method="write"):
    """`point` counts the boundaries of commits: odd ones before, even ones after.

    Only a commit that changes `progress(tx)` counts. If `progress` is None, all do. The list that this
    gives grows by one at each boundary.
    """
    passed = []

    def cross():
        passed.append(None)
        if len(passed) == point:
            die()

    def counted(write):
        @contextmanager
        def writing(*args, **options):
            with write(*args, **options) as tx:
                before = progress and progress(tx)
                yield tx
                if counts := not progress or progress(tx) != before:
                    cross()
            if counts:
                cross()

        return writing

    for kind in (SqliteDatabase, PostgresDatabase):
        setattr(kind, method, counted(getattr(kind, method)))
    return passed


def die_after(app, fatal):
    """At the first commit that is `fatal`. The writer's thread does it, so no other learns of it."""
    control = app._runtime.writer.control
    commit = control.commit

    def commit_and_die(*args):
        done = commit(*args)
        if fatal(done):
            die()
        return done

    control.commit = commit_and_die
