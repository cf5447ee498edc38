"""What `run` and `resume` share: work on a run, watch it, and say how it stopped."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass

from tenuto import InvalidError, Run, RunHandle, Status, Tenuto
from tenuto.api.internals import Internals
from tenuto.cli import terminal
from tenuto.cli.flow_files import checked
from tenuto.cli.formatting import whole
from tenuto.cli.given_files import GivenFile, with_files
from tenuto.cli.invocation import Exit, invocation
from tenuto.cli.reporting import report
from tenuto.cli.reporting.queues import Queue, read_queue
from tenuto.cli.session import STOPPING, Interrupted, with_app
from tenuto.cli.watch.watcher import Watcher
from tenuto.domain.data.values import Json
from tenuto.domain.schemas.files import file_fields
from tenuto.domain.times import now_ms, parse_time

_STYLES = {Status.SUCCEEDED: "green", Status.WAITING: "yellow"}


@dataclass(frozen=True, slots=True)
class Start:
    """A new run, as the command line gave it."""

    flow: str
    value: Json
    files: Sequence[GivenFile]
    key: str | None
    thread: str | None
    on_busy: str | None
    priority: int | None


async def start_run(app: Tenuto, start: Start, detach: bool) -> RunHandle:
    flow, value = await checked(app, start.flow), start.value
    if start.files:
        value = with_files(value, start.files, (await Internals(app).plan(flow)).input_schema)
    try:
        return await app.start(
            flow,
            value,
            key=start.key,
            thread=start.thread,
            on_busy=start.on_busy,
            priority=start.priority,
            detach=detach,
        )
    except InvalidError as error:
        message = error.message.replace(
            "name one, or leave on_busy out", "add --thread, or leave --on-busy out"
        )
        if value is None and message.startswith(("the input", "the flow's")):
            has_files = file_fields((await Internals(app).plan(flow)).input_schema or {})
            message += f"\nGive the flow its input with -i{' and --file FIELD=PATH' if has_files else ''}."
        if message == error.message:
            raise
        raise InvalidError(error.code, message) from None


def tell_recorded(run: Run) -> None:
    terminal.result(run.to_json(), run.id)
    queued = [report.queued(run)] if run.behind else []
    terminal.note("\n".join([report.headline(run), *queued, report.next_block(report.next_commands(run))]))


def run_here(start: Start) -> Exit:
    async def begin(app: Tenuto, handle: RunHandle) -> Run | None:
        run = await handle.get()
        if not handle.created:
            terminal.note(f"Run {run.id} has this key already, so no new run was started.", "yellow")
            return run
        on_thread = f' on thread "{run.thread}"' if run.thread else ""
        state = f"is recorded. {report.queued(run)}" if run.behind else f"started{on_thread}."
        terminal.note(f"Run {run.id} of {run.flow} {state}", "bold")
        return None

    return _work_on(lambda app: start_run(app, start, detach=False), begin)


def resume_here(run_id: str) -> Exit:
    async def begin(app: Tenuto, handle: RunHandle) -> Run:
        run = await handle.get()
        await app.handle(run.id, work=True)
        terminal.note(
            f"Run {run.id} of {run.flow} {'has already ended' if run.ended else 'goes on'}.", "bold"
        )
        if run.behind:
            terminal.note(f"{report.queued(run)} The runs ahead of it are worked on first.")
        if report.is_held(run):
            terminal.note(report.HELD)
        return run

    return _work_on(lambda app: app.handle(run_id), begin)


def _work_on(
    find: Callable[[Tenuto], Awaitable[RunHandle]],
    begin: Callable[[Tenuto, RunHandle], Awaitable[Run | None]],
) -> Exit:
    """`begin` gives the run as it stood before this command, or None if it is new."""
    found: list[str] = []

    async def work(app: Tenuto) -> tuple[Queue, list[Run], int | None]:
        handle = await find(app)
        found.append(handle.id)
        # Before `begin`, which lets this process work on them.
        known = {} if handle.created else await Internals(app).child_heads(handle.id)
        before = await begin(app, handle)
        if before and before.ended:
            return await Queue.around(app, before), [], None
        watcher = Watcher.of_steps(app, handle, known | {handle.id: before.last_seq if before else 0})
        run = await watcher.until_rest()
        elapsed_ms = None if before else now_ms() - parse_time(run.created_at)
        return await Queue.around(app, run), await watcher.children(), elapsed_ms

    try:
        queue, children, elapsed_ms = with_app(work, stopping=STOPPING)
    except Interrupted:
        if found:
            _tell_stop(read_queue(found[0]), [], None)
        else:
            terminal.note(f"If a run was recorded, it is listed.\nNext: {invocation.command('ls')}")
        raise
    _tell_stop(queue, children, elapsed_ms)
    return report.exit_status(queue.run)


def _tell_stop(queue: Queue, children: list[Run], elapsed_ms: int | None) -> None:
    run = queue.run
    terminal.note()
    if invocation.as_json:
        terminal.out_json(run.to_json())
    elif run.output is not None:
        terminal.out(whole(run.output))
        if terminal.on_terminal():
            terminal.note()
    if run.ended or run.status is Status.WAITING:
        terminal.note(report.headline(run, elapsed_ms), _STYLES.get(run.status, "red"))
    else:
        terminal.note(f"Run {run.id} of {run.flow} was interrupted. What it has done is kept.", "yellow")
    if run.scripted:
        terminal.note(report.SCRIPTED, "dim")
    waits = [line for each in (run, *children[:10]) for line in report.waits(each)]
    then = report.next_block(queue.next_commands(children))
    for block in (*waits, *report.request_texts(run), *queue.texts(), then):
        terminal.note(block)
