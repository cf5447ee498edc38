"""One empty mapping for all, since every new dict brings the next garbage collection nearer."""

from collections.abc import Mapping
from typing import Any, NoReturn


class _Empty(dict[Any, Any]):
    """Unlike a `MappingProxyType`, it can be the default of a dataclass's field."""

    def __hash__(self) -> int:  # type: ignore[override]
        return 0

    def __setitem__(self, key: object, value: object) -> NoReturn:
        raise TypeError("the shared empty mapping cannot be changed")


EMPTY: Mapping[Any, Any] = _Empty()
