"""Finding the servers that tests start for themselves, and waiting until they listen."""

import os
import shutil
import socket
import time
from contextlib import suppress

import pytest

PATIENCE = 100


def find_program(name, how_to_get_it, first_in=()):
    """Skips the test if it is missing. In CI, where all are installed, that is a failure."""
    found = shutil.which(name, path=os.pathsep.join([*map(str, first_in), os.environ["PATH"]]))
    if not found:
        give_up = pytest.fail if os.environ.get("TENUTO_REQUIRE_SERVERS") == "1" else pytest.skip
        give_up(f"{name} was not found; {how_to_get_it}")
    return found


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def until_listening(port, process, log):
    give_up_at = time.monotonic() + PATIENCE
    while True:
        with suppress(ConnectionError), socket.create_connection(("127.0.0.1", port)):
            return
        assert process.poll() is None and time.monotonic() < give_up_at, log.read_text()
        time.sleep(0.05)
