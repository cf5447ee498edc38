"""A conversation's earlier messages as the framework's own, and the model that summarises them."""

from collections.abc import Iterable, Mapping
from typing import Any

import agent_framework as maf

from tenuto.adapters.maf.wrapped.client import bare_reply, model_of
from tenuto.providers.messages import Message, Reply
from tenuto.wrapping.port import BareModel, summary_options

# These are about the agent's own answers, or make a call a part of a conversation that the provider keeps.
_NOT_FOR_A_SUMMARY = (
    *("tools", "tool_choice", "allow_multiple_tool_calls", "response_format", "stop", "logit_bias"),
    *("conversation_id", "previous_response_id", "conversation"),
)


def conversation(history: Iterable[Message], prompt: str) -> list[maf.Message]:
    return [*map(_message, history), maf.Message("user", [prompt])]


def _message(said: Message) -> maf.Message:
    if said.role == "tool":
        return maf.Message("tool", [maf.Content.from_function_result(said.call_id or "", result=said.text)])
    calls = [
        maf.Content.from_function_call(each.id, each.name, arguments=each.arguments)
        for each in said.tool_calls
    ]
    return maf.Message(said.role, [said.text, *calls] if said.text or not calls else calls)


def bare_model(agent: Any, chosen: Mapping[str, Any]) -> BareModel:
    options = summary_options(agent.default_options | chosen, _NOT_FOR_A_SUMMARY)

    async def ask(instructions: str, prompt: str) -> Reply:
        return await bare_reply(
            agent.client, conversation((), prompt), options | {"instructions": instructions}
        )

    return BareModel(model_of(agent.client, options), ask)
