import asyncio
from contextlib import AsyncExitStack, asynccontextmanager

import pytest

from tenuto.server.serving import serving
from tests.support.api import client
from tests.support.command import Project
from tests.support.services.nginx import Nginx


@pytest.fixture
def deployed(request):
    """The marker `deployed` puts `app` on PostgreSQL, `serve` behind `nginx`, and `page` on a touch phone."""
    return request.node.get_closest_marker("deployed") is not None


@pytest.fixture
def nginx(deployed, tmp_path_factory):
    proxy = deployed and Nginx(tmp_path_factory.mktemp("nginx"))
    yield proxy
    if proxy:
        proxy.crash()


@pytest.fixture
async def serve(nginx):
    """Serves an app and works on its runs, as `tenuto serve` does, and gives the address."""

    @asynccontextmanager
    async def working(app):
        task = asyncio.create_task(app.work())
        yield
        task.cancel()

    async with AsyncExitStack() as stack:

        async def served(app):
            await stack.enter_async_context(working(app))
            direct = await stack.enter_async_context(serving(app, "127.0.0.1", 0))
            return await asyncio.to_thread(nginx.forward_to, direct) if nginx else direct

        yield served


@pytest.fixture
async def address(app, serve):
    return await serve(app)


@pytest.fixture
async def caller(app, address):
    """Makes a token, and a client that sends it. With no name, the client sends none."""
    async with AsyncExitStack() as clients:

        async def made(name=None, role="operator", groups=(), **limits):
            secret = name and await app.tokens.create(name, role, groups, **limits)
            return await clients.enter_async_context(client(address, secret))

        yield made


@pytest.fixture
async def admin(caller):
    return await caller("ada", "admin")


@pytest.fixture
def project(tmp_path, site, monkeypatch):
    """Its commands use the same store as `app`."""
    if site.deployment:
        monkeypatch.setenv("TENUTO_STORE", site.deployment["store"])
    made = Project(tmp_path)
    yield made
    made.close()


@pytest.fixture
async def page(browser, deployed):
    async with browser.page(phone=deployed) as opened:
        yield opened


@pytest.fixture
def sign_in(app, address, page):
    async def signed_in(name="ada", role="admin", groups=(), page=page):
        await page.goto(address)
        await page.get_by_label("Token").fill(await app.tokens.create(name, role, groups))
        await page.keyboard.press("Enter")
        await page.get_by_role("button", name="Sign out").wait_for()

    return signed_in
