"""A step is leased in the commit that makes it ready."""

import pytest

from tenuto.control.dispatch import placement
from tests.support.flows import call, workflow

pytestmark = pytest.mark.profiles("embedded", "postgres")


@pytest.mark.matrix
@pytest.mark.parametrize("beside", [None, placement.audit, placement.fire_timers])
async def test_a_chain_takes_one_commit_a_step_whatever_shares_its_batches(beside, app, monkeypatch):
    writer, commits = app._runtime.writer, []
    writer.listeners.append(lambda done: commits.extend(done.granted[:1] or done.ended[:1]))

    def place(batch, poller):
        beside(batch, poller)
        return placement.place(batch, poller)

    if beside:
        monkeypatch.setattr("tenuto.control.run_control.place", place)
    await app.run(workflow(*(call("undo", f"s{number}", what="x") for number in range(20))))
    assert len(commits) == 21
