import os
import socket
import ssl
from urllib.parse import urlsplit

import pytest
import trustme

from tenuto import InvalidError
from tenuto.network.proxies import proxy_for
from tests.support.flows import call, lone_agent, until_event, workflow
from tests.support.models.server import PROVIDERS, ModelServer
from tests.support.services.collector import Collector
from tests.support.services.mcp_process import HttpServer
from tests.support.services.receiver import SECRET, Receiver
from tests.support.services.socks import Socks

LOOK = call("look", text="a")
ASK = {"id": "ask", "agent": "helper", "prompt": "Go."}


@pytest.fixture(autouse=True)
def environment(monkeypatch):
    for name in list(os.environ):
        if name.upper().endswith(("_PROXY", "_CA_BUNDLE")) or name.startswith("SSL_CERT_"):
            monkeypatch.delenv(name)

    def set_all(**variables):
        for name, value in variables.items():
            monkeypatch.setenv(name, str(value))

    set_all(HOOK_SECRET=SECRET, KIT_TOKEN="open-sesame")
    return set_all


@pytest.fixture
def socks():
    with Socks() as running:
        yield running


@pytest.fixture
def others():
    mcp, receiver, collector = HttpServer(), Receiver(), Collector()
    yield mcp, receiver, collector
    mcp.stop()
    receiver.close()
    collector.close()


@pytest.mark.parametrize(
    ("address", "exempt", "not_exempt"),
    [
        (
            "https://api.example.com/v1",
            ["*", "a, *", "EXAMPLE.com", ".example.com", "*.example.com", "api.example.com:443"],
            ["", ",", ".", "ample.com", "example.com:80", "http://example.com", "a:b", "[", "10.0.0.0/8"],
        ),
        ("http://10.1.2.3:8080", ["10.1.2.3", "10.0.0.0/8", "10.1.2.3:8080"], ["10.2.0.0/16", "::1"]),
        ("http://[::1]:8080", ["::1", "[::1]", "[::1]:8080"], ["127.0.0.1"]),
    ],
)
def test_no_proxy_is_read_as_other_programs_read_it(environment, address, exempt, not_exempt):
    for entry in exempt + not_exempt:
        environment(ALL_PROXY="127.0.0.1:1", NO_PROXY=entry)
        assert (proxy_for(address) is None) == (entry in exempt), entry


@pytest.mark.parametrize("way", ["through", "past", "past a malformed one"])
async def test_every_client_goes_through_the_proxy_or_past_it(
    open_app, site, server, environment, socks, others, way
):
    mcp, receiver, collector = others
    environment(
        ALL_PROXY="socks4://127.0.0.1:1" if "malformed" in way else socks.url,
        NO_PROXY="" if way == "through" else "127.0.0.1",
        OTEL_EXPORTER_OTLP_ENDPOINT=collector.url,
    )
    app = open_app(
        models={each: site.profile(provider=each, base_url=server.url_for(each)) for each in PROVIDERS},
        mcp={"kit": {"url": mcp.url, "bearer_token_env": "KIT_TOKEN"}},
        webhooks=[receiver.hook()],
    )
    for adapter in ("maf", "pydantic-ai"):
        socks.ports.discard(port := urlsplit(server.url).port)  # An adapter's providers share connections.
        for provider in PROVIDERS:
            run = await app.run(lone_agent("kit.add", agent={"adapter": adapter, "model": provider}))
            assert (run.status, port in socks.ports) == ("succeeded", way == "through")
    await receiver.accepts(6)
    await app.close()
    assert collector.spans
    everyone = {urlsplit(each.url).port for each in (server, *others)}
    assert socks.ports == (everyone if way == "through" else set())


@pytest.mark.matrix
@pytest.mark.parametrize("client", ["model", "mcp", "webhook", "telemetry"])
@pytest.mark.parametrize(
    ("variable", "value"),
    [
        ("ALL_PROXY", "socks4://me:hunter2@127.0.0.1:1"),
        ("http_proxy", "http://me:hunter2@127.0.0.1:port"),
        ("SSL_CERT_FILE", "missing.pem"),
        ("SSL_CERT_FILE", __file__),
        ("SSL_CERT_DIR", "missing"),
    ],
)
async def test_a_bad_variable_is_refused_before_any_step(
    open_app, server, outside, environment, client, variable, value
):
    await open_app().publish(workflow(LOOK, ASK) if client == "model" else workflow(LOOK))
    settings = {}
    if client == "mcp":
        mcp = HttpServer()
        settings = {"mcp": {"kit": {"url": mcp.url, "bearer_token_env": "KIT_TOKEN"}}}
        try:
            await open_app(**settings).publish(workflow(LOOK, call("kit.add", "add", a=1)))
        finally:
            mcp.stop()
    elif client == "webhook":
        settings = {"webhooks": [{"url": server.url, "secret_env": "HOOK_SECRET"}]}
    elif client == "telemetry":
        environment(OTEL_EXPORTER_OTLP_ENDPOINT=server.url)
    environment(**{variable: value})
    with pytest.raises(InvalidError, match=variable) as caught:
        await open_app(**settings).run("test")
    assert "hunter2" not in caught.value.message
    assert not outside.calls("look")


async def test_a_proxy_that_wants_a_password_fails_the_step_at_once(app, environment, socks):
    socks.wants_password = True
    environment(ALL_PROXY=socks.url)
    run = await app.run(lone_agent())
    assert run.error.code == "invalid_config"
    assert "through the proxy in ALL_PROXY" in run.error.message


async def test_a_proxy_that_is_away_is_named(app, environment):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        environment(HTTP_PROXY=f"127.0.0.1:{deaf.getsockname()[1]}")
        fault = await until_event(await app.start(lone_agent()), "ModelCallFailed")
    assert "through the proxy in HTTP_PROXY" in str(fault.data)


async def test_a_private_authority_is_trusted_once_it_is_named(open_app, site, environment, tmp_path):
    authority, tls = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    model = ModelServer(tls=tls)
    models = {"default": site.profile(base_url=model.url.replace("http", "https"), retry_for=0)}
    with model:
        assert "certificate is not trusted" in (await open_app(models=models).run(lone_agent())).error.message
        environment(SSL_CERT_FILE=tmp_path / "ca.pem")
        assert (await open_app(models=models).run(lone_agent())).status == "succeeded"
