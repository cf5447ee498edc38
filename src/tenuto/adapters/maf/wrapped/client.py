"""A copy of the user's chat client, with all its layers, whose model and tool calls go through the turn."""

import inspect
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import AsyncExitStack
from copy import copy
from dataclasses import dataclass
from functools import partial
from typing import Any

import agent_framework as maf
from agent_framework.exceptions import ResponseInvalidatedException
from pydantic import ValidationError

from tenuto.adapters.maf.wrapped.attachments import dropped_by, kept_in_results_by, with_additions
from tenuto.adapters.maf.wrapped.messages import reply_of, request_of, response_of
from tenuto.adapters.maf.wrapped.scope import within
from tenuto.adapters.maf.wrapped.tools.calls import ToolCalls
from tenuto.domain.config.services import SERVICES
from tenuto.domain.errors import Code, TenutoError
from tenuto.providers.calls import TransientError
from tenuto.providers.messages import Reply
from tenuto.wrapping.attachments import Addition
from tenuto.wrapping.models.own_client import causes
from tenuto.wrapping.port import ModelInfo, Turn

_SERVICE_NAMES = {each.otel_name or name: name for name, each in reversed(SERVICES.items())}


def model_of(client: object, options: Mapping[str, Any]) -> ModelInfo:
    name = options.get("model") or getattr(client, "model", None) or type(client).__name__
    service = _SERVICE_NAMES.get(getattr(client, "OTEL_PROVIDER_NAME", ""), "")
    return ModelInfo(str(name), service, dropped_by(client), kept_in_results_by(client))


def is_recorded(client: object) -> bool:
    return isinstance(getattr(client, "_inner_get_response", None), _ModelCalls)


def recorded_client(client: Any, agent: object, turn: Turn, member: str) -> Any:
    twin = copy(client)
    innermost = _innermost(client)
    setattr(twin, innermost, _ModelCalls(turn, member, client, getattr(client, innermost)))
    if isinstance(twin, maf.FunctionInvocationLayer):
        ToolCalls(turn, member, agent).attach(twin)
    return twin


async def bare_reply(client: Any, messages: Sequence[maf.Message], options: Mapping[str, Any]) -> Reply:
    return await _LiveCall(client, getattr(client, _innermost(client)), messages, options).send(
        lambda _: None, ()
    )


def _innermost(client: object) -> str:
    """Below all middleware and compaction. A client that only follows the protocol has no such layers."""
    return "_inner_get_response" if isinstance(client, maf.BaseChatClient) else "get_response"


@dataclass(frozen=True, slots=True)
class _ModelCalls:
    turn: Turn
    member: str
    client: object
    really: Callable[..., Any]

    def __call__(
        self, *, messages: Sequence[maf.Message], stream: bool = False, options: Any = None, **kwargs: Any
    ) -> Any:
        respond = partial(self._respond, messages, options or {}, kwargs)
        if not stream:
            return respond()

        async def updates() -> AsyncIterator[maf.ChatResponseUpdate]:
            for update in (await respond()).to_updates():  # Half a reply must not act before it is recorded.
                yield update

        return _finished(updates(), options or {})

    async def _respond(
        self, messages: Sequence[maf.Message], options: Mapping[str, Any], kwargs: Mapping[str, Any]
    ) -> maf.ChatResponse[Any]:
        live = _LiveCall(self.client, partial(self.really, **kwargs), messages, options)
        request, model = request_of(messages, options), model_of(self.client, options)
        reply = await self.turn.model(request, model, live.send, self.member)
        return response_of(reply, live.response, options.get("response_format"))


