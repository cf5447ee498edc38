"""The CPU time of a turn as its thread grows, against a model that answers at once."""

import asyncio
import time
from statistics import mean, median

from bench.harness.model import model_project
from bench.harness.projects import client
from tenuto import load_flow

_FLOW = {
    "name": "chat",
    "agents": {"helper": {"instructions": "Help."}},
    "definition": {"flowKind": "direct", "agent": "helper"},
}
_MESSAGE = "I ordered a lamp last week, and it came with a crack in its foot. " * 3
_AROUND = 25  # Turns on each side, so that a window holds a whole cycle of compaction.


def long_thread(place, scratch, repeat):
    samples = []
    for _ in range(repeat):
        with model_project(scratch, place, slots=8, seconds=0) as folder:
            samples.append(asyncio.run(_talk(folder)))
    early, late = (median(each) * 1000 for each in zip(*samples, strict=True))
    print(f"\nA turn on a thread, {place}: {early:.1f} ms of CPU around turn 50")
    print(f"  {late:.1f} ms around turn 1,000 ({late / early:.2f}x)")


async def _talk(folder):
    """The two windows take turns, so that both meet the same load on the machine."""
    flow = load_flow(_FLOW)
    async with client(folder) as app:

        async def turn(thread):
            began = time.process_time()
            assert (await app.run(flow, _MESSAGE, thread=thread)).status == "succeeded"
            return time.process_time() - began

        for thread, middle in (("long", 1000), ("short", 50)):
            for _ in range(middle - _AROUND):
                await turn(thread)
        pairs = [(await turn("short"), await turn("long")) for _ in range(2 * _AROUND)]
    return tuple(map(mean, zip(*pairs, strict=True)))
