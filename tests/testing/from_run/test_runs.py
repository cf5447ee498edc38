"""Runs of every kind become cases that pass, and that fail once the flow has changed."""

from contextlib import closing
from itertools import count

import pytest

from tenuto import File, InvalidError
from tenuto.domain.data.values import decode, encode
from tenuto.domain.files import file_schema
from tenuto.flows.reading.formats import parse
from tenuto.testing.cases.reading.loading import Cases, opened
from tenuto.testing.from_run.yaml_text import yaml_text
from tests.support.flows import (
    FAIL,
    HOLD,
    PATTERNS,
    UNDO,
    call,
    in_turn,
    journal,
    lone_agent,
    look,
    orchestration,
    workflow,
)
from tests.support.frameworks import FRAMEWORKS
from tests.support.frameworks.desk import respond
from tests.support.models.replies import Say, default_responder, progress, schema_of
from tests.support.models.server import Hang, Status
from tests.support.outside import eventually
from tests.support.services.a2a_agent import A2aAgent

STAMP = "${{ run.id }} ${{ run.startedAt }} ${{ now }}"
RETRY = {"retry": {"attempts": 3, "delay": "1ms"}}
TRICKY = [
    "${{ 6 * 7 }}",
    "{% if x %}",
    "{{ prompt }}",
    "{% endraw %}",
    "no",
    "on",
    "012",
    "1e3",
    "null",
    "a #1",
    " x\n\ty \n\n",
    "\x1b\x85\u2028é😀",
    "",
]


def numbered():
    numbers = count(1)
    return lambda body: f"reply {next(numbers)}"


async def asked(handle):
    await anext(event async for event in handle.events() if event.type == "InputRequested")


@pytest.mark.parametrize("strategy", PATTERNS)
async def test_each_pattern(desk, strategy):
    await desk.case_of(orchestration(strategy))
    desk.write(orchestration(strategy) | {"definition": workflow({"id": "main", "value": 1})["definition"]})
    with pytest.raises(InvalidError, match="no agent in this flow"):
        await desk.problems()


async def test_a_manager_that_stalls_plans_anew(desk, server):
    reports = iter([progress("ann", stalled=True), progress("bob", stalled=True)])

    def stalling(body):
        is_report = "is_in_loop" in str(schema_of(body))
        return (is_report and next(reports, None)) or default_responder(body)

    server.responder = stalling
    assert "stalled: true" in await desk.case_of(orchestration("magentic", maxStalls=1))


async def test_a_changed_flow_fails_its_case(desk):
    def paying(threshold, ticket="T-1"):
        return workflow(call("pay", ticket=ticket) | {"if": f"input > {threshold}"}, look("mail"))

    await desk.case(await desk.app.run(desk.write(paying(10)), 50))
    desk.write(paying(100))
    assert 'a difference in step "pay"' in await desk.problems()
    desk.write(paying(10, "T-2"))
    assert "a difference in the tool calls" in await desk.problems()


async def test_a_run_on_postgresql(desk, postgres):
    desk.open(f'store = "{postgres.new_store()}"')
    assert "paid A" in await desk.case_of(
        workflow(call("pay", ticket="A"), {"id": "main", "agent": "helper"}), "Go."
    )


async def test_a_flow_that_has_changed_since_still_gets_its_case(desk):
    run = await desk.app.run(desk.write(workflow(look("a"))))
    desk.write(workflow(look("a"), output="other"))
    assert "a difference in the output" in (await desk.save(run)).problems[0]


async def test_loops_parallel_items_and_retries_each_get_their_own(desk, server):
    server.responder = numbered()
    flow = workflow(
        call("flaky") | RETRY,
        {"id": "each", "forEach": [*range(3)], "tool": "ticket"},
        {"id": "poll", "tool": "ticket", "repeat": {"max": 2}},
        {"id": "named", "forEach": ["it's", "b"], "tool": "look", "with": {"text": "${{ item }}"}},
        {"id": "asks", "forEach": [*range(3)], "agent": "helper", "prompt": "Go."},
        {"id": "picky", "agent": "helper", "prompt": "Go.", "accept": "output == 'reply 6'"} | RETRY,
        output={
            name: f"${{{{ steps.{name}.output }}}}" for name in ("each", "poll", "named", "asks", "picky")
        },
    )
    assert "as: ValueError" in await desk.case_of(flow)


