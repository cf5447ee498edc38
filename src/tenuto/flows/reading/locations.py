"""`Location`, a cursor over a flow's raw data, and `Report`, which collects faults.

The checker reads locations rather than records, so that it can go on after validation has failed.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import reduce
from operator import getitem

from tenuto.domain.data.values import Json
from tenuto.domain.errors import Fault, suggest
from tenuto.flows.reading.source import MAX_FAULTS, DataPath, Source, quoted, too_many


@dataclass(slots=True)
class Location:
    source: Source
    path: DataPath
    value: Json

    def __getitem__(self, key: str) -> "Location":
        """The value is None where there is no such key."""
        return Location(self.source, (*self.path, key), self.value[key] if key in self else None)

    def __contains__(self, key: str) -> bool:
        return isinstance(self.value, dict) and key in self.value

    @property
    def text(self) -> str | None:
        return self.value if isinstance(self.value, str) else None

    def items(self) -> list["Location"]:
        values = self.value if isinstance(self.value, list) else ()
        return [Location(self.source, (*self.path, index), value) for index, value in enumerate(values)]

    def fields(self) -> dict[str, "Location"]:
        return {key: self[key] for key in self.value} if isinstance(self.value, dict) else {}

    def texts(self) -> list[tuple[str, "Location"]]:
        """The items of a list that are text."""
        return [(item.value, item) for item in self.items() if item.text is not None]

    def at(self, path: DataPath) -> "Location":
        """The location at a path below this one. It must exist."""
        return Location(self.source, (*self.path, *path), reduce(getitem, path, self.value))

    def walk(self) -> Iterator["Location"]:
        """This location and every one inside it."""
        yield self
        for inner in (*self.items(), *self.fields().values()):
            yield from inner.walk()


def actions(holder: Location) -> Iterator[Location]:
    """Every step and compensation inside, at any depth, in the order of the file."""
    inner = holder["steps"].items() if "steps" in holder else []
    if "switch" in holder:
        inner += [step for case in holder["switch"].items() for step in case["steps"].items()]
    if "compensate" in holder:
        inner.append(holder["compensate"])
    for action in inner:
        yield action
        yield from actions(action)


class Report:
    def __init__(self, faults: Iterable[Fault] = (), *, of_release: bool = False) -> None:
        self._faults = dict.fromkeys(faults)
        self._of_release = of_release
        self._only_warns = False
        # While true, faults are dropped: a step is being read only for the shape of its output.
        self.muted = False

    @property
    def faults(self) -> list[Fault]:
        """Sorted by file, then by line and column."""
        files = {file: rank for rank, file in enumerate(dict.fromkeys(fault.file for fault in self._faults))}
        return sorted(self._faults, key=lambda fault: (files[fault.file], fault.line or 0, fault.column or 0))

    @property
    def failed(self) -> bool:
        return any(not fault.warning for fault in self._faults)

    def extend(self, faults: Iterable[Fault]) -> None:
        """Raises FlowError at the first error past MAX_FAULTS."""
        for fault in faults:
            if len(self._faults) < MAX_FAULTS:
                self._faults[fault] = None
            elif not fault.warning:
                raise too_many(self.faults, fault)

    def add(
        self, location: Location, message: str, advice: str, *, key: bool = False, near: str = ""
    ) -> None:
        warning = self._only_warns
        if not self.muted and not (warning and len(self._faults) >= MAX_FAULTS):
            self.extend(
                [location.source.fault(location.path, message, advice, key=key, near=near, warning=warning)]
            )

    def warn(self, location: Location, message: str, advice: str) -> None:
        if not self.muted:
            self.extend([location.source.fault(location.path, message, advice, warning=True)])

    def mistake(
        self, location: Location, message: str, advice: str, *, key: bool = False, near: str = ""
    ) -> None:
        """Adds a fault. In a stored release, which may predate the rule and must run, it only warns."""
        with self.mistakes():
            self.add(location, message, advice, key=key, near=near)

    @contextmanager
    def mistakes(self) -> Iterator[None]:
        """Inside the block, `add` behaves like `mistake`."""
        before, self._only_warns = self._only_warns, self._of_release
        try:
            yield
        finally:
            self._only_warns = before

    def unknown(
        self, location: Location, what: str, name: str, known: Iterable[str], *, key: bool = False
    ) -> None:
        if not self.muted:
            self.add(location, f"there is no {what} {quoted(name)}", nearest(name, known), key=key, near=name)


def nearest(name: str, known: Iterable[str]) -> str:
    """Like `suggest`, for names of any length and content."""
    return suggest(name[:80], [each for each in known if len(each) <= 80 and each.isprintable()])
