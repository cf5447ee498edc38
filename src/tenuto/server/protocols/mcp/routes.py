"""`POST /mcp`, and the document that tells a client where to sign in."""

from collections.abc import Callable, Coroutine
from typing import Any
from urllib.parse import urlsplit

from fastapi import APIRouter, Request, Response

from tenuto.domain.config.settings import Settings
from tenuto.domain.errors import Code, NotFoundError, RefusedError
from tenuto.server import problems
from tenuto.server.access import App, Caller, Guarded
from tenuto.server.replies import Reply

_PATH = "/mcp"
_METADATA = f"/.well-known/oauth-protected-resource{_PATH}"  # RFC 9728.
_THIS_MACHINE = ("localhost", "127.0.0.1", "[::1]")


class _Resource(Guarded):
    """What OAuth calls a protected resource: its clients ask the issuer for a token for this address."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handler = super().get_route_handler()

        async def as_resource(request: Request) -> Response:
            settings: Settings = request.app.state.tenuto.settings
            _require_own_origin(request, settings.public_url)
            if not _takes_access_tokens(settings):
                return await handler(request)
            request.state.resource = f"{settings.public_url}{_PATH}"
            try:
                return await handler(request)
            except RefusedError as error:
                if error.code is not Code.UNAUTHENTICATED:
                    raise
                refusal = await problems.of_error(request, error)
            # Under a path prefix, a client could not find the document by itself.
            refusal.headers["WWW-Authenticate"] = (
                f'Bearer resource_metadata="{settings.public_url}{_METADATA}"'
            )
            return refusal

        return as_resource


router = APIRouter(route_class=_Resource)


@router.post(_PATH, include_in_schema=False)
async def exchange(request: Request, app: App, caller: Caller) -> Response:
    from tenuto.server.protocols.mcp.over_http import Exchange

    return Exchange(request, await request.body(), app, caller)


@router.get(_METADATA, include_in_schema=False)
async def metadata(app: App) -> Reply:
    if not (_takes_access_tokens(app.settings) and (oidc := app.settings.oidc)):
        raise NotFoundError("this server takes no access tokens; send a token from `tenuto token create`")
    return Reply(
        {
            "resource": f"{app.settings.public_url}{_PATH}",
            "resource_name": "Tenuto",
            "authorization_servers": [oidc.issuer],
            "scopes_supported": list(dict.fromkeys(("openid", *oidc.scopes))),
            "bearer_methods_supported": ["header"],
        }
    )


def _takes_access_tokens(settings: Settings) -> bool:
    return bool(settings.oidc and settings.oidc.audience)


def _require_own_origin(request: Request, public_url: str | None) -> None:
    """MCP demands this. The Host alone proves nothing, since a page can point its own name at this server."""
    if (origin := request.headers.get("origin")) is None:
        return
    host, own = request.headers.get("host", ""), []
    if any(host == name or host.startswith(f"{name}:") for name in _THIS_MACHINE):
        own += [f"http://{host}", f"https://{host}"]
    if public_url:
        public = urlsplit(public_url.lower())
        own.append(
            f"{public.scheme}://{public.netloc.removesuffix(':443' if public.scheme == 'https' else ':80')}"
        )
    if origin not in own:
        raise RefusedError(Code.FORBIDDEN, "a web page of another origin may not use MCP here")
