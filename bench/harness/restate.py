"""A private Restate server, on loopback and with no telemetry. `make bench` installs it from npm."""

from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.services.programs import TOOLS, Server, find_program, free_port

# It syncs its log by default. With a partition for each core, in place of 24, more steps share a sync.
_SETTINGS = """
disable-telemetry = true
default-num-partitions = 2
log-filter = "warn"
listen-mode = "tcp"
bind-ip = "127.0.0.1"
advertised-host = "127.0.0.1"
bind-address = "127.0.0.1:{fabric}"
admin = {{bind-address = "127.0.0.1:{admin}", disable-web-ui = true}}
ingress = {{bind-address = "127.0.0.1:{ingress}"}}
"""


class _Restate(Server):
    def start(self):
        builds = TOOLS.glob("restate/node_modules/@restatedev/restate-server-*/bin")
        program = find_program("restate-server", "`make bench` installs it", builds)
        self.admin_port = free_port()
        settings = _SETTINGS.format(fabric=free_port(), admin=self.admin_port, ingress=self.port)
        (self.folder / "restate.toml").write_text(settings)
        self._launch([program, "--config-file", "restate.toml"], env={"HOME": str(self.folder)})


@contextmanager
def fresh(scratch):
    """The addresses of a new server's ingress and its admin API, with a space between them."""
    with TemporaryDirectory(dir=scratch) as folder, _Restate(Path(folder)) as server:
        yield f"http://127.0.0.1:{server.port} http://127.0.0.1:{server.admin_port}"
