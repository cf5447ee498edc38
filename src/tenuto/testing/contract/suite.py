"""The contract as a pytest class."""

import asyncio
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import ClassVar, TypeAlias

import pytest

from tenuto.adapters.registry import installed
from tenuto.testing.contract import models, runs, sessions
from tenuto.testing.contract.subject import Subject

Check: TypeAlias = Callable[[Subject], Awaitable[None]]

_PATIENCE_SECONDS = 60
_FOR_A_LONE_AGENT: tuple[Check, ...] = (
    sessions.start,
    sessions.tools,
    sessions.odd_replies,
    sessions.checkpoint_and_resume,
    models.live_call,
    models.provider_faults,
    runs.mcp,
    runs.structured_output,
)
_FOR_EVERY_ABILITY: tuple[Check, ...] = (
    sessions.one_owner,
    sessions.interrupt,
    sessions.unreadable_checkpoint,
    sessions.no_leak_in_errors,
    runs.approval,
    runs.incompatible_checkpoint,
    runs.cancel,
)
CHECKS = {check.__name__: check for check in (*_FOR_A_LONE_AGENT, *_FOR_EVERY_ABILITY)}


class AdapterContract:
    """Subclass it under a name that pytest collects, and set `adapter` to an installed adapter's name."""

    adapter: ClassVar[str]

    def pytest_generate_tests(self, metafunc: pytest.Metafunc) -> None:
        if metafunc.function is AdapterContract.test_contract:
            abilities = sorted(installed().require(self.adapter).abilities)
            cases = [
                (ability, name)
                for ability in abilities
                for name, check in CHECKS.items()
                if ability == "agent" or check in _FOR_EVERY_ABILITY
            ]
            metafunc.parametrize(("ability", "check"), cases)

    def test_contract(self, ability: str, check: str, tmp_path: Path) -> None:
        asyncio.run(run_check(check, Subject(self.adapter, ability, tmp_path)))


async def run_check(name: str, subject: Subject) -> None:
    """Raises AssertionError unless the adapter passes, and leaves no task behind."""
    before = asyncio.all_tasks()
    try:
        async with asyncio.timeout(_PATIENCE_SECONDS), subject.opened:
            await CHECKS[name](subject)
    except TimeoutError:
        raise AssertionError(f"the check {name} did not end: the adapter waits for something") from None
    await asyncio.sleep(0)  # A task that was just cancelled needs a turn to end.
    sessions.expect_no_task_beyond(before)
