"""Plain Temporal: one activity for each step. Its truth is the development server's own file."""

import asyncio
import os
from contextlib import asynccontextmanager
from datetime import timedelta
from uuid import uuid4

from temporalio import activity, workflow
from temporalio.client import Client
from temporalio.worker import Worker


@activity.defn
async def add_one(n: int) -> int:
    return n + 1


def step(n):
    return workflow.execute_activity(add_one, n, start_to_close_timeout=timedelta(minutes=1))


@workflow.defn(sandboxed=False)
class Count:
    @workflow.run
    async def run(self, shape: str, steps: int) -> int:
        if shape == "fanout":
            return await step(sum(await asyncio.gather(*(step(0) for _ in range(steps)))) - 1)
        total = 0
        for _ in range(steps):
            total = await step(total)
        return total


@asynccontextmanager
async def opened(store, style):
    client, queue = await Client.connect(os.environ["BENCH_TEMPORAL"]), uuid4().hex

    def one(*args):
        options = {"id": uuid4().hex, "task_queue": queue, "request_eager_start": True}
        return client.execute_workflow(Count.run, args=args, **options)

    async with Worker(client, task_queue=queue, workflows=[Count], activities=[add_one]):
        yield lambda shape, runs, steps: asyncio.gather(*(one(shape, steps) for _ in range(runs)))
