"""Reading requests: the inbox, and one by its id."""

from collections.abc import Iterable

from tenuto.api.inputs import as_list
from tenuto.api.runtime import Runtime
from tenuto.control.access.files import shown_by
from tenuto.control.queries import inbox, listings, one_request
from tenuto.control.queries.inbox import InboxFilter
from tenuto.domain.cursors import read_count, read_cursor
from tenuto.domain.errors import Code, InvalidError, NotFoundError
from tenuto.domain.files import File
from tenuto.domain.people.access import Caller, Role, identity
from tenuto.domain.plumbing.threads import off_loop
from tenuto.domain.run_filter import read_flow_name
from tenuto.domain.views.console import FoundRequest, Inbox
from tenuto.store.database import Transaction
from tenuto.store.tables.stored_files.file_holders import FileEntry


class Requests:
    """For one caller, or with None for a program that has the whole store."""

    def __init__(self, runtime: Runtime, caller: Caller | None) -> None:
        self._runtime = runtime
        self._caller = caller

    async def page(
        self, limit: int, after: str | None, flow: str | None, mine: bool, *, is_cut_short: bool = False
    ) -> tuple[Inbox, bool]:
        if mine and not self._caller:
            raise InvalidError(Code.INVALID_INPUT, "mine needs to know whose; give a person")
        wanted = InboxFilter(self._caller, mine, None if flow is None else read_flow_name(flow))
        bounds = read_cursor(after), read_count("limit", limit)
        if self._runtime.absent_store:
            return Inbox([], {}, 0), False
        return await self._runtime.observers.read(
            listings.inbox_page if is_cut_short else inbox.page, wanted, *bounds
        )

    async def get(self, request: str, run: str | None = None) -> FoundRequest:
        """With `run`, only if it is a request of that run or of one of its child runs."""
        self._runtime.require_store(f"request {request[:80]!r}")
        plans = self._runtime.plans
        return await self._runtime.observers.read(one_request.find, plans, request, self._caller, run)

    async def file(self, request: str, digest: str) -> File:
        """One that the request shows."""
        found, library = (await self.get(request)).request, self._runtime.files

        def shown(tx: Transaction) -> list[FileEntry]:
            return shown_by(tx, found.run, found.to_json(), self._caller.flows if self._caller else None)

        for each in await self._runtime.observers.read(shown):
            if each.digest == digest:
                await off_loop(library.require_readable, [digest])
                return library.file(each)
        raise NotFoundError(f"request {found.id} shows no file {digest[:80]!r}")

    async def take_a_file(self) -> bool:
        assert self._caller
        return await self._runtime.observers.read(inbox.takes_a_file_from, self._caller)


def as_operator(person: str | None, groups: Iterable[str]) -> Caller | None:
    """Whoever has the store may do all that an operator may."""
    member_of = as_list(groups)
    if person is None and not member_of:
        return None
    if not identity(person or ""):
        raise InvalidError(Code.INVALID_INPUT, "the person's name is empty; give it")
    return Caller(person or "", Role.OPERATOR, member_of)
