"""A pause, a retry of many runs and an unpause, killed before and after each of their commits."""

import itertools

import pytest

from tenuto import tool
from tests.support.faults.recovering import recover
from tests.support.flows import UNDO, call, workflow
from tests.support.processes import exit_code

pytestmark = pytest.mark.profiles("embedded", "postgres")


@pytest.mark.timeout(3600)
async def test_each_refunded_run_pays_exactly_once_more(open_app, site, processes, outside, full):
    @tool
    def ship() -> None:
        assert not outside.is_closed("carrier")

    app = open_app(ship)
    for point in itertools.count(1, 1 if full else 3):
        name, tickets = f"flow{point}", [f"{point}-{n}" for n in range(2)]
        flow = workflow(call("pay", ticket="${{ input }}") | UNDO, call("ship"), name=name)
        outside.close("carrier")
        runs = [await app.run(flow, ticket) for ticket in tickets]
        outside.open("carrier")
        survived = await exit_code(processes.start(recover, site, name, point)) == 0
        assert not (await app.db.verify()).problems

        await app.bulk.apply(await app.bulk.plan_retry(flow=name))
        await app.unpause(name)
        ended = [await app.resume(run.id) for run in runs]
        assert [(run.status, run.generation) for run in ended] == [("succeeded", 2)] * 2
        assert [len(outside.calls(f"pay {ticket} ")) for ticket in tickets] == [2, 2]
        if survived:
            break
    assert point > 8
