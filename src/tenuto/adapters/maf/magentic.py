"""The Magentic pattern, with a manager whose failures and bounds are errors and not answers."""

from dataclasses import replace

import agent_framework as maf
from agent_framework_orchestrations import (
    MagenticBuilder,
    MagenticContext,
    MagenticProgressLedger,
    StandardMagenticManager,
)

from tenuto.adapters.maf.context import SessionContext
from tenuto.adapters.maf.internals import broadcast_directly
from tenuto.adapters.maf.member import Duty, Member
from tenuto.adapters.maf.patterns import aliases, team
from tenuto.domain.data.values import JsonObject
from tenuto.domain.errors import Code, TenutoError
from tenuto.flows.plan import Magentic, Orchestration

_PLANNING = (Duty("facts"), Duty("plan"))


class Manager(StandardMagenticManager):
    def __init__(self, context: SessionContext, body: Orchestration, pattern: Magentic) -> None:
        self._member = Member(context, pattern.manager, "manager")
        super().__init__(
            self._member,
            max_round_count=pattern.max_rounds,
            max_stall_count=pattern.max_stalls,
            progress_ledger_retry_count=1,  # The gateway repairs a reply, and says what was wrong with it.
        )
        self._context = context
        self._body = body
        self._pattern = pattern
        self._aliases = aliases(body)
        self._failure: TenutoError | None = None

    def workflow(self) -> maf.Workflow:
        members = team(self._context, self._body)
        reviewed = self._pattern.plan_review
        workflow = MagenticBuilder(participants=members, manager=self, enable_plan_review=reviewed).build()
        broadcast_directly(workflow, members)
        return workflow

    @property
    def plan_text(self) -> str:
        """In the manager's words alone, without the framework's text around them."""
        return self.task_ledger.plan.text if self.task_ledger else ""

    async def plan(self, magentic_context: MagenticContext) -> maf.Message:
        self._member.duties = iter(_PLANNING)
        return await super().plan(self._named(magentic_context))

    async def replan(self, magentic_context: MagenticContext) -> maf.Message:
        # The framework answers any failed progress check with a new plan, so this is where one can end it.
        if self._failure:
            raise self._failure
        if magentic_context.reset_count > self._pattern.max_resets:
            raise self.out_of("maxResets", self._pattern.max_resets)
        self._member.duties = iter(_PLANNING)
        return await super().replan(self._named(magentic_context))

    async def create_progress_ledger(self, magentic_context: MagenticContext) -> MagenticProgressLedger:
        self._failure = TenutoError(
            Code.INVALID_MODEL_OUTPUT,
            f'the manager "{self._pattern.manager.name}" gave no usable report of progress; '
            f"it must say that the task is done, or name one of {', '.join(self._aliases)}",
        )
        self._member.duties = iter([Duty("progress", _progress_schema(list(self._aliases)))])
        ledger = await super().create_progress_ledger(self._named(magentic_context))
        if not ledger.is_request_satisfied.answer:
            ledger.next_speaker.answer = self._aliases[str(ledger.next_speaker.answer)]
        self._failure = None
        return ledger

    async def prepare_final_answer(self, magentic_context: MagenticContext) -> maf.Message:
        self._member.duties = iter([Duty("answer", self._pattern.manager.output_schema)])
        answer = await super().prepare_final_answer(magentic_context)
        self._context.progress.answered = True
        return answer

    def out_of(self, key: str, bound: int) -> TenutoError:
        return TenutoError(
            Code.LIMIT_REACHED,
            f'the manager "{self._pattern.manager.name}" had no answer within {key} ({bound}); '
            f"raise {key} or narrow the task",
        )

    def _named(self, context: MagenticContext) -> MagenticContext:
        described = {agent.name: agent.description or agent.name for agent in self._body.participants}
        return replace(context, participant_descriptions=described)


def _progress_schema(names: list[str]) -> JsonObject:
    answers: dict[str, JsonObject] = {
        "is_request_satisfied": {"type": "boolean"},
        "is_in_loop": {"type": "boolean"},
        "is_progress_being_made": {"type": "boolean"},
        # A manager that is done often names nobody.
        "next_speaker": {"type": "string", "enum": [*names, ""]},
        "instruction_or_question": {"type": "string"},
    }
    return _closed({key: _closed({"reason": {"type": "string"}, "answer": a}) for key, a in answers.items()})


def _closed(properties: JsonObject) -> JsonObject:
    return {
        "type": "object",
        "properties": properties,
        "required": [*properties],
        "additionalProperties": False,
    }
