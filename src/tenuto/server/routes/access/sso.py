"""Signing in to the console at the issuer. No route redirects, so none can lead to another site."""

from typing import Annotated
from urllib.parse import urlsplit

from fastapi import APIRouter, Depends, Request, Response

from tenuto.api.for_server.sso import SingleSignOn
from tenuto.domain.errors import NotFoundError
from tenuto.server import bodies, shapes
from tenuto.server.access import AppInternals, Guarded, cookie_name, require_console
from tenuto.server.policy import PREFIX
from tenuto.server.replies import Reply

router = APIRouter(prefix="/sso", tags=["access"], route_class=Guarded)


async def _set_up(internals: AppInternals, request: Request) -> SingleSignOn:
    require_console(request)
    if not (sso := internals.sign_ins.sso):
        raise NotFoundError("this server has no single sign-on; add [oidc] to tenuto.toml")
    return sso


Sso = Annotated[SingleSignOn, Depends(_set_up)]


@router.get("", response_model=shapes.SsoOffer)
async def get_sso(internals: AppInternals) -> Reply:
    """Whether there is single sign-on, and where."""
    sso = internals.sign_ins.sso
    return Reply({"console": sso and f"{sso.public_url}/"})


@router.post("/start", response_model=shapes.SsoStart)
async def start_sso(sso: Sso, body: bodies.StartSso) -> Reply:
    """For the console: begins a sign-in, and stores nothing. It needs the header `X-Tenuto-Console`."""
    url, secret = await sso.start(afresh=body.afresh)
    return Reply({"url": url, "secret": secret})


@router.post("/finish", response_model=shapes.Caller)
async def finish_sso(sso: Sso, request: Request, body: bodies.FinishSso) -> Response:
    """For the console: trades the issuer's code for a session cookie. It needs the same header."""
    caller, session = await sso.finish(body.secret, body.state, body.code, body.iss)
    response, public = Reply(caller.to_json()), urlsplit(sso.public_url)
    response.set_cookie(
        cookie_name(request),
        session,
        sso.settings.session_ms // 1000 + 1,
        path=public.path + PREFIX,
        secure=public.scheme == "https",
        httponly=True,
        samesite="strict",
    )
    return response
