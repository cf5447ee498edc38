"""Running all the checks side by side, each within the time limit."""

import asyncio
from collections.abc import Awaitable

from tenuto.doctor.hooks import check_hook
from tenuto.doctor.issuer import check_issuer
from tenuto.doctor.mcp import check_server
from tenuto.doctor.models import check_profile
from tenuto.doctor.outcome import Outcome
from tenuto.doctor.remote_agents import check_remote_agent
from tenuto.doctor.sinks import check_sink
from tenuto.doctor.store import check_store
from tenuto.domain.config.settings import Settings
from tenuto.domain.errors import Code, InvalidError
from tenuto.domain.times import format_duration, parse_duration
from tenuto.domain.views.reports.diagnosis import Check, CheckKind, Diagnosis


async def diagnose(settings: Settings, timeout: str | float) -> Diagnosis:
    limit_ms, home, url, oidc = _limit_ms(timeout), settings.home, settings.public_url, settings.oidc
    wanted: list[tuple[CheckKind, str, Awaitable[Outcome]]] = [
        ("store", "store", check_store(settings.store, home)),
        *(("model", name, check_profile(name, each)) for name, each in settings.models.items()),
        *(("mcp", name, check_server(name, each, home)) for name, each in settings.mcp.items()),
        *(("a2a", name, check_remote_agent(name, each)) for name, each in settings.a2a.items()),
        *(("oidc", each.issuer, check_issuer(each, url or "")) for each in [oidc] if each),
        *(("sink", each.id, check_sink(each, url)) for each in settings.sinks),
        *(("hook", name, check_hook(name, settings.hooks, url)) for name in settings.hooks),
    ]
    checks = await asyncio.gather(*(_finished(*each, limit_ms) for each in wanted))
    return Diagnosis(all(check.status != "fault" for check in checks), list(checks))


def _limit_ms(timeout: str | float) -> int:
    try:
        if limit_ms := parse_duration(timeout):
            return limit_ms
        problem = "give more than 0, as in 30s"
    except ValueError as error:
        problem = str(error)
    raise InvalidError(Code.INVALID_INPUT, f"the timeout is wrong; {problem}")


async def _finished(kind: CheckKind, name: str, check: Awaitable[Outcome], limit_ms: int) -> Check:
    try:
        async with asyncio.timeout(limit_ms / 1000):
            outcome = await check
    except TimeoutError:
        cure = "check its address and what lies on the way; if it is only slow, give a longer timeout"
        outcome = Outcome("fault", f"it did not answer within {format_duration(limit_ms)}", cure)
    except Exception as error:  # Nothing has taken the secrets out of its text, so that is not shown.
        cure = "check its settings for a value that cannot be used; if there is none, this is a bug in Tenuto"
        outcome = Outcome("fault", f"the check stopped with {type(error).__name__}", cure)
    return Check(kind, name, *outcome)
