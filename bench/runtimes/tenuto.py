import asyncio
import gc
import os
from contextlib import asynccontextmanager
from functools import cache

from tenuto import Settings, Tenuto, load_flow, tool


@tool(name="add_one")
async def add_one_async(n: int) -> int:
    return n + 1


@tool(name="add_one")
def add_one_sync(n: int) -> int:
    return n + 1


@cache
def flow_of(shape, steps):
    def add(step_id, n, **more):
        return {"id": step_id, "tool": "add_one", "with": {"n": n}, **more}

    if shape == "fanout":
        parts = add("parts", 0, forEach="input", concurrency=steps)
        listed = [parts, add("join", "${{ (steps.parts.output | sum) - 1 }}")]
    else:
        listed = [
            add("loop", "${{ previous }}", repeat={"initial": 0, "until": f"output == {steps}", "max": steps})
        ]
    return load_flow({"name": shape, "definition": {"flowKind": "workflow", "steps": listed}})


@asynccontextmanager
async def opened(store, style):
    tools, brokered = [add_one_sync if style == "sync" else add_one_async], style == "cluster"
    settings = Settings()
    if style == "command":
        from tenuto.cli.main import GC_THRESHOLDS

        gc.set_threshold(*GC_THRESHOLDS)
    if brokered:
        temporal = {"kind": "temporal", "address": os.environ["BENCH_TEMPORAL"], "task_queue": store[-8:]}
        settings = Settings.model_validate({"substrate": temporal})
    async with Tenuto(store, tools, settings=settings) as app:

        async def one(flow, items):
            if brokered:
                return (await (await app.start(flow, items, detach=True)).result()).output
            return (await app.run(flow, items)).output

        async def run(shape, runs, steps):
            flow, items = flow_of(shape, steps), [0] * steps if shape == "fanout" else None
            return await asyncio.gather(*(one(flow, items) for _ in range(runs)))

        working = asyncio.create_task(app.work() if brokered else asyncio.sleep(0))
        yield run
        working.cancel()
