"""The MCP server that the contract starts."""

from mcp.server import MCPServer

if __name__ == "__main__":
    server = MCPServer("atlas", log_level="WARNING")

    @server.tool()
    def shout(text: str) -> str:
        """The text in capitals."""
        return text.upper()

    server.run()
