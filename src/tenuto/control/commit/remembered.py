"""What a writer remembers of the store between commits, so that asking costs no round trip.

On PostgreSQL a commit fails if it relied on something that has changed, and the next try reads it all again.
"""

from tenuto.domain.contracts import Contracts
from tenuto.domain.views.runs import Pause
from tenuto.flows.plan import Plan
from tenuto.store.database import Transaction
from tenuto.store.tables import gates, pauses, releases
from tenuto.store.tables.delivery import subscriptions

_IS_UNCHANGED = f"({pauses.MARKS}) + ({gates.MARKS}) = ?"
_RELEASES_KEPT = 128


class Remembered:
    """For the writer's thread alone."""

    def __init__(self) -> None:
        self.pauses: dict[str, Pause] = {}  # By flow.
        self.busy_gates: frozenset[str] = frozenset()  # Any thread may read this.
        self._has_sinks = True
        self._marks = 0
        self._releases: dict[tuple[str, str], int] = {}  # By the digests of the plan and its contracts.
        self._confirmed: set[tuple[str, str]] = set()  # Those checked since another process last wrote.
        self._epoch = 0
        self._is_alone = False  # Whether nobody else has written since its last commit, or can now.
        self._is_committed = False  # If the last write failed, this may be why.

    def begin(self, tx: Transaction) -> None:
        was_committed, self._is_committed = self._is_committed, False
        if not was_committed or len(self._releases) > _RELEASES_KEPT:
            self._releases.clear()
        self._is_alone = was_committed and tx.epoch == self._epoch
        if not self._is_alone:
            self._confirmed.clear()
            if not (was_committed and self.confirm(tx)):
                self.read(tx)
        self._epoch = tx.epoch

    def confirm(self, tx: Transaction) -> bool:
        """False if the pauses or the gates have changed. It may instead say True, and fail the commit."""
        return tx.presume(_IS_UNCHANGED, self._marks)

    def read(self, tx: Transaction) -> None:
        """A command that changes the pauses or the gates, or adds a sink, must call this."""
        self.pauses, of_pauses = pauses.in_force(tx)
        self.busy_gates, of_gates = gates.busy(tx)
        self._marks = of_pauses + of_gates
        [(has_no_sinks,)] = tx.query(f"SELECT {subscriptions.NONE}")
        self._has_sinks = not has_no_sinks

    def may_have_sinks(self, tx: Transaction) -> bool:
        """Ask after reading the runs, since the first sink may have come with one of them."""
        if not (self._has_sinks or self._is_alone):
            self._has_sinks = not tx.presume(subscriptions.NONE)
        return self._has_sinks

    def release(self, tx: Transaction, plan: Plan, contracts: Contracts) -> int:
        """The number of the plan's release. Stores the release and the contracts if they are new."""
        key = plan.digest, contracts.digest
        number = self._releases.get(key)
        if not number or not (key in self._confirmed or releases.presume(tx, plan.digest, number, contracts)):
            number = self._releases[key] = releases.ensure(
                tx, plan.name, plan.digest, plan.document, contracts
            )
        self._confirmed.add(key)
        return number

    def note_commit(self) -> None:
        self._is_committed = True
