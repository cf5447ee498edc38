"""Threads for Tenuto's own blocking work, so that it never queues behind the user's code."""

import asyncio
import socket
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from functools import partial
from typing import Any, Generic, ParamSpec, TypeVar
from weakref import WeakKeyDictionary

P = ParamSpec("P")
T = TypeVar("T")

_MOST_THREADS = 32

# One for each loop, so that its threads end with the loop and a forked process starts with none.
_executors: WeakKeyDictionary[asyncio.AbstractEventLoop, ThreadPoolExecutor] = WeakKeyDictionary()


async def off_loop(function: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
    """Like `asyncio.to_thread`."""
    loop = asyncio.get_running_loop()
    if loop not in _executors:
        _executors[loop] = ThreadPoolExecutor(_MOST_THREADS, "tenuto")
    call = partial(function, *args, **kwargs)
    return await loop.run_in_executor(_executors[loop], copy_context().run, call)


class Lazy(Generic[T]):
    """The result of slow work, such as an import. It is done once, off the loop, when first wanted."""

    def __init__(self, work: Callable[[], T]) -> None:
        self._work = work
        self._result: asyncio.Future[T] | None = None

    def get(self) -> asyncio.Future[T]:
        self._result = self._result or asyncio.ensure_future(off_loop(self._work))
        return asyncio.shield(self._result)


def resolve_names_apart() -> None:
    """Gives the running loop's name lookups threads of their own, and changes nothing else about them.

    The HTTP and AMQP clients all ask the loop, and none takes a resolver. A loop that has its own keeps it.
    """
    loop = asyncio.get_running_loop()
    if getattr(loop.getaddrinfo, "__func__", None) is asyncio.BaseEventLoop.getaddrinfo:
        executor = ThreadPoolExecutor(_MOST_THREADS, "tenuto-names")

        async def getaddrinfo(host: Any, port: Any, **options: int) -> Any:
            look_up = partial(socket.getaddrinfo, host, port, **options)
            return await asyncio.get_running_loop().run_in_executor(executor, look_up)

        loop.getaddrinfo = getaddrinfo  # type: ignore[method-assign]
