"""Runs that have ended are freed at once, so a program need not tune Python's garbage collector."""

import gc
from collections import Counter

import pytest

from tests.support.flows import in_turn, lone_agent, look, workflow

FLOWS = {
    "tools": workflow(look("a"), look("b", forEach="[1, 2]")),
    "agent": lone_agent("look"),
}


@pytest.mark.parametrize("name", FLOWS)
async def test_a_run_that_succeeds_leaves_no_reference_cycle(app, server, name):
    server.responder = in_turn(("look", {"text": "a"}), "Done.")
    await app.run(FLOWS[name])
    gc.collect()
    earlier = gc.get_objects()  # Kept alive, so that nothing of other tests turns up as garbage.
    gc.set_debug(gc.DEBUG_SAVEALL)
    try:
        assert [(await app.run(FLOWS[name])).status for _ in range(3)] == ["succeeded"] * 3
        gc.collect()
        kinds = Counter(type(each) for each in gc.garbage)
    finally:
        gc.set_debug(0)
        gc.garbage.clear()
        earlier.clear()
    assert not [kind for kind in kinds if kind.__module__.startswith("tenuto.")]
