"""One call of a tool, for a `tool` step or an agent: its arguments, its approval and its key."""

from dataclasses import dataclass

from tenuto.attempts.hold import Hold
from tenuto.attempts.invoking import context_for, failure_text, guarded
from tenuto.attempts.once import call_once
from tenuto.attempts.outages import outlasting_servers
from tenuto.attempts.setbacks import FinalError
from tenuto.control.claims import Wish
from tenuto.domain.errors import Code, TenutoError
from tenuto.domain.requests import RequestKind
from tenuto.domain.values import Json, JsonObject, as_text, digest, fingerprint, plain
from tenuto.tools.base import ServerAway, Tool


@dataclass(slots=True)
class Call:
    tool: Tool
    arguments: Json
    # Stays the same when the step is resumed or retried, and changes when the call is decided anew.
    id: str
    agent: str | None = None
    replies: frozenset[str] = frozenset()  # Of an agent's call to a `once` tool: see `Wish`.


async def call_tool(hold: Hold, call: Call) -> tuple[Json, bool]:
    """The result, and whether it is that of another call's effect. Raises TenutoError."""
    tool, name = call.tool, call.tool.spec.name
    if not isinstance(call.arguments, dict):
        raise TenutoError(Code.INVALID_ARGUMENTS, f"the arguments of {name} must be a JSON object")
    arguments = tool.prepare(call.arguments)
    if tool.approval:
        arguments = await _approved(hold, call, arguments)
    watched = hold.services.probe.tool(
        hold.lease, name, call.agent, arguments, _perform(hold, call, arguments)
    )
    return await outlasting_servers(hold, watched)


async def _perform(hold: Hold, call: Call, arguments: JsonObject) -> tuple[Json, bool]:
    tool, name = call.tool, call.tool.spec.name
    if tool.once:
        wish = Wish(name, arguments, tool.business_key(arguments), call.id, call.replies)
        return await call_once(hold, tool, wish)
    hold.refuse_if_draining()
    await hold.confirm()
    try:
        result = await guarded(tool.invoke(arguments, context_for(hold.lease, digest(call.id)[:32])))
    except ServerAway:
        raise
    except Exception as error:
        raise TenutoError(Code.TOOL_FAILED, f"{name} failed: {failure_text(error)}") from None
    try:
        return plain(result, f"the result of {name}"), False
    except TenutoError as error:
        raise FinalError(error.code, error.message) from None


async def _approved(hold: Hold, call: Call, arguments: JsonObject) -> JsonObject:
    spec = call.tool.spec
    prompt = f"Allow {spec.name}({as_text(arguments)[:2000]})?"
    details = {"tool": spec.name, "arguments": arguments, "parameters": spec.parameters, "agent": call.agent}
    key = f"approval/{call.id}/{fingerprint(arguments)[:32]}"
    answer = await hold.ask(key, RequestKind.TOOL_APPROVAL, prompt, details)
    if answer.value == "deny":
        reason = f": {answer.comment}" if answer.comment else ""
        raise FinalError(Code.TOOL_DENIED, f"a person denied the call of {spec.name}{reason}")
    return arguments if answer.data is None else call.tool.prepare(answer.data)
