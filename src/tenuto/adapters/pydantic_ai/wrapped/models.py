"""The agent's own model, with each of its calls handed to the turn."""

from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import asynccontextmanager
from copy import copy
from typing import Any

import pydantic_ai as pai
from pydantic_ai import exceptions
from pydantic_ai.models import CompletedStreamedResponse, Model, ModelRequestParameters, StreamedResponse
from pydantic_ai.models.fallback import FallbackModel
from pydantic_ai.models.function import FunctionModel
from pydantic_ai.models.wrapper import WrapperModel

from tenuto.adapters.pydantic_ai.wrapped import replies
from tenuto.adapters.pydantic_ai.wrapped.attachments import with_additions
from tenuto.adapters.pydantic_ai.wrapped.inspection import NO_BATCHES, layers
from tenuto.providers.calls import TransientError
from tenuto.providers.messages import Reply
from tenuto.wrapping.attachments import Addition
from tenuto.wrapping.port import ModelInfo, Turn

Messages = list[pai.ModelMessage]
OnText = Callable[[str], None]


def recorded(model: Model, turn: Turn, tools: Mapping[str, str], *, has_fallback: bool) -> Model:
    """The members of a `FallbackModel` are wrapped one by one, so that each is priced and waited for."""
    if not isinstance(layers(model)[-1], FallbackModel):
        return _RecordedModel(model, turn, tools, has_fallback=has_fallback)
    own = copy(model)
    if isinstance(own, WrapperModel):
        own.wrapped = recorded(own.wrapped, turn, tools, has_fallback=has_fallback)
    elif isinstance(own, FallbackModel):
        own.models = [
            recorded(each, turn, tools, has_fallback=has_fallback or each is not own.models[-1])
            for each in own.models
        ]
    return own


class _RecordedModel(WrapperModel):
    def __init__(self, wrapped: Model, turn: Turn, tools: Mapping[str, str], *, has_fallback: bool) -> None:
        super().__init__(wrapped)
        self._turn = turn
        self._tools = tools
        self._has_fallback = has_fallback

    async def request(
        self, messages: Messages, model_settings: Any, model_request_parameters: ModelRequestParameters
    ) -> pai.ModelResponse:
        response, _ = await self._response(messages, model_settings, model_request_parameters, None)
        return response

    @asynccontextmanager
    async def request_stream(
        self,
        messages: Messages,
        model_settings: Any,
        model_request_parameters: ModelRequestParameters,
        run_context: pai.RunContext[Any] | None = None,
    ) -> AsyncIterator[StreamedResponse]:
        """The user's handlers get the events once the reply is recorded, and whole parts on a resume."""
        response, events = await self._response(
            messages, model_settings, model_request_parameters, run_context
        )
        yield _Replayed(
            response, model_request_parameters=model_request_parameters, replay_events=events or True
        )

    async def compact_messages(self, request_context: Any, *, instructions: str | None = None) -> Any:
        async def send(_: OnText, added: Sequence[Addition]) -> Reply:
            context = copy(request_context)
            context.messages = with_additions(context.messages, added)
            response = await self.wrapped.compact_messages(context, instructions=instructions)
            return replies.reply_of(response, has_fallback=False)

        request = replies.request_of(request_context.messages, ModelRequestParameters(), {})
        return replies.response_of(await self._turn.model(request, self._info, send, "compaction"))

    async def batch_create(self, requests: Any) -> Any:
        raise pai.UserError(NO_BATCHES)

    @property
    def _info(self) -> ModelInfo:
        return ModelInfo(self.model_name, self.system)

    async def _response(
        self, messages: Messages, settings: Any, parameters: ModelRequestParameters, ctx: Any
    ) -> tuple[pai.ModelResponse, list[Any]]:
        events: list[Any] = []
        live: Reply | None = None

        async def send(on_text: OnText, added: Sequence[Addition]) -> Reply:
            nonlocal live
            sent = with_additions(messages, added)
            response = await ask(self.wrapped, sent, settings, parameters, ctx, events, on_text)
            return (live := replies.reply_of(response, has_fallback=self._has_fallback))

        request = replies.request_of(messages, parameters, self._tools)
        reply = await self._turn.model(request, self._info, send)
        response = replies.response_of(reply)
        if reply.extras is None:
            _, prepared = self.wrapped.prepare_request(settings, parameters)
            response = replies.as_output(response, prepared, f"{replies.SCRIPTED_CALL}{len(messages)}")
        return response, events if live and live.tool_calls == reply.tool_calls else []


class _Replayed(CompletedStreamedResponse):
    def get(self) -> pai.ModelResponse:
        """The recorded one, since a response rebuilt from events could differ from a resumed turn's."""
        return self.response


async def ask(
    model: Model,
    messages: Messages,
    settings: Any,
    parameters: ModelRequestParameters,
    ctx: Any,
    events: list[Any],
    on_text: OnText,
) -> pai.ModelResponse:
    """The live call. It adds a stream's events to `events`."""
    try:
        if not _can_stream(model, is_wanted=ctx is not None):
            response = await model.request(messages, settings, parameters)
            on_text(response.text or "")
            return response
        async with model.request_stream(messages, settings, parameters, ctx) as stream:
            async for event in stream:
                events.append(event)
                on_text(_text_in(event))
        return _finished(stream)
    except (exceptions.ModelConnectionError, exceptions.ModelEmptyResponseError) as error:
        # The user's fallback goes by the framework's class, and the step goes by the cause.
        raise error from error.__cause__ or TransientError(error.message, maybe_billed=True)


def _can_stream(model: Model, *, is_wanted: bool) -> bool:
    """Unless the run itself streams, a class that overrides only `request` must have that called."""
    for layer in layers(model):
        if type(layer).request_stream is Model.request_stream:
            return False
        if isinstance(layer, FunctionModel) and (
            not layer.stream_function or (layer.function and not is_wanted)
        ):
            return False
        nearest = next(
            each for each in type(layer).__mro__ if {"request", "request_stream"} & vars(each).keys()
        )
        if "request_stream" not in vars(nearest) and not is_wanted:
            return False
    return True


def _finished(stream: StreamedResponse) -> pai.ModelResponse:
    response = stream.get()
    # For Chat Completions, the framework makes up a finish reason that the stream lacked.
    is_made_up = (
        not getattr(stream, "_has_finish_reason", True) and response.finish_reason != "content_filter"
    )
    if is_made_up or (response.state == "incomplete" and not response.finish_reason):
        raise exceptions.ModelConnectionError(
            stream.model_name, "the stream ended before the reply was finished"
        )
    return response


def _text_in(event: object) -> str:
    if isinstance(event, pai.PartStartEvent) and isinstance(event.part, pai.TextPart):
        return event.part.content
    if isinstance(event, pai.PartDeltaEvent) and isinstance(event.delta, pai.TextPartDelta):
        return event.delta.content_delta
    return ""
