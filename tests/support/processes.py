"""Real processes to kill and freeze."""

import asyncio
import os
import signal
import sqlite3
import subprocess
import time
from contextlib import closing
from functools import partial
from pathlib import Path

from tenuto import Tenuto
from tests.support.forking import FRAMEWORKS, Forked
from tests.support.outside import PATIENCE, Outside, eventually
from tests.support.site import SHORT_LEASE


class Processes:
    def __init__(self):
        self._started = []

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for process in self._started:
            kill(process)

    def start(self, function, *args):
        """`function` is a coroutine function at the top of a module under tests/support."""
        target = partial(_main, function, args)
        preload = FRAMEWORKS if function.__module__.startswith("tests.support.frameworks.") else ()
        process = Forked([function.__name__], target, preload=preload, stdin=subprocess.DEVNULL)
        self._started.append(process)
        return process

    def worker(self, site, **settings):
        return self.start(_work, site, {"worker": SHORT_LEASE} | settings)


def kill(process):
    process.kill()
    process.wait(PATIENCE)


async def exit_code(process):
    await eventually(lambda: process.poll() is not None)
    return process.returncode


def freeze(process, site):
    if site.deployment:
        _stop(process)
        return
    # Under the write lock, since a process that froze while holding it would stop every other one.
    with closing(sqlite3.connect(site.store, timeout=PATIENCE)) as connection:
        connection.execute("BEGIN IMMEDIATE")
        _stop(process)


def _stop(process):
    """A signal is only queued. Until each thread has stopped, one may still take a lock and then keep it."""
    os.kill(process.pid, signal.SIGSTOP)
    give_up_at = time.monotonic() + PATIENCE
    while any(map(_may_run, Path(f"/proc/{process.pid}/task").glob("*/stat"))):
        assert time.monotonic() < give_up_at, "the process did not stop"
        time.sleep(0.001)


def _may_run(thread):
    try:
        return thread.read_text().rpartition(")")[2].split()[0] not in "TZX"
    except OSError:  # It has ended.
        return False


def thaw(process):
    os.kill(process.pid, signal.SIGCONT)


def open_site(site, settings):
    return Tenuto(tools=Outside(site.folder).tools(), settings=site.settings(**settings))


async def _work(site, settings):
    asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, asyncio.current_task().cancel)
    async with open_site(site, settings) as app:
        try:
            await app.work()
        except asyncio.CancelledError:
            return


def _main(function, args):
    asyncio.run(function(*args))
