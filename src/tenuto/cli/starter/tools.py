"""Every function with @tool can be a step of a flow, or be listed in an agent's `tools`."""

from tenuto import tool


@tool
def count_words(text: str) -> int:
    """Counts the words in a text."""
    return len(text.split())
