"""Context variables that hold for one block."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")


@contextmanager
def setting(variable: ContextVar[T], value: T) -> Iterator[None]:
    """The value also holds in the tasks that are started inside."""
    token = variable.set(value)
    try:
        yield
    finally:
        variable.reset(token)
