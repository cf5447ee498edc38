"""An agent's tool calls, with their results, their state and their MCP servers."""
