"""Project folders, and real `tenuto worker` processes in them."""

import asyncio
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from tenuto import Tenuto, load_flow

_TOOLS = """import asyncio, os, time, tenuto

@tenuto.tool
async def now() -> float:
    return time.time()

@tenuto.tool
async def nap() -> None:
    await asyncio.sleep(3600 if os.path.exists("naps are long") else 0)
"""


@contextmanager
def project(scratch, settings=""):
    with TemporaryDirectory(dir=scratch) as name:
        (Path(name) / "tools.py").write_text(_TOOLS)
        (Path(name) / "naps are long").touch()
        (Path(name) / "tenuto.toml").write_text(f'tools = ["tools.py"]\n{settings}\n')
        yield Path(name)


@contextmanager
def process(*command, **options):
    with psutil.Popen(command, **options) as started:
        try:
            yield started
        finally:
            started.kill()


def worker(folder):
    return process(Path(sys.executable).with_name("tenuto"), "worker", cwd=folder, stderr=subprocess.DEVNULL)


@contextmanager
def workers(folder, count):
    with ExitStack() as started:
        yield [started.enter_context(worker(folder)) for _ in range(count)]


def client(folder):
    return Tenuto.from_config(folder / "tenuto.toml")


def workflow(*steps, **top):
    return load_flow({"name": "bench", "definition": {"flowKind": "workflow", "steps": list(steps)}, **top})


def talk(steps):
    """So many agent steps in a row, of one model call each."""
    step = {"id": "talk", "agent": "helper", "prompt": "Go.", "repeat": {"max": steps}}
    return workflow(step, agents={"helper": {"instructions": "Help."}})


async def start_all(app, flow, count):
    return await asyncio.gather(*(app.start(flow, detach=True) for _ in range(count)))


async def until_event(handle, event_type):
    return await anext(event async for event in handle.events() if event.type == event_type)
