"""A play's tool calls. Each is served from its record, or run if its tool is live, or ends the play."""

from collections import Counter
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial

from tenuto.control.commit.batch import Batch
from tenuto.control.dispatch.leases import Lease
from tenuto.control.once.claims import WantedCall
from tenuto.domain.data.arguments import same_arguments
from tenuto.domain.data.values import Json, JsonObject, as_text, fingerprint
from tenuto.domain.errors import Code, TenutoError
from tenuto.domain.files import well_formed
from tenuto.domain.people.requests import RequestKind
from tenuto.domain.views.replay import Difference
from tenuto.replay.options import PlayOptions
from tenuto.replay.plays.stage import Diverged, Stage, Unpaid, Unplayable
from tenuto.replay.records.record import ToolRecord
from tenuto.replay.records.tries import Try
from tenuto.replay.serving.matching import Pool, is_same_call
from tenuto.replay.serving.past_failures import PastFailures
from tenuto.store.tables.intents import Intent, settle
from tenuto.tools.base import Arguments, NotPerformed, ServerAway, Tool, ToolContext, checking_plain_calls
from tenuto.worker.attempt_lease import AttemptLease
from tenuto.worker.probe import ToolResult
from tenuto.worker.tool_calls.call import Call, call_tool, is_once
from tenuto.worker.tool_calls.once import call_once

Perform = Callable[[Call], Awaitable[ToolResult]]


