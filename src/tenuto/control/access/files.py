"""Which stored files a caller may read, or put into a run. To know a file's digest gives no right to it."""

import re
from collections.abc import Collection

from tenuto.domain.data.values import JsonObject, digest
from tenuto.domain.files import KEY, well_formed
from tenuto.domain.people.access import Caller, Role
from tenuto.store.database import Transaction
from tenuto.store.tables import runs
from tenuto.store.tables.access import reach
from tenuto.store.tables.stored_files import file_holders
from tenuto.store.tables.stored_files.file_holders import UPLOAD, FileEntry, Holder

# A prompt is text, so a file that it quotes is there as JSON.
_IN_TEXT = re.compile(rf'"{re.escape(KEY)}": ?"([0-9a-f]{{64}})"')


def uploads_of(caller: Caller) -> Holder:
    """A digest, since the person may be an address."""
    return Holder(f"{UPLOAD.id}/{digest(caller.person)[:32]}")


def theirs(tx: Transaction, caller: Caller, digests: Collection[str]) -> set[str]:
    """Those that they uploaded, or can read through a run."""
    holders, found = [uploads_of(caller).id], set[str]()
    if caller.has(Role.VIEWER):
        found = reach.held_by_runs(tx, digests, caller.flows)
        if caller.flows is None:  # A program beside the store may put a file there for its clients.
            holders.append(UPLOAD.id)
    return found | reach.held_by(tx, digests, holders)


def shown_by(
    tx: Transaction, run: str, request: JsonObject, flows: Collection[str] | None
) -> list[FileEntry]:
    """The files that a request of this run shows. A description alone is none, as a model can forge one."""
    named = {each[KEY]: each["name"] for each in well_formed(request)}
    found = _reached(tx, run, {*named, *_IN_TEXT.findall(request["prompt"])})
    if earlier := request.get("earlier"):
        found += _reached(tx, earlier["run"], {each[KEY] for each in well_formed(earlier)})
    if found and flows is not None:  # Its thread may have runs of other flows.
        own = reach.held_by_runs(tx, {each.digest for each in found}, flows)
        found = [each for each in found if each.digest in own]
    # The run may hold the same bytes under further names, which the request does not give.
    found.sort(key=lambda each: each.name == named.get(each.digest))
    return list({each.digest: each for each in found}.values())


def _reached(tx: Transaction, run: str, digests: Collection[str]) -> list[FileEntry]:
    row = runs.get(tx, run) if digests else None
    return file_holders.reached(tx, row.root, digests) if row else []
