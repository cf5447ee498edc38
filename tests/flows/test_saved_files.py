"""A whole project as people save it, run by the command in a folder with a space and an accent."""

import json
import sys

import pytest

from tests.support.command import Project

TEXT = "Zoë, Привет, 你好 🐈"
FILES = {
    "flow.yaml": """name: menu
agents: {writer: my writer.yaml}
definition:
  flowKind: workflow
  steps:
    - id: draft
      agent: writer
      prompt: |-
        Café
        ${{ input }}
    - {id: signed, tool: sign, with: {text: "${{ steps.draft.output }}"}}
""",
    "my writer.yaml": "description: Crème\ninstructionsFile: my prompt.md\n",
    "my prompt.md": "Écris.\nSois bref.\n",
    "script.yaml": 'writer: "Voilà ${{ prompt }}"\n',
    "input.txt": f"{TEXT}\nbis",
    "cases.yaml": """flow: flow.yaml
tools: {sign: real}
cases:
  - {name: très bien, input: a, replies: {writer: 你好}, expect: {status: succeeded, output: 你好 ✓}}
""",
}
UTF8_FILES = {
    "tenuto.toml": '# Réglages\ntools = ["tools.py"]\n[models.default]\nprovider = "script"\n'
    'script = "script.yaml"\n',
    "tools.py": 'from tenuto import tool\n@tool\ndef sign(text: str) -> str:\n    return text + " ✓"\n',
}
ASCII = {"LC_ALL": "C", "PYTHONUTF8": "0"}
only_linux = pytest.mark.skipif(sys.platform != "linux", reason="elsewhere, names are always Unicode")


@pytest.fixture
def project(tmp_path):
    project = Project(tmp_path / "mes données")
    for name, text in (FILES | UTF8_FILES).items():
        project.write(name, text)
    yield project
    project.close()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_from_windows_give_the_same_result_in_an_ascii_locale(project, encoding):
    for name, text in (FILES | UTF8_FILES).items():
        project.write(name, text, encoding=encoding if name in FILES else "utf-8-sig", newline="\r\n")
    run = json.loads(project.run("run", "flow.yaml", "-i", "@input.txt", "--json", env=ASCII).stdout)
    assert run["output"] == f"Voilà Café\n{TEXT}\nbis ✓"
    assert "1 case passed" in project.run("test", "cases.yaml", env=ASCII).stdout


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_tools_in_another_encoding_are_told_so(project, encoding):
    project.write("tools.py", UTF8_FILES["tools.py"].replace("✓", "é"), encoding=encoding)
    assert "save the file as UTF-8" in project.run("check", "flow.yaml", status=2).stderr


@only_linux
@pytest.mark.parametrize(
    ("file", "name"), [("my writer.yaml", "my prompt.md"), ("tenuto.toml", "script.yaml")]
)
def test_a_name_that_the_locale_cannot_hold_is_blamed_on_the_locale(project, file, name):
    (project.folder / name).rename(project.folder / f"é{name}")
    project.write(file, (FILES | UTF8_FILES)[file].replace(name, f"é{name}"))
    assert "PYTHONUTF8=1" in project.run("run", "flow.yaml", "-i", "a", env=ASCII, status=2).stderr


@only_linux
def test_an_argument_that_the_locale_garbles_starts_no_run(project):
    assert "PYTHONUTF8=1" in project.run("run", "flow.yaml", "-i", TEXT, env=ASCII, status=2).stderr
    assert not (project.folder / ".tenuto").exists()
