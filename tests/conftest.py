import gc
import os
import sys
from contextlib import AsyncExitStack
from pathlib import Path

import pytest
import trustme

from tenuto import Tenuto
from tenuto.cli.main import GC_THRESHOLDS
from tests.support import sampling, templates
from tests.support.models.server import ModelServer
from tests.support.outside import Outside
from tests.support.processes import Processes
from tests.support.scratch import memory_folder
from tests.support.services.browser import Browser
from tests.support.services.oidc import CLIENT_SECRET, SECRET_VARIABLE, Provider
from tests.support.services.postgres import Postgres
from tests.support.services.seaweed import Seaweed
from tests.support.services.temporal import Temporal
from tests.support.site import Site

collect_ignore = ["interop", "model", "package"]  # They download much, and each has a target in the Makefile.


def pytest_addoption(parser):
    parser.addoption(
        "--full", action="store_true", help="every crash point, whole matrices and long simulations"
    )
    parser.addoption("--profile", default="embedded", help="for tests that name none: postgres or cluster")


def pytest_configure(config):
    installs_much = any(f"tests/{name}" in path for name in collect_ignore for path in config.args)
    if not installs_much and (folder := memory_folder()):
        os.environ.setdefault("PYTEST_DEBUG_TEMPROOT", folder)
    gc.set_threshold(*GC_THRESHOLDS)  # With the frameworks imported, every full collection is slow.


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    gc.disable()  # Nearly all that the imports make stays to the end.
    try:
        return (yield)
    finally:
        gc.freeze()
        gc.enable()


def pytest_generate_tests(metafunc):
    if marker := metafunc.definition.get_closest_marker("profiles"):
        metafunc.parametrize("profile", marker.args or ("embedded", "postgres", "cluster"))


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(config, items):
    _mark_those_that_need_a_server(items)
    yield  # Here `-m` and `-k` select.
    if not config.getoption("--full"):
        left_out = sampling.left_out(items)
        config.hook.pytest_deselected(items=list(left_out))
        items[:] = [item for item in items if item not in left_out]


def _mark_those_that_need_a_server(items):
    """Marks the tests whose profile or fixtures show that they need a server or a browser."""
    for item in items:
        profile = item.callspec.params.get("profile") if hasattr(item, "callspec") else None
        servers = {"postgres", "temporal", "browser", "seaweed", "oidc_provider"} & set(item.fixturenames)
        if profile in ("postgres", "cluster") or servers or item.get_closest_marker("deployed"):
            item.add_marker("needs_server")


@pytest.fixture
def profile(request):
    """Where `site` keeps its truth and gets its work. The marker `profiles` runs a test in several."""
    return (
        "postgres" if request.node.get_closest_marker("deployed") else request.config.getoption("--profile")
    )


@pytest.fixture(scope="session")
def postgres():
    with Postgres(disposable=True) as running:  # A test that crashes or copies the server starts its own.
        yield running


@pytest.fixture(scope="session")
def temporal(tmp_path_factory):
    with Temporal(tmp_path_factory.mktemp("temporal")) as running:
        yield running


@pytest.fixture(scope="session")
def seaweed(tmp_path_factory):
    with Seaweed(tmp_path_factory.mktemp("seaweed")) as running:
        yield running


@pytest.fixture(scope="session")
def oidc_provider(tmp_path_factory):
    with Provider(tmp_path_factory.mktemp("oidc")) as running, pytest.MonkeyPatch.context() as patch:
        patch.setenv(SECRET_VARIABLE, CLIENT_SECRET)
        patch.setattr("tenuto.sso.client.PATIENCE_SECONDS", 100)  # For a loaded machine.
        yield running


@pytest.fixture(scope="session")
def browser():
    with Browser() as running:
        yield running


@pytest.fixture
def _function_scoped_runner(request):
    """Overrides that of pytest-asyncio, to put a test with a browser on the browser's event loop."""
    if "browser" not in request.fixturenames:
        yield request.getfixturevalue("_function_scoped_runner")
        return
    browser = request.getfixturevalue("browser")
    yield browser.runner
    browser.runner.run(browser.cancel_other_tasks())


@pytest.fixture(scope="session")
def _one_authority(tmp_path_factory):
    file = tmp_path_factory.mktemp("authority") / "ca.pem"
    trustme.CA().cert_pem.write_to_path(file)
    return str(file)


@pytest.fixture
def full(request):
    return request.config.getoption("--full")


@pytest.fixture(autouse=True)
def _no_settings_from_the_environment(monkeypatch):
    for name in ("TENUTO_STORE", "TENUTO_SECRET_KEY", "OPENAI_API_KEY", "ANTHROPIC_API_KEY"):
        monkeypatch.delenv(name, raising=False)
    for name in [name for name in os.environ if name.startswith("OTEL_")]:
        monkeypatch.delenv(name)


@pytest.fixture(autouse=True)
def _cheap_starts(request, monkeypatch, _one_authority):
    folder = request.path.relative_to(Path(__file__).parent).parts[0]
    if folder not in collect_ignore:  # Every client of a vendor's would read all the world's authorities.
        monkeypatch.setenv("SSL_CERT_FILE", _one_authority)
    if folder not in ("store", "compatibility"):
        monkeypatch.setattr("tenuto.store.opening.SqliteDatabase", templates.sqlite_database)


@pytest.fixture(autouse=True)
def _no_closing_of_earlier_clients():
    """A vendor's client that is collected closes itself on the running loop, which is a later test's."""
    for name in ("openai._base_client", "anthropic._base_client"):
        if module := sys.modules.get(name):
            module.AsyncHttpxClientWrapper.__del__ = lambda _: None


@pytest.fixture(scope="module", autouse=True)
def _small_heap():
    """Or every full collection would walk all that the earlier files have imported and cached."""
    yield
    gc.collect()
    gc.freeze()


@pytest.fixture
def caplog(caplog):
    gc.collect()  # What earlier tests left behind may log as it is collected.
    return caplog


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
def site(tmp_path, server, outside, profile, request):
    deployment = {}
    if profile != "embedded":
        deployment["store"] = request.getfixturevalue("postgres").new_store()
    if profile == "cluster":
        deployment["substrate"] = request.getfixturevalue("temporal").new_substrate()
    return Site(tmp_path, server.url, deployment)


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
