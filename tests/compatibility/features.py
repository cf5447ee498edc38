"""Runs that are halfway through each feature that came with store format 2.

The kept stores were made with these tools and agents, so add to them and change none.
"""

import asyncio
import json
from contextlib import closing

from a2a.server.context import ServerCallContext
from a2a.types import ListTasksRequest, Task
from google.protobuf import json_format

import tenuto
from tenuto import File, Tenuto, tool
from tests.support.flows import HOLD, call, workflow
from tests.support.frameworks import build
from tests.support.models.replies import Say
from tests.support.outside import Outside
from tests.support.processes import Processes
from tests.support.senders import HOOKS, WAITING, echoing
from tests.support.services.a2a_agent import A2aAgent, delegating

WRAPPED = ("maf", "openai_agents", "pydantic_ai")
TALKERS = ("chat", *WRAPPED)
SCAN = b"\x00\xff the scan"
_REMOTE_TASK = "remote-task.json"

_CHAT = {
    "name": "chat",
    "agents": {"desk": {"instructions": "desk", "tools": ["read_order", "refund"]}},
    "definition": {"flowKind": "direct", "agent": "desk"},
}
_FILED = workflow(HOLD, call("weigh", scan="${{ input.scan }}"), name="filed")
_PLACED = workflow(HOLD, name="placed", concurrency={"max": 1, "whileWaiting": "keep"})
_LIMITED = workflow(call("narrow", text="${{ input }}"), name="limited")
_VOTED = workflow({"id": "ask", "ask": {"prompt": "Pay?", "confirm": True, "approvals": 2}}, name="voted")
_HELD = workflow(call("read_order", order="held"), name="held")
# Only its backfill starts runs, whatever today's date is.
_YEARLY = {"name": "new-year", "schedule": "@yearly", "if": "trigger.at < '2023-06-01T00:00:00Z'"}
_SCHEDULED = workflow(
    {"id": "echo", "value": "${{ input }}"},
    name="scheduled",
    triggers=[_YEARLY | {"input": "${{ trigger.at }}"}],
)


def respond(body):
    """Asked for a refund, the desk reads the order and pays. Its answers list what the user has said."""
    messages = body["messages"]
    said = [_text(each["content"]) for each in messages if each["role"] == "user"]
    if said[-1].startswith("Refund") and messages[-1]["role"] == "user":
        order = {"order": said[-1].split()[1]}
        return Say(calls=[("read_order", order), ("refund", order)])
    return " / ".join(said)


def _text(content):
    return content if isinstance(content, str) else content[0]["text"]


def open_desk(site, remote_url, frameworks=WRAPPED):
    outside = Outside(site.folder)

    def read_order(order: str) -> str:
        """Finds an order."""
        outside.note(f"read {order}")
        return "broken"

    def refund(order: str) -> str:
        """Pays money back."""
        outside.note(f"refund {order}")
        return "paid"

    @tool
    def weigh(scan: File) -> str:
        return scan.read().hex()

    @tool(max_concurrent=1)
    def narrow(text: str) -> str:
        outside.note(f"narrow {text}")
        outside.reach("narrow")
        return text

    agents = [
        tenuto.agent(
            build(framework, site.model_url, [read_order, refund], instructions=lambda: "desk"),
            name=framework,
            once={"refund": "{order}"},
            approval=["refund"],
        )
        for framework in frameworks
    ]
    tools = [tool(read_order), tool(refund, once=True, key="{order}", approval=True), weigh, narrow]
    settings = site.settings(a2a={"billing": {"url": remote_url}}, hooks=HOOKS, worker={"lease": "1s"})
    return Tenuto(tools=[*outside.tools(), *tools], agents=agents, settings=settings)


async def fill(site, target):
    """The remote agent's task is written to the folder `target`, since no store has it."""
    with closing(A2aAgent()) as remote:
        async with open_desk(site, remote.url) as app:
            await _talk(app)
            await _wait_for_others(app)
            await _be_triggered(app)
            await app.run(delegating("ask Which card?") | {"name": "delegated"})
            await _die_under_a_limit(app, site)
        [task] = (await remote.tasks.list(ListTasksRequest(), ServerCallContext())).tasks
    (target / _REMOTE_TASK).write_text(json_format.MessageToJson(task) + "\n", "utf-8")


async def remind(remote, folder):
    """Gives a new remote agent the task that the store in that folder waits for."""
    task = json_format.ParseDict(json.loads((folder / _REMOTE_TASK).read_text("utf-8")), Task())
    await remote.tasks.save(task, ServerCallContext())


async def _talk(app):
    """On each thread one turn has ended, one waits for an approval, and one is queued."""
    await app.publish(_CHAT)
    for name in TALKERS:
        for text in ("Hello", f"Refund {name}", "Thanks"):
            await app.run(name, text, thread=name)


async def _wait_for_others(app):
    await app.run(_FILED, {"scan": File.from_bytes(SCAN, "scan.bin")})
    for key in ("first", "second"):
        await app.run(_PLACED, key=key)
    await (await app.handle((await app.run(_VOTED)).id)).answer(True, by="dana")
    await app.publish(_HELD)
    await app.pause("held", by="omar")
    await app.start("held", detach=True)


async def _be_triggered(app):
    for flow in (_SCHEDULED, WAITING, echoing("github")):
        await app.publish(flow)
    await app.triggers.backfill("scheduled", "new-year", since="2021-06-01", until="2023-06-01", by="omar")
    await app.triggers.pause("echo", "on", by="omar")
    await app.hooks.send("github", {"issue": 7})
    await app.hooks.send("stripe", {"order": "A-1"})


async def _die_under_a_limit(app, site):
    outside = Outside(site.folder)
    outside.close("narrow")
    with Processes() as processes:
        processes.start(_crowd, site)
        await outside.sees("narrow")
        while not any(each.waiting for each in await app.limits()):
            await asyncio.sleep(0.01)


async def _crowd(site):
    async with open_desk(site, site.model_url, frameworks=()) as app:
        handles = [await app.start(_LIMITED, text) for text in ("a", "b")]
        await handles[0].result()
