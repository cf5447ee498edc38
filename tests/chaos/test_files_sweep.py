"""Kills a real process at commit boundaries while its tools pass files on, and finishes the run here."""

import pytest

from tests.support import files as desk
from tests.support.files import BILLING, text
from tests.support.outside import Outside
from tests.support.processes import exit_code


@pytest.mark.timeout(3600)
@pytest.mark.profiles("embedded", "postgres")
async def test_a_kill_at_any_commit_loses_no_file_and_leaves_no_bytes(new_site, processes, full):
    for point in range(1, 200, 1 if full else 7):
        here = new_site(point)
        if await exit_code(processes.start(desk.bill_until, here, point)) == 0:
            break
        async with desk.open_site(here, {"files": {"keep_unused": "1ms"}}) as app:
            assert (await app.db.verify()).problems == []
        async with desk.open_site(here, {}) as app:
            run = await app.run(BILLING, {"scan": text("ten euros")}, key="the run")
            assert (point, run.output, Outside(here.folder).calls("bill")) == (
                point,
                "paid TEN EUROS",
                ["bill TEN EUROS"],
            )
        here.sql("UPDATE file_holders SET until = 1 WHERE until IS NOT NULL RETURNING 1")
        async with desk.open_site(here, {"files": {"keep_unused": "1ms"}}) as app:
            await app.db.prune(0)
        left = [*here.folder.glob(".tenuto/*-files/*/*"), *here.sql("SELECT copy FROM file_chunks")]
        assert (point, len(left)) == (point, 1)  # The receipt, which a later run may reuse.
    assert 20 < point < 190
