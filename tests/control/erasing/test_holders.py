"""An erasure ends the erased runs' hold on a file, and nobody else's."""

import pytest

from tenuto import File, tool
from tenuto.control.erasing import commands
from tenuto.files.library import Library
from tests.support.flows import HOLD, answered, call, workflow

pytestmark = pytest.mark.profiles("embedded", "postgres")

NAME = "Quenby"
ECHO = workflow({"id": "echo", "value": "${{ input }}"})
BILLS = workflow(call("bill", order=1), call("read", scan="${{ steps.bill.output }}"))


def letter(to, name="letter.txt"):
    return File.from_bytes(f"Dear {to}".encode(), name)


@tool
def read(scan: File) -> str:
    return scan.read().decode()


async def forked(app, run, step):
    return await (await (await app.handle(run.id)).fork(step)).wait()


async def test_a_fork_of_a_later_turn_does_not_keep_an_erased_turns_file(app, traces):
    erased = await app.run(ECHO, letter(NAME, f"{NAME}.txt"), thread="T")
    await app.run(ECHO, letter("Bean", "bean.txt"), thread="T")
    fork = await forked(app, await app.run(ECHO, letter("Cherry", "cherry.txt"), thread="T"), "echo")
    second = await forked(app, fork, "echo")
    await app.run(ECHO, letter("Damson", "damson.txt"), thread="T")
    assert [each.name for each in await app.files.of(second.id)] == ["cherry.txt", "bean.txt", f"{NAME}.txt"]
    await app.erase(erased.id)
    assert traces(NAME) == []
    assert [each.read() for each in await app.files.of(second.id)] == [b"Dear Cherry", b"Dear Bean"]


async def test_the_name_of_an_upload_goes_though_another_run_has_the_same_bytes(app, traces):
    other = await app.run(ECHO, letter("all"))
    run = await app.run(ECHO, (await app.files.put(letter("all", f"{NAME}.txt"))).to_json())
    await app.erase(run.id)
    assert (traces(NAME), (await app.files.get(other.id, other.output)).read()) == ([], b"Dear all")


@pytest.mark.matrix
@pytest.mark.parametrize("name", ["letter.txt", "another.txt"])
async def test_a_later_upload_of_the_same_bytes_still_waits_for_its_run(app, name, traces):
    run = await app.run(ECHO, (await app.files.put(letter("all"))).to_json())
    uploaded = await app.files.put(letter("all", name))
    await app.erase(run.id)
    other = await app.run(ECHO, uploaded.to_json())
    assert (await app.files.get(other.id, other.output)).read() == b"Dear all"
    await app.erase(other.id)
    assert traces("Dear all") == []


async def test_a_start_that_has_just_stored_the_same_bytes_is_not_refused(app, monkeypatch):
    run, put = await app.run(ECHO, letter("all")), Library.put

    async def put_and_erase(*arguments):
        stored = await put(*arguments)
        await app.erase(run.id)
        return stored

    monkeypatch.setattr(Library, "put", put_and_erase)
    other = await app.run(ECHO, letter("all"))
    assert (await app.files.get(other.id, other.output)).read() == b"Dear all"


async def test_an_effect_keeps_its_file_when_the_run_that_found_it_is_erased(open_app, traces):
    @tool(once=True, key="{order}")
    def bill(order: int) -> File:
        raise ConnectionError

    app = open_app(bill, read)
    maker = await answered(app, await app.run(BILLS), "fail")
    finder = await answered(app, await app.run(BILLS), "done", data=letter(NAME))
    await app.erase(finder.id)
    later = await app.run(BILLS)
    assert later.output == f"Dear {NAME}"
    await app.erase(maker.id)
    await app.erase(later.id)
    assert traces(NAME) == []


async def test_a_run_that_reuses_an_effect_in_the_middle_of_its_erasure_gets_its_file(open_app, monkeypatch):
    @tool(once=True, key="{order}")
    def bill(order: int) -> File:
        return letter(NAME)

    def stop(*_):
        raise InterruptedError

    app = open_app(bill, read)
    maker = await app.run(BILLS)
    with monkeypatch.context() as patched, pytest.raises(InterruptedError):
        patched.setattr(commands, "erase_intents", stop)
        await app.erase(maker.id)
    taker = await app.run(BILLS)
    assert (taker.output, (await app.erase(maker.id)).shared_with) == (f"Dear {NAME}", [taker.id])


async def test_an_erased_effect_does_not_keep_a_file_that_it_is_given_later(open_app, traces):
    @tool(once=True, key="{order}")
    def bill(order: int) -> File:
        raise ConnectionError

    app = open_app(bill, read)
    await app.erase((await answered(app, await app.run(BILLS), "fail")).id)
    await answered(app, await answered(app, await app.run(BILLS), "done", data=letter(NAME)), "fail")
    assert (await app.db.prune(0)).files == 1


async def test_the_effect_of_a_pruned_fork_keeps_its_file_while_the_origin_may_reuse_it(open_app):
    @tool(once=True)
    def bill(order: int) -> File:
        return letter(NAME)

    steps = [{"id": "ask", "ask": {"prompt": "Go?"}}, *BILLS["definition"]["steps"]]
    app = open_app(bill, read)
    origin = await app.run(workflow(*steps))
    await answered(app, await forked(app, origin, "ask"), "yes")
    assert (await app.db.prune(0)).files == 0
    assert (await answered(app, await answered(app, origin, "yes"), "reuse")).output == f"Dear {NAME}"
    assert (await app.db.prune(0)).files == 1


async def test_the_files_of_a_discarded_run_go_with_it(app, site, traces):
    run = await app.run(workflow({"id": "it", "value": 1}, HOLD), letter(NAME, f"{NAME}.txt"), thread="T")
    site.sql("DELETE FROM events WHERE run = ? AND seq = 2", run.id)
    await app.db.discard(run.id)
    await app.db.compact()
    assert traces(NAME) == []
