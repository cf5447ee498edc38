"""A message to a remote agent, as the call of a `once` tool. The agent may act on each copy that it gets."""

from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING

from tenuto.domain.data.business_keys import key_format
from tenuto.domain.data.values import JsonObject
from tenuto.domain.files import File
from tenuto.domain.plumbing.threads import off_loop
from tenuto.domain.remote_tasks import WORKING, answer_tool, send_tool
from tenuto.flows.catalog import ToolSpec
from tenuto.remote.faults import Misconfigured, Refused, RemoteFault
from tenuto.remote.report import Report
from tenuto.tools.base import Arguments, NotPerformed, ServerAway, Tool, ToolContext

if TYPE_CHECKING:
    from tenuto.remote.client.connection import Connection


class MessageTool(Tool):
    """Its idempotency key is the `messageId`. Without a connection, only a stand-in for it is called."""

    once, approval = True, False

    def __init__(self, agent: str, connection: "Connection | None", *, answers: bool) -> None:
        self.spec = ToolSpec((answer_tool if answers else send_tool)(agent), "", {"type": "object"})
        # So the answers to two questions are never taken for a repeat, and two runs do not answer one.
        self.key = key_format("{question}") if answers else None
        self.reconciles = connection is not None
        self.refusal: RemoteFault | None = None  # Why its latest call was not performed.
        # For an answer that may have waited since its question was last seen.
        self.is_outdated: Callable[[], Awaitable[bool]] | None = None
        self._connection = connection

    def _convert(self, given: JsonObject) -> Arguments:
        return Arguments(given, given, given)

    async def invoke(self, arguments: Arguments, context: ToolContext) -> object:
        if not self._connection:
            raise NotPerformed("a test contacts no remote agent; give this tool a stub")
        said = arguments.given
        try:
            files = [(each, await off_loop(File.from_json(each).read)) for each in said.get("files", ())]
        except Exception as error:
            raise NotPerformed("a file to send cannot be read") from error
        try:
            if self.is_outdated and await self.is_outdated():
                raise Refused("it no longer asked that")
            return (await self._connection.send(context.idempotency_key, said, files)).to_json()
        except (Refused, Misconfigured) as refusal:
            self.refusal = refusal
            raise NotPerformed(str(refusal)) from None

    async def find_outcome(self, arguments: Arguments, context: ToolContext) -> object | None:
        """Finding nothing proves nothing: the message may be on its way, or its task may not be listed."""
        assert self._connection
        try:
            found = await self._connection.task_with(context.idempotency_key, arguments.given.get("task"))
        except (RemoteFault, ServerAway):
            return None
        return found and Report(WORKING, *found).to_json()
