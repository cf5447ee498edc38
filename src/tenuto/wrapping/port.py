"""All that a framework's driver and the rest of Tenuto know of each other.

A driver runs one turn of the user's agent in its own framework, on a copy or with per-run hooks. It hands
each model call and each tool call to the `Turn`, which serves it from the ledger or has the driver make it.
A resumed turn starts again from its beginning, so the user's middleware runs again and recorded calls do not.

When the step must wait or stop, a call of the `Turn` does not return, and the driver's task is cancelled.
"""

from collections.abc import Awaitable, Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, Protocol

from tenuto.domain.data.values import Json, JsonObject
from tenuto.flows.catalog import ToolSpec
from tenuto.providers.attachments.kinds import Kind
from tenuto.providers.messages import Message, ModelRequest, Reply
from tenuto.tools.base import Arguments, NotPerformed
from tenuto.wrapping.attachments import Addition

Finish = Literal["stop", "length", "refusal"]

# Marks a `member` that is named after its input. A resumed turn may never ask for its records again.
SIDE_RUN = "~"
SUMMARY_TOKENS = 2048  # An agent's lower limit on its replies does not hold for a summary.
USE_A_THREAD = "start its runs on a thread, with thread=ID, or give a flow's steps a `conversation`"

# A reply's ending, by the names that the frameworks have for it. Any other is "stop".
FINISHES: dict[str | None, Finish] = {
    "length": "length",
    "max_output_tokens": "length",
    "content_filter": "refusal",
}

Send = Callable[[Callable[[str], None], Sequence[Addition]], Awaitable[Reply]]


@dataclass(frozen=True, slots=True)
class ModelInfo:
    name: str
    service: str = ""  # Whose price list applies, as a profile's `provider` would name it.
    drops: tuple[Kind, ...] = ()  # The kinds of file that its client would leave out without a word.
    # The only kinds that its client passes on inside a tool's result, unless it passes on all.
    in_results: tuple[Kind, ...] | None = None


@dataclass(frozen=True, slots=True)
class BareModel:
    """The agent's client and model, without its instructions, tools, hooks and output type."""

    info: ModelInfo
    ask: Callable[[str, str], Awaitable[Reply]]  # Makes a live call with these instructions and this prompt.


def summary_options(options: Mapping[str, Any], left_out: Collection[str]) -> dict[str, Any]:
    """An agent's model settings, as its `BareModel` uses them."""
    kept = {key: value for key, value in options.items() if key not in left_out}
    return kept | {"max_tokens": max(kept["max_tokens"], SUMMARY_TOKENS)} if kept.get("max_tokens") else kept


@dataclass(frozen=True, slots=True)
class ToolInfo:
    spec: ToolSpec
    # The framework's own conversion of JSON arguments into the function's. None passes the JSON as it is.
    validate: Callable[[JsonObject], dict[str, Any]] | None = None
    needs_approval: bool = False  # By the framework's own flag.
    function: object = None  # What the framework wraps, if that is known.


class ApprovalNeeded(NotPerformed):
    """A tool asks for approval itself, before it acts. It is run again once a person has approved."""


class State(Protocol):
    """What a tool may change in memory. A recorded tool does not run, so its changes are replayed."""

    def changes(self) -> JsonObject | None:
        """Those since the last look."""

    def replay(self, changes: JsonObject | None) -> None: ...


@dataclass(frozen=True, slots=True)
class ToolUse:
    call_id: str | None  # As the `Reply` has it. None for a function that is given the last reply's text.
    info: ToolInfo
    given: JsonObject  # The arguments before conversion.
    # Calls the tool with these arguments, which a person may have edited, and says whether one approved.
    # Its result must be JSON or convert to it, as a `@tool`'s does. It must let the tool's exception through.
    run: Callable[[Arguments, bool], Awaitable[object]]
    # What to record of an exception that the framework tells the model about. None fails the step.
    told: Callable[[Exception], Json]
    state: State | None = None  # The framework's own, such as a session. The turn follows `deps` itself.


