"""The base of every event's payload: typed fields over the JSON object that the journal stores."""

from dataclasses import dataclass
from typing import Any, ClassVar, Self, TypeAlias, dataclass_transform

from tenuto.domain.data.values import JsonObject

# Where in a payload the secrets lie, each as a path such as ["input", "password"]. Views mask these.
Secrets: TypeAlias = list[list[str | int]] | None
# The arguments that a flow sets for its agents' tools: by agent, and then by tool.
Bound: TypeAlias = dict[str, dict[str, JsonObject]]

_REQUIRED = object()


@dataclass(frozen=True, slots=True)
class _Optional:
    default: object


def optional(default: object = None) -> Any:
    """A field that is stored whenever it is given, even as null. If missing, it reads as `default`."""
    return _Optional(default)


@dataclass_transform(kw_only_default=True, frozen_default=True)
class Payload:
    """A subclass declares its fields as a dataclass does. `retry_in_ms` is stored as `retryInMs`.

    A field that has its plain default is left out of the stored object. That object is `json`, which shares
    its values with the fields.
    """

    TYPE: ClassVar[str]
    _stored_as: ClassVar[dict[str, tuple[str, object]]] = {}  # By field: its key, and the value to leave out.
    _named: ClassVar[dict[str, str]] = {}  # The field of each key.

    def __init_subclass__(cls) -> None:
        cls.TYPE, cls._stored_as = cls.__name__, {**cls._stored_as}
        for name in cls.__annotations__:
            first, *rest = name.split("_")
            key, default = first + "".join(map(str.capitalize, rest)), vars(cls).get(name, _REQUIRED)
            cls._stored_as[name] = key, default
            if isinstance(default, _Optional):
                setattr(cls, name, default.default)
        cls._named = {key: name for name, (key, _) in cls._stored_as.items()}

    def __init__(self, **fields: object) -> None:
        stored: JsonObject = {}
        stored_as = self._stored_as
        for name, value in fields.items():
            key, left_out = stored_as[name]
            if value is not left_out:
                stored[key] = value
        self.__dict__ = fields
        self.json = stored

    @classmethod
    def from_json(cls, stored: JsonObject) -> Self:
        payload, named = cls.__new__(cls), cls._named
        payload.__dict__ = {named[key]: value for key, value in stored.items() if key in named}
        payload.json = stored
        return payload

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Payload) and (other.TYPE, other.json) == (self.TYPE, self.json)

    def __repr__(self) -> str:
        return f"{self.TYPE}({self.json})"
