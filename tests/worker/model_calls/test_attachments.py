"""Files on their way from a flow to the strict model server, in each API."""

import json
from base64 import b64encode

import pytest

from tenuto import File, tool
from tests.support.flows import PATTERNS, in_turn, journal, lone_agent, orchestration, until_event, workflow
from tests.support.models.media import media_in, pdf, png, sent
from tests.support.models.replies import Say, instructions
from tests.support.models.server import PROVIDERS, Hang, ModelServer, Status
from tests.support.processes import kill
from tests.support.services.mcp_process import quick_command

PHOTO, INVOICE = png(b"photo" * 30), pdf()
SCAN = File.from_bytes(PHOTO, "photo.png")
READER = lone_agent(attach="${{ input.files }}")
ADAPTERS = ["maf", "pydantic-ai", "openai-agents"]


@pytest.fixture(params=PROVIDERS)
def api(request):
    return request.param


@pytest.fixture
def models(site, server, api):
    return {"default": site.profile(provider=api, base_url=server.url_for(api))}


def said(body):
    return json.dumps(body, ensure_ascii=False)


def giving(*files, **options):
    def fetch() -> list[File]:
        return list(files)

    return tool(fetch, **options)


async def test_an_image_a_pdf_and_a_table_reach_the_model_and_not_the_store(open_app, models, server, site):
    table = File.from_bytes("name;sum\r\nZoë;12\r\n".encode("utf-16"), "sums.csv")
    files = [SCAN, File.from_bytes(INVOICE, "Invoice.PDF"), table]
    app = open_app(models=models)
    run = await app.run(READER, {"files": files})

    assert (run.status, server.refusals) == ("succeeded", [])
    assert media_in(server.requests) == [("image/png", PHOTO), ("application/pdf", INVOICE)]
    assert r"name;sum\nZoë;12\n" in said(server.requests)
    described = [each.to_json() for each in files]
    assert (await journal(app, run, "StepReady"))[0].data["attach"] == described
    assert (await (await app.handle(run.id)).transcript("main")).attach == described
    recorded = str(
        [site.sql(f"SELECT * FROM {name}") for name in ("events", "calls", "artifacts", "checkpoints")]
    )
    assert "photo.png" in recorded
    assert not [each for each in (b64encode(PHOTO).decode()[:60], "name;sum") if each in recorded]


@pytest.mark.parametrize("adapter", ADAPTERS)
async def test_every_request_of_a_turn_holds_the_attachment_and_the_tools_file(
    adapter, open_app, models, server
):
    server.responder = in_turn([("fetch", {}), ("look", {"text": "a"})], ("gated", {"text": "b"}), "Done.")
    flow = lone_agent("fetch", "look", "gated", attach="${{ input }}", agent={"adapter": adapter})
    fetch = giving(File.from_bytes(INVOICE, "a.pdf"), File.from_bytes(b"due: 12", "a.txt"))
    run = await open_app(fetch, models=models).run(flow, SCAN)

    second = open_app(fetch, models=models)
    await (await second.handle(run.id)).answer("approve")
    assert ((await second.resume(run.id)).output, server.refusals) == ("Done.", [])
    assert [sent(each) for each in server.requests] == [[PHOTO], [PHOTO, INVOICE], [PHOTO, INVOICE]]
    assert "due: 12" in said(server.requests[-1])


@pytest.mark.parametrize(
    ("strategy", "keys"), [*((each, {}) for each in PATTERNS), ("sequential", {"history": "last"})]
)
async def test_every_agent_of_an_orchestration_sees_it_once(strategy, keys, app, server):
    flow = orchestration(strategy, step={"attach": "${{ input }}"}, **keys)
    flow["agents"]["bob"]["adapter"] = "pydantic-ai"
    assert (await app.run(flow, SCAN)).status == "succeeded"
    assert {"ann", "bob", "cy"} <= set(map(instructions, server.requests))
    assert [sent(each) for each in server.requests] == [[PHOTO]] * len(server.requests)


async def test_without_a_prompt_the_files_of_the_input_are_sent_unless_attach_is_null(app, server):
    flow = {"name": "desk", "agents": {"a": {}}, "definition": {"flowKind": "direct", "agent": "a"}}
    given = {"question": "What is it?", "pages": [{"scan": SCAN}, SCAN]}
    await app.run(flow, given)
    await app.run(flow | {"definition": flow["definition"] | {"attach": None}}, given)
    await app.run(lone_agent(), given)
    assert [sent(each) for each in server.requests] == [[PHOTO], [], []]


