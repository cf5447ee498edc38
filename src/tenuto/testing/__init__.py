"""Help with testing flows and adapters."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tenuto.testing.cases.case import CaseResult, Problem
    from tenuto.testing.contract.suite import AdapterContract
    from tenuto.testing.fixtures import FlowTester

__all__ = ["AdapterContract", "CaseResult", "FlowTester", "Problem"]

# Each name is imported on first use, since some need pytest.
_HOMES = {
    "AdapterContract": "contract.suite",
    "CaseResult": "cases.case",
    "FlowTester": "fixtures",
    "Problem": "cases.case",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'tenuto.testing' has no attribute {name!r}")
        return getattr(import_module(f"tenuto.testing.{_HOMES[name]}"), name)
