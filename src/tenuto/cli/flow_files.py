"""A flow that is named on the command line."""

import os

from tenuto import Flow, FlowError, Tenuto
from tenuto.cli import terminal


async def checked(app: Tenuto, flow: str) -> Flow | str:
    """A stored flow's name as it is, or the file once it is checked."""
    is_file = os.path.isfile(flow)  # noqa: PTH113  # Unlike Path, it takes a name that is too long for a file.
    return await checked_file(app, flow) if is_file else flow


async def checked_file(app: Tenuto, file: str) -> Flow:
    """Checking a file first tells all its faults at once, and its warnings too."""
    flow, faults = await app.check(file)
    if flow is None:
        raise FlowError(faults)
    for warning in faults:
        terminal.note(str(warning), "yellow")
    return flow
