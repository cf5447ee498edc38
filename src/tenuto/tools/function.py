"""`@tool`: a Python function as a tool."""

import inspect
import re
from collections.abc import Callable
from functools import partial, update_wrapper
from typing import Any, Generic, ParamSpec, TypeVar, overload

from tenuto.domain.values import JsonObject
from tenuto.tools.base import Tool, ToolContext
from tenuto.tools.keys import KeyFormat
from tenuto.tools.signatures import Signature, context_parameters
from tenuto.tools.threads import in_thread

P = ParamSpec("P")
R = TypeVar("R")
F = TypeVar("F", bound=Callable[..., object])

# What providers accept. A dot is kept for MCP's `server.tool`.
_NAME = re.compile(r"[A-Za-z0-9_-]{1,64}")


class FunctionTool(Tool, Generic[P, R]):
    """A tool that can still be called as the plain function."""

    def __init__(
        self, function: Callable[P, R], *, name: str | None, once: bool, key: str | None, approval: bool
    ) -> None:
        name = name or function.__name__
        if not _NAME.fullmatch(name):
            raise ValueError(
                f'"{name}" cannot name a tool; give @tool(name=...) up to 64 of A-Z, a-z, 0-9, "_" and "-"'
            )
        if key is not None and not once:
            raise ValueError(f'tool "{name}" has a key, which needs once=True')
        update_wrapper(self, function, updated=())
        self._function = function
        self._signature = Signature(name, function)
        self.spec, self.once, self.approval = self._signature.spec, once, approval
        self._key = None if key is None else KeyFormat(key, self.spec)
        self._call = _Call(function)
        self._reconcile: _Call | None = None

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> R:
        return self._function(*args, **kwargs)

    def reconcile(self, function: F) -> F:
        """Registers the function that finds out what became of a call whose outcome is unknown.

        It takes any of the tool's parameters. It returns the result if the effect happened, raises
        NotPerformed if a new call is safe, or returns None to have a person asked.
        """
        if not self.once:
            raise ValueError(f'tool "{self.spec.name}" has a reconcile function, which needs once=True')
        call = _Call(function)
        if unknown := sorted(call.required - self.spec.parameters["properties"].keys()):
            raise TypeError(
                f'{function.__name__} takes "{unknown[0]}", which tool "{self.spec.name}" does not'
            )
        self._reconcile, self.reconciles = call, True
        return function

    def prepare(self, arguments: JsonObject) -> JsonObject:
        normal = self._signature.normal_form(arguments)
        self.business_key(normal)  # Arguments that make no key are wrong arguments.
        return normal

    def business_key(self, arguments: JsonObject) -> str | None:
        return None if self._key is None else self._key.fill(arguments)

    async def invoke(self, arguments: JsonObject, context: ToolContext) -> object:
        return await self._call(self._signature.python_values(arguments), context)

    async def find_outcome(self, arguments: JsonObject, context: ToolContext) -> object | None:
        if self._reconcile is None:
            return None
        return await self._reconcile(self._signature.python_values(arguments), context)


class _Call:
    """Calls a user's function with the values that it takes, off the event loop if it may block."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self._function = function
        self._is_async = inspect.iscoroutinefunction(function)
        self._context_names = context_parameters(function)
        parameters = inspect.signature(function).parameters.values()
        named = [each for each in parameters if each.kind is not each.VAR_KEYWORD]
        self._takes = {each.name for each in named} if len(named) == len(parameters) else None
        self.required = {each.name for each in named if each.default is each.empty} - {*self._context_names}

    async def __call__(self, values: dict[str, object], context: ToolContext) -> object:
        if self._takes is not None:
            values = {name: value for name, value in values.items() if name in self._takes}
        call = partial(self._function, **values | dict.fromkeys(self._context_names, context))
        try:
            result = call() if self._is_async else await in_thread(call)
            return await result if inspect.isawaitable(result) else result
        except SystemExit as error:  # It would end the worker, and each one that takes the step over.
            raise RuntimeError(f"the tool called exit({error.code!r})") from error


@overload
def tool(function: Callable[P, R], /) -> FunctionTool[P, R]: ...


@overload
def tool(
    *, name: str | None = None, once: bool = False, key: str | None = None, approval: bool = False
) -> Callable[[Callable[P, R]], FunctionTool[P, R]]: ...


def tool(
    function: Callable[..., object] | None = None,
    /,
    *,
    name: str | None = None,
    once: bool = False,
    key: str | None = None,
    approval: bool = False,
) -> object:
    """Makes a function, sync or async, a tool. Its schema comes from its signature and docstring.

    Args:
        name: What flows and models call it; by default the function's name.
        once: Its effect must never be repeated.
        key: For a `once` tool, a business key such as "{ticket}", which holds across runs.
        approval: A person must approve each call.
    """
    make = partial(FunctionTool, name=name, once=once, key=key, approval=approval)
    if function is not None and not callable(function):
        raise TypeError('@tool takes its options by name, as in @tool(name="search")')
    return make if function is None else make(function)
