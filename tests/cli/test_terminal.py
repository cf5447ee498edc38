import json

from tests.support.command import Terminal, next_commands

FORM = {
    "type": "object",
    "required": ["count"],
    "properties": {
        "count": {"type": "integer"},
        "code": {"type": "string"},
        "size": {"enum": ["s", "m"], "default": "m"},
    },
}


def outputs(project):
    [run] = [each for each in project.json("ls") if not each["parent"]]
    return {step["id"]: step["output"] for step in project.json("show", run["id"])["steps"]}


def test_the_live_view_shows_text_while_its_step_is_still_at_work(project):
    said = "[blink]Let me look[/blink] \x1b]0;title\x07"
    script = {"writer": [{"text": said, "tool": "hold", "with": {"gate": "a"}}, "All done."]}
    project.write("script.json", json.dumps(script))
    flow = project.workflow(
        {"id": "draft", "agent": "writer", "prompt": "Go"},
        agents={"writer": {"instructions": "Write.", "tools": ["hold"]}},
    )
    terminal = Terminal(project, "run", flow, "--model", "script:script.json")
    terminal.expect(r"writer: [blink]Let me look[/blink] \x1b]0;title\x07")
    terminal.expect("tokens, scripted model")
    project.write("a", "")
    terminal.expect("done      draft")
    terminal.finish(0)
    assert b"\x1b]" not in terminal.raw
    assert terminal.raw.rfind(b"\x1b[?25h") > terminal.raw.rfind(b"\x1b[?25l") >= 0  # The cursor is back.


def test_a_flows_questions_are_asked_inline(project):
    child = project.workflow({"id": "sure", "ask": {"prompt": "Sure?", "confirm": True}}, name="child")
    flow = project.workflow(
        {"id": "name", "ask": {"prompt": "Name?"}},
        {"id": "pick", "ask": {"prompt": "Which?", "choices": ["red", "green"]}, "deadline": "50s"},
        {"id": "number", "ask": {"prompt": "How many?", "choices": ["2", "1"]}},
        {"id": "form", "ask": {"prompt": "Details?", "form": FORM}},
        {"id": "inner", "flow": f"./{child}"},
    )
    terminal = Terminal(project, "run", flow)
    terminal.answer("Name?", "Zoë")
    terminal.answer("Which?", "blue")
    terminal.answer("answer one of: red, green", "2")
    terminal.answer("How many?", "1")
    terminal.answer("count", "many")
    terminal.answer('not of type "integer"', "3")
    terminal.answer("code", "007")
    terminal.answer("size", "")
    terminal.answer("Sure?", "y")
    terminal.expect("done      inner/sure")
    terminal.finish(0)
    form = {"count": 3, "code": "007", "size": "m"}
    assert outputs(project) == {"name": "Zoë", "pick": "green", "number": "1", "form": form, "inner": True}


def test_the_runtimes_questions_are_asked_inline(project):
    manager = [{"plan": "First plan"}, {"plan": "Second plan"}, {"next": "a"}, {"answer": "Planned"}]
    project.write("script.json", json.dumps({"lead": manager, "*": "Some words. " * 20}))
    pattern = {"strategy": "magentic", "manager": "lead", "planReview": True}
    flow = project.workflow(
        {"id": "edited", "tool": "mail", "with": {"to": "bob"}},
        {"id": "denied", "tool": "mail", "with": {"to": "eve"}, "onError": "continue"},
        {"id": "paid", "tool": "pay"},
        {"id": "team", "orchestration": {"participants": ["a", "b"], "pattern": pattern}, "prompt": "Go"},
        agents={name: {"instructions": "Work."} for name in ("lead", "a", "b")},
        limits={"tokens": 1},
    )
    terminal = Terminal(project, "run", flow, "--model", "script:script.json")
    terminal.answer('"to": "bob"', "edit")
    terminal.answer("[bob]", "")
    terminal.answer("copies", "2")
    terminal.answer("urgent", "yes")
    terminal.answer('"to": "eve"', "deny")
    terminal.answer("Why", "not her")
    terminal.expect("denied the call of mail: not her")
    terminal.answer("take effect?", "done")
    terminal.answer("Its result", '{"receipt": 1}')
    terminal.answer("Raise the limit?", "raise")
    terminal.answer("tokens", "1000000")
    terminal.answer("First plan", "revise")
    terminal.answer("What should change", "Shorter")
    terminal.answer("Second plan", "approve")
    terminal.finish(0)
    got = outputs(project)
    assert (got["edited"], got["paid"]) == (["bob", 2, True], {"receipt": 1})
    assert got["team"]["finalOutput"] == "Planned"


def test_a_question_may_be_answered_elsewhere_or_left_for_later(project):
    flow = project.workflow(
        *({"id": name, "ask": {"prompt": f"{name}?"}} for name in ("one", "two", "three"))
    )
    terminal = Terminal(project, "run", flow)
    terminal.expect("Answer > ")
    terminal.type("half a thou")
    [run] = project.json("ls")
    project.run("answer", run["id"], "from afar")
    terminal.expect("closed meanwhile")
    terminal.answer("two?", "here")
    terminal.expect("Answer > ")
    terminal.type("\x04")
    terminal.finish(3)
    assert next_commands(terminal.text)[0].startswith(f"tenuto answer {run['id']} TEXT --request ")
    assert outputs(project) == {"one": "from afar", "two": "here", "three": None}
