"""Pydantic AI with DBOS. Unless it is marked as a step, a tool is not recorded."""

from contextlib import asynccontextmanager

from dbos import DBOS
from pydantic_ai.durable_exec.dbos import DBOSDurability

from bench.runtimes.agent import look_up_async
from bench.runtimes.agent.pydantic_ai import agent_with
from bench.runtimes.dbos import launch


@asynccontextmanager
async def opened(store, style):
    agent = agent_with(DBOS.step()(look_up_async), DBOSDurability())

    @DBOS.workflow()
    async def ask(prompt):
        async with agent.run_stream(prompt) as streamed:
            return await streamed.get_output()

    launch(store)
    yield ask
