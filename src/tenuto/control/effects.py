"""At most one effect for each key of a `once` tool: claiming an intent, and settling what became of it."""

from dataclasses import dataclass

from tenuto.control.batch import Batch, Change
from tenuto.control.leases import Lease, fence, holder
from tenuto.domain.events import EventType as E
from tenuto.domain.requests import Answer
from tenuto.domain.values import Json, JsonObject, decode, encode, fingerprint
from tenuto.engine import questions
from tenuto.engine.nodes import Effect, Node, Question
from tenuto.store import intents, jobs, requests
from tenuto.store.intents import Intent


@dataclass(frozen=True, slots=True)
class Wish:
    """A call that a step wants to make."""

    effect: str
    tool: str
    arguments: JsonObject
    call: str  # Its place in the run, which stays the same when the step is resumed or retried.
    has_business_key: bool


@dataclass(frozen=True, slots=True)
class Perform:
    effect: Effect


@dataclass(frozen=True, slots=True)
class Recorded:
    result: Json
    reused: bool  # Whether another call made the effect.


@dataclass(frozen=True, slots=True)
class Repeated:
    """The effect has landed for another call, and only a person can say whether this one is the same."""

    earlier: Effect


@dataclass(frozen=True, slots=True)
class InDoubt:
    effect: Effect


@dataclass(frozen=True, slots=True)
class Busy:
    """A worker with a living lease is making the call."""


@dataclass(frozen=True, slots=True)
class GivenUp:
    """A person, asked about the outcome, chose to fail this step."""


Claim = Perform | Recorded | Repeated | InDoubt | Busy | GivenUp


def claim(batch: Batch, lease: Lease, wish: Wish, may_repeat: int | None = None) -> Claim:
    """`may_repeat` is the version of the intent that a person has allowed to be repeated."""
    change, node, job = fence(batch, lease, new_call=True)
    own = job.effects.get(wish.effect)
    if own and own.call == wish.call and own.outcome == "done":
        return Recorded(own.result, reused=False)
    intent = intents.latest(batch.tx, wish.effect)
    if intent and intent.status == "notPerformed" and intent.late_result:
        # The call that was taken for lost has returned since, so a new one would be the second.
        _settle(batch, intent, "done", decode(intent.late_result), "lateResult")
        intent = intents.latest(batch.tx, wish.effect)
    landed = intents.landed(batch.tx, wish.effect) if intent else []
    for earlier in landed:
        same = wish.has_business_key and fingerprint(decode(earlier.arguments)) == fingerprint(wish.arguments)
        if same or earlier.call == wish.call:
            return Recorded(_as_effect(earlier).result, reused=earlier.call != wish.call)
    if intent and intent.status == "open":
        asked = node.questions.get(questions.outcome_key(node, intent.effect, intent.version))
        if asked and asked.answer:
            return GivenUp()
        return Busy() if _in_flight(batch, intent) else InDoubt(_as_effect(intent))
    if landed and landed[0].version != may_repeat:
        return Repeated(_as_effect(landed[0]))
    return Perform(_open(batch, change, lease, wish, intent))


def conclude(
    batch: Batch, lease: Lease, effect_id: str, version: int, outcome: str, result: Json, by: str
) -> bool:
    """Records what the tool, or its `reconcile`, said. False when that came too late to count."""
    intent = intents.latest(batch.tx, effect_id)
    held = holder(batch, lease.run, lease.step, lease.token)
    if held and intent and intent.version == version and intent.status == "open":
        _settle(batch, intent, outcome, result, by)
        return True
    if by == "tool" and outcome == "done":
        intents.keep_late_result(batch.tx, effect_id, version, encode(result))
        if intent and intent.version == version:
            for _, request in requests.about_effect(batch.tx, effect_id):
                requests.amend(batch.tx, request, {"lateResult": result})
    return False


def doubt(batch: Batch, lease: Lease, effect_id: str, version: int, cause: str) -> str | None:
    """Asks a person about an intent, and gives the request's id; or None if it is settled by now."""
    change, node, _ = fence(batch, lease)
    intent = intents.latest(batch.tx, effect_id)
    if not intent or intent.version != version or intent.status != "open":
        return None
    if intent.late_result:
        _settle(batch, intent, "done", decode(intent.late_result), "lateResult")
        return None
    question = questions.ask_outcome(change, node, effect_id, _as_effect(intent), cause)
    return question.id if question.is_open else None


def follow_answer(batch: Batch, change: Change, question: Question, answer: Answer) -> None:
    effect_id = question.data["effect"]
    intent = intents.latest(batch.tx, effect_id)
    assert intent and intent.status == "open", "settling an intent withdraws the requests about it"
    if answer.value == "retry":
        _settle(batch, intent, "notPerformed", None, "person")
    elif answer.value == "done":
        late = intent.late_result and decode(intent.late_result)
        _settle(batch, intent, "done", late if answer.data is None else answer.data, "person")
    else:  # The intent stays open, so whoever wants this key next is asked again.
        _tell_step(change, question.node, intent, "abandoned", None, "person")


def _open(batch: Batch, change: Change, lease: Lease, wish: Wish, before: Intent | None) -> Effect:
    version = before.version + 1 if before else 1
    # Trying again keeps the key, so the other side can tell a duplicate. A new effect gets a new key.
    retried = before and before.status == "notPerformed"
    key = (
        before.idempotency_key if before and retried else fingerprint([wish.effect, version, lease.run])[:32]
    )
    place = (wish.call, lease.run, lease.step, lease.token)
    intents.add(batch.tx, Intent(wish.effect, version, wish.tool, encode(wish.arguments), key, *place))
    data = {"effect": wish.effect, "version": version, "tool": wish.tool, "arguments": wish.arguments}
    change.emit(E.EFFECT_STARTED, lease.step, {**data, "call": wish.call, "idempotencyKey": key})
    return Effect(wish.tool, wish.arguments, version, wish.call, key)


def _settle(batch: Batch, intent: Intent, outcome: str, result: Json, by: str) -> None:
    intents.settle(batch.tx, intent, outcome, encode(result) if outcome == "done" else None)
    owner = batch.find(intent.run)
    if owner and (node := owner.state.nodes.get(intent.step)):
        _tell_step(owner, node, intent, outcome, result, by)
    for run, request in requests.about_effect(batch.tx, intent.effect):
        asker = batch.run(run)
        if (question := asker.state.questions[request]).is_open:
            questions.withdraw(asker, question)


def _tell_step(change: Change, node: Node, intent: Intent, outcome: str, result: Json, by: str) -> None:
    effect = node.job and node.job.effects.get(intent.effect)
    if effect and effect.version == intent.version and not node.ended:
        data = {"effect": intent.effect, "tool": intent.tool, "outcome": outcome, "result": result, "by": by}
        change.emit(E.EFFECT_SETTLED, node.path, data)


def _in_flight(batch: Batch, intent: Intent) -> bool:
    held = holder(batch, intent.run, intent.step, intent.token)
    return bool(held and jobs.is_alive(batch.tx, held[2].worker or ""))


def _as_effect(intent: Intent) -> Effect:
    result = intent.result and decode(intent.result)
    return Effect(
        intent.tool,
        decode(intent.arguments),
        intent.version,
        intent.call,
        intent.idempotency_key,
        None,
        result,
    )
