"""Real processes that start in milliseconds, since each is forked from a server that has done the imports."""

import atexit
import os
import pickle
import selectors
import socket
import subprocess
import sys
import sysconfig
import threading
from contextlib import suppress
from functools import cache
from pathlib import Path

ROOT = Path(__file__).parents[3]
SCRIPTS = sysconfig.get_path("scripts")
# To preload for the processes that run a user's own agent.
FRAMEWORKS = (
    "agent_framework_openai._chat_client",
    "agent_framework_openai._chat_completion_client",
    "agents",
    "openai.resources.chat",
    "pydantic_ai.models.openai",
    "pydantic_ai.providers.openai",
)
_ENVIRONMENT = dict(os.environ)  # Before any test has changed it.


class Forked(subprocess.Popen):
    """Calls `target()` in a new process. Of Popen's options it takes the streams, `cwd` and `env`.

    `preload` names modules to have imported beside Tenuto's. Each such tuple costs a server of its own.
    """

    def __init__(self, args, target=None, *, preload=(), **options):
        self._target, self._preload, self._waiting = target, preload, threading.Lock()
        super().__init__(args, **options)

    def _execute_child(
        self, args, _program, _before, _close, _passed, cwd, env, _info, _flags, _shell, *more
    ):
        pipes, env = more[:6], dict(os.environ if env is None else env)
        given = pipes[0], pipes[3], pipes[5]
        streams = [number if each == -1 else each for number, each in enumerate(given)]
        self._channel, theirs = socket.socketpair()
        with theirs:
            socket.send_fds(
                _server(self._preload, env.get("PYTHONPATH")), [b"."], [theirs.fileno(), *streams]
            )
        self._close_pipe_fds(*pipes)
        self.pid = self._next_number()
        self._channel.sendall(pickle.dumps(([*map(os.fspath, args)], str(Path.cwd() / (cwd or "")), env)))
        self._channel.sendall(pickle.dumps(self._target))

    def poll(self):
        with suppress(subprocess.TimeoutExpired):
            self.wait(0)
        return self.returncode

    def wait(self, timeout=None):
        seconds = None if timeout is None else max(timeout, 0)
        if self._waiting.acquire(timeout=-1 if seconds is None else seconds):
            try:
                if self.returncode is None and self._has_ended(seconds):
                    self.returncode = self._next_number()
                    self._channel.close()
            finally:
                self._waiting.release()
        if self.returncode is None:
            raise subprocess.TimeoutExpired(self.args, timeout)
        return self.returncode

    def _has_ended(self, seconds):
        with selectors.PollSelector() as selector:
            selector.register(self._channel, selectors.EVENT_READ)
            return selector.select(seconds)

    def _next_number(self):
        number = self._channel.recv(4, socket.MSG_WAITALL)
        assert number, "the fork server has ended; its error is in the output of the test that started it"
        return int.from_bytes(number, signed=True)


@cache
def _server(preload, python_path):
    ours, theirs = socket.socketpair()
    # -P, since the `tenuto` command has no folder of ours on its path either.
    command = [sys.executable, "-P", Path(__file__).with_name("server.py"), f"{SCRIPTS}/tenuto", *preload]
    env = _ENVIRONMENT | {"PYTHONUTF8": "1", "PYTHONPATH": python_path or ""}
    with theirs:
        server = subprocess.Popen(command, stdin=theirs, stdout=subprocess.DEVNULL, cwd=ROOT, env=env)
    atexit.register(server.wait)
    atexit.register(ours.close)
    return ours
