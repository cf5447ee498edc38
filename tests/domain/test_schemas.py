"""Formats and defaults in the schemas that flow authors write."""

from datetime import datetime

import pytest
from pydantic import BaseModel

from tenuto import InvalidError, tool
from tenuto.domain.data.masking import MASK, masked
from tenuto.domain.schemas.defaults import stand_in, with_defaults
from tenuto.domain.schemas.validation import mismatches
from tenuto.flows.catalog import ToolSpec
from tenuto.tools.key_checks import checked_format
from tests.support.flows import answered, call, in_turn, lone_agent, workflow

DAY = {"type": "object", "properties": {"day": {"type": "string", "format": "date"}}}
EUR = {"type": "object", "properties": {"currency": {"default": "EUR"}}}
REF = {"$ref": "#/$defs/Money"}
FILLED = {"currency": "EUR"}


@pytest.mark.parametrize("draft", [{}, {"$schema": "http://json-schema.org/draft-07/schema#"}])
@pytest.mark.parametrize(
    ("name", "right", "wrong"),
    [
        ("date", "2026-02-28", "2026-02-31"),
        ("date-time", "2026-02-28T09:00:00+01:00", "2026-02-28T09:00:00"),
        ("time", "09:00:00Z", "9am"),
        ("email", "dana@example.com", "dana"),
        ("uuid", "123e4567-e89b-12d3-a456-426614174000", "123"),
        ("duration", "P1D", "a day"),
    ],
)
def test_a_format_is_a_rule(draft, name, right, wrong):
    assert [len(mismatches({"format": name, **draft}, each)) for each in (right, wrong)] == [0, 1]


async def test_formats_hold_in_inputs_forms_and_replies(app, server):
    with pytest.raises(InvalidError, match=r"day: .* such as 2030-01-31"):
        await app.run(workflow({"id": "a", "value": 1}, inputSchema=DAY), {"day": "next Tuesday"})
    run = await app.run(workflow({"id": "a", "ask": {"prompt": "When?", "form": DAY}}))
    with pytest.raises(InvalidError, match="31/02/2026"):
        await answered(app, run, {"day": "31/02/2026"})
    server.responder = in_turn('{"day": "next Tuesday"}', '{"day": "2026-03-03"}')
    assert (await app.run(lone_agent(agent={"outputSchema": DAY}))).output == {"day": "2026-03-03"}


async def test_a_tool_judges_its_own_formats(open_app):
    @tool(approval=True)
    def book(at: datetime) -> int:
        return at.hour

    app = open_app(book)
    run = await app.run(workflow(call("book", at="2026-03-03T09:00:00")))
    assert (await answered(app, run, "approve", data={"at": "2026-03-03T10:00:00"})).output == 10


@pytest.mark.parametrize(
    ("schema", "given", "filled"),
    [
        (REF, {}, FILLED),
        (REF, {"currency": None}, {"currency": None}),
        ({"allOf": [True, REF]}, {}, FILLED),
        ({"anyOf": [REF, {"type": "null"}]}, {}, FILLED),
        ({"anyOf": [REF, {"type": "null"}]}, None, None),
        ({"oneOf": [{"required": ["iban"], "properties": {"bic": {"default": 1}}}, REF]}, {}, FILLED),
        ({"if": {"required": ["a"]}, "then": REF}, {"a": 1}, {"a": 1, **FILLED}),
        ({"if": {"required": ["a"]}, "then": REF}, {}, {}),
        ({"dependentSchemas": {"a": REF}}, {"a": 1}, {"a": 1, **FILLED}),
        ({"prefixItems": [REF], "items": {}}, [{}, {}], [FILLED, {}]),
        ({"prefixItems": [{}], "items": REF}, [{}, {}], [{}, FILLED]),
        ({"properties": {"a": {}}, "additionalProperties": REF}, {"a": {}, "b": {}}, {"a": {}, "b": FILLED}),
        ({"patternProperties": {"^b": REF}}, {"a": {}, "b": {}}, {"a": {}, "b": FILLED}),
        ({"properties": {"a": {**REF, "default": {}}, "b": REF}}, {}, {"a": FILLED}),
        ({"properties": {"a": {"$ref": "#/$defs/Money/properties/currency"}}}, {}, {"a": "EUR"}),
        ({"$ref": "#eur", "definitions": {"x": {"$anchor": "eur", **EUR}}}, {}, FILLED),
        ({"$ref": "eur.json", "definitions": {"x": {"$id": "eur.json", **EUR}}}, {}, FILLED),
        ({"properties": {"next": {"$ref": "#", "default": {}}}}, {}, {"next": {}}),
        ({"allOf": [{"$ref": "#"}, REF]}, {}, FILLED),
    ],
)
def test_defaults_are_found(schema, given, filled):
    assert with_defaults({**schema, "$defs": {"Money": EUR}}, given) == filled


async def test_an_input_gets_the_defaults_that_pydantic_would_give(app):
    class Line(BaseModel):
        currency: str = "EUR"
        parts: list["Line"] = []

    class CallSpec(BaseModel):
        first: Line | None = None
        pair: tuple[int, Line]
        by_name: dict[str, Line]

    given = {"first": {"parts": [{}]}, "pair": [1, {}], "by_name": {"a": {}}}
    flow = workflow({"id": "a", "value": "${{ input }}"}, inputSchema=CallSpec.model_json_schema())
    assert (await app.run(flow, given)).output == CallSpec(**given).model_dump(mode="json")
    flow["inputSchema"] = Line.model_json_schema()
    assert (await app.run(flow)).output == Line().model_dump()


def test_the_default_of_the_whole_stands_in_for_no_value():
    assert stand_in({"type": "object", "default": {"a": 1}}) == {"a": 1}


def test_defaults_that_multiply_are_refused():
    schema = {"properties": {f"p{n}": {"$ref": "#", "default": {}} for n in range(30)}}
    with pytest.raises(InvalidError, match="too large"):
        with_defaults(schema, {})


CARD = {"type": "object", "properties": {"last4": {"type": "string"}, "pin": {"writeOnly": True}}}


@pytest.mark.parametrize(
    ("reference", "rest"),
    [
        ("#/definitions/Card", {"definitions": {"Card": CARD}}),
        ("#/$defs/Either/anyOf/0", {"$defs": {"Either": {"anyOf": [CARD, {"type": "null"}]}}}),
        ("#/$defs/v1~1Bank%20Card", {"$defs": {"v1/Bank Card": CARD}}),
        ("https://shop.example/card", {"$defs": {"Card": CARD | {"$id": "https://shop.example/card"}}}),
        ("#card", {"$defs": {"Card": CARD | {"$anchor": "card"}}}),
    ],
)
def test_secrets_and_business_keys_are_found_behind_any_reference(reference, rest):
    schema = {"type": "object", "properties": {"card": {"$ref": reference}}} | rest
    assert masked(schema, {"card": {"last4": "4242", "pin": "9876"}}) == {
        "card": {"last4": "4242", "pin": MASK}
    }
    pay = ToolSpec("pay", "", schema)
    assert checked_format("{card.last4}", pay).fields == ["card.last4"]
    with pytest.raises(ValueError, match="is a secret"):
        checked_format("{card.pin}", pay)
    with pytest.raises(ValueError, match='try "last4"'):
        checked_format("{card.last}", pay)
