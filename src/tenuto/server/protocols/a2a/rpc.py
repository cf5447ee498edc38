"""JSON-RPC: reading a call, and wording its result or its error."""

import re
from collections.abc import AsyncGenerator, Awaitable
from contextlib import aclosing
from typing import TypeVar

from a2a import types as a2a
from a2a.utils import errors
from a2a.utils.error_handlers import build_error_details
from a2a.utils.proto_utils import parse_lenient, validate_proto_required_fields
from fastapi import Request, Response
from google.protobuf.json_format import ParseError
from google.protobuf.message import Message

from tenuto.domain.data.repeated_keys import repeated_key
from tenuto.domain.data.values import Json, JsonObject, decode, plain
from tenuto.domain.errors import Code, InvalidError, NoSuchRunError, RefusedError, TenutoError
from tenuto.server.protocols.a2a.agent import NO_PUSH, Agent
from tenuto.server.protocols.a2a.card import VERSION
from tenuto.server.protocols.connection import Stream, while_wanted
from tenuto.server.protocols.parts import MediaTypeError
from tenuto.server.replies import Reply

M = TypeVar("M", bound=Message)

_REFUSALS = (errors.A2AError, InvalidError, RefusedError)
_BROKEN = {
    "error": {"code": -32603, "message": "the stream broke off; the task goes on, so subscribe to it again"}
}
_STATUS_OF_CODE = {Code.UNAUTHENTICATED: 401, Code.FORBIDDEN: 403}


async def respond(request: Request, agent: Agent, version: str) -> Response:
    head: JsonObject = {"jsonrpc": "2.0", "id": None}
    try:
        call = await _read(request)
        head["id"] = call["id"]
        if version.strip().split(".")[:2] != VERSION.split("."):
            message = f"this agent speaks A2A {VERSION}; send the header A2A-Version: {VERSION}"
            raise errors.VersionNotSupportedError(message)
        result = _dispatch(agent, call["method"], call.get("params", {}))
        if isinstance(result, AsyncGenerator):
            return Stream(head | {"result": await anext(result)}, _replies(head, result), head | _BROKEN)
        return Reply(head | {"result": await while_wanted(request, result)})
    except _REFUSALS as error:
        status = _STATUS_OF_CODE.get(error.code, 200) if isinstance(error, TenutoError) else 200
        headers = {"WWW-Authenticate": "Bearer"} if status == 401 else None
        return Reply(head | {"error": _worded(error)}, status, headers)


def _dispatch(
    agent: Agent, method: str, params: Json
) -> Awaitable[JsonObject] | AsyncGenerator[JsonObject, None]:
    match method:
        case "SendMessage":
            return agent.send(_parsed(_without_values(params), a2a.SendMessageRequest()), params["message"])
        case "SendStreamingMessage":
            return agent.stream(_parsed(_without_values(params), a2a.SendMessageRequest()), params["message"])
        case "SubscribeToTask":
            return agent.subscribe(_parsed(params, a2a.SubscribeToTaskRequest()))
        case "GetTask":
            return agent.get(_parsed(params, a2a.GetTaskRequest()))
        case "ListTasks":
            request = _parsed(params, a2a.ListTasksRequest())
            # The library takes a state that it does not know for none, which would list every task.
            if params.get("status") not in (None, *a2a.TaskState.keys(), *a2a.TaskState.values()):
                raise errors.InvalidParamsError(f"status is one of {', '.join(a2a.TaskState.keys())}")
            return agent.page(request)
        case "CancelTask":
            return agent.cancel(_parsed(params, a2a.CancelTaskRequest()))
        case "GetExtendedAgentCard":
            return agent.card()
        case _ if "TaskPushNotificationConfig" in method:
            raise errors.PushNotificationNotSupportedError(NO_PUSH)
    raise errors.MethodNotFoundError(f"A2A {VERSION} has no method {method[:80]!r}")


