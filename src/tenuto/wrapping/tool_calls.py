"""A wrapped agent's tool calls: served from the ledger, or else made and recorded."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from tenuto.control.dispatch import reports
from tenuto.control.dispatch.leases import LeaseLost
from tenuto.domain.attachments import distinct_files
from tenuto.domain.data.masking import masked, without_secrets
from tenuto.domain.data.values import JsonObject, as_text, decode, encode, readable, storable
from tenuto.domain.errors import Code, TenutoError
from tenuto.domain.events.attempts import ToolCallCompleted
from tenuto.flows.plan import wrapped_tool_name
from tenuto.providers.messages import Message
from tenuto.store.tables.calls import speaker_of
from tenuto.tools.base import Arguments, Tool, ToolContext, calling_with, checking_plain_calls
from tenuto.worker.agents.guests import GuestTurn
from tenuto.worker.agents.repeats import Repeats
from tenuto.worker.interruptions import CannotServe, FinalError
from tenuto.worker.model_calls.attachments import read_file
from tenuto.worker.tool_calls.approvals import refuse_if_denied
from tenuto.worker.tool_calls.call import Call, call_tool, is_once
from tenuto.worker.tool_calls.gateway import TOLD, refuse_repeated_key
from tenuto.wrapping.call_positions import CallPosition, CallPositions
from tenuto.wrapping.definition import Definition
from tenuto.wrapping.deps import TrackedDeps, WithDeps
from tenuto.wrapping.models.inner_calls import InnerCalls, Made, record_together
from tenuto.wrapping.native_bytes import with_bytes, without_bytes
from tenuto.wrapping.port import SIDE_RUN, ApprovalNeeded, State, ToolOutcome, ToolUse
from tenuto.wrapping.tool import WrappedTool
from tenuto.wrapping.turn_files import TurnFiles


class ToolCalls:
    """For one turn."""

    def __init__(
        self,
        definition: Definition,
        turn: GuestTurn,
        deps: TrackedDeps,
        inner: InnerCalls,
        repeats: Repeats,
        files: TurnFiles,
    ) -> None:
        self._files = files
        self._definition = definition
        self._turn = turn
        self._deps = deps
        self._inner = inner
        self._repeats = repeats
        self._positions = CallPositions(turn.ledger)
        self._arguments: list[tuple[JsonObject, JsonObject]] = []  # Each call's schema and values.

    async def outcome(self, use: ToolUse, lane: str) -> ToolOutcome:
        self._arguments.append((use.info.spec.parameters, use.given))
        if not (at := self._positions.take(use, lane)):
            cause = "that no recorded reply asked for, so it cannot be recorded; let the model make the call"
            message = f'agent "{self._definition.name}" made a call of {use.info.spec.name} {cause}'
            raise FinalError(Code.AGENT_FAILED, message)
        exchange, slot = at.exchange, at.slot
        state = WithDeps(use.state, self._deps) if use.state else self._deps
        state.replay(exchange.results.get(-slot))
        if entry := exchange.results.get(slot):
            state.replay(entry.get("deps"))
        else:
            live = _LiveCall(self._turn, state, use, at, self._repeats)
            entry = await live.make(self._definition, self._inner)
        if "error" in entry:
            return ToolOutcome(error=f"Error: {entry['error']['message']}", told=entry.get("told"))
        if not (files := distinct_files(entry["result"])):
            return ToolOutcome(entry["result"])
        result = await with_bytes(entry["result"], partial(read_file, self._turn.attempt))
        self._files.note(lane, exchange.nth, use.call_id, files, distinct_files(result))
        return ToolOutcome(result)

    def without_secrets(self, text: str) -> str:
        """Masks the secret arguments of the turn's calls."""
        for parameters, given in self._arguments:
            text = without_secrets(parameters, given, text)
        return text

    def decline_if_lost(self, lane: str, messages: Sequence[Message]) -> None:
        """A deploy may have changed a `once` tool so that the framework now rejects a recorded call of it.

        The model would then be told that the payment failed, though it may stand, and would make it again.
        Nothing is lost if the model is told the recorded result all the same, as from the user's own cache.
        """
        lease, agent = self._turn.attempt.lease, self._definition
        for exchange in self._turn.ledger.served(lane):
            for position, call in enumerate(
                exchange.reply.tool_calls if exchange.seq < lease.token else (), 1
            ):
                recorded = lease.contracts.tools.get(wrapped_tool_name(agent.name, call.name))
                if recorded and recorded.once and not self._positions.was_asked(exchange, position):
                    has_changed = recorded.parameters != agent.tool(call.name).spec.parameters
                    entry = exchange.results.get(position)
                    if not _is_told(entry, call.id, messages) if entry else has_changed:
                        raise CannotServe(
                            f'agent "{agent.name}" no longer takes its recorded call of {call.name}'
                        )


def _is_told(entry: JsonObject, call_id: str, messages: Sequence[Message]) -> bool:
    for text in (each.text for each in messages if each.call_id == call_id and "result" in entry):
        with suppress(ValueError, RecursionError):
            if text == as_text(entry["result"]) or decode(text) == entry["result"]:
                return True
    return False


