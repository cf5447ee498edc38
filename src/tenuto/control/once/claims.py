"""At most one effect for each key of a `once` tool: who may make the call, and who gets an earlier result.

An intent is filed under the tool and its business key. With no business key, the step's place in its run
serves as the key. The intent's `seat` names the step that owns the effect, and so must undo it.
"""

import re
from dataclasses import dataclass

from tenuto.control.commit.batch import Batch, Change
from tenuto.control.dispatch.leases import Lease, fence, holder
from tenuto.control.once import effects
from tenuto.control.once.effect_lookup import EffectLookup
from tenuto.control.once.erased_calls import erased_arguments
from tenuto.control.once.lost_history import LostHistory
from tenuto.domain.data.arguments import same_arguments
from tenuto.domain.data.business_keys import KeyFormat
from tenuto.domain.data.masking import MASK
from tenuto.domain.data.values import Json, JsonObject, as_text, decode, encode, fingerprint, map_floats
from tenuto.domain.errors import Code
from tenuto.domain.events.attempts import EffectReused, EffectStarted
from tenuto.domain.files import KEY
from tenuto.domain.people.requests import RequestKind
from tenuto.engine import requests
from tenuto.engine.nodes import Effect, Job, Node, RequestState
from tenuto.flows.plan import ToolUse
from tenuto.store.tables import intents, jobs, journal
from tenuto.store.tables.intents import Intent
from tenuto.store.tables.stored_files import file_holders

_INDEX = re.compile(r"\[\d+\]")
_WAS_ORDINARY = "It may have been called before it became a `once` tool, and no result was recorded."


@dataclass(frozen=True, slots=True)
class WantedCall:
    """A call that a step wants to make."""

    tool: str
    arguments: JsonObject  # As the tool gets them, with secrets masked.
    given: JsonObject  # As the caller wrote them.
    keys: tuple[KeyFormat, ...]  # The tool's business key, and the one that it had when the run began.
    call: str  # Stays the same when the step is resumed or retried. An agent's is `REPLY.POSITION`.
    # The model replies in the step's ledger. Their other calls are separate calls, not repeats of this one.
    replies: frozenset[str] = frozenset()
    former_names: tuple[str, ...] = ()
    # Its idempotency key, if it may have been made as an ordinary call before a deploy added `once`.
    lost_key: str | None = None
    is_permitted: bool = True  # By the tool's fleet-wide limit.


@dataclass(frozen=True, slots=True)
class Perform:
    """The intent is open: call the tool."""

    effect: Effect


@dataclass(frozen=True, slots=True)
class Recorded:
    """The effect has happened already: use its result."""

    result: Json
    reused: bool  # Whether another call made the effect.


@dataclass(frozen=True, slots=True)
class InDoubt:
    """An earlier call has an unknown outcome, which must be settled first."""

    effect: Effect


@dataclass(frozen=True, slots=True)
class Presumed:
    """The call may have been made already, though no intent says so. Its new intent is in doubt.

    That is so in a store from a backup, and for a lost ordinary call whose tool has since become `once`.
    """

    effect: Effect
    cause: str


@dataclass(frozen=True, slots=True)
class Busy:
    """Another attempt, whose worker is alive, is making the call."""

    effect: str | None = None


@dataclass(frozen=True, slots=True)
class Indexing:
    """The tool's key is new, and its earlier calls take several transactions to index. Claim again."""


@dataclass(frozen=True, slots=True)
class Asked:
    """A person must say whether to repeat the effect."""

    request_id: str


@dataclass(frozen=True, slots=True)
class Refused:
    code: Code
    message: str


@dataclass(frozen=True, slots=True)
class Due:
    """The call would be made now, but has no permit yet. No intent was opened."""


Claim = Perform | Due | Recorded | InDoubt | Presumed | Busy | Indexing | Asked | Refused


def claim(batch: Batch, lease: Lease, wanted: WantedCall) -> Claim:
    change, node, _ = fence(batch, lease, new_call=True)
    # The step is stopping, and was leased only to repeat a lost ordinary call. A `once` call has no need of
    # that: with no intent, it was never made.
    if node.stop:
        return Refused(Code.CANCELLED, node.stop.message)
    lookup = EffectLookup(batch.tx, [wanted.tool, *wanted.former_names], wanted.keys)
    return _Claimer(batch, change, node, lease, wanted, lookup).decide() if lookup.catch_up() else Indexing()


