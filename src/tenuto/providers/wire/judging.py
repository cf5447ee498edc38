"""Whether an answer is a whole reply, and that reply as the ledger holds it."""

from collections.abc import Callable
from dataclasses import replace
from typing import Literal

from tenuto.domain.config.services import Service
from tenuto.domain.config.settings import ModelProfile
from tenuto.domain.data.values import json_object
from tenuto.providers.calls import EmptyReplyError, FaultyReplyError, ModelCall, TransientError
from tenuto.providers.messages import Reply, ToolCall
from tenuto.providers.wire.parts import Answer, Bill, Part, Prompt, Text, Thought
from tenuto.providers.wire.shaping import recorded_reasoning
from tenuto.providers.wire.stop_reasons import Ending, ending_of
from tenuto.providers.wire.surrogates import joined
from tenuto.providers.wire.think_tags import without_thinking

_FINISHES: dict[Ending, Literal["length", "refusal"]] = {Ending.LENGTH: "length", Ending.REFUSAL: "refusal"}
_MOST_TOKENS_OF_SILENCE = 3  # What Anthropic documents for a reply that is only the end of a turn.


def judge(call: ModelCall, prompt: Prompt, answer: Answer, redact: Callable[[str], str]) -> Reply:
    """Raises TransientError unless the reply is complete, cut off at a limit, or refused."""
    profile, parts = call.profile, list(map(_in_whole_characters, answer.parts))
    text, ending = _text(prompt.service, parts), _ending(profile, prompt, answer)
    reply = replace(
        billed(prompt.service, answer.bill),
        text=text or "",
        tool_calls=tuple(part for part in parts if isinstance(part, ToolCall)),
        finish=_FINISHES.get(ending, "stop"),
        model=answer.model or profile.model,
        extras=recorded_reasoning(prompt, parts),
        reasoning_chars=sum(map(_chars, parts)) - len(text or ""),
    )
    if ending == Ending.REFUSAL:  # Its text becomes an error's message. The extras would repeat it.
        return replace(reply, text=redact(reply.text), extras=None)
    if ending == Ending.LENGTH:
        return reply
    subject = f'the reply of "{profile.model}"'
    if ending in (Ending.INTERRUPTED, Ending.FAULTY):
        reason = redact(max(answer.stops, key=ending_of, default=""))[:80]
        if ending == Ending.FAULTY:
            raise FaultyReplyError(f'{subject} has the stop reason "{reason}"').discarding(reply)
        message = f"{subject} ended early" + (f" ({reason})" if reason else "")
        # Without a reason the stream was lost, and the model may have gone on past the last count.
        raise TransientError(message, maybe_billed=True).discarding(
            reply if reason else replace(reply, usage=None)
        )
    if flaw := "ends inside its <think> tag" if text is None else _flaw_in_calls(reply, answer, ending):
        raise FaultyReplyError(f"{subject} {flaw}").discarding(reply)
    if lack := _lack_of_answer(call, prompt, parts, reply):
        raise EmptyReplyError(f"{subject} {lack}").discarding(reply)
    return reply


def billed(service: Service, bill: Bill) -> Reply:
    """A reply with nothing but what prices it."""
    usage = bill.usage
    return Reply(
        "",
        usage=usage if not usage or service.reports_cost else replace(usage, cost_usd=None),
        cached_tokens=usage.cached_tokens if usage else 0,
        long_cache_tokens=bill.long_cache_tokens,
        service_tier=bill.service_tier,
    )


def _in_whole_characters(part: Part) -> Part:
    if isinstance(part, ToolCall):
        return replace(part, arguments=joined(part.arguments))
    return replace(part, text=joined(part.text))


def _chars(part: Part) -> int:
    if isinstance(part, Thought):  # Its text may be a summary of what the seal holds.
        return max(len(part.text), len(part.seal or ""))
    return len(part.text) if isinstance(part, Text) else 0


def _text(service: Service, parts: list[Part]) -> str | None:
    texts = [part for part in parts if isinstance(part, Text)]
    finals = [part for part in texts if part.phase == "final_answer"]
    written = "".join(part.text for part in finals or texts)
    reasoned_apart = any(isinstance(part, Thought) for part in parts)
    return without_thinking(written, may_be_open=service.opens_thinking and not reasoned_apart)


def _lack_of_answer(call: ModelCall, prompt: Prompt, parts: list[Part], reply: Reply) -> str | None:
    """Silence is an answer only if the model meant it. Asking again would then pay for more silence."""
    if reply.tool_calls:
        return None
    phases = {part.phase for part in parts if isinstance(part, Text)}
    if reply.text.strip():
        return "holds only commentary, and no answer" if phases == {"commentary"} else None
    follows_tools = bool(prompt.turns) and prompt.turns[-1].role == "tool"
    # An empty reply misses a schema, and is sent back with that objection.
    if follows_tools or "final_answer" in phases or call.request.output_schema is not None:
        return None
    if reply.reasoning_chars:
        return "holds only reasoning, and no answer"
    return None if reply.usage and 0 < reply.usage.output_tokens <= _MOST_TOKENS_OF_SILENCE else "is empty"


def _ending(profile: ModelProfile, prompt: Prompt, answer: Answer) -> Ending:
    unstated = Ending.COMPLETE if answer.whole_without_stop else Ending.INTERRUPTED
    ending = max(map(ending_of, answer.stops), default=unstated)
    # Ollama and llama.cpp call a response completed even when they cut it off.
    doubtful = not answer.stops or (prompt.service.api == "responses" and profile.base_url)
    filled = answer.bill.usage and answer.bill.usage.output_tokens == prompt.max_tokens
    return Ending.LENGTH if ending == Ending.COMPLETE and doubtful and filled else ending


def _flaw_in_calls(reply: Reply, answer: Answer, ending: Ending) -> str | None:
    if ending == Ending.TOOL_CALLS and not reply.tool_calls:
        return "stopped for tool calls, and holds none"
    if not all(call.name for call in reply.tool_calls):
        return "holds a tool call without a name"
    if not answer.stops and not all(json_object(call.arguments) is not None for call in reply.tool_calls):
        return "ends inside a tool call"
    return None
