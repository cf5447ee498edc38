"""The adapters by name. Nothing here imports a framework until an adapter is loaded."""

from collections.abc import Mapping

from tenuto.attempts.port import Adapter
from tenuto.domain.errors import Code, InvalidError, suggest

ABILITIES: Mapping[str, frozenset[str]] = {
    "maf": frozenset({"agent", "sequential", "concurrent", "handoff", "groupChat", "magentic"}),
}


def load_adapter(name: str) -> Adapter:
    """A new adapter, for one event loop. The caller closes it."""
    if name == "maf":
        from tenuto.adapters.maf.adapter import MafAdapter

        return MafAdapter()
    raise InvalidError(Code.INVALID_FLOW, f'there is no adapter "{name}"; {suggest(name, ABILITIES)}')
