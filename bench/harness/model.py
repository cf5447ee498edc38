"""The model server in a process of its own, and projects that use it."""

import subprocess
import sys
from contextlib import ExitStack, closing, contextmanager
from http.client import HTTPConnection

from bench.harness import stores
from bench.harness.projects import process, project
from bench.runtimes.agent import MODEL


class Model:
    def __init__(self, started):
        self._process = started
        self.port = int(started.stdout.readline())
        self.url = f"http://127.0.0.1:{self.port}/v1"

    def cpu_seconds(self):
        return sum(self._process.cpu_times()[:2])

    def calls(self):
        with closing(HTTPConnection("127.0.0.1", self.port)) as connection:
            connection.request("GET", "/calls")
            return int(connection.getresponse().read())


@contextmanager
def model_server(*options):
    command = sys.executable, "-m", "bench.harness.model_server", *options
    with process(*command, stdout=subprocess.PIPE) as started:
        yield Model(started)


@contextmanager
def project_on(model, scratch, profile, **worker):
    with ExitStack() as stack:
        store = stack.enter_context(stores.fresh(scratch, "sqlite" if profile == "sqlite" else "postgres"))
        settings = "".join(f"worker.{key} = {value}\n" for key, value in worker.items())
        settings += f"""store = "{store}"
            [models.default]
            provider = "openai"
            model = "{MODEL}"
            base_url = "{model.url}"
        """
        if profile == "cluster":
            address = stack.enter_context(stores.temporal(scratch))
            settings += f'[substrate]\nkind = "temporal"\naddress = "{address}"'
        yield stack.enter_context(project(scratch, settings))


@contextmanager
def model_project(scratch, profile, slots, seconds=1):
    with (
        model_server(f"--wait={seconds}", "--whole") as model,
        project_on(model, scratch, profile, slots=slots, spare_slots=slots // 16) as folder,
    ):
        yield folder
