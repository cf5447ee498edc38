"""Seeing the HTTP requests that a wrapped agent makes, whichever client its code holds.

No framework has a hook for a model call in a guardrail, a summariser or a tool. The vendors' SDKs all send
through httpx, so its two `send` methods are wrapped. Outside a wrapped agent's turn they act as before.
"""

import sys
from collections.abc import Awaitable, Callable
from contextlib import AbstractContextManager
from contextvars import ContextVar
from functools import partial, wraps
from typing import Any, Protocol

from tenuto.domain.plumbing.variables import setting

_LIBRARIES = ("httpx2", "httpx")


class Watcher(Protocol):
    """Requests and responses are those of either library."""

    async def send(self, request: Any, really: Callable[[], Awaitable[Any]]) -> Any: ...

    def send_blocking(self, request: Any, really: Callable[[], Any]) -> Any: ...


_watcher: ContextVar[Watcher | None] = ContextVar("http_watcher", default=None)
_watched: set[str] = set()


def watching(watcher: Watcher | None) -> AbstractContextManager[None]:
    """It holds in the tasks and threads that are started inside, too."""
    for name in _LIBRARIES:
        if name not in _watched and hasattr(library := sys.modules.get(name), "AsyncClient"):
            _watched.add(name)
            _wrap(library)
    return setting(_watcher, watcher)


def present_watcher() -> Watcher | None:
    return _watcher.get()


def library_of(request: Any) -> Any:
    return sys.modules[type(request).__module__.partition(".")[0]]


def _wrap(library: Any) -> None:
    send, send_blocking = library.AsyncClient.send, library.Client.send

    @wraps(send)
    async def watched(client: Any, request: Any, **options: Any) -> Any:
        really, watcher = partial(send, client, request, **options), _watcher.get()
        return await (watcher.send(request, really) if watcher else really())

    @wraps(send_blocking)
    def watched_blocking(client: Any, request: Any, **options: Any) -> Any:
        really, watcher = partial(send_blocking, client, request, **options), _watcher.get()
        return watcher.send_blocking(request, really) if watcher else really()

    library.AsyncClient.send, library.Client.send = watched, watched_blocking
