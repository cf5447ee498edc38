import pytest

from tests.support.flows import workflow
from tests.support.senders import HOOKS, echoing

SCAN = {"format": "file"}


async def warnings(app, flow):
    checked, faults = await app.check(flow)
    assert checked
    return [fault.message.partition(": ")[2] for fault in faults]


@pytest.mark.parametrize(
    ("schema", "step", "warns"),
    [
        ({}, {}, True),
        ({}, {"attach": ["${{ input.scan }}"]}, True),
        ({"required": ["scan"]}, {}, False),
        ({}, {"attach": "${{ input.scan | default(null) }}"}, False),
        ({}, {"if": "input.scan is defined"}, False),
    ],
)
async def test_an_attachment_that_may_be_missing(app, schema, step, warns):
    flow = workflow(
        {"id": "read", "agent": "helper", "attach": "${{ input.scan }}"} | step,
        inputSchema={"type": "object", "properties": {"scan": SCAN}} | schema,
    )
    assert await warnings(app, flow) == ["input.scan is optional, and the step fails without it"] * warns


async def test_a_hook_that_is_not_configured(open_app):
    app = open_app(hooks=HOOKS)
    assert await warnings(app, echoing("github")) == []
    [warning] = await warnings(app, echoing("gitub"))
    assert 'no hook "gitub"' in warning
