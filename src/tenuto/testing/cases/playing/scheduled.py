"""Playing a case whose runs are started by the flow's schedules."""

from tenuto.api.admission import present_contracts
from tenuto.api.triggers.scheduler import Scheduler
from tenuto.control.commands import publishing
from tenuto.control.dispatch import placement
from tenuto.control.triggers import queries
from tenuto.domain.data.values import JsonObject, digest
from tenuto.domain.run_filter import RunFilter
from tenuto.engine.steps.inline import RUN_ID_LENGTH
from tenuto.store.database import Transaction
from tenuto.store.tables import runs
from tenuto.store.tables.triggers import firings, published
from tenuto.testing.cases.playing.player import Player
from tenuto.testing.cases.playing.queries import ALL

_NEVER = 2**62


class ScheduledPlayer(Player):
    _current: tuple[str, ...] = ()  # The unfinished runs, and the newest one.

    @property
    def _started(self) -> tuple[str, ...]:
        return self._current

    async def _begin(self) -> None:
        self._sandbox.worker.poller.serves_all = True
        self._current = await self._sandbox.observers.read(self._runs)
        await super()._begin()

    async def _start(self) -> None:
        plan = self._case.plan
        await self._sandbox.writer.submit(
            publishing.publish, plan, await present_contracts(self._sandbox, plan)
        )

    async def _skip_a_pause(self) -> bool:
        """Time passes only as the case says, since a schedule has no end."""
        return False

    async def _rest(self) -> tuple[int | None, bool]:
        """Runs go first, so one that ends at a due time does not overlap it."""
        sandbox, flow = self._sandbox, self._case.plan.name
        scheduler = Scheduler(sandbox, lambda name, at: digest(f"{flow}/{name}/{at}")[:RUN_ID_LENGTH])
        while True:
            timer, pausing = await super()._rest() if self._current else (None, False)
            if await scheduler.fire_due():
                alarms = await sandbox.observers.read(published.alarms, _NEVER)
                return min(filter(None, (timer, *(each.at for each in alarms))), default=None), pausing
            await sandbox.writer.submit(placement.look_for_work, sandbox.worker.poller)
            self._current = await sandbox.observers.read(self._runs)

    async def _seen(self) -> JsonObject:
        return await super()._seen() | {"firings": await self._sandbox.observers.read(self._firings)}

    def _runs(self, tx: Transaction) -> tuple[str, ...]:
        flow = self._case.plan.name
        going = [each for name in published.of_flow(tx, flow) for each in firings.unfinished(tx, flow, name)]
        newest = [row.root for row, _ in runs.newest(tx, RunFilter(flow=flow), 1, None)]
        return (*(each.run for each in going if each.run and each.run not in newest), *newest)

    def _firings(self, tx: Transaction) -> list[JsonObject]:
        flow = self._case.plan.name
        found = [
            {"trigger": name, **each.to_json()}
            for name in published.of_flow(tx, flow)
            for each in queries.history(tx, flow, name, ALL, None)
        ]
        return sorted(found, key=lambda each: (each["at"], each["trigger"]))
