"""The console in a real Chromium."""

import asyncio
from contextlib import asynccontextmanager

from playwright.async_api import async_playwright, expect

from tests.support.services.programs import find_program

PATIENCE_MS = 30_000
expect.set_options(timeout=PATIENCE_MS)
_PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}


class Browser:
    """One Chromium for many tests. Playwright is bound to an event loop, so they all run on `runner`."""

    def __enter__(self):
        # The whole browser also draws its own windows, which costs each test more than the console does.
        program = find_program("chromium-headless-shell", "install Debian's package of that name")
        self.runner = asyncio.Runner(loop_factory=asyncio.new_event_loop)
        self._driver = self.runner.run(async_playwright().start())
        launch = self._driver.chromium.launch(executable_path=program, args=["--disable-gpu"])
        self._chromium = self.runner.run(launch)
        self._own_tasks = asyncio.all_tasks(self.runner.get_loop())
        return self

    def __exit__(self, *_):
        with self.runner:
            self.runner.run(self._chromium.close())
            self.runner.run(self._driver.stop())

    async def cancel_other_tasks(self):
        """Those that a test left behind, as closing a loop of its own would."""
        others = asyncio.all_tasks() - self._own_tasks - {asyncio.current_task()}
        for task in others:
            task.cancel()
        await asyncio.gather(*others, return_exceptions=True)

    @asynccontextmanager
    async def page(self, *, phone=False, expected=None):
        """It shares no cookies, storage or cache with another test's.

        An uncaught error, or anything that the content security policy stops, fails the test, unless it is
        `expected`. `page.context.new_page()` opens another tab, with the same cookies.
        """
        faults = []

        def note(message):
            # Chromium logs as errors some answers that the console expects, such as the 401 before a sign-in.
            if message.type == "error" and not message.text.startswith("Failed to load resource"):
                faults.append(message.text)

        async with await self._chromium.new_context(
            reduced_motion="reduce",  # With no GPU, animations are costly.
            ignore_https_errors=True,  # The proxy's certificate is the test's own.
            **(_PHONE if phone else {}),
        ) as context:
            context.set_default_timeout(PATIENCE_MS)
            context.on("weberror", lambda event: faults.append(event.error.stack))
            context.on("console", note)
            yield await context.new_page()
        assert [each for each in faults if not (expected and expected in each)] == []


async def visit(page, place):
    await page.goto(f"{page.url.partition('#')[0]}#/{place}")


async def press(within, name, role="button"):
    """With a finger on a phone, and else with the mouse."""
    target = within.get_by_role(role, name=name, exact=True)
    await (target.tap() if target.page.viewport_size == _PHONE["viewport"] else target.click())


async def middle_of(button):
    """Its place on the screen, once it has settled there and takes a tap."""
    await button.click(trial=True)
    box = await button.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


async def has_status(page, status):
    await expect(page.locator(".heading .badge")).to_have_text(status)


async def step_is(page, step, status):
    await expect(page.locator(f".box[data-key={step}]")).to_have_attribute("data-status", status)
