import random
import signal

import pytest

from tests.support.faults.stamping import drive
from tests.support.flows import in_turn
from tests.support.models.media import pdf, png, sent
from tests.support.models.server import ModelServer
from tests.support.outside import Outside
from tests.support.processes import exit_code


@pytest.mark.timeout(1200)
@pytest.mark.profiles("embedded", "postgres")
async def test_a_kill_at_any_commit_keeps_no_file_from_the_model(profile, full, processes, new_site):
    async def play(site, kill_at=None):
        with ModelServer(in_turn(("stamp", {"scan": "scan.pdf"}), "Done.")) as server:
            site.model_url = server.url
            return await exit_code(processes.start(drive, site, kill_at)), server.requests

    _, asked = await play(calm := new_site("calm"))
    assert [sent(each) for each in asked] == [[pdf()], [pdf(), png(pdf())]]
    points, kills = range(3, int((calm.folder / "boundaries").read_text()) + 1), 0
    for point in points if full else random.Random(0).sample(points[:-4], 2):
        if (await play(site := new_site(point), point))[0] != -signal.SIGKILL:
            continue
        kills += 1
        recorded = len(site.sql("SELECT 1 FROM events WHERE type = 'ModelCallCompleted'"))
        assert await play(site) == (0, asked[recorded:]), point
        assert Outside(site.folder).calls() == ["stamp"], point
    print(f"attachments, {profile}: {kills} kills")
    assert kills >= (len(points) * 0.7 if full else 1)
