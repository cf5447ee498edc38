"""Calling a user's function, off the event loop if it may block, and collecting its whole result."""

import inspect
import threading
from collections.abc import AsyncIterator, Callable, Iterator
from functools import partial
from typing import Any

from tenuto.domain.data.conversion import Collector
from tenuto.domain.data.values import has_only_builtins
from tenuto.tools.base import ToolContext
from tenuto.tools.python.annotations import is_context
from tenuto.tools.python.signatures import open_parameters
from tenuto.tools.python.threads import in_thread


class Caller:
    def __init__(self, function: Callable[..., Any]) -> None:
        self._function = function
        self._is_async = is_async(function)
        self._fixed = function.keywords if isinstance(function, partial) else {}
        parameters = open_parameters(function)
        self._context_names = [each.name for each in parameters if is_context(function, each)]
        named = [each for each in parameters if each.kind is not each.VAR_KEYWORD]
        self._takes = {each.name for each in named} if len(named) == len(parameters) else None
        self.required = {each.name for each in named if each.default is each.empty} - {*self._context_names}

    async def __call__(self, values: dict[str, object], context: ToolContext) -> object:
        """Passes only the values that the function takes. A generator's result is the list of its items."""
        if self._takes is not None and not self._takes.issuperset(values):
            values = {name: value for name, value in values.items() if name in self._takes}
        if self._fixed or self._context_names:
            values = values | self._fixed | dict.fromkeys(self._context_names, context)
        return await whole_result(partial(self._function, **values), is_async=self._is_async)


def is_async(function: object) -> bool:
    return inspect.iscoroutinefunction(function) or inspect.isasyncgenfunction(function)


async def whole_result(call: Callable[[], object], *, is_async: bool) -> object:
    try:
        result = call() if is_async else await _on_a_thread(call)
        if inspect.isawaitable(result):
            result = await result
        return await _collected(result) if isinstance(result, AsyncIterator) else result
    # It would end this worker, and then each worker that takes the step over.
    except SystemExit as error:
        raise RuntimeError(f"the tool called exit({error.code!r})") from error


async def _on_a_thread(call: Callable[[], object]) -> object:
    abandoned = threading.Event()

    def whole() -> object:
        try:
            result = call()
            return result if has_only_builtins(result) else _run_out(result, abandoned)
        except KeyboardInterrupt as error:  # A real Ctrl-C never reaches this thread.
            raise RuntimeError("the tool raised KeyboardInterrupt") from error

    try:
        return await in_thread(whole)
    finally:
        abandoned.set()


def _run_out(result: object, abandoned: threading.Event) -> object:
    """Turns each iterator in the result into a list.

    That runs the tool's code, so it stays on this thread.
    """
    if type(result) is dict:
        return {key: _run_out(inner, abandoned) for key, inner in result.items()}
    if isinstance(result, list | tuple):
        return [_run_out(item, abandoned) for item in result]
    if not isinstance(result, Iterator):
        return result
    items = Collector()
    for item in result:
        items.add(item)
        if abandoned.is_set():
            break
    return items.items


async def _collected(stream: AsyncIterator[object]) -> list[object]:
    items = Collector()
    async for item in stream:
        items.add(item)
    return items.items
