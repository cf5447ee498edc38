"""The commands by which a play starts its run, and repeats what was done to the past one."""

from contextlib import suppress
from typing import cast

from tenuto.control.commit.batch import Batch, Change
from tenuto.control.recovery import retrying
from tenuto.control.restore import commands as restoring
from tenuto.domain.contracts import Contracts
from tenuto.domain.data.values import Json
from tenuto.domain.errors import TenutoError
from tenuto.domain.events.runs import PlaceTaken, RestoreTarget, RunAdmitted, RunOrigin, RunStopping
from tenuto.engine import ending
from tenuto.engine.restore import generations
from tenuto.files.backend import STORE
from tenuto.flows.plan import Plan
from tenuto.replay.plays.stage import Stage
from tenuto.replay.records.record import Act, Record
from tenuto.store.tables import calls, intents, threads
from tenuto.store.tables.stored_files import file_holders, files


def start(
    batch: Batch, record: Record, plan: Plan, contracts: Contracts, model: str | None, value: Json
) -> None:
    """With the past run's id, and with what that one found in the store."""
    tx, past = batch.tx, record.root
    for intent in record.intents:
        intents.add(tx, intent)
    threads.add_entries(tx, record.history)
    for digest, size in {each.digest: each.size for each in record.files}.items():
        files.begin(tx, copy := files.Copy(digest, STORE, digest, size), record.id)
        files.finish(tx, copy, None)
    file_holders.add(tx, [file_holders.family(record.id)], record.files)
    origin = {name: getattr(past.created, name) for name in RunOrigin.__annotations__ if name != "parent"}
    change = batch.create(
        record.id, plan, contracts, model or past.state.model, value, cast(RunOrigin, origin)
    )
    for path, inherited in past.inherited:
        change.emit(path, inherited)


def repeat(batch: Batch, stage: Stage, act: Act) -> None:
    """It does nothing where the run is no longer in a state for that."""
    if not (change := batch.find(act.run)):
        return
    state, payload = change.state, act.payload
    if isinstance(payload, RestoreTarget):
        if act.ended_as == (str(state.status) if state.ended else None):
            with suppress(TenutoError):
                _go_back(batch, change, stage.record, payload)
    elif state.ended or (isinstance(payload, RunAdmitted) and not state.queued):
        return
    elif isinstance(payload, PlaceTaken):
        for path in stage.without_place.pop(act.run, ()):
            state.touch(state.nodes.get(path, state.root))
    elif isinstance(payload, RunStopping):
        assert payload.error
        ending.cancel(change, payload.error["message"], payload.by)
    else:
        change.emit(None, payload)


def _go_back(batch: Batch, change: Change, record: Record, target: RestoreTarget) -> None:
    run = change.state.id
    if target.retry:
        retrying.retry(batch, run, None, target.by)
        return
    point = restoring.Point(target.steps)
    if target.turn:
        if not (checkpoint := _same_turn(batch, change, record, target)):
            return
        point = restoring.Point(checkpoint=checkpoint)
    runs = restoring.up_to_date(batch, run)
    generations.restore(batch.run(run), restoring.restore_target(runs, change.state, point), target.by)


def _same_turn(batch: Batch, change: Change, record: Record, target: RestoreTarget) -> str | None:
    """A turn is named by a seq, which is another one in the replay."""
    if not (node := change.state.nodes.get(target.steps[0])):
        return None
    batch.flush_calls()
    place, rows = (
        record.root.turns.get(target.turn or 0),
        calls.in_force(batch.tx, change.state.id, node.ledger),
    )
    return next((str(row.seq) for row in rows if not row.position and (row.agent, row.nth) == place), None)