@dataclass(frozen=True, slots=True)
class ToolOutcome:
    result: Json = None
    error: str | None = None  # Text for the model: the call was denied, had no effect, or raised.
    told: Json = None  # If it raised: what `ToolUse.told` made of that.


class Turn(Protocol):
    """`member` tells apart the agents inside one wrapped workflow, which may make calls at the same time."""

    @property
    def prompt(self) -> str: ...

    @property
    def history(self) -> tuple[Message, ...]:
        """What came before the prompt, by turns. On a thread it has the agent's calls, and their results."""

    @property
    def holder(self) -> str | None:
        """The last name that `handed_to` was given in an earlier run of the thread."""

    def handed_to(self, member: str) -> None:
        """The agent has handed the conversation to another one of its own."""

    @property
    def handoffs(self) -> tuple[ToolSpec, ...]:
        """Tools that an orchestration adds. The driver answers each with any text, without `tool`."""

    @property
    def wants_text(self) -> bool:
        """Whether an orchestration needs text from the agent, in place of its own output type."""

    @property
    def is_scripted(self) -> bool:
        """Whether a script stands in for the model, as in a test. Nothing should then leave the process."""

    @property
    def is_replay(self) -> bool:
        """Whether it plays a past run again. Its framework must then export no trace."""

    def before_reaching(self, what: str) -> None:
        """Call it before connecting to a server for the agent's tools. It raises in a replay."""

    @property
    def deps(self) -> Any: ...

    @property
    def options(self) -> Mapping[str, Any]:
        """The user's keyword arguments for the framework's `run`."""

    async def model(
        self,
        request: ModelRequest,
        info: ModelInfo,
        send: Send,
        member: str = "",
    ) -> Reply:
        """The next reply. `send` makes the live call, and passes text to its first argument as that arrives.

        Its second argument is empty, or has what files add to each of the request's messages.

        `request` need only be faithful in its text, tool calls and tool results. `send` puts the framework's
        own form of the reply in `extras`. A scripted reply has none, and is built from its text and calls.
        Either way the framework must be given the ids of `tool_calls`, since repeated ones are replaced.

        It raises what `send` raised, so that the user's own fallback can act. If that exception then ends the
        turn, as it is or as a cause, the step waits for the provider or fails.
        """

    def when_served(self, callback: Callable[[], None]) -> None:
        """It is called in a hook's own context, whenever that hook's model call is served from the ledger."""

    def lists(self, tools: Iterable[str]) -> None:
        """Names tools that the agent has, though its first request does not offer them.

        Before the first live call, each name under `once` and `approval` must be known or offered.
        """

    async def tool(self, use: ToolUse, member: str = "") -> ToolOutcome: ...

    def is_once(self, tool: str) -> bool:
        """If so, the framework must not send a call of it again by itself."""

    async def review(self, key: str, plan: str) -> str | None:
        """What a person wants revised in the plan, or None for approval. `key` is as for `ask`."""

    async def ask(self, key: str, prompt: str, form: JsonObject | None) -> Json:
        """A person's answer: text, or a value that fits `form`. `key` is the same in every process."""


class Driver(Protocol):
    """Made from the user's object, which it never changes. Raises ValueError for what it cannot record."""

    framework: str
    name: str | None
    description: str
    output_schema: JsonObject | None  # None for text.
    models: tuple[ModelInfo, ...]
    tools: Mapping[str, ToolInfo]
    inner_tools: Mapping[str, str]  # For each tool of an agent inside a tool, the enclosing tool's name.
    has_more_tools: bool  # Whether some are known only in a run, as an MCP server's are.

    @property
    def recalls(self) -> str:
        """What it can be shown of a thread: its "calls" too, only the "text", or "nothing"."""

    def take_options(self, options: Mapping[str, Any]) -> None:
        """Before any run. Raises ValueError for one that would defeat recording, and may change `models`."""

    async def bare_models(self, options: Mapping[str, Any]) -> Sequence[BareModel]:
        """Those that may summarise its thread, in the order in which they are tried."""

    async def run(self, turn: Turn) -> object:
        """The turn's output. A TenutoError that it raises keeps its code."""
