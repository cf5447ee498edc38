"""One live call of the user's model: as a stream if it can, and judged for how it ended."""

import inspect
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import agents as sdk
from agents.models.fake_id import normalize_response_id
from agents.testing import ScriptedModel
from agents.usage import _extract_raw_usage_snapshot, _response_usage_to_usage

from tenuto.adapters.openai_agents.wrapped import messages, taps
from tenuto.providers.calls import TransientError
from tenuto.wrapping.port import FINISHES, Finish

_ENDINGS = ("response.completed", "response.incomplete", "response.failed")


class _StreamError(Exception):
    """The provider's report of a failure inside a stream, in the form in which clients raise theirs."""

    def __init__(self, body: dict[str, Any]) -> None:
        super().__init__(body.get("message") or "the stream reported an error")
        self.body = body


async def ask(
    model: sdk.Model, asked: dict[str, Any], on_text: Callable[[str], None]
) -> tuple[sdk.ModelResponse, Finish]:
    streamed = await _Stream(on_text).read(model, asked) if _streams(model) else None
    response, finish = streamed or (await model.get_response(**asked), "stop")
    return response, "refusal" if finish == "stop" and messages.is_refusal(response) else finish


def _streams(model: sdk.Model) -> bool:
    """Not if a subclass has changed only `get_response`, which the user's own `Runner.run` would call."""
    if isinstance(model, ScriptedModel):  # It can stream only some kinds of items.
        return False
    nearest = next(
        vars(kind) for kind in type(model).__mro__ if {"get_response", "stream_response"} & vars(kind).keys()
    )
    return (
        "stream_response" in nearest
        and "get_response" not in vars(model)
        and not inspect.iscoroutinefunction(model.stream_response)
    )


class _Stream:
    def __init__(self, on_text: Callable[[str], None]) -> None:
        self._on_text = on_text
        self._has_begun = False
        self._items: list[Any] = []
        self._ending: Any = None

    async def read(self, model: sdk.Model, asked: dict[str, Any]) -> tuple[sdk.ModelResponse, Finish] | None:
        """None if the model or its server turns out not to stream."""
        settings = asked["model_settings"]
        if settings.include_usage is None:  # Otherwise only OpenAI's own servers are asked for it.
            asked = asked | {"model_settings": replace(settings, include_usage=True)}
        with taps.chat_finishes() as finishes:
            try:
                if events := model.stream_response(**asked):
                    async for event in events:
                        self._hear(event)
            except Exception as error:
                if not self._has_begun and _refuses_to_stream(error):
                    return None
                if isinstance(error, sdk.ModelBehaviorError) and finishes[-1:] == ["length"]:
                    return sdk.ModelResponse([], error._terminal_usage or sdk.Usage(), None), "length"
                # The SDK raises this for an ending that is judged below.
                if not (
                    isinstance(error, sdk.ModelBehaviorError) and (self._ending or finishes[-1:] == [None])
                ):
                    raise
        if not (self._has_begun or finishes or type(model).__module__.startswith("agents.")):
            return None
        if not self._ending or finishes[-1:] == [None]:
            raise TransientError("the model's stream ended before its reply did", maybe_billed=True)
        return self._outcome(
            finishes[-1] if finishes else None, keeps_raw_usage=bool(settings.preserve_raw_usage)
        )

    def _hear(self, event: Any) -> None:
        self._has_begun = True
        if event.type == "response.output_text.delta":
            self._on_text(event.delta)
        elif event.type == "response.output_item.done":
            self._items.append(event.item)
        elif event.type in (*_ENDINGS, "error", "response.error"):
            self._ending = event

    def _outcome(self, reason: str | None, *, keeps_raw_usage: bool) -> tuple[sdk.ModelResponse, Finish]:
        if self._ending.type not in _ENDINGS:
            raise _StreamError(self._ending.to_dict(warnings=False))
        whole, control = self._ending.response, getattr(self._ending, "_agents_control", None)
        if whole.error or self._ending.type == "response.failed":
            raise _StreamError(whole.error.to_dict(warnings=False) if whole.error else {})
        reason = reason or (whole.incomplete_details and whole.incomplete_details.reason)
        if reason not in FINISHES and getattr(control, "rejected", False):
            raise TransientError(f"the model's reply ended as {whole.status}", maybe_billed=True)
        response = sdk.ModelResponse._from_provider_output(
            output=whole.output or self._items,
            usage=_response_usage_to_usage(whole.usage) if whole.usage else sdk.Usage(),
            response_id=normalize_response_id(whole.id),
            request_id=getattr(whole, "_request_id", None),
            raw_usage=_extract_raw_usage_snapshot(whole) if keeps_raw_usage else None,
            checkpoint_reason=control and control.checkpoint_reason,
            end_turn=control and control.end_turn,
        )
        return response, FINISHES.get(reason, "stop")


def _refuses_to_stream(error: Exception) -> bool:
    is_bad_request = getattr(error, "status_code", None) in (400, 422)
    return isinstance(error, NotImplementedError) or (is_bad_request and "stream" in str(error).lower())
