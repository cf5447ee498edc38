"""Restate: a service with a journal entry for each step. Its truth is its own server's log."""

import asyncio
import logging
from contextlib import asynccontextmanager, suppress

import httpx2
import restate
from restate.client import Client

from tests.support.services.programs import PATIENCE, free_port

counter = restate.Service("counter")


async def add_one(n: int) -> int:
    return n + 1


@counter.handler()
async def count_to(ctx: restate.Context, steps: int) -> int:
    total = 0
    for _ in range(steps):
        total = await ctx.run_typed("add", add_one, n=total)
    return total


@counter.handler()
async def spread(ctx: restate.Context, steps: int) -> int:
    parts = await restate.gather(*(ctx.run_typed("add", add_one, n=0) for _ in range(steps)))
    return await ctx.run_typed("join", add_one, n=sum([await part for part in parts]) - 1)


async def register(admin, port):
    """It fails until both the server and the service are up."""
    async with httpx2.AsyncClient(base_url=admin, trust_env=False) as http, asyncio.timeout(PATIENCE):
        while True:
            await asyncio.sleep(0.1)
            with suppress(httpx2.TransportError):
                if (await http.post("/deployments", json={"uri": f"http://127.0.0.1:{port}"})).is_success:
                    return


@asynccontextmanager
async def opened(store, style):
    logging.disable(logging.INFO)
    (ingress, admin), port = store.split(), free_port()
    serving = asyncio.create_task(restate.serve(restate.app([counter]), host="127.0.0.1", port=port))
    await register(admin, port)
    async with httpx2.AsyncClient(
        base_url=ingress, http1=False, http2=True, timeout=None, trust_env=False
    ) as http:
        call = Client(http).service_call

        async def run(shape, runs, steps):
            return await asyncio.gather(
                *(call(count_to if shape == "chain" else spread, steps) for _ in range(runs))
            )

        yield run
    serving.cancel()
