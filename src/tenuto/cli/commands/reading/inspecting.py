"""`ls`, `show` and `events`."""

from dataclasses import replace
from typing import TYPE_CHECKING, Annotated

import typer

from tenuto.cli import filter_options as filters
from tenuto.cli import terminal
from tenuto.cli.invocation import JsonFlag, invocation
from tenuto.cli.options import LimitOption, RunArgument
from tenuto.cli.session import with_app
from tenuto.domain.statuses import Status

if TYPE_CHECKING:
    from tenuto import Effect, Event, Run, Stuck, Tenuto, Transcript
    from tenuto.domain.run_filter import RunFilter

commands = typer.Typer()


@commands.command()
def ls(
    key: filters.KeyOption = None,
    exact: filters.ExactFlag = False,
    status: filters.StatusOption = None,
    flow: filters.FlowOption = None,
    since: filters.SinceOption = None,
    until: filters.UntilOption = None,
    thread: filters.ThreadOption = None,
    stuck: Annotated[bool, typer.Option("--stuck", help="Only runs that need someone, and why.")] = False,
    limit: LimitOption = 50,
    as_json: JsonFlag = False,
) -> None:
    """List runs, or find one by its ticket: ls --key T-17.

    The newest come first. A row's tokens and cost are without those of its child runs, so the rows add up.
    """
    from tenuto.cli.formatting import age, brief, table
    from tenuto.domain.run_filter import RunFilter

    wanted = RunFilter.read(status, flow=flow, key=key, exact=exact, since=since, until=until, thread=thread)
    if stuck:
        _list_stuck(wanted, limit)
        return
    runs = with_app(
        lambda app: app.runs(
            status, limit=limit, flow=flow, key=key, exact=exact, since=since, until=until, thread=thread
        )
    )
    if as_json:
        terminal.out_json([run.to_json() for run in runs])
    elif runs:
        rows = [
            (
                run.id,
                f"{run.flow}@{run.release}",
                run.status,
                age(run.created_at),
                f"{run.own_usage.tokens:,}",
                run.own_usage.cost_text or ("no price" if run.own_usage.tokens else "-"),
                terminal.safe(brief(run.matched_key or run.key or run.root_key or "-", 40)),
                _remark(run),
            )
            for run in runs
        ]
        terminal.out(table([("RUN", "FLOW", "STATUS", "AGE", "TOKENS", "COST", "KEY", ""), *rows]))
    else:
        terminal.note(_nothing(wanted))
    if len(runs) == limit:
        terminal.note(f"These are the newest {limit}; --limit shows more.")


def _nothing(wanted: "RunFilter") -> str:
    if wanted.key:
        return "No run matches. A key is matched from its start."
    if wanted.is_empty:
        return "No runs yet."
    return f"No runs are {wanted.status}." if replace(wanted, status=None).is_empty else "No run matches."


def _remark(run: "Run") -> str:
    from tenuto.cli.formatting import brief, count, listed

    return listed(
        count(len(run.requests), "open request") if run.requests else "",
        f"{count(run.effects_left, 'effect')} not undone" if run.effects_left else "",
        run.error.code if run.error else "",
        f'thread "{brief(run.thread, 40)}"' if run.thread else "",
        f"queued behind {run.behind}" if run.behind else "",
        f"waits for {run.queued.text}" if run.queued else "",
        "paused" if run.paused else "",
        f"waits for the limit of {brief(run.awaited_limit, 60)}" if run.awaited_limit else "",
        f"child of {run.parent}" if run.parent else "",
        f"fork of {run.fork_of}" if run.fork_of else "",
        "scripted" if run.scripted else "",
    )