async def test_children_and_agents_as_tools_keep_their_ids_and_times(desk, server):
    child = workflow(
        call("look", "inner", text=STAMP), {"id": "nap", "sleep": "5ms"}, output=STAMP, name="child"
    )
    await desk.app.publish(desk.write(child))
    calls = in_turn(
        [("child", {"input": "a"}), ("child", {"input": "b"})], ("expert", {"prompt": "c"}), "done"
    )
    inner = numbered()
    server.responder = lambda body: calls(body) if body.get("tools") else inner(body)
    flow = workflow(
        call("look", "first", text=STAMP),
        {"id": "each", "forEach": [*range(2)], "flow": "child"},
        {"id": "main", "agent": "helper", "prompt": STAMP},
        {"id": "ok", "ask": {"prompt": STAMP}},
        output={"at": STAMP, "answered": "${{ steps.ok.answer.at }}", "children": "${{ steps.each.output }}"},
        tools=[{"flow": "child"}, {"agent": "expert"}],
    )
    flow["agents"]["expert"] = {"instructions": "expert", "description": "Knows."}
    await asked(handle := await desk.start(flow))
    await handle.answer("yes")
    assert (await handle.result()).status == "succeeded"
    assert "expert: reply 1" in await desk.case(handle)


async def test_signals_reach_the_same_child_runs(desk):
    await desk.app.publish(desk.write(workflow(HOLD, name="child")))
    run = await desk.app.run(
        desk.write(
            workflow(
                {"id": "each", "forEach": ["a", "b"], "flow": "child"},
                HOLD | {"id": "last"},
                output="${{ [steps.each.output, steps.last.output] }}",
            )
        )
    )
    await (await desk.app.handle(run.id)).signal("go", "early")
    for event in await journal(desk.app, run, "ChildRunStarted"):
        await (await desk.app.handle(event.data["run"])).signal("go", event.step)
    assert (await desk.app.resume(run.id)).output == [["each[0]", "each[1]"], "early"]
    await desk.case(run, crash=True)


async def test_votes_edits_and_denials(desk, server):
    server.responder = in_turn([("refund", {"amount": "19.90"}), ("refund", {"amount": 5})], "done")
    vote = {"id": "ok", "ask": {"prompt": "Sure?", "confirm": True, "approvals": 2}}
    handle = await desk.start(workflow(vote, {"id": "main", "agent": "helper"}, tools=["refund"]), "Go.")
    for by in ("ann", "bob"):
        await handle.wait()
        await handle.answer(True, by=by, comment="fine")
    while requests := (await handle.wait()).requests:
        is_small = "19.9" not in encode(requests[0].details["arguments"])
        edit = {} if is_small else {"data": {"amount": "12.50"}}
        await handle.answer("deny" if is_small else "approve", request=requests[0].id, **edit)
    text = await desk.case(handle)
    assert "12.50" in text and "by: bob" in text and "answer: deny" in text


async def test_deadlines_and_escalations(desk):
    ask = {"prompt": "Well?", "onDeadline": "late", "to": ["a"], "escalate": {"after": "10ms", "to": ["b"]}}
    lapsing = workflow({"id": "ok", "ask": ask, "deadline": "40ms"}, HOLD | {"deadline": "20ms"})
    assert "status: timedOut" in await desk.case_of(lapsing)


async def test_a_failure_with_its_compensation_and_a_cancel(desk):
    assert "tool: undo" in await desk.case_of(workflow(call("pay", ticket="A") | UNDO, FAIL))
    assert "notPerformed: the account is closed" in await desk.case_of(workflow(call("pay", ticket="closed")))
    await (handle := await desk.start(workflow(call("pay", ticket="B") | UNDO, HOLD))).wait()
    await handle.cancel()
    await handle.result()
    assert "cancel: true" in await desk.case(handle)


