"""Addresses of the console's pages, for people who are told of something elsewhere."""

from contextlib import AbstractContextManager
from contextvars import ContextVar
from urllib.parse import quote

from tenuto.domain.plumbing.variables import setting

_public_url = ContextVar[str | None]("public_url", default=None)


def request_link(public_url: str | None, request_id: str) -> str | None:
    """Opens the request after sign-in. It holds no secret, and so cannot answer anything."""
    return f"{public_url}/#/requests/{quote(request_id, safe='')}" if public_url else None


def linking_to(public_url: str | None) -> AbstractContextManager[None]:
    """Requests that are read in the block get their links. They lie in many views, and no link is stored."""
    return setting(_public_url, public_url)


def link_of(request_id: str) -> str | None:
    return request_link(_public_url.get(), request_id)
