"""`RunHandle`: reading and steering one run. Like `Tenuto`, it imports rare work on first use."""

from __future__ import annotations

import secrets
from collections.abc import AsyncIterator, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, TypeAlias

from tenuto.api.admission import Admission, FlowLike
from tenuto.api.files import Intake
from tenuto.api.inputs import as_list, checked_json, fitting_input
from tenuto.api.runtime import Runtime
from tenuto.api.waiting import until_at_rest
from tenuto.control.commands import runs
from tenuto.control.commit.batch import Batch
from tenuto.control.dispatch import placement
from tenuto.control.queries import views
from tenuto.control.stale_plans import read_digest
from tenuto.domain.contracts import Contracts
from tenuto.domain.cursors import read_count
from tenuto.domain.data.values import Json, decode
from tenuto.domain.errors import Code, InvalidError
from tenuto.domain.events import Event
from tenuto.domain.files import KEY, well_formed
from tenuto.domain.people.answering import as_seen_by
from tenuto.domain.people.names import read_name
from tenuto.domain.people.requests import Answer
from tenuto.domain.views.operations import Checkpoint, RestorePlan, Transcript
from tenuto.domain.views.runs import Run
from tenuto.engine.state import RunState
from tenuto.engine.steps.inline import RUN_ID_LENGTH
from tenuto.flows.plan import Plan

if TYPE_CHECKING:
    from tenuto.control.commands.receipts import Receipt
    from tenuto.control.restore import commands
    from tenuto.domain.views.effects import CancelPlan, Effect
    from tenuto.domain.views.reading import StepPage
    from tenuto.domain.views.recovery import RetryPlan
    from tenuto.domain.views.reports.erasing import Erased

Steps: TypeAlias = str | Sequence[str]


