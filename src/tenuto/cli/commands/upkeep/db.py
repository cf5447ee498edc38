"""The `db` commands, which migrate, back up, copy, verify, repair and prune the store."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tenuto.cli import terminal
from tenuto.cli.invocation import Exit, JsonFlag, invocation
from tenuto.cli.options import RunArgument
from tenuto.cli.session import with_app

if TYPE_CHECKING:
    from tenuto.domain.views.reports.upkeep import Findings

commands = typer.Typer(
    name="db", help="Migrate, back up, copy, verify, repair or prune the store.", no_args_is_help=True
)

_PROBLEMS_SHOWN = 50
_DAMAGE = "Some primary records are damaged, and only a backup can bring those back."
_IN_DOUBT = "Before one of its present runs calls a `once` tool, its `reconcile` or a person is asked."


@commands.command()
def migrate(as_json: JsonFlag = False) -> None:
    """Create the store, or bring it up to this version's format."""
    version = with_app(lambda app: app.db.migrate())
    terminal.result({"format": version}, f"The store is up to date, at format {version}.")


@commands.command()
def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A file that does not exist yet.")],
    as_json: JsonFlag = False,
) -> None:
    """Write a consistent copy of the store, while it stays in use."""
    size = with_app(lambda app: app.db.backup(file))
    terminal.result({"file": str(file), "bytes": size}, f"Backed up to {file} ({size:,} bytes).")
    terminal.note("The signing key is not in it: keep TENUTO_SECRET_KEY or .tenuto/secret.key as well.")


@commands.command()
def copy(
    target: Annotated[str, typer.Argument(metavar="URL", help="An empty store, as in postgresql://HOST/DB.")],
    as_json: JsonFlag = False,
) -> None:
    """Copy the whole store into an empty one, such as from SQLite to PostgreSQL, and seal this one."""
    from tenuto.cli.formatting import count

    runs = with_app(lambda app: app.db.copy(target))
    terminal.result({"runs": runs}, f"Copied {count(runs, 'run')}.")
    terminal.note("Now set `store` to the new one. The old one is sealed, and can only be read.")


@commands.command()
def unseal(as_json: JsonFlag = False) -> None:
    """Let a store that was copied work again. First stop every process that uses the copy."""
    lifted = with_app(lambda app: app.db.unseal())
    terminal.result({"unsealed": lifted}, "The store is unsealed." if lifted else "The store was not sealed.")
    if lifted:
        terminal.note(f"It knows nothing of what the copy has done. {_IN_DOUBT}")


@commands.command("mark-restored")
def mark_restored(as_json: JsonFlag = False) -> None:
    """Say that other tools have put the store back to an earlier moment. Do it before a worker starts."""
    from tenuto.cli.formatting import count

    runs = with_app(lambda app: app.db.mark_restored())
    terminal.result({"runs": runs}, f"Marked as restored, with {count(runs, 'unfinished run')}.")
    terminal.note(_IN_DOUBT)


@commands.command()
def verify(as_json: JsonFlag = False) -> None:
    """Check the store, and change nothing."""
    from tenuto.cli.formatting import count

    findings = with_app(lambda app: app.db.verify())
    _tell_findings(findings, f"Checked {count(findings.runs, 'run')}")
    if any(each.rebuildable for each in findings.problems):
        terminal.note(f"Next: {invocation.command('db', 'rebuild')}")
    raise typer.Exit(Exit.FAILED if findings.problems else Exit.DONE)


@commands.command()
def rebuild(as_json: JsonFlag = False) -> None:
    """Work state rows, queue, timers and requests out again from the journals."""
    from tenuto.cli.formatting import count

    findings = with_app(lambda app: app.db.rebuild())
    _tell_findings(findings, f"Checked {count(findings.runs, 'run')} and rebuilt {findings.rebuilt:,}")
    if findings.rebuilt:
        terminal.note(f"Next: {invocation.command('worker')}")
    raise typer.Exit(Exit.FAILED if findings.problems else Exit.DONE)


@commands.command()
def mend(
    backup: Annotated[
        str, typer.Argument(metavar="BACKUP", help="A file from `db backup`, or a store's URL.")
    ],
    as_json: JsonFlag = False,
) -> None:
    """Put back what damaged runs lack from a backup, and let them go on."""
    from tenuto.cli.formatting import count

    findings = with_app(lambda app: app.db.mend(backup))
    done = f"Put back {count(findings.mended, 'record')} and rebuilt {count(findings.rebuilt, 'run')}"
    _tell_findings(findings, done, "This backup cannot mend that. Try another, or give the run up.")
    if findings.rebuilt and not findings.problems:
        terminal.note(f"Next: {invocation.command('worker')}")
    raise typer.Exit(Exit.FAILED if findings.problems else Exit.DONE)


