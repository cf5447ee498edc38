"""A tool's result as JSON, and the way back.

The SDK tells the model `str(result)`, so a resumed turn needs an object that prints as the first one did.
Most can be made again from their JSON and the tool's return type. Any other is recorded with its text.
"""

import inspect
from contextlib import suppress
from typing import Any

import agents as sdk
from pydantic import TypeAdapter

from tenuto.domain.data.values import Json, encode, plain
from tenuto.domain.errors import TenutoError

_TEXT, _VALUE = "$text", "$value"


class _Printing:
    text: str

    def __str__(self) -> str:
        return self.text


class _Object(_Printing, dict[str, Json]):
    pass


class _List(_Printing, list[Json]):
    pass


class Results:
    def __init__(self, returns: Any) -> None:
        self._returns = (
            getattr(returns, "output_type", None)
            if isinstance(returns, sdk.AgentOutputSchemaBase)
            else returns
        )

    def recorded(self, output: object) -> Json:
        as_told = sdk.ItemHelpers._convert_tool_output(output)
        try:
            value = plain(output, "the result")
        except TenutoError:
            return as_told if isinstance(as_told, str) else plain(output, "the result")
        if sdk.ItemHelpers._convert_tool_output(self.restored(value)) == as_told:
            return value
        return {_TEXT: str(output), _VALUE: value}

    def restored(self, recorded: Json) -> object:
        if isinstance(recorded, dict) and recorded.keys() == {_TEXT, _VALUE}:
            value = recorded[_VALUE]
            if not isinstance(value, dict | list):
                return recorded[_TEXT]
            stand_in = _Object(value) if isinstance(value, dict) else _List(value)
            stand_in.text = recorded[_TEXT]
            return stand_in
        if self._returns not in (None, str, Any, inspect.Signature.empty):
            with suppress(Exception):  # The type may be one that pydantic cannot read, or that has changed.
                return TypeAdapter(self._returns).validate_json(encode(recorded))
        return recorded
