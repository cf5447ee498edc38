"""One turn of a remote agent: a message, the answers to its questions, and its reply.

In the turn's lane of the ledger, each message is a call of a tool. Its result is the task's next report that
asks or ends. The report that the send itself gave, with the task's id, is the result of that call's effect.
"""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from tenuto.control.dispatch import reports
from tenuto.domain import remote_tasks as states
from tenuto.domain.config.remote_agents import RemoteAgent
from tenuto.domain.data.values import JsonObject, decode, encode
from tenuto.domain.errors import Code, TenutoError
from tenuto.domain.events import AnyPayload
from tenuto.domain.events.attempts import RemoteTaskEnded, ToolCallCompleted, TurnStarted
from tenuto.domain.files import current_scope
from tenuto.flows.plan import AgentTurn
from tenuto.providers.messages import Reply, ToolCall
from tenuto.remote import contexts, messages, questions, watching
from tenuto.remote.faults import Misconfigured, NoSuchTask, RemoteFault
from tenuto.remote.report import Report
from tenuto.remote.sending import MessageTool
from tenuto.store.tables.calls import FOLLOW_UP
from tenuto.tools.base import ServerAway
from tenuto.worker import files
from tenuto.worker.agents.guests import GuestTurn
from tenuto.worker.interruptions import FinalError, Wait
from tenuto.worker.ledger import Exchange
from tenuto.worker.tool_calls.call import Call, call_tool

if TYPE_CHECKING:
    from tenuto.remote.client.connection import Connection

_SURELY_UNDONE = (states.FAILED, states.REJECTED, states.CANCELED)


