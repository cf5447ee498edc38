"""Attribute values that an exporter can send."""

from collections.abc import Mapping
from typing import Any


def sendable(attributes: Mapping[str, Any]) -> dict[str, Any]:
    return {
        name: sendable_text(value) if isinstance(value, str) else value
        for name, value in attributes.items()
        if value is not None
    }


def sendable_text(text: str) -> str:
    """Protobuf refuses a lone surrogate."""
    return text.encode("utf-8", "backslashreplace").decode()
