"""The files that a caller brings with an input, an answer or a signal."""

from collections.abc import Sequence
from typing import NamedTuple

from tenuto.control.access.files import shown_by, theirs
from tenuto.control.commit.batch import Batch
from tenuto.domain.errors import Code, InvalidError
from tenuto.domain.people.access import Caller
from tenuto.store.tables import intents
from tenuto.store.tables.access import reach
from tenuto.store.tables.stored_files import file_holders, files
from tenuto.store.tables.stored_files.file_holders import FileEntry, Holder


class Brought(NamedTuple):
    files: Sequence[FileEntry] = ()
    keeper: str | None = None  # The holder that keeps newly stored files until their run holds them.
    caller: Caller | None = None  # Over HTTP. Any other caller has the whole store anyway.

    def require(self, batch: Batch, code: Code, request: str | None = None) -> None:
        """Raises unless each is stored as it is described. Call it before the command changes anything.

        A file that is not the caller's, nor shown by the `request` that they answer, counts as not stored.
        """
        stored = files.find(batch.tx, {each.digest for each in self.files}) if self.files else {}
        if stored and self.caller:
            allowed = theirs(batch.tx, self.caller, stored) | _shown(batch, request, self.caller)
            if self.keeper:  # They have just sent the bytes of these.
                allowed |= reach.held_by(batch.tx, stored, [self.keeper])
            stored = {digest: copy for digest, copy in stored.items() if digest in allowed}
        for each in self.files:
            if not (copy := stored.get(each.digest)):
                advice = "upload it first, or again if it went unused"
                named = f'"{each.name}" ({each.digest})'
                raise InvalidError(code, f"the file {named} is not in the store; {advice}")
            if copy.size != each.size:
                advice = "pass its description as the upload gave it"
                raise InvalidError(code, f'"{each.name}" does not have {each.size} bytes; {advice}')

    def hand_to(self, batch: Batch, run: str, request: str | None = None) -> None:
        """`request` was answered with them. An effect that it was about, and its run, hold them too."""
        if not self.files:
            return
        state = batch.run(request.partition("-")[0] if request else run).state
        holders = [file_holders.family(state.root_run)]
        if request and (effect := state.requests[request].asked.effect):
            holders.append(Holder(effect, state.root_run))
            if (intent := intents.peek(batch.tx, effect)) and (maker := batch.find(intent.run)):
                holders += {file_holders.family(maker.state.root_run)} - {*holders}
        file_holders.add(batch.tx, holders, self.files)
        if self.keeper:
            file_holders.remove(batch.tx, self.keeper)
        file_holders.note_taken(batch.tx, {each.digest for each in self.files}, state.root_run)


def _shown(batch: Batch, request: str | None, caller: Caller) -> set[str]:
    asker = batch.find(request.partition("-")[0]) if request else None
    if not (asker and request in asker.state.requests):
        return set()
    asked = asker.state.requests[request].asked.json
    return {each.digest for each in shown_by(batch.tx, asker.state.id, asked, caller.flows)}


NO_FILES = Brought()
