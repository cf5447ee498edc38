import json
import subprocess
import sys

import pytest

from tenuto.domain.errors import FlowError
from tenuto.flows.compiling import compile_plan
from tenuto.flows.flow import load_flow, pin, tool_names
from tests.support.language import catalog, checked, only_fault, pinned

PARENT = """\
name: parent
agents:
  tone: ./agents/tone.yaml
  plain: {tools: [anything], model: default}
definition:
  flowKind: workflow
  steps:
    - {id: a, agent: tone, timeout: 1m}
    - {id: b, flow: sub/child.yaml, with: {topic: tea}}
    - {id: c, value: "${{ steps.b.output.summary }}"}
"""
CHILD = """\
name: child
inputSchema: {type: object, required: [topic], properties: {topic: {type: string}}}
agents: {reader: {tools: [docs.*]}}
definition:
  flowKind: workflow
  steps: [{id: a, agent: reader}]
  output: {summary: "${{ steps.a.output }}"}
"""
FILES = {
    "flow.yaml": PARENT,
    "agents/tone.yaml": "instructionsFile: ../prompts/tón.md\n",
    "prompts/tón.md": "Be kind.\nBe brief.\n",
    "sub/child.yaml": CHILD,
}


def write(folder, files, encoding="utf-8", newline="\n"):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding=encoding, newline=newline)
    return folder / "flow.yaml"


def calling(name, *references, **top):
    steps = [{"id": f"s{n}", "flow": reference} for n, reference in enumerate(references)]
    return {
        "name": name,
        **top,
        "definition": {"flowKind": "workflow", "steps": steps or [{"id": "a", "value": 1}]},
    }


def test_a_release_holds_all_its_files(tmp_path):
    flow = load_flow(write(tmp_path, FILES))
    write(tmp_path, dict.fromkeys(FILES, "edited: ["))
    plan = compile_plan(pin(flow, catalog()).document)
    assert (flow.name, tool_names(flow, catalog().release)) == ("parent", {"anything", "docs.*"})
    assert plan.root.by_id["a"].body.agent.instructions == "Be kind.\nBe brief.\n"
    assert plan.children == (plan.root.by_id["b"].body.plan,) == (pinned(CHILD),)


def test_the_digest_ignores_folder_encoding_layout_and_format(tmp_path):
    clean = pinned(write(tmp_path / "a", FILES))
    assert pinned(write(tmp_path / "my földer", FILES, "utf-8-sig", "\r\n")).digest == clean.digest
    steps = [
        {"timeout": 60, "agent": "tone", "id": "a"},
        {"with": {"topic": "tea"}, "id": "b", "flow": "..\\a\\sub\\child.yaml"},
        {"id": "c", "value": "${{ steps.b.output.summary }}"},
    ]
    same = {
        "$schema": "flow.schema.json",
        "definition": {"steps": steps, "flowKind": "workflow"},
        "agents": {
            "plain": {"model": "default", "tools": ["anything"]},
            "tone": {"instructions": "Be kind.\nBe brief.\n"},
        },
        "name": "parent",
    }
    write(tmp_path / "b", {"flow.json": json.dumps(same, indent=4)})
    assert pinned(tmp_path / "b" / "flow.json").digest == clean.digest
    assert pinned(write(tmp_path / "c", {**FILES, "prompts/tón.md": "Be rude."})).digest != clean.digest


def test_each_fault_names_its_own_file(tmp_path):
    broken = {
        "flow.yaml": PARENT.replace("summary", "sumary").replace("topic", "topc"),
        "agents/tone.yaml": "instructionsFile: tón.md\ntools: [refnd]\n",
        "sub/child.yaml": CHILD.replace("agent: reader", "agent: raeder"),
    }
    _, faults = checked(write(tmp_path, broken))
    found = [(fault.file.removeprefix(str(tmp_path)), fault.line, fault.advice[:14]) for fault in faults]
    assert sorted(found) == [
        ("/agents/tone.yaml", 1, "check the path"),
        ("/agents/tone.yaml", 2, 'try "refund"'),
        ("/flow.yaml", 9, 'try "topic"'),
        ("/flow.yaml", 10, 'try "summary"'),
        ("/sub/child.yaml", 6, 'try "reader"'),
    ]


@pytest.mark.parametrize("name", ["agents/tone.yaml", "sub/child.yaml"])
@pytest.mark.parametrize("text", ["a: [", "", "just text"])
def test_a_file_that_gives_no_record_is_one_fault(tmp_path, name, text):
    assert only_fault(write(tmp_path, {**FILES, name: text})).file == str(tmp_path / name)


