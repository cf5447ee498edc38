"""Whether a recorded reply came from the model, settings and tools that a call has now."""

import re

from tenuto.domain.contracts import Contracts
from tenuto.flows.plan import Agent
from tenuto.providers.profiles import Provider
from tenuto.replay.options import PlayOptions
from tenuto.replay.records.record import ModelRecord, Record
from tenuto.store.tables.calls import guest_of
from tenuto.worker.attempt_lease import AttemptLease
from tenuto.worker.model_calls.setup import Question, Setup, model_name


class Setups:
    def __init__(self, record: Record, options: PlayOptions) -> None:
        self._record = record
        self._options = options

    def fits(self, attempt: AttemptLease, question: Question, record: ModelRecord) -> bool:
        recall, agent = attempt.lease.recall, question.agent
        if record.conversation != (recall.conversation if recall else None):
            return False
        before = _agent_of(record)
        if before and before.output_schema != agent.output_schema:
            return False
        if not record.exchange.setup:  # A ledger of store format 1 has none.
            return self._is_named_alike(attempt, question, record) and self._is_alike(attempt, before, agent)
        old, new = Setup(*record.exchange.setup), question.setup
        if old.settings != new.settings or old.model not in self._models(attempt, question, record):
            return False
        if any(name.partition(".")[0] in self._options.unlisted for name in agent.tools if "." in name):
            return self._is_alike(attempt, before, agent)  # What those tools say of themselves is not known.
        return old.tools == new.tools

    def _models(self, attempt: AttemptLease, question: Question, record: ModelRecord) -> set[str]:
        """A wrapped agent may have fallen back on another model, and a run may have changed its own."""
        name = question.agent.name.partition(".")[0]
        if question.agent.wrapped:
            own = attempt.services.wrapped.models_of(name, attempt.lease.model)
            is_lead = name == question.agent.name  # Each member of a team has a model of its own.
            return {question.setup.model, *(model_name(each.profile) for each in own if is_lead)}
        return {
            question.setup.model,
            *(model_name(each[0].profile) for each in self._chains(attempt, question, record)),
        }

    def _chains(self, attempt: AttemptLease, question: Question, record: ModelRecord) -> list[list[Provider]]:
        chosen = [self._options.model] if self._options.model else self._record.runs[record.run].models
        providers = attempt.services.providers
        known = [each for each in chosen if each or providers.configured(question.agent.model)]
        return [providers.chain(question.agent.model, each) for each in known]

    def _is_named_alike(self, attempt: AttemptLease, question: Question, record: ModelRecord) -> bool:
        """The provider's own name for a model may have a date or a version behind it."""
        chosen, past = self._options.model, self._record.runs[record.run]
        if question.profile.script and chosen and chosen not in past.models:
            return False
        chains = [] if question.agent.wrapped else self._chains(attempt, question, record)
        return any(
            (question.agent.wrapped or profile.provider == record.exchange.provider)
            and re.fullmatch(rf"{re.escape(profile.model)}([-@][\d-]{{4,}})?", record.exchange.reply.model)
            for profile in (question.profile, *(each.profile for chain in chains for each in chain))
        )

    def _is_alike(self, attempt: AttemptLease, before: Agent | None, agent: Agent) -> bool:
        """As far as the two flows and their tools' contracts tell."""
        if not before:  # It is a summarizer, or a part of a wrapped agent.
            return True
        old, new = self._record.root.state.contracts, attempt.lease.contracts
        shared = [name for name in agent.tools if name in old.tools and name in new.tools]
        return _offer(before, old, shared) == _offer(agent, new, shared)


def _agent_of(record: ModelRecord) -> Agent | None:
    agents = getattr(record.during.step.body, "agents", ()) if record.during else ()
    return next((each for each in agents if each.name == guest_of(record.lane)), None)


def _offer(agent: Agent, contracts: Contracts, tools: list[str]) -> list[object]:
    parameters = [contracts.tools[name].parameters for name in tools]
    others = [each.spec for each in agent.flow_tools]
    return [agent.tools, parameters, others, agent.temperature, agent.max_output_tokens]
