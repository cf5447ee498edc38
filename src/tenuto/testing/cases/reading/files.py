"""A case's `files`, which become part of its input."""

from pathlib import Path

from tenuto.domain.data.values import Json
from tenuto.domain.errors import InvalidError
from tenuto.domain.files import File, FileScope, require_within
from tenuto.flows.reading.locations import Location, Report
from tenuto.flows.reading.source import quoted


def add_to_input(case: Location, into: str, folder: Path, scope: FileScope, report: Report) -> None:
    """A key with dots, such as `claim.scan`, names a field inside another."""
    for key, given in case["files"].fields().items():
        is_list = isinstance(given.value, list)
        files = [_described(each, folder, scope, report) for each in (given.items() if is_list else [given])]
        *outer, last = into, *key.split(".")
        part = case.value
        if part.get(into, {}) is None:
            del part[into]
        for name in outer:
            part = part.setdefault(name, {}) if isinstance(part, dict) else None
        if isinstance(part, dict) and last not in part:
            part[last] = files if is_list else files[0]
        else:
            advice = "make the input an object that lacks this field"
            report.add(given, f"the input has no room for {quoted(key)}", advice, key=True)


def add_stored(case: Location, folder: Path, scope: FileScope, report: Report) -> None:
    """The bytes behind the `$file` objects that a case writes out itself."""
    for path in case["storedFiles"].items():
        _described(path, folder, scope, report)


def _described(path: Location, folder: Path, scope: FileScope, report: Report) -> Json:
    try:
        file = File.from_path(folder / (path.text or ""))
        require_within(scope.max_bytes, file.size, file.name)
        with scope:
            return file.to_json()
    except (OSError, ValueError, InvalidError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        report.add(path, f"this file cannot be used ({cause})", "give its path, relative to this file")
        return None
