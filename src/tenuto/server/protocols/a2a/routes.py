"""The routes. The library is loaded at the first call, since it is an extra and slow to import."""

import logging
from contextlib import suppress
from importlib import import_module
from importlib.util import find_spec
from typing import Annotated

from fastapi import APIRouter, Header, Query, Request, Response

from tenuto.api.app import Tenuto
from tenuto.api.internals import Internals
from tenuto.domain.data.values import digest, encode
from tenuto.domain.errors import TenutoError, missing_extra
from tenuto.domain.plumbing.threads import off_loop
from tenuto.server.access import App, AppInternals, Caller, Guarded
from tenuto.server.protocols.a2a.card import public_card
from tenuto.server.replies import Reply

router = APIRouter(prefix="/a2a", route_class=Guarded, include_in_schema=False)

_log = logging.getLogger(__name__)
_CARD_SECONDS = 60
_INTERNAL_ERROR = -32603


@router.get("/{name}/.well-known/agent-card.json")
async def get_agent_card(
    app: App,
    internals: AppInternals,
    request: Request,
    name: str,
    if_none_match: Annotated[str, Header()] = "",
) -> Response:
    card = public_card(await internals.exposed("a2a").get(name), _address(app, request), app.settings.oidc)
    tag = f'"{digest(encode(card))[:32]}"'
    headers = {"ETag": tag, "Cache-Control": f"max-age={_CARD_SECONDS}"}
    return Response(None, 304, headers) if tag in if_none_match else Reply(card, 200, headers)


@router.post("/{name}")
async def call_agent(
    app: App,
    internals: AppInternals,
    caller: Caller,
    request: Request,
    name: str,
    version: Annotated[str, Query(alias="A2A-Version")] = "",
) -> Response:
    flow = await internals.exposed("a2a").get(name)
    if not find_spec("a2a"):
        error = {"code": _INTERNAL_ERROR, "message": _lack(name)}
        return Reply({"jsonrpc": "2.0", "id": None, "error": error}, 500)
    await off_loop(import_module, f"{__package__}.rpc")
    from tenuto.server.protocols.a2a import agent, rpc

    served = agent.Agent(app, caller, flow, _address(app, request))
    return await rpc.respond(request, served, request.headers.get("a2a-version") or version)


async def warn_of_missing_extra(internals: Internals) -> None:
    if find_spec("a2a"):
        return
    with suppress(TenutoError):  # A release that cannot be read must not keep the server from starting.
        for flow in await internals.exposed("a2a").all():
            _log.warning("%s", _lack(flow.plan.name))


def _lack(flow: str) -> str:
    return missing_extra(f'serving the flow "{flow}" over A2A', "a2a").message


def _address(app: Tenuto, request: Request) -> str:
    return str(app.settings.public_url or request.base_url).rstrip("/")
