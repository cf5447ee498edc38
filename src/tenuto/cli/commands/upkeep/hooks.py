"""`hooks ls`, `show`, `retry`, `drop`, `erase`, `try` and `send`."""

from typing import TYPE_CHECKING, Annotated

import typer

from tenuto.cli import terminal
from tenuto.cli.invocation import AsOption, Exit, JsonFlag, invocation
from tenuto.cli.options import LimitOption
from tenuto.cli.session import with_app
from tenuto.domain.errors import Code, InvalidError

if TYPE_CHECKING:
    from tenuto.domain.views.posts import Post, PostOutcome

commands = typer.Typer(
    name="hooks", help="See, retry and try out posts to inbound webhooks.", no_args_is_help=True
)

PostArgument = Annotated[str, typer.Argument(metavar="POST", help="A post's id, or its unique prefix.")]
AnyPost = Annotated[str | None, typer.Argument(metavar="[POST]", help="Only this post.")]
HookArgument = Annotated[str, typer.Argument(metavar="HOOK", help="The hook's name.")]
BodyArgument = Annotated[str, typer.Argument(metavar="BODY", help="JSON, or @FILE.")]
HookOption = Annotated[str | None, typer.Option(metavar="NAME", help="Only the posts to this hook.")]
FlowOption = Annotated[str | None, typer.Option(metavar="NAME", help="Only for the triggers of this flow.")]
StatusOption = Annotated[
    str | None, typer.Option("--status", metavar="STATUS", help="Such as failed, paused, early or open.")
]
EventOption = Annotated[str | None, typer.Option(metavar="NAME", help="The event's name, as in issues.")]
HeaderOption = Annotated[
    list[str] | None, typer.Option("--header", metavar="NAME=VALUE", help="A header. May be repeated.")
]


@commands.command()
def ls(
    hook: HookOption = None,
    status: StatusOption = None,
    flow: FlowOption = None,
    run: Annotated[
        str | None, typer.Option("--run", metavar="RUN", help="Only the posts of this run.")
    ] = None,
    limit: LimitOption = 50,
    as_json: JsonFlag = False,
) -> None:
    """List posts, newest first."""
    found = with_app(lambda app: app.hooks.posts(hook=hook, status=status, flow=flow, run=run, limit=limit))
    if_none = "No such posts have come." if hook or status or flow or run else "No posts have come."
    _list(found, if_none, flow, status)
    if len(found) == limit:
        terminal.note(f"These are the newest {limit}; --limit shows more.")


@commands.command()
def show(post: PostArgument, as_json: JsonFlag = False) -> None:
    """Show a post, and what each trigger made of it."""
    from tenuto.cli.formatting import indented, listed
    from tenuto.domain.data.values import in_lines

    found = with_app(lambda app: app.hooks.get(post))
    if as_json:
        return terminal.out_json(found.to_json())
    head = found.post
    terminal.out(f"Post {head.id} to {head.hook}: {listed(head.event or '', head.sender_id or '', head.at)}")
    _tell_outcomes(head)
    terminal.out(f"Headers:\n{indented(in_lines(found.headers))}\nBody:\n{indented(in_lines(found.body))}")
    if head.status == "failed":
        terminal.note(
            f"Once the flow is mended and published: {invocation.command('hooks', 'retry', head.id)}"
        )
    return None


