"""The Pydantic AI agent that both DBOS and Tenuto make durable."""

from pydantic_ai import Agent
from pydantic_ai.models.openai import OpenAIChatModel
from pydantic_ai.providers.openai import OpenAIProvider

from bench.runtimes.agent import INSTRUCTIONS, MODEL, connection


def agent_with(tool, *capabilities):
    model = OpenAIChatModel(MODEL, provider=OpenAIProvider(**connection()))
    return Agent(model, name="helper", instructions=INSTRUCTIONS, tools=[tool], capabilities=capabilities)
