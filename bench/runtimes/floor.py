"""No runtime at all: one row for each step, with all that are waiting in one commit."""

import asyncio
import secrets
import sqlite3
from contextlib import asynccontextmanager

_TABLE = "CREATE TABLE IF NOT EXISTS steps (run text, step int, output text, PRIMARY KEY (run, step))"


def writer_for(store):
    if store.startswith("sqlite"):
        file = sqlite3.connect(store.removeprefix("sqlite:///"), check_same_thread=False)
        file.executescript(f"PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; {_TABLE}")

        def write(rows):
            with file:
                file.executemany("INSERT INTO steps VALUES (?, ?, ?)", rows)

        return write
    import psycopg

    server = psycopg.connect(store, autocommit=True, prepare_threshold=0)
    server.execute(_TABLE)
    sql = "INSERT INTO steps SELECT * FROM unnest(%s::text[], %s::int[], %s::text[])"
    return lambda rows: server.execute(sql, [*map(list, zip(*rows, strict=True))])


@asynccontextmanager
async def opened(store, style):
    write, waiting = writer_for(store), asyncio.Queue()

    async def commit_forever():
        while True:
            batch = [await waiting.get(), *(waiting.get_nowait() for _ in range(waiting.qsize()))]
            await asyncio.to_thread(write, [row for row, _ in batch])
            for _, done in batch:
                done.set_result(None)

    async def add_one(run, step, n):
        waiting.put_nowait(((run, step, str(n + 1)), done := asyncio.Future()))
        await done
        return n + 1

    async def one(shape, steps):
        run, total = secrets.token_hex(8), 0
        if shape == "fanout":
            parts = await asyncio.gather(*(add_one(run, step, 0) for step in range(steps)))
            return await add_one(run, steps, sum(parts) - 1)
        for step in range(steps):
            total = await add_one(run, step, total)
        return total

    committing = asyncio.create_task(commit_forever())
    yield lambda shape, runs, steps: asyncio.gather(*(one(shape, steps) for _ in range(runs)))
    committing.cancel()
