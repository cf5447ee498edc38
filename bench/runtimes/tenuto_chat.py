"""A group chat on the scripted model, with default settings."""

import json
from contextlib import asynccontextmanager
from pathlib import Path

from bench.runtimes import REPLY, SPEAKERS
from tenuto import Settings, Tenuto


@asynccontextmanager
async def opened(store, style):
    script = Path(store.removeprefix("sqlite:///")).with_name("script.json")
    script.write_text(json.dumps({"*": REPLY}))
    settings = {
        "home": script.parent,
        "models": {"default": {"provider": "script", "script": script}},
    }
    async with Tenuto(store, settings=Settings.model_validate(settings)) as app:

        async def run(shape, runs, turns):
            pattern = {"strategy": "groupChat", "maxTurns": turns}
            definition = {"flowKind": "orchestration", "participants": list(SPEAKERS), "pattern": pattern}
            agents = {name: {"instructions": name} for name in SPEAKERS}
            ended = await app.run({"name": "chat", "agents": agents, "definition": definition}, "Go.")
            return [ended.steps[0].model_calls]

        yield run
