"""The test MCP server as a process."""

import atexit
import json
import os
import shutil
import socket
import socketserver
import subprocess
import sys
import tempfile
import threading
from functools import cache, partial
from pathlib import Path

from tests.support.forking import Forked

COMMAND = (sys.executable, str(Path(__file__).with_name("mcp_server.py")))


@cache
def quick_command():
    """As `COMMAND`, but the server is forked and so need not import the SDK, which takes a second."""
    folder = tempfile.mkdtemp()
    atexit.register(shutil.rmtree, folder)
    launches = socketserver.ThreadingUnixStreamServer(f"{folder}/socket", _Launch)
    launches.daemon_threads = True
    threading.Thread(target=launches.serve_forever, daemon=True).start()
    return (sys.executable, "-IS", str(Path(__file__).with_name("mcp_launcher.py")), launches.server_address)


class _Launch(socketserver.StreamRequestHandler):
    def handle(self):
        streams = socket.recv_fds(self.request, 1, 3)[1]
        try:
            env = json.load(self.rfile)
            process = _fork(env=env, stdin=streams[0], stdout=streams[1], stderr=streams[2])
        finally:
            for stream in streams:
                os.close(stream)
        process.wait()


class HttpServer:
    """It can be stopped and started on one port."""

    def __init__(self):
        self.port = 0
        self.start()
        self.url = f"http://127.0.0.1:{self.port}/mcp"

    def start(self):
        with socket.create_server(("127.0.0.1", self.port)) as listener:
            self.port = listener.getsockname()[1]
            self.process = _fork(http=True, stdin=listener, stderr=subprocess.DEVNULL)

    def stop(self):
        self.process.kill()
        self.process.wait()


def _fork(http=False, **options):
    return Forked(["kit"], partial(_serve, http), preload=("mcp.server.stdio", "uvicorn"), **options)


def _serve(http):
    from tests.support.services import mcp_server

    mcp_server.serve(http=http)
