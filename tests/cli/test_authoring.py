import json

import jsonschema_rs
import yaml

from tests.support.command import next_commands


def test_a_new_user_can_paste_each_printed_command(empty):
    [run] = next_commands(empty.run("init", "first try").stderr)
    ran = empty.paste(run)
    assert "Why do cats purr?" in json.loads(ran.stdout)["note"]
    assert "came from a script" in ran.stderr
    assert "done      review" in ran.stderr
    assert "\x1b" not in ran.stderr
    [show] = next_commands(ran.stderr)
    assert show.startswith("tenuto -C 'first try' show ")
    shown = empty.paste(show).stdout
    assert all(words in shown for words in ("succeeded", "draft", "came from a script", "Output:"))


def test_the_starter_takes_any_text_and_suits_the_other_commands(empty):
    empty.write(".gitignore", "mine\n")
    assert "Add .tenuto/" in empty.run("init").stderr
    assert "with -i" in empty.run("run", "flow.yaml", status=2).stderr
    text = 'é: "${{ 1 + 1 }}" {% if %} \\ #'
    assert text in empty.json("run", "flow.yaml", "-i", text)["output"]["note"]
    assert empty.run("graph", "flow.yaml").stdout.startswith("flowchart")

    flow = (empty.folder / "flow.yaml").read_text()
    jsonschema_rs.validate(empty.json("schema"), yaml.safe_load(flow))
    head, mark, rest = flow.partition("    # - id: approval")
    empty.write("flow.yaml", head + (mark + rest).replace("    # ", "    "))
    checked = empty.run("check", "flow.yaml", env={"PYTHONPROFILEIMPORTTIME": "1"})
    assert checked.stdout == "flow.yaml: ok\n"
    assert "tenuto.flows" in checked.stderr
    assert not any(name in checked.stderr for name in ("agent_framework", " openai", " mcp", " rich"))

    assert "flow.yaml" in empty.run("init", status=1).stderr
    assert "\n    - id: approval" in (empty.folder / "flow.yaml").read_text()
    assert (empty.folder / ".gitignore").read_text() == "mine\n"


def test_help_imports_nothing_heavy(empty):
    shown = empty.run("--help", env={"PYTHONPROFILEIMPORTTIME": "1"})
    assert "resume" in shown.stdout
    assert "typer" in shown.stderr
    assert not any(name in shown.stderr for name in ("agent_framework", "pydantic", " rich", "asyncio"))


def test_check_and_run_tell_every_fault_and_start_nothing(project):
    good = project.workflow({"id": "a", "value": 1}, name="good")
    bad = project.workflow({"id": "a", "tool": "maill"}, {"id": "b", "value": "${{ steps.c.output }}"})
    reports = project.json("check", good, bad, "missing.yaml", status=2)
    assert [(each["ok"], len(each["faults"])) for each in reports] == [(True, 0), (False, 2), (False, 1)]
    refused = project.run("--json", "run", bad, status=2)
    assert json.loads(refused.stdout)["error"]["faults"] == reports[1]["faults"]
    assert f"{bad}:1:" in refused.stderr
    assert 'try "mail"' in refused.stderr
    assert not (project.folder / ".tenuto").exists()
