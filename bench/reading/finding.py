"""How fast a run is found by its key among a million, through a real `tenuto serve`."""

import asyncio
from contextlib import closing
from statistics import median

from bench.harness import stores
from bench.harness.projects import client, project, workflow
from bench.reading.serving import milliseconds, served
from tenuto.domain.times import DAY_MS, now_ms
from tenuto.store.opening import open_database

_RUNS = 1_000_000
_DAYS = 365
# Runs that were started one by one would take hours, so a real one is copied. One in a hundred has failed,
# and one in a thousand is of another flow. Their tickets count up, so a prefix's runs lie together in time.
_COPY_RUNS = f"""
    WITH RECURSIVE numbers (n) AS (
        SELECT CAST(1 AS BIGINT) UNION ALL SELECT n + 1 FROM numbers WHERE n < {_RUNS}
    ), named AS (SELECT n, CAST(1000000000000000 + n * 7654321987 % 1000000000000 AS TEXT) AS id FROM numbers)
    INSERT INTO runs (id, root, created_at, flow, status, release, generation, usage, scripted, outage)
    SELECT named.id, named.id, ? + n * ?, CASE WHEN n % 1000 = 7 THEN 'rare' ELSE flow END,
           CASE WHEN n % 100 = 3 THEN 'failed' ELSE status END, release, generation, usage, scripted, outage
    FROM named, runs WHERE runs.id = ?"""
_COPY_EVENTS = """
    INSERT INTO events (run, seq, generation, type, at, step, data)
    SELECT r.id, e.seq, e.generation, e.type, e.at, e.step, e.data FROM runs r CROSS JOIN events e
    WHERE e.run = ? AND r.id <> e.run AND e.type IN ('RunCreated', 'RunSucceeded')"""
_FILE_RUNS = f"""
    INSERT INTO run_terms (run, term, day, created_at)
    SELECT id, 'T-' || ((created_at - ?) / ?), created_at / {DAY_MS}, created_at FROM runs WHERE id <> ?"""
_SEARCHES = {
    "a whole key": {"key": "T-654321"},
    "with 1,110 longer": {"key": "T-654"},
    "an old ninth": {"key": "T-1"},
    "nearly all": {"key": "T"},
    "no match": {"key": "X"},
    "all, rare status": {"key": "T", "status": "failed"},
    "all, rare flow": {"key": "T", "flow": "rare"},
    "ninth, rare status": {"key": "T-1", "status": "failed"},
    "ninth, rare flow": {"key": "T-1", "flow": "rare"},
    "ninth, two days": {"key": "T-1", "since": "2d"},
    "all, long ago": {"key": "T", "until": "200d"},
    "key, flow, month": {"key": "T-987654", "flow": "bench", "since": "30d"},
}


def by_key(database, scratch, repeat):
    print(f"\na search by key on {database}, with {_RUNS:,} runs of {_DAYS} days")
    with stores.fresh(scratch, database) as store, project(scratch, f'store = "{store}"') as folder:
        _fill(store, folder, asyncio.run(_one_run(folder)))
        with served(folder) as http:
            for label, query in _SEARCHES.items():
                found = len(http.get("runs", params=query).raise_for_status().json()["items"])
                took = [milliseconds(http, "runs", query) for _ in range(10 * repeat)]
                figures = f"least {min(took):5.1f}, median {median(took):5.1f}, most {max(took):5.1f} ms"
                print(f"  {label:18} {found:2} runs: {figures}", flush=True)


async def _one_run(folder):
    async with client(folder) as app:
        return (await app.run(workflow({"id": "a", "value": 1}), "A ticket's text.", key="first")).id


def _fill(store, folder, run):
    first, apart = now_ms() - _DAYS * DAY_MS, _DAYS * DAY_MS // _RUNS
    with closing(open_database(store, folder)) as database:
        for sql, *values in (
            (_COPY_RUNS, first, apart, run),
            (_COPY_EVENTS, run),
            (_FILE_RUNS, first, apart, run),
        ):
            with database.write() as tx:
                tx.execute(sql, *values)
