"""Simulated histories, in which the derived rows are checked after every round and now and then wiped."""

from contextlib import closing
from functools import partial
from random import Random

import pytest

from tenuto.control.commands import runs
from tenuto.control.dispatch import placement
from tenuto.control.maintenance import rebuilding, verifying
from tenuto.control.restore import commands
from tenuto.control.run_control import RunControl
from tests.chaos.simulation import checks
from tests.chaos.simulation.world import CONTRACTS, ROOTS, World
from tests.support.flows import call, workflow


class Forgetful(World):
    def __init__(self, seed, *args, **kwargs):
        super().__init__(seed, *args, **kwargs)
        self._whim = Random(seed)

    def _round(self, rows):
        super()._round(rows)
        ids = self._verified()
        if self._whim.random() < 0.1:
            with self.database.write() as tx:
                for table in ("runs", "jobs", "requests"):
                    tx.execute(f"DELETE FROM {table}")
            self.seen["a rebuild"] += 1
            self._whim.shuffle(ids)
            operator = RunControl(self.database, self._plans, {})
            for run in ids:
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


def test_a_deadline_that_passes_during_a_restore_is_no_false_alarm(tmp_path):
    with closing(Forgetful(0, tmp_path, faulty=False, unruly=False)) as world:
        world.generator.flows = [workflow(call("pay", value=1), limits={"deadline": "1s"})]
        [worker], run = world.workers, ROOTS[0]
        worker.work([partial(runs.start, run=run, plan=world._pinned(), value=None, contracts=CONTRACTS)])
        while not world.bank.payments:  # The restore will wait to hear of this one.
            worker.work([partial(placement.look_for_work, poller=worker.poller)])
        commit = RunControl(world.database, world._plans, {}).commit
        commit([partial(commands.restore, run=run, point=commands.Point(["pay"]))])
        world.now += 2000
        commit([partial(placement.fire_timers, poller=worker.poller)])
        with world.database.read() as tx:
            assert world.state_of(tx, run).restoring
        world._verified()
