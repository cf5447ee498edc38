import asyncio
import json
import subprocess
from pathlib import Path

import jsonschema_rs
import pytest
import yaml

from tenuto import File
from tenuto.server.api import create_api
from tests.support.api import events_of, said
from tests.support.flows import call, lone_agent, workflow
from tests.support.schedules import IDLE
from tests.support.senders import HOOKS
from tests.support.services.programs import find_program
from tests.support.threads import chat

ROOT = Path(__file__).parents[2]
BUSY = workflow(
    lone_agent()["definition"]["steps"][0],
    {"id": "pick", "switch": [{"if": "true", "steps": [call("look", text="a") | {"forEach": [1]}]}]},
    call("gated", text="x") | {"compensate": {"say": "undone"}},
    {"id": "ask", "needs": [], "ask": {"prompt": "?", "form": {}, "escalate": {"after": "1h", "to": ["b"]}}},
    name="busy",
    triggers=[IDLE],
)


def mistakes(document, schema, value):
    validator = jsonschema_rs.validator_for(schema | {"components": document["components"]}, offline=True)
    return [error.message for error in validator.iter_errors(value)]


async def test_the_flow_language_is_there_with_its_discriminators(address, admin):
    document = said(await admin.get(f"{address}/openapi.json"))
    schemas = document["components"]["schemas"]
    kinds = schemas["Flow"]["properties"]["definition"]["discriminator"]
    strategies = schemas["OrchestrationRecord"]["properties"]["pattern"]["discriminator"]
    assert (kinds["propertyName"], strategies["propertyName"]) == ("flowKind", "strategy")
    targets = [*kinds["mapping"].values(), *strategies["mapping"].values()]
    assert len([each for each in targets if each.removeprefix("#/components/schemas/") in schemas]) == 8
    desk = yaml.safe_load((ROOT / "examples/refund-desk/flow.yaml").read_text())
    assert mistakes(document, schemas["Flow"], desk) == []
    assert mistakes(document, schemas["Flow"], desk | {"definition": {"flowKind": "other"}})


async def test_no_answer_holds_a_field_that_the_document_lacks(app, open_app, address, admin):
    document = said(await admin.get(f"{address}/openapi.json"))
    for schema in document["components"]["schemas"].values():
        schema["additionalProperties"] = False
    await app.run(chat("look"), "look it", thread="t")
    run = await app.run(BUSY, thread="t")
    await app.publish(BUSY)
    await app.triggers.fire("busy", "idle")
    post = await open_app(hooks=HOOKS).hooks.send("github", {})
    named = {"id": run.id, "name": "busy", "step": "main", "trigger": "idle", "post": post.id}
    queries = {"get_thread": {"id": "t"}, "upload_file": {"name": "a.json"}}
    going_back = {"from": "main", "plan": True}
    bodies = {"publish_flow": BUSY, "restore_run": going_back, "fork_run": going_back, "upload_file": 1}
    for path, operations in document["paths"].items():
        for method, operation in operations.items():
            name = operation["operationId"]
            if name in bodies or (method == "get" and name != "stream_events" and "{digest}" not in path):
                url = address + path.format(**named, request=run.requests[0].id)
                response = await admin.request(method, url, params=queries.get(name), json=bodies.get(name))
                content = operation["responses"][str(response.status_code)]["content"]["application/json"]
                assert mistakes(document, content["schema"], response.json()) == [], name
    async with admin.stream("GET", f"/runs/{run.id}/events") as response:
        event = await anext(events_of(response))
    assert mistakes(document, {"$ref": "#/components/schemas/Event"}, event) == []


@pytest.mark.matrix
async def test_schemathesis_finds_no_server_error_and_nothing_undocumented(app, address, tmp_path, full):
    program = find_program("schemathesis", "make test installs it", [ROOT / ".tools/schemathesis/bin"])
    note = File.from_bytes(b"a", "note.txt")
    secret, run = await app.tokens.create("fuzzer", "admin"), await app.run(BUSY, note, thread="t")
    ended = await app.run(workflow({"id": "a", "value": 1}))
    # Real ids, or nearly every request would stop at 404. Only an ended run's stream ever closes.
    real = {"path.id": run.id, "path.request": run.requests[0].id, "body.flow": "busy"}
    real |= {"path.name": "busy", "path.release": 1, "path.step": "main", "query.id": "t"}
    real |= {"path.digest": note.digest}
    (tmp_path / "schemathesis.toml").write_text(
        f"[parameters]\n{''.join(f'{json.dumps(k)} = {json.dumps(v)}{chr(10)}' for k, v in real.items())}"
        f'[[operations]]\ninclude-operation-id = "stream_events"\nparameters = {{"path.id" = "{ended.id}"}}\n'
        # Walking every bound of the flow language takes too long; it is fuzzed all the same.
        '[[operations]]\ninclude-operation-id = "publish_flow"\nphases.coverage.enabled = false\n'
    )
    checks = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"
    command = [program, "run", f"{address}/openapi.json", "--checks", checks]
    command += ["--header", f"Authorization: Bearer {secret}", "--header", "X-Tenuto-Console: 1"]
    command += [
        "--phases",
        "coverage,fuzzing" if full else "fuzzing",
        "--max-examples",
        "100" if full else "8",
    ]
    command += ["--suppress-health-check", "all", "--no-color", *([] if full else ["--seed", "1"])]
    done = await asyncio.to_thread(subprocess.run, command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    documented = create_api(None, asyncio.Event()).openapi()["paths"].values()
    assert f"Tested: {sum(map(len, documented))}" in done.stdout
