"""Giving places out and taking them back, in the commit that makes a run need one or stop needing it.

A line changes only under its lock, and a commit that frees a place also gives it to the next run. So there is
nothing for a leader or a sweep to do. It all happens before the commit leases any step.
"""

from collections import defaultdict

from tenuto.control.commit import holding
from tenuto.control.commit.batch import Batch, Change
from tenuto.control.commit.reactions import settle
from tenuto.control.places.rows import ARRIVALS_A_MS, line_in, place_row, row_with
from tenuto.domain.errors import InvalidError
from tenuto.domain.events import TERMINAL_STATUS
from tenuto.domain.events.runs import PlaceAwaited, PlaceGivenUp, PlaceTaken, RunHeld, RunReleased
from tenuto.domain.statuses import Status
from tenuto.engine.run_places import PLACE, RunPlace
from tenuto.engine.state import RunState
from tenuto.engine.steps import jobs
from tenuto.engine.steps.lifecycle import stop_run
from tenuto.engine.steps.remote_tasks import open_tasks
from tenuto.store.tables import places

# A run keeps its place through a shorter sleep or backoff. Others would only crowd in on whatever is failing.
_SHORT_WAIT_MS = 60_000


def look_at_all_lines(batch: Batch) -> None:
    """After a rebuild, which may have made a damaged run readable again."""
    batch.lines |= places.lines_with_room(batch.tx)


