"""What is sent to a remote agent, and what becomes of its reply."""

import pytest

from tenuto import File
from tenuto.remote.watching import pause_ms
from tests.support.flows import journal, until_event, workflow
from tests.support.services.a2a_agent import REPORT, delegating

DIRECT = {"name": "direct", "definition": {"flowKind": "direct", "agent": "billing"}}
AMOUNT = {"type": "object", "properties": {"amount": {"type": "number"}}, "required": ["amount"]}


@pytest.mark.parametrize("options", [{}, {"binding": "HTTP+JSON"}, {"version": "0.3"}], ids=str)
async def test_a_task_gives_the_steps_output(open_agent, open_app, options):
    agent = open_agent(**options)
    app = open_app(a2a={"billing": {"url": agent.url}})
    run = await app.run(delegating("refund A-17"))
    assert (run.status, run.output) == ("succeeded", "did refund A-17")
    [started], [ended] = await journal(app, run, "EffectStarted"), await journal(app, run, "RemoteTaskEnded")
    assert [each.message_id for each in agent.heard] == [started.data["idempotencyKey"]]
    assert ended.data == {"agent": "billing", "task": agent.heard[0].task_id, "state": "completed"}


async def test_a_message_with_no_task_is_a_reply(app, billing):
    assert (await app.run(delegating("chat hello"))).output == "heard hello"
    assert billing.count("GetTask") == 0


async def test_an_object_goes_as_data_and_whole_numbers_come_back_whole(calling, billing):
    run = await calling(output_schema=AMOUNT).run(DIRECT, {"amount": 5, "rate": 0.1, "ids": [2**53 - 1]})
    assert repr(dict(sorted(run.output.items()))) == repr({"amount": 5, "ids": [2**53 - 1], "rate": 0.1})
    assert billing.heard[0].parts[0].HasField("data")


async def test_an_agent_that_takes_no_data_gets_json_as_text(open_agent, open_app):
    run = await open_app(a2a={"billing": {"url": open_agent(modes=()).url}}).run(DIRECT, {"id": 2**53 + 1})
    assert run.output.startswith("did {") and str(2**53 + 1) in run.output


async def test_a_number_that_would_be_rounded_is_not_sent(app, billing):
    run = await app.run(DIRECT, {"id": 2**53 + 1})
    assert (run.error.code, billing.heard) == ("invalid_value", [])


@pytest.mark.parametrize("written", [b"9007199254740993", b"0.12345678901234567890123"])
async def test_a_number_that_may_have_been_rounded_is_refused(app, billing, written):
    billing.rewrite = b":7.25", b":" + written
    run = await app.run(delegating('data {"amount": 7.25}', retry={"attempts": 2, "delay": 0}))
    assert run.error.code == "invalid_model_output" and "may have rounded" in run.error.message
    assert len(billing.heard) == 1


async def test_a_reply_must_fit_the_schema_which_the_check_knows(calling):
    app = calling(output_schema=AMOUNT)
    run = await app.run(delegating('data {"total": 1}'))
    assert run.error.code == "invalid_model_output" and "amount" in run.error.message
    with pytest.raises(Exception, match="amout"):
        await app.run(delegating("x", accept="output.amout > 1"))


async def test_files_go_both_ways(calling, billing):
    app, file = calling(output="parts"), File.from_bytes(b"\x00\x01 scan", "scan.bin")
    run = await app.run(delegating("read", attach="${{ input.scan }}"), {"scan": file})
    assert run.output == {"text": "did read", "data": [], "files": [file.to_json()], "links": []}
    assert billing.heard[0].parts[1].raw == b"\x00\x01 scan"


async def test_only_a_file_at_the_agents_own_origin_is_fetched(calling, billing, open_agent, monkeypatch):
    monkeypatch.setenv("BILLING_TOKEN", "a-token-of-billing")
    other, app = open_agent(), calling(output="parts", bearer_token_env="BILLING_TOKEN")
    run = await app.run(delegating(f"link {billing.url}/report {other.url}/report"))
    assert (await app.files.get(run.id, run.output["files"][0])).read() == REPORT
    assert [each["url"] for each in run.output["links"]] == [f"{other.url}/report"]
    assert ("/report", b"Bearer a-token-of-billing") in billing.requests and other.requests == []


async def test_a_file_over_the_limit_fails_the_step(billing, open_app):
    app = open_app(a2a={"billing": {"url": billing.url}}, files={"max_size": 4})
    assert "over the limit" in (await app.run(delegating(f"link {billing.url}/report"))).error.message


async def test_a_response_over_the_limit_fails_the_step(app, billing, monkeypatch):
    monkeypatch.setattr("tenuto.remote.client.http.MAX_REMOTE_RESPONSE_BYTES", 5000)
    await until_event(handle := await app.start(delegating("slow 6000")), "EffectSettled")
    billing.gate.set()
    assert "its response is over" in (await handle.result()).error.message


async def test_a_conversation_is_one_context(app, billing):
    def say(step, **more):
        return {"id": step, "agent": "billing", "prompt": f"chat {step}", **more}

    await app.run(workflow(say("a", conversation="c"), say("b"), say("c", conversation="c")))
    first, apart, third = (each.context_id for each in billing.heard)
    assert first == third != apart and billing.texts == ["chat a", "chat b", "chat c"]


@pytest.mark.profiles("embedded", "postgres")
async def test_a_thread_is_one_context(app, billing):
    for thread in ("ann", "bob", "ann", "ann"):
        assert (await app.run(DIRECT, "hello", thread=thread)).output == "did hello"
    ann, bob, *later = (each.context_id for each in billing.heard)
    assert later == [ann, ann] and bob != ann
    said = (await app.threads.history("ann"))[0].messages
    assert [(each.role, each.text) for each in said] == [("user", "hello"), ("assistant", "did hello")]


async def test_accept_tells_the_agent_why_in_the_same_context(app, billing):
    run = await app.run(delegating("go", accept="'accepted' in output", retry={"attempts": 2, "delay": 0}))
    assert run.output.startswith("did Your answer was not accepted")
    assert len({each.context_id for each in billing.heard}) == 1


@pytest.mark.parametrize("timeout_ms", [10_000, 1_800_000, 365 * 86_400_000])
def test_the_looks_at_one_task_are_bounded_whatever_its_timeout(timeout_ms):
    worked = looks = 0
    while worked < timeout_ms:
        worked, looks = worked + pause_ms(worked, timeout_ms), looks + 1
    assert worked == timeout_ms and looks < 300
