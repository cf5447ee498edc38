import pytest

from tests.support.command import Project

TOOLS = """
import os, pathlib, sys, time
from tenuto import tool

@tool
def hold(gate: str) -> str:
    with open("calls.log", "a") as log:
        log.write(gate + "\\n")
    print("holding " + gate)  # In one piece, or a line of progress can land inside it.
    while not pathlib.Path(gate).exists():
        time.sleep(0.01)
    return gate

@tool
def noisy() -> str:
    print("from print")
    os.write(1, b"from the descriptor\\n")
    return "quiet"

@tool(approval=True)
def mail(to: str, copies: int = 1, urgent: bool = False) -> list:
    return [to, copies, urgent]

@tool(once=True)
def pay() -> dict:
    raise TimeoutError("the bank did not answer")
"""


@pytest.fixture
def empty(tmp_path):
    project = Project(tmp_path / "mon projet é")
    yield project
    project.close()


@pytest.fixture
def project(empty):
    empty.write("tools.py", TOOLS)
    empty.write("tenuto.toml", 'tools = ["tools.py"]\nworker.grace = "1m"\n')
    return empty
