import asyncio
import sqlite3
from contextlib import asynccontextmanager, closing

from dbos import DBOS


@DBOS.step()
def add_one(n):
    return n + 1


@DBOS.step()
async def add_one_async(n):
    return n + 1


@DBOS.workflow()
def count_to(steps):
    total = 0
    for _ in range(steps):
        total = add_one(total)
    return total


@DBOS.workflow()
async def count_to_async(steps):
    total = 0
    for _ in range(steps):
        total = await add_one_async(total)
    return total


@DBOS.workflow()
async def spread(steps):
    parts = await asyncio.gather(*[add_one_async(0) for _ in range(steps)])
    return await add_one_async(sum(parts) - 1)


def in_threads(runs, steps):
    handles = [DBOS.start_workflow(count_to, steps) for _ in range(runs)]
    return [handle.get_result() for handle in handles]


def launch(store):
    if store.startswith("sqlite"):  # Left alone, DBOS keeps SQLite's slower rollback journal.
        with closing(sqlite3.connect(store.removeprefix("sqlite:///"))) as connection:
            connection.execute("PRAGMA journal_mode = WAL")
    DBOS(config={"name": "bench", "system_database_url": store, "log_level": "ERROR", "enable_otlp": False})
    DBOS.launch()


@asynccontextmanager
async def opened(store, style):
    launch(store)

    async def run(shape, runs, steps):
        if shape == "chain" and style == "sync":
            return await asyncio.to_thread(in_threads, runs, steps)
        workflow = count_to_async if shape == "chain" else spread
        return await asyncio.gather(*[workflow(steps) for _ in range(runs)])

    yield run
