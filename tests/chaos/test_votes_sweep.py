"""Kills a real process at commit boundaries while people vote and edit, and finishes the run in another."""

import json
import signal
from random import Random

import pytest

from tenuto import Approval, NotPerformed, Tenuto, tool
from tests.support.faults.commits import die_at
from tests.support.flows import call, journal, workflow
from tests.support.outside import Outside
from tests.support.processes import exit_code

SAMPLE = 3
FLOW = workflow(
    {"id": "ask", "ask": {"prompt": "Go?", "confirm": True, "approvals": 2, "exclude": ["rex"]}},
    call("refund", "small", amount=5),
    call("refund", "large", amount=500),
)
ACTS = [
    ["InputVoted", "ann"],
    ["InputReceived", "bob"],
    ["ApprovalJudged", False],
    ["ApprovalJudged", True],
    ["InputVoted", "ann"],
    ["InputReceived", "bob"],
    ["ApprovalJudged", True],
    ["InputReceived", "ann"],
]


async def drive(site, kill_at):
    """Ann approves 500, Bob makes it 400, and Ann approves that."""
    boundaries = die_at(kill_at)
    outside = Outside(site.folder)

    @tool(once=True, approval=Approval(when=lambda amount: amount > 100, approvals=2))
    def refund(amount: int) -> int:
        outside.note(f"pay {amount}")
        return amount

    @refund.reconcile
    def find(amount: int) -> int:
        if f"pay {amount}" not in outside.calls():
            raise NotPerformed
        return amount

    async with Tenuto(tools=[refund], settings=site.settings(worker={"lease": "300ms"})) as app:
        handle = await app.start(FLOW, key="the run")
        while not (run := await handle.wait()).ended:
            for request in run.requests:
                by = "bob" if [vote.by for vote in request.votes] == ["ann"] else "ann"
                edit = {"amount": 400} if (by, request.step) == ("bob", "large") else None
                await handle.answer((request.choices or ["yes"])[0], request=request.id, data=edit, by=by)
        events = await journal(app, run, "InputVoted", "InputReceived", "ApprovalJudged")
    acts = [[each.type, each.data.get("by", each.data.get("needed"))] for each in events]
    (site.folder / "outcome.json").write_text(json.dumps([run.status, acts, len(boundaries)]))


@pytest.mark.timeout(3600)
@pytest.mark.profiles("embedded", "postgres")
async def test_each_vote_and_verdict_is_recorded_once(profile, full, processes, new_site):
    async def play(name, kill_at):
        site = new_site(name)
        if was_killed := (code := await exit_code(processes.start(drive, site, kill_at))) == -signal.SIGKILL:
            code = await exit_code(processes.start(drive, site, None))
        assert code == 0
        status, acts, boundaries = json.loads((site.folder / "outcome.json").read_text())
        assert (status, acts, Outside(site.folder).calls()) == ("succeeded", ACTS, ["pay 5", "pay 400"]), name
        return was_killed, boundaries

    points = range(1, (await play("calm", None))[1] + 1)
    chosen = points if full else Random(profile).sample(points[2:-8], SAMPLE)
    kills = sum([(await play(str(point), point))[0] for point in chosen])
    print(f"{profile}: {kills} kills")
    assert kills >= (len(points) * 0.7 if full else 1)
