"""A process that takes one run to its end, unless it kills itself at a given commit."""

import json

from tenuto.worker.agents import checkpoints
from tests.support.faults.commits import die_at
from tests.support.processes import open_site

_ANSWERS = {"toolApproval": "approve", "planReview": "approve", "choice": "yes", "budget": "raise"}


async def drive(site, flows, kill_at=None):
    checkpoints.WORTHWHILE_REPLAY = 0  # One after each turn, so that kills fall before and after them too.
    boundaries = die_at(kill_at)
    async with open_site(site, {"worker": {"lease": "300ms"}}) as app:
        for child in flows[:-1]:  # Running a flow stores it, and the last one names these.
            await app.start(child, key="stored", detach=True)
        handle = await app.start(flows[-1], key="the run")
        while not (run := await handle.wait()).ended:
            for request in run.requests:
                data = {"tokens": 10**6} if request.kind == "budget" else None
                await handle.answer(_ANSWERS[request.kind], request=request.id, data=data)
            if not run.requests:
                await handle.signal("go", "signalled")
        outcome = {"status": run.status, "output": run.output, "usage": run.usage.to_json()}
        (site.folder / "outcome.json").write_text(
            json.dumps({"outcome": outcome, "boundaries": len(boundaries)})
        )


async def drive_thread(site, flow, texts, kill_at=None):
    """Queues all the messages on one thread, and works until the last is answered."""
    boundaries = die_at(kill_at)
    async with open_site(site, {"worker": {"lease": "300ms"}}) as app:
        handles = [await app.start(flow, text, key=text, thread="t", detach=True) for text in texts]
        while not (run := await app.resume(handles[-1].id)).ended:
            await (await app.handle(run.behind or run.id)).answer("approve")
        said = [each.to_json() for run in await app.threads.history("t") for each in run.messages]
        (site.folder / "outcome.json").write_text(
            json.dumps({"outcome": said, "boundaries": len(boundaries)})
        )


async def drive_line(site, flow, inputs, kill_at=None):
    """Starts a run for each input, and answers them in order until all have ended."""
    boundaries = die_at(kill_at)
    async with open_site(site, {"worker": {"lease": "300ms"}}) as app:
        handles = [await app.start(flow, each, key=each, detach=True) for each in inputs]
        for handle in handles:
            await app.resume(handle.id)
        for handle in handles:
            while not (await app.resume(handle.id)).ended:
                await handle.answer("ok")
        (site.folder / "outcome.json").write_text(json.dumps({"boundaries": len(boundaries)}))
