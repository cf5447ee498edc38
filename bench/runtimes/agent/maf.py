"""The Agent Framework alone, with no durability."""

from contextlib import asynccontextmanager

from agent_framework import Agent, tool
from agent_framework_openai import OpenAIChatCompletionClient

from bench.runtimes.agent import INSTRUCTIONS, MODEL, connection, look_up_async


@asynccontextmanager
async def opened(store, style):
    client = OpenAIChatCompletionClient(model=MODEL, **connection())
    agent = Agent(client, instructions=INSTRUCTIONS, tools=[tool(look_up_async)])

    async def ask(prompt):
        return (await agent.run(prompt, stream=True).get_final_response()).text

    yield ask