class _Claimer:
    def __init__(
        self, batch: Batch, change: Change, node: Node, lease: Lease, wanted: WantedCall, lookup: EffectLookup
    ) -> None:
        self._batch = batch
        self._change = change
        self._node = node
        self._lease = lease
        self._wanted = wanted
        self._lookup = lookup
        self._keyed = bool(wanted.keys)
        place = [change.state.place, lease.step]
        # One for each name of the tool. A new intent is filed under the first.
        self._business_key = wanted.keys[0].fill(wanted.arguments) if wanted.keys else None
        filled = place if self._business_key is None else self._business_key
        self._keys = [fingerprint([name, filled])[:40] for name in lookup.names]
        self._stems: list[str] = []
        if not self._keyed and (unnumbered := [_INDEX.sub("[]", part) for part in place]) != place:
            # A prefix that all items of the step share, so that one query finds the calls of all of them.
            self._stems = [fingerprint([name, unnumbered])[:16] for name in lookup.names]
            self._keys = [stem + key[16:] for stem, key in zip(self._stems, self._keys, strict=True)]
        # The owner. A later try, generation or child run at this place has the same seat; a fork has another.
        self._seat = encode([change.state.root_run, *place])

    def decide(self) -> Claim:
        history = self._history()
        here = [each for each in history if self._is_rival(each)]
        moved = self._at_other_items(here)
        rivals = [*here, *moved]
        landed = [each for each in rivals if each.status == "done"]
        # A compensation never shares a result: an earlier refund under this key undid another payment.
        shares = self._keyed and not self._lease.undoing
        for earlier in landed:
            is_same = earlier.call == self._wanted.call or (shares and self._same_arguments(earlier))
            if is_same and (recorded := self._reuse(earlier)):
                return recorded
        for earlier in (*history, *moved):
            if verdict := self._verdict(earlier):
                return verdict
        for earlier in rivals:
            if earlier.status == "open":
                return self._unsettled(earlier)
        if landed:
            closest = max(landed, key=lambda each: (self._same_arguments(each), each.number))
            if not (request := self._ask_to_repeat(closest)).answer:
                return Asked(request.id)
        if self._wanted.lost_key and not any(each.call == self._wanted.call for each in history):
            return Presumed(self._open(history, self._wanted.lost_key).effect, _WAS_ORDINARY)
        if not self._wanted.is_permitted:
            return Due()
        return self._open(history, self._key_to_try_again(history, here))

    def _history(self) -> list[Intent]:
        history = self._earlier_calls()
        returned = [each for each in history if each.status == "notPerformed" and each.late_result]
        for intent in returned:
            effects.settle(self._batch, intent, "notPerformed", None, "")
        return self._earlier_calls() if returned else history

    def _earlier_calls(self) -> list[Intent]:
        """The intents that were filed under another key or tool name, and then this key's, oldest first."""
        tx, job = self._batch.tx, self._node.job
        others = self._lookup.find([self._wanted.arguments, self._wanted.given])
        if job and job.effects:  # The step's own intents count even if a deploy removed their key.
            others += intents.of_call(tx, job.effects, self._wanted.call)
        filed = [intent for key in reversed(self._keys) for intent in intents.of_key(tx, key)]
        return [*(intents.get(tx, each) for each in sorted({*others} - {each.id for each in filed})), *filed]

    def _at_other_items(self, here: list[Intent]) -> list[Intent]:
        """The same call, made for another item of the list by an earlier try, generation or fork origin.

        If the list has changed its order, the payment for `pay[0]` may now come up as `pay[1]`.
        """
        if not self._stems or any(each.status == "done" and self._same_arguments(each) for each in here):
            return []
        line = [self._change.state]
        while parent := line[-1].parent_run:
            line.append(self._batch.run(parent).state)
        if not line[-1].fork_of and not any(state.compensations.set_aside for state in line):
            return []
        spellings = self._spellings()
        return [
            intents.get(self._batch.tx, effect)
            for stem in self._stems
            for effect, seat in intents.alike(self._batch.tx, stem, spellings)
            if not effect.startswith(tuple(self._keys))
            and (
                not seat
                or decode(seat)[0] != line[-1].id
                or any(effect in state.compensations.set_aside for state in line)
            )
        ]

    def _spellings(self) -> set[str]:
        """What an intent may hold for the wanted arguments. Store format 1 wrote a Decimal as text."""
        texts = {encode(self._wanted.arguments), encode(map_floats(self._wanted.arguments, repr))}
        return {*texts, *map(erased_arguments, texts)}

    def _is_rival(self, intent: Intent) -> bool:
        """Whether the wanted call could repeat this intent.

        With no business key, an agent's calls are distinct.
        """
        beside = intent.call != self._wanted.call and intent.call.rpartition(".")[0] in self._wanted.replies
        return self._keyed or not beside

    def _same_arguments(self, intent: Intent) -> bool:
        """Compares what the callers wrote, which no change of validator affects, then what the tool got."""
        if intent.erased:
            return MASK not in encode(self._wanted.arguments) and intent.arguments in self._spellings()
        if intent.given and same_arguments(decode(intent.given), self._wanted.given):
            return True
        return MASK not in intent.arguments and same_arguments(
            decode(intent.arguments), self._wanted.arguments
        )

    def _verdict(self, earlier: Intent) -> Claim | None:
        """The claim that follows from a `repeatEffect` request about this intent, if the step opened one."""
        request = self._node.requests.get(self._repeat_key(earlier))
        if request and request.is_open:
            return Asked(request.id)
        if not request or not request.answer or request.answer.value == "repeat":
            return None
        may_reuse = request.answer.value == "reuse" and earlier.status == "done"
        if may_reuse and (recorded := self._reuse(earlier)):
            return recorded
        fate = "erased" if earlier.status == "done" else "undone"
        why = (
            "was not repeated" if request.answer.value == "fail" else f"was {fate} before it could be reused"
        )
        return Refused(Code.REPEAT_REFUSED, f"{earlier.tool} had already taken effect, and {why}")

    def _unsettled(self, intent: Intent) -> Claim:
        asked = self._node.requests.get(requests.outcome_key(self._node, intent.id))
        if asked and asked.answer:
            return Refused(Code.OUTCOME_UNKNOWN, f"it is unknown whether {intent.tool} took effect")
        leased = holder(self._batch, intent.run, intent.step, intent.token)
        in_flight = leased and jobs.is_alive(self._batch.tx, leased[2].worker or "")
        return Busy(intent.id) if in_flight else InDoubt(effects.as_effect(intent))

    def _reuse(self, intent: Intent) -> Recorded | None:
        """Returns the intent's result. The step also adopts the effect if it has the same seat, or no owner.

        To adopt is to become the owner, who undoes it. An effect with other arguments is never adopted: the
        step's `compensate` would undo what the step meant to do, not what was done.
        """
        effect, job = effects.as_effect(intent), self._node.job
        assert job
        if intent.erased:
            return self._own_copy(intent, job)
        same_arguments = intent.call == self._wanted.call or self._same_arguments(intent)
        if adopted := intent.seat in (None, self._seat) and same_arguments:
            intents.adopt(self._batch.tx, intent.id, self._seat, self._wanted.call)
        if KEY in (intent.result or ""):
            file_holders.share(self._batch.tx, intent.id, self._change.state.root_run)
        own = job.effects.get(intent.id)
        if not (own and own.outcome == "done") and intent.id not in job.borrowed:
            maker = {"run": intent.run, "step": intent.step}
            reused = EffectReused(
                effect=effect.id,
                tool=effect.tool,
                arguments=effect.arguments,
                idempotency_key=effect.idempotency_key,
                key=self._business_key,
                result=effect.result,
                made_by=maker,
                adopted=adopted,
            )
            self._change.emit(self._node.path, reused)
        return Recorded(effect.result, reused=intent.call != self._wanted.call)

    def _own_copy(self, intent: Intent, job: Job) -> Recorded | None:
        """An erased result survives only in the journal of a step that reused it before."""
        if (adopted := job.effects.get(intent.id)) and adopted.outcome == "done":
            return Recorded(adopted.result, reused=intent.call != self._wanted.call)
        if seq := job.borrowed.get(intent.id):
            [reused] = journal.read(self._batch.tx, self._lease.run, seq - 1, 1)
            return Recorded(reused.data.get("result"), reused=True)
        return None

    def _ask_to_repeat(self, intent: Intent) -> RequestState:
        earlier, wanted = effects.as_effect(intent), self._wanted
        prompt = (
            f"{wanted.tool}({as_text(earlier.arguments)[:2000]}) has already taken effect. "
            f"This step now wants {wanted.tool}({as_text(wanted.arguments)[:2000]}). "
            "Reuse the result, or repeat it?"
        )
        details: JsonObject = {
            "tool": wanted.tool,
            "arguments": wanted.arguments,
            "earlier": {"run": intent.run, "arguments": earlier.arguments, "result": earlier.result},
        } | requests.exclusion(wanted.tool, self._node)
        if intent.erased:
            prompt = (
                f"{wanted.tool} has already taken effect in run {intent.run}, and its result was erased. "
                f"This step now wants {wanted.tool}({as_text(wanted.arguments)[:2000]}). Repeat it?"
            )
            details |= {
                "earlier": None,
                "choices": ["repeat", "fail"],
                "idempotencyKey": intent.idempotency_key,
            }
        key = self._repeat_key(intent)
        return requests.ask(self._change, self._node, key, RequestKind.REPEAT_EFFECT, prompt, details)

    def _repeat_key(self, intent: Intent) -> str:
        return f"repeat/{self._wanted.call}/{intent.id}"

    def _key_to_try_again(self, history: list[Intent], rivals: list[Intent]) -> str | None:
        """The idempotency key of a call that had no effect.

        Reusing it lets the other side spot a duplicate.
        """
        if not rivals or (before := rivals[-1]).status != "notPerformed":
            return None
        # Another call of this step may have retried first, in which case the idempotency key is taken.
        taken = any(
            each.number > before.number if each.key == before.key else each.status != "notPerformed"
            for each in history
            if each.idempotency_key == before.idempotency_key
        )
        is_same = (self._keyed and before.key == self._keys[0]) or self._same_arguments(before)
        return before.idempotency_key if is_same and not taken else None

    def _has_fixed_key(self) -> bool:
        """Whether this call is filed under the same key on every path by which the run can reach it."""
        recorded, keys = self._change.state.contracts.tools.get(self._wanted.tool), self._wanted.keys
        if not (recorded and recorded.once) or recorded.key != (keys[0].text if keys else None):
            return False  # A deploy changed the tool, or the run began in format 1, whose keys differ.
        # The items of a list and the calls of an agent may come in another order.
        return self._keyed or (not self._stems and isinstance(self._lease.body, ToolUse))

    def _open(self, history: list[Intent], old_key: str | None) -> Perform | Presumed:
        number = sum(each.key == self._keys[0] for each in history) + 1
        wanted, lease, effect_id = self._wanted, self._lease, f"{self._keys[0]}-{number}"
        lost = LostHistory(self._batch.tx, self._change.state, history)
        key = old_key or lost.idempotency_key(effect_id)
        follows_refusals = bool(history) and all(each.status == "notPerformed" for each in history)
        if is_correction := follows_refusals and not (old_key or self._keyed) and self._has_fixed_key():
            key = lost.key_of_correction(self._keys[0], encode(wanted.arguments))
        what = (
            effect_id,
            self._keys[0],
            number,
            int(self._keyed),
            wanted.tool,
            encode(wanted.arguments),
            key,
        )
        by = lease.run, lease.step, lease.token, self._seat, wanted.call
        intent = Intent(*what, *by, given=encode(wanted.given))
        if presumed := lost.may_have_used(key):
            is_guess = is_correction or not (self._has_fixed_key() and lost.has_same_number())
            intent = intent._replace(restoration=lost.restoration, key_is_guess=int(is_guess))
        intents.add(self._batch.tx, intent)
        self._lookup.add(effect_id, [wanted.arguments, wanted.given])
        effect = Effect(effect_id, wanted.tool, wanted.arguments, key)
        started = EffectStarted(
            effect=effect_id,
            tool=wanted.tool,
            arguments=wanted.arguments,
            idempotency_key=key,
            key=self._business_key,
        )
        self._change.emit(lease.step, started)
        return Presumed(effect, "") if presumed else Perform(effect)
