"""Running a pattern's workflow to its end, through the questions that it asks on the way."""

from typing import Any

import agent_framework as maf
from agent_framework_orchestrations import HandoffAgentUserRequest, MagenticPlanReviewRequest

from tenuto.adapters.maf import checkpoints, internals, patterns
from tenuto.adapters.maf.context import SessionContext
from tenuto.adapters.maf.magentic import Manager
from tenuto.adapters.session import Events
from tenuto.domain.errors import Code, TenutoError
from tenuto.flows.plan import Concurrent, GroupChat, Handoff, Magentic, Orchestration, Sequential
from tenuto.worker.agents.port import Finish


class OrchestrationRun:
    def __init__(self, context: SessionContext, body: Orchestration) -> None:
        self._context = context
        self._pattern = body.pattern
        self._workflow = self._build(body)
        internals.lift_superstep_limit(self._workflow)
        self._opening: dict[str, Any] = {"message": context.task.prompt}

    async def restore(self, state: bytes) -> None:
        checkpoint = await checkpoints.load(self._workflow, self._context, state)
        storage = maf.InMemoryCheckpointStorage()
        self._opening = {"checkpoint_id": await storage.save(checkpoint), "checkpoint_storage": storage}

    async def events(self) -> Events:
        if isinstance(self._pattern, Magentic) and not self._context.task.prompt.strip():
            raise TenutoError(Code.INVALID_VALUE, "the prompt is empty, so the manager has no task to plan")
        if self._context.task.native_checkpoints:
            checkpoints.save_after_turns(self._workflow, self._context)
        try:
            requests = await self._run(**self._opening)
            while requests:
                yield None
                responses = {request.request_id: await self._answer(request.data) for request in requests}
                self._context.progress.questions += 1
                requests = await self._run(responses=responses)
        finally:
            internals.break_cycles(self._workflow)
            self._context.release()
        yield self._finish()

    def _build(self, body: Orchestration) -> maf.Workflow:
        match body.pattern:
            case Sequential():
                return patterns.sequential(self._context, body, body.pattern)
            case Concurrent():
                return patterns.concurrent(self._context, body)
            case Handoff():
                return patterns.handoff(self._context, body, body.pattern)
            case GroupChat():
                return patterns.group_chat(self._context, body, body.pattern)
            case Magentic():
                self._manager = Manager(self._context, body, body.pattern)
                return self._manager.workflow()

    async def _run(self, **how: Any) -> list[maf.WorkflowEvent[Any]]:
        """Runs until the workflow is idle, and gives the questions that it waits on."""
        try:
            result: maf.WorkflowRunResult = await self._workflow.run(**how)
        except ValueError as error:
            if isinstance(self._pattern, GroupChat) and self._pattern.selector:
                raise TenutoError(
                    Code.INVALID_MODEL_OUTPUT,
                    f'the selector "{self._pattern.selector.name}" made no usable choice; '
                    "it must name a participant or end the chat",
                ) from error
            raise
        return result.get_request_info_events()

    async def _answer(self, request: object) -> object:
        ask, progress, pattern = self._context.gateways.ask, self._context.progress, self._pattern
        number = progress.questions + 1
        if (
            isinstance(request, HandoffAgentUserRequest)
            and isinstance(pattern, Handoff)
            and pattern.interactive
        ):
            text, _ = await ask(f"reply-{number}", "text", progress.last_text)
            return request.create_response(text) if text.strip() else request.terminate()
        if isinstance(request, MagenticPlanReviewRequest):
            verdict, comment = await ask(f"plan-{number}", "planReview", self._manager.plan_text)
            return (
                request.approve() if verdict == "approve" else request.revise(comment or "Revise the plan.")
            )
        raise TenutoError(
            Code.INTERACTION_UNSUPPORTED,
            "the orchestration asked for a person, which this flow does not enable",
        )

    def _finish(self) -> Finish:
        pattern, progress = self._pattern, self._context.progress
        if isinstance(pattern, Magentic) and not progress.answered:
            raise self._manager.out_of("maxRounds", pattern.max_rounds)
        stopped = patterns.stop(pattern, progress) if isinstance(pattern, Handoff | GroupChat) else None
        return stopped or Finish()