async def test_a_call_in_doubt_and_a_run_that_waits(desk):
    await (handle := await desk.start(workflow(call("pay", ticket="lost")))).wait()
    assert "status: waiting" in await desk.case(handle)
    desk.saved.file.unlink()
    await handle.answer("done", data="paid after all")
    await handle.result()
    assert "paid after all" in await desk.case(handle)


async def test_a_model_that_failed_fails_again(desk, server):
    server.responder = in_turn(("look", {"text": "a"}))
    server.inject_at(2, Status(400))
    assert "code: model_rejected" in await desk.case_of(lone_agent("look"))


@pytest.mark.parametrize(
    ("ending", "by_agent"), [("cancel", False), ("cancel", True), ("deadline", False), ("timeout", False)]
)
async def test_a_step_that_was_stopped_in_a_call(desk, server, ending, by_agent):
    server.responder = in_turn(("look", {"text": "a"}), ("slow", {}))
    step = {"id": "slow", "agent": "helper", "prompt": "Go."} if by_agent else call("slow")
    step |= {} if ending == "cancel" else {ending: "50ms"}
    handle = await desk.start(workflow(call("pay", ticket="A") | UNDO, step, tools=["look", "slow"]))
    if ending == "cancel":
        log = desk.folder / "calls.log"
        await eventually(lambda: log.exists() and len(log.read_text()) == 2 + by_agent)
        await handle.cancel()
    await handle.result()
    assert "tool: undo" in await desk.case(handle)


async def test_a_run_that_was_cancelled_while_its_model_thought(desk, server):
    server.inject_at(1, Hang())
    handle = await desk.start(lone_agent())
    await eventually(lambda: server.requests)
    await handle.cancel()
    await handle.result()
    assert "hangs: true" in await desk.case(handle)


async def test_files_are_written_beside_the_case(desk):
    flow = workflow(
        call("stamp", scan="${{ input.scan }}"),
        {"id": "read", "agent": "helper", "prompt": "Read.", "attach": "${{ steps.stamp.output }}"},
    )
    flow["inputSchema"] = {"type": "object", "properties": {"scan": file_schema()}}
    await desk.case_of(flow, {"scan": File.from_bytes(b"scan", "scan.txt")})
    assert sorted(each.read_bytes() for each in desk.saved.folder.iterdir()) == [b"scan", b"scan stamped"]


async def test_a_later_turn_of_a_thread_starts_with_the_agent_that_held_it(desk, server):
    flow = orchestration("handoff", step={"prompt": "${{ input }}"})
    server.responder = lambda body: (
        Say(calls=[("handoff_to_bob", {})]) if len(server.requests) == 1 else "Hello."
    )
    await desk.app.run(desk.write(flow), "an earlier message", thread="ann")
    text = await desk.case_of(flow, "Again", thread="ann")
    assert "heldBy" in text and "an earlier message" not in text


@pytest.mark.parametrize("framework", FRAMEWORKS)
async def test_a_wrapped_agent(desk, server, framework):
    (desk.folder / "own.py").write_text(f"""
from pathlib import Path
from tests.support.frameworks.desk import desk
from tests.support.outside import Outside
triage = desk("{framework}", "{server.url}", Outside(Path(__file__).parent))
""")
    desk.open('agents = ["own.py"]')
    server.responder = respond
    handle = await desk.start(workflow({"id": "main", "agent": "triage", "prompt": "A-17"}))
    if (await handle.wait()).requests:
        await handle.answer("approve")
    assert (await handle.result()).status == "succeeded"
    assert "issue_refund" in await desk.case(handle)


async def test_a_remote_agent(desk):
    with closing(A2aAgent(modes=())) as billing:
        desk.open(more=f'[a2a.billing]\nurl = "{billing.url}"')
        flow = workflow({"id": "bill", "agent": "billing", "prompt": "${{ input }}"})
        await asked(handle := await desk.start(flow, "ask Which card?"))
        await handle.answer("The Visa")
        runs = [await handle.result(), await (await desk.start(flow, "fail")).result()]
    for run in runs:
        await desk.case(run)


