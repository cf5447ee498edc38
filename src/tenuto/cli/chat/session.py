"""A chat from its greeting to its end."""

import asyncio
import os
import secrets
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from tenuto import Flow, NotFoundError, Run, RunHandle, Status, Tenuto, TenutoError, ThreadRun
from tenuto.api.internals import Internals
from tenuto.cli import terminal
from tenuto.cli.chat import turns
from tenuto.cli.chat.ctrl_c import CtrlC
from tenuto.cli.chat.envelope import Envelope
from tenuto.cli.chat.pipe import Pipe
from tenuto.cli.chat.speech import hanging
from tenuto.cli.flow_files import checked
from tenuto.cli.formatting import brief, file_label, whole
from tenuto.cli.given_files import GivenFile, read_file, unquoted
from tenuto.cli.invocation import Exit, invocation
from tenuto.cli.reporting import report
from tenuto.cli.reporting.histories import show_command
from tenuto.cli.reporting.queues import Queue
from tenuto.cli.watch.keyboard import Keyboard
from tenuto.control.threads.entries import conversations_in
from tenuto.domain.conversations import read_thread_id
from tenuto.domain.data.values import Json
from tenuto.domain.errors import Code, InvalidError
from tenuto.domain.files import require_within
from tenuto.flows.plan import Plan

_RUNS_RECALLED = 5
_LONGEST_RECALLED = 1000
_KEYS = "Ctrl-C cancels a turn, and Ctrl-D leaves."


@dataclass(frozen=True, slots=True)
class Opening:
    flow: str
    thread: str | None
    rest: Json
    field: str | None
    options: Sequence[str]  # Those that coming back needs again, as they were typed.


async def chat(app: Tenuto, opening: Opening) -> Exit:
    flow = await checked(app, opening.flow)
    plan = await Internals(app).plan(flow, to_run_here=True)
    envelope = Envelope(plan, opening.rest, opening.field)
    thread = read_thread_id(opening.thread or envelope.own_thread() or f"chat-{secrets.token_hex(4)}")
    terminal.note(f'Chat with {plan.name} on thread "{thread}".', "bold")
    if envelope.field:
        terminal.note(f"Each message goes into input.{envelope.field}.", "dim")
    if not any(conversations_in(plan, plan.root)):
        advice = "Give an agent step `conversation: NAME`."
        terminal.note(f"No step of this flow remembers, so each message starts afresh. {advice}", "yellow")
    session = _Session(app, flow, plan, envelope, thread)
    try:
        return await session.hold()
    finally:
        if session.has_runs:
            named = [f"--thread={thread}"] if thread.startswith("-") else ["--thread", thread]
            terminal.note(
                f"To come back: {invocation.command('chat', opening.flow, *named, *opening.options)}"
            )


