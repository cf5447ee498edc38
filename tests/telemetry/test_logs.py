import hashlib
import json

from tests.support.command import finish
from tests.support.flows import call


def test_a_worker_logs_one_object_on_each_line(project):
    run = project.json("run", project.workflow(call("chatty")), "--detach")["id"]
    done = project.run("worker", "--until-idle", "--json")
    began, own, step, ended, stopped = map(json.loads, done.stdout.splitlines())
    assert (began["level"], "default" in began["message"], "stopped" in stopped["message"]) == (
        "info",
        True,
        True,
    )
    place = {"run": run, "traceId": hashlib.sha256(run.encode()).hexdigest()[:32]}
    assert own == place | {
        "at": own["at"],
        "level": "warning",
        "logger": "shop",
        "message": "two\nlines \x1b[31m \ud800",
        "step": "chatty",
        "exception": "ValueError: the cause",
    }
    failure = place | {"flow": "flow", "status": "failed", "errorCode": "tool_failed"}
    assert (failure | {"step": "chatty", "attempt": 1}).items() <= step.items()
    assert (failure.items() <= ended.items(), "step" in ended) == (True, False)
    assert ("private words" in done.stdout, done.stderr) == (False, "printed\n")


def test_a_worker_that_cannot_start_says_so_on_one_line(project):
    project.write("tenuto.toml", "telemetry.contents = true")
    [line] = project.run("worker", "--json", status=2).stdout.splitlines()
    assert 'try "content"' in json.loads(line)["error"]["message"]


def test_the_servers_log_has_its_address_but_not_the_sign_in_link(project):
    server = project.start("serve", "--port", "0", "--json")
    assert json.loads(server.stdout.readline())["message"].startswith("Serving on http://127.0.0.1:")
    server.terminate()
    done = finish(server, 0)
    assert [json.loads(line)["message"] for line in done.stdout.splitlines()] == ["The server has stopped."]
    assert "/sign-in/" in done.stderr
