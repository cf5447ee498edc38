"""A process that recovers from an outage, unless it kills itself at a given commit."""

from tests.support.faults.commits import die_at
from tests.support.processes import open_site


async def recover(site, flow, kill_at):
    die_at(kill_at, progress=None)
    async with open_site(site, {}) as app:
        app._runtime.writer.control._new_slice = lambda seconds: lambda: True  # One command to a commit.
        await app.pause(flow)
        await app.bulk.apply(await app.bulk.plan_retry(flow=flow))
        await app.unpause(flow)