class ToolCalls:
    def __init__(self, stage: Stage, options: PlayOptions, failures: PastFailures) -> None:
        self.pool = Pool(stage.record.tools, lambda each: each.tool)
        self.live_calls: list[tuple[str, Difference]] = []  # Each with its run.
        self._stage = stage
        self._options = options
        self._failures = failures
        self._once_before = stage.record.once_tools
        # A restore of other steps takes a `tool` step's lease away, and its call then comes again.
        self._served_in: dict[Try | None, ToolRecord] = {}
        self._standings = stage.record.standings
        self._times_run = Counter[str]()

    async def result(
        self, attempt: AttemptLease, call: Call, arguments: Arguments, perform: Perform
    ) -> ToolResult:
        lease = attempt.lease
        if self._asks_for_approval_itself(lease, call):
            call.tool.approval = call.insists = True
            return await call_tool(attempt, call)
        present_try = None if call.agent else self._stage.timelines[lease.run].current(lease.step)
        record = self._served_in.get(present_try)
        if not record and not self._failures.is_in_turn(lease, self._find(lease, call, arguments)):
            await self._failures.repeat(attempt)
        if is_once(attempt, call.tool, call.name):
            return await self._once(attempt, call, perform)
        if not (record := record or self._take(lease, call, arguments)):
            return await self._unrecorded(lease, call, arguments, perform)
        if present_try:
            self._served_in[present_try] = record
        if record.error:
            raise TenutoError(Code.TOOL_FAILED, record.error.message)
        if record.outcome != "done":
            await self._diverge(lease, call, arguments, is_effect=False)
        return record.result, False

    async def effect(
        self, attempt: AttemptLease, tool: Tool, wanted: WantedCall, arguments: Arguments
    ) -> ToolResult:
        def perform(call: Call) -> Awaitable[ToolResult]:
            return call_once(attempt, call.tool, wanted, arguments)

        return await self.result(
            attempt, Call(tool, wanted.tool, wanted.given, wanted.call, 0, wanted.tool), arguments, perform
        )

    async def _once(self, attempt: AttemptLease, call: Call, perform: Perform) -> ToolResult:
        """It goes through the scratch store's intents, so keys, reuse and compensations work as ever."""
        lease, served = attempt.lease, list[ToolRecord]()

        async def recorded(arguments: Arguments) -> Json:
            if not (record := self._take(lease, call, arguments)):
                await self._diverge(lease, call, arguments, is_effect=True)
            assert record
            served.append(record)
            if record.error:
                raise NotPerformed
            if record.outcome is None:
                await self._stage.hold(lease, None)
            if record.outcome != "done":
                raise RuntimeError("an outcome that nobody knew")
            return record.result

        await self._follow_other_runs(attempt, has_reused=False)
        try:
            result = await perform(replace(call, tool=_Replaced(call.tool, recorded)))
        except TenutoError as error:
            if served and (refusal := served[-1].error) and error.code is Code.TOOL_FAILED:
                raise TenutoError(Code.TOOL_FAILED, refusal.message) from None
            raise
        await self._follow_other_runs(attempt, has_reused=result[1])
        # A remote agent's task goes on after its message, and the try may have ended meanwhile.
        if call.agent and served and served[-1].told_in is not served[-1].during:
            await self._failures.repeat(attempt)
        return result

    async def _follow_other_runs(self, attempt: AttemptLease, *, has_reused: bool) -> None:
        """Makes and undoes their effects, as they had by this call's time."""
        if tries := self._stage.tries(attempt.lease.run, attempt.lease.step):
            due = [s for s in self._standings if s.during is tries[1] and (has_reused or not s.after_reuse)]
            self._standings = [each for each in self._standings if each not in due]
            for each in due:
                await attempt.write(_set_status, each.intent)

    async def _unrecorded(
        self, lease: Lease, call: Call, arguments: Arguments, perform: Perform
    ) -> ToolResult:
        stage, options, name = self._stage, self._options, call.tool.spec.name
        self._failures.note_changed(lease)
        names = {call.name, name, *call.tool.former_names}
        if not names & options.live or names & self._once_before:
            await self._diverge(lease, call, arguments, is_effect=bool(names & self._once_before))
        asked = fingerprint([lease.run, lease.step, name, arguments.given])
        self._times_run[asked] += 1
        key = f"{asked}/{self._times_run[asked]}"
        if not (outcome := options.cache.get(key)):
            if not options.may_pay or stage.halts or options.spending.is_closed:
                await stage.halt(lease, Unpaid(tool=name))
            outcome = await self._run(lease, replace(call, id=f"replay/{key}"), perform)
            # A file's bytes and a wrapped agent's state are not kept, so such a call is made again.
            if call.name in (name, *call.tool.former_names) and not well_formed(outcome):
                options.cache.put(key, outcome)
        self.live_calls.append((lease.run, _would_call(lease, name, arguments)))
        if "error" in outcome:
            raise TenutoError(Code.TOOL_FAILED, outcome["error"])
        return outcome["result"], False

    async def _run(self, lease: Lease, call: Call, perform: Perform) -> JsonObject:
        """`call` has an id of its own, so that its idempotency key is not one that the past run used."""
        try:
            with self._stage.outside(), checking_plain_calls(partial(self._refuse_effect, lease)):
                async with self._options.throttle.turn(call.tool.limit):
                    return {"result": (await perform(call))[0]}
        except ServerAway as away:  # The virtual clock would wait it out at once, call after call.
            await self._stage.halt(lease, Unplayable(f"the live tool {call.name} is away: {away.message}"))
        except TenutoError as error:
            if error.code is not Code.TOOL_FAILED:
                raise
            return {"error": error.message}

    def _refuse_effect(self, lease: Lease, tool: Tool) -> None:
        """A live tool may call another as a plain function."""
        if tool.once or tool.spec.name in self._once_before:
            message = f"a live tool would call the `once` tool {tool.spec.name}"
            self._stage.halt_from_thread(Diverged(lease.run, Difference("call", lease.step, message)))
            raise RuntimeError(message)

    async def _diverge(self, lease: Lease, call: Call, arguments: Arguments, *, is_effect: bool) -> None:
        difference = _would_call(lease, call.tool.spec.name, arguments)
        await self._stage.halt(lease, Diverged(lease.run, difference, is_effect))

    def _find(self, lease: Lease, call: Call, arguments: Arguments) -> ToolRecord | None:
        answers = [each.answer for each in lease.approvals.get(call.id, ()) if each.answer]
        edits = [each.data for each in answers if each.data is not None]
        given, spec = call.arguments | (edits[-1] if edits else {}), call.tool.spec

        def fits(record: ToolRecord) -> bool:
            return is_same_call(record, call, arguments, given)

        names = dict.fromkeys((call.name, spec.name, *call.tool.former_names))
        found = (self.pool.find(name, lease.run, lease.step, fits, call.agent or "") for name in names)
        return next(filter(None, found), None)

    def _take(self, lease: Lease, call: Call, arguments: Arguments) -> ToolRecord | None:
        if record := self._find(lease, call, arguments):
            self.pool.use(record)
            self._failures.note_served(record)
            call.recalled = {"deps": record.deps, "told": record.told}
        return record

    def _asks_for_approval_itself(self, lease: Lease, call: Call) -> bool:
        """A wrapped agent's tool may do so in its own code, which does not run. It does if it did."""
        contract = self._stage.record.root.state.contracts.tools.get(call.name)
        if call.is_approved or not contract or contract.approval or contract.rule:
            return False
        return call.name not in (call.tool.spec.name, *call.tool.former_names) and any(
            (each.asked.kind, each.asked.tool) == (RequestKind.TOOL_APPROVAL, call.tool.spec.name)
            and (each.run, each.step) == (lease.run, lease.step)
            and same_arguments(each.asked.given, call.arguments)
            for each in self._stage.record.requests
        )


def _set_status(batch: Batch, _lease: Lease, intent: Intent) -> None:
    settle(batch.tx, intent.id, intent.status, intent.result)


def _would_call(lease: Lease, tool: str, arguments: Arguments) -> Difference:
    message = f"it would call {tool}({as_text(arguments.shown)[:500]})"
    return Difference("call", lease.step, message, None, {"tool": tool, "arguments": arguments.shown})


class _Replaced(Tool):
    """A tool with its real schema and key, whose body is never run."""

    is_recorded = True

    def __init__(self, real: Tool, body: Callable[[Arguments], Awaitable[Json]]) -> None:
        self.spec, self.once, self.approval, self.rule = real.spec, real.once, real.approval, real.rule
        self.key, self.former_names = real.key, real.former_names
        self._prepare, self._body = real.prepare, body

    def _convert(self, given: JsonObject) -> Arguments:
        return self._prepare(given)

    async def invoke(self, arguments: Arguments, context: ToolContext) -> object:
        return await self._body(arguments)