class Sharing:
    """For one batch."""

    def __init__(self, batch: Batch) -> None:
        self._batch = batch
        self._events_seen: dict[str, int] = {}
        # The runs that have a row as queued and no event yet, since a place may be free. With their arrivals.
        self._joining: dict[str, int] = {}

    def follow(self) -> None:
        """For a settled batch, which it leaves settled."""
        batch = self._batch
        while batch.bounded or batch.lines:
            changed, batch.bounded = self._with_those_above(batch.bounded), {}
            for change in changed:
                self._follow_run(change)
            settle(batch)
            self._release_resting(changed)
            lines, batch.lines = batch.lines, set()
            for line in sorted(lines):
                self._fill(line)
            self._tell_those_left_waiting()
            settle(batch)

    def _with_those_above(self, changed: dict[str, Change]) -> list[Change]:
        """A run may come to rest by a change far below, of which its own journal says nothing."""
        for change in list(changed.values()):
            while (parent := change.state.parent_run) and parent not in changed:
                if not (change := self._batch.run(parent)).state.is_bounded:
                    break
                changed[parent] = change
        return list(changed.values())

    def _follow_run(self, change: Change) -> None:
        state = change.state
        if state.active and (state.lacks_place or change.is_below_unplaced_run()):
            self._park_woken_steps(change)
        if not (place := state.run_place):
            return
        news = change.events[self._events_seen.get(state.id, 0) :]
        self._events_seen[state.id] = len(change.events)
        # It may have been restored since it ended. If it even has a status again, its row is for that.
        if not place.status and any(event.type in TERMINAL_STATUS for event in news):
            self._leave(state.id)
        if place.status == "queued":
            self._follow_pause(change)
        elif place.waiting and place.status != "placed":
            self._join(change, place)

    def _park_woken_steps(self, change: Change) -> None:
        """The engine asks before it queues a step, but a command may not, as when it raises a budget."""
        for node in sorted(change.state.active, key=lambda each: each.scope):
            if node.job and jobs.can_lease(node):
                jobs.park(change, node, PLACE, (), None, node.job.worked_ms)
                self._batch.unsettled[change.state.id] = change

    def _leave(self, run: str) -> None:
        tx = self._batch.tx
        if row := places.get(tx, run):
            places.lock(tx, row.line)
            places.remove(tx, run)
            self._batch.lines.add(row.line)

    def _join(self, change: Change, place: RunPlace) -> None:
        batch, state = self._batch, change.state
        try:
            line = line_in(state)
        except InvalidError as error:  # A start is refused earlier, so this is a child run or a fork.
            place.waiting = {}
            stop_run(change, Status.FAILED, error=error.info)
            batch.unsettled[state.id] = change
            return
        places.lock(batch.tx, line)
        if place.status == "away":
            arrival = place.arrival
        else:
            arrival = max(batch.now * ARRIVALS_A_MS, places.last_arrival(batch.tx, line) + 1)
        places.save(batch.tx, row_with(state, "queued", arrival))
        self._joining[state.id] = arrival
        batch.lines.add(line)

    def _release_resting(self, changed: list[Change]) -> None:
        resting = [each for each in changed if _may_release(each.state)]
        if resting:
            self._batch.flush()
        for change in resting:
            if not self._is_at_work(change.state):
                places.lock(self._batch.tx, line := line_in(change.state))
                change.emit(None, PlaceGivenUp())
                self._save(change)
                self._batch.lines.add(line)

    def _is_at_work(self, state: RunState) -> bool:
        """It also is while a run below has a place or waits for one, so that this never waits for it."""
        root = state.root_run if state.plan.children else None
        own, *family = places.members(self._batch.tx, state.id, root, self._batch.now + _SHORT_WAIT_MS)
        children = defaultdict(list)
        for member in family:
            children[member.parent].append(member)
        below = [*children[state.id]]
        for member in below:
            below += children[member.run]
        if own.is_at_work or any(each.is_at_work or each.is_in_line for each in below):
            return True
        if not any(agent.is_remote for plan in state.plan.family() for agent in plan.agents):
            return False
        batch, resuming = self._batch, (each.run for each in (own, *below) if each.will_resume)
        # Finding a run that the batch has already would unsettle it, and so bring this up again.
        return any(_has_remote_work((batch.changes.get(run) or batch.run(run)).state) for run in resuming)

    def _fill(self, line: str) -> None:
        batch, tx = self._batch, self._batch.tx
        places.lock(tx, line)
        while first := places.first_queued(tx, line):
            run, most, is_due = first
            count, lowest = places.taken(tx, line)
            # While releases differ in `max`, no run works beside more than its own release allows.
            if count >= min(most, lowest or most):
                return
            if is_due and run not in batch.changes and batch.should_yield():
                return  # Thousands may have passed their deadlines. Its timer brings the line up again.
            change = batch.find(run)
            settle(batch)
            self._admit(change, run)

    def _admit(self, change: Change | None, run: str) -> None:
        arrival = self._joining.pop(run, None)
        if not change or change.state.ended or not (place := change.state.run_place):
            places.remove(self._batch.tx, run)
            return
        if arrival or place.status == "queued":
            change.emit(None, PlaceTaken(arrival=arrival or place.arrival))
        self._save(change)
        # Each run may end or come to rest at once, and so let in the next. Out of time, this one stays due.
        if self._batch.should_yield() and change.state.agenda:
            del self._batch.unsettled[run]

    def _tell_those_left_waiting(self) -> None:
        batch, joining, self._joining = self._batch, self._joining, {}
        for run, arrival in joining.items():
            if not (change := batch.run(run)).state.ended:
                change.emit(None, PlaceAwaited(arrival=arrival))
                self._confirm_pauses()  # Or the sweep of a pause that has just begun could miss it.

    def _follow_pause(self, change: Change) -> None:
        """A pause holds the runs that have the places, so it must not time out those that wait for them."""
        batch, state = self._batch, change.state
        paused = batch.remembered.pauses
        is_held = bool(
            paused and (holding.pause_of(batch, state) or any(p.name in paused for p in state.plan.family()))
        )
        if is_held != (state.root in state.held):
            self._confirm_pauses()
            change.emit(None, RunHeld() if is_held else RunReleased())
            batch.unsettled[state.id] = change

    def _confirm_pauses(self) -> None:
        self._batch.tx.lock(holding.LOCK, shared=True)
        self._batch.remembered.confirm(self._batch.tx)

    def _save(self, change: Change) -> None:
        if row := place_row(change.state):
            places.save(self._batch.tx, row)
        else:
            places.remove(self._batch.tx, change.state.id)
        self._batch.unsettled[change.state.id] = change


def _has_remote_work(state: RunState) -> bool:
    """A remote agent is at work between the looks at its task, which may be hours apart."""
    return any(
        node.job and node.job.parked and not node.job.parked.requests and open_tasks(node)
        for node in state.parked
    )


def _may_release(state: RunState) -> bool:
    place = state.run_place
    if not place or place.status != "placed" or place.bound.keeps_place:
        return False
    return state.status is Status.WAITING
