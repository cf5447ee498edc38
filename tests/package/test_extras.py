"""The wheel with one extra alone runs a flow that needs that extra, against a server on this machine."""

import json
import threading
import time
import tomllib
from contextlib import closing
from http.server import BaseHTTPRequestHandler, HTTPServer

import aio_pika
import pytest

from tests.package.installation import ROOT, Installation
from tests.support.command import Project
from tests.support.flows import lone_agent
from tests.support.services import seaweed as s3
from tests.support.services.a2a_agent import A2aAgent, delegating
from tests.support.services.collector import Collector
from tests.support.services.rabbitmq import RabbitMq

TRIED = set()
SCRIPTED = {"default": {"provider": "script", "script": "script.yaml"}}
OWN_AGENTS = {
    "pydantic-ai": "from pydantic_ai import Agent\nmine = Agent('test', instructions='Write.')",
    "openai-agents": "import agents\nagents.set_trace_processors([])\nmine = agents.Agent('mine')",
}


def as_toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key} = {as_toml(each)}" for key, each in value.items()) + "}"
    return f"[{', '.join(map(as_toml, value))}]" if isinstance(value, list) else json.dumps(value)


@pytest.fixture
def run(extra, wheel, tmp_path):
    """Runs the starter flow, or the one given, with those keys of tenuto.toml."""
    installation, project = Installation(tmp_path, f"tenuto[{extra}] @ {wheel.as_uri()}"), Project(tmp_path)
    installation.run(tmp_path, "init")

    def succeeded(*words, flow=None, env=None, **settings):
        settings = {"tools": ["tools.py"], "models": SCRIPTED} | settings
        project.write("tenuto.toml", "".join(f"{key} = {as_toml(each)}\n" for key, each in settings.items()))
        if flow:
            project.write("flow.yaml", json.dumps(flow))
        words = words or ("-i", "cats")
        return json.loads(installation.run(tmp_path, "run", "flow.yaml", *words, "--json", env=env).stdout)

    return succeeded


def with_extra(*names):
    TRIED.update(names)
    return pytest.mark.parametrize("extra", names)


def test_every_extra_is_tried():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert set(project["optional-dependencies"]) == TRIED


@with_extra("postgres")
def test_the_run_is_in_postgres(run, postgres):
    store = postgres.new_store()
    done = run(store=store)
    assert postgres.sql(f"SELECT id FROM {store.rpartition('=')[2]}.runs") == [(done["id"],)]


@with_extra("temporal")
def test_the_steps_come_through_temporal(run, postgres, temporal):
    assert "cats" in run(store=postgres.new_store(), substrate=temporal.new_substrate())["output"]["note"]


@with_extra("s3")
def test_a_file_goes_to_the_bucket_and_from_there_to_the_model(run, seaweed, server, site, tmp_path):
    (tmp_path / "note.txt").write_text("Cats purr.")
    flow = lone_agent(attach="${{ input.scan }}")
    settings = {"files": seaweed.new_files(), "models": {"default": site.profile()}}
    run("--file", "scan=note.txt", flow=flow, env=s3.KEY, **settings)
    assert "Cats purr." in str(server.requests)
    assert not any(each.is_file() for each in tmp_path.glob(".tenuto/*-files/**/*"))


@with_extra("amqp")
async def test_the_broker_gets_the_end_of_the_run(run, tmp_path_factory):
    with RabbitMq(tmp_path_factory.mktemp("rabbitmq")) as broker:
        async with await aio_pika.connect(broker.url) as connection:
            channel = await connection.channel()
            queue = await channel.declare_queue(exclusive=True)
            await queue.bind(await channel.declare_exchange("ends", "topic", durable=True), "RunSucceeded.#")
            done = run(amqp=[{"url_env": "BROKER", "exchange": "ends"}], env={"BROKER": broker.url})
            assert (await queue.get(timeout=60)).correlation_id == done["id"]


@with_extra("otel")
def test_the_collector_gets_the_trace(run):
    with closing(Collector()) as collector:
        run(env={"OTEL_EXPORTER_OTLP_ENDPOINT": collector.url})
    assert any("count_words" in span.name for span in collector.spans)


@with_extra("a2a")
def test_a_remote_agent_answers(run):
    with closing(A2aAgent()) as agent:
        assert run(flow=delegating("refund"), a2a={"billing": {"url": agent.url}})["output"] == "did refund"


@with_extra("pydantic-ai", "openai-agents")
def test_the_adapter_runs_an_agent_and_an_own_agent_runs_too(run, extra, site, server, tmp_path):
    flow = lone_agent("count_words", agent={"adapter": extra})
    run(flow=flow, models={"default": site.profile()})
    assert [each["role"] for each in server.requests[-1]["messages"]][-1] == "tool"

    wrapping = "import tenuto\nwriter = tenuto.agent(mine, name='writer', profile='default')"
    (tmp_path / "own.py").write_text(f"{OWN_AGENTS[extra]}\n{wrapping}")
    direct = {"name": "own", "definition": {"flowKind": "direct", "agent": "writer"}}
    assert "cats" in run(flow=direct, agents=["own.py"])["output"]


@with_extra("anthropic")
def test_claude_needs_no_package(run, site, server):
    profile = site.profile(provider="anthropic", base_url=server.url_for("anthropic"))
    run(flow=lone_agent(), models={"default": profile})
    assert server.paths == ["/v1/messages"]


@with_extra("bedrock")
def test_a_request_to_bedrock_is_signed(run, site, server):
    env = {"AWS_ACCESS_KEY_ID": "AKID", "AWS_SECRET_ACCESS_KEY": "hush", "AWS_REGION": "eu-west-1"}
    run(flow=lone_agent(), models={"default": site.profile(provider="bedrock", auth="identity")}, env=env)
    assert server.headers[0]["authorization"].startswith("AWS4-HMAC-SHA256 Credential=AKID/")


class _Tokens(BaseHTTPRequestHandler):
    """The endpoint at which App Service gives a managed identity its tokens."""

    def do_GET(self):
        body = json.dumps({"access_token": "entra-token", "expires_on": int(time.time()) + 3600}).encode()
        self.send_response(200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)


@with_extra("azure")
def test_a_request_to_azure_has_the_identitys_token(run, site, server):
    with HTTPServer(("127.0.0.1", 0), _Tokens) as tokens:
        threading.Thread(target=tokens.serve_forever, daemon=True).start()
        env = {
            "AZURE_TOKEN_CREDENTIALS": "ManagedIdentityCredential",
            "IDENTITY_ENDPOINT": f"http://127.0.0.1:{tokens.server_port}/token",
            "IDENTITY_HEADER": "any",
        }
        run(flow=lone_agent(), models={"default": site.profile(provider="azure", auth="identity")}, env=env)
        tokens.shutdown()
    assert server.headers[0]["authorization"] == "Bearer entra-token"
