import asyncio
import hashlib
import time
from pathlib import Path
from urllib.parse import unquote, urlsplit

import httpx2
import pytest

from tenuto import File
from tenuto.server.serving import serving
from tests.support import files
from tests.support.api import client, refused, said, start_server
from tests.support.flows import call, in_turn, workflow
from tests.support.models.media import media_in, pdf
from tests.support.models.server import Hang
from tests.support.outside import eventually
from tests.support.processes import kill
from tests.support.site import SHORT_LEASE

MB = 1 << 20
KEEP = workflow({"id": "a", "value": 1}, output="${{ input }}", name="keep")


async def upload(caller, content, name="note.txt", **headers):
    return await caller.post("/files", params={"name": name}, content=content, headers=headers)


def link(run, file):
    return f"/runs/{run}/files/{file['$file']}"


def leftovers(site):
    rows = [site.sql(f"SELECT * FROM {table}") for table in ("files", "file_chunks", "loose_copies")]
    return [row for each in rows for row in each] + list(site.store.parent.glob("*-files/*/*"))


async def test_an_upload_serves_in_an_input_an_answer_and_a_signal(app, caller):
    operator, viewer = await caller("olga"), await caller("vic", "viewer")
    form = {"type": "object", "properties": {"scan": {"format": "file"}}}
    await app.publish(
        workflow({"id": "ask", "ask": {"prompt": "?", "form": form}}, {"id": "go", "signal": "go"})
    )
    contents = [
        b"",
        b"\0\r\n\xff",
        bytes(range(256)) * 40_000,
    ]  # The last is above the limit of other bodies.
    given, answered, signalled = described = [said(await upload(operator, each), 201) for each in contents]
    digest = hashlib.sha256(contents[1]).hexdigest()
    assert answered == {"$file": digest, "name": "note.txt", "mediaType": "text/plain", "size": 4}

    run = said(await operator.post("/runs", json={"flow": "test", "input": given}), 201)
    for path in (link(run["id"], answered), f"/runs/{run['id']}/files/tenuto.toml", link("ffff", given)):
        refused(await viewer.get(path), 404, "not_found")
    path = f"/runs/{run['id']}/requests/{run['requests'][0]['id']}"
    said(await operator.post(path, json={"value": {"scan": answered}}))
    said(await operator.post(f"/runs/{run['id']}/signals/go", json={"data": [signalled]}))
    assert [(await viewer.get(link(run["id"], each))).content for each in described] == contents
    refused(await viewer.get(link((await app.run(KEEP)).id, answered)), 404, "not_found")


@pytest.mark.parametrize(
    ("name", "claimed", "stored", "sent"),
    [
        ("a.pdf", "application/x-www-form-urlencoded", "application/pdf", "application/pdf"),
        ("a.bin", "Image/PNG; x=y", "image/png", "image/png"),
        ("a.html", "application/octet-stream", "text/html", "application/octet-stream"),
        ("a.png", "image/svg+xml", "image/svg+xml", "application/octet-stream"),
        ("a.txt", "text/javascript", "text/javascript", "application/octet-stream"),
    ],
)
async def test_a_download_is_an_attachment_that_cannot_run(name, claimed, stored, sent, app, admin):
    file = said(await upload(admin, b"<script>1</script>", name, **{"Content-Type": claimed}), 201)
    headers = (await admin.get(link((await app.run(KEEP, file)).id, file))).headers
    assert (file["mediaType"], headers["content-type"]) == (stored, sent)
    assert headers["content-disposition"].startswith("attachment;")
    assert headers["x-content-type-options"] == "nosniff"
    assert "sandbox; default-src 'none'" in headers.get_list("content-security-policy")


async def test_a_name_stays_text_in_the_header(app, admin):
    names = {
        'a"; filename="b.exe': 'a"; filename="b.exe',
        "a\r\nSet-Cookie: b=c": "a__Set-Cookie: b=c",
        "請求書 100%22.pdf": "請求書 100%22.pdf",
        "..\\..//etc/passwd": "passwd",
        "a\u202efdp.exe": "a_fdp.exe",
    }
    described = [said(await upload(admin, b"same", name), 201) for name in names]
    run = await app.run(KEEP, described)
    for file, name in zip(described, names.values(), strict=True):
        headers = (await admin.get(link(run.id, file), params={"name": file["name"]})).headers
        _, plain, encoded = headers["content-disposition"].split(";")
        assert plain.count('"') == 2 and "set-cookie" not in headers
        assert unquote(encoded.removeprefix(" filename*=UTF-8''")) == file["name"] == name
    chosen = await admin.get(link(run.id, described[0]), params={"name": "other.exe"})
    assert "other" not in chosen.headers["content-disposition"]


async def test_a_mistaken_upload_is_named_and_leaves_nothing(app, admin, caller, site):
    form = await admin.post("/files", params={"name": "a.txt"}, files={"file": b"a"})
    assert "not a form" in refused(form, 415, "invalid_input")
    refused(await upload(admin, b"a", **{"Content-Encoding": "gzip"}), 415, "invalid_input")
    assert "media type" in refused(await upload(admin, b"a", **{"Content-Type": "pdf"}), 422, "invalid_input")
    assert "name" in refused(await admin.post("/files", content=b"a"), 422, "invalid_input")

    browser, console = await caller(), {"X-Tenuto-Console": "1"}
    await browser.post(
        "/session", json={"secret": await app.tokens.create("dana", "operator")}, headers=console
    )
    refused(await upload(browser, b"a", **{"Content-Type": "text/plain"}), 403, "forbidden")
    assert leftovers(site) == []
    said(await upload(browser, b"a", **console), 201)