class _Session:
    def __init__(self, app: Tenuto, flow: Flow | str, plan: Plan, envelope: Envelope, thread: str) -> None:
        self.has_runs = False
        self._app, self._flow, self._envelope, self._thread = app, flow, envelope, thread
        self._structured = frozenset(agent.name for agent in plan.agents if agent.output_schema)
        self._files: list[GivenFile] = []
        self._ctrl_c = CtrlC(is_taken=os.isatty(0) and os.isatty(2))
        self._told_of_script = False
        self._keyboard: Keyboard = Pipe()
        if self._ctrl_c.is_taken:
            from tenuto.cli.chat.editor import Editor

            self._keyboard = Editor(self._ctrl_c.press)
            attach = " /attach PATH adds a file to your next message." if envelope.file_fields else ""
            terminal.note(_KEYS + attach, "dim")

    async def hold(self) -> Exit:
        await self._recall()
        run = await self._finish_earlier()
        while not run or run.ended:
            try:
                typed = await self._keyboard.line(turns.YOU)
            except EOFError:
                return Exit.DONE
            try:
                run = await self._take(typed)
            except TenutoError as error:
                if isinstance(self._keyboard, Pipe):
                    raise
                terminal.note(error.message, "red")
                continue
            if run and run.ended and run.status is not Status.SUCCEEDED and isinstance(self._keyboard, Pipe):
                break  # Its later lines rest on an answer that never came.
        return await self._leave_at(run)

    async def _take(self, typed: str) -> Run | None:
        command, _, rest = typed.partition(" ")
        if command == "/attach":
            self._attach(rest.strip())
        elif typed:
            return await self._send(typed)
        return None

    def _attach(self, typed: str) -> None:
        if not (fields := self._envelope.file_fields):
            advice = "give its inputSchema a field with `format: file`"
            raise InvalidError(Code.INVALID_INPUT, f"this flow takes no file; {advice}")
        field, _, path = typed.partition("=")
        if not (path and field in fields):
            field, path = fields[0], typed
            if not typed or len(fields) > 1:
                form = "PATH" if len(fields) == 1 else f"FIELD=PATH, where FIELD is {' or '.join(fields)}"
                raise InvalidError(Code.INVALID_INPUT, f"write /attach {form}")
        given = GivenFile(field, read_file(unquoted(path)))
        require_within(self._app.settings.files.max_bytes, given.file.size, given.file.name)
        self._envelope.input("", [*self._files, given])
        self._files.append(given)
        terminal.note(f"{given.file.name} goes with your next message.", "dim")

    async def _send(self, message: str) -> Run:
        files, self._files = self._files, []
        with self._ctrl_c.turn() as stop:  # Already now, since storing a large file takes a while.
            try:
                value = self._envelope.input(message, files)
                handle = await self._app.start(self._flow, value, thread=self._thread)
            except TenutoError:
                if files:
                    terminal.note("The message was not sent. Attach its files again.", "yellow")
                raise
            self.has_runs = True
            if not handle.created:
                terminal.note(f"The flow's runKey led to run {handle.id}, so nothing new was sent.", "yellow")
            return await self._follow(handle, stop)

    async def _finish_earlier(self) -> Run | None:
        """Works on the thread's unfinished runs. Gives the one that still waits, if one does."""
        while self.has_runs and (unfinished := await Internals(self._app).unfinished_on(self._thread)):
            if not (run := await self._take_up(unfinished[0])).ended:
                return run
        return None

    async def _take_up(self, run: str) -> Run:
        terminal.note(f"Run {run} has not ended, and goes on first.", "yellow")
        created = await Internals(self._app).event(run, 1)
        self._say(turns.YOU, self._message_in(created.data["input"]))
        if report.is_held(await (await self._app.handle(run)).get()):
            terminal.note(report.HELD, "dim")
        with self._ctrl_c.turn() as stop:
            return await self._follow(await self._app.handle(run, work=True), stop)

    async def _follow(self, handle: RunHandle, stop: asyncio.Event) -> Run:
        if (run := await handle.get()).behind:
            terminal.note(report.queued(run), "yellow")
        while (run := await turns.follow(self._app, handle, self._keyboard, self._structured, stop)).behind:
            # The run ahead waits for something. It may be a request that this person can answer.
            if not (await self._take_up(run.behind)).ended:
                return await handle.get()
        if run.status is Status.CANCELLED:
            terminal.note("The turn was cancelled.", "yellow")
        elif run.error:
            terminal.note(report.headline(run), "red")
        if run.scripted and not self._told_of_script:
            terminal.note(report.SCRIPTED, "dim")
        self._told_of_script |= run.scripted
        return run

    async def _leave_at(self, run: Run) -> Exit:
        queue = await Queue.around(self._app, run)
        if not run.ended:
            terminal.note(report.headline(run), "yellow")
        if isinstance(self._keyboard, Pipe):
            terminal.note(f"The chat stops here, after line {self._keyboard.lines_read} of its input.")
        giving_up = [] if run.ended else [invocation.command("cancel", run.id)]
        for text in (
            *report.waits(run),
            *queue.texts(),
            report.next_block(queue.next_commands() + giving_up),
        ):
            terminal.note(text)
        return report.exit_status(run)

    async def _recall(self) -> None:
        with suppress(NotFoundError):
            earlier = await self._app.threads.history(self._thread, limit=_RUNS_RECALLED)
            self.has_runs = True
            if earlier and earlier[0].position > 1:
                terminal.note(f"Earlier messages: {show_command(self._thread)}", "dim")
            for turn in (each for each in earlier if each.run.ended):
                self._say(turns.YOU, self._message_in(turn.input))
                self._recall_reply(turn)

    def _recall_reply(self, turn: ThreadRun) -> None:
        for file in (file for each in turn.messages if each.role == "user" for file in each.files):
            terminal.note(f"[attached: {file_label(file)}]", "dim")
        if turn.run.output is not None:
            text = whole(turns.answer_in(turn.run.output))
            speakers = [each.agent for each in turn.messages if each.agent and each.text == text]
            self._say(speakers[-1] if speakers else turn.run.flow, text)
        elif turn.run.error:
            notes = [each.text for each in turn.messages if each.role == "note"]
            terminal.note(f"[{brief(notes[-1] if notes else turn.run.error.message, 300)}]", "dim")

    def _message_in(self, value: Json) -> str:
        if isinstance(value, dict):
            value = value.get(self._envelope.field or "message", value)
        return "..." if value is None else whole(value)

    def _say(self, speaker: str, text: str) -> None:
        cut = text if len(text) <= _LONGEST_RECALLED else f"{text[:_LONGEST_RECALLED]}..."
        terminal.note(f"{speaker}: {hanging(cut.strip())}", "dim")
