"""Processes that are killed at an exact point."""

import itertools
import os
import sqlite3

from tests.support.faults.commits import die, die_after, die_at
from tests.support.processes import open_site
from tests.support.site import SHORT_LEASE


async def run_until_its_last_commit(site, settings, environment, flow):
    os.environ.update(environment)
    app = open_site(site, settings)
    die_after(app, lambda done: any(status == "succeeded" for _, _, status in done.heads))
    await app.run(flow)


async def work_with(site, settings, environment):
    os.environ.update(environment)
    await open_site(site, settings).work()


async def prune_until_the_middle_of_a_batch(site):
    """Dies in the second transaction, when it has deleted a family's events and nothing else of it."""
    app = open_site(site, {})
    with app._runtime.database.write() as tx:
        kind = type(tx)
    execute, batches = kind.execute, set()

    def execute_or_die(tx, statement, *values):
        if statement.startswith("DELETE FROM calls"):
            batches.add(tx)
            if len(batches) == 2:
                tx.query("SELECT 1")  # Sends what was saved up.
                die()
        execute(tx, statement, *values)

    kind.execute = execute_or_die
    await app.db.prune(0)


async def write_and_crash(path, statement):
    """Leaves the change in the file's write-ahead log."""
    connection = sqlite3.connect(path, isolation_level=None)
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute(statement)
    die()


async def copy_until(site, target, point):
    die_at(point, progress=None, method="write_alone")
    await open_site(site, {}).db.copy(target)


async def erase_until(site, commits, run=None, thread=None):
    """Dies after that many commits. Each takes one family."""
    app, passed = open_site(site, {}), itertools.count(1)
    app._runtime.writer.control._new_slice = lambda seconds: lambda: True
    die_after(app, lambda done: next(passed) == commits)
    await (app.erase(run) if run else app.threads.erase(thread))


async def resume_until_event(site, run, event_type):
    app = open_site(site, {"worker": SHORT_LEASE})
    die_after(app, lambda done: site.sql("SELECT 1 FROM events WHERE type = ?", event_type))
    await app.resume(run)