async def test_texts_and_digits_stay_as_they_were(desk, server):
    value = decode(
        '{"amount": 19.90, "tiny": 1e-9, "huge": 12345678901234567890.12, "${{ key }}": 1, "<<": 2}'
    )
    value["texts"] = TRICKY
    server.responder = in_turn(("echo", {"value": {"texts": TRICKY}}), " ".join(TRICKY))
    flow = workflow(
        call("echo", value="${{ input }}"),
        {"id": "main", "agent": "helper", "prompt": "Go."},
        output="${{ [steps.echo.output, steps.main.output] }}",
        tools=["echo"],
    )
    text = await desk.case_of(flow, value)
    [case] = parse(text.encode(), "cases.yaml").data["cases"]
    assert (
        case["input"] == value and case["expect"]["output"][0]["texts"] == TRICKY and "amount: 19.90" in text
    )
    assert parse(yaml_text({each: each for each in TRICKY}).encode(), "a.yaml").data == {e: e for e in TRICKY}


async def test_no_secret_is_written(desk, server):
    server.responder = in_turn(
        ("login", {"password": 'of "the" model'}),
        ("login", {"password": "denied-word"}),
        "It was denied-word.",
    )
    flow = workflow(
        call("look", text="key ${{ input.key }}"),
        {"id": "main", "agent": "helper", "prompt": "Go."},
        tools=["login"],
    )
    flow["inputSchema"] = {"type": "object", "properties": {"key": {"type": "string", "writeOnly": True}}}
    handle = await desk.start(flow, {"key": "of-the-input"})
    await handle.wait()
    await handle.answer("approve", data={"password": "of-the-approver"})
    await handle.wait()
    await handle.answer("deny")
    await handle.result()
    text = await desk.case(handle)
    assert not [each for each in ("of-the-", " model", "denied-word") if each in text]


async def test_a_run_that_cannot_be_a_case_says_why_and_writes_nothing(desk):
    handle = await desk.start(workflow(call("pay", ticket="A"), look("b")))
    await handle.result()
    reusing = await (await desk.start(workflow(call("pay", ticket="A")))).result()
    fork = await handle.fork("b")
    await handle.restore("b")
    await desk.app.resume(handle.id)
    refused = await (await desk.start(workflow(call("ticket") | {"accept": "output < 0"}))).result()
    for run, why in (
        (reusing, "effect of another run"),
        (fork, "a fork"),
        (handle, "restored it"),
        (refused, "`accept` refused"),
    ):
        with pytest.raises(InvalidError, match=f"cannot be a case: .*{why}"):
            await desk.save(run)
    assert not list(desk.folder.glob("*.yaml"))


async def test_a_step_that_starts_afresh_gets_the_replies_of_each_try(desk, server):
    server.responder = numbered()
    step = {"accept": "output.finalOutput == 'reply 6'"} | RETRY
    assert "attempt >= 2" in await desk.case_of(orchestration("sequential", step=step))


async def test_a_plan_that_a_person_had_revised(desk):
    await (handle := await desk.start(orchestration("magentic", planReview=True))).wait()
    await handle.answer("revise", comment="Shorter.")
    await handle.wait()
    await handle.answer("approve")
    await handle.result()
    assert (await desk.case(handle)).count("plan: ") == 2


@pytest.mark.parametrize(
    ("written", "fault"),
    [
        ("tools: {look: {hangs: true, returns: a}}", "does nothing else"),
        ("tools: {look: {returns: a, as: ValueError}}", "as goes with raises"),
        ("replies: {helper: {fails: a, code: denied}}", "no model fails with this code"),
        ("runId: ../a", "runId"),
        ("now: {main: noon}", "not a time"),
        ("storedFiles: [gone.pdf]", "cannot be used"),
    ],
)
async def test_a_slip_in_an_edited_case_is_named(desk, written, fault):
    desk.write(lone_agent("look"))
    (file := desk.folder / "cases.yaml").write_text(f"flow: test.json\ncases:\n  - name: a\n    {written}")
    with pytest.raises(InvalidError, match=fault):
        await opened(Cases.read(file)).__aenter__()
