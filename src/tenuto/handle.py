"""A run, as a program holds it."""

from collections.abc import AsyncIterator

from tenuto.control import commands, views
from tenuto.domain.errors import Code, InvalidError, TenutoError
from tenuto.domain.events import Event
from tenuto.domain.requests import Answer
from tenuto.domain.runs import Run
from tenuto.domain.statuses import UNFINISHED, Status
from tenuto.domain.values import Json, plain
from tenuto.runtime import Runtime

_RECHECK_SECONDS = 0.25


class RunHandle:
    """Holds only an id, so it stays good whichever process works on the run."""

    def __init__(self, runtime: Runtime, run_id: str, *, worked_here: bool) -> None:
        self.id = run_id
        self._runtime = runtime
        self._worked_here = worked_here

    def __repr__(self) -> str:
        return f"<RunHandle {self.id}>"

    async def get(self) -> Run:
        """The run as it stands now."""
        return await self._runtime.observers.read(views.read_run, self._runtime.plans, self.id)

    async def wait(self) -> Run:
        """The run once it ends, or waits for a person, a signal or a timer more than a minute away."""
        return await self._at_rest(until_end=False)

    async def result(self) -> Run:
        """The run once it has ended, in whatever way. Its `status` says how."""
        return await self._at_rest(until_end=True)

    def events(self, after: int = 0, *, follow: bool = True) -> AsyncIterator[Event]:
        """The journal after that `seq`. With `follow`, it goes on until the run has ended."""
        return self._runtime.observers.events(self.id, after, follow)

    async def answer(
        self,
        value: object,
        *,
        request: str | None = None,
        data: object = None,
        comment: str | None = None,
        by: str | None = None,
    ) -> str:
        """Answers that request, or the only open one, and gives its id. The first answer wins."""
        answer = Answer(*_given([value, data, comment, by], "the answer", Code.INVALID_ANSWER))
        return await self._runtime.writer.submit(commands.answer, self.id, request, answer)

    async def signal(self, name: str, data: object = None) -> None:
        """Sends a signal, which is kept until a step waits for it."""
        name, data = _given([name, data], "the signal", Code.INVALID_INPUT)
        await self._runtime.writer.submit(commands.signal, self.id, name, data)

    async def cancel(self) -> None:
        """Records the wish. The run ends once its effects are settled and its steps compensated."""
        await self._runtime.writer.submit(commands.cancel, self.id)

    async def _at_rest(self, until_end: bool) -> Run:
        observers = self._runtime.observers
        with observers.watch(self.id, every_event=False) as watch:
            while True:
                if watch.status not in UNFINISHED or await observers.read(views.rests, self.id, until_end):
                    run = await self._view()
                    if run.ended or (run.status is Status.WAITING and not until_end):
                        return run
                # A child run's timer can come and go without any event in this run.
                await watch.changed(None if until_end or watch.status != Status.WAITING else _RECHECK_SECONDS)

    async def _view(self) -> Run:
        if self._worked_here:
            return await self._runtime.writer.submit(views.take_run, self.id)
        return await self.get()


def _given(value: object, what: str, code: Code) -> Json:
    try:
        return plain(value, what)
    except TenutoError as error:
        raise InvalidError(code, error.message) from None
