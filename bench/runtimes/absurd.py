"""Absurd, on PostgreSQL: a task with a checkpoint for each step. Its workers claim at once, with no poll."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from functools import partial

import psycopg
from absurd_sdk import Absurd, AsyncAbsurd
from absurdctl import BUNDLED_SCHEMA_SQL

_WORKERS = 8  # Each has one connection, so that PostgreSQL can group their commits.


def add_one(n):
    return n + 1


async def add_one_async(n):
    return n + 1


def count_to(steps, ctx):
    total = 0
    for _ in range(steps):
        total = ctx.step("add", partial(add_one, total))
    return total


async def count_to_async(steps, ctx):
    total = 0
    for _ in range(steps):
        total = await ctx.step("add", partial(add_one_async, total))
    return total


async def spread(steps, ctx):
    parts = await asyncio.gather(*(ctx.step(f"add-{n}", partial(add_one_async, 0)) for n in range(steps)))
    return await ctx.step("join", partial(add_one_async, sum(parts) - 1))


def work(worker, shape, runs, steps):
    tasks = [worker.spawn(shape, steps)["task_id"] for _ in range(runs)]
    worker.work_batch(batch_size=runs)
    return [worker.fetch_task_result(task).result for task in tasks]


async def work_async(worker, shape, runs, steps):
    tasks = [(await worker.spawn(shape, steps))["task_id"] for _ in range(runs)]
    await worker.work_batch(batch_size=runs)
    return [(await worker.fetch_task_result(task)).result for task in tasks]


async def worker_on(store, queue, style):
    """With a queue of its own, it claims just the tasks that it has spawned."""
    if style == "async":
        worker = AsyncAbsurd(store, queue)
        await worker.create_queue()
        worker.register_task("chain")(count_to_async)
        worker.register_task("fanout")(spread)
    else:
        worker = Absurd(store, queue)
        worker.create_queue()
        worker.register_task("chain")(count_to)
    return worker


@asynccontextmanager
async def opened(store, style):
    with psycopg.connect(store, autocommit=True) as connection:
        connection.execute(BUNDLED_SCHEMA_SQL)
    workers = [await worker_on(store, f"queue_{n}", style) for n in range(_WORKERS)]
    with ThreadPoolExecutor(_WORKERS) as threads:
        in_thread = partial(asyncio.get_running_loop().run_in_executor, threads, work)

        async def run(shape, runs, steps):
            start = work_async if style == "async" else in_thread
            shares = [(worker, len(range(n, runs, _WORKERS))) for n, worker in enumerate(workers[:runs])]
            parts = await asyncio.gather(*(start(worker, shape, share, steps) for worker, share in shares))
            return [result for part in parts for result in part]

        yield run
