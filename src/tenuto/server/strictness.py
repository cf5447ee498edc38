"""Refusing unknown or repeated parameters, headers and fields, which FastAPI would silently ignore."""

import json
from collections import Counter
from typing import Any, get_args

from fastapi import Request
from fastapi.dependencies.utils import get_flat_params
from fastapi.params import Header, Query
from fastapi.routing import APIRoute
from pydantic import BaseModel

from tenuto.domain.data.repeated_keys import repeated_key
from tenuto.domain.errors import Code, InvalidError, suggest

_LONGEST_NAME = 80


class Accepted:
    """The parameters, headers and body fields that one route reads."""

    def __init__(self, route: APIRoute) -> None:
        declared = get_flat_params(route.dependant)
        self._parameters = [each.alias for each in declared if isinstance(each.field_info, Query)]
        self._headers = [each.alias for each in declared if isinstance(each.field_info, Header)]
        self._reads_own_body = "requestBody" in (route.openapi_extra or {}) or not route.include_in_schema
        self._has_body = bool(route.dependant.body_params)
        self._fields = [
            field.alias or name
            for body in route.dependant.body_params
            for name, field in _model(body.field_info.annotation).model_fields.items()
        ]

    async def check(self, request: Request) -> None:
        """Raises InvalidError."""
        for name, times in Counter(name for name, _ in request.query_params.multi_items()).items():
            _require_known("parameter", name, self._parameters)
            _require_once(f'the parameter "{name}"', times)
        for name in self._headers:
            _require_once(f"the header {name}", len(request.headers.getlist(name)))
        if not self._reads_own_body and (body := (await request.body()).strip()):
            self._check_body(body)

    def _check_body(self, body: bytes) -> None:
        try:
            fields, repeated = json.loads(body), repeated_key(body)
        except (ValueError, RecursionError):
            fields, repeated = body, None  # FastAPI reports bad JSON, if the route takes a body.
        if repeated is not None:
            _require_once(f'the key "{repeated[:_LONGEST_NAME]}"', 2)
        if isinstance(fields, dict):
            for name in fields:
                _require_known("field", name, self._fields)
        elif fields is not None and not self._has_body:
            raise InvalidError(Code.INVALID_INPUT, "this route takes no body")


async def refuse_idempotency_key(request: Request) -> None:
    """For a route that acts on every call. A caller who sends the header would think a retry is safe."""
    if "idempotency-key" in request.headers:
        message = "only POST /runs takes an Idempotency-Key; this route acts each time, so leave it out"
        raise InvalidError(Code.INVALID_INPUT, message)


def _model(annotation: Any) -> type[BaseModel]:
    """`Model`, from the annotation `Model` or `Model | None`."""
    model: type[BaseModel] = (*get_args(annotation), annotation)[0]
    return model


def _require_known(kind: str, name: str, known: list[str]) -> None:
    if name not in known:
        shown = name[:_LONGEST_NAME]
        advice = suggest(shown, known) if known else "it takes none"
        raise InvalidError(Code.INVALID_INPUT, f'this route has no {kind} "{shown}"; {advice}')


def _require_once(what: str, times: int) -> None:
    if times > 1:
        raise InvalidError(Code.INVALID_INPUT, f"{what} is given more than once; give one value")
