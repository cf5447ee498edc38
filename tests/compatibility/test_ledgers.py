"""A turn that the last release began, through its frameworks' own clients, goes on in this one."""

import json
from contextlib import closing

import pytest

from tests.support.command import Project
from tests.support.faults import released
from tests.support.flows import lone_agent
from tests.support.models.replies import Say
from tests.support.models.server import PROVIDERS

TOOLS = """
from tenuto import tool

@tool(approval=True)
def pay(to: str) -> str:
    return "paid"
"""


@pytest.fixture(scope="module")
def old(tmp_path_factory):
    return released.unpack(tmp_path_factory.mktemp("released"))


@pytest.mark.parametrize(
    ("provider", "adapter"), [*((each, "maf") for each in PROVIDERS), ("anthropic", "pydantic-ai")]
)
def test_its_recorded_call_is_not_paid_again_and_its_reasoning_goes_back(
    old, tmp_path, server, provider, adapter
):
    details = {"reasoning_details": [{"type": "reasoning.encrypted", "data": "sealed-1"}]}
    asking = Say("Paying.", (("pay", {"to": "ann"}),), delta=details)
    server.responder = lambda body: "Done." if body["messages"][-1]["role"] == "tool" else asking
    with closing(Project(tmp_path / "project")) as project:
        profile = f'provider = "{provider}"\nmodel = "m"\nbase_url = "{server.url_for(provider)}"'
        project.write("tenuto.toml", f'tools = ["tools.py"]\n[models.default]\n{profile}')
        project.write("tools.py", TOOLS)
        project.write("flow.json", json.dumps(lone_agent("pay", agent={"adapter": adapter})))
        run = json.loads(project.run("run", "flow.json", "--json", env=old, status=3).stdout)
        project.run("db", "migrate")
        project.run("answer", run["id"], "approve")
        assert project.json("resume", run["id"])["output"] == "Done."
    assert (len(server.requests), server.refusals) == (2, [])
    seal = {"openai": "sealed-1", "openai-responses": "encrypted-", "anthropic": "signed-"}[provider]
    assert seal in str(server.requests[1])
