"""`app.hooks`: the posts that hooks accepted."""

import secrets
from collections.abc import Collection, Mapping

from tenuto.api.admission import Admission, FlowLike
from tenuto.api.hooks import judging, receiving, retrying
from tenuto.api.inputs import checked_json
from tenuto.api.operating import erasing
from tenuto.api.runtime import Runtime
from tenuto.control.access import flows as access
from tenuto.control.hooks import commands, queries
from tenuto.control.hooks.commands import Choice
from tenuto.control.queries import views
from tenuto.domain.contracts import NO_CONTRACTS
from tenuto.domain.cursors import read_count, read_cursor
from tenuto.domain.errors import Code, InvalidError, NotFoundError, suggest
from tenuto.domain.people.names import read_name
from tenuto.domain.plumbing.threads import off_loop
from tenuto.domain.times import now_ms
from tenuto.domain.views.posts import OPEN_STATUSES, POST_STATUSES, Post, PostContent, TriedTrigger
from tenuto.hooks.messages import Message, made_up
from tenuto.store.database import Transaction
from tenuto.store.tables import releases
from tenuto.store.tables.delivery import posts
from tenuto.store.tables.delivery.posts import Head, Selection


class Hooks:
    """`post` is a post's id or its unique prefix. `status` may also be `open`: failed, paused or early."""

    def __init__(self, runtime: Runtime, admission: Admission) -> None:
        self._runtime = runtime
        self._admission = admission
        self._flows = admission.caller.flows if admission.caller else None

    async def posts(
        self,
        *,
        hook: str | None = None,
        status: str | None = None,
        flow: str | None = None,
        run: str | None = None,
        limit: int = 50,
        after: str | None = None,
    ) -> list[Post]:
        """The newest posts, without their bodies. `after` is the `cursor` of the last one seen."""
        _require_among(status, ("open", *POST_STATUSES))
        limit, before = read_count("limit", limit), read_cursor(after)
        if self._runtime.absent_store:
            return []
        read = self._runtime.observers.read
        wanted = await read(self._selection, hook, status, flow, run)
        return await read(queries.newest, wanted, limit, before, self._flows)

    async def get(self, post: str) -> PostContent:
        self._runtime.require_store(f"post {post[:80]!r}")
        return await self._runtime.observers.read(queries.with_content, post, self._flows)

    async def retry(
        self,
        post: str | None = None,
        *,
        hook: str | None = None,
        status: str | None = None,
        flow: str | None = None,
        by: str | None = None,
    ) -> list[Post]:
        """Gives open posts to the active releases again, oldest first. No trigger acts twice.

        A named post that was only ignored or dropped goes to all the triggers that its hook has now.
        """
        runtime, by = self._runtime, read_name(by)
        ids, flows = await self._chosen(post, hook, status, flow)
        await retrying.retry(runtime, ids, Choice(flows, status, anew=post is not None and not status), by)
        return await runtime.observers.read(self._viewed, ids)

    async def drop(
        self,
        post: str | None = None,
        *,
        hook: str | None = None,
        status: str | None = None,
        flow: str | None = None,
        by: str | None = None,
    ) -> list[Post]:
        """Gives up what these posts have left open, so that a prune may delete them."""
        if not (post or hook or status or flow):
            raise InvalidError(Code.INVALID_INPUT, "say what to drop: a post, a hook, a status or a flow")
        runtime, by = self._runtime, read_name(by)
        ids, flows = await self._chosen(post, hook, status, flow)
        for each in ids:
            await runtime.writer.submit(commands.drop, each, Choice(flows, status), by)
        return await runtime.observers.read(self._viewed, ids)

    async def erase(self, post: str, *, by: str | None = None) -> bool:
        """Removes a post for good, but not its runs. False if the store is too large to be compacted now."""
        [found], _ = await self._chosen(post, None, None, None)
        await self._runtime.writer.submit(commands.erase, found, self._flows, read_name(by))
        return await erasing.compact(self._runtime, erasing.MOST_COMPACTED_BYTES)

    async def send(
        self, hook: str, body: object, *, event: str | None = None, headers: Mapping[str, str] | None = None
    ) -> Post:
        """Acts as if the hook's sender had posted this, with no server or secret. It is never a repeat."""
        if hook not in (known := self._runtime.settings.hooks):
            raise NotFoundError(f"tenuto.toml has no hook {hook[:80]!r}; {suggest(hook, known)}")
        self._runtime.require_store("published flow")
        await receiving.record(self._runtime, message := self._made_up(hook, body, event, headers))
        return (await self.get(message.id)).post

    async def preview(
        self,
        flow: FlowLike,
        hook: str,
        body: object,
        *,
        event: str | None = None,
        headers: Mapping[str, str] | None = None,
    ) -> list[TriedTrigger]:
        """What each trigger of that flow would make of such a post. Nothing is stored or started."""
        plan = await self._admission.plan(flow)
        if hook not in (known := {each.hook for each in plan.triggers if each.hook}):
            message = f'"{plan.name}" has no trigger on a hook {hook[:80]!r}; {suggest(hook, known)}'
            raise InvalidError(Code.INVALID_INPUT, message)
        given = self._made_up(hook, body, event, headers)
        head = Head(given.id, hook, now_ms(), given.event, given.sender_id)
        actions = await off_loop(judging.judge, [(plan, NO_CONTRACTS)], head, given.headers, given.body)
        return list(map(judging.as_tried, actions))

    def _made_up(
        self, hook: str, body: object, event: str | None, headers: Mapping[str, str] | None
    ) -> Message:
        value, settings = checked_json(body, "the body"), self._runtime.settings.hooks.get(hook)
        return made_up(secrets.token_hex(12), hook, settings, value, event, headers or {})

    async def _chosen(
        self, post: str | None, hook: str | None, status: str | None, flow: str | None
    ) -> tuple[list[str], Collection[str] | None]:
        """The posts' ids, and the flows whose triggers are meant."""
        _require_among(status, ("open", *OPEN_STATUSES))
        self._runtime.require_store(f"post {post[:80]!r}" if post else "")
        read = self._runtime.observers.read
        wanted = await read(self._selection, hook, status or "open", flow, None)
        if post is None:
            return await read(posts.in_order, wanted), wanted.flows
        head = await read(queries.resolve, post, self._flows)
        if hook not in (None, head.hook):
            raise NotFoundError(f'post {head.id} came to the hook "{head.hook}"')
        return [head.id], wanted.flows

    def _selection(
        self, tx: Transaction, hook: str | None, status: str | None, flow: str | None, run: str | None
    ) -> Selection:
        """Refuses an unknown name, which would otherwise just give an empty list."""
        known = self._runtime.settings.hooks
        if hook is not None and hook not in known and not (hook.isprintable() and posts.has_hook(tx, hook)):
            raise NotFoundError(f"there is no hook {hook[:80]!r}; {suggest(hook, known)}")
        if flow is not None:
            access.require_flow(tx, flow, releases.flow_names(tx) if self._flows is None else self._flows)
        if run is not None:
            run = (
                views.resolve(tx, run).id if self._flows is None else access.resolve_run(tx, run, self._flows)
            )
        return Selection(hook, status, self._flows if flow is None else [flow], run)

    def _viewed(self, tx: Transaction, ids: list[str]) -> list[Post]:
        return queries.viewed(tx, [head for each in ids if (head := posts.head(tx, each))], self._flows)


def _require_among(status: str | None, known: Collection[str]) -> None:
    if status is not None and status not in known:
        raise InvalidError(
            Code.INVALID_INPUT, f'the status cannot be "{status[:80]}"; {suggest(status, known)}'
        )
