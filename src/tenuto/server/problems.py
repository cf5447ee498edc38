"""Every error as an RFC 9457 problem."""

import logging
from collections.abc import Mapping
from http import HTTPStatus
from typing import Any

from fastapi import Request
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from tenuto.domain.data.values import Json
from tenuto.domain.errors import (
    Code,
    ErrorInfo,
    FlowError,
    InvalidError,
    MisfitError,
    RefusedError,
    StoreError,
    TenutoError,
)
from tenuto.server.replies import Reply

PROBLEM_TYPE = "application/problem+json"

_log = logging.getLogger(__name__)
_STATUS_OF_CODE: dict[str, int] = {
    Code.UNAUTHENTICATED: 401,
    Code.FORBIDDEN: 403,
    Code.NOT_FOUND: 404,
    Code.ISSUER_UNAVAILABLE: 503,
    Code.INVALID_CONFIG: 500,  # The server's own configuration, which the caller cannot mend.
}
_CODE_OF_STATUS = {404: Code.NOT_FOUND, 413: Code.VALUE_TOO_LARGE}
_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 503: {"Retry-After": "1"}}
_MOST_MISTAKES = 10


def _problem(status: int, error: ErrorInfo, headers: Mapping[str, str] | None = None, **more: Json) -> Reply:
    head = {"type": "about:blank", "title": HTTPStatus(status).phrase, "status": status}
    body = head | {"code": str(error.code), "detail": error.message} | more
    return Reply(body, status, headers or _HEADERS.get(status), PROBLEM_TYPE)


def for_caller(error: Exception, during: str) -> ErrorInfo:
    """What anybody may be told of an error. The rest, which may name files or hosts, goes to the log."""
    if isinstance(error, StoreError):
        _log.warning("%s", error.message)
        return ErrorInfo(error.code, "the store cannot be used; the server's log says why")
    if isinstance(error, TenutoError):
        return error.info
    _log.error("%s failed", during, exc_info=error)
    return ErrorInfo(Code.INTERNAL, "this is a bug in Tenuto; the server's log has the cause")


async def of_error(request: Request, error: Exception) -> Reply:
    info = for_caller(error, f"{request.method} {request.scope['path']}")
    if isinstance(error, StoreError):
        return _problem(503, info)
    by_kind = 409 if isinstance(error, RefusedError) else 422 if isinstance(error, InvalidError) else 500
    faults = {"faults": [fault.to_json() for fault in error.faults]} if isinstance(error, FlowError) else {}
    wrong = [each.to_json() for each in error.wrong_values] if isinstance(error, MisfitError) else []
    more = faults | ({"wrongValues": wrong} if wrong else {})
    return _problem(_STATUS_OF_CODE.get(info.code, by_kind), info, None, **more)


async def _malformed(request: Request, error: RequestValidationError) -> Reply:
    if isinstance(error.body, bytes):
        return _problem(415, ErrorInfo(Code.INVALID_INPUT, "send the header Content-Type: application/json"))
    mistakes = error.errors()[:_MOST_MISTAKES]
    if mistakes[0]["type"] == "json_invalid":
        message = f"the body is not JSON: {mistakes[0]['ctx']['error']} at character {mistakes[0]['loc'][1]}"
        return _problem(400, ErrorInfo(Code.INVALID_INPUT, message))
    told = [f"{'.'.join(map(str, each['loc']))[:200]}: {each['msg']}" for each in mistakes]
    return _problem(422, ErrorInfo(Code.INVALID_INPUT, "; ".join(told)))


async def of_http(request: Request, error: HTTPException) -> Reply:
    code = _CODE_OF_STATUS.get(error.status_code, Code.INVALID_INPUT)
    return _problem(error.status_code, ErrorInfo(code, error.detail), error.headers)


async def _broken_off(request: Request, error: ClientDisconnect) -> Reply:
    return _problem(400, ErrorInfo(Code.INVALID_INPUT, "the body broke off"))


HANDLERS: dict[Any, Any] = {
    TenutoError: of_error,
    RequestValidationError: _malformed,
    HTTPException: of_http,
    ClientDisconnect: _broken_off,
    Exception: of_error,
}