async def _read(request: Request) -> JsonObject:
    if "json" not in request.headers.get("content-type", "").partition(";")[0].lower():
        raise errors.ContentTypeNotSupportedError("send the header Content-Type: application/json")
    try:
        text = (await request.body()).decode()
        call, repeated = decode(text), repeated_key(text)
    except (ValueError, RecursionError):
        raise errors.JSONParseError("the body is not JSON") from None
    if repeated is not None:
        raise errors.InvalidRequestError(f"the key {repeated[:80]!r} is given more than once; give one value")
    is_call = isinstance(call, dict) and call.get("jsonrpc") == "2.0" and isinstance(call.get("method"), str)
    if not is_call or type(call.get("id")) not in (str, int):
        raise errors.InvalidRequestError('send one object, with "jsonrpc": "2.0", an id and a method')
    return dict(call)


def _parsed(params: Json, request: M) -> M:
    if not isinstance(params, dict):
        raise errors.InvalidParamsError("params is an object")
    try:
        parse_lenient(params, request)
    except (ParseError, TypeError, ValueError, OverflowError, RecursionError) as error:
        raise errors.InvalidParamsError(str(error)[:300]) from None
    try:
        validate_proto_required_fields(request)
    except errors.InvalidParamsError as error:
        lacking = ", ".join(_as_sent(each["field"]) for each in (error.data or {})["errors"])
        raise errors.InvalidParamsError(f"these are required: {lacking}") from None
    return request


def _as_sent(field: str) -> str:
    """The library names a field as protobuf does, and takes a role that it does not know for none."""
    name = re.sub(r"_([a-z])", lambda found: found[1].upper(), field)
    return f'{name} as "ROLE_USER"' if name == "message.role" else name


def _without_values(params: Json) -> Json:
    """For the library, which need not read data or files, and could not hold every number."""
    message: Json = params.get("message") if isinstance(params, dict) else None
    parts = message.get("parts") if isinstance(message, dict) else None
    if not isinstance(parts, list) or not all(isinstance(each, dict) for each in parts):
        raise errors.InvalidParamsError("params needs a message, with a list of parts")
    for each in (message, *parts):
        if not isinstance(each.get("metadata"), dict | None):
            raise errors.InvalidParamsError("metadata is an object")
    try:
        plain([each.get("data") for each in parts], "the data")
    except TenutoError as error:
        raise errors.InvalidParamsError(error.message) from None
    blank = [{key: "" if _is_value(key, value) else value for key, value in each.items()} for each in parts]
    return params | {"message": message | {"parts": blank}}


def _is_value(key: str, value: Json) -> bool:
    return isinstance(value, str) if key == "raw" else key == "data"


async def _replies(
    head: JsonObject, results: AsyncGenerator[JsonObject, None]
) -> AsyncGenerator[list[JsonObject], None]:
    try:
        async with aclosing(results):
            async for result in results:
                yield [head | {"result": result}]
    except _REFUSALS as error:
        yield [head | {"error": _worded(error)}]


def _worded(error: errors.A2AError | TenutoError) -> JsonObject:
    """Tenuto's own code for it is in the details."""
    if isinstance(error, TenutoError):
        kind: type[errors.A2AError] = errors.InvalidParamsError
        if isinstance(error, NoSuchRunError):
            kind = errors.TaskNotFoundError
        elif isinstance(error, MediaTypeError):
            kind = errors.ContentTypeNotSupportedError
        elif error.code in _STATUS_OF_CODE:
            kind = errors.InvalidRequestError
        elif error.code in (Code.THREAD_BUSY, Code.RUN_ENDED):
            kind = errors.UnsupportedOperationError
        elif error.code in (Code.RUN_DAMAGED, Code.INVALID_CONFIG):
            kind = errors.InternalError
        error = kind(error.info.message, {"code": str(error.code)})
    code = errors.JSON_RPC_ERROR_CODE_MAP[type(error)]
    return {"code": code, "message": error.message, "data": build_error_details(error)}
