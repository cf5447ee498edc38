"""Playing a case in which something is posted to the flow's hooks."""

from dataclasses import replace

from tenuto.api.admission import present_contracts
from tenuto.api.hooks import receiving
from tenuto.api.inputs import input_and_keys
from tenuto.control.commands import publishing
from tenuto.control.dispatch import placement
from tenuto.control.hooks import commands, queries
from tenuto.control.triggers.starts import Start
from tenuto.domain.data.values import Json, JsonObject, digest, encode, plain
from tenuto.domain.run_filter import RunFilter
from tenuto.engine.steps.inline import RUN_ID_LENGTH
from tenuto.flows.reading.locations import Location
from tenuto.hooks.messages import made_up
from tenuto.store.database import Transaction
from tenuto.store.tables import runs
from tenuto.store.tables.delivery import posts
from tenuto.store.tables.delivery.posts import Head, Selection
from tenuto.testing.cases.playing.player import Player
from tenuto.testing.cases.playing.queries import ALL
from tenuto.testing.cases.reading.records import ActionRecord


class PostedPlayer(Player):
    _current: tuple[str, ...] = ()  # All root runs, oldest first.

    @property
    def _started(self) -> tuple[str, ...]:
        return self._current

    async def _begin(self) -> None:
        sandbox, plan = self._sandbox, self._case.plan
        sandbox.worker.poller.serves_all = True
        if not self._world.worker:  # No crash point, since there is nothing yet to resume.
            recording, self._database.on_commit = self._database.on_commit, None
            await sandbox.writer.submit(publishing.publish, plan, await present_contracts(sandbox, plan))
            self._database.on_commit = recording
        self._current = await sandbox.observers.read(self._runs)
        await super()._begin()

    async def _start(self) -> None:
        if self._case.starts:
            await super()._start()

    def _keys(self, value: Json) -> list[str]:
        return input_and_keys(self._case.plan, value, None)[1]

    async def _perform(self, action: ActionRecord, location: Location) -> None:
        if not action.post:
            return await super()._perform(action, location)
        number = self._world.actions_done = self._world.actions_done + 1
        hook, body = self._case.settings.hooks.get(action.post), plain(action.body, "the body")
        given = made_up(f"{number:024x}", action.post, hook, body, action.event, action.headers)
        head = Head(given.id, given.hook, self._world.now, given.event, given.sender_id)
        found = [] if given.is_test else await receiving.actions_for(self._sandbox, head, given.headers, body)
        # Fixed run ids, so that the jitter of retries is the same every time.
        actions = [
            replace(each, deed=replace(each.deed, run=digest(f"{number}/{each.trigger}")[:RUN_ID_LENGTH]))
            if isinstance(each.deed, Start)
            else each
            for each in found
        ]
        await receiving.commit(
            self._sandbox, commands.record, actions, head, encode(given.headers), encode(body)
        )
        return None

    async def _rest(self) -> tuple[int | None, bool]:
        await self._sandbox.writer.submit(placement.look_for_work, self._sandbox.worker.poller)
        self._current = await self._sandbox.observers.read(self._runs)
        return await super()._rest() if self._current else (None, False)

    async def _seen(self) -> JsonObject:
        return await super()._seen() | {"posts": await self._sandbox.observers.read(_posts)}

    def _runs(self, tx: Transaction) -> tuple[str, ...]:
        """The clock stands still between two posts, so their order tells which run is newer."""
        roots = {row.id for row, _ in runs.newest(tx, RunFilter(), ALL, None) if not row.parent}
        started = [
            each["run"] for post in _posts(tx) for each in post["outcomes"] if each["status"] == "started"
        ]
        return (*(roots - {*started}), *started)


def _posts(tx: Transaction) -> list[JsonObject]:
    heads = sorted(posts.newest(tx, Selection(), ALL, None))
    return [each.to_json() for each in queries.viewed(tx, heads, None)]
