import textwrap

import pytest

from tenuto.testing.cases.reading.loading import Cases, opened
from tenuto.testing.cases.running import run_case

TOOLS = """
from pathlib import Path
from tenuto import NotPerformed, tool

def touched(name):
    (Path(__file__).parent / f"{name}.called").touch()
    return name

@tool
def look(q: str = "") -> str:
    return touched("look")

@tool(approval=True)
def mail(to: str) -> str:
    return touched("mail")

@tool(once=True)
def pay(amount: int = 1) -> str:
    return touched("pay")

@tool(once=True)
def checked(amount: int = 1) -> str:
    return touched("checked")

@checked.reconcile
def forgetful():
    raise NotPerformed
"""


class Kit:
    def __init__(self, folder):
        self.folder = folder
        folder.mkdir()
        self.write("tools.py", TOOLS)
        self.write("tenuto.toml", 'tools = ["tools.py"]')

    def write(self, name, text):
        (self.folder / name).write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")

    def flow(self, *steps, name="flow", top=""):
        listed = "".join(f"\n    - {step}" for step in steps)
        self.write(
            f"{name}.yaml", f"name: {name}\n{top}\ndefinition:\n  flowKind: workflow\n  steps:{listed}"
        )

    async def play_file(self, crash=False):
        async with opened(Cases.read(self.folder / "cases.yaml")) as cases:
            return [await run_case(case, crash_everywhere=crash) for case in cases]

    async def play(self, case, *, crash=False, top=""):
        keys = textwrap.indent(textwrap.dedent(case).strip("\n"), "    ")
        self.write("cases.yaml", f"cases:\n  - name: it\n{keys}\n{top}")
        return (await self.play_file(crash))[0]

    async def passes(self, case, **how):
        result = await self.play(case, **how)
        assert not result.problems, str(result)
        return result

    async def fails(self, case, **how):
        result = await self.play(case, **how)
        assert result.problems
        return "\n".join(map(str, result.problems)).replace(f"{self.folder}/", "")


@pytest.fixture
def kit(tmp_path):
    return Kit(tmp_path / "mon projet é")
