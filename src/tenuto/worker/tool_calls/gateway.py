"""Every tool call of an agent: served from the ledger, or else made and recorded."""

import re
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import replace

from tenuto.control.dispatch import reports
from tenuto.control.dispatch.tool_runs import WantedRun
from tenuto.domain.data.masking import has_secrets, masked, masked_text
from tenuto.domain.data.repeated_keys import repeated_key
from tenuto.domain.data.values import Json, JsonObject, as_text, decode, digest, encode, plain, readable
from tenuto.domain.errors import Code, TenutoError, suggest
from tenuto.domain.events.attempts import ToolCallCompleted
from tenuto.domain.schemas.files import by_name
from tenuto.flows.catalog import ToolSpec
from tenuto.flows.plan import Agent, FlowTool
from tenuto.store.tables.calls import speaker_of
from tenuto.tools.base import Tool
from tenuto.worker.attempt_lease import AttemptLease
from tenuto.worker.declining import tools_or_decline
from tenuto.worker.ledger import Exchange, Ledger
from tenuto.worker.tool_calls.bound import BoundRefused, decline_if_undeclared, open_parameters, with_bound
from tenuto.worker.tool_calls.call import Call, call_tool, is_once
from tenuto.worker.tool_calls.child_runs import child_ending, child_input, child_output
from tenuto.worker.tool_calls.file_names import with_files_named

# The agent is told of these and may go on. Any other failure fails its step.
TOLD = (Code.UNKNOWN_TOOL, Code.INVALID_ARGUMENTS, Code.TOOL_FAILED, Code.TOOL_DENIED)
_LONGEST_NAME = 64

# For the call at that position of a reply: the seqs of the replies whose calls it cannot be a repeat of.
Separate = Callable[[Exchange, int], Iterable[int]]


