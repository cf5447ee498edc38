"""Four worker processes go on while they, PostgreSQL and Temporal fail. `make chaos` runs 1,000 runs."""

import asyncio
import itertools
import json
import math
import random
from collections import Counter, defaultdict
from contextlib import ExitStack

import pytest

from tests.support.flows import assert_whole, call, journal, workflow
from tests.support.models.replies import Say
from tests.support.outside import eventually
from tests.support.processes import freeze, kill, thaw
from tests.support.services.postgres import Postgres
from tests.support.services.temporal import Temporal

WORKERS = 4
# Syncing every write leaves the dev server a few workflows a second. Its file outlives a kill without that.
UNSYNCED = ["--sqlite-pragma=journal_mode=WAL", "--sqlite-pragma=synchronous=OFF"]
FLOW = workflow(
    {"id": "talk", "agent": "helper", "prompt": "${{ input }}"},
    {"id": "nap", "sleep": "20ms"},
    call("send", ticket="${{ input }}/${{ item }}") | {"forEach": ["a", "b"]},
    tools=["pay", "look"],
)


class Model:
    """Every reply is unlike any other, so a later request shows which one the run went on with."""

    def __init__(self):
        self._serials = itertools.count()
        self.calls = Counter()
        self.pasts = defaultdict(set)

    def __call__(self, body):
        ticket, said = body["messages"][1]["content"], body["messages"][2::2]
        self.calls[ticket] += 1
        self.pasts[ticket, len(said)].add(json.dumps([message["content"] for message in said]))
        tools = [[("pay", {"ticket": ticket})], [("look", {"text": ticket})], []][len(said)]
        return Say(f"reply {next(self._serials)}", calls=tools)

    async def hears_from_half_of(self, tickets):
        """Only a standstill fails this. A busy machine may still be working off the wave before."""
        while sum(each in self.calls for each in tickets) < len(tickets) / 2:
            await self._hears_from_more_than(len(self.calls))

    async def _hears_from_more_than(self, count):
        await eventually(lambda: len(self.calls) > count)


class Fleet:
    def __init__(self, site, processes, postgres, temporal):
        self._site, self._processes, self._postgres, self._temporal = site, processes, postgres, temporal
        self._chance = random.Random(6)
        self._workers = [self._hire("1s") for _ in range(WORKERS)]

    def _hire(self, lease):
        return self._processes.worker(self._site, worker={"lease": lease, "slots": 8})

    async def kill_one(self):
        kill(self._workers.pop(self._chance.randrange(WORKERS)))
        self._workers.append(new := self._hire("1s"))
        # A worker that finds the store away when it starts gives up, so the next fault waits for this.
        await eventually(lambda: self._site.sql("SELECT 1 FROM workers WHERE id LIKE ?", f"%-{new.pid}-%"))

    async def freeze_one(self):
        await self._site.has_workers(WORKERS)
        freeze(frozen := self._chance.choice(self._workers), self._site)
        await self._site.has_workers(WORKERS - 1, at_most=True)
        thaw(frozen)

    async def crash_postgres(self):
        self._postgres.crash()
        await asyncio.to_thread(self._postgres.start)

    async def restart_temporal(self):
        self._temporal.crash()
        await asyncio.to_thread(self._temporal.start)

    async def wipe_temporal(self):
        await asyncio.to_thread(self._temporal.wipe)

    def replace_all(self):
        """Afterwards no call is still on its way, so a person can tell whether it had its effect."""
        for worker in self._workers:
            assert worker.poll() is None
            kill(worker)
        self._workers = [self._hire("30s") for _ in range(WORKERS)]


async def see_to_its_end(app, handle, outside):
    while not (run := await handle.wait()).ended:
        for request in run.requests:
            assert request.kind == "unknownOutcome"
            paid = outside.calls(f"pay {request.details['arguments']['ticket']} ")
            await handle.answer("done" if paid else "retry", request=request.id, data={} if paid else None)
    assert run.status == "succeeded", run.error
    await assert_whole(app, run)
    return Counter(event.type for event in await journal(app, run))


@pytest.mark.timeout(1800)
@pytest.mark.profiles("postgres", "cluster")
async def test_every_run_ends_and_nothing_recorded_is_repeated(
    profile, full, open_app, site, server, outside, processes, tmp_path
):
    server.responder = model = Model()
    with ExitStack() as own:
        postgres = own.enter_context(Postgres())
        site.deployment["store"], temporal = postgres.new_store(), None
        if profile == "cluster":
            temporal = own.enter_context(Temporal(tmp_path, on_disk=True, options=UNSYNCED))
            site.deployment["substrate"] = temporal.new_substrate()
        fleet, app, handles = Fleet(site, processes, postgres, temporal), open_app(), {}
        faults = [fleet.kill_one, fleet.freeze_one, fleet.crash_postgres]
        faults += [fleet.restart_temporal] if temporal else [fleet.kill_one]
        if full:
            faults = [*(faults * 5)[:-1], fleet.wipe_temporal if temporal else fleet.freeze_one]
        elif temporal:  # The other profile has the rest, and tests/substrates has a wipe.
            faults = [fleet.kill_one, fleet.restart_temporal]
        wave = math.ceil(1000 / len(faults)) if full else 6
        for fault in faults:
            await site.has_workers(WORKERS)
            tickets = [f"T{len(handles) + number}" for number in range(wave)]
            started = await asyncio.gather(*(app.start(FLOW, ticket, detach=True) for ticket in tickets))
            handles |= zip(tickets, started, strict=True)
            await model.hears_from_half_of(tickets)
            await fault()
        outside.close("after-pay")
        handles["last"] = await app.start(FLOW, "last", detach=True)
        await eventually(lambda: site.sql("SELECT 1 FROM intents WHERE status = 'open'"))
        fleet.replace_all()
        outside.open("after-pay")

        takeovers = 0
        for ticket, handle in handles.items():
            events = await see_to_its_end(app, handle, outside)
            takeovers += events["AttemptResumed"]
            assert events["ModelCallCompleted"] == 3
            # Only the call in flight is made again, so once for each takeover at most.
            assert model.calls[ticket] + len(outside.calls(f"look {ticket} ")) <= 4 + events["AttemptResumed"]
        assert takeovers and {len(pasts) for pasts in model.pasts.values()} == {1}
        wanted = [f"pay {ticket}{part} 1" for ticket in handles for part in ("", "/a", "/b")]
        assert sorted(outside.calls("pay")) == sorted(wanted)
        assert (await app.db.verify()).problems == []
        print(f"{profile}: {len(handles)} runs, {len(faults)} faults, {takeovers} takeovers")
        processes.__exit__()
        await app.close()
