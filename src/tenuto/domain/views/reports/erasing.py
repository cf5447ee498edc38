"""What an erasure reports."""

from dataclasses import dataclass, field
from typing import Annotated

from tenuto.domain.views.shape import View


@dataclass(slots=True)
class Erased(View):
    """With `plan`, what would be erased."""

    runs: Annotated[int, "Child runs and forks included."] = 0
    forks: Annotated[list[str], "They go too, since they copied its data."] = field(default_factory=list)
    effects: Annotated[int, "`once` calls, of which only digests stay."] = 0
    in_doubt: Annotated[
        list[str], "The idempotency keys of those whose outcome nobody found out. They stay in doubt."
    ] = field(default_factory=list)
    shared_with: Annotated[
        list[str],
        "Runs that stay with some of its data: a fork's origin, or a sharer of an effect or file.",
    ] = field(default_factory=list)
    not_compacted: Annotated[
        str | None, "Why the store's files may still hold deleted bytes, until `tenuto db compact`."
    ] = None