async def test_a_file_of_the_input_that_only_a_tool_can_read_is_left_to_it(open_app, server):
    @tool
    def unpack(archive: File) -> int:
        return len(archive.read())

    server.responder = in_turn(("unpack", {"archive": "books.zip"}), "Done.")
    app, given = open_app(unpack), File.from_bytes(b"PK", "books.zip")
    step = {"id": "main", "agent": "helper"}
    assert (await app.run(workflow(step, tools=["unpack"]), given)).output == "Done."
    assert "is not shown" in said(server.requests[0])
    assert server.requests[1]["messages"][-1]["content"] == "2"
    for flow in (
        workflow(step, tools=["look"]),
        workflow(step | {"attach": "${{ input }}"}, tools=["unpack"]),
    ):
        assert (await app.run(flow, given)).error.code == "model_rejected"


async def test_items_and_a_forks_inherited_steps_keep_their_own_attachments(app, server):
    turn = {"agent": "helper", "prompt": "Go.", "conversation": "talk"}
    each = {"id": "read", "forEach": "input", "concurrency": 1, "attach": "${{ item }}"}
    run = await app.run(
        workflow(each | turn, {"id": "sum"} | turn), [SCAN, File.from_bytes(INVOICE, "a.pdf")]
    )
    fork = await (await app.handle(run.id)).fork(["sum"])
    assert (await app.resume(fork.id)).status == "succeeded"
    assert [sent(each) for each in server.requests] == [[PHOTO], *[[PHOTO, INVOICE]] * 3]


async def test_a_later_step_of_a_conversation_sees_it_or_is_told_of_it(open_app, site, server):
    turn = {"agent": "helper", "prompt": "Go.", "conversation": "talk"}
    steps = [
        {"id": "a", "attach": "${{ input }}"} | turn,
        {"id": "b"} | turn,
        {"id": "c"} | turn | {"agent": "blind"},
    ]
    flow = workflow(*steps)
    flow["agents"]["blind"] = {"model": "text"}
    app = open_app(models={"default": site.profile(), "text": site.profile(takes=[])})
    assert (await app.run(flow, SCAN)).status == "succeeded"
    assert [[len(sent(m)) for m in each["messages"]] for each in server.requests] == [
        [0, 1],
        [0, 1, 0, 0],
        [0] * 5,
    ]
    assert 'The file \\"photo.png\\" is not shown: the model takes only text' in said(server.requests[-1])


async def test_a_thread_remembers_its_files_and_outlives_one_that_was_refused(open_app, models, server):
    def respond(body):
        return Say(calls=[("fetch", {})]) if "Fetch." in body["messages"][-1]["content"] else "Done."

    server.responder = respond
    app = open_app(giving(File.from_bytes(INVOICE, "a.pdf")), models=models)
    chat = {
        "name": "chat",
        "agents": {"a": {"tools": ["fetch"]}},
        "definition": {"flowKind": "direct", "agent": "a"},
    }
    said_in_turn = [SCAN, File.from_bytes(b"PK", "books.zip"), "Fetch.", "And now?"]
    runs = [await app.run(chat, each, thread="t") for each in said_in_turn]

    assert [each.status for each in runs] == ["succeeded", "failed", "succeeded", "succeeded"]
    assert (sent(server.requests[-1]), server.refusals) == ([PHOTO, INVOICE], [])
    assert 'The file \\"books.zip\\" is not shown' in said(server.requests[-1])


async def test_an_agent_that_is_a_tool_sees_its_callers_attachments(app, server):
    flow = lone_agent({"agent": "expert"}, attach="${{ input }}")
    flow["agents"]["expert"] = {"instructions": "expert", "description": "Reads."}
    assert (await app.run(flow, SCAN)).status == "succeeded"
    assert [sent(each) for each in server.requests if instructions(each) == "expert"] == [[PHOTO]]


