"""A process starts fast as long as it imports only what it uses."""

import re
import subprocess
import sys

import pytest

LISTING = "import atexit, sys; atexit.register(lambda: open('modules', 'w').write(' '.join(sys.modules)))"
COMMAND = "from tenuto.cli.main import main; main()"
ONE_STEP = """
import asyncio, tenuto

async def main():
    flow = {"name": "one", "definition": {"flowKind": "workflow", "steps": [{"id": "a", "tool": "one"}]}}
    @tenuto.tool
    def one() -> int:
        return 1
    async with tenuto.Tenuto(tools=[one]) as app:
        assert (await app.run(flow)).output == 1

asyncio.run(main())
"""
UNUSED_LIBRARIES = r"""
    a2a | ag_ui | agents | aio_pika | aiosmtplib | anthropic | azure | botocore | cronsim | cryptography
    | fastapi | genai_prices | httpx2 | jwt | mcp | obstore | openai | prompt_toolkit | psycopg | pydantic_ai
    | rich | temporalio | uvicorn"""
UNUSED_PARTS = r"""tenuto\.(
    doctor | hooks | remote | replay | server | sso | testing
    | api\.(for_server | hooks | operating | replaying | triggers)
    | control\.(cancelling | hooks\.commands | maintenance | restore\.commands)
    | domain\.views\.(audit | console | effects | reading | recovery | replay | spend | upkeep))"""


@pytest.fixture
def imported(tmp_path):
    def by(code, *words):
        subprocess.run([sys.executable, "-c", f"{LISTING}\n{code}", *words], cwd=tmp_path, check=True)
        return (tmp_path / "modules").read_text().split()

    return by


def among(modules, *patterns):
    return [each for each in modules if re.match(rf"({'|'.join(patterns)})(\.|$)", each, re.VERBOSE)]


def test_the_package_imports_none_of_its_parts(imported):
    assert among(imported("import tenuto"), "tenuto", "pydantic", "asyncio") == ["tenuto"]


def test_help_imports_only_the_command_line(imported):
    modules = imported(COMMAND, "--help")
    assert among(modules, UNUSED_LIBRARIES, "pydantic | asyncio | hashlib | jinja2 | yaml | sqlite3") == []
    assert {each.split(".")[1] for each in among(modules, r"tenuto\.\w+")} == {"cli", "domain"}


def test_a_tool_step_imports_no_framework_and_no_feature_that_it_does_not_use(imported):
    assert among(imported(ONE_STEP), UNUSED_LIBRARIES, UNUSED_PARTS, "agent_framework | typer") == []


def test_the_starter_flow_imports_no_feature_that_it_does_not_use(imported):
    imported(COMMAND, "init")
    modules = imported(COMMAND, "run", "flow.yaml", "-i", "cats")
    assert among(modules, UNUSED_LIBRARIES, UNUSED_PARTS) == []
