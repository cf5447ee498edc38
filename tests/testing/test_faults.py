import pytest

from tenuto import FlowError

FAULTY = """
repeatable: [pay, lok]
replies:
  helpr: Hello
  helper: {handof: x}
tools:
  look: {return: 1}
  mail: sent
  pay: {if: argument.amount, returns: "${{ 1 + }}"}
cases:
  - name: one
    input: 3
    then:
      - {wait: soon}
      - {answer: a, signal: b}
      - {signal: b, comment: c}
    expect:
      status: done
      steps: {b: succeeded, a: sucseeded}
      calls: [paid, {tool: look, args: {}}]
      that: [outptu]
  - name: one
    input: x
    startsAt: noon
    expcet: {}
"""


async def faults_of(kit):
    with pytest.raises(FlowError) as raised:
        await kit.play_file()
    return raised.value.faults


async def test_every_fault_is_told_at_once_with_its_place_and_advice(kit):
    kit.flow(
        "{id: a, agent: helper}", top="inputSchema: {type: string}\nagents: {helper: {instructions: Help.}}"
    )
    kit.write("cases.yaml", FAULTY)
    faults = await faults_of(kit)
    expected = [
        (1, 14, "is a `once` tool"),
        (1, 19, 'try "look"'),
        (3, 3, 'try "helper"'),
        (4, 11, "give it one of tool"),
        (6, 10, 'try "returns"'),
        (7, 9, "write {returns: VALUE}"),
        (8, 13, 'try "arguments"'),
        (8, 40, "expression"),
        (11, 12, "an input that the flow takes"),
        (13, 16, "a duration is like"),
        (14, 21, "both answer and signal"),
        (15, 21, "comment does not go with signal"),
        (17, 15, "'succeeded'"),
        (18, 15, 'there is no step "b"'),
        (18, 32, 'try "succeeded"'),
        (19, 15, 'there is no tool "paid"'),
        (19, 34, 'unknown key "args"'),
        (20, 14, 'try "output"'),
        (21, 11, "two cases are named"),
        (23, 15, "with its zone"),
        (24, 5, 'try "expect"'),
    ]
    assert [(fault.line, fault.column) for fault in faults] == [each[:2] for each in expected]
    assert all(
        words in str(fault) and fault.advice for fault, (*_, words) in zip(faults, expected, strict=True)
    )


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("", "cases.yaml"),
        ("- name: a", "the file must be an object"),
        ("cases: []", "must list at least 1"),
        ("cases: [a]", "must be an object"),
        ("cases: {name: a, then: 1}", "must be a list"),
        ("cases: [{name: a, then: [cancel], tools: [look], expect: {error: {cod: x}}}]", "must be an object"),
        ("cases: [{name: a, expect: {steps: {a: [1]}, calls: [[1]]}}]", "no status and no step"),
        ("cases: [{name: a, tools: {look: [real], pay: {}}}]", "does not say what it does"),
        ("cases: [{name: a, name: b}]", "cases.yaml:1:19"),
        ("flow: missing.yaml\ncases: [{name: a}]", 'cases.yaml:1:7: there is no file "missing.yaml"'),
        ("flow: tools.py\ncases: [{name: a}]", "tools.py:"),
        ("name: flow\ndefinition: {}", 'the key "cases" is missing'),
    ],
)
async def test_a_file_of_any_wrong_shape_gets_a_fault(kit, text, told):
    kit.flow("{id: a, value: 1}")
    kit.write("cases.yaml", text)
    assert told in "\n".join(map(str, await faults_of(kit)))


async def test_the_faults_of_the_flow_and_of_its_script_keep_their_own_files(kit):
    kit.flow("{id: a, tool: lok}")
    kit.write("cases.yaml", "cases: [{name: a, inptu: 1}]")
    assert [fault.file.rpartition("/")[2] for fault in await faults_of(kit)] == ["cases.yaml", "flow.yaml"]
    kit.flow("{id: a, agent: helper}", top="agents: {helper: {instructions: Help.}}")
    kit.write("cases.yaml", "cases: [{name: a}]")
    kit.write("tenuto.toml", 'models.default = {provider = "script", script = "script.yaml"}')
    kit.write("script.yaml", "helper: {say: Hi}")
    assert [fault.file.rpartition("/")[2] for fault in await faults_of(kit)] == ["script.yaml"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
async def test_a_file_as_windows_saves_it_passes(kit, encoding):
    kit.flow("{id: a, value: '${{ input }}'}")
    text = "cases:\r\n  - name: café\r\n    input: é\r\n    expect: {output: é}\r\n"
    (kit.folder / "cases.yaml").write_bytes(text.encode(encoding))
    assert [str(result) for result in await kit.play_file()] == ["ok    café"]