@pytest.mark.profiles("embedded", "postgres")
async def test_too_large_or_broken_an_upload_ends_at_once_and_leaves_nothing(open_app, serve, site):
    app = open_app(files={"max_size": "3MB"})
    address, secret = await serve(app), await app.tokens.create("olga", "operator")

    async def begin(framing):
        reader, writer = await asyncio.open_connection("127.0.0.1", urlsplit(address).port)
        head = f"POST /api/v1/files?name=a HTTP/1.1\r\nHost: a\r\nAuthorization: Bearer {secret}\r\n"
        writer.write(f"{head}{framing}\r\n\r\n".encode())
        return reader, writer

    reader, writer = await begin(f"Content-Length: {3 * MB + 1}\r\nExpect: 100-continue")
    assert b" 413 " in await reader.readline()  # Though no byte of the body was sent.
    writer.close()

    reader, writer = await begin("Transfer-Encoding: chunked")
    answer, give_up_at = asyncio.create_task(reader.readline()), time.monotonic() + 20
    with pytest.raises(ConnectionError):  # It does not read an endless body to its end.
        while time.monotonic() < give_up_at:
            writer.write(b"100000\r\n" + bytes(MB) + b"\r\n")
            await writer.drain()
            await asyncio.sleep(0.01)
    assert b" 413 " in await answer
    writer.close()
    assert leftovers(site) == []

    reader, writer = await begin(f"Content-Length: {3 * MB}")
    writer.write(bytes(2 * MB))
    await eventually(lambda: len(leftovers(site)) > 1)
    writer.close()
    await eventually(lambda: not leftovers(site))

    async with client(address, secret) as operator:
        assert "limit of 3 MB" in refused(await upload(operator, bytes(20 * MB)), 413, "value_too_large")
        said(await upload(operator, bytes(3 * MB)), 201)


@pytest.mark.profiles("embedded")
async def test_altered_bytes_never_pass_for_a_whole_download(app, admin, site):
    small, large = (File.from_bytes(bytes(size), "a.bin") for size in (10, 20 * MB))
    run = await app.run(KEEP, [small, large])
    for path in site.store.parent.glob("*-files/*/*"):
        path.write_bytes(b"x" + path.read_bytes()[1:])
    refused(await admin.get(link(run.id, small.to_json())), 503, "store_unavailable")
    with pytest.raises(httpx2.RemoteProtocolError):
        await admin.get(link(run.id, large.to_json()))


@pytest.mark.matrix
@pytest.mark.profiles("embedded", "postgres")
async def test_a_large_file_goes_up_and_down_in_little_memory(app, project, full):
    def peak():
        return int(Path(f"/proc/{process.pid}/status").read_text().partition("VmHWM:")[2].split()[0]) // 1024

    async def pieces():
        for number in range(500 if full else 100):
            sent.update(piece := number.to_bytes(4) * (MB // 4))
            yield piece

    await app.publish(KEEP)
    process, address, _ = await start_server(project, "--port", "0", fresh=True)
    sent, got = hashlib.sha256(), hashlib.sha256()
    async with client(address, await app.tokens.create("olga", "operator")) as operator:
        said(await operator.get("/runs"))
        idle = peak()
        file = said(await upload(operator, pieces()), 201)
        run = said(await operator.post("/runs", json={"flow": "keep", "input": file}), 201)
        async with operator.stream("GET", link(run["id"], file)) as response:
            async for piece in response.aiter_raw():
                got.update(piece)
    print(f"idle {idle} MB, peak {peak()} MB")
    assert got.hexdigest() == sent.hexdigest() == file["$file"]
    assert peak() < min(idle + 60, 150)


@pytest.mark.profiles("embedded", "postgres")
async def test_a_pdf_goes_from_an_upload_through_a_tool_to_a_model_across_takeovers(
    open_app, processes, site, server, outside
):
    def worker():
        return processes.start(files.work, site, {"worker": SHORT_LEASE}, {})

    app, invoice = open_app(*files.file_tools(outside)), pdf()
    reading = {"id": "read", "agent": "helper", "prompt": "Read it.", "attach": "${{ steps.copy.output }}"}
    await app.publish(workflow(call("copy", scan=files.SCAN), reading, output="${{ steps.read.output }}"))
    server.responder = in_turn("12 euros")
    server.inject(Hang())
    outside.close("copy")
    async with (
        serving(app, "127.0.0.1", 0) as address,
        client(address, await app.tokens.create("olga", "operator")) as operator,
    ):
        scan = said(await upload(operator, invoice, "invoice.pdf"), 201)
        run = said(await operator.post("/runs", json={"flow": "test", "input": {"scan": scan}}), 201)

    first = worker()
    await outside.sees("copy")
    kill(first)
    outside.open("copy")
    second = worker()
    await server.arrival(1)
    kill(second)
    worker()

    handle = await app.handle(run["id"])
    assert (await handle.result()).output == "12 euros"
    takeovers = [event async for event in handle.events() if event.type == "AttemptResumed"]
    assert [(each.step, each.data["reason"]) for each in takeovers] == [
        ("copy", "leaseExpired"),
        ("read", "leaseExpired"),
    ]
    assert [media_in([body]) for body in server.requests] == [[("application/pdf", invoice)]] * 2
    assert server.refusals == []
