import os
import socket
import subprocess
import time
from contextlib import suppress
from pathlib import Path

import httpx2
import pytest

from tests.support.outside import PATIENCE
from tests.support.site import Site


@pytest.fixture(scope="session")
def llama(tmp_path_factory):
    """The address of a llama.cpp server on loopback."""
    if not {"LLAMA_SERVER", "MODEL"} <= set(os.environ):
        pytest.fail("run these tests with `make test-model`", pytrace=False)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    log = tmp_path_factory.mktemp("llama") / "server.log"
    command = [
        *(
            os.environ["LLAMA_SERVER"],
            "--model",
            os.environ["MODEL"],
            "--host",
            "127.0.0.1",
            "--port",
            str(port),
        ),
        *("--threads", "1", "--ctx-size", "8192", "--parallel", "1", "--temp", "0"),
        *("--jinja", "--chat-template-file", Path(__file__).with_name("tools.jinja")),
    ]
    with log.open("w") as output, subprocess.Popen(command, stdout=output, stderr=output) as process:
        try:
            url, give_up_at = f"http://127.0.0.1:{port}", time.monotonic() + PATIENCE
            while not _is_up(url):
                assert process.poll() is None and time.monotonic() < give_up_at, log.read_text()[-2000:]
                time.sleep(0.1)
            yield url
        finally:
            process.kill()


def _is_up(url):
    with suppress(httpx2.TransportError):
        return httpx2.get(f"{url}/health", trust_env=False).is_success
    return False


@pytest.fixture
def site(tmp_path, llama, outside):
    return Site(tmp_path, f"{llama}/v1")