def _list_stuck(wanted: "RunFilter", limit: int) -> None:
    from tenuto.api.internals import Internals
    from tenuto.cli.formatting import indented
    from tenuto.cli.reporting import report

    found = [(each, _remedies(each)) for each in with_app(lambda app: Internals(app).stuck(wanted, limit))]
    if invocation.as_json:
        terminal.out_json([each.to_json() | {"next": remedies} for each, remedies in found])
        return
    for each, remedies in found:
        if len(each.run.requests) > 1 and each.cause != "damaged":
            heading = f"{len(each.run.requests):,} requests wait for an answer."
            then = f"Then: {invocation.command('resume', each.run.id)}"
            advice = "\n".join([heading, *report.requests_with_answers(each.run), then])
        else:
            advice = f"{each.reason}\n{report.next_block(remedies)}"
        terminal.out(f"{each.run.id}  {each.run.flow}\n{indented(advice)}")
    if not found:
        terminal.note("No run is stuck.")


def _remedies(stuck: "Stuck") -> list[str]:
    from tenuto.cli.reporting import report

    if stuck.cause == "damaged":
        return [invocation.command("db", "verify"), *report.repairs(stuck.run.id)]
    if stuck.queue not in (None, "default"):
        return [invocation.command("worker", "--queue", str(stuck.queue))]
    return report.next_commands(stuck.run)


@commands.command()
def show(
    run: RunArgument,
    step: Annotated[
        str | None,
        typer.Option("--step", metavar="STEP", help="Print that step's prompt, replies and output."),
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Show a run's steps, output and open requests."""
    from tenuto.cli.formatting import brief, indented, whole
    from tenuto.cli.reporting import effects, report
    from tenuto.cli.reporting.queues import Queue

    async def work(app: "Tenuto") -> "tuple[Queue, list[Effect]]":
        handle = await app.handle(run)
        return await Queue.around(app, await handle.get()), [] if as_json else await handle.effects()

    if step is not None:
        _show_step(run, step)
        return
    queue, made = with_app(work)
    found = queue.run
    if as_json:
        terminal.out_json(found.to_json())
        return
    origin = f", by run {found.parent}" if found.parent else ""
    origin += f", as a fork of run {found.fork_of}" if found.fork_of else ""
    origin += f', with the key "{brief(found.key, 200)}"' if found.key else ""
    origin += f', on thread "{found.thread}"' if found.thread else ""
    origin += f"; this is generation {found.generation}" if found.generation > 1 else ""
    head = [report.headline(found), f"Started {found.created_at} on release {found.release}{origin}."]
    then = queue.next_commands()
    if found.status is Status.SUCCEEDED:
        del then[0]  # It is this very command.
    blocks = [
        "\n".join([*head, report.SCRIPTED] if found.scripted else head),
        effects.summary(found, made),
        "" if found.input is None else f"Input: {brief(found.input, 300)}",
        report.steps_table(found.steps) if found.steps else "",
        "" if found.output is None else f"Output:\n{indented(whole(found.output))}",
        *report.request_texts(found),
        *queue.texts(),
        report.next_block(then) if then else "",
    ]
    terminal.out("\n\n".join(filter(None, blocks)))


def _show_step(run: str, step: str) -> None:
    from tenuto.cli.reporting.transcripts import describe

    async def work(app: "Tenuto") -> "Transcript":
        return await (await app.handle(run)).transcript(step)

    found = with_app(work)
    terminal.result(found.to_json(), describe(found))


@commands.command()
def events(
    run: RunArgument,
    after: Annotated[int, typer.Option(metavar="N", min=0, help="Start after that seq.")] = 0,
    follow: Annotated[bool, typer.Option("--follow", "-f", help="Go on until the run ends.")] = False,
    as_json: JsonFlag = False,
) -> None:
    """Print a run's journal."""

    async def work(app: "Tenuto") -> None:
        async for event in (await app.handle(run)).events(after, follow=follow):
            if as_json:
                terminal.out_json(event.to_json(), one_line=True)
            else:
                terminal.out(_event_line(event))

    with_app(work)


def _event_line(event: "Event") -> str:
    from tenuto.cli.formatting import brief

    data = brief(event.data, 160) if event.data else ""
    return "  ".join(
        filter(None, [f"{event.seq:>4}", event.at, f"{event.type:<18}", event.step, data])
    ).rstrip()
