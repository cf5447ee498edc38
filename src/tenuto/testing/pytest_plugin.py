"""pytest loads this wherever Tenuto is installed, so it imports nothing until a test asks for it."""

from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from tenuto.testing.fixtures import FlowTester


@pytest.fixture
def flow_tester(request: pytest.FixtureRequest) -> "FlowTester":
    """Plays Tenuto flows offline: .cases(PATH) for a cases file, and .case(FLOW, ...) for one case."""
    from tenuto.testing.fixtures import FlowTester

    return FlowTester(request.path.parent)