class RunHandle:
    """Holds only an id, so it stays valid whichever process works on the run."""

    def __init__(
        self, runtime: Runtime, admission: Admission, run_id: str, *, worked_here: bool, created: bool = False
    ) -> None:
        self.id = run_id
        self.created = created  # False from `start` when the key led to an earlier run.
        self._runtime = runtime
        self._admission = admission
        self._worked_here = worked_here

    def __repr__(self) -> str:
        return f"<RunHandle {self.id}>"

    async def get(self) -> Run:
        """The run as it stands now."""
        run = await self._runtime.states.read(self.id, views.run_in)
        if caller := self._admission.caller:
            run.requests = [as_seen_by(caller, each) for each in run.requests]
        return run

    async def wait(self) -> Run:
        """The run once it ends, or waits for a person, a signal or a timer more than a minute away."""
        return await self._at_rest(until_end=False)

    async def result(self) -> Run:
        """The run once it has ended, in whatever way. Its `status` says how."""
        return await self._at_rest(until_end=True)

    def events(self, after: int = 0, *, follow: bool = True) -> AsyncIterator[Event]:
        """The journal after that `seq`. With `follow`, it goes on until the run has ended."""
        return self._runtime.observers.events(self.id, read_count("after", after), follow)

    async def answer(
        self,
        value: object,
        *,
        request: str | None = None,
        data: object = None,
        comment: str | None = None,
        by: str | None = None,
        names: Sequence[str] | None = None,
    ) -> str:
        """Answers that request, or the only open one, and gives its id.

        The first answer wins, unless the request needs several `approvals`. Then this is the vote of `by`.

        With `names` (who answers, and their groups), the request's `to` is enforced.
        """
        return await self._answer(value, request, data, comment, by, names)

    async def _answer(
        self,
        value: object,
        request: str | None,
        data: object,
        comment: str | None,
        by: str | None,
        names: Sequence[str] | None,
        receipt: Receipt | None = None,
    ) -> str:
        if request == "":  # Likely an unset variable, so do not take it for "the only open one".
            raise InvalidError(Code.INVALID_INPUT, "the request's id is empty; give it, or leave it out")
        with Intake(self._runtime, Code.INVALID_ANSWER, self._admission.caller) as intake:
            given = checked_json([value, data, comment, by], "the answer", Code.INVALID_ANSWER)
        answer = Answer(*given)

        def record(batch: Batch) -> str:
            if receipt:
                receipt.refuse_repeat(batch)
            brought.require(batch, Code.INVALID_ANSWER, request)
            answered = runs.answer(batch, self.id, request, answer, None if names is None else as_list(names))
            brought.hand_to(batch, self.id, answered)
            if receipt:
                receipt.note(batch)
            return answered

        async with intake.undone_if_refused():
            brought = await intake.store([*given, _as_json(value)])
            return await self._runtime.writer.submit(record)

    async def signal(self, name: str, data: object = None, *, by: str | None = None) -> None:
        """Sends a signal, which is kept until a step waits for it."""
        by = read_name(by)
        with Intake(self._runtime, Code.INVALID_INPUT, self._admission.caller) as intake:
            name, data = checked_json([name, data], "the signal")

        def record(batch: Batch) -> None:
            brought.require(batch, Code.INVALID_INPUT)
            runs.signal(batch, self.id, name, data, by)
            brought.hand_to(batch, self.id)

        async with intake.undone_if_refused():
            brought = await intake.store(data)
            await self._runtime.writer.submit(record)

    async def effects(self) -> list[Effect]:
        """Each effect of a `once` tool in the run and its child runs, and what became of it; oldest first."""
        from tenuto.control.effects import listing

        return await self._runtime.observers.read(listing.of_run, self._runtime.plans, self.id)

    async def plan_cancel(self) -> CancelPlan:
        """What `cancel` would stop, undo and leave standing."""
        from tenuto.control.cancelling import previews as cancelling

        return await self._runtime.observers.read(cancelling.of_cancel, self._runtime.plans, self.id)

    async def cancel(self, *, expect: str | None = None, by: str | None = None) -> None:
        """Requests cancellation. The run ends once its effects are settled and its steps compensated.

        With `expect`, a plan's `digest`, it is refused if that plan has changed. So are `restore` and `fork`.
        """
        from tenuto.control.cancelling import previews as cancelling

        expect, by = read_digest(expect), read_name(by)

        def stop(batch: Batch) -> None:
            shown = cancelling.check(batch, self._runtime.plans, self.id, expect) if expect else None
            runs.cancel(batch, self.id, by, shown)

        await self._runtime.writer.submit(stop)

    async def erase(self, *, plan: bool = False, by: str | None = None) -> Erased:
        """Removes the data of the run's family and forks for good. With `plan` it only looks."""
        from tenuto.api.operating import erasing

        return await erasing.erase_run(self._runtime, self.id, plan, by)

    async def steps(
        self,
        status: str | None = None,
        *,
        step: str | None = None,
        limit: int = 100,
        after: str | None = None,
    ) -> StepPage:
        """One page of its steps. `step` is a path or an id, and `after` the `next` of the page before."""
        from tenuto.control.reading.steps import step_page

        return await self._runtime.states.read(self.id, step_page, status, step, limit, after)

    async def transcript(self, step: str) -> Transcript:
        """That step's prompt, replies, tool calls and output."""
        from tenuto.control.queries import history

        return await self._runtime.states.read(self.id, history.transcript, step)

    async def checkpoints(self) -> list[Checkpoint]:
        """One before each step, and one after each turn of an orchestration; oldest first."""
        from tenuto.control.queries import history

        return await self._runtime.observers.read(history.checkpoints, self._runtime.plans, self.id)

    async def plan_retry(self) -> RetryPlan:
        """What `retry` would keep, resume and do again."""
        from tenuto.control.recovery import retrying

        return await self._runtime.observers.read(retrying.preview, self._runtime.plans, self.id)

    async def retry(self, *, expect: str | None = None, by: str | None = None) -> None:
        """Takes a run that failed or timed out on from what failed, with its recorded calls."""
        from tenuto.control.recovery import retrying

        expect, by, poller = read_digest(expect), read_name(by), None
        if self._worked_here:
            state = await self._state()
            poller = self._admission.poller_for(state.plan, state.model)

        def go_on(batch: Batch) -> None:
            retrying.retry(batch, self.id, expect, by)
            if poller:
                runs.take_on(batch, poller, self.id, self._runtime.providers.chosen)

        await self._runtime.writer.submit(go_on)

    async def plan_restore(self, from_step: Steps = (), *, to: str | None = None) -> RestorePlan:
        """What `restore` would do."""
        from tenuto.control.restore import previews

        runtime = self._runtime
        return await runtime.observers.read(
            previews.of_restore, runtime.plans, self.id, _point(from_step, to)
        )

    async def restore(
        self,
        from_step: Steps = (),
        *,
        to: str | None = None,
        expect: str | None = None,
        by: str | None = None,
    ) -> None:
        """Takes the run back, so that those steps and their dependents run again; or to that checkpoint."""
        from tenuto.control.restore import commands, previews

        point, expect, by = _point(from_step, to), read_digest(expect), read_name(by)
        state, model = await self._state(), self._runtime.providers.chosen
        poller = self._admission.poller_for(state.plan, state.model) if self._worked_here else None

        def go_back(batch: Batch) -> None:
            shown = (
                previews.check_restore(batch, self._runtime.plans, self.id, point, expect) if expect else None
            )
            commands.restore(batch, self.id, point, by, shown)
            if poller:
                runs.take_on(batch, poller, self.id, model)

        await self._runtime.writer.submit(go_back)

    async def plan_fork(self, from_step: Steps, *, flow: FlowLike | None = None) -> RestorePlan:
        """What `fork` would do."""
        from tenuto.control.restore import previews

        runtime, point = self._runtime, _point(from_step, None)
        plan, *_ = await self._fork_basis(await self._state(), flow)
        return await runtime.observers.read(previews.of_fork, runtime.plans, self.id, point, plan)

    async def fork(
        self,
        from_step: Steps,
        *,
        flow: FlowLike | None = None,
        detach: bool = False,
        expect: str | None = None,
        by: str | None = None,
    ) -> RunHandle:
        """Starts a new run, of `flow` or the same release, that reuses the results before those steps."""
        from tenuto.control.restore import commands, previews

        point, origin, run = _point(from_step, None), await self._state(), new_run_id()
        plan, contracts, value = await self._fork_basis(origin, flow)
        poller = None if detach else self._admission.poller_for(plan, origin.model)
        model, expect, by = self._runtime.providers.chosen, read_digest(expect), read_name(by)

        def branch_off(batch: Batch) -> None:
            shown = previews.check_fork(batch, self.id, point, plan, expect) if expect else None
            commands.fork(batch, self.id, run, point, plan, value, contracts, model, by, shown)
            if poller:
                placement.adopt(batch, poller, run)

        await self._runtime.writer.submit(branch_off)
        return RunHandle(self._runtime, self._admission, run, worked_here=not detach, created=True)

    async def _state(self) -> RunState:
        return await self._runtime.observers.read(views.state_of, self._runtime.plans, self.id)

    async def _fork_basis(self, origin: RunState, flow: FlowLike | None) -> tuple[Plan, Contracts, Json]:
        if flow is None:  # The input is not checked again: a newer Tenuto may be stricter than the first.
            return origin.plan, origin.contracts, origin.input
        plan, contracts = await self._admission.checked(flow)
        return plan, contracts, fitting_input(plan, origin.input)

    async def _at_rest(self, until_end: bool) -> Run:
        with self._runtime.observers.watch(self.id, every_event=False) as watch:
            return await until_at_rest(
                self._runtime, self.id, watch, worked_here=self._worked_here, until_end=until_end
            )


def new_run_id() -> str:
    return secrets.token_hex(RUN_ID_LENGTH // 2)


def _point(steps: Steps, checkpoint: str | None) -> commands.Point:
    from tenuto.control.restore import commands

    return commands.Point(as_list(steps), None if checkpoint is None else str(checkpoint))


def _as_json(answer: object) -> Json:
    """A form may be answered with JSON as text, and that may name files."""
    with suppress(ValueError, RecursionError):
        if isinstance(answer, str) and KEY in answer:
            return well_formed(decode(answer))
    return None