class _LiveCall:
    def __init__(
        self, turn: GuestTurn, deps: State, use: ToolUse, at: CallPosition, repeats: Repeats
    ) -> None:
        self._turn = turn
        self._deps = deps
        self._use = use
        self._at = at
        self._repeats = repeats
        self._raised: Exception | None = None
        self._is_once = False
        self._current: Call | None = None
        self._was_approved = False

    async def make(self, definition: Definition, inner: InnerCalls) -> JsonObject:
        speaker = speaker_of(self._at.exchange.agent)
        try:
            async with inner.inside_tool(f"{speaker}.{self._use.info.spec.name}") as made:
                return await self._make(definition, inner, made)
        finally:  # The call's tool refers back to us, and that cycle would keep the attempt in memory.
            self._was_approved, self._current = self._is_approved, None

    async def _make(self, definition: Definition, inner: InnerCalls, made: list[Made]) -> JsonObject:
        attempt, at, use = self._turn.attempt, self._at, self._use
        exchange, name, parameters = at.exchange, use.info.spec.name, use.info.spec.parameters
        tool = attempt.services.toolbox.lend(WrappedTool(definition, use.info, partial(self._run, inner)))
        in_flow, speaker = wrapped_tool_name(definition.name, name), speaker_of(exchange.agent)
        self._is_once = is_once(attempt, tool, in_flow)
        replies = self._other_replies() if self._is_once else frozenset()
        call = Call(tool, in_flow, use.given, self._id(at.first_slot), exchange.seq, speaker, replies)
        call.is_replayed = exchange.seq < attempt.lease.token
        shown, reused = masked(parameters, use.given), None
        entry: JsonObject = {"tool": name, "arguments": readable(shown)}
        try:
            for wanted in exchange.reply.tool_calls[at.position - 1 : at.position]:
                refuse_repeated_key(wanted.arguments)
            for slot in at.earlier_slots:  # A denial holds for every further try, whatever its arguments.
                for approval in attempt.lease.approvals.get(self._id(slot), ()):
                    refuse_if_denied(name, approval.answer)
            with checking_plain_calls(partial(self._check_plain_call, inner, tool)):
                entry["result"], reused = await self._call(call)
            if call.edited:
                entry["edited"] = call.edited
        except TenutoError as error:
            inner.raise_if_refused()
            entry["error"] = error.info.to_json()
            if self._raised and not self._is_once and error.code is Code.TOOL_FAILED:
                entry["told"] = use.told(self._raised)
            if error.code not in TOLD or entry.get("told", True) is None:
                raise
            if call.recalled and call.recalled["told"] is not None:
                entry["told"] = call.recalled["told"]
            if isinstance(entry.get("told"), str):
                entry["told"] = without_secrets(parameters, use.given, entry["told"])
        for changes in (recalled := call.recalled["deps"] if call.recalled else []):
            self._deps.replay(changes)
            if changes is not recalled[-1]:
                await self._record_early(changes)
            entry["deps"] = changes
        if changes := self._deps.changes():
            entry["deps"] = changes
        event = ToolCallCompleted(
            tool=name,
            agent=speaker,
            turn=exchange.turn,
            arguments=shown,
            reused=reused,
            error=entry.get("error"),
        )
        own = (exchange.agent, exchange.nth, at.slot), storable(entry, f"the result of {name}"), [event]
        await attempt.write(record_together, inner.entries(made), own)
        exchange.results[at.slot] = entry
        return entry

    @property
    def _is_approved(self) -> bool:
        return self._current.is_approved if self._current else self._was_approved

    def _check_plain_call(self, inner: InnerCalls, enclosing: Tool, tool: Tool) -> None:
        # As they hold for this call, with those that the run keeps.
        enclosing.once, enclosing.approval = self._is_once, self._is_approved
        inner.check_plain_call(enclosing, tool)

    def _id(self, slot: int) -> str:
        return f"{self._turn.attempt.lease.run}/{self._at.exchange.seq}.{slot}"

    def _other_replies(self) -> frozenset[str]:
        """Their calls are no repeats of this one. A side run that nobody took up may be this very run."""
        at = self._at
        seqs = self._repeats.separate_from(at.exchange, at.position)
        seqs -= {each.seq for each in self._turn.ledger.unasked() if SIDE_RUN in each.agent}
        if at.earlier_slots:  # The model asked for one call, and a middleware makes another of it.
            seqs.discard(at.exchange.seq)
        return frozenset(f"{self._turn.attempt.lease.run}/{seq}" for seq in seqs)

    async def _call(self, call: Call) -> tuple[object, bool]:
        self._current = call
        try:
            return await call_tool(self._turn.attempt, call)
        except TenutoError:
            if self._is_approved or not isinstance(self._raised, ApprovalNeeded):
                raise
        call.tool.approval, call.insists, self._raised = True, True, None
        return await self._call(call)

    async def _run(self, inner: InnerCalls, arguments: Arguments, context: ToolContext) -> object:
        try:
            with calling_with(context):
                result = await self._use.run(arguments, self._is_approved)
            inner.raise_if_refused()  # An agent inside the tool may have swallowed it.
        except Exception as error:
            self._raised = error
            raise
        # A `once` call's result is committed before its ledger entry, and the call is not made again after
        # that. So what it changed in the dependencies must be committed first.
        exchange, slot = self._at.exchange, -self._at.slot
        if self._is_once and slot not in exchange.results and (changes := self._deps.changes()):
            await self._record_early(changes)
        return without_bytes(result)

    async def _record_early(self, changes: JsonObject) -> None:
        exchange, slot = self._at.exchange, -self._at.slot
        exchange.results[slot] = changes
        row = exchange.agent, exchange.nth, slot
        with suppress(LeaseLost):  # The result must still reach its intent, as a late one.
            await self._turn.attempt.write(reports.record_call, row, encode(changes), [])
