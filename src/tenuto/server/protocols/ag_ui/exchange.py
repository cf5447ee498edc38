"""One post: act on it, show the thread, follow its runs until they end or rest, and say how they stand."""

from collections.abc import AsyncGenerator
from contextlib import aclosing

from ag_ui import core
from fastapi import Response

from tenuto.api.app import Tenuto
from tenuto.api.for_server.exposed import Exposed
from tenuto.api.internals import Internals
from tenuto.control.reading.chats import SHOWN
from tenuto.control.reading.tasks import Task
from tenuto.domain.data.values import JsonObject, readable
from tenuto.domain.errors import Code, InvalidError, RefusedError
from tenuto.domain.people.access import Caller
from tenuto.domain.people.requests import Request, RequestKind
from tenuto.domain.statuses import Status
from tenuto.domain.views.runs import Run
from tenuto.server.answering import dated_id
from tenuto.server.protocols.ag_ui import interrupts
from tenuto.server.protocols.ag_ui.acting import Acting
from tenuto.server.protocols.ag_ui.posts import Post
from tenuto.server.protocols.ag_ui.screen import Screen, call_id, written
from tenuto.server.protocols.ag_ui.transcript import Call, Text, Transcript, message_id
from tenuto.server.protocols.connection import Stream
from tenuto.server.protocols.numbers import unroundable

_BROKEN = core.RunErrorEvent(message="the stream broke off; the run goes on, so post again")


