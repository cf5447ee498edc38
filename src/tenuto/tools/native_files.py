"""Bytes in a tool's result, in whichever framework's form, as `File` objects. It imports no framework."""

import re
from base64 import b64decode
from dataclasses import fields
from itertools import count
from typing import Any, NamedTuple

from pydantic import BaseModel

from tenuto.domain.data.instances import is_model_class
from tenuto.domain.data.values import Json, plain
from tenuto.domain.errors import InvalidError
from tenuto.domain.file_labels import tidy_name
from tenuto.domain.files import File
from tenuto.domain.limits import MAX_NESTING

DATA_URL = re.compile(r"data:([^;,]*)[^,]{0,200};base64,")
_FRAMEWORKS = ("agent_framework.", "agents.", "pydantic_ai.")
_ENDINGS = {"image/jpeg": ".jpg", "image/svg+xml": ".svg", "text/plain": ".txt", "audio/mpeg": ".mp3"}


class _Blob(NamedTuple):
    data: bytes | str  # Text is base64.
    media_type: str | None
    name: str | None


def file_from(data: bytes | str, media_type: str | None, name: str | None, number: int) -> File | None:
    """None if the text is no base64. A file with no name of its own is named by its place in the result."""
    try:
        data = b64decode(data) if isinstance(data, str) else data
    except ValueError:
        return None
    kind = (media_type or "").partition(";")[0].strip().lower()
    subtype = re.fullmatch(r"\w+/([a-z0-9]{2,4})", kind)
    ending = _ENDINGS.get(kind) or (f".{subtype[1]}" if subtype else "")
    name = tidy_name(name) if name else f"{'image' if kind.startswith('image/') else 'file'}-{number}{ending}"
    try:
        return File.from_bytes(data, name, media_type or None)
    except InvalidError:  # The tool has acted, so a malformed type must not lose its result.
        return File.from_bytes(data, name)


def with_files(result: object) -> object:
    """The same object if it holds no bytes."""
    numbers = count(1)

    def converted(value: Any, depth: int) -> object:
        if blob := _blob(value):
            return file_from(*blob, next(numbers)) or value
        if depth > MAX_NESTING or type(value) not in (list, tuple, dict):
            return value
        parts = [*value.values()] if isinstance(value, dict) else value
        changed = [converted(each, depth + 1) for each in parts]
        if all(one is other for one, other in zip(parts, changed, strict=True)):
            return value
        return dict(zip(value, changed, strict=True)) if isinstance(value, dict) else changed

    return converted(result, 0)


def described_if_files(result: object) -> Json | None:
    """A wrapped agent's result as JSON, if it holds a `File`, which no framework could tell its model of."""
    return plain(_as_data(with_files(result)), "the result") if _holds_file(result, 0) else None


def _holds_file(value: object, depth: int) -> bool:
    if is_model_class(type(value)):
        is_users = not type(value).__module__.startswith(_FRAMEWORKS)
        value = [getattr(value, name, None) for name in _field_names(value)] if is_users else None
    parts = value.values() if isinstance(value, dict) else value if isinstance(value, list | tuple) else ()
    return isinstance(value, File) or (depth < MAX_NESTING and any(_holds_file(p, depth + 1) for p in parts))


def _field_names(value: Any) -> list[str]:
    return [*type(value).model_fields] if isinstance(value, BaseModel) else [f.name for f in fields(value)]


def _as_data(value: Any) -> object:
    if isinstance(value, list | tuple):
        items = [*map(_as_data, value)]
        return items[0] if len(items) == 1 and isinstance(items[0], File) else items
    if isinstance(value, dict):
        return {key: _as_data(inner) for key, inner in value.items()}
    if not type(value).__module__.startswith(_FRAMEWORKS):
        return value
    if getattr(value, "type", None) == "text":
        return value.text
    return value.to_dict() if hasattr(value, "to_dict") else value


def _blob(value: Any) -> _Blob | None:
    if not (isinstance(value, dict) or type(value).__module__.startswith(_FRAMEWORKS)):
        return None

    def field(name: str) -> Any:
        return value.get(name) if isinstance(value, dict) else getattr(value, name, None)

    if field("kind") == "binary" and isinstance(field("data"), bytes):  # Pydantic AI's.
        return _Blob(field("data"), field("media_type"), field("_identifier"))
    if field("type") not in ("data", "image", "image_url", "input_image", "file", "input_file", "audio"):
        return None
    name = next((each for each in (field("filename"), field("name")) if isinstance(each, str)), None)
    for key in ("uri", "image_url", "file_data"):
        text = given.get("url") if isinstance(given := field(key), dict) else given
        if isinstance(text, str) and (found := DATA_URL.match(text)):
            return _Blob(text[found.end() :], found[1], name)
    encoded, media_type = field("file_data") or field("base64"), field("mime_type")
    return _Blob(encoded, media_type and str(media_type), name) if isinstance(encoded, str) else None
