"""Stores as a release left them, in SQL dumps that are never written again.

`python -m tests.compatibility.stored` writes those of a format that has none yet.
"""

import asyncio
import os
import shutil
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.compatibility import features
from tests.support.flows import call, orchestration, workflow
from tests.support.models.replies import Say
from tests.support.models.server import ModelServer
from tests.support.outside import Outside
from tests.support.processes import Processes, open_site
from tests.support.services.postgres import Postgres
from tests.support.site import Site

FOLDER = Path(__file__).with_name("stores")
SECRET = "the key of the stored checkpoints"
SCHEMA = "as_released"


def respond(body):
    """In a team, `cy` comes third and calls a tool."""
    messages = body["messages"]
    if messages[0]["content"] == "desk":
        return features.respond(body)
    if messages[0]["content"] == "cy" and messages[-1]["role"] != "tool":
        return Say(calls=[("look", {"text": "team"})])
    return f"{messages[0]['content']} is done"


def _paid(ticket, undo):
    return call("pay", ticket=ticket) | {"compensate": undo}


_UNDO, _SLOW_UNDO = {"tool": "undo", "with": {"what": "T3"}}, {"tool": "look", "with": {"text": "refund"}}
_ASK = {"id": "ask", "ask": {"prompt": "Well?"}}
_AT_REST = [
    workflow(call("pay", ticket="T1"), {"id": "echo", "value": "${{ input }}"}, name="ended"),
    workflow(call("boom"), name="failed"),
    workflow(_paid("T3", _UNDO), _ASK, name="asking"),
    workflow({"id": "sub", "flow": "asking"}, name="parent"),
    workflow({"id": "wait", "signal": "go"}, call("gated", text="x"), name="signalled"),
]
_CRASHED = [
    orchestration("sequential", tools=["look"]) | {"name": "crashed"},
    workflow(_paid("T2", _SLOW_UNDO), call("boom"), name="compensating"),
]
_IN_DOUBT = workflow(call("pay", ticket="T4"), name="in-doubt")


async def _fill(site, outside):
    async with open_site(site, {}) as app:
        for flow in _AT_REST:
            await app.run(flow, "é\x00" * 300, key="K")
        await app.tokens.create("reader", "viewer")
        for gate in ("team", "refund"):
            outside.close(gate)
        with Processes() as processes:
            processes.worker(site)
            for flow in _CRASHED:
                await app.start(flow, detach=True)
            await outside.sees("look", 2)
            outside.close("after-pay")
            await app.start(_IN_DOUBT, detach=True)
            await outside.sees("pay T4")
        return await app.db.migrate()


async def _write(folder, model, postgres):
    site = Site(folder, model.url)
    target = FOLDER / str(await _fill(site, Outside(folder)))
    target.mkdir(parents=True)
    await features.fill(site, target)
    shutil.copytree(f"{site.store}-files", target / "files")
    with closing(sqlite3.connect(site.store)) as file:
        file.execute("UPDATE workers SET expires_at = 0")
        file.commit()
        (target / "sqlite.sql").write_text("\n".join(file.iterdump()) + "\n", "utf-8")
    async with open_site(site, {}) as app:
        await app.db.copy(f"{postgres.url}?schema={SCHEMA}")
    command = [postgres.programs / "pg_dump", "--inserts", "--no-owner", "--schema", SCHEMA, postgres.url]
    lines = subprocess.check_output(command, encoding="utf-8").splitlines(keepends=True)
    kept = [line for line in lines if line.strip() and not line.startswith(("--", "\\", "SET "))]
    (target / "postgres.sql").write_text("".join(kept), "utf-8")


if __name__ == "__main__":
    os.environ["TENUTO_SECRET_KEY"] = SECRET
    with TemporaryDirectory() as name, ModelServer(respond) as server, Postgres() as database:
        asyncio.run(_write(Path(name), server, database))
