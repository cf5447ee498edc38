"""A conversation's earlier messages as the framework's own, and the models that summarise them."""

from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from typing import Any

import pydantic_ai as pai
from pydantic_ai.models import Model, ModelRequestParameters, infer_model

from tenuto.adapters.pydantic_ai.wrapped import inspection, models, replies
from tenuto.providers.messages import Message, Reply
from tenuto.wrapping.port import BareModel, summary_options

# These are about the agent's own answers, or make a call a part of a conversation that the provider keeps.
_NOT_FOR_A_SUMMARY = (
    *("tool_choice", "parallel_tool_calls", "stop_sequences", "logit_bias"),
    *("openai_previous_response_id", "openai_conversation_id", "openai_native_tools"),
)


def history_of(messages: Iterable[Message]) -> list[pai.ModelMessage]:
    made: list[pai.ModelMessage] = []
    names: dict[str | None, str] = {}
    for each in messages:
        if each.role == "assistant":
            names = {call.id: call.name for call in each.tool_calls}
            calls = [pai.ToolCallPart(call.name, call.arguments, call.id) for call in each.tool_calls]
            made.append(pai.ModelResponse([*([pai.TextPart(each.text)] if each.text else []), *calls]))
        elif each.role == "tool":
            result = pai.ToolReturnPart(names[each.call_id], each.text, each.call_id or "")
            if isinstance(made[-1], pai.ModelRequest):
                made[-1].parts = [*made[-1].parts, result]
            else:
                made.append(pai.ModelRequest([result]))
        else:
            made.append(pai.ModelRequest([pai.UserPromptPart(each.text)]))
    return made


def bare_models(given: Iterable[Model | str], *settings: object) -> Iterator[BareModel]:
    """Settings that are a function need a run, so they are left out."""
    merged = {key: value for each in settings if isinstance(each, Mapping) for key, value in each.items()}
    kept = summary_options(merged, _NOT_FOR_A_SUMMARY)
    for model in given:
        yield BareModel(inspection.info_of(model), partial(_ask, model, kept))


async def _ask(model: Model | str, settings: Any, instructions: str, prompt: str) -> Reply:
    request = pai.ModelRequest([pai.SystemPromptPart(instructions), pai.UserPromptPart(prompt)])
    async with infer_model(model) as opened:  # A run may have closed its HTTP client.
        response = await models.ask(
            opened, [request], settings, ModelRequestParameters(), None, [], lambda _: None
        )
    return replies.reply_of(response, has_fallback=False)
