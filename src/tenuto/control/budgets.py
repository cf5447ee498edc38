"""Budgets. A model call reserves its estimate on every run above it that has a limit, and settles later."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from tenuto.control.commit.batch import Batch, Change
from tenuto.control.dispatch.leases import Lease, Stopping, holder
from tenuto.domain.data.values import JsonObject
from tenuto.domain.errors import Code, ErrorInfo
from tenuto.domain.events.runs import BudgetRaised, SpendReserved, SpendSettled
from tenuto.domain.people.requests import Answer, RequestKind
from tenuto.domain.statuses import Status
from tenuto.domain.usage import dollars
from tenuto.engine import requests
from tenuto.engine.state import Budget
from tenuto.engine.steps import jobs
from tenuto.engine.steps.lifecycle import stop_run
from tenuto.store.tables import runs


@dataclass(frozen=True, slots=True)
class Reserved:
    reservations: tuple[tuple[str, str], ...]  # For each, the id of the run and of the reservation.


@dataclass(frozen=True, slots=True)
class Crowded:
    """Calls in flight have reserved what is left. Ask again when they have settled."""


@dataclass(frozen=True, slots=True)
class Exhausted:
    request_id: str


@dataclass(frozen=True, slots=True)
class Unpriced:
    """A run above the call has a `costUsd` limit, and this worker does not know what the call costs."""


Admission = Reserved | Crowded | Exhausted | Unpriced


def reserve(batch: Batch, change: Change, lease: Lease, estimate: JsonObject, priced: bool) -> Admission:
    payers = [(each, each.state.budget) for each in _lineage(batch, change) if each.state.budget]
    if not priced and not lease.undoing and any(budget.limits.get("costUsd") for _, budget in payers):
        return Unpriced()
    for payer, budget in payers:
        # The budget never blocks a compensation, or a child run whose parent is already ending.
        if lease.undoing or payer.state.ending or not _reached(budget, with_reservations=True):
            continue
        _charge_lost_calls(batch, payer, budget)
        if _reached(budget, with_reservations=False):
            return _exhausted(payer, budget)
        if _reached(budget, with_reservations=True):
            return Crowded()
    reservations = []
    for payer, _ in payers:
        reservation = str(payer.state.seq + 1)
        spend = SpendReserved(
            reservation=reservation,
            run=lease.run,
            step=lease.step,
            token=lease.token,
            tokens=estimate["tokens"],
            cost_usd=estimate["costUsd"],
        )
        payer.emit(None, spend)
        reservations.append((payer.state.id, reservation))
    return Reserved(tuple(reservations))


def charge_afterwards(batch: Batch, change: Change, lease: Lease, charge: JsonObject) -> None:
    """For a call that was made without asking. Like an undo's, it is counted and never held up."""
    reserved = reserve(batch, change, replace(lease, undoing=True), charge, priced=True)
    assert isinstance(reserved, Reserved)
    settle(batch, reserved, charge)


def settle(batch: Batch, reserved: Reserved, charge: JsonObject) -> None:
    for run, reservation in reserved.reservations:
        settled = SpendSettled(reservation=reservation, tokens=charge["tokens"], cost_usd=charge["costUsd"])
        batch.run(run).emit(None, settled)


def answered_above(batch: Batch, change: Change, requests: Sequence[str]) -> bool:
    """Whether one of these is an ancestor run's budget request that was closed before the step parked."""
    above = list(_lineage(batch, change))[1:] if requests else []
    asked = (each.state.requests.get(request_id) for each in above for request_id in requests)
    return any(request and not request.is_open for request in asked)


def follow_answer(batch: Batch, payer: Change, request_id: str, answer: Answer) -> None:
    budget = payer.state.budget
    assert budget
    if answer.value == "fail":
        stop_run(payer, Status.FAILED, error=_exceeded(budget))
        return
    payer.emit(None, BudgetRaised(limits=budget.limits | answer.data))
    batch.flush()
    for run in [payer.state.id, *runs.unfinished_children(batch.tx, payer.state.root_run)]:
        change = batch.run(run)
        for node in list(change.state.parked):
            if node.job and node.job.parked and request_id in node.job.parked.requests:
                jobs.wake(change, node)


def _lineage(batch: Batch, change: Change) -> Iterator[Change]:
    yield change
    while change.state.parent_run:
        yield (change := batch.run(change.state.parent_run))


def _reached(budget: Budget, *, with_reservations: bool) -> bool:
    reserved = budget.reservations.values() if with_reservations else ()
    return any(
        limit is not None and budget.spent[name] + sum(each.amounts[name] for each in reserved) >= limit
        for name, limit in budget.limits.items()
    )


def _charge_lost_calls(batch: Batch, payer: Change, budget: Budget) -> None:
    """Charges the estimate of each call whose lease is gone. It will never report, but may be billed."""
    for reservation, reserved in list(budget.reservations.items()):
        if not holder(batch, reserved.run, reserved.step, reserved.token):
            payer.emit(
                None,
                SpendSettled(
                    reservation=reservation, tokens=reserved.tokens, cost_usd=reserved.cost_usd, lost=True
                ),
            )


def _exhausted(payer: Change, budget: Budget) -> Exhausted:
    state = payer.state
    if state.plan.limits.on_exceeded == "fail":
        stop_run(payer, Status.FAILED, error=_exceeded(budget))
        raise Stopping
    if asked := state.root.open_requests():
        return Exhausted(asked[0].id)
    details = {"limits": {**budget.limits}, "spent": {**budget.spent}}
    prompt = f"{_exceeded(budget).message.capitalize()}. Raise the limit?"
    return Exhausted(
        requests.ask(payer, state.root, f"budget/{state.seq}", RequestKind.BUDGET, prompt, details).id
    )


def _exceeded(budget: Budget) -> ErrorInfo:
    spent = [
        f"{budget.spent[name]} of {limit} tokens"
        if name == "tokens"
        else f"{dollars(budget.spent[name])} of {dollars(limit)}"
        for name, limit in budget.limits.items()
        if limit is not None
    ]
    return ErrorInfo(Code.BUDGET_EXCEEDED, f"the run has used up its budget: {' and '.join(spent)}")
