"""The last release's real worker, beside the migration."""

import json
import signal
import sqlite3
from contextlib import closing

import pytest

from tests.support.command import Project, finish, read_until
from tests.support.faults import released
from tests.support.flows import call
from tests.support.outside import eventually
from tests.support.processes import freeze

pytestmark = pytest.mark.profiles("embedded", "postgres")

TOOLS = """
import pathlib, time
from tenuto import tool

@tool(once=True, key="{ticket}")
def pay(ticket: str) -> str:
    with open("calls.log", "a") as log:
        log.write(ticket + "\\n")
    while not pathlib.Path("open").exists():
        time.sleep(0.01)
    return ticket

@pay.reconcile
def find(ticket: str) -> str | None:
    return ticket if ticket in open("calls.log").read().split() else None
"""


@pytest.fixture(scope="module")
def old(tmp_path_factory):
    return released.unpack(tmp_path_factory.mktemp("released"))


@pytest.fixture
def project(site):
    with closing(Project(site.folder)) as made:
        made.write("tools.py", TOOLS)
        store = json.dumps(site.settings().store)
        made.write("tenuto.toml", f'store = {store}\ntools = ["tools.py"]\nworker.lease = "2s"\n')
        made.workflow(call("pay", "first", ticket="A"), call("pay", "second", ticket="B"))
        yield made


@pytest.fixture
def sql(site, request):
    """Through no Tenuto, which would migrate the store."""

    def query(statement):
        if site.deployment:
            schema = site.deployment["store"].rpartition("=")[2]
            return request.getfixturevalue("postgres").sql(statement.replace("FROM ", f"FROM {schema}."))
        with closing(sqlite3.connect(site.store)) as file:
            return file.execute(statement).fetchall()

    return query


async def paying_worker(project, old, outside):
    project.run("run", "flow.json", "--detach", env=old)
    worker = project.start("worker", env=old)
    await outside.sees("A")
    return worker


async def test_a_new_worker_waits_for_the_old_one_and_nothing_migrates_under_it(
    project, old, outside, sql, profile
):
    settings = project.folder / "tenuto.toml"
    settings.write_text(settings.read_text().replace('"2s"', '"1m"'))  # This lease must not run out.
    old_worker = await paying_worker(project, old, outside)
    [run] = project.json("ls")
    assert project.json("cancel", run["id"], status=1)["error"]["code"] == "store_in_use"
    assert "stop them first" in project.run("db", "migrate", status=1).stderr
    new_worker = project.start("worker")
    read_until(new_worker.stderr, "waiting for the store")
    assert sql("SELECT version FROM tenuto_migrations") == [(1,)]

    old_worker.terminate()
    read_until(old_worker.stderr, "Stopping")
    project.write("open", "")
    finish(old_worker, 0)
    await eventually(lambda: sql("SELECT status FROM runs") == [("succeeded",)])
    assert (outside.calls(), sql("SELECT 1 FROM requests")) == (["A", "B"], [])
    assert "upgrade Tenuto" in project.run("ls", env=old, status=1).stderr


async def test_an_old_worker_that_slept_through_the_migration_records_and_pays_nothing(
    project, old, outside, sql, site
):
    old_worker = await paying_worker(project, old, outside)
    freeze(old_worker, site)
    new_worker = project.start("worker")  # It migrates once the old one's lease has run out.
    await eventually(lambda: len(sql("SELECT 1 FROM tenuto_migrations")) > 1)
    await outside.sees("B")
    project.write("open", "")
    await eventually(lambda: sql("SELECT status FROM runs") == [("succeeded",)])
    new_worker.terminate()
    finish(new_worker, 0)
    project.run("run", project.workflow(call("pay", ticket="C"), name="later"), "--detach")
    state = "SELECT count(*) FROM events UNION ALL SELECT max(expires_at) FROM workers"
    before = sql(state)

    old_worker.send_signal(signal.SIGCONT)
    for _ in range(2):  # Half a second apart, in which it has looked for work and tried its heartbeat too.
        read_until(old_worker.stderr, "this Tenuto is older than the store's format; upgrade Tenuto")
    assert (outside.calls(), sql(state)) == (["A", "B"], before)


