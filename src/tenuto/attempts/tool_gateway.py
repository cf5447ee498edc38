"""Every tool call of an agent: served from the ledger, or else made and recorded."""

import re
from collections.abc import Sequence
from dataclasses import replace

from tenuto.attempts.hold import Hold
from tenuto.attempts.ledger import Exchange, Ledger
from tenuto.attempts.tool_calls import Call, call_tool
from tenuto.control import reports
from tenuto.domain.errors import Code, TenutoError, suggest
from tenuto.domain.events import EventType as E
from tenuto.domain.values import Json, JsonObject, as_text, decode, digest, encode, plain
from tenuto.flows.catalog import ToolSpec
from tenuto.tools.base import Tool

# The agent is told of these and may go on. Any other failure fails its step.
_TOLD = (Code.UNKNOWN_TOOL, Code.INVALID_ARGUMENTS, Code.TOOL_FAILED, Code.TOOL_DENIED)
_LONGEST_NAME = 64


class ToolGateway:
    """For one agent."""

    def __init__(self, hold: Hold, ledger: Ledger, agent: str, tools: Sequence[Tool]) -> None:
        self._hold = hold
        self._ledger = ledger
        self._agent = agent
        self._tools: dict[str, Tool] = {}
        for tool in tools:
            # Providers allow only these characters, which leaves out the dot of `server.tool`.
            name = re.sub(r"[^A-Za-z0-9_-]", "_", tool.spec.name)
            if name in self._tools or len(name) > _LONGEST_NAME:
                name = f"{name[: _LONGEST_NAME - 9]}_{digest(tool.spec.name)[:8]}"
            self._tools[name] = tool

    @property
    def offered(self) -> tuple[ToolSpec, ...]:
        return tuple(replace(tool.spec, name=name) for name, tool in self._tools.items())

    async def result(self, call_id: str) -> str:
        exchange = self._ledger.served(self._agent)[-1]
        position = [call.id for call in exchange.reply.tool_calls].index(call_id) + 1
        recorded = exchange.results.get(position) or await self._live(exchange, position)
        return (
            f"Error: {recorded['error']['message']}" if "error" in recorded else as_text(recorded["result"])
        )

    async def _live(self, exchange: Exchange, position: int) -> JsonObject:
        wanted = exchange.reply.tool_calls[position - 1]
        tool = self._tools.get(wanted.name)
        entry: JsonObject = {"tool": tool.spec.name if tool else wanted.name[:_LONGEST_NAME]}
        event: JsonObject = {**entry, "agent": self._agent, "turn": exchange.turn, "arguments": None}
        try:
            if not tool:
                advice = suggest(entry["tool"], self._tools)
                raise TenutoError(Code.UNKNOWN_TOOL, f'there is no tool "{entry["tool"]}"; {advice}')
            event["arguments"] = _parsed(wanted.arguments)
            run = self._hold.lease.run
            replies = frozenset(f"{run}/{seq}" for seq in self._ledger.seqs()) if tool.once else frozenset()
            call = Call(tool, event["arguments"], f"{run}/{exchange.seq}.{position}", self._agent, replies)
            entry["result"], event["reused"] = await call_tool(self._hold, call)
        except TenutoError as error:
            if error.code not in _TOLD:
                raise
            entry["error"] = event["error"] = error.info.to_json()
        place = self._agent, exchange.nth, position
        await self._hold.write(reports.record_call, place, encode(entry), [(E.TOOL_CALL_COMPLETED, event)])
        exchange.results[position] = entry
        return entry


def _parsed(arguments: str) -> Json:
    try:
        return plain(decode(arguments.strip() or "{}"), "it")
    except (ValueError, RecursionError, TenutoError) as error:
        raise TenutoError(Code.INVALID_ARGUMENTS, f"the arguments are not JSON: {error}") from None
