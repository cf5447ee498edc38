"""The files of an attempt. It reaches only those that its family, or an earlier run of its thread, holds."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from tenuto.domain.data.values import Json, JsonObject, encode
from tenuto.domain.errors import Code, InvalidError, StoreError
from tenuto.domain.files import KEY, FileScope, well_formed
from tenuto.domain.plumbing.threads import off_loop
from tenuto.files.backend import LostFile
from tenuto.store.maintenance import erasing
from tenuto.store.tables.stored_files import file_holders
from tenuto.store.tables.stored_files.file_holders import FileEntry, Holder
from tenuto.worker.attempt_lease import AttemptLease, outlast
from tenuto.worker.interruptions import CannotServe, FinalError

_RETRY_MS = 15_000


def new_scope(attempt: AttemptLease) -> FileScope:
    return FileScope(attempt.services.files.settings.max_bytes)


async def first_stranger(attempt: AttemptLease, described: Sequence[JsonObject]) -> JsonObject | None:
    """The first of these files that the run does not hold."""
    held = await _held(attempt, described)
    return next((each for each in described if (each[KEY], each["size"]) not in held), None)


def not_held(stranger: JsonObject) -> str:
    return f'this run holds no file "{stranger["name"]}" with that digest and size'


@contextmanager
def declining_if_unreadable(attempt: AttemptLease) -> Iterator[None]:
    """The step waits, since the place may come back, and a backup may bring back a lost file."""
    try:
        with attempt.clock.paused():
            yield
    except (StoreError, InvalidError) as error:
        raise CannotServe(error.message, _RETRY_MS if isinstance(error, StoreError) else None) from None


async def require_readable(attempt: AttemptLease, described: Iterable[JsonObject]) -> None:
    """So that no call is begun that must fail."""
    with declining_if_unreadable(attempt):
        await off_loop(attempt.services.files.require_readable, {each[KEY] for each in described})


def lend(attempt: AttemptLease, scope: FileScope, described: Iterable[JsonObject]) -> None:
    for each in described:
        scope.openers[each[KEY], each["size"]] = partial(attempt.services.files.open, each[KEY])


async def keep(attempt: AttemptLease, scope: FileScope, result: Json, effect: str | None = None) -> None:
    """Stores the files that a call returned, before anything records its result. Raises TenutoError.

    The result of an effect is never refused for a forged file, since it has landed. That file stays shut.
    """
    described = well_formed(result)
    if not (described or scope.written) or await _is_erased(attempt):
        return
    try:
        await _store(attempt, scope, result, described, effect)
    except InvalidError:
        if not await _is_erased(attempt):
            raise
    if await _is_erased(attempt):  # The erasure may have come before some of these files did.
        await attempt.services.files.transact(lambda tx: file_holders.erase(tx, [attempt.lease.root_run]))
        await attempt.services.files.clear()


async def _is_erased(attempt: AttemptLease) -> bool:
    """A call may return long after its lease has ended. That it took effect must still be recorded."""
    return await attempt.read(erasing.is_noted, attempt.lease.root_run)


async def _store(
    attempt: AttemptLease, scope: FileScope, result: Json, described: Sequence[JsonObject], effect: str | None
) -> None:
    library, root, text = attempt.services.files, attempt.lease.root_run, encode(result)
    holders = [file_holders.family(root), *([Holder(effect, root)] if effect else [])]
    # A framework may have written its tool's result as text, with the file's description inside.
    for file in [file for digest, file in scope.written.items() if digest in text]:
        with attempt.clock.paused():
            while True:
                try:
                    await library.put(file, holders)
                    break
                except LostFile:
                    raise
                except StoreError as error:
                    await outlast(error)
    held = await _held(attempt, described)
    strangers = [each for each in described if (each[KEY], each["size"]) not in held]
    if strangers and not effect:
        raise FinalError(Code.INVALID_VALUE, f"{not_held(strangers[0])}; return a tenuto.File")
    # Each name that a file has is one that a model may call it by.
    if named := [FileEntry.of(each) for each in described if (each[KEY], each["size"]) in held]:
        await attempt.write(lambda batch, _lease: file_holders.add(batch.tx, holders, named))


async def _held(attempt: AttemptLease, described: Sequence[JsonObject]) -> set[tuple[str, int]]:
    if not described:
        return set()
    found = await attempt.read(
        file_holders.reached, attempt.lease.root_run, {each[KEY] for each in described}
    )
    return {(each.digest, each.size) for each in found}
