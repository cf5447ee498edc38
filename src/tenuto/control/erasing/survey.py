"""Finding all that an erasure must reach. It only reads, so a refusal leaves everything as it was."""

from collections import Counter
from collections.abc import Collection
from functools import partial
from typing import NamedTuple

from tenuto.domain.cursors import id_starting_with
from tenuto.domain.errors import Code, NotFoundError, RefusedError
from tenuto.domain.views.reports.erasing import Erased
from tenuto.store.database import Transaction
from tenuto.store.maintenance import erasing, pruning
from tenuto.store.tables import damaged, requests, runs, threads
from tenuto.store.tables.delivery import posts
from tenuto.store.tables.runs import RunRow


class Survey(NamedTuple):
    owner: str  # What its intents are listed under, once its runs are gone.
    roots: list[str]  # In the order in which they go: each fork before its origin, and newest first.
    outcome: Erased
    runs_by_flow: Counter[str]  # A child run counts for the flow of its root.


def root_of(tx: Transaction, prefix: str) -> str:
    """Also of a run that was pruned and left intents, or whose erasure has begun."""
    if run := id_starting_with(prefix, "runs", partial(erasing.roots_with_prefix, tx)):
        return erasing.roots_with_prefix(tx, run, 1)[run]
    advice = "if it was pruned or discarded, it left only bytes that `tenuto db compact` removes"
    raise NotFoundError(f"there is no run {prefix[:80]!r}; {advice}")


def of_run(tx: Transaction, root: str) -> Survey:
    return _survey(tx, root, [root])


def of_thread(tx: Transaction, thread: str) -> Survey:
    owner = erasing.thread_owner(thread)
    if not (threads.get(tx, thread) or erasing.is_noted(tx, owner) or erasing.left_by(tx, [owner])):
        raise NotFoundError(f"there is no thread {thread!r}")
    return _survey(tx, owner, roots_on(tx, thread))


def roots_on(tx: Transaction, thread: str) -> list[str]:
    row = threads.get(tx, thread)
    return threads.runs_before(tx, thread, row.position + 1, row.position) if row else []


def refuse_if_asked_about(tx: Transaction, intent: str) -> None:
    """The person who is asked needs the call's arguments, and the request holds them."""
    for run, request in requests.about_effect(tx, intent):
        message = f"a `once` call to be erased is in doubt, and run {run} asks whether it took effect"
        raise RefusedError(Code.OUTCOME_UNKNOWN, f"{message}; answer request {request}, and erase again")


def not_ended(tx: Transaction, row: RunRow) -> RefusedError:
    cure = f"run `tenuto cancel {row.root}`, answer what it still asks, and erase once it has ended"
    if damaged.reason(tx, row.id):
        cure = f"it is damaged, so mend it, or run `tenuto db discard {row.root}`, and then erase"
    what = f"run {row.id}, a fork of run {row.fork_of}," if row.fork_of else f"run {row.id}"
    return RefusedError(Code.RUN_NOT_ENDED, f"{what} has not ended, so it cannot be erased; {cure}")


def _survey(tx: Transaction, owner: str, roots: list[str]) -> Survey:
    rows, forks = with_forks(tx, roots)
    if unfinished := next((row for row in rows if row.ended_at is None), None):
        raise not_ended(tx, unfinished)
    going = {row.id for row in rows}
    _refuse_open_posts(tx, going)
    reused = erasing.reused_by(tx, going)
    ids = {
        *(intent for intent, _ in erasing.made_by(tx, going)),
        *(intent for intent, _, maker in reused if not maker),
        *erasing.left_by(tx, [owner]),
    }
    intents = erasing.unerased(tx, ids)
    in_doubt = {intent: key for intent, status, key in intents if status == "open"}
    for intent in in_doubt:
        refuse_if_asked_about(tx, intent)
    origins = runs.several(tx, {row.fork_of for row in rows if row.fork_of} - going)
    sharers = {
        *(origin.root for origin, _ in origins),
        *(maker for _, _, maker in reused if maker),
        *erasing.quoting(tx, ids),
        *(each.run for each in posts.outcomes(tx, posts.of_runs(tx, going)) if each.run),
        *erasing.sharing_files(tx, {*roots, *going}, ids),
    }
    outcome = Erased(len(going), forks, len(intents), [*in_doubt.values()], sorted(sharers - going))
    flow_of = {row.id: row.flow for row in rows}
    by_flow = Counter(flow_of.get(row.root, row.flow) for row in rows)
    return Survey(owner, [root for root in (*reversed(forks), *roots) if root in going], outcome, by_flow)


def _refuse_open_posts(tx: Transaction, going: Collection[str]) -> None:
    """Such a post holds the run's data, and yet deleting it would lose what its sender was told is kept."""
    if row := next((each for each in posts.open_of_runs(tx, going) if each.run not in going), None):
        message = f"post {row.post} would be erased too, and a trigger has yet to act on it"
        raise RefusedError(Code.POST_OPEN, f"{message}; retry or drop that post, and erase again")


def with_forks(tx: Transaction, roots: Collection[str]) -> tuple[list[RunRow], list[str]]:
    """The rows of these families and of their forks' families; and the forks, each after its origin."""
    rows: list[RunRow] = []
    forks: list[str] = []
    while roots:
        rows += (found := erasing.members(tx, roots))
        forks += (roots := sorted(pruning.forks_of(tx, {*roots, *(row.id for row in found)})))
    return rows, forks