@pytest.mark.parametrize(
    "source",
    [
        calling("x", "sub/child.yaml"),
        calling("x", agents={"a": "agents/tone.yaml"}),
        calling("x", agents={"a": {"instructionsFile": "prompts/tón.md"}}),
    ],
)
def test_a_dict_names_files_only_with_a_base(tmp_path, monkeypatch, source):
    write(tmp_path, {**FILES, "sub/child.yaml": json.dumps(calling("child"))})
    monkeypatch.chdir(tmp_path)
    with pytest.raises(FlowError, match="not read from a file"):
        load_flow(source)
    assert load_flow(source, tmp_path).name == "x"


def test_a_dict_must_be_json_data():
    with pytest.raises(FlowError, match="not JSON data"):
        load_flow({"name": object()})


def test_a_named_child_is_pinned_to_the_release_of_that_moment():
    first, second = (pinned(calling("child", description=text)).document for text in ("one", "two"))
    flow = load_flow(calling("parent", "child", "child@1"))
    before, after = (pin(flow, catalog({"child": stored})) for stored in ([first], [first, second]))
    assert [child.document for child in before.children] == [first]
    assert [step.body.plan.document for step in compile_plan(after.document).root.steps] == [second, first]


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (("sub/child.yaml", "chld"), 'no published flow "chld"'),
        (("sub/child.yaml", "child@2"), "no release 2"),
        (("sub/child.yaml", "child@latest"), "NAME@RELEASE"),
        (("summary", "sumary"), 'try "summary"'),
        (("tea", "3"), "needs text"),
        ((", with: {topic: tea}", ""), 'needs "topic"'),
        (("name: parent", "name: child"), "cycle"),
    ],
)
def test_a_named_child_is_checked_like_a_file(change, said):
    text = PARENT.replace("./agents/tone.yaml", "{}").replace(*change).replace("sub/child.yaml", "child")
    assert said in str(only_fault(text, {"child": [pinned(CHILD).document]}))


def test_a_childs_output_may_come_from_its_end_steps():
    child = CHILD.replace("reader}]", "reader}, {id: b, if: true, end: {reason: x}}]")
    text = PARENT.replace("./agents/tone.yaml", "{}").replace("sub/child.yaml", "child")
    assert checked(text.replace("summary", "reason"), {"child": [pinned(child).document]})[1] == []


def test_a_cost_limit_needs_the_prices_of_child_flows_too():
    stored = {
        "child": [
            pinned(
                "{name: child, agents: {a: {model: local}}, definition: {flowKind: direct, agent: a}}"
            ).document
        ]
    }
    stored["middle"] = [pinned(calling("middle", "child"), stored).document]
    assert '"local" has no price' in only_fault(calling("x", "middle", limits={"costUsd": 1}), stored).message


def test_a_cycle_of_files_is_refused(tmp_path):
    files = {"flow.yaml": calling("a", "sub/b.yaml"), "sub/b.yaml": calling("b", "../flow.yaml")}
    fault = only_fault(write(tmp_path, {name: json.dumps(flow) for name, flow in files.items()}))
    assert fault.message.replace(f"{tmp_path}/", "").endswith("cycle: flow.yaml -> sub/b.yaml -> flow.yaml")


def test_child_flows_are_bounded_in_depth_and_in_size(tmp_path):
    def tower(levels, names, padding):
        files = {f"{name}{levels}.yaml": calling(f"{name}{levels}", description=padding) for name in names}
        for level in range(levels):
            below = [f"{name}{level + 1}.yaml" for name in names]
            files |= {f"{name}{level}.yaml": calling(f"{name}{level}", *below) for name in names}
        write(tmp_path, {name: json.dumps(flow) for name, flow in files.items()})
        return tmp_path / "a0.yaml"

    assert pinned(tower(16, "a", "")).name == "a0"
    assert "limit of 16" in only_fault(tower(17, "a", "")).message
    assert "limit of 16 MB" in only_fault(tower(15, "ab", "x" * 100_000)).message


def test_checking_imports_no_agent_framework(tmp_path):
    code = "import sys, tenuto.flows.flow as f; f.load_flow(sys.argv[1]); print(*sys.modules)"
    run = subprocess.run(
        [sys.executable, "-c", code, write(tmp_path, FILES)], capture_output=True, check=True
    )
    loaded = {name.partition(".")[0] for name in run.stdout.decode().split()}
    assert "jinja2" in loaded
    assert not loaded & {"agent_framework", "openai", "mcp", "pydantic_ai"}
