"""Pydantic AI agents against the loopback server, run alone and wrapped."""

from pydantic_ai import Agent
from pydantic_ai.models.openai import OpenAIChatModel, OpenAIResponsesModel
from pydantic_ai.providers.openai import OpenAIProvider

# The server takes less than OpenAI does.
STRICT_SERVER = {
    "supports_inline_system_prompts": False,
    "openai_supports_strict_tool_definition": False,
    "openai_chat_supports_multiple_system_messages": False,
    "openai_supports_encrypted_reasoning_content": True,
}
HOLD = ("hold", {})


def model(server, api="openai", name="test-model"):
    if api == "anthropic":  # Its SDK takes every forked process seconds to import.
        from pydantic_ai.models.anthropic import AnthropicModel
        from pydantic_ai.providers.anthropic import AnthropicProvider

        provider = AnthropicProvider(base_url=server.url_for(api), api_key="sk-of-the-user")
        return AnthropicModel(name, provider=provider, settings={"max_tokens": 1000})
    provider = OpenAIProvider(base_url=server.url, api_key="sk-of-the-user")
    if api == "openai":
        return OpenAIChatModel(name, provider=provider, profile=STRICT_SERVER)
    return OpenAIResponsesModel(
        name,
        provider=provider,
        profile=STRICT_SERVER,
        settings={"openai_store": False, "openai_send_reasoning_ids": True},
    )


def hold() -> str:
    """A test has a person approve it, so that the turn is resumed there."""
    return "held"


def agent_on(server, *tools, api="openai", **more):
    return Agent(model(server, api), name="a", tools=[*tools, hold], **more)


async def alone(agent, **options):
    """With a handler, since the server only streams."""

    async def drain(ctx, events):
        async for _ in events:
            pass

    return await agent.run("Go", event_stream_handler=drain, **options)


async def approved(app, agent, input="Go"):
    """The run, once all that it asked has been approved. Also the tools that it asked about."""
    handle, asked = await app.start(agent, input), []
    while requests := (run := await handle.wait()).requests:
        asked.append(requests[0].details["tool"])
        await handle.answer("approve", request=requests[0].id)
    return run, asked
