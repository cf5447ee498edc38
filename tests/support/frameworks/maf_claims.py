"""A workflow that settles a claim, and a process that works on it and is killed at a chosen commit."""

import json
from dataclasses import dataclass
from decimal import Decimal

from agent_framework import (
    Agent,
    Executor,
    Message,
    WorkflowBuilder,
    WorkflowContext,
    handler,
    response_handler,
)

import tenuto
from tests.support.faults.commits import die_at
from tests.support.frameworks.maf_parts import client
from tests.support.models.replies import Say, instructions
from tests.support.outside import Outside
from tests.support.site import SHORT_LEASE


@dataclass
class Offer:
    findings: list[str]


@dataclass
class Terms:
    amount: Decimal


class Review(Executor):
    @handler
    async def gather(self, found: list, ctx: WorkflowContext[Message]) -> None:
        await ctx.request_info(Offer([each.agent_response.text for each in found]), Terms)

    @response_handler
    async def decided(self, offer: Offer, terms: Terms, ctx: WorkflowContext[Message]) -> None:
        await ctx.send_message(Message("user", [f"{terms.amount}"]))


class Start(Executor):
    @handler
    async def start(self, text: str, ctx: WorkflowContext[Message]) -> None:
        await ctx.send_message(Message("user", [text]))


def claims_responder(body):
    last = body["messages"][-1]
    if last["role"] == "tool":
        return last["content"]
    if instructions(body) == "payer":
        return Say(calls=[("pay", {"ticket": "T-17", "amount": last["content"]})])
    return Say(calls=[("look_up", {"what": instructions(body)})])


def claims(url, outside):
    """Two agents at once, a person's typed answer, and a payment that needs approval."""

    def look_up(what: str) -> str:
        outside.note(f"look {what}")
        return f"{what} is fine"

    def pay(ticket: str, amount: Decimal) -> str:
        outside.note(f"pay {ticket} {amount}")
        return "paid"

    def build():
        start, review, shared = Start(id="start"), Review(id="review"), client(url)
        checkers = [Agent(shared, name, name=name, tools=[look_up]) for name in ("order", "policy")]
        payer = Agent(shared, "payer", name="payer", tools=[pay])
        builder = WorkflowBuilder(start_executor=start, output_from=[payer]).add_fan_out_edges(
            start, checkers
        )
        return builder.add_fan_in_edges(checkers, review).add_edge(review, payer).build()

    wrapped = tenuto.agent(build, name="claims", once={"pay": "{ticket}"}, approval=["pay"])

    @wrapped.reconcile("pay")
    def find_payment(ticket: str, amount: Decimal) -> str:
        if f"pay {ticket} {amount}" not in outside.calls():
            raise tenuto.NotPerformed
        return "paid"

    return wrapped


async def work(site, kill_at):
    """Starts the claim or takes it up, answers its requests, and writes down how it ended."""
    wrapped = claims(site.model_url, Outside(site.folder))
    boundaries = die_at(kill_at)
    async with tenuto.Tenuto(agents=[wrapped], settings=site.settings(worker=SHORT_LEASE)) as app:
        handle = await app.start(wrapped, "Broken", key="T-17")
        while (run := await handle.wait()).status == "waiting":
            await handle.answer({"amount": "19.90"} if run.requests[0].kind == "form" else "approve")
    (site.folder / "outcome.json").write_text(
        json.dumps({"output": run.output, "boundaries": len(boundaries)})
    )