@pytest.mark.profiles("postgres")
def test_a_process_that_froze_inside_a_read_does_not_hold_the_migration_up(project, old, site, postgres):
    import psycopg

    project.run("db", "migrate", env=old)
    with closing(psycopg.connect(postgres.url, application_name="tenuto")) as frozen:
        frozen.execute(f"SELECT 1 FROM {site.deployment['store'].rpartition('=')[2]}.jobs")
        assert project.json("db", "migrate")["format"] > 1


@pytest.mark.matrix
@pytest.mark.parametrize("body", [{"ask": {"prompt": "Well?"}}, {"flow": "asking"}], ids=["step", "child"])
def test_items_that_the_old_release_kept_behind_waiting_ones_start_by_themselves(body, project, old, sql):
    project.run("publish", project.workflow({"id": "a", "ask": {"prompt": "Well?"}}, name="asking"), env=old)
    each = project.workflow({"id": "all", "forEach": list(range(5)), "concurrency": 2, **body}, name="each")
    project.run("run", each, "--detach", env=old)
    assert len(sql("SELECT 1 FROM requests")) == 2

    project.run("db", "verify")
    project.run("worker", "--until-idle")

    assert len(sql("SELECT 1 FROM requests")) == 5
    project.run("db", "verify")


def wiring(safeguards):
    body = 'open("calls.log", "a").write(ticket + "\\n")'
    return f"from tenuto import tool\n@tool({safeguards})\ndef pay(ticket: str) -> None:\n    {body}\n"


@pytest.mark.matrix
@pytest.mark.parametrize("chance", [["publish", "flow.json"], ["worker", "--until-idle"]], ids=lambda c: c[0])
def test_its_runs_keep_the_safeguards_that_this_version_first_saw(chance, project, old, outside):
    project.write("tools.py", wiring('once=True, key="{ticket}", approval=True'))
    project.run("publish", project.workflow(call("pay", ticket="T"), name="child"), env=old)
    project.workflow({"id": "hold", "signal": "go"}, {"id": "sub", "flow": "child"})
    runs = [project.run("run", "flow.json", "--detach", env=old).stdout.strip() for _ in range(2)]
    project.run(*chance)
    project.write("tools.py", wiring(""))

    for run in runs:
        project.run("signal", run, "go")
        assert [each["kind"] for each in project.json("resume", run, status=3)["requests"]] == [
            "toolApproval"
        ]
        project.run("answer", run, "approve")
    project.run("worker", "--until-idle")

    assert (outside.calls(), {run["status"] for run in project.json("ls")}) == (["T"], {"succeeded"})


async def test_an_ordinary_call_that_it_lost_is_reconciled_if_the_upgrade_adds_once(project, old, outside):
    project.write("tools.py", TOOLS.partition("@pay.reconcile")[0].replace('once=True, key="{ticket}"', ""))
    worker = await paying_worker(project, old, outside)
    worker.kill()
    project.write("tools.py", TOOLS)
    project.write("open", "")

    project.start("worker")

    await outside.sees("B")
    assert outside.calls() == ["A", "B"]


def test_a_backup_of_its_store_is_one_that_it_opens_and_is_known_as_a_backup_later(
    project, old, outside, sql
):
    project.write("open", "")
    project.write("tools.py", TOOLS.partition("@pay.reconcile")[0])
    run = project.run("run", "flow.json", "--detach", env=old).stdout.strip()

    project.run("db", "backup", "monday.db")

    monday, as_taken = {"TENUTO_STORE": "sqlite:///monday.db"}, (project.folder / "monday.db").read_bytes()
    project.run("db", "verify", env=monday)
    assert (project.folder / "monday.db").read_bytes() == as_taken
    assert "no problems" in project.run("db", "verify", env=old | monday).stdout
    project.run("resume", run, env=old)
    assert "from a backup" in project.run("resume", run, env=monday, status=3).stderr
    assert outside.calls() == ["A", "B"]
