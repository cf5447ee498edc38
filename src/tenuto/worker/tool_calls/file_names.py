"""From the name that a model gives for a file to that file. A name is looked up only among the run's own."""

import re

from tenuto.control.commit.batch import Batch
from tenuto.control.dispatch.leases import Lease, fence
from tenuto.domain.data.values import Json, JsonObject, digest, encode
from tenuto.domain.errors import suggest
from tenuto.domain.schemas.files import asks_for_files, is_file_schema
from tenuto.domain.schemas.walk import changed_at, find, part_at
from tenuto.flows.catalog import ToolSpec
from tenuto.store.tables.stored_files import file_holders
from tenuto.store.tables.stored_files.file_holders import FileEntry, Holder
from tenuto.tools.base import WrongArguments
from tenuto.worker.attempt_lease import AttemptLease

_ID = re.compile(r"[0-9a-f]{12,64}")
_MOST_LISTED = 10


async def with_files_named(
    attempt: AttemptLease, spec: ToolSpec, given: Json, bound: JsonObject, call_id: str
) -> Json:
    """The arguments, with a `$file` object for each name. Raises WrongArguments."""
    schema = spec.parameters
    found_at = find(schema, given, _names_a_file) if asks_for_files(schema) else ()
    if not (paths := [path for path in found_at if path and path[0] not in bound]):
        return given
    may_be_text = set(find(schema, given, _may_be_text))
    names = {part_at(given, path) for path in paths}
    matches, known = await attempt.write(_look_up, call_id, names)
    problems = []
    for path in paths:
        found = matches[name := part_at(given, path)]
        if len(found) > 1 or not (found or path in may_be_text):
            problem = _ambiguous(attempt.lease, found) if found else _unknown(name, known)
            problems.append(f"{'.'.join(map(str, path))}: {problem}")
    if problems:
        raise WrongArguments(spec.name, problems[:_MOST_LISTED])
    return changed_at(given, paths, lambda name: matches[name][0].to_json() if matches[name] else name)


def _names_a_file(schemas: list[JsonObject], value: Json) -> bool:
    return isinstance(value, str) and any(map(is_file_schema, schemas))


def _may_be_text(schemas: list[JsonObject], _value: Json) -> bool:
    return any(each.get("type") == "string" for each in schemas)


def _look_up(
    batch: Batch, lease: Lease, call_id: str, names: set[str]
) -> tuple[dict[str, list[FileEntry]], set[str]]:
    """Each name's files, and all names that there are.

    What a name meant is recorded. A call that is resumed then gets the same file, even if the run has gained
    another of that name.
    """
    fence(batch, lease)
    reached, matches = file_holders.reached(batch.tx, lease.root_run), {}
    for name in names:
        choice = Holder(f"{call_id}/{digest(name)[:16]}", lease.root_run)
        matches[name] = file_holders.of(batch.tx, choice.id) or _matching(reached, name)
        if len(matches[name]) == 1:
            file_holders.add(batch.tx, [choice], matches[name])
    return matches, {each.name for each in reached}


def _matching(reached: list[FileEntry], name: str) -> list[FileEntry]:
    found = [each for each in reached if each.name == name]
    if not found and _ID.fullmatch(name):
        found = [each for each in reached if each.digest.startswith(name)]
    by_digest: dict[str, FileEntry] = {}
    for each in found:
        by_digest.setdefault(each.digest, each)
    return list(by_digest.values())


def _unknown(name: str, known: set[str]) -> str:
    return (
        f'there is no file "{name[:80]}"; {suggest(name[:80], known) if known else "this run has no files"}'
    )


def _ambiguous(lease: Lease, found: list[FileEntry]) -> str:
    """It does not guess, since the wrong one of two invoices might be paid."""
    shown = encode([lease.input, lease.attach])

    def origin(file: FileEntry) -> str:
        if file.digest in shown:
            return "given with the latest message"
        return f"from turn {file.turn} of this conversation" if file.turn else "from this turn"

    listed = sorted(found, key=lambda each: each.digest not in shown)[:_MOST_LISTED]
    choices = ", ".join(f'"{each.digest[:12]}" ({each.size} bytes, {origin(each)})' for each in listed)
    return (
        f'{len(found)} files are named "{found[0].name}"; give the id of one in place of the name: {choices}'
    )
