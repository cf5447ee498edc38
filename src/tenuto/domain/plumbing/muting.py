"""Muting a library while it works for Tenuto. The host program's own use of it is heard as before."""

import logging
from contextlib import AbstractContextManager
from contextvars import ContextVar

from tenuto.domain.plumbing.variables import setting


class Mute(logging.Filter):
    """It holds inside `with mute.set():`, and in the tasks that are started there."""

    def __init__(self) -> None:
        super().__init__()
        self._on = ContextVar("muted", default=False)

    @property
    def is_on(self) -> bool:
        return self._on.get()

    def set(self, on: bool = True) -> AbstractContextManager[None]:
        return setting(self._on, on)

    def cover(self, *packages: str) -> None:
        """Filters each logger that these packages have by now, since a child does not inherit a filter."""
        for name, logger in logging.root.manager.loggerDict.copy().items():
            if isinstance(logger, logging.Logger) and name.partition(".")[0] in packages:
                logger.addFilter(self)

    def filter(self, record: logging.LogRecord) -> bool:
        return not self.is_on
