"""Tools that take and return files, and processes that use them."""

import hashlib
import json
import os
import tempfile
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel

from tenuto import Accepts, File, NotPerformed, Tenuto, tool
from tests.support.faults.commits import die_at
from tests.support.flows import call, workflow
from tests.support.outside import Outside

SCAN = "${{ input.scan }}"
READ = workflow(call("read", scan=SCAN))
HELD_UP = workflow({"id": "hold", "signal": "go"}, call("read", scan=SCAN))
BILLING = workflow(
    call("shout", scan=SCAN),
    call("bill", ticket="T-1", scan="${{ steps.shout.output }}"),
    call("read", scan="${{ steps.bill.output.receipt }}"),
)


class Bundle(BaseModel):
    cover: Annotated[File, Accepts("text/*")]
    pages: list[File] = []


def text(content, name="note.txt"):
    return File.from_bytes(content.encode(), name)


def file_tools(outside):
    @tool
    def read(scan: File) -> str:
        outside.note(f"read {scan.name}")
        outside.reach("read")
        return scan.read().decode()

    @tool
    def shout(scan: File) -> File:
        with tempfile.TemporaryDirectory() as folder:
            (path := Path(folder, "loud.txt")).write_bytes(scan.read().upper())
            return File.from_path(path)

    @tool
    def copy(scan: File) -> File:
        outside.note(f"copy {scan.name}")
        outside.reach("copy")
        return File.from_bytes(scan.read(), f"copy of {scan.name}")

    @tool
    async def bind(bundle: Bundle) -> Bundle:
        pages = [piece for page in bundle.pages async for piece in page.chunks()]
        return Bundle(cover=bundle.cover, pages=[File.from_bytes(b"+".join(pages), "bound.txt")])

    @tool(approval=True)
    def publish(scan: File) -> str:
        return scan.read().decode()

    @tool(once=True, key="{ticket}")
    def bill(ticket: str, scan: File) -> dict:
        outside.note(f"bill {scan.read().decode()}")
        return {"receipt": text(f"paid {scan.read().decode()}", "receipt.txt")}

    @bill.reconcile
    def find_bill(scan: File) -> dict:
        if f"bill {scan.read().decode()}" not in outside.calls():
            raise NotPerformed
        return {"receipt": text(f"paid {scan.read().decode()}", "receipt.txt")}

    @tool
    def reverse(scan: File) -> File:
        """Gives other bytes of the same size, a megabyte at a time."""
        with scan.open() as stream, tempfile.TemporaryFile() as made:
            while piece := stream.read(1 << 20):
                made.write(piece[::-1])
            made.seek(0)
            return File.from_stream(made, "reversed.bin")

    return [read, shout, copy, bind, publish, bill, reverse]


def open_site(site, settings):
    return Tenuto(tools=file_tools(Outside(site.folder)), settings=site.settings(**settings))


async def work(site, settings, environment):
    os.environ.update(environment)
    await open_site(site, settings).work()


async def bill_until(site, kill_at):
    """Only the commits that change events or files count."""
    tables = ("events", "files", "file_holders", "file_chunks", "loose_copies")
    counts = ", ".join(f"(SELECT count(*) FROM {table})" for table in tables)
    die_at(kill_at, lambda tx: tx.query(f"SELECT {counts}"))
    async with open_site(site, {"worker": {"lease": "300ms"}}) as app:
        await app.run(BILLING, {"scan": text("ten euros")}, key="the run")


async def pass_through(site, settings, environment, path):
    """Writes down how far the memory rose while the file went through a tool, a backup and a check."""
    os.environ.update(environment)
    flow = workflow(call("reverse", scan=SCAN), call("reverse", "again", scan="${{ steps.reverse.output }}"))
    async with open_site(site, settings) as app:
        await app.run(flow, {"scan": text("warm")})
        before = _peak_megabytes()
        run = await app.run(flow, {"scan": File.from_path(path)})
        digest = hashlib.sha256()
        async for piece in (await app.files.get(run.id, run.output)).chunks():
            digest.update(piece)
        await app.db.backup(site.folder / "backup.db")
        assert (await app.db.verify()).problems == []
    outcome = {"digest": digest.hexdigest(), "before": before, "peak": _peak_megabytes()}
    (site.folder / "outcome.json").write_text(json.dumps(outcome))


def _peak_megabytes():
    return int(Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0]) // 1024
