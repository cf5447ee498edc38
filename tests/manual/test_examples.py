import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tenuto import File, Status, Tenuto
from tenuto.domain.errors import Code
from tenuto.domain.events import EventType
from tests.support.command import Project
from tests.support.manual import snippets

ROOT = Path(__file__).parents[2]
ENDINGS = {
    "sequential": "Exports of any size",
    "concurrent": "The cost has no ceiling.",
    "handoff": "Lyon depot",
    "group-chat": "DECISION",
    "magentic": "Roll it back.",
    "write-and-review": "From 3 March",
    "research": "Keep the van",
    "restore": "all-steel kettle",
    "mcp": "I asked for two",
}


@pytest.fixture
def example(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)

    def copy(name):
        folder = shutil.copytree(
            ROOT / "examples" / name, tmp_path / name, ignore=shutil.ignore_patterns(".*")
        )
        monkeypatch.chdir(folder)
        return folder

    return copy


def test_every_example_is_tested():
    assert {path.parent.name for path in ROOT.glob("examples/*/flow.yaml")} == {
        *ENDINGS,
        "refund-desk",
        "support-chat",
        "invoice-desk",
    }


@pytest.mark.parametrize("name", ENDINGS)
async def test_an_example_runs_to_its_end(name, example):
    folder = example(name)
    async with Tenuto.from_config() as app:
        assert (await app.check("flow.yaml"))[1] == []
        handle = await app.start("flow.yaml", (folder / "input.txt").read_text())
        if (await handle.wait()).requests:
            await handle.answer("approve")
        run = await handle.result()
        calls = [event.data async for event in handle.events() if event.type == "ToolCallCompleted"]
    assert (run.status, run.scripted, [call for call in calls if "error" in call]) == ("succeeded", True, [])
    final = run.output.get("finalOutput", run.output) if isinstance(run.output, dict) else run.output
    assert ENDINGS[name] in str(final)


@pytest.mark.parametrize(
    ("text", "answer", "decision"),
    [
        ("A-1042", None, "refunded"),
        ("A-2077", "approve", "refunded"),
        ("A-2077", "deny", "denied"),
        ("Hi", None, "forwarded"),
    ],
)
async def test_the_refund_desk_takes_each_of_its_ways(text, answer, decision, example):
    folder = example("refund-desk")
    async with Tenuto.from_config() as app:
        handle = await app.start("flow.yaml", {"id": "T", "text": text})
        if answer:
            assert "- policy: The goods" in (await handle.wait()).requests[0].prompt
            await handle.answer(answer)
        assert (await handle.result()).output["decision"] == decision
    assert len(list(folder.glob(".tenuto/bank/*"))) == (decision == "refunded")


def test_the_support_chat_remembers_across_sessions_and_pays_once(example):
    project, chat = Project(folder := example("support-chat")), ["chat", "flow.yaml", "-i", "@ann.json"]

    def approved(messages):
        """A piped chat stops at the approval, and the next one finishes that turn."""
        said, advice = project.start(*chat, stdin=subprocess.PIPE).communicate(messages)
        project.paste(re.search(r"tenuto answer \w+ approve .*", advice)[0])
        return said + project.run(*chat).stdout

    assert "on their way" in approved("My order A-1042 arrived cracked.\nPlease refund it.\n")
    assert approved("Is it done?\nPlease refund it again.\n").startswith("Your kettle is paid back.")
    assert (folder / ".tenuto/bank.txt").read_text() == "A-1042 39.90\n"


def test_the_manuals_case_of_several_messages_passes(example):
    [case] = [text for text in snippets("docs/testing.md", "yaml") if "send:" in text]
    (example("support-chat") / "cases.yaml").write_text(case)
    Project(Path.cwd()).run("test")


async def test_the_invoice_desk_shows_its_agent_the_invoice_and_the_tools_report(example, site, server):
    example("invoice-desk")
    async with Tenuto(models={"default": site.profile()}) as app:
        run = await app.run("flow.yaml", {"scan": File.from_path("overcharged.csv")})
        report = (await app.files.get(run.id, run.output["report"])).read()
    assert (run.output["pay"], report) == (False, b"Oak shelf: billed 410.00, due 140.00\n")
    sent = str(server.requests[-1]["messages"])
    assert ("Delivery,1,19.90" in sent, "due 140.00" in sent) == (True, True)


@pytest.mark.parametrize(
    "name", ["refund-desk", "sequential", "concurrent", "handoff", "group-chat", "magentic"]
)
async def test_the_same_file_runs_on_a_chat_completions_server_by_its_profile_alone(
    name, example, site, server
):
    example(name)
    async with Tenuto(models={"default": site.profile()}) as app:
        run = await app.run("flow.yaml", {"id": "T", "text": "Refund, please."})
    assert (run.status, run.scripted, server.refusals) == ("succeeded", False, [])


async def test_the_readmes_flow_runs(example):
    (example("refund-desk") / "short.yaml").write_text(snippets("README.md", "yaml")[0])
    async with Tenuto.from_config() as app:
        assert (await app.run("short.yaml", {"id": "T", "text": "A-1042"})).output["amount"] == "39.90"


def test_the_python_page_prints_what_it_says(tmp_path):
    [code] = snippets("docs/python.md", "python")
    printed = subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, text=True)
    assert printed.splitlines() == re.findall(r"  # (.*)", code)


def test_the_manual_lists_every_status_event_and_error_code():
    page = (ROOT / "docs/events.md").read_text("utf-8")
    assert [name for name in (*Status, *EventType, *Code) if f"`{name}`" not in page] == []
