"""What people and programs ask of runs: start, answer, signal and cancel."""

from collections.abc import Sequence

from tenuto.control import audit, budgets
from tenuto.control.commands import votes
from tenuto.control.commands.signals import require_awaitable
from tenuto.control.commands.start_guards import NO_GUARDS, StartGuards
from tenuto.control.commit.batch import Batch, Change
from tenuto.control.dispatch.placement import Poller, adopt, look_for_work
from tenuto.control.hooks import early_signals
from tenuto.control.once import effects
from tenuto.control.places.nesting import require_one_order
from tenuto.control.threads import order
from tenuto.domain.contracts import NO_CONTRACTS, Contracts
from tenuto.domain.data.masking import masked
from tenuto.domain.data.values import Json, as_text, digest, fingerprint
from tenuto.domain.errors import Code, InvalidError, NotFoundError, RefusedError
from tenuto.domain.events.runs import ModelChosen, RunOrigin, SignalReceived
from tenuto.domain.people.access import is_addressed
from tenuto.domain.people.requests import Answer, RequestKind, check_answer
from tenuto.domain.times import format_time
from tenuto.domain.views.shape import View
from tenuto.engine import ending, requests
from tenuto.engine.nodes import RequestState
from tenuto.flows.plan import Plan
from tenuto.store.tables import releases, runs
from tenuto.store.tables import requests as request_rows

# A model may read this, and must not take it as leave to pay again under a key of its own making.
_ON_A_USED_KEY = "if this is the same work, follow that run, since a new key would do it a second time"


def start(
    batch: Batch,
    run: str,
    plan: Plan,
    value: Json,
    keys: Sequence[str] = (),
    contracts: Contracts = NO_CONTRACTS,
    model: str | None = None,
    arrival: order.Arrival | None = None,
    guards: StartGuards = NO_GUARDS,
    priority: int | None = None,
) -> str:
    """The id of the new run, or of the earlier one with this key. `keys` are the key and its other forms."""
    if sent_before := guards.earlier_run(batch, plan, value):
        return sent_before
    guards.require_active(batch, plan)
    require_one_order(batch.tx, plan)
    key, digests = next(iter(keys), None), list(map(digest, keys))
    awaited = []
    for key_digest in digests:
        known, has_signal = releases.key_use(batch.tx, plan.name, key_digest)
        awaited += [key_digest] if has_signal else []
        if known:
            if not (earlier := batch.find(known[0])):
                message = (
                    f"run {known[0]} was started with the key {key!r}, and has since been pruned or erased"
                )
                raise RefusedError(Code.RUN_PRUNED, f"{message}; use a new key to do its work again")
            if known[1] != fingerprint(value):
                message = f"run {known[0]} was started with the key {key!r} and another input"
                raise RefusedError(Code.KEY_CONFLICT, f"{message}; {_ON_A_USED_KEY}")
            if arrival and earlier.state.thread not in (None, arrival.thread):
                message = f"run {known[0]} was started with the key {key!r} on another thread"
                raise RefusedError(Code.KEY_CONFLICT, f"{message}; {_ON_A_USED_KEY}")
            guards.note(batch, plan, known[0], value)  # A later release may make another key of it.
            return known[0]
    origin = order.join(batch, arrival, run, plan.name) if arrival else RunOrigin()
    for key_digest in digests:
        releases.add_key(batch.tx, plan.name, key_digest, run, fingerprint(value))
    guards.note(batch, plan, run, value)
    change = batch.create(run, plan, contracts, model, value, origin | {"key": key, "priority": priority})
    if awaited:
        early_signals.hand_over(batch, change, awaited)
    return run


def take_on(batch: Batch, poller: Poller, run: str, model: str | None) -> None:
    """Makes this process work on the run. `model` is its `--model`."""
    if model:
        choose_model(batch, run, model)
    adopt(batch, poller, run)
    # The process that started the runs ahead may be gone.
    if ahead := order.ahead_of(batch, batch.run(run).state):
        poller.adopted.update(ahead)
        look_for_work(batch, poller)


def choose_model(batch: Batch, run: str, model: str) -> None:
    """From now on the run's family uses this model in place of the default profile, on any worker."""
    root = batch.run(run).state.root_run
    batch.flush()
    for member in (root, *runs.unfinished_children(batch.tx, root)):
        change = batch.run(member)
        if change.state.model != model and not change.state.ended:
            change.emit(None, ModelChosen(model=model))


