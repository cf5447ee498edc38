"""What both databases promise to the rest of the code, and to a run."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from tenuto import tool
from tenuto.control.dispatch.fairness import Shares, Turns
from tenuto.store.database import persistently
from tenuto.store.tables import jobs
from tenuto.store.tables.jobs import JobRow
from tests.support.flows import answered, call, journal, workflow

pytestmark = pytest.mark.profiles("embedded", "postgres")

ODD = "nul \x00, half \ud83d, é, '; -- \\' ? %s"


@pytest.fixture
def database(site):
    with site.open_database() as opened:
        yield opened


def names(tx):
    return [name for (name,) in tx.query("SELECT name FROM flows ORDER BY name")]


def add(database, *new):
    with database.write() as tx:
        tx.execute_rows("INSERT INTO flows VALUES {rows}", [(name, 1) for name in new])


def test_a_write_that_fails_leaves_nothing(database):
    with pytest.raises(KeyError), database.write() as tx:
        tx.execute("INSERT INTO flows VALUES ('a', 1)")
        assert names(tx) == ["a"]
        raise KeyError
    with database.read() as tx:
        assert names(tx) == []


def test_a_read_sees_one_snapshot_and_holds_no_writer_up(database):
    add(database, "a")
    with database.read() as tx:
        before = names(tx)
        add(database, "b")
        assert before == names(tx) == ["a"]


def test_text_that_looks_like_a_quote_or_an_array_is_written_and_found_as_it_is(database):
    given = ["$_$", "a$_", "a$", "_b", "$$", "$_$,2);--", '"', "{a,b}", "NULL", " c ", "%d", "\\"]
    for name in given:  # One at a time, since a writer prepares a statement that it repeats.
        add(database, name)
    with database.write() as tx:
        assert names(tx) == sorted(given)
        for some in ([], *([name] for name in given), given):
            condition, value = tx.among("name", some)
            assert sorted(tx.query(f"SELECT name FROM flows WHERE {condition}", value)) == [
                *zip(sorted(some))
            ]


async def test_a_writer_stores_a_release_again_that_the_store_has_lost(app, open_app, site):
    flow = workflow(call("undo", what="x"))
    await app.run(flow)
    for table in ("releases", "contracts"):  # As when an older backup is put back.
        site.sql(f"DELETE FROM {table} RETURNING 1")
    run = await app.run(flow)
    assert await (await open_app().handle(run.id)).get() == run


def test_text_stays_text_and_sorts_by_its_bytes(database):
    given = ["B", "a", "é", "", "it's ? %s \\", "'); DROP TABLE flows; --"]
    add(database, *given)
    with database.read() as tx:
        assert names(tx) == sorted(given)
        condition, value = tx.among("name", given[3:])
        assert tx.query(f"SELECT count(*) FROM flows WHERE {condition}", value) == [(3,)]


@pytest.mark.matrix
@pytest.mark.parametrize("odd", [ODD, "\\u0000", "é 😀 '; -- \\' ? %s \"\n", "null"])
def test_many_rows_at_once_are_stored_as_each_would_be_alone(database, odd):
    odd = odd.replace("\ud83d", "")  # Only JSON text holds half a character, and that escapes it.
    leases = [("w", 0), *[(None, None)] * 59]
    rows = [jobs.JobRow(odd + str(n), "s", "root", odd, 2**62, *lease) for n, lease in enumerate(leases)]
    stored = []
    for together in ([rows], [[row] for row in rows]):
        with database.write() as tx:
            tx.execute("DELETE FROM jobs")
            for some in together:
                jobs.save(tx, some)
            stored.append(tx.query("SELECT * FROM jobs ORDER BY run"))
    assert stored[0] == stored[1] and len(stored[0]) == 60


def test_more_rows_than_a_statement_holds_are_written_and_scanned(database):
    add(database, *map(str, range(40_000)))
    with database.read() as tx:
        assert sum(map(len, tx.scan("SELECT name FROM flows"))) == 40_000


def test_writers_that_take_one_lock_lose_no_update(site, database):
    add(database, "count")

    def count():
        with site.open_database() as own:

            def one_more():
                with own.write() as tx:
                    tx.lock("count")
                    tx.execute("UPDATE flows SET active = ?", tx.query("SELECT active FROM flows")[0][0] + 1)

            for _ in range(25):
                persistently(one_more)

    with ThreadPoolExecutor() as pool:
        for counting in [pool.submit(count) for _ in range(4)]:
            counting.result()
    assert site.sql("SELECT active FROM flows") == [(101,)]


def test_processes_that_open_a_new_store_together_migrate_it_once(site):
    together = threading.Barrier(6)

    def first_open(_):
        together.wait()
        with site.open_database() as database, database.read() as tx:
            return tx.query("SELECT count(*) - max(version) FROM tenuto_migrations")[0][0]

    with ThreadPoolExecutor(6) as pool:
        assert set(pool.map(first_open, range(6))) == {0}


async def test_the_queue_gives_its_oldest_jobs_and_only_those_that_are_wanted(app, database):
    flow = workflow({"id": "ask", "ask": {"prompt": "Well?"}})
    one, two = [(await app.run(flow)).id for _ in range(2)]
    rows = [
        JobRow(one, "late", one, "default", 30, None, None),
        JobRow(two, "early", two, "default", 10, None, None),
        JobRow(one, "elsewhere", one, "gpu", 20, None, None),
        JobRow(two, "leased", two, "default", 5, "somebody", 7),
    ]
    await app.close()
    with database.write() as tx:
        jobs.save(tx, rows)
        first = Turns(Shares(), [], tx.now).from_store
        assert first(tx, ["default", "gpu"], None, 2) == [(two, "early"), (one, "elsewhere")]
        assert first(tx, ["default"], [one], 9) == [(one, "late")]
        for expires_in, expired in [(60_000, {}), (-1, {(two, "leased"): "somebody"})]:
            jobs.renew(tx, "somebody", [], tx.now + expires_in)
            assert jobs.expired(tx, "me", None, 9) == expired


async def test_nul_and_lone_surrogates_survive_in_input_output_errors_and_answers(open_app):
    @tool
    def complain() -> None:
        raise ValueError(ODD)

    steps = [call("complain") | {"onError": "continue"}, {"id": "ask", "ask": {"prompt": "${{ input }}"}}]
    flow = workflow(
        *steps, output=["${{ input }}", "${{ steps.complain.error.message }}", "${{ steps.ask.output }}"]
    )
    async with open_app(complain) as app:
        run = await app.run(flow, ODD, key=ODD)
    assert run.requests[0].prompt == ODD
    run = await answered(open_app(complain), run, ODD, by=ODD)
    assert run.output == [ODD, f"complain failed: ValueError: {ODD}", ODD]


async def test_a_large_value_is_stored_once_under_its_digest(app, site):
    run = await app.run(workflow(*({"id": name, "value": "${{ input }}"} for name in "abc")), "x" * 10_000)
    assert site.sql("SELECT digest FROM artifacts") == [(run.steps[0].artifact,)]
    assert (await journal(app, run))[-1].data["output"] == "x" * 10_000