class ToolGateway:
    """For one agent."""

    def __init__(
        self,
        attempt: AttemptLease,
        ledger: Ledger,
        agent: str,
        tools: Mapping[str, Tool | FlowTool],
        separate: Separate | None = None,
    ) -> None:
        self._attempt = attempt
        self._ledger = ledger
        self._agent = agent
        self._separate = separate
        self._bound = attempt.lease.bound.get(speaker_of(agent), {})
        # By the name that the model sees: the flow's name for it, and the tool.
        self._tools: dict[str, tuple[str, Tool | FlowTool]] = {}
        for in_flow, tool in tools.items():
            # Providers allow only these characters, which leaves out the dot of `server.tool`.
            name = re.sub(r"[^A-Za-z0-9_-]", "_", in_flow)
            if name in self._tools or len(name) > _LONGEST_NAME:
                name = f"{name[: _LONGEST_NAME - 9]}_{digest(in_flow)[:8]}"
            self._tools[name] = in_flow, tool
            decline_if_undeclared(tool.spec, self._bound.get(in_flow, {}))

    @property
    def offered(self) -> tuple[ToolSpec, ...]:
        return tuple(
            replace(
                tool.spec,
                name=name,
                parameters=by_name(open_parameters(tool.spec.parameters, self._bound.get(in_flow, {}))),
            )
            for name, (in_flow, tool) in self._tools.items()
        )

    async def result(self, call_id: str) -> str:
        exchange = self._ledger.served(self._agent)[-1]
        position = [call.id for call in exchange.reply.tool_calls].index(call_id) + 1
        return told(exchange.results.get(position) or await self._live(exchange, position))

    async def _live(self, exchange: Exchange, position: int) -> JsonObject:
        wanted = exchange.reply.tool_calls[position - 1]
        name, tool = self._tools.get(wanted.name, (wanted.name[:_LONGEST_NAME], None))
        entry: JsonObject = {"tool": name}
        shown, reused, child, bound = None, None, None, self._bound.get(name, {})
        try:
            if not tool:
                advice = suggest(entry["tool"], self._tools)
                raise TenutoError(Code.UNKNOWN_TOOL, f'there is no tool "{entry["tool"]}"; {advice}')
            # A transcript shows these in place of the model's own text.
            if has_secrets(tool.spec.parameters):
                entry["arguments"] = masked_text(tool.spec.parameters, wanted.arguments)
            given = _parsed(wanted.arguments)
            shown = masked(tool.spec.parameters, given)
            call_id = self._call_id(exchange, position)
            given = await with_files_named(self._attempt, tool.spec, given, bound, call_id)
            shown = masked(tool.spec.parameters, given)
            if bound:
                given = with_bound(tool.spec, given, bound)
                shown = masked(tool.spec.parameters, given)
                entry["arguments"] = readable(shown)
            if isinstance(tool, FlowTool):
                value, replies = (
                    child_input(tool, given, bound),
                    frozenset(self._separate_from(exchange, position)),
                )
                run = WantedRun(speaker_of(self._agent), tool, value, exchange.seq, position, replies)
                ending = await child_ending(self._attempt, run)
                child = entry["run"] = ending.run
                entry["result"], reused = child_output(tool, ending), False
            else:
                call = self._call(tool, name, given, exchange, position)
                entry["result"], reused = await call_tool(self._attempt, call)
                if call.edited:
                    entry["edited"] = call.edited
        except TenutoError as error:
            if error.code not in TOLD or isinstance(error, BoundRefused):
                raise
            entry["error"] = error.info.to_json()
        event = ToolCallCompleted(
            tool=name,
            agent=speaker_of(self._agent),
            turn=exchange.turn,
            arguments=shown,
            reused=reused,
            run=child,
            error=entry.get("error"),
        )
        place = self._agent, exchange.nth, position
        await self._attempt.write(reports.record_call, place, encode(entry), [event])
        exchange.results[position] = entry
        return entry

    def _separate_from(self, exchange: Exchange, position: int) -> Iterable[int]:
        return self._separate(exchange, position) if self._separate else self._ledger.seqs()

    def _call_id(self, exchange: Exchange, position: int) -> str:
        return f"{self._attempt.lease.run}/{exchange.seq}.{position}"

    def _call(self, tool: Tool, name: str, given: Json, exchange: Exchange, position: int) -> Call:
        lease = self._attempt.lease
        seqs = self._separate_from(exchange, position) if is_once(self._attempt, tool, name) else ()
        replies = frozenset(f"{lease.run}/{seq}" for seq in seqs)
        call_id, is_replayed = self._call_id(exchange, position), exchange.seq < lease.token
        return Call(
            tool,
            name,
            given,
            call_id,
            exchange.seq,
            speaker_of(self._agent),
            replies,
            is_replayed,
            self._bound.get(name, {}),
        )


def told(recorded: JsonObject) -> str:
    """What a model reads of a recorded call."""
    if "error" in recorded:
        return f"Error: {recorded['error']['message']}"
    return as_text(recorded["result"]) + edit_note(recorded)


def edit_note(recorded: JsonObject) -> str:
    """Without it, the model would report the amount that it asked for, and not the one that was paid."""
    edited = recorded.get("edited")
    return f"\n(A person changed the arguments before the call, to {edited}.)" if edited else ""


async def tool_gateway(
    attempt: AttemptLease, ledger: Ledger, agent: Agent, lane: str, separate: Separate | None = None
) -> ToolGateway:
    found = await tools_or_decline(attempt, agent.tools)
    tools = {name: tool.for_agents() for name, tool in found.items()}
    return ToolGateway(
        attempt, ledger, lane, {**tools, **{tool.name: tool for tool in agent.flow_tools}}, separate
    )


def refuse_repeated_key(arguments: str) -> None:
    """A parser would keep the last value, and nobody can tell which one the model meant."""
    with suppress(ValueError, RecursionError):  # What is not JSON is for the parser to judge.
        if (key := repeated_key(arguments)) is not None:
            raise TenutoError(Code.INVALID_ARGUMENTS, f'the arguments give the key "{key[:80]}" twice')


def _parsed(arguments: str) -> Json:
    refuse_repeated_key(arguments)
    try:
        return plain(decode(arguments.strip() or "{}"), "it")
    except (ValueError, RecursionError, TenutoError) as error:
        raise TenutoError(Code.INVALID_ARGUMENTS, f"the arguments are not JSON: {error}") from None