@commands.command()
def discard(
    run: RunArgument,
    plan: Annotated[bool, typer.Option("--plan", help="Only show what would go, and what stands.")] = False,
    as_json: JsonFlag = False,
) -> None:
    """Delete a damaged run that cannot be mended, with its parent and child runs. Nothing is undone."""
    from tenuto.cli.formatting import count
    from tenuto.domain.data.values import as_text

    gone = with_app(lambda app: app.db.discard(run, plan=plan, by=invocation.by))
    children = f" and {count(len(gone.runs) - 1, 'child run')}" if len(gone.runs) > 1 else ""
    lines = [f"{'Would discard' if plan else 'Discarded'} run {gone.runs[0]}{children}."]
    if gone.effects:
        lines.append("These `once` calls are not undone, and their keys stay used:")
    for each in gone.effects:
        lines.append(f"  {each.step}: {each.tool}({as_text(each.arguments)}){', in doubt' * each.in_doubt}")
    terminal.result(gone.to_json(), "\n".join(lines))
    if plan:
        terminal.note(f"Next: {invocation.command('db', 'discard', gone.runs[0])}")


@commands.command()
def prune(
    older_than: Annotated[str, typer.Option(metavar="DURATION", help="Since the run's end, as in 30d.")],
    plan: Annotated[bool, typer.Option("--plan", help="Only count what would go.")] = False,
    as_json: JsonFlag = False,
) -> None:
    """Delete runs that ended long ago. Their keys and intents stay."""
    from tenuto.cli.formatting import count

    pruned = with_app(lambda app: app.db.prune(older_than, plan=plan, by=invocation.by))
    lines = [f"{'Would prune' if plan else 'Pruned'} {count(pruned.runs, 'run')}."]
    if pruned.kept_for_threads:
        lines.append(f"Kept since their thread is in use: {count(pruned.kept_for_threads, 'run')}.")
    if pruned.files:
        lines.append(f"{'Would delete' if plan else 'Deleted'} {count(pruned.files, 'file')}.")
    if pruned.kept_for_forks:
        lines.append(f"Kept for a fork that refers to them: {count(pruned.kept_for_forks, 'run')}.")
    if pruned.kept_for_deliveries:
        lines.append(f"Kept for undelivered events: {count(pruned.kept_for_deliveries, 'run')}.")
    if pruned.posts:
        lines.append(f"{'Would delete' if plan else 'Deleted'} {count(pruned.posts, 'post')} to hooks.")
    if pruned.open_posts or pruned.kept_for_posts:
        kept = f"{count(pruned.open_posts, 'post')} and {count(pruned.kept_for_posts, 'run')}"
        lines.append(f"Kept since a trigger has yet to act on a post: {kept}.")
    terminal.result(pruned.to_json(), "\n".join(lines))
    if pruned.kept_for_deliveries:
        terminal.note(f"Next: {invocation.command('deliveries', 'ls')}")
    if pruned.open_posts or pruned.kept_for_posts:
        terminal.note(f"Next: {invocation.command('hooks', 'ls', '--status', 'open')}")


@commands.command()
def compact(as_json: JsonFlag = False) -> None:
    """Write the store afresh, so that it shrinks and keeps no deleted byte. Workers wait meanwhile."""
    with_app(lambda app: app.db.compact())
    terminal.result({"compacted": True}, "The store is compacted.")


def _tell_findings(findings: "Findings", done: str, damage: str = _DAMAGE) -> None:
    from tenuto.cli.formatting import count
    from tenuto.cli.reporting import report

    problems = sorted(findings.problems, key=lambda each: each.rebuildable)
    lines = [f"run {each.run}: {each.message}" if each.run else each.message for each in problems]
    total = count(len(problems), "problem") if problems else "no problems"
    more = "; --json lists them all" if len(problems) > _PROBLEMS_SHOWN else ""
    terminal.result(findings.to_json(), "\n".join([*lines[:_PROBLEMS_SHOWN], f"{done}: {total}{more}."]))
    if not all(each.rebuildable for each in problems):
        terminal.note(damage, "red")
    if damaged := next((each for each in problems if not each.rebuildable), None):
        terminal.note(report.next_block(report.repairs(damaged.run)))
