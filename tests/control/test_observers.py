import asyncio

from tests.support.flows import call, journal, workflow

CHAIN = workflow(call("look", text="${{ item }}") | {"forEach": "input", "concurrency": 1})


async def test_observers_come_and_go_from_any_position_and_miss_nothing(open_app):
    handle = await open_app().start(CHAIN, [str(number) for number in range(150)])
    watcher = await open_app().handle(handle.id)

    async def leaving_every(count):
        seen = []
        while not seen or seen[-1].type != "RunSucceeded":
            async for event in watcher.events(after=len(seen)):
                seen.append(event)
                if not len(seen) % count:
                    break
        return [event.seq for event in seen]

    stalled = handle.events()
    await anext(stalled)
    run, *views = await asyncio.gather(handle.result(), *map(leaving_every, (7, 50, 10_000)))
    assert views == [list(range(1, run.last_seq + 1))] * 3
    await stalled.aclose()


async def test_an_event_has_the_documented_shape(app):
    run = await app.run(CHAIN, ["a"])
    last = (await journal(app, run))[-1].to_json()
    assert list(last) == ["id", "run", "generation", "seq", "type", "at", "step", "data"]
    assert (last["run"], last["type"], last["data"]["output"]) == (run.id, "RunSucceeded", ["found a"])