class RemoteTurn:
    """Without a connection, stand-ins give every report, and no task is looked at."""

    def __init__(self, turn: GuestTurn, settings: RemoteAgent, connection: "Connection | None") -> None:
        self._turn, self._settings, self._connection = turn, settings, connection
        self._attempt, self._ledger = turn.attempt, turn.ledger
        self._name, self._lane = turn.agent.name, turn.lane(turn.agent.name)
        self._doubted: set[int] = set()  # The seqs of the messages that a new one might repeat.
        self._just_heard: set[int] = set()  # And of those whose result this lease has recorded.

    async def run(self) -> str:
        first = self._ledger.upcoming(self._lane)
        if first and first.request != self._turn.asked:
            await self._attempt.write(reports.diverge, self._lane, 1)
            self._doubted.update(each.seq for each in self._ledger.recorded(self._lane))
            first = await self._note(await self._first_message())
        while True:
            began = (
                first or self._ledger.upcoming(self._lane) or await self._note(await self._first_message())
            )
            report, is_old = await self._task_from(began)
            text, misfit = messages.output(report, self._turn.output_schema)
            if report.state == states.COMPLETED and not (report.fault or misfit):
                await self._keep_context(report)
                return text
            # Only a later try starts another task. It asks first, unless this one surely did not succeed.
            if not is_old:
                raise self._failure(report, misfit)
            if report.state not in _SURELY_UNDONE:
                self._doubted.add(began.seq)
            first = None

    async def _task_from(self, exchange: Exchange) -> tuple[Report, bool]:
        """Follows a task to its end. Also says whether an earlier try has failed with that already."""
        asked, began_in = None, exchange.tries
        while True:
            self._ledger.serve(exchange)
            if not (entry := exchange.results.get(1)):
                with files.new_scope(self._attempt):
                    entry = await self._record(exchange, await self._exchange(exchange, asked))
            report = Report.of(entry["result"])
            if report.state not in states.ASKING:
                # An earlier try cancelled its task as it failed, and did not wait to read of that.
                tried_in = began_in if report.state == states.CANCELED else entry["try"]
                return report, tried_in != self._attempt.lease.tries
            exchange, asked = (
                self._ledger.upcoming(self._lane) or await self._answer(exchange, report),
                report,
            )

    async def _first_message(self) -> JsonObject:
        context = await contexts.context_of(self._turn)
        said = await self._content(contexts.prompt_of(self._turn, bool(context)), self._turn.files)
        return said | ({"context": context} if context else {})

    async def _content(self, text: str, attached: tuple[JsonObject, ...] = ()) -> JsonObject:
        takes_data = not self._connection or (text[:1] == "{" and await self._connection.takes_data())
        return messages.content(self._name, text, attached, takes_data)

    async def _answer(self, exchange: Exchange, asked: Report) -> Exchange:
        """Notes the answer to send. If the task has gone on by itself, it is empty, and is not sent."""
        attempt, number = self._attempt, exchange.nth
        about = {key: value for key in ("task", "context", "request") if (value := getattr(asked, key))}
        task = asked.task or f"{attempt.lease.run}/{attempt.lease.step}/{self._lane}"  # A stub names none.
        about["question"] = f"{task}/{number}/{asked.question or ''}"
        may_be_over = asked.refusal or exchange.tries != attempt.lease.tries
        answer = None if may_be_over and await self._has_gone_on(asked) else await self._ask(exchange, asked)
        if answer is None or await self._has_gone_on(asked):
            await questions.withdraw(attempt, exchange.seq, asked)
            return await self._note(about)
        try:
            return await self._note(await self._content(answer) | about)
        except FinalError:  # Data that A2A would round is still exact as text.
            return await self._note(messages.content(self._name, answer, (), False) | about)

    async def _ask(self, exchange: Exchange, asked: Report) -> str | None:
        """None if the task has ended or gone on with no word from us."""
        try:
            return await questions.answer_to(
                self._attempt, self._name, self._settings.to, exchange.seq, asked
            )
        except Wait as wait:
            if not self._connection:
                raise
            # A person's time must use up neither `retry_for` nor the step's timeout.
            with suppress(ServerAway, RemoteFault), self._attempt.clock.paused():
                if exchange.seq not in self._just_heard and await self._has_gone_on(asked):
                    return None
            raise Wait(wait.reason, wait.requests, pause_ms=1) from None  # `watching.spaced` lengthens it.

    async def _has_gone_on(self, asked: Report) -> bool:
        if not (self._connection and asked.task):
            return False
        with files.new_scope(self._attempt):
            now = await watching.look(self._connection, asked)
        if asked.request and now.request:
            return now.request != asked.request
        # Its time may change with no new question, and then the answer still holds.
        return now.state != asked.state or now.question not in (None, asked.question)

    async def _note(self, said: JsonObject) -> Exchange:
        """Puts the message in the ledger before it is sent, so that every later lease sends the same."""
        turn, nth = self._turn, self._ledger.position[self._lane] + 1
        tool = (states.answer_tool if "question" in said else states.send_tool)(self._name)
        reply = Reply("", (ToolCall(f"call_{nth}", tool, encode(said)),))
        tries = self._attempt.lease.tries
        exchange = Exchange(self._lane, nth, turn.asked, reply, states.ADAPTER, 0, False, None, tries)
        started = [TurnStarted(agent=self._name, turn=turn.number)]
        exchange.seq = await self._attempt.write(
            reports.record_call, (self._lane, nth, 0), exchange.encoded(), started
        )
        return exchange

    async def _exchange(self, exchange: Exchange, asked: Report | None) -> Report:
        attempt, connection, said = (
            self._attempt,
            self._connection,
            decode(exchange.reply.tool_calls[0].arguments),
        )
        is_fresh = exchange.seq > attempt.lease.token
        if asked and not said.keys() & {"text", "data"}:
            report = asked
        elif (report := await self._send(exchange, said, asked)).refusal:
            return report
        if not connection:
            return report
        if report.task:
            report = await watching.at_rest(attempt, connection, report, asked, is_fresh)
        report = await watching.with_downloads(connection, self._settings, report)
        await files.keep(attempt, current_scope(), report.files)
        return report

    async def _send(self, exchange: Exchange, said: JsonObject, asked: Report | None) -> Report:
        """Or else gives what the send gave before."""
        attempt, run = self._attempt, self._attempt.lease.run
        real = MessageTool(self._name, self._connection, answers=bool(asked))
        if asked and exchange.seq < attempt.lease.token:
            real.is_outdated = partial(self._has_gone_on, asked)
        tool = attempt.services.toolbox.lend(real)
        if self._connection:
            await self._connection.card()  # So that an agent that is down leaves no intent behind.
        apart = frozenset(f"{run}/{seq}" for seq in self._ledger.seqs() if seq not in self._doubted)
        # The token stands for its seq: no earlier lease can have made it as an ordinary call.
        call = Call(
            tool, tool.spec.name, said, f"{run}/{exchange.seq}.1", attempt.lease.token, self._name, apart
        )
        try:
            result, is_reused = await call_tool(attempt, call)
        except TenutoError:
            if isinstance(refusal := real.refusal, Misconfigured):
                raise refusal from None
            if not refusal:
                raise
            if asked and isinstance(refusal, NoSuchTask):
                return Report(states.FORGOTTEN, asked.task, asked.context)
            return (
                replace(asked, refusal=str(refusal)) if asked else Report(states.REJECTED, text=str(refusal))
            )
        report = Report.of(result)
        if asked and asked.task and self._connection and not report.task:  # A person has said `done`.
            return Report(states.WORKING, asked.task, asked.context)
        if is_reused and report.task and self._connection and (report.fault or report.state in states.ASKING):
            return Report(states.WORKING, report.task, report.context)  # That was long ago.
        return report

    async def _record(self, exchange: Exchange, report: Report) -> JsonObject:
        call = exchange.reply.tool_calls[0]
        entry = {"tool": call.name, "result": report.to_json(), "try": self._attempt.lease.tries}
        events: list[AnyPayload] = []
        if report.task and report.state in (*states.ENDED, states.FORGOTTEN):
            events.append(RemoteTaskEnded(agent=self._name, task=report.task, state=report.state))
        shown = decode(call.arguments)
        events.append(
            ToolCallCompleted(tool=call.name, agent=self._name, turn=self._turn.number, arguments=shown)
        )
        await self._attempt.write(reports.record_call, (self._lane, exchange.nth, 1), encode(entry), events)
        exchange.results[1] = entry
        self._just_heard.add(exchange.seq)
        return entry

    async def _keep_context(self, report: Report) -> None:
        """A thread keeps it as the conversation's holder, for its next run."""
        lease, last = self._attempt.lease, self._ledger.served(self._lane)[-1]
        if (
            report.context
            and lease.recall
            and isinstance(lease.body, AgentTurn)
            and FOLLOW_UP not in last.results
        ):
            place, value = (self._lane, last.nth, FOLLOW_UP), encode({"holder": report.context})
            started = [TurnStarted(agent=self._name, turn=self._turn.number)]
            await self._attempt.write(reports.record_call, place, value, started)

    def _failure(self, report: Report, misfit: str | None) -> TenutoError:
        who = f'remote agent "{self._name}"'
        words = messages.in_words(report)
        why = f": {self._connection.quoted(words) if self._connection else words}" if words else ""
        match report.state:
            case states.FAILED:
                return TenutoError(Code.AGENT_FAILED, f"{who} failed{why}")
            case states.REJECTED:
                return FinalError(Code.AGENT_FAILED, f"{who} rejected the task{why}")
            case states.CANCELED:
                return FinalError(Code.AGENT_FAILED, f"the task was cancelled at {who}{why}")
            case states.FORGOTTEN:
                message = f"{who} no longer knows task {report.task}, so it is unknown what came of that"
                return FinalError(Code.OUTCOME_UNKNOWN, message)
        cause = report.fault or misfit or f'it has the state "{report.state}"'
        return FinalError(Code.INVALID_MODEL_OUTPUT, f"the reply of {who} cannot be used: {cause}")
