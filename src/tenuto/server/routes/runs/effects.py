"""What a run's `once` tools did."""

from collections import Counter
from typing import Annotated

from fastapi import APIRouter, Query

from tenuto.domain.data.values import encode
from tenuto.domain.limits import MEGABYTE
from tenuto.domain.views.effects import EffectStatus
from tenuto.server import shapes
from tenuto.server.access import Guarded
from tenuto.server.parameters import Handle, Limit
from tenuto.server.replies import Reply

router = APIRouter(tags=["runs"], route_class=Guarded)

_PAGE_BYTES = 4 * MEGABYTE


@router.get("/runs/{id}/effects", response_model=shapes.EffectPage)
async def list_effects(
    run: Handle,
    status: Annotated[
        EffectStatus | None, Query(description="Only those that `counts` counts as such.")
    ] = None,
    limit: Limit = 50,
    cursor: Annotated[
        str | None, Query(pattern="^[0-9]{1,9}$", description="The `next` of the page before.")
    ] = None,
) -> Reply:
    """Those of the run and its child runs, oldest first. `counts` leaves out compensations' own calls."""
    effects = await run.effects()
    counted = [each for each in effects if not each.compensates]
    wanted = [each for each in counted if each.status is status] if status else effects
    start, items, size = int(cursor or 0), [], 0
    for effect in wanted[start : start + limit]:
        items.append(effect.to_json())
        if (size := size + len(encode(items[-1]))) > _PAGE_BYTES:
            break
    end, counts = start + len(items), Counter(each.status for each in counted)
    kinds = sorted(Counter((each.tool, each.status) for each in counted).items())
    return Reply(
        {
            "items": items,
            "next": str(end) if end < len(wanted) else None,
            "counts": {str(each): counts[each] for each in EffectStatus},
            "tools": [{"tool": tool, "status": str(fate), "count": count} for (tool, fate), count in kinds],
        }
    )
