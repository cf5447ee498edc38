"""`app.limits`."""

from tenuto.api.runtime import Runtime
from tenuto.control.limits import queries
from tenuto.domain.views.reports.limits import LimitState


async def states(runtime: Runtime) -> list[LimitState]:
    return [] if runtime.absent_store else await runtime.observers.read(queries.states)
