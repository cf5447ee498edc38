"""Taking posts from the senders of webhooks, and showing them."""

import logging
import time
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from tenuto.domain.errors import Code, InvalidError, TenutoError
from tenuto.domain.limits import MAX_VALUE_BYTES
from tenuto.domain.views import posts
from tenuto.server.access import App, AppInternals, Caller, Guarded
from tenuto.server.replies import Reply
from tenuto.server.view_models import Shape, model_of

MAX_POST_BYTES = MAX_VALUE_BYTES

_QUIET_SECONDS = 600
_BODY = {"description": "As its sender signed it.", "content": {"application/json": {"schema": {}}}}
_log = logging.getLogger(__name__)

Post, PostContent = model_of(posts.Post), model_of(posts.PostContent)
Status = Annotated[str | None, Query(description="A status of one of its outcomes, or `open`.")]


class PostPage(Shape):
    items: list[Post]  # type: ignore[valid-type]
    next: str | None


class ErasedPost(Shape):
    compacted: bool


class _Signed(Guarded):
    """A signature stands in for a token."""

    max_stranger_bytes = MAX_POST_BYTES


inbound = APIRouter(route_class=_Signed)
router = APIRouter(route_class=Guarded, tags=["hooks"])


@inbound.post("/hooks/{hook}", tags=["hooks"], openapi_extra={"requestBody": _BODY})
async def receive_post(internals: AppInternals, request: Request, hook: str) -> Response:
    """Takes a signed post. The answer comes once it is on disk, and its triggers have acted."""
    try:
        incoming = internals.incoming(hook, request.headers)
        accepted = await incoming.accept(await request.body())
    except TenutoError as error:
        if error.code == Code.UNAUTHENTICATED:
            _log_refusal(request.app.state.hook_refusals, hook, error.message)
        if error.code != Code.INVALID_CONFIG:
            raise
        _log.error("%s", error.message)  # It names a variable, and a stranger may be asking.
        raise InvalidError(error.code, "this hook cannot take posts; the server's log says why") from None
    if accepted.challenge is not None:
        return Reply({"challenge": accepted.challenge})
    if incoming.hook.kind == "slack":  # It would show a body to the person who gave a command.
        return Response()
    return Reply({"post": accepted.post, "repeat": accepted.is_repeat})


def _log_refusal(last_logged: dict[tuple[str, str], float], hook: str, reason: str) -> None:
    """Nothing else tells of a wrong secret. The reasons are few, so a stranger cannot fill the log."""
    now = time.monotonic()
    if (last := last_logged.get((hook, reason))) is None or now - last > _QUIET_SECONDS:
        last_logged[hook, reason] = now
        _log.warning('the hook "%s" refused a post: %s', hook, reason)


@router.get("/posts", response_model=PostPage)
async def list_posts(
    app: App,
    hook: str | None = None,
    status: Status = None,
    flow: str | None = None,
    run: str | None = None,
    limit: Annotated[int, Query(ge=1, le=200)] = 50,
    cursor: str | None = None,
) -> Reply:
    """The posts that hooks accepted, newest first and without their bodies."""
    found = await app.hooks.posts(hook=hook, status=status, flow=flow, run=run, limit=limit + 1, after=cursor)
    following = found[limit - 1].cursor if len(found) > limit else None
    return Reply.page(found[:limit], following)


@router.post("/posts/retry", response_model=list[Post])  # type: ignore[valid-type]
async def retry_posts(
    app: App, caller: Caller, hook: str | None = None, status: Status = None, flow: str | None = None
) -> Reply:
    """Gives all open posts that match to the active releases again, oldest first."""
    done = await app.hooks.retry(hook=hook, status=status, flow=flow, by=caller.person)
    return Reply([each.to_json() for each in done])


@router.get("/posts/{post}", response_model=PostContent)
async def get_post(app: App, post: str) -> Reply:
    """One post, with its headers and its body."""
    return Reply((await app.hooks.get(post)).to_json())


@router.post("/posts/{post}/retry", response_model=list[Post])  # type: ignore[valid-type]
async def retry_post(app: App, caller: Caller, post: str, flow: str | None = None) -> Reply:
    """Gives a post to the active releases again. No trigger acts twice."""
    return Reply([each.to_json() for each in await app.hooks.retry(post, flow=flow, by=caller.person)])


@router.post("/posts/{post}/drop", response_model=list[Post])  # type: ignore[valid-type]
async def drop_post(app: App, caller: Caller, post: str, flow: str | None = None) -> Reply:
    """Gives up what a post has left open."""
    return Reply([each.to_json() for each in await app.hooks.drop(post, flow=flow, by=caller.person)])


@router.post("/posts/{post}/erase", response_model=ErasedPost)
async def erase_post(app: App, caller: Caller, post: str) -> Reply:
    """Removes a post for good. Its runs stay."""
    return Reply({"compacted": await app.hooks.erase(post, by=caller.person)})
