"""The queries that workers repeat must not read more as the store grows."""

import pytest

from tenuto.store.tables import backlog, jobs, offers, requests, runs

pytestmark = pytest.mark.profiles("embedded", "postgres")

WANTED = {
    "jobs_queued": lambda tx: (
        backlog.has_any(tx, ["default"], None),
        backlog.of_all_flows(tx, "default", None, 10),
        backlog.of_flow(tx, "default", "", None, 10),
        offers.due(tx, ["default"], 10),
    ),
    "jobs_leased": lambda tx: (
        jobs.holdings(tx, "w"),
        jobs.leases_of(tx, "w"),
        jobs.expired(tx, "w", None, 1),
    ),
    "jobs_aside": lambda tx: jobs.set_aside(tx, "w", ["default"], None, True, 10),
    "runs_by_timer": lambda tx: runs.due(tx, None, 5, 10),
    "requests_by_effect": lambda tx: requests.about_effect(tx, "e"),
}


class Explaining:
    def __init__(self, tx, explain):
        self.plans = []
        self._tx = tx
        self._explain = explain

    def __getattr__(self, name):
        return getattr(self._tx, name)

    def query(self, sql, *values):
        self.plans.append("\n".join(row[-1] for row in self._tx.query(f"{self._explain} {sql}", *values)))
        return self._tx.query(sql, *values)


def fill(tx):
    names = [f"r{number}" for number in range(3000)]
    runs.save(
        tx, [runs.RunRow(n, "f", 1, None, n, 0, 1, "waiting", "{}", 0, 10, 10, None, None, 0) for n in names]
    )
    jobs.save(tx, [jobs.JobRow(n, "queued", n, "default", 0, None, None) for n in names])
    jobs.save(tx, [jobs.JobRow(n, "leased", n, "default", 0, f"w{n[-1]}", 1) for n in names])


@pytest.mark.parametrize("analysed", [False, True])
def test_polls_and_claims_use_their_partial_indexes(analysed, site, profile):
    with site.open_database() as database, database.write() as tx:
        fill(tx)
        if analysed:
            tx.execute("ANALYZE jobs")
            tx.execute("ANALYZE runs")
        for index, ask in WANTED.items():
            ask(explaining := Explaining(tx, "EXPLAIN" if profile == "postgres" else "EXPLAIN QUERY PLAN"))
            assert explaining.plans
            for plan in explaining.plans:
                assert index in plan, plan
                assert "Sort" not in plan and "TEMP B-TREE" not in plan, plan