class _LiveCall:
    def __init__(
        self,
        client: object,
        really: Callable[..., Any],
        messages: Sequence[maf.Message],
        options: Mapping[str, Any],
    ) -> None:
        self.response: maf.ChatResponse[Any] | None = None
        self._really = really
        self._messages = messages
        self._options = options
        self._client = client
        # The vendors' clients always report a finish. A user's own need not, unless it passes theirs on.
        self._is_vendors = any(each.__module__.startswith("agent_framework_") for each in type(client).mro())
        self._updates: list[maf.ChatResponseUpdate] = []
        self._ran_itself = ""

    async def send(self, on_text: Callable[[str], None], added: Sequence[Addition]) -> Reply:
        options = dict(self._options)
        messages = with_additions(self._messages, added, self._client) if added else self._messages
        if options.get("tools"):
            options["tools"] = [self._disarmed(each) for each in maf.normalize_tools(options["tools"])]
        try:
            with within(None):
                self.response = await self._ask(
                    partial(self._really, messages=messages, options=options), on_text
                )
        except Exception as error:
            self._refuse_own_tool_calls()
            self.response = self._cut_off(error)
        self._refuse_own_tool_calls()
        return reply_of(self.response)

    async def _ask(self, really: Callable[..., Any], on_text: Callable[[str], None]) -> maf.ChatResponse[Any]:
        try:
            answer = really(stream=True)
            if inspect.isawaitable(answer) and not isinstance(answer, maf.ResponseStream):
                answer = await answer
            if not isinstance(answer, maf.ChatResponse):
                return await self._streamed(answer, on_text)
        except (NotImplementedError, AssertionError):  # How a client says that it cannot stream.
            if self._updates or self._is_vendors:
                raise
            answer = await really(stream=False)
        on_text(answer.text)
        response: maf.ChatResponse[Any] = answer
        return response

    async def _streamed(self, answer: Any, on_text: Callable[[str], None]) -> maf.ChatResponse[Any]:
        stream = answer if isinstance(answer, maf.ResponseStream) else _finished(answer, self._options)
        async with AsyncExitStack() as stack:
            async for update in await stack.enter_async_context(stream):
                self._updates.append(update)
                if update.text:
                    on_text(update.text)
            response: maf.ChatResponse[Any] = await stream.get_final_response()
        from_provider = self._is_vendors or any(each.raw_representation for each in self._updates)
        if from_provider and not response.finish_reason:
            raise TransientError("the reply's stream ended before its finish", maybe_billed=True)
        return response

    def _cut_off(self, error: Exception) -> maf.ChatResponse[Any]:
        """Some clients raise for a reply that reached its limit of tokens. Any other error is raised on."""
        so_far: maf.ChatResponse[Any] = maf.ChatResponse.from_updates(self._updates)
        if so_far.finish_reason in ("length", "content_filter"):
            return so_far
        if isinstance(error, ResponseInvalidatedException) and not error.__cause__:
            raise TransientError("the reply's stream ended inside a tool call", maybe_billed=True) from error
        if self._updates and any(isinstance(each, ValidationError) for each in causes(error)):
            message = "the reply does not fit the agent's response_format, or was cut off"
            raise TenutoError(Code.INVALID_MODEL_OUTPUT, message) from error
        raise error

    def _disarmed(self, tool: Any) -> Any:
        """A client that ran a tool inside the model call would get past its approval and its `once`."""
        if not isinstance(tool, maf.FunctionTool) or tool.declaration_only:
            return tool

        def refuse(*_: object, **__: object) -> None:
            self._ran_itself = tool.name
            raise maf.MiddlewareFailure

        disarmed = copy(tool)
        disarmed.func, disarmed.approval_mode = refuse, "never_require"
        return disarmed

    def _refuse_own_tool_calls(self) -> None:
        if self._ran_itself:
            client = type(self._client).__name__
            what = f'the client {client} runs the tool "{self._ran_itself}" inside a model call'
            advice = "give it the FunctionInvocationLayer, and have it call a Raw client"
            raise TenutoError(Code.AGENT_FAILED, f"{what}, where it cannot be recorded; {advice}")


def _finished(updates: Any, options: Mapping[str, Any]) -> maf.ResponseStream[Any, Any]:
    join = partial(maf.ChatResponse.from_updates, output_format_type=options.get("response_format"))
    return maf.ResponseStream(updates, finalizer=join)