@commands.command()
def retry(
    post: AnyPost = None,
    hook: HookOption = None,
    status: StatusOption = None,
    flow: FlowOption = None,
    by: AsOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Give a post, or all open ones, to the active releases again. No trigger acts twice."""
    done = with_app(lambda app: app.hooks.retry(post, hook=hook, status=status, flow=flow, by=invocation.by))
    _list(done, "No such posts are open.", flow)
    has_failed = any(each.status == "failed" for post in done for each in _leading(post, flow))
    raise typer.Exit(Exit.FAILED if has_failed else Exit.DONE)


@commands.command()
def drop(
    post: AnyPost = None,
    hook: HookOption = None,
    status: StatusOption = None,
    flow: FlowOption = None,
    by: AsOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Give up what posts have left open."""
    done = with_app(lambda app: app.hooks.drop(post, hook=hook, status=status, flow=flow, by=invocation.by))
    _list(done, "No such posts are open.", flow)


@commands.command()
def erase(post: PostArgument, by: AsOption = None, as_json: JsonFlag = False) -> None:
    """Remove a post for good. Its runs stay."""
    compacted = with_app(lambda app: app.hooks.erase(post, by=invocation.by))
    if as_json:
        terminal.out_json({"compacted": compacted})
    terminal.note("The post was erased.")
    if not compacted:
        terminal.note(f"Its bytes may stay in the store's files until: {invocation.command('db', 'compact')}")


@commands.command("try")
def try_on(
    flow: Annotated[str, typer.Argument(metavar="FLOW", help="A flow's file, or a published flow's name.")],
    hook: HookArgument,
    body: BodyArgument,
    event: EventOption = None,
    headers: HeaderOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Say what a flow's triggers would make of a post. Nothing is stored or started."""
    from tenuto.cli.formatting import indented
    from tenuto.domain.data.values import in_lines

    value, given = _read_body(body), _read_headers(headers)
    tried = with_app(lambda app: app.hooks.preview(flow, hook, value, event=event, headers=given))
    if as_json:
        terminal.out_json([each.to_json() for each in tried])
    for each in () if as_json else tried:
        keyed = f" with the key {each.key!r}" if each.key else ""
        said = {
            "start": f"would start a run{keyed}\n{indented(in_lines(each.input))}",
            "signal": f"would send {each.signal} to the run{keyed}\n{indented(in_lines(each.input))}",
            "ignore": "would ignore it, since its if is false",
            "fail": f"would fail\n{indented(each.reason or '')}",
        }
        terminal.out(f"{each.trigger}: {said[each.action]}")
    raise typer.Exit(Exit.FAILED if any(each.action == "fail" for each in tried) else Exit.DONE)


@commands.command()
def send(
    hook: HookArgument,
    body: BodyArgument,
    event: EventOption = None,
    headers: HeaderOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Act as if the hook's sender had posted this. A worker takes the runs that it starts."""
    value, given = _read_body(body), _read_headers(headers)
    post = with_app(lambda app: app.hooks.send(hook, value, event=event, headers=given))
    if as_json:
        terminal.out_json(post.to_json())
    else:
        terminal.out(f"Post {post.id}")
        _tell_outcomes(post)
    if any(each.status in ("started", "signalled") for each in post.outcomes):
        terminal.note(f"Next: {invocation.command('worker', '--until-idle')}")
    raise typer.Exit(Exit.FAILED if post.status == "failed" else Exit.DONE)


def _list(posts: list["Post"], if_none: str, flow: str | None = None, status: str | None = None) -> None:
    from tenuto.cli.formatting import age, brief, table

    if invocation.as_json:
        return terminal.out_json([each.to_json() for each in posts])
    if not posts:
        return terminal.note(if_none)
    rows = [("POST", "HOOK", "EVENT", "AGE", "STATUS", "RUN OR REASON")]
    for post in posts:
        leading = _leading(post, flow, status)
        detail = ", ".join(
            f"{each.flow}/{each.trigger}: {told}" if len(post.outcomes) > 1 else told
            for each in leading
            if (told := each.reason or each.run)
        )
        shown = leading[0].status if leading else post.status
        rows.append((post.id, post.hook, brief(post.event or "", 40), age(post.at), shown, brief(detail)))
    return terminal.out(table(rows))


def _leading(post: "Post", flow: str | None, status: str | None = None) -> list["PostOutcome"]:
    """Of the outcomes that were asked about, those that give the post its status."""
    from tenuto.domain.views.posts import POST_STATUSES

    asked = [
        each for each in post.outcomes if flow in (None, each.flow) and status in (None, "open", each.status)
    ]
    first = min((each.status for each in asked), key=POST_STATUSES.index, default=None)
    return [each for each in asked if each.status == first]


def _tell_outcomes(post: "Post") -> None:
    from tenuto.cli.formatting import indented

    for each in post.outcomes:
        terminal.out(f"{each.flow}/{each.trigger}: {each.status}{f', run {each.run}' if each.run else ''}")
        if each.reason:
            terminal.out(indented(each.reason))
    if not post.outcomes:
        terminal.out("No trigger saw it.")


def _read_body(typed: str) -> object:
    from tenuto.cli.values import read_data, read_json

    return read_data(typed) if typed.startswith("@") else read_json(typed, "the body")


def _read_headers(given: list[str] | None) -> dict[str, str]:
    if any("=" not in each for each in given or ()):
        raise InvalidError(Code.INVALID_INPUT, "give each --header as NAME=VALUE")
    return dict(each.split("=", 1) for each in given or ())
