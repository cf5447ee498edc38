"""Tenuto as a new user gets it: from a wheel or a git URL, in a clean environment outside the checkout."""

import json
import re
import signal
from pathlib import Path

import httpx2
import pytest

from tests.package.installation import ROOT, Installation, succeed
from tests.support.command import finish
from tests.support.services.programs import free_port

CONSOLE = ROOT / "src/tenuto/server/console"
SIGNING_IN = """[models.default]
provider = "CLOUD"
model = "any"
auth = "identity"
base_url = "http://127.0.0.1:{port}"
"""
# For each extra, a tenuto.toml or some variables that call for it.
NEEDS = {
    "postgres": ('store = "postgresql://127.0.0.1:{port}/runs"', {}),
    "temporal": ('[substrate]\nkind = "temporal"\naddress = "127.0.0.1:{port}"', {}),
    "amqp": ('[[amqp]]\nurl_env = "BROKER"', {"BROKER": "amqp://127.0.0.1:{port}"}),
    "s3": ('[files]\nurl = "s3://files"\nendpoint = "http://127.0.0.1:{port}"', {}),
    "otel": ("", {"OTEL_EXPORTER_OTLP_ENDPOINT": "http://127.0.0.1:{port}"}),
    **{cloud: (SIGNING_IN.replace("CLOUD", cloud), {}) for cloud in ("azure", "bedrock")},
}


@pytest.fixture(scope="module")
def from_wheel(tmp_path_factory, wheel):
    return Installation(tmp_path_factory.mktemp("wheel"), wheel)


@pytest.fixture(scope="module")
def from_git(tmp_path_factory):
    commit = succeed("git", "rev-parse", "HEAD", cwd=ROOT).strip()
    return Installation(tmp_path_factory.mktemp("git"), f"git+{ROOT.as_uri()}@{commit}")


@pytest.fixture(params=["from_wheel", "from_git"])
def installed(request, tmp_path):
    installation = request.getfixturevalue(request.param)
    installation.run(tmp_path, "init")
    return installation


def test_the_starter_runs_and_passes_its_cases(installed, tmp_path):
    where = succeed(installed.python, "-I", "-c", "import tenuto; print(tenuto.__file__)", cwd=tmp_path)
    assert Path(where.strip()).is_relative_to(installed.folder)
    assert Path(where.strip()).with_name("py.typed").exists()
    run = json.loads(installed.run(tmp_path, "run", "flow.yaml", "-i", "Why purr?", "--json").stdout)
    assert run["status"] == "succeeded"
    assert "Why purr?" in run["output"]["note"]
    tested = installed.run(tmp_path, "test", "cases.yaml")
    assert "1 case passed" in tested.stdout + tested.stderr


def test_serve_has_every_file_of_the_console(installed, tmp_path):
    with installed.start(tmp_path, "serve", "--port", "0") as server:
        try:
            link = next(line for line in server.stderr if "/#/sign-in/" in line)
            with httpx2.Client(base_url=link.strip().partition("/#")[0], trust_env=False) as client:
                assert "/main.js" in client.get("/").text
                for file in filter(Path.is_file, CONSOLE.rglob("*")):
                    served = client.get(f"/console/{file.relative_to(CONSOLE).as_posix()}")
                    assert served.status_code == 200, file
            server.send_signal(signal.SIGTERM)
            finish(server, 0)
        finally:
            server.kill()


def test_the_version_is_the_newest_in_the_changelog(from_wheel, tmp_path):
    newest = re.search(r"^## (\d\S*)", (ROOT / "CHANGELOG.md").read_text("utf-8"), re.MULTILINE)[1]
    assert from_wheel.run(tmp_path, "--version").stdout == f"tenuto {newest}\n"


@pytest.mark.parametrize("extra", NEEDS)
def test_a_missing_extra_gives_its_install_command(from_wheel, tmp_path, extra):
    port, (settings, variables) = free_port(), NEEDS[extra]
    from_wheel.run(tmp_path, "init")
    if "[models" not in settings:
        settings += '\n[models.default]\nprovider = "script"\nscript = "script.yaml"'
    (tmp_path / "tenuto.toml").write_text(f'tools = ["tools.py"]\n{settings.format(port=port)}', "utf-8")
    env = {name: value.format(port=port) for name, value in variables.items()}
    said = from_wheel.run(tmp_path, "run", "flow.yaml", "-i", "x", status=2, env=env).stderr
    assert f"""install --python '{from_wheel.python}' "tenuto[{extra}]\"""" in said


@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_the_install_command_works_as_printed(tmp_path, wheel, origin):
    installation = Installation(tmp_path, wheel if origin == "wheel" else f"git+{ROOT.as_uri()}")
    installation.run(tmp_path, "init")
    flow = "name: other\nagents: {writer: {instructions: Write., adapter: pydantic-ai}}\n"
    (tmp_path / "other.yaml").write_text(flow + "definition: {flowKind: direct, agent: writer}", "utf-8")
    said = installation.run(tmp_path, "run", "other.yaml", "-i", "cats", status=2).stderr
    [command] = re.findall(r'run: (.*"tenuto\[pydantic-ai\]")', said)
    succeed("sh", "-c", command, cwd=tmp_path, env=installation.variables)
    assert "cats" in installation.run(tmp_path, "run", "other.yaml", "-i", "cats").stdout
