"""One worker with 1,000 agent runs at once on a model that takes a second, against the last release."""

import asyncio
import json
import resource
import subprocess
import sys
import time
from typing import NamedTuple

from bench.harness.model import model_server, project_on
from bench.harness.release import NOW, RELEASE, versions
from bench.harness.sampling import medians

_RUNS, _STEPS = 1000, 5
_CALLS = _RUNS * _STEPS
_WAYS = {
    "command": "through `tenuto worker`",
    "library": "as a library, with Python's own collector settings",
}


class Crowd(NamedTuple):
    seconds: float
    cpu_seconds: float
    collector_seconds: float
    megabytes: float
    leases_lost: int
    model_cpu_seconds: float


def against_the_release(scratch, repeat):
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))  # Each run has a socket.

    def measure(way, version):
        with project_on(model, scratch, "sqlite", slots=_RUNS) as folder:
            command = sys.executable, "-m", "bench.workers.crowd_sample", folder, way, str(_RUNS), str(_STEPS)
            calls, cpu = model.calls(), model.cpu_seconds()
            figures = json.loads(subprocess.check_output(command, env=environments[version], timeout=3600))
        calls = model.calls() - calls - figures.pop("warm_up_calls")
        assert calls == _CALLS, f"{version} made {calls} model calls"
        return Crowd(**figures, model_cpu_seconds=model.cpu_seconds() - cpu)

    with model_server("--wait=1", "--whole") as model, versions(scratch) as environments:
        ceiling = _CALLS / asyncio.run(_with_bare_sockets(model.port))
        # A sample is long enough to even out much of the noise.
        rounds = max(1, repeat - 2)
        found = medians([(way, version) for way in _WAYS for version in environments], rounds, measure)
    print(f"\n{_RUNS:,} runs of {_STEPS} agent steps on one worker; bare sockets make {ceiling:.0f} calls/s")
    for way, title in _WAYS.items():
        before = found[way, RELEASE].seconds
        ratios = f"{before / found[way, NOW].seconds:.2f}x, of at most {ceiling * before / _CALLS:.1f}x"
        print(f"  {title}: {ratios}")
        for version in (NOW, RELEASE):
            print(f"    {version:8}{_described(found[way, version])}")


def _described(crowd):
    return (
        f"{_CALLS / crowd.seconds:4.0f} calls/s, {crowd.cpu_seconds / _CALLS * 1000:5.2f} ms of CPU each, "
        f"{crowd.collector_seconds / crowd.cpu_seconds:3.0%} of it in the collector, "
        f"{crowd.megabytes:.0f} MB at most, {crowd.leases_lost:.0f} leases lost; "
        f"the model took {crowd.model_cpu_seconds / crowd.seconds:.0%} of a core"
    )


async def _with_bare_sockets(port):
    """The seconds that the same calls take with no runtime, which no worker can beat."""
    body = json.dumps({"stream": True, "messages": [{"role": "user", "content": "Go."}]}).encode()

    async def talk():
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        for _ in range(_STEPS):
            writer.write(
                b"POST /v1/chat/completions HTTP/1.1\r\nContent-Length: %d\r\n\r\n%b" % (len(body), body)
            )
            await reader.readuntil(b"\r\n0\r\n\r\n")
        writer.close()

    began = time.perf_counter()
    await asyncio.gather(*(talk() for _ in range(_RUNS)))
    return time.perf_counter() - began
