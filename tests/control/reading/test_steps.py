import asyncio

import pytest

from tenuto import InvalidError, NotFoundError
from tenuto.api.internals import Internals
from tenuto.control.commit import state_cache
from tenuto.control.reading import states, steps
from tests.support.flows import FAIL, HOLD, UNDO, call, restored, workflow
from tests.support.large import check, orders


@pytest.fixture
def app(open_app):
    return open_app(check)


async def all_pages(handle, *status, **wanted):
    pages = [await handle.steps(*status, **wanted)]
    while pages[-1].next:
        pages.append(await handle.steps(*status, **wanted, after=pages[-1].next))
    return pages


@pytest.mark.profiles("embedded", "postgres")
async def test_steps_are_found_by_status_by_step_and_by_page(app):
    run = await app.run(*orders(30, 17))
    handle = await app.handle(run.id)
    [failed] = (await handle.steps("failed")).items
    assert (failed.id, "no such order" in failed.error.message) == ("orders[17].check", True)

    pages = await all_pages(handle, limit=25)
    assert [step for page in pages for step in page.items] == run.steps
    assert [(page.start, page.total) for page in pages] == [(0, 62), (25, 62), (50, 62)]
    assert [await handle.steps(limit=25, after=page.previous) for page in pages[1:]] == pages[:-1]
    assert [step.id for step in (await handle.steps(step="orders[1]")).items] == [
        "orders[1]",
        "orders[1].check",
    ]
    assert (await handle.steps("succeeded", step="check")).total == 29

    with pytest.raises(InvalidError, match='try "failed"'):
        await handle.steps("faild")
    with pytest.raises(NotFoundError, match='try "check"'):
        await handle.steps(step="chek")
    for wrong in ({"after": "x"}, {"limit": 0}):
        with pytest.raises(InvalidError):
            await handle.steps(**wrong)


async def test_a_page_of_large_outputs_ends_early_and_loses_none(app, monkeypatch):
    monkeypatch.setattr(steps, "PAGE_BYTES", 25_000)
    run = await app.run(workflow(*({"id": f"v{n}", "value": "${{ input }}"} for n in range(7))), "x" * 10_000)
    assert [len(page.items) for page in await all_pages(await app.handle(run.id))] == [3, 3, 1]


async def test_progress_sums_up_each_step_of_the_flow(app):
    progress = await Internals(app).parts((await app.run(*orders(5, 3))).id).progress()
    assert [(each.id, each.status, each.path, each.counts, each.trouble) for each in progress.steps] == [
        ("orders", "succeeded", None, {"succeeded": 5}, None),
        ("check", "failed", None, {"failed": 1, "succeeded": 4}, "failed"),
        ("hold", "waiting", "hold", {"waiting": 1}, None),
    ]
    assert progress.counts == {"waiting": 1, "failed": 1, "succeeded": 10}

    slow = workflow({"id": "naps", "forEach": "${{ input }}", "concurrency": 2, "sleep": "1d"})
    [naps] = (await Internals(app).parts((await app.run(slow, [0] * 9)).id).progress()).steps
    assert (naps.counts, naps.total) == ({"waiting": 2}, 9)

    undone = await app.run(workflow(call("pay", ticket="T") | UNDO, FAIL))
    pay, _ = (await Internals(app).parts(undone.id).progress()).steps
    assert (pay.status, pay.path) == ("compensated", "pay")


@pytest.fixture
def folded(monkeypatch):
    """The seqs that were read to be folded. Every journal counts as long."""
    seqs, apply = [], state_cache.apply

    def counting(state, event, payload):
        seqs.append(event.seq)
        apply(state, event, payload)

    monkeypatch.setattr(states, "_LONG_JOURNAL", 0)
    monkeypatch.setattr(state_cache, "apply", counting)
    return seqs


@pytest.mark.profiles("embedded", "postgres")
async def test_readers_share_one_fold_and_then_read_only_what_is_new(app, open_app, folded):
    run = await app.run(*orders(10, 3))
    reader = await open_app().handle(run.id)
    folded.clear()
    await asyncio.gather(*(reader.steps() for _ in range(5)), reader.transcript("hold"))
    with pytest.raises(NotFoundError):
        await reader.steps(step="none")
    assert (await reader.get()).steps == run.steps
    assert folded == list(range(1, run.last_seq + 1))

    again = await restored(app, run, "orders[3].check")
    folded.clear()
    assert (await reader.get()).steps == again.steps
    assert folded == list(range(run.last_seq + 1, again.last_seq + 1))


async def test_a_kept_state_is_not_shared_with_a_caller_nor_served_for_another_journal(app, site, folded):
    run = await app.run(workflow({"id": "list", "value": [1]}, call("look", text="A"), HOLD))
    handle = await app.handle(run.id)
    (await handle.steps()).items[0].output.append(2)
    (await handle.transcript("look")).input.clear()
    assert ((await handle.get()).steps[0].output, (await handle.transcript("look")).input) == (
        [1],
        {"text": "A"},
    )

    site.sql(f"UPDATE events SET at = at + 1 WHERE seq = {run.last_seq}")  # As after going back to a backup.
    folded.clear()
    await handle.steps()
    assert folded[0] == 1

    await handle.cancel()
    await handle.erase()
    with pytest.raises(NotFoundError):
        await handle.steps()


async def test_states_are_dropped_to_keep_within_a_bound(app, folded, monkeypatch):
    monkeypatch.setattr(states, "_MOST_BYTES", 1)
    first, second = [await app.handle((await app.run(workflow(HOLD))).id) for _ in range(2)]
    await first.steps()
    folded.clear()
    for handle in (second, second, first):
        await handle.steps()
    assert folded.count(1) == 2
