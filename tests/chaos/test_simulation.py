import pytest

from tenuto.control import budgets
from tenuto.control.dispatch import leases, reports
from tenuto.control.once import effects
from tenuto.store.tables import places
from tests.chaos.simulation.checks import simulate
from tests.chaos.simulation.money_checks import simulate_money
from tests.chaos.simulation.places import BoundedWorld
from tests.chaos.simulation.planned_cancels import simulate_planned_cancels
from tests.chaos.simulation.recoveries import RecoveringMoneyWorld, RecoveringWorld

# The simulation proves nothing about a transition that it never reaches.
MUST_OCCUR = [
    "AttemptResumed",
    "AttemptParked",
    "AttemptFailed",
    "StepRetried",
    "StepWoken",
    "StepCancelled",
    "StepCompensated",
    "StepStopping",
    "EffectSettled",
    "EffectReused",
    "RunRestoring",
    "RunRestored",
    "InputWithdrawn",
    "InputVoted",
    "InputEscalated",
    "ApprovalJudged",
    "ChildRunStopping",
    "ChildRunWaiting",
    "BudgetRaised",
    "ModelCallFailed",
    "RunSucceeded",
    "RunFailed",
    "RunCancelled",
    "RunTimedOut",
    "declined",
    "compared",
    "more items than places",
    "an item in line for a place",
]
MUST_OCCUR_WITH_MONEY = [
    "StepCompensated",
    "StepRetried",
    "StepInherited",
    "EffectReused",
    "repeatEffect",
    "another step",  # These are the reasons for which a compensation asks first.
    "was done again",
    "set this work aside",
    "stopped halfway",
]
MUST_BE_PLANNED = [
    "undone",
    "asks",
    "stands",
    "conditional",
    "inDoubt",
    "reused",
    "of a child run",
    "of an earlier generation",
    "fails above",
    "plan_stale",
]
MUST_OCCUR_WITH_BOUNDS = [
    "PlaceAwaited",
    "PlaceGivenUp",
    "RunHeld",
    "a child run in line",
    "two at work under one bound",
]

pytestmark = pytest.mark.timeout(3600)


def test_the_guarantees_hold_and_every_run_ends(histories, tmp_path):
    histories(
        lambda seed: simulate(seed, tmp_path, faulty=True, unruly=seed % 4 > 1), 100, 10_000, MUST_OCCUR
    )


def test_no_payment_is_lost_or_doubled_by_restores_forks_and_retries(histories, tmp_path):
    histories(lambda seed: simulate_money(seed, tmp_path), 12, 2000, MUST_OCCUR_WITH_MONEY)


def test_nested_flows_give_what_the_reference_interpreter_gives(histories, tmp_path):
    seen = histories(
        lambda seed: simulate(seed, tmp_path, faulty=False, unruly=False), 60, 2000, first=100_000
    )
    assert seen["compared"] > seen["histories"] * 0.9


def test_a_cancel_does_what_its_plan_said(histories, tmp_path):
    histories(lambda seed: simulate_planned_cancels(seed, tmp_path), 12, 2000, MUST_BE_PLANNED)


def test_pauses_and_retries_start_no_held_work_and_lose_no_run_or_payment(histories, tmp_path):
    def play(seed):
        seen = simulate(seed, tmp_path, faulty=True, unruly=True, kind=RecoveringWorld)
        return seen if seed % 8 else seen + simulate_money(seed // 8, tmp_path, RecoveringMoneyWorld)

    histories(play, 16, 2000, ["RunRestored", "a round in a pause"])


def test_no_bound_on_runs_is_passed_and_no_run_is_left_behind(histories, tmp_path):
    def play(seed):
        return simulate(seed, tmp_path, faulty=True, unruly=seed % 4 > 0, kind=BoundedWorld)

    histories(play, 12, 2000, MUST_OCCUR_WITH_BOUNDS)


def test_the_simulation_fails_if_places_are_miscounted(tmp_path, monkeypatch):
    monkeypatch.setattr(places, "taken", lambda tx, line: (0, None))
    with pytest.raises(AssertionError, match="more runs are at work than the bound allows"):
        for seed in range(300):
            simulate(seed, tmp_path, faulty=True, unruly=False, kind=BoundedWorld)


def test_the_simulation_fails_without_the_fencing_check(tmp_path, monkeypatch):
    def any_token_will_do(batch, run, step, token):
        change = batch.find(run)
        node = change.state.nodes.get(step)
        return (change, node, node.job) if node and node.job and node.job.token else None

    for module in (leases, reports, effects, budgets):
        monkeypatch.setattr(module, "holder", any_token_will_do)
    with pytest.raises(AssertionError, match="a worker wrote without its lease"):
        for seed in range(300):
            simulate(seed, tmp_path, faulty=True, unruly=False)