class Exchange:
    def __init__(self, app: Tenuto, caller: Caller, flow: Exposed, post: Post) -> None:
        self._post = post
        self._internals = Internals(app)
        self._tasks = self._internals.tasks(flow.plan.name, caller)
        self._chats = self._internals.chats(flow.plan.name)
        self._acting = Acting(app, caller, flow, post)
        self._screen = Screen(post.shown)
        self._transcripts: dict[str, Transcript] = {}
        self._passing: list[Text | Call] = []  # What is said in this stream only.
        # These would come straight back. A new message waits behind them, so then they must.
        cancelled = {each.interrupt_id for each in post.resume if each.status == "cancelled"}
        self._set_aside = set() if post.message else cancelled

    async def respond(self) -> Response:
        """A refusal of the caller is one of HTTP. A refusal of what they sent is an event."""
        try:
            await self._act()
            rest = self._events()
        except (InvalidError, RefusedError) as error:
            if error.code is Code.FORBIDDEN:
                raise
            rest = _only(core.RunErrorEvent(message=error.info.message, code=str(error.code)))
        return Stream(written(_started(self._post.thread_id, self._post.run_id)), rest, written(_BROKEN))

    async def _act(self) -> None:
        """The history is read before an answer or a start, so all that they set off is streamed."""
        post, acting, transcripts = self._post, self._acting, self._transcripts
        thread = acting.thread
        if post.cancels:
            await acting.cancel(post.cancels)
        if history := await self._chats.thread(thread):
            await self._internals.require_thread(thread)
        transcripts |= {each.created.run: Transcript(each) for each in history}
        await acting.answer()
        created = None
        try:
            if post.message and (run := await acting.start(post.message)).created:
                created = run.id
        except (InvalidError, RefusedError) as error:
            if not post.resume:
                raise
            acting.notices.append(f"Your message was refused: {error.info.message}.")
        for each in acting.runs:
            if each not in transcripts:  # It is new or old, or a `runKey` leads off this thread.
                transcripts[each] = Transcript(await self._chats.run(each, 1 if each == created else None))

    async def _events(self) -> AsyncGenerator[list[JsonObject], None]:
        screen, task = self._screen, None
        self._show()
        yield screen.take()
        for transcript in [each for each in self._transcripts.values() if not each.ending]:
            async with aclosing(self._follow(transcript)) as following:
                async for task in following:  # noqa: B007  The last one says how it stands.
                    if events := screen.take():
                        yield events
            screen.close()
            if task and not task.run.ended:
                break  # The others are queued behind it.
        else:
            if last := self._acting.started or next(reversed(self._transcripts), None):
                task = await self._tasks.get(last)
        ending = self._ending(task)
        self._show()
        for event in ending:
            screen.send(event)
        yield screen.take()

    async def _follow(self, transcript: Transcript) -> AsyncGenerator[Task, None]:
        screen = transcript.listener = self._screen
        for step in transcript.steps:
            screen.began(step)
        async with aclosing(self._tasks.follow(transcript.run, SHOWN, transcript.through)) as following:
            async for progress in following:
                transcript.add(progress.events, await self._chats.calls(progress.events))
                if screen.is_stale:
                    self._show()
                yield (task := progress.task)
                if progress.is_current and (task.run.ended or self._to_ask(task) or await self._rests(task)):
                    return

    async def _rests(self, task: Task) -> bool:
        if self._post.waits:
            return False
        return (task.asks and task.run.status is Status.COMPENSATING) or await self._chats.rests(task.run)

    def _to_ask(self, task: Task) -> list[Request]:
        """Only what the caller may answer, since a client can do nothing else until it has answered."""
        asked = task.run.requests if task.asks else []
        return [each for each in asked if each.may_answer and dated_id(each) not in self._set_aside]

    def _ending(self, task: Task | None) -> list[core.BaseEvent]:
        post = self._post
        finished = core.RunFinishedEvent(
            thread_id=post.thread_id, run_id=post.run_id, outcome=core.RunFinishedSuccessOutcome()
        )
        self._tell(task.run.id if task else "0" * 16, "notice", " ".join(self._acting.notices))
        if not task:
            return [finished]
        run = task.run
        finished.metadata = {"run": run.id, "status": str(run.status)}
        if asked := [self._interrupt(run.id, each) for each in self._to_ask(task)]:
            finished.outcome = core.RunFinishedInterruptOutcome(interrupts=asked)
        elif not run.ended:
            self._tell(run.id, "waiting", _why_waiting(run))
        elif run.status is Status.CANCELLED:
            finished.outcome = core.RunFinishedCancelledOutcome()
        elif not run.error:
            finished.result = unroundable(run.output)
        elif post.shown and message_id(run.id, run.last_seq) not in post.shown:  # Or else it is history.
            error = run.error
            failed = core.RunErrorEvent(
                message=error.message, code=str(error.code), metadata=finished.metadata
            )
            # Only RUN_FINISHED clears a client's interrupts, and with them it would send no new message.
            return (
                [finished, _started(post.thread_id, f"{post.run_id}-failed"), failed]
                if post.resume
                else [failed]
            )
        return [finished]

    def _interrupt(self, run: str, request: Request) -> core.Interrupt:
        if request.kind != RequestKind.TOOL_APPROVAL:
            return interrupts.interrupt(request, None)
        if not (call := self._transcripts[run].call_awaiting(request.id)):  # It is a child run's.
            tool, arguments = request.details["tool"], readable(request.details["arguments"])
            self._passing.append(call := Call(message_id(run, request.id), tool, arguments))
            self._screen.called(call)
        return interrupts.interrupt(request, call_id(call))

    def _tell(self, run: str, what: str, words: str) -> None:
        if words:
            self._passing.append(Text(message_id(run, what), words))

    def _show(self) -> None:
        said = [entry for each in self._transcripts.values() for entry in each.entries]
        self._screen.show(said + self._passing)


def _started(thread: str, run: str) -> core.RunStartedEvent:
    return core.RunStartedEvent(thread_id=thread, run_id=run, protocol_version=core.PROTOCOL_VERSION)


async def _only(event: core.BaseEvent) -> AsyncGenerator[list[JsonObject], None]:
    yield [written(event)]


def _why_waiting(run: Run) -> str:
    if run.requests:
        names = ", ".join(dict.fromkeys(name for each in run.requests for name in each.to))
        return f"This waits for an answer from {names}." if names else "This waits for an answer."
    if run.paused:
        return "This waits, since its flow is paused."
    return (
        "This waits for its turn." if run.behind or run.queued else "This is waiting, and will go on later."
    )
