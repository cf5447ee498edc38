"""What a thread needs of a wrapped agent's reply, and only its next request shows.

That is how the framework and the user's middleware worded each result, and who holds the conversation now.
"""

from itertools import takewhile

from tenuto.control.dispatch import reports
from tenuto.domain.data.masking import masked_text, without_secrets
from tenuto.domain.data.values import JsonObject, json_object, storable
from tenuto.providers.messages import ModelRequest, ToolCall
from tenuto.store.tables.calls import FOLLOW_UP
from tenuto.worker.agents.guests import GuestTurn
from tenuto.worker.ledger import Exchange
from tenuto.worker.tool_calls.gateway import told


async def record_follow_up(turn: GuestTurn, request: ModelRequest, holder: str | None) -> None:
    """Before the request is sent, so that a turn which ends there has it too."""
    for last in turn.ledger.served(turn.lane(turn.agent.name))[-1:]:
        if FOLLOW_UP in last.results:
            return
        if last.reply.tool_calls or holder:
            follow_up = {"calls": _worded_otherwise(last, request), "holder": holder}
            value = storable(follow_up, f'the tool results of agent "{turn.agent.name}"')
            await turn.attempt.write(reports.record_call, (last.agent, last.nth, FOLLOW_UP), value, [])
            last.results[FOLLOW_UP] = follow_up


def _worded_otherwise(exchange: Exchange, request: ModelRequest) -> JsonObject:
    """By the call's position."""
    answers = takewhile(lambda each: each.role != "assistant", reversed(request.messages))
    texts = {each.call_id: each.text for each in answers if each.role == "tool"}
    found = {}
    for position, call in enumerate(exchange.reply.tool_calls, 1):
        text, recorded = texts.get(call.id), exchange.results.get(position)
        if text is not None and not recorded and call.name not in request.control_tools:
            found[str(position)] = _answered_by_framework(call, text, request)
        elif text is not None and recorded and text != told(recorded):
            found[str(position)] = {"told": text}
    return found


def _answered_by_framework(call: ToolCall, text: str, request: ModelRequest) -> JsonObject:
    """Such as a handoff, or a call with bad arguments. No other record has its secrets masked."""
    schema = next((each.parameters for each in request.tools if each.name == call.name), {})
    given = json_object(call.arguments) or {}
    return {"result": without_secrets(schema, given, text), "shown": masked_text(schema, call.arguments)}
