from contextlib import AsyncExitStack

import pytest

from tenuto import Tenuto
from tenuto.domain.config.loading import load_settings
from tenuto.domain.data.values import encode
from tenuto.testing.cases.reading.loading import Cases, opened
from tenuto.testing.cases.running import run_case
from tenuto.testing.from_run.saving import save_case

TOOLS = """
import asyncio
from decimal import Decimal
from pathlib import Path
from pydantic import SecretStr
from tenuto import File, NotPerformed, tool

LOG = Path(__file__).with_name("calls.log")

def noted():
    with LOG.open("a") as log:
        log.write("x")
        return log.tell()

@tool
def look(text: str) -> str:
    noted()
    return f"found {text}"

@tool
def echo(value: dict) -> dict:
    noted()
    return value

@tool
def ticket() -> int:
    return noted()

@tool
def flaky() -> int:
    if (number := noted()) < 3:
        raise ValueError(f"try {number} ${{{{ 1 + 1 }}}}")
    return number

@tool(once=True, approval=True)
def refund(amount: Decimal) -> dict:
    noted()
    return {"paid": amount}

@tool(once=True, key="{ticket}")
def pay(ticket: str) -> str:
    noted()
    if ticket == "closed":
        raise NotPerformed("the account is closed")
    if ticket == "lost":
        raise ConnectionError("no answer")
    return f"paid {ticket}"

@tool
def undo(what: str) -> None:
    noted()

@tool
async def slow() -> None:
    noted()
    await asyncio.Event().wait()

@tool(approval=True)
def login(password: SecretStr) -> str:
    noted()
    return f"welcome {password.get_secret_value()}"

@tool
def stamp(scan: File) -> File:
    noted()
    return File.from_bytes(scan.read() + b" stamped", "stamped (é).txt")
"""


class Desk:
    """A project whose runs are made with a model server and real tools."""

    def __init__(self, folder, server, apps):
        self.folder, self._server, self._apps = folder, server, apps
        folder.mkdir()
        (folder / "tools.py").write_text(TOOLS)
        self.open()

    def open(self, top="", more=""):
        model = f'provider = "openai"\nmodel = "test-model"\nbase_url = "{self._server.url}"'
        (self.folder / "tenuto.toml").write_text(
            f'tools = ["tools.py"]\n{top}\n[models.default]\n{model}\n{more}'
        )
        self.app = Tenuto(settings=load_settings(self.folder))
        self._apps.push_async_callback(self.app.close)

    def write(self, flow):
        (path := self.folder / f"{flow['name']}.json").write_text(encode(flow))
        return path

    async def start(self, flow, *value, **options):
        return await self.app.start(self.write(flow), *value, **options)

    async def save(self, run):
        return await save_case(self.app.settings, run.id, self.folder / f"{run.id}.yaml")

    async def case(self, run, *, crash=False):
        """The text of its case, which passes with no tool run and no model asked."""
        log = self.folder / "calls.log"
        log.touch()
        before = log.read_text(), len(self._server.requests)
        self.saved = await self.save(run)
        text = self.saved.file.read_text(encoding="utf-8")
        assert not self.saved.problems, text
        assert not crash or not await self.problems(crash=True)
        assert (log.read_text(), len(self._server.requests)) == before
        return text

    async def case_of(self, flow, *value, **options):
        return await self.case(await (await self.start(flow, *value, **options)).result())

    async def problems(self, *, crash=False):
        async with opened(Cases.read(self.saved.file)) as [case]:
            return "\n".join(map(str, (await run_case(case, crash_everywhere=crash)).problems))


@pytest.fixture
async def desk(tmp_path, server):
    async with AsyncExitStack() as apps:
        yield Desk(tmp_path / "mon projet é", server, apps)
