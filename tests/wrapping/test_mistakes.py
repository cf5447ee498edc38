"""What a newcomer gets wrong is refused with the cure."""

from contextlib import suppress

import pytest

import tenuto
from tests.support.flows import in_turn
from tests.support.frameworks import build

NOWHERE = "http://127.0.0.1:9/v1"


@pytest.mark.matrix
@pytest.mark.parametrize(
    ("given", "said"),
    [
        ({"approval": True}, "take the names of tools"),
        ({"once": [print]}, "not as a builtin_function_or_method$"),
        ({"deps": dict}, r"lambda input: dict\(\.\.\.\)"),
        ({"options": {"max_turn": 3}}, "max_turn"),
    ],
)
def test_a_wrong_argument(given, said, framework):
    with pytest.raises((TypeError, ValueError), match=said):
        tenuto.agent(build(framework, NOWHERE), name="a", **given)


async def test_an_agent_that_is_not_wrapped(framework, app_with):
    with pytest.raises(tenuto.InvalidError, match=r"wrap it with tenuto\.agent"):
        await app_with().start(build(framework, NOWHERE))


async def test_a_misspelt_name(app_with):
    with pytest.raises(tenuto.NotFoundError, match='try the agent "triage"'):
        await app_with(tenuto.agent(build("pydantic_ai", NOWHERE), name="triage")).start("traige")


@pytest.mark.matrix
@pytest.mark.parametrize(
    ("marks", "paid"),
    [({}, []), ({"once": ["outer"]}, []), ({"once": {"outer": "{ticket}"}}, ["T"])],
    ids=["unguarded", "without-a-key", "guarded"],
)
async def test_a_guarded_tool_runs_inside_another_only_under_its_safeguards(
    marks, paid, framework, app_with, server
):
    payments = []
    pay = tenuto.tool(lambda ticket: payments.append(ticket), name="pay", once=True, key="{ticket}")

    def outer(ticket: str) -> str:
        with suppress(Exception):  # As an agent inside it would.
            pay(ticket)
        return "done"

    server.responder = in_turn(("outer", {"ticket": "T"}), "Done")
    agent = tenuto.agent(build(framework, server.url, [outer]), name="a", **marks)
    run = await app_with(agent).run(agent, "Go")
    # A `once` call that was refused halfway is in doubt.
    told = run.error.message if run.error else "".join(each.prompt for each in run.requests)
    assert ("its @tool options do not hold" in told, payments) == (not paid, paid)
