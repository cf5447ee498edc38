"""What the last release's manual and examples show still runs, as it was printed there."""

import json
import os
import re
import subprocess
import sys
import tomllib
from contextlib import closing
from types import SimpleNamespace

import pytest

from tenuto import Tenuto, tool
from tenuto.flows.expressions import bare
from tenuto.testing import FlowTester
from tests.manual import test_pages, test_tutorial
from tests.support.command import SCRIPTS, Project
from tests.support.faults import released
from tests.support.flows import answered, call, lone_agent, workflow
from tests.support.manual import blocks, snippets


@pytest.fixture(scope="module")
def old(tmp_path_factory):
    folder = tmp_path_factory.mktemp("released")
    released.unpack(folder, ["README.md", "docs", "examples"])
    return folder


def shown(old, language):
    return [text for page in sorted(old.glob("**/*.md")) for text in snippets(page, language)]


def test_the_tutorial_pays_once(old, tmp_path):
    *steps, _serve = blocks(old / "docs/tutorial.md")
    test_tutorial.typed("".join(test_tutorial.as_shell(*block) for block in steps), tmp_path)
    assert (tmp_path / "payments.txt").read_text() == "T-18 249.0\n"


def test_the_cases_of_the_examples_pass(old):
    with closing(Project(old)) as project:
        project.run("test", *map(str, old.glob("examples/*/cases.yaml")))


async def test_each_example_runs_with_its_own_tools_and_settings(old, monkeypatch):
    monkeypatch.setenv("PATH", SCRIPTS, prepend=os.pathsep)
    for flow in old.glob("examples/*/flow.yaml"):
        text, ticket = flow.with_name("input.txt"), flow.with_name("large-ticket.json")
        async with Tenuto.from_config(flow.parent) as app:
            assert (await app.check(flow))[1] == []
            run = await app.run(flow, text.read_text() if text.exists() else json.loads(ticket.read_text()))
            assert (await answered(app, run, "approve") if run.requests else run).status == "succeeded", flow


def test_the_settings_are_taken_and_the_commands_have_their_options(old, tmp_path):
    for text in shown(old, "toml"):
        if "project" not in tomllib.loads(text):
            test_pages.test_each_toml_snippet_is_a_valid_configuration(text, tmp_path)
    for page in old.glob("**/*.md"):
        test_pages.test_each_command_shown_has_those_options(page)


async def test_the_flows_and_steps_have_no_fault(old, open_app):
    def refund(ticket: str, amount: float) -> dict: ...

    @tool
    def lookup_order(order_id: str) -> dict: ...

    app = open_app(tool(refund), tool(refund, name="issue_refund"), lookup_order)
    agents = "agents: {writer: {}, judge: {outputSchema: {type: object}}}"
    texts = [text for text in shown(old, "yaml") if text.startswith(("name: ", "- id: "))]
    for text in texts:
        if text.startswith("-"):
            steps = re.sub(r"(?m)^", "  ", text)
            text = f"name: part\n{agents}\ndefinition:\n  flowKind: workflow\n  steps:\n{steps}"
        (old / "shown.yaml").write_text(text)
        assert (await app.check(old / "shown.yaml"))[1] == [], text
    assert len(texts) == 8


def test_the_expressions_give_the_results_shown(old):
    page = (old / "docs/expressions.md").read_text("utf-8")
    rows = re.findall(r'^\| `([^`]+)` \| `([-\d"\[][^`]*|true|false|null)` \|', page, re.MULTILINE)
    for expression, result in rows:
        assert bare(expression.replace("\\|", "|")).evaluate({}) == json.loads(result), expression
    assert len(rows) > 20


def test_the_python_program_prints_what_it_says(old, tmp_path):
    [code] = snippets(old / "docs/python.md", "python")
    printed = subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, text=True)
    assert printed.splitlines() == re.findall(r"  # (.*)", code)


def test_the_tests_of_the_refund_desk_pass(old):
    page, desk, tests = old / "docs/testing.md", old / "examples/refund-desk", {}
    (desk / "shown.yaml").write_text(snippets(page, "yaml")[0])
    FlowTester(desk).cases("shown.yaml")
    exec(snippets(page, "python")[0], tests)
    tests["test_the_amount_is_passed_on"](FlowTester(desk))


@pytest.mark.parametrize("page", ["tools.md", "crashes.md"])
async def test_the_tools_pay(old, open_app, page):
    async def later(*paid, idempotency_key):
        return {"paid": paid}

    bank = SimpleNamespace(refund=later if page == "tools.md" else lambda *paid, **_: {"paid": paid})
    app = open_app(*test_pages.tools_on(old / "docs" / page, bank=bank))
    run = await app.run(workflow(call("issue_refund", ticket="T", amount=5)))
    assert (await answered(app, run, "approve") if run.requests else run).output == {"paid": ["T", 5]}


async def test_the_adapter_of_another_package_runs(old, app, outside, tmp_path, monkeypatch):
    page = (old / "docs/adapters.md").read_text("utf-8")
    files = dict(re.findall(r"```python\n# (plain_adapter/\S+)\n(.*?)```", page, re.DOTALL)) | {
        "plain-1.dist-info/METADATA": "Metadata-Version: 2.1\nName: plain\nVersion: 1\n",
        "plain-1.dist-info/entry_points.txt": "[tenuto.adapters]\nplain = old_adapter:PLUGIN\n",
    }
    for name, text in files.items():  # Under another name, since today's manual has the same package.
        path = tmp_path / "site" / name.replace("plain_adapter", "old_adapter")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text.replace("plain_adapter", "old_adapter"))
    monkeypatch.syspath_prepend(tmp_path / "site")
    run = await app.run(lone_agent("look", agent={"adapter": "plain"}))
    assert (run.status, len(outside.calls("look"))) == ("succeeded", 1)
