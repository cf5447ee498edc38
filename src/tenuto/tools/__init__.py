"""What agents and steps can call: Python functions and MCP servers."""