def cancel(batch: Batch, run: str, by: str | None = None, shown: View | None = None) -> None:
    change = _unfinished(batch, run)
    ending.cancel(change, by=by)
    audit.note(batch, "cancel", by, run=change, shown=shown)


def signal(batch: Batch, run: str, name: str, data: Json, by: str | None = None) -> None:
    change = _unfinished(batch, run)
    require_awaitable(change.state, name)
    change.emit(None, SignalReceived(name=name, data=data, by=by))
    audit.note(batch, "signal", by, run=change, seq=change.state.seq)


def answer(
    batch: Batch, run: str, request_id: str | None, given: Answer, names: list[str] | None = None
) -> str:
    """Answers that request of the run or its child runs, or else their only open one. Gives its id.

    With `names`, one of them must be in the request's `to`, after any escalation that is due.
    """
    change, request = _addressed(batch, batch.run(run), request_id)
    if not request.is_open:
        votes.refuse_if_edited(request)
        raise _closed(change, request)
    if names is not None and not is_addressed(request.asked.to, names):
        message = f"request {request.id} is for {', '.join(request.asked.to)}"
        raise RefusedError(Code.FORBIDDEN, f"{message}, and not for {', '.join(names)}")
    checked = votes.counted(request.asked, check_answer(request.asked.json, given), names, bool(request_id))
    effects.require_task_id(batch, request, checked)
    seq = change.state.seq + 1
    requests.vote_or_answer(change, request, checked)
    audit.note(batch, "answer", given.by, run=change, seq=seq, escalatedTo=request.asked.escalated_to)
    if request.asked.kind == RequestKind.UNKNOWN_OUTCOME:
        effects.follow_answer(batch, change, request, checked)
    elif request.asked.kind == RequestKind.BUDGET:
        budgets.follow_answer(batch, change, request.id, checked)
    return request.id


def _unfinished(batch: Batch, run: str) -> Change:
    change = batch.run(run)
    if change.state.ended:
        raise RefusedError(Code.RUN_ENDED, f"run {run} has already ended as {change.state.status}")
    return change


def _addressed(batch: Batch, change: Change, request_id: str | None) -> tuple[Change, RequestState]:
    state = change.state
    request_id = request_id or _only_request(batch, change)
    asker = (
        batch.find(request_id.partition("-")[0])
        if request_id.isascii() and request_id.isprintable()
        else None
    )
    if (
        not asker
        or request_id not in asker.state.requests
        or state.id not in (asker.state.id, asker.state.root_run)
    ):
        raise NotFoundError(f"run {state.id} has no request {request_id!r}")
    return asker, asker.state.requests[request_id]


def _only_request(batch: Batch, change: Change) -> str:
    """The only open request. It reads the stored rows, since those are what the caller can have seen."""
    state = change.state
    family = request_rows.of_families(batch.tx, [state.root_run])
    candidates = [request for root, request in family if state.id in (root, request.run)]
    if len(candidates) > 1:
        listed = "".join(
            f"\n  {each.id}  {each.kind} at {each.path or 'the run'}" for each in candidates[:20]
        )
        raise InvalidError(
            Code.AMBIGUOUS, f"run {state.id} has {len(candidates)} open requests; name one:{listed}"
        )
    if candidates:
        return candidates[0].id
    if not state.requests:
        _unfinished(batch, state.id)
        raise NotFoundError(f"run {state.id} has no open request")
    return next(reversed(state.requests))  # The last one, so that the error says who answered it.


def _closed(change: Change, request: RequestState) -> RefusedError:
    if given := request.answer:
        by, at = f" by {given.by}" if given.by else "", format_time(request.answered_at)
        value = as_text(masked(request.asked.form, given.value))
        message = f"request {request.id} was already answered{by} at {at}: {value[:200]}"
        return RefusedError(Code.ALREADY_ANSWERED, message)
    message = f"request {request.id} was withdrawn, and run {change.state.id} is {change.state.status}"
    return RefusedError(Code.RUN_ENDED if change.state.ended else Code.ALREADY_ANSWERED, message)
