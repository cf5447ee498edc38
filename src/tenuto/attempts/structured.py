"""Replies that must fit an `outputSchema`."""

import re

from tenuto.domain.errors import TenutoError
from tenuto.domain.schemas import mismatches
from tenuto.domain.values import JsonObject, decode, plain

_FENCED = re.compile(r"\s*```(?:json)?\s(.*)```\s*", re.DOTALL)


def unfenced(text: str) -> str:
    """Models without a JSON mode often wrap their JSON in a Markdown block."""
    return found[1].strip() if (found := _FENCED.fullmatch(text)) else text


def misfit(schema: JsonObject, text: str) -> str | None:
    """Why the text is not JSON that fits the schema, if it is not."""
    try:
        value = plain(decode(text), "it")
    except (ValueError, RecursionError, TenutoError) as error:
        return f"it is not JSON ({error})"
    return "; ".join(mismatches(schema, value)) or None
