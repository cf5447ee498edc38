"""A call's converted arguments as JSON, for approvals, keys and the journal.

A pydantic model's own serializers are not used. They may round, mask or leave out a value, and an approver
must see what the tool really gets.
"""

import dataclasses
import math
from collections import deque
from collections.abc import Iterator, Mapping
from decimal import Decimal
from typing import Any

from pydantic import BaseModel, RootModel

from tenuto.domain.data.conversion import json_data
from tenuto.domain.data.instances import is_model_class
from tenuto.domain.data.masking import MASK
from tenuto.domain.data.numbers import ExactFloat
from tenuto.domain.data.values import Json, encode
from tenuto.domain.schemas.fields import written_name

AS_THEY_ARE = (str, int, bool, type(None))


def shown(value: Any, given: Json) -> Json:
    """`value` as JSON. `given` is the JSON that it was made from, if known. Iterators are consumed."""
    if type(value) in AS_THEY_ARE:
        return value
    if hasattr(type(value), "get_secret_value"):
        return MASK
    if isinstance(value, RootModel):
        return shown(value.root, given)
    if is_model_class(type(value)):
        value = fields_of(value)
    if isinstance(value, Mapping):
        by_name = zip(json_data(dict.fromkeys(value)), value.values(), strict=True)
        return {
            name: shown(inner, given.get(name) if isinstance(given, dict) else None)
            for name, inner in by_name
        }
    if isinstance(value, set | frozenset):
        # A set's order differs between processes, and the same call must look the same after a crash.
        return sorted((shown(item, None) for item in value), key=encode)
    if isinstance(value, list | tuple | deque) or (isinstance(value, Iterator) and isinstance(given, list)):
        items = list(value)
        return list(
            map(
                shown,
                items,
                given if isinstance(given, list) and len(given) == len(items) else [None] * len(items),
            )
        )
    return _leaf(value, given)


def fields_of(value: Any) -> dict[str, object]:
    """The fields of a model or a dataclass, under the names that a caller writes."""
    kind = type(value)
    names = (
        kind.model_fields
        if issubclass(kind, BaseModel)
        else [each.name for each in dataclasses.fields(value)]
    )
    found = {written_name(kind, name): getattr(value, name, None) for name in names}
    return found | (getattr(value, "__pydantic_extra__", None) or {})


def _leaf(value: object, given: Json) -> Json:
    if isinstance(value, float) and not math.isfinite(value):
        return str(value)
    if (
        isinstance(value, Decimal)
        and isinstance(given, ExactFloat)
        and given != value == Decimal(repr(float(given)))
    ):
        raise ValueError(f"{given} would lose digits on its way to a Decimal; pass it as text, with | string")
    try:
        if not isinstance(value, Iterator):
            return json_data(value)
    except Exception:
        pass  # An object that a validator made, or a default such as a sentinel.
    return f"<{type(value).__name__}>" if given is None else given
