"""The guarantees, judged from the journals and from what the bank saw."""

from collections import Counter

from tenuto.domain.events import TERMINAL_STATUS
from tenuto.store import journal
from tests.chaos.simulation.generator import INPUT
from tests.chaos.simulation.reference import Ambiguous, Reference
from tests.chaos.simulation.world import ROOTS, World

LEASE_ENDS = {
    "AttemptInterrupted",
    "AttemptParked",
    "AttemptFailed",
    "StepSucceeded",
    "StepFailed",
    "StepCancelled",
}


def simulate(seed, folder, *, faulty, unruly):
    """Plays one history and checks it. Gives the types of its events, and whether the reference judged it."""
    world = World(seed, folder, faulty=faulty, unruly=unruly)
    try:
        world.play()
        with world.database.read() as tx:
            journals = {run: journal.read(tx, run, 0, 10**6) for (run,) in tx.query("SELECT id FROM runs")}
            leftovers = tx.query("SELECT run FROM jobs UNION ALL SELECT run FROM requests")
        assert not leftovers, "an ended run left a job or a request behind"
        for events in journals.values():
            for check in (_whole, _fenced, _paid_once, _within_budget, _answered_once, _compensated):
                check(events)
        _effects_at_most_once(world, journals)
        seen = Counter(event.type for events in journals.values() for event in events)
        seen["compared"] = not unruly and _as_the_reference_says(world, journals)
        return seen
    except BaseException as error:
        error.add_note(f"seed {seed}, faulty={faulty}, unruly={unruly}")
        raise
    finally:
        world.close()


def _whole(events):
    assert [event.seq for event in events] == list(range(1, len(events) + 1)), "the journal has a gap"
    assert [event for event in events if event.type in TERMINAL_STATUS] == events[-1:], "one terminal event"


def _fenced(events):
    tokens = {}
    for event in events:
        if event.type in ("AttemptStarted", "AttemptResumed"):
            assert event.step not in tokens, "two leases on one step"
            tokens[event.step] = event.data["token"]
        elif event.type in LEASE_ENDS:
            tokens.pop(event.step, None)
        elif "token" in event.data and event.step:
            assert event.data["token"] == tokens.get(event.step), "a worker wrote without its lease"


def _paid_once(events):
    recorded = set()
    for event in events:
        if event.type in ("TurnStarted", "ModelCallCompleted"):
            assert tuple(event.data["call"]) not in recorded, "a recorded call was made again"
        if event.type == "ModelCallCompleted":
            recorded.add(tuple(event.data["call"]))


def _within_budget(events):
    limit, committed = 25, 0
    for event in events:
        if event.type == "BudgetRaised":
            limit = event.data["limits"]["tokens"]
        elif event.type == "RunStopping":
            return
        elif event.type == "SpendReserved":
            assert committed < limit, "a call started past the cap"
            committed += event.data["tokens"]


def _answered_once(events):
    opened = Counter(event.data["request"] for event in events if event.type == "InputRequested")
    closed = Counter(e.data["request"] for e in events if e.type in ("InputReceived", "InputWithdrawn"))
    assert opened == closed, "every request is closed exactly once"


def _compensated(events):
    paid = {event.step for event in events if event.type == "EffectStarted" and event.data["tool"] == "pay"}
    done = [
        e.step for e in events if e.type == "StepSucceeded" and e.step in paid and not e.data.get("reused")
    ]
    undone = [event.step for event in events if event.type == "StepCompensated"]
    assert undone == ([] if events[-1].type == "RunSucceeded" else done[::-1]), "undone newest first"


def _effects_at_most_once(world, journals):
    for key, times in Counter(key for key, _, _ in world.bank.payments).items():
        payers = {(lease.run, lease.step) for paid, _, lease in world.bank.payments if paid == key}
        events = [event for run, step in payers for event in journals[run] if event.step == step]
        assert times <= 1 + sum(event.type == "StepCompensated" for event in events), f"{key} was paid twice"
        known = [e for e in events if e.type == "StepSucceeded" or e.data.get("outcome") == "abandoned"]
        assert known, f"{key} was paid, and its step says nothing of it"


def _as_the_reference_says(world, journals):
    try:
        possible = Reference(world.generator.flows).endings(world.flow["name"], INPUT)
    except Ambiguous:
        return False
    for root in ROOTS:
        last = journals[root][-1]
        assert (TERMINAL_STATUS[last.type], last.data.get("output")) in possible
    return True
