"""Simulated histories, in which the derived rows are checked after every round and now and then wiped."""

from functools import partial
from random import Random

import pytest

from tenuto.control.maintenance import rebuilding, verifying
from tenuto.control.run_control import RunControl
from tests.chaos.simulation import checks
from tests.chaos.simulation.world import World


class Forgetful(World):
    def __init__(self, seed, *args, **kwargs):
        super().__init__(seed, *args, **kwargs)
        self._whim = Random(seed)

    def _round(self, rows):
        super()._round(rows)
        runs = self._verified()
        if self._whim.random() < 0.1:
            with self.database.write() as tx:
                for table in ("runs", "jobs", "requests"):
                    tx.execute(f"DELETE FROM {table}")
            self.seen["a rebuild"] += 1
            self._whim.shuffle(runs)
            operator = RunControl(self.database, self._plans, {})
            for run in runs:
                assert operator.commit([partial(rebuilding.rebuild, run=run)]).results == [None]
            self._verified()

    def _verified(self):
        with self.database.read() as tx:
            checked = verifying.check_runs(tx, self._plans, "", 1000)
        assert [problem for each in checked for problem in each.problems] == []
        return [each.run for each in checked]


@pytest.mark.timeout(3600)
def test_verify_raises_no_false_alarm_and_the_guarantees_outlast_any_rebuild(histories, tmp_path):
    def play(seed):
        return checks.simulate(seed, tmp_path, faulty=True, unruly=seed % 2 == 1, kind=Forgetful)

    histories(play, 6, 504, ["a rebuild"])