@pytest.mark.parametrize(
    ("file", "settings", "why"),
    [
        (File.from_bytes(b"PK\3\4", "books.zip"), {}, "takes only images, PDF and text"),
        (File.from_bytes(INVOICE, "a.pdf"), {"takes": ["images"]}, "takes only images and text"),
        (File.from_bytes(INVOICE, "a.pdf"), {"provider": "ollama"}, "takes only images and text"),
        (File.from_bytes(b"II*\0", "fax.tiff"), {}, "only as PNG, JPEG, GIF and WEBP"),
        (File.from_bytes(PHOTO + bytes(8 << 20), "big.png"), {"provider": "anthropic"}, "up to 7.5 MB"),
        (File.from_bytes(b"a" * (5 << 20), "big.txt"), {}, "up to 4 MB of text"),
        (File.from_bytes(b"<html>", "page.pdf"), {}, "no PDF"),
        (File.from_bytes(b"", "empty.png"), {}, "no image"),
        (File.from_bytes(PHOTO, "blob"), {}, "a name that ends in .png"),
        (File.from_bytes(b"\1\2", "blob"), {}, "not text"),
    ],
    ids=lambda each: getattr(each, "name", ""),
)
async def test_a_file_that_a_participant_cannot_take_is_refused_before_any_call(
    file, settings, why, open_app, site, server
):
    flow = orchestration("sequential", step={"attach": "${{ input }}"})
    flow["agents"]["cy"]["model"] = "last"
    run = await open_app(models={"default": site.profile(), "last": site.profile(**settings)}).run(flow, file)
    assert (run.error.code, server.requests) == ("model_rejected", [])
    assert f'cannot take the file "{file.name}"' in run.error.message
    assert why in run.error.message


async def test_a_file_of_the_wrong_kind_or_size_is_not_read(app, monkeypatch):
    monkeypatch.delattr("tenuto.files.library.Library.chunks")
    for file in (File.from_bytes(b"PK", "a.zip"), File.from_bytes(b"a" * (5 << 20), "a.txt")):
        assert (await app.run(READER, {"files": file})).error.code == "model_rejected"


async def test_only_the_profiles_that_take_the_file_are_tried(open_app, site, server):
    with ModelServer() as other:
        blind, seeing = site.profile(takes=[]), site.profile(base_url=other.url, retry_for="0s")
        app = open_app(models={"default": blind | {"fallback": "b"}, "b": seeing})
        assert (await app.run(READER, {"files": SCAN})).status == "succeeded"
        assert sent(other.requests) == [PHOTO]
        await app.close()

        other.inject(Status(503))
        app = open_app(models={"default": seeing | {"fallback": "b"}, "b": blind})
        assert (await app.run(READER, {"files": SCAN})).error.code == "model_unavailable"
    assert server.requests == []


async def test_a_providers_refusal_names_the_file_and_does_not_quote_it(app, server):
    server.inject(Status(400, message=f"bad input {b64encode(PHOTO).decode()}"))
    run = await app.run(READER, {"files": SCAN})
    assert run.error.message.endswith('bad input ...; the request held "photo.png"')
    assert len(server.requests) == 1


@pytest.mark.parametrize("given", ["/etc/hostname", {"name": "a.png"}, [None, 3]])
async def test_what_is_no_file_fails_the_step(given, app, server):
    run = await app.run(READER, {"files": given})
    assert (run.error.code, server.requests) == ("expression_failed", [])


async def test_a_description_does_not_open_the_file_of_another_run(app, server):
    await app.run(READER, {"files": SCAN})
    run = await app.run(lone_agent(attach=SCAN.to_json()))
    assert 'cannot take the file "photo.png"' in run.error.message
    assert len(server.requests) == 1


async def test_a_result_that_the_model_cannot_take_is_named_and_fails_nothing(open_app, models, server):
    server.responder = in_turn(("fetch", {}), "Done.")
    files = File.from_bytes(b"PK\3\4", "books.zip"), File.from_bytes(b"<html>", "chart.png"), SCAN
    run = await open_app(giving(*files, once=True), models=models).run(lone_agent("fetch"))
    assert (run.output, sent(server.requests), server.refusals) == ("Done.", [PHOTO], [])
    for name in ("books.zip", "chart.png"):
        assert f'The file \\"{name}\\" is not shown' in said(server.requests[-1])


@pytest.mark.parametrize(
    "fault", [Status(400, message="no vision"), Status(500, message="image input is not supported")]
)
async def test_a_result_that_the_provider_refuses_is_named_instead(fault, open_app, server):
    server.responder = in_turn(("fetch", {}), "Done.")
    server.inject_at(2, fault)
    assert (await open_app(giving(SCAN, once=True)).run(lone_agent("fetch"))).output == "Done."
    assert [sent(each) for each in server.requests] == [[], [PHOTO], []]
    assert "is not shown: the provider refused" in said(server.requests[-1])


async def test_the_newest_results_are_sent_when_not_all_fit(open_app, site, server):
    pictures = (File.from_bytes(png(b"%d" % n), f"{n}.png") for n in range(7))

    @tool
    def snap() -> File:
        return next(pictures)

    server.responder = in_turn(*[("snap", {})] * 7, "Done.")
    app = open_app(snap, models={"default": site.profile(provider="groq")})
    assert (await app.run(lone_agent("snap"))).output == "Done."
    assert sent(server.requests[-1]) == [png(b"%d" % n) for n in range(2, 7)]


