"""The requests to one remote agent, through the SDK's client. Each raises `AgentAway` or a `RemoteFault`."""

import asyncio
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress

import httpx2
from a2a import types as a2a
from a2a.client import Client, ClientConfig, ClientFactory
from a2a.client.card_resolver import parse_agent_card
from a2a.utils import errors
from a2a.utils.constants import AGENT_CARD_WELL_KNOWN_PATH

from tenuto.domain.config.remote_agents import RemoteAgent
from tenuto.domain.data.values import JsonObject
from tenuto.domain.errors import TenutoError
from tenuto.domain.files import File, current_scope, require_within
from tenuto.domain.plumbing.redaction import Redactor
from tenuto.domain.plumbing.streams import Spool
from tenuto.domain.remote_tasks import COMPLETED
from tenuto.domain.times import format_duration
from tenuto.network.clients import proxy_refusal
from tenuto.network.proxies import through_proxy
from tenuto.remote.client import wire
from tenuto.remote.client.credentials import Masks, headers_of, is_own, origin_of, secrets_of
from tenuto.remote.client.http import BoundedClient, Heard, listening
from tenuto.remote.faults import Misconfigured, NoSuchTask, Refused, RemoteFault, TooLarge
from tenuto.remote.report import Report
from tenuto.tools.base import AgentAway

_BINDINGS = ["JSONRPC", "HTTP+JSON"]
_CARD_SECONDS = 300
_SEARCHED_TASKS = 100  # The most that one page of ListTasks may have.
_LONGEST_QUOTE = 500
_NEVER_SENT = (httpx2.ConnectError, httpx2.ConnectTimeout)
# These come before any work. Others, such as 303, 409 or a proxy's 499, may come after it.
_TURNED_AWAY = (301, 302, 307, 308, 400, 402, 404, 405, 406, 407, 410, 411, 413, 414, 415, 421, 422, 426, 431)
# With these the agent says that it did not act. Any other error may have come after it did.
_REFUSALS = (
    errors.ContentTypeNotSupportedError,
    errors.ExtensionSupportRequiredError,
    errors.InvalidParamsError,
    errors.InvalidRequestError,
    errors.JSONParseError,
    errors.MethodNotFoundError,
    errors.TaskNotCancelableError,
    errors.UnsupportedOperationError,
    errors.VersionNotSupportedError,
)


def _same(task: str, found: a2a.Task) -> a2a.Task:
    if found.id != task:
        raise errors.InvalidAgentResponseError("its response is about another task")
    return found


