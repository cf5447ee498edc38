"""The two ways out for a damaged run: mending it from a backup, and discarding it."""

from tenuto.control.commit.batch import Batch
from tenuto.control.commit.state_cache import Plans
from tenuto.control.erasing import summaries
from tenuto.control.maintenance import verifying
from tenuto.control.queries import views
from tenuto.control.threads import order
from tenuto.domain.data.values import decode
from tenuto.domain.errors import Code, RefusedError
from tenuto.domain.views.reports.upkeep import Discarded, StandingEffect
from tenuto.store.database import Database, Transaction
from tenuto.store.maintenance import forgetting, mending, pruning, restorations
from tenuto.store.maintenance.mending import Record
from tenuto.store.tables import intents, journal, places, runs, threads
from tenuto.store.tables.stored_files import file_holders


def records_of_run(tx: Transaction, backup: Database, run: str) -> tuple[list[Record], int]:
    """With the run's last seq. There are none if the backup lacks the run, or has it damaged too."""
    with backup.read() as old:
        is_whole = journal.last_seq(old, run) and not verifying.check_run(old, Plans(), run).is_damaged
        return mending.of_run(tx, old, run) if is_whole else [], journal.last_seq(tx, run)


def records_of_digests(tx: Transaction, backup: Database, table: str, digests: list[str]) -> list[Record]:
    with backup.read() as old:
        return list(mending.of_digests(tx, old, table, digests))


def mend_run(batch: Batch, run: str, records: list[Record], last_seq: int) -> int:
    """Gives how many it put back: none if the run went on or was deleted since they were chosen."""
    batch.flush()
    batch.tx.lock_runs([run])
    if journal.last_seq(batch.tx, run) != last_seq or run in batch.changes:
        return 0
    batch.forget(run)
    batch.tx.lock(journal.ARTIFACTS_LOCK, shared=True)
    mending.put_back(batch.tx, records)
    return len(records)


def mend_values(batch: Batch, records: list[Record]) -> None:
    mending.put_back(batch.tx, records)


def foresee_discard(tx: Transaction, plans: Plans, prefix: str) -> Discarded:
    """Refuses a healthy family, which must be cancelled so that its work is undone."""
    # A run that has lost its row cannot be found by a prefix.
    is_stray = (
        prefix.isalnum() and prefix.isascii() and journal.last_seq(tx, prefix) and not runs.get(tx, prefix)
    )
    root = prefix if is_stray else views.resolve(tx, prefix).root
    family = pruning.family(tx, root)
    if not any(
        not journal.last_seq(tx, run) or verifying.check_run(tx, plans, run).is_damaged for run in family
    ):
        advice = "to be rid of it, cancel it, and prune it once it has ended"
        raise RefusedError(Code.INVALID_INPUT, f"run {root} is not damaged, so it is not discarded; {advice}")
    return _account(tx, family)


def discard(batch: Batch, root: str) -> Discarded:
    batch.flush()
    batch.tx.lock_runs([root])
    family, thread = pruning.family(batch.tx, root), threads.of_run(batch.tx, root)
    position = forgetting.position_of(batch.tx, root)
    for run in family:
        batch.forget(run)
    batch.lines |= places.lines_of(batch.tx, family)
    restorations.pass_on(batch.tx, family)
    pruning.delete(batch.tx, family)
    # Now, since no later erasure could tell which files and which part of a thread's memory were this run's.
    file_holders.erase(batch.tx, [root])
    if thread:
        summaries.forget_run(batch.tx, thread, position)
        order.admit_next(batch, thread)
    return _account(batch.tx, family)


def _account(tx: Transaction, family: list[str]) -> Discarded:
    effects = [
        StandingEffect(each.run, each.step, each.tool, decode(each.arguments), each.status == "open")
        for each in intents.standing(tx, family)
    ]
    return Discarded(family, effects)
