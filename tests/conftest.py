from contextlib import AsyncExitStack

import pytest

from tenuto import Tenuto
from tests.support.model_server import ModelServer
from tests.support.outside import Outside
from tests.support.processes import Processes
from tests.support.site import Site

collect_ignore = ["model"]  # It needs a real model, which `make test-model` sets up.


def pytest_addoption(parser):
    parser.addoption("--full", action="store_true", help="every crash point and 10,000 simulated histories")


@pytest.fixture
def full(request):
    return request.config.getoption("--full")


@pytest.fixture(autouse=True)
def _no_settings_from_the_environment(monkeypatch):
    for name in ("TENUTO_STORE", "TENUTO_SECRET_KEY", "OPENAI_API_KEY", "ANTHROPIC_API_KEY"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def server():
    with ModelServer() as running:
        yield running


@pytest.fixture
def outside(tmp_path):
    world = Outside(tmp_path)
    yield world
    world.open("all")


@pytest.fixture
def site(tmp_path, server, outside):
    return Site(tmp_path, server.url)


@pytest.fixture
async def open_app(site, outside):
    """Opens another worker on the test's store. Keywords are those of tenuto.toml."""
    async with AsyncExitStack() as apps:

        def opened(*tools, **settings):
            app = Tenuto(tools=[*outside.tools(), *tools], settings=site.settings(**settings))
            apps.push_async_callback(app.close)
            return app

        yield opened
        outside.open("all")


@pytest.fixture
def app(open_app):
    return open_app()


@pytest.fixture
def processes():
    with Processes() as started:
        yield started
