import pytest

from tenuto import InvalidError
from tests.support.flows import workflow

KEYED = workflow({"id": "echo", "value": 1}, runKey="${{ input.shop }}/${{ input.ticket }}")


async def test_a_null_part_is_refused_since_all_such_starts_would_share_a_run(app):
    with pytest.raises(InvalidError, match=r"input\.ticket is null"):
        await app.start(KEYED, {"shop": "a", "ticket": None})
    assert await app.runs() == []


@pytest.mark.parametrize(("shop", "ticket", "key"), [("a/b", 1.5, "a/b/1.5"), ("", True, "/true")])
async def test_any_other_part_is_taken(app, shop, ticket, key):
    assert (await app.run(KEYED, {"shop": shop, "ticket": ticket})).key == key
