"""`app.spend`."""

from typing import cast, get_args

from tenuto.api.runtime import Runtime
from tenuto.control.queries import spending
from tenuto.domain.errors import Code, InvalidError, suggest
from tenuto.domain.run_filter import RunFilter
from tenuto.domain.times import now_ms
from tenuto.domain.views.reports.spend import Spend, SpendBy


async def report(runtime: Runtime, by: str, wanted: RunFilter) -> Spend:
    if by not in (known := get_args(SpendBy)):
        message = f"spend cannot be summed by {str(by)[:80]!r}; {suggest(str(by), known)}"
        raise InvalidError(Code.INVALID_INPUT, message)
    if runtime.absent_store:
        return spending.of_no_store(cast(SpendBy, by), wanted, now_ms())
    return await runtime.observers.read(spending.report, cast(SpendBy, by), wanted)