class Connection:
    def __init__(self, name: str, settings: RemoteAgent) -> None:
        """Raises InvalidError."""
        self._name, self._settings = name, settings
        secrets = secrets_of(name, settings)
        self._redactor = Redactor({f"${variable}": value for variable, value in secrets.items()})
        self._masks = Masks(settings, secrets)
        # One for each origin, since each may have a proxy of its own.
        addresses = {origin_of(each): each for each in (settings.url, settings.endpoint) if each}
        self._http = {
            key: BoundedClient(url, headers_of(settings, secrets)) for key, url in addresses.items()
        }
        self._opened: tuple[a2a.AgentCard, Client, float] | None = None

    async def close(self) -> None:
        for each in self._http.values():
            await each.aclose()

    async def card(self) -> a2a.AgentCard:
        return (await self._open())[0]

    async def takes_data(self) -> bool:
        card = await self.card()
        modes = [*card.default_input_modes, *(mode for skill in card.skills for mode in skill.input_modes)]
        return "application/json" in modes

    async def send(
        self, message_id: str, said: JsonObject, files: Sequence[tuple[JsonObject, bytes]]
    ) -> Report:
        _, client, _ = await self._open()
        request = a2a.SendMessageRequest(
            message=wire.message_of(message_id, said, files),
            configuration=a2a.SendMessageConfiguration(return_immediately=True, history_length=0),
        )
        async with self._request(may_act=True) as heard:
            [reply] = [each async for each in client.send_message(request)]
            if not reply.HasField("message") and not reply.task.id:
                raise errors.InvalidAgentResponseError("its task has no id")
        if reply.HasField("message"):
            return self._masks.over(wire.message_report(reply.message, heard.body))
        return self._masks.over(wire.task_report(reply.task, heard.body))

    async def get(self, task: str) -> Report:
        _, client, _ = await self._open()
        async with self._request() as heard:
            found = _same(task, await client.get_task(a2a.GetTaskRequest(id=task, history_length=0)))
        return self._masks.over(wire.task_report(found, heard.body))

    async def cancel(self, task: str) -> str:
        """Gives the task's state afterwards."""
        _, client, _ = await self._open()
        try:
            async with self._request():
                return wire.state_of(_same(task, await client.cancel_task(a2a.CancelTaskRequest(id=task))))
        except Refused:  # Most likely it has ended.
            with suppress(TooLarge):
                async with self._request():
                    found = await client.get_task(a2a.GetTaskRequest(id=task, history_length=0))
                    return wire.state_of(_same(task, found))
        return COMPLETED  # It cannot be cancelled, and has results that are too large to read.

    async def task_with(self, message_id: str, task: str | None) -> tuple[str, str] | None:
        """The id and the context of the task whose history has our message: that one, or a recent one."""
        _, client, _ = await self._open()
        async with self._request():
            if task:
                tasks = [await client.get_task(a2a.GetTaskRequest(id=task))]
            else:
                wanted = a2a.ListTasksRequest(page_size=_SEARCHED_TASKS, history_length=_SEARCHED_TASKS)
                tasks = [*(await client.list_tasks(wanted)).tasks]
        found = (each for each in tasks if any(said.message_id == message_id for said in each.history))
        return next(((each.id, each.context_id) for each in found), None)

    async def download(self, link: JsonObject) -> File:
        """For a link at the agent's own origin. Raises TenutoError if the file is too large."""
        scope, url = current_scope(), self._masks.lifted_from(link["url"])
        copy = Spool(scope.scratch())
        async with self._request(is_file=True), self._http[origin_of(url)].stream("GET", url) as response:
            async for piece in response.raise_for_status().aiter_bytes():
                require_within(scope.max_bytes, copy.size + len(piece), link["name"])
                copy.write(piece)
        return File(
            name=link["name"],
            media_type=link["mediaType"],
            size=copy.size,
            digest=copy.digest,
            opener=copy.open,
        )

    def quoted(self, text: str) -> str:
        """The agent's own words, for an error. It may have quoted our credentials."""
        return self._redactor.redact(text)[:_LONGEST_QUOTE]

    async def _open(self) -> tuple[a2a.AgentCard, Client, float]:
        if not self._opened or time.monotonic() > self._opened[2]:
            card = await self._read_card()
            self._opened = card, self._client_for(card), time.monotonic() + _CARD_SECONDS
        return self._opened

    async def _read_card(self) -> a2a.AgentCard:
        url = self._settings.url
        url = url if url.endswith(".json") else url.rstrip("/") + AGENT_CARD_WELL_KNOWN_PATH
        try:
            async with self._request():
                response = (await self._http[origin_of(url)].get(url)).raise_for_status()
        except Refused as refusal:
            raise Misconfigured(f"it has no card: {refusal}", self._check("`url`")) from None
        try:
            return parse_agent_card(response.json())
        except Exception:
            raise Misconfigured(f"what is at {url} is no agent card", self._check("`url`")) from None

    def _client_for(self, card: a2a.AgentCard) -> Client:
        settings = self._settings
        spoken = [each for each in card.supported_interfaces if each.protocol_binding in _BINDINGS]
        if not spoken:
            raise Misconfigured("its card offers neither JSON-RPC nor HTTP+JSON", "have it serve one of them")
        if settings.endpoint:
            usable = [each for each in spoken if each.url == settings.endpoint] or spoken[:1]
            usable[0].url = settings.endpoint
        elif not (usable := [each for each in spoken if is_own(settings, each.url)]):
            other = self.quoted(origin_of(spoken[0].url) or "which is unusable")
            raise Misconfigured(
                f"its card points at another origin, {other}",
                f"give the address that may have its credentials as `endpoint` in [a2a.{self._name}]",
            )
        narrowed = a2a.AgentCard()
        narrowed.CopyFrom(card)
        del narrowed.supported_interfaces[:]
        narrowed.supported_interfaces.extend(usable)
        http = self._http[origin_of(usable[0].url)]
        config = ClientConfig(streaming=False, httpx_client=http, supported_protocol_bindings=_BINDINGS)
        try:
            return ClientFactory(config).create(narrowed)
        except ValueError:
            raise Misconfigured("it speaks no version of A2A from 0.3 on", "have it updated") from None

    @asynccontextmanager
    async def _request(self, *, may_act: bool = False, is_file: bool = False) -> AsyncIterator[Heard]:
        with listening() as heard:
            try:
                async with asyncio.timeout(self._settings.timeout_ms / 1000):
                    yield heard
            except (RemoteFault, TenutoError):
                raise
            except Exception as error:
                fault = self._fault(error, heard, may_act, is_file)
                if isinstance(fault, Misconfigured):
                    self._opened = None  # Its card may have changed.
                raise fault from None

    def _fault(self, error: Exception, heard: Heard, may_act: bool, is_file: bool) -> Exception:
        status, cause = heard.status, error if is_file or not error.__cause__ else error.__cause__
        if status in (401, 403) and not is_file:
            return Misconfigured(f"it refuses this worker with HTTP {status}", self._check("the credentials"))
        if isinstance(error, errors.TaskNotFoundError):
            return NoSuchTask("it does not know the task")
        if isinstance(error, _REFUSALS):
            return Refused(self.quoted(error.message))
        if 300 <= status < 500 and status not in (408, 429) and not (may_act and status not in _TURNED_AWAY):
            if is_file or status in (400, 413, 415, 422):
                return Refused(f"HTTP {status}")
            what = "a redirect, which is not followed" if status < 400 else f"HTTP {status}"
            return Misconfigured(f"it answers with {what}", self._check("`url` and `endpoint`"))
        never_left = any(isinstance(each, _NEVER_SENT) or proxy_refusal(each) for each in (error, cause))
        if never_left:
            what = f"cannot be reached{through_proxy(self._settings.endpoint or self._settings.url)}"
            what += f": {self.quoted(str(cause))}" if str(cause) else ""
        elif isinstance(error, TimeoutError):
            what = f"did not answer within {format_duration(self._settings.timeout_ms)}"
        elif status >= 300:
            what = f"answered with HTTP {status}"
        elif isinstance(error, errors.InternalError | errors.InvalidAgentResponseError):
            what = f"answered with an error: {self.quoted(error.message)}"
        else:
            what = "gave a response that cannot be read" if status else "broke off the connection"
        return AgentAway(
            f'remote agent "{self._name}" {what}',
            self._name,
            self._settings.retry_for_ms,
            retry_after_ms=heard.retry_after_ms,
            maybe_performed=may_act and not never_left and status != 429,
        )

    def _check(self, what: str) -> str:
        return f"check {what} in [a2a.{self._name}]"
