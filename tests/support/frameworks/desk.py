"""A refund desk with several tools, and a process that works on it and is killed at a chosen commit."""

import json
import time
from decimal import Decimal

from pydantic import BaseModel

import tenuto
from tests.support.faults.commits import die_at
from tests.support.frameworks import build
from tests.support.models.replies import Say
from tests.support.outside import Outside
from tests.support.site import SHORT_LEASE

LOOK, NOTE = ("look_up", {"order": "A-17"}), ("read_policy", {})
REFUND = ("issue_refund", {"ticket": "T-17", "amount": "19.90"})


class Verdict(BaseModel):
    refunded: bool
    reason: str


def respond(body):
    results = [each["content"] for each in body["messages"] if each["role"] == "tool"]
    if len(results) < 3:
        return Say(calls=[REFUND] if results else [LOOK, NOTE])
    return json.dumps({"refunded": "receipt" in str(results[-1]), "reason": str(results[0])})


def desk(framework, url, outside, **marks):
    def look_up(order: str) -> str:
        """Finds an order."""
        outside.note(f"look {order}")
        return f"{order} is broken"

    async def read_policy() -> dict:
        """Reads the rules."""
        outside.note("look policy")
        return {"limit": 100}

    def issue_refund(ticket: str, amount: Decimal) -> dict:
        """Pays money back."""
        outside.note(f"pay {ticket} {amount!r}")
        outside.reach("after-pay")
        return {"receipt": ticket}

    tools = [look_up, read_policy, issue_refund]
    agent = build(framework, url, tools, instructions=lambda: f"It is {time.time()}.", output_type=Verdict)
    triage = tenuto.agent(agent, name="triage", once={"issue_refund": "{ticket}"}, **marks)

    @triage.reconcile("issue_refund")
    def find_refund(ticket: str, amount: Decimal) -> dict:
        if f"pay {ticket} {amount!r}" not in outside.calls():
            raise tenuto.NotPerformed
        return {"receipt": ticket}

    return triage


async def work(site, framework, kill_at):
    """Starts the run or takes it up, approves its refund, and writes down how it ended."""
    triage = desk(framework, site.model_url, Outside(site.folder), approval=["issue_refund"])
    boundaries = die_at(kill_at)
    async with tenuto.Tenuto(agents=[triage], settings=site.settings(worker=SHORT_LEASE)) as app:
        handle = await app.start(triage, "Order A-17 arrived broken", key="T-17")
        while (run := await handle.wait()).status == "waiting":
            await handle.answer("approve")
    outcome = {"status": run.status, "output": run.output, "boundaries": len(boundaries)}
    (site.folder / "outcome.json").write_text(json.dumps(outcome))
