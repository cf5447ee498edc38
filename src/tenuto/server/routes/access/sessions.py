"""Signing in to the console, and out."""

from fastapi import APIRouter, Request, Response

from tenuto.control.commands.tokens import SESSION_MS
from tenuto.domain.errors import Code, RefusedError
from tenuto.server import bodies, shapes
from tenuto.server.access import AppInternals, Caller, Guarded, cookie_name, require_console
from tenuto.server.replies import Reply

router = APIRouter(prefix="/session", tags=["access"], route_class=Guarded)


@router.get("", response_model=shapes.Token)
async def get_caller(caller: Caller) -> Reply:
    """The caller's name, role and groups."""
    return Reply(caller.to_json())


@router.post("", response_model=shapes.Token)
async def sign_in(internals: AppInternals, request: Request, body: bodies.SignIn) -> Response:
    """For the console: sets a session cookie. It needs the header `X-Tenuto-Console`."""
    require_console(request)
    if not (signed_in := await internals.sign_ins.sign_in(body.secret.strip())):
        message = "the token is unknown or revoked, or the link is used or too old"
        raise RefusedError(Code.UNAUTHENTICATED, message)
    token, session = signed_in
    return _with_cookie(Reply(token.to_json()), request, session, SESSION_MS // 1000)


@router.delete("", status_code=204)
async def sign_out(internals: AppInternals, request: Request) -> Response:
    """For the console: ends the cookie's session."""
    if session := request.cookies.get(cookie_name(request)):
        await internals.sign_ins.sign_out(session)
    return _with_cookie(Response(status_code=204), request, "", 0)


def _with_cookie(response: Response, request: Request, session: str, seconds: int) -> Response:
    # With no path, the browser sends it to this API alone, under whatever prefix a proxy has put it.
    secure = request.scope["scheme"] == "https"
    response.set_cookie(
        cookie_name(request), session, seconds, path=None, secure=secure, httponly=True, samesite="strict"
    )
    return response
