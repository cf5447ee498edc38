"""A small MCP server, which Tenuto starts and talks to over standard input and output."""

from mcp.server import MCPServer

RULES = {"moving": "Two paid days for each move.", "illness": "A doctor's note from the third day."}
server = MCPServer("handbook", log_level="WARNING")


@server.tool()
def search(topic: str) -> str:
    """The handbook's rule on a topic."""
    return RULES.get(topic, f"No rule. The topics are: {', '.join(RULES)}.")


@server.tool()
def file_request(reason: str, days: int) -> str:
    """Files a request for leave."""
    return f"Filed: {days} days for {reason}."


server.run()
