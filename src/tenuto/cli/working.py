"""What `run` and `resume` share: work on a run, watch it, and say how it stopped."""

from collections.abc import Awaitable, Callable

from tenuto import Run, RunHandle, Status, Tenuto
from tenuto.cli import report, terminal
from tenuto.cli.invocation import invocation
from tenuto.cli.session import Interrupted, read_run, with_app
from tenuto.cli.watching import Watcher
from tenuto.cli.wording import now_ms, whole
from tenuto.domain.times import parse_time

STOPPING = "\nStopping: calls in flight get a moment to finish. Ctrl-C again quits at once."

_STYLES = {Status.SUCCEEDED: "green", Status.WAITING: "yellow"}


def work_on(get_handle: Callable[[Tenuto], Awaitable[RunHandle]]) -> int:
    """Gives the exit status."""
    started_ms = now_ms()
    taken: list[str] = []

    async def work(app: Tenuto) -> tuple[Run, list[Run]]:
        handle = await get_handle(app)
        taken.append(handle.id)
        run = await handle.get()
        is_new = parse_time(run.created_at) >= started_ms
        if not run.ended or is_new:
            terminal.note(f"Run {run.id} of {run.flow} {'started' if is_new else 'goes on'}.", "bold")
            watcher = Watcher(app, handle, 0 if is_new else run.last_seq)
            return await watcher.until_rest(), await watcher.children()
        terminal.note(f"Run {run.id} had already ended, so nothing was run.")
        return run, []

    try:
        run, children = with_app(work, stopping=STOPPING)
    except Interrupted:
        if taken:
            _tell_stop(read_run(taken[0]), [], None)
        raise
    _tell_stop(run, children, now_ms() - max(started_ms, parse_time(run.created_at)))
    return report.exit_status(run)


def _tell_stop(run: Run, children: list[Run], elapsed_ms: int | None) -> None:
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
    for block in (*waits, *report.questions(run), report.next_block(report.next_commands(run, children))):
        terminal.note(block)
