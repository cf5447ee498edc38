"""Hooks in the framework's classes, which act only inside a wrapped agent's turn.

An executor or a middleware may hold an agent anywhere, or make one as it runs. Hooks on the objects that can
be found would miss those, and their tools would run again on every resume.
"""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from copy import copy
from dataclasses import replace
from functools import cache, partial, wraps
from typing import Any

import agent_framework as maf
from agent_framework._mcp import MCPTool
from agent_framework_orchestrations import MagenticOrchestrator

from tenuto.adapters.maf.client import GatewayClient
from tenuto.adapters.maf.muting import mute
from tenuto.adapters.maf.wrapped.client import is_recorded, recorded_client
from tenuto.adapters.maf.wrapped.refusals import refuse_agent, refuse_executor
from tenuto.adapters.maf.wrapped.scope import AgentRun, Recording, Scope, current_scope, within
from tenuto.adapters.maf.wrapped.tools.servers import recover_without_resending


class _ManagerFailed(BaseException):
    """Magentic answers an Exception with a new plan. A resume would not, and would mix up the replies."""


@contextmanager
def recorded(recording: Recording) -> Iterator[None]:
    _install()
    try:
        with within(Scope(recording)), mute.set(False):  # The user's own telemetry is theirs to switch.
            yield
    except _ManagerFailed as failed:
        raise failed.args[0] from failed.args[0].__cause__
    finally:
        recording.is_over = True


@cache
def _install() -> None:
    _hook(maf.RawAgent, "_call_chat_client", _call_chat_client)
    _hook(maf.FunctionInvocationLayer, "get_response", _get_response)
    _hook(maf.Executor, "execute", _execute)
    _hook(maf.InProcRunnerContext, "drain_messages", _drain_messages)
    _hook(maf.InProcRunnerContext, "add_request_info_event", _add_request)
    MCPTool._recover_connection_after_loss = recover_without_resending(  # type: ignore[method-assign]
        MCPTool._recover_connection_after_loss
    )


def _hook(owner: type, name: str, hook: Callable[..., Any]) -> None:
    original = getattr(owner, name)

    @wraps(original)
    def hooked(*args: Any, **kwargs: Any) -> Any:
        scope = current_scope()
        return hook(scope, original, *args, **kwargs) if scope else original(*args, **kwargs)

    setattr(owner, name, hooked)


def _call_chat_client(scope: Scope, original: Any, agent: Any, context: Any, *, stream: bool) -> Any:
    if isinstance(agent.client, GatewayClient):  # Another run, which the user's code started from here.
        return original(agent, context, stream=stream)
    refuse_agent(agent)
    # Given here, since a workflow would make deep copies of its keywords.
    context["function_invocation_kwargs"] = {**scope.recording.deps, **context["function_invocation_kwargs"]}
    stand_in = copy(agent)
    member = scope.member(agent, context["input_messages"])
    stand_in.client = recorded_client(agent.client, agent, scope.recording.turn, member)
    response, inner = original(stand_in, context, stream=stream), replace(scope, run=AgentRun(agent, member))
    return response.with_pull_context_manager(partial(within, inner)) if stream else _awaited(response, inner)


async def _awaited(response: Awaitable[object], scope: Scope) -> object:
    try:
        with within(scope):
            return await response
    except Exception as error:
        if any(isinstance(each, MagenticOrchestrator) for each in scope.executors):
            raise _ManagerFailed(error) from None
        raise


def _get_response(scope: Scope, original: Any, client: Any, messages: Any, **rest: Any) -> Any:
    """A client that is given tools runs them, even with no agent around it."""
    has_tools = (rest.get("options") or {}).get("tools")
    if has_tools and not is_recorded(client) and not isinstance(client, GatewayClient):
        run = scope.run
        # In a middleware it is a fallback. It shares the agent's records, since a resume does not fail again.
        if not run or run.task is not asyncio.current_task():
            run = AgentRun(None, scope.member(None, maf.normalize_messages(messages)))
        client = recorded_client(client, run.agent, scope.recording.turn, run.member)
    return original(client, messages, **rest)


async def _execute(scope: Scope, original: Any, executor: maf.Executor, *args: Any, **kwargs: Any) -> None:
    refuse_executor(executor)
    with within(Scope(scope.recording, (*scope.executors, executor))):
        await original(executor, *args, **kwargs)


async def _drain_messages(scope: Scope, original: Any, context: object) -> dict[str, object]:
    """By sender. The framework's order is that in which they finished, which a resume does not repeat."""
    return dict(sorted((await original(context)).items()))


async def _add_request(scope: Scope, original: Any, context: object, event: maf.WorkflowEvent[Any]) -> None:
    keys = scope.recording.request_keys
    if event.request_id not in keys:  # A sub-workflow's request is added again by each workflow around it.
        keys[event.request_id] = scope.recording.numbered("/".join(["request", *scope.path]))
    await original(context, event)
