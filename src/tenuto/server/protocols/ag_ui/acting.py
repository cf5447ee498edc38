"""Recording what is new in a post, once however often it is sent."""

from ag_ui import core

from tenuto.api.app import Tenuto
from tenuto.api.for_server.exposed import Exposed
from tenuto.api.handle import RunHandle
from tenuto.api.inputs import checked_json
from tenuto.api.internals import Internals
from tenuto.control.commands.receipts import Receipt
from tenuto.control.commands.start_guards import StartGuards
from tenuto.domain.data.values import fingerprint
from tenuto.domain.errors import Code, InvalidError, NoSuchRunError, NotFoundError, RefusedError
from tenuto.domain.people.access import Caller, Role
from tenuto.domain.people.requests import Answer, Request
from tenuto.server.access import require_role
from tenuto.server.answering import TOO_LATE, answer_as, cancel_as
from tenuto.server.protocols.ag_ui import interrupts
from tenuto.server.protocols.ag_ui.posts import Post
from tenuto.server.protocols.contexts import Contexts
from tenuto.server.protocols.parts import PartError
from tenuto.server.protocols.repeats import start_once
from tenuto.server.protocols.values import input_of

_MOST_ENTRIES = 100


class Acting:
    def __init__(self, app: Tenuto, caller: Caller, flow: Exposed, post: Post) -> None:
        self._app, self._caller, self._flow, self._post = app, caller, flow, post
        self._internals = Internals(app)
        self._tasks = self._internals.tasks(flow.plan.name, caller)
        self._contexts = Contexts("ag-ui", flow.plan, caller.person, "threadId")
        self.notices: list[str] = []  # Of what did not count. An error would leave the client its interrupts.
        self.runs: list[str] = []  # Those that the post is about.
        self.started: str | None = None

    @property
    def thread(self) -> str:
        return self._contexts.thread(self._post.thread_id)

    async def answer(self) -> None:
        """Every payload's shape is checked before the first is recorded."""
        entries, answers = self._post.resume, []
        if len({each.interrupt_id for each in entries}) < len(entries):
            raise InvalidError(Code.INVALID_ANSWER, "resume names an interrupt twice")
        if len(entries) > _MOST_ENTRIES:
            raise InvalidError(Code.INVALID_ANSWER, f"resume has more than {_MOST_ENTRIES} entries")
        for entry in entries:
            is_answer = entry.status == "resolved"
            try:
                run, request = await self._asked(entry)
            except NotFoundError:
                if is_answer:
                    self.notices.append("Your answer did not count: this thread has no such request.")
                continue
            self.runs.append(run)
            if is_answer:
                require_role(self._caller, Role.APPROVER)
                given = interrupts.answer_of(request, checked_json(entry.payload, "the payload"))
                answers.append((run, entry, given))
        for each in answers:
            await self._record(*each)

    async def cancel(self, run: str) -> None:
        require_role(self._caller, Role.OPERATOR)
        await self._require_own(run)
        await cancel_as(self._caller, await self._app.handle(run))
        self.runs.append(run)

    async def start(self, message: core.UserMessage) -> RunHandle:
        require_role(self._caller, Role.OPERATOR)
        parts = self._post.parts(message)
        if parts.text is not None and not parts.text.strip():
            raise PartError("the message is empty")

        async def start(guards: StartGuards) -> RunHandle:
            value = await input_of(parts, self._flow.plan, self._app.files)
            thread = self._contexts.thread_to_start(self._post.thread_id, message.id, value)
            return await self._internals.start(self._flow.pinned, value, None, thread, None, guards)

        # Some clients count their messages from 1 in each thread.
        guards = self._contexts.guards(fingerprint([self._post.thread_id, message.id]))
        run = await start_once(self._app, self._flow.plan, guards, parts.in_brief(), start)
        self.runs.append(run.id)
        self.started = run.id
        return run

    async def _asked(self, entry: core.ResumeEntry) -> tuple[str, Request]:
        """The request, and the root run that it belongs to."""
        request = (await self._internals.requests.get(entry.interrupt_id.partition("@")[0])).request
        root = await self._app.handle(request.run)
        while parent := (await self._internals.parts(root.id).overview()).run.parent:
            root = await self._app.handle(parent)
        await self._require_own(root.id)
        return root.id, request

    async def _require_own(self, run: str) -> None:
        """One token may serve many customers, whom only the `threadId` keeps apart."""
        found = (await self._tasks.get(run)).run
        # A message may join a run on no thread, by its key.
        is_joinable = self._flow.plan.run_key and not found.thread
        if found.thread != self.thread and not is_joinable:
            raise NoSuchRunError(run)

    async def _record(self, run: str, entry: core.ResumeEntry, given: Answer) -> None:
        # With the payload in its id, somebody who has voted can still refuse.
        content = [entry.interrupt_id, entry.payload]
        receipt = Receipt(
            self._contexts.guards(f"resume/{fingerprint(content)}"), self._flow.plan, run, content
        )
        request, _, asked_at = entry.interrupt_id.partition("@")
        try:
            await answer_as(
                self._app,
                self._caller,
                run,
                request,
                given.value,
                data=given.data,
                comment=given.comment,
                asked_at=asked_at,
                receipt=receipt,
            )
        except RefusedError as error:
            if await self._tasks.has(receipt):
                return
            if error.code not in (*TOO_LATE, Code.ALREADY_VOTED):
                raise
            self.notices.append(f"Your answer did not count: {error.message}.")
