"""The user's model, behind the model gateway."""

import asyncio
from collections.abc import AsyncIterator, Callable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import agents as sdk
from agents.models.default_models import get_default_model

from tenuto.adapters.openai_agents.wrapped import live_call, messages, survey
from tenuto.adapters.openai_agents.wrapped.attachments import with_additions
from tenuto.providers.messages import ModelRequest, Reply
from tenuto.wrapping.attachments import Addition
from tenuto.wrapping.port import ModelInfo

if TYPE_CHECKING:
    from tenuto.adapters.openai_agents.wrapped.copies import Copies

_ROUTERS = ("litellm/", "any-llm/")


def model_info(model: str | sdk.Model | None) -> ModelInfo:
    name = getattr(model, "model", None) if isinstance(model, sdk.Model) else model or get_default_model()
    if not isinstance(name, str):
        return ModelInfo(type(model).__name__)
    for router in _ROUTERS:
        name = name.removeprefix(router)
    service, _, name = name.rpartition("/")
    return ModelInfo(name, service.partition("/")[0] or "openai")


class RecordedProvider(sdk.ModelProvider):
    def __init__(self, provider: sdk.ModelProvider, copies: "Copies") -> None:
        self._provider = provider
        self._copies = copies

    def get_model(self, model_name: str | None) -> sdk.Model:
        try:
            model = self._provider.get_model(model_name)
        except Exception as error:  # Such as a missing key, which a scripted or recorded reply does not need.
            model = _Unavailable(error)
        is_named = isinstance(getattr(model, "model", None), str)
        return RecordedModel(model, self._copies, model_info(model if is_named else model_name))


class RecordedModel(sdk.Model):
    def __init__(self, model: sdk.Model, copies: "Copies", info: ModelInfo) -> None:
        self._model = model
        self._copies = copies
        self._info = info

    def __getattr__(self, name: str) -> Any:
        return getattr(object.__getattribute__(self, "_model"), name)

    def get_default_model_settings(self) -> sdk.ModelSettings | None:
        return self._model.get_default_model_settings()

    def _get_request_settings(self, *given: Any, **options: Any) -> sdk.ModelSettings:
        return self._model._get_request_settings(*given, **options)

    async def _cleanup_on_run_end(self, owner: object) -> None:
        await self._model._cleanup_on_run_end(owner)

    def stream_response(self, *given: Any, **options: Any) -> AsyncIterator[Any]:
        """Only a run inside a hook or a tool streams."""
        return self._model.stream_response(*given, **options)

    async def get_response(self, *given: Any, **asked: Any) -> sdk.ModelResponse:
        copies, turn = self._copies, self._copies.turn
        if not copies.is_own_call:
            return await self._model.get_response(*given, **asked)
        tools, timeout_seconds = asked["tools"], copies.timeout_seconds
        asked["model_settings"] = replace(asked["model_settings"], timeout=timeout_seconds)

        async def send(on_text: Callable[[str], None], added: Sequence[Addition]) -> Reply:
            sent = asked | {"input": with_additions(asked["input"], tools, added)} if added else asked
            async with asyncio.timeout(timeout_seconds):
                response, finish = await live_call.ask(self._model, sent, on_text)
            if finish == "refusal" and "model_refusal" in (turn.options.get("error_handlers") or ()):
                finish = "stop"
            reply = messages.reply_of(response, tools, {each.id for each in copies.calls})
            return replace(reply, finish=finish, model=self._info.name)

        # Hosted tools and handoffs are left out, so that `once` and `approval` cannot name them.
        infos = map(survey.info_of, tools)
        request = ModelRequest(
            messages.conversation(asked["input"], tools),
            asked["system_instructions"] or "",
            tuple(each.spec for each in infos if each),
            max_output_tokens=asked["model_settings"].max_tokens,
        )
        is_chat = isinstance(self._model, sdk.OpenAIChatCompletionsModel)
        reply = await turn.model(request, replace(self._info, in_results=()) if is_chat else self._info, send)
        copies.calls += reply.tool_calls
        return messages.response_of(reply, tools, asked["output_schema"])


class _Unavailable(sdk.Model):
    def __init__(self, error: Exception) -> None:
        self._error = error

    async def get_response(self, *_: Any, **__: Any) -> sdk.ModelResponse:
        raise self._error

    def stream_response(self, *_: Any, **__: Any) -> AsyncIterator[Any]:
        raise self._error
