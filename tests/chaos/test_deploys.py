"""Workers of many versions replace each other in the middle of payments, beside a run that kills them."""

import asyncio
import random
import time

import pytest

from tenuto import Tenuto
from tests.support.faults import deploys
from tests.support.flows import UNDO, assert_whole, call, workflow
from tests.support.outside import PATIENCE, eventually
from tests.support.processes import kill

FLOW = workflow(
    call("wire", ticket="${{ input }}", amount=5) | UNDO,
    call("notice", ticket="${{ input }}"),
)


class Fleet:
    """Two workers, each started again when it dies."""

    def __init__(self, site, processes):
        self._site, self._processes, self._workers = site, processes, {}

    def deploy(self, place, version):
        if place in self._workers:
            kill(self._workers[place][0])
        self._workers[place] = self._processes.start(deploys.work, self._site, version), version

    def revive(self):
        for place, (process, version) in self._workers.items():
            if process.poll() is not None:
                self.deploy(place, version)

    async def until(self, holds):
        await eventually(lambda: self.revive() or holds())


async def answer_all(app, outside):
    """As a person would who denies every ticket that ends in 0, and reads the bank's books."""
    for request in (await app.inbox(limit=500)).requests:
        ticket, handle = request.details["arguments"]["ticket"], await app.handle(request.run)
        if request.kind == "toolApproval":
            await handle.answer("deny" if ticket.endswith("0") else "approve", request=request.id)
        else:
            assert request.kind == "unknownOutcome"
            await handle.answer("done" if outside.calls(f"wire {ticket} ") else "retry", request=request.id)


@pytest.mark.timeout(1800)
@pytest.mark.profiles("embedded", "postgres")
async def test_every_run_pays_as_it_was_approved_and_only_the_poison_fails(full, site, outside, processes):
    chance, fleet, handles = random.Random(16), Fleet(site, processes), {}
    versions = list(deploys.VERSIONS) * (6 if full else 1)
    chance.shuffle(versions)
    async with Tenuto(tools=deploys.tools_of("first", outside), settings=site.settings()) as app:
        poison = await app.start(workflow(call("poison")), detach=True) if full else None
        fleet.deploy(0, "first")
        for number, version in enumerate(versions):
            outside.close("wire")
            fleet.deploy(number % 2, version)
            tickets = [f"T{len(handles) + each}" for each in range(4)]
            handles |= {ticket: await app.start(FLOW, ticket, detach=True) for ticket in tickets}
            asked = "SELECT 1 FROM requests WHERE run = ?"
            await fleet.until(lambda: site.sql(asked, handles[tickets[-1]].id))  # noqa: B023
            await answer_all(app, outside)
            # The next deploy comes while a payment has landed and is not recorded.
            await fleet.until(lambda: any(outside.calls(f"wire {each} ") for each in tickets))  # noqa: B023
            fleet.deploy(chance.randrange(2), chance.choice(versions))
            outside.open("wire")
        for place in range(2):
            fleet.deploy(place, "first")
        give_up_at = time.monotonic() + 3 * PATIENCE
        while not all([(await each.get()).ended for each in filter(None, (*handles.values(), poison))]):
            assert time.monotonic() < give_up_at, await app.stuck()
            fleet.revive()
            await answer_all(app, outside)
            await asyncio.sleep(0.05)

        for ticket, handle in handles.items():
            run, is_denied = await handle.get(), ticket.endswith("0")
            outcome = run.error.code if run.error else run.output, len(outside.calls(f"wire {ticket} "))
            assert outcome == (("tool_denied", 0) if is_denied else (f"told {ticket}", 1))
            await assert_whole(app, run)
        assert not poison or (await poison.get()).error.code == "worker_lost"
        assert (outside.calls("undo"), (await app.db.verify()).problems) == ([], [])