async def test_calls_wait_while_the_worker_holds_too_many_bytes(app, server, monkeypatch):
    monkeypatch.setattr("tenuto.worker.file_room.MOST_BYTES", 2 * len(PHOTO))
    await app.run(READER, {"files": SCAN})  # Examining a file for the first time needs room too.
    server.requests.clear()
    hangs = [server.inject_at(number, Hang()) for number in (1, 2)]
    handle = await app.start(lone_agent(forEach=[1, 2, 3], attach="${{ input }}"), SCAN)
    await until_event(handle, "TurnStarted", times=3)
    await server.arrival(2)
    assert (await app.run(lone_agent())).status == "succeeded"
    assert [sent(each) for each in server.requests] == [[PHOTO], [PHOTO], []]
    for each in hangs:
        each.release()
    assert ((await handle.result()).status, len(server.requests)) == ("succeeded", 4)


async def test_a_budget_counts_the_pages_before_the_call(app, server):
    flow = READER | {"limits": {"tokens": 50_000, "onExceeded": "fail"}}
    heavy = File.from_bytes(pdf(2) + bytes(10 << 20), "scan.pdf")
    long = File.from_bytes(pdf(80, compressed=True), "terms.pdf")
    server.responder = lambda _: Say("Read.", usage=None)
    assert 5000 < (await app.run(flow, {"files": heavy})).usage.input_tokens < 6000
    assert (await app.run(READER, {"files": long})).usage.input_tokens > 200_000


async def test_a_script_takes_any_file_and_its_conditions_see_them(open_app, tmp_path):
    (script := tmp_path / "script.yaml").write_text("""
helper:
  - {if: files | length == 1, tool: fetch}
  - {if: files | length == 2, text: "${{ files[0].name }} and ${{ files[1].mediaType }}"}
  - No file.
""")
    app = open_app(giving(SCAN), models={"default": {"provider": "script", "script": script}})
    flow = lone_agent("fetch", attach="${{ input }}")
    assert (await app.run(flow, File.from_bytes(b"PK", "a.zip"))).output == "a.zip and image/png"
    assert (await app.run(flow)).output == "No file."


@pytest.mark.profiles("embedded", "postgres")
@pytest.mark.parametrize("api", ["openai"])
async def test_an_mcp_tools_files_reach_the_model_after_a_kill(open_app, models, server, site, processes):
    blob = {
        "uri": "file:///in/Invoice%201.pdf",
        "mimeType": "application/pdf",
        "blob": b64encode(INVOICE).decode(),
    }
    image = {"type": "image", "data": b64encode(PHOTO).decode(), "mimeType": "image/png"}
    server.responder = in_turn(
        ("kit_greet", {"content": [image, {"type": "resource", "resource": blob}]}), "Done."
    )
    server.inject_at(2, Hang())
    settings = {"models": models, "mcp": {"kit": {"command": quick_command()}}}
    app = open_app(**settings)
    handle = await app.start(lone_agent("kit.greet"), detach=True)
    worker = processes.worker(site, **settings)
    await server.arrival(2)
    kill(worker)

    run = await app.resume(handle.id)
    assert (run.output, server.refusals, server.repeats()) == ("Done.", [], 1)
    assert [each["role"] for each in server.requests[-1]["messages"]][-2:] == ["tool", "user"]
    assert sent(server.requests[-1]["messages"][-1]) == [PHOTO, INVOICE]
    assert len(await journal(app, run, "ToolCallCompleted")) == 1
    [result] = [each["result"] for each in (await handle.transcript("main")).calls if "result" in each]
    assert [each["name"] for each in result["files"]] == ["image-1.png", "Invoice 1.pdf"]


async def test_a_file_that_the_provider_refuses_does_not_hide_the_others_of_a_thread(app, server):
    first, torn, second, blurred = (png(each) for each in (b"first", b"torn", b"second", b"blurred"))
    server.responder = lambda _: Status(400) if {torn, blurred} & {*sent(server.requests[-1])} else "Done."
    chat = {"name": "chat", "agents": {"a": {}}, "definition": {"flowKind": "direct", "agent": "a"}}
    for each in (first, torn, "Sorry.", second, blurred, "And now?"):
        await app.run(chat, each if isinstance(each, str) else File.from_bytes(each, "a.png"), thread="t")
    assert sent(server.requests[-1]) == [first, second]

    server.requests.clear()
    assert (await app.run(chat, "Again.", thread="t")).output == "Done."
    assert [sent(each) for each in server.requests] == [[first, torn, second, blurred], [first, second]]
