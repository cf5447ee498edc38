"""What the strictest Chat Completions providers refuse."""

import re

NAME = re.compile(r"[a-zA-Z0-9_-]{1,64}")


def problem_with(body):
    """Why a provider would answer 400, or None."""
    return next(_problems(body), None)


def _problems(body):
    if not body.get("model") or not body.get("messages") or not body.get("stream"):
        yield "model, messages and stream are required"
    yield from _message_problems(body["messages"])
    names = [tool["function"]["name"] for tool in body.get("tools", ())]
    if body.get("tools") == [] or len(set(names)) < len(names) or not all(map(NAME.fullmatch, names)):
        yield f"invalid tool names: {names}"
    if shape := body.get("response_format", {}).get("json_schema"):
        if not NAME.fullmatch(shape["name"]) or shape["schema"].get("type") != "object":
            yield "response_format needs a name and an object schema"
        if shape.get("strict"):
            yield from _strict_problems(shape["schema"])


def _message_problems(messages):
    unanswered = set()
    for index, message in enumerate(messages):
        role = message.get("role")
        if role not in ("user", "assistant", "tool") and (role, index) != ("system", 0):
            yield f"messages[{index}] has the invalid role {role}"
        if "name" in message and not NAME.fullmatch(message["name"]):
            yield f"messages[{index}] has an invalid name"
        if message.get("content") is None and not message.get("tool_calls"):
            yield f"messages[{index}] has no content"
        if role == "tool":
            if message.get("tool_call_id") not in unanswered:
                yield f"messages[{index}] answers no tool call"
            unanswered.discard(message.get("tool_call_id"))
            continue
        if unanswered:
            yield f"tool calls before messages[{index}] have no result"
        calls = message.get("tool_calls", ())
        unanswered = {call["id"] for call in calls}
        if len(unanswered) < len(calls) or not all(NAME.fullmatch(c["function"]["name"]) for c in calls):
            yield f"messages[{index}] has a repeated call id or an invalid tool name"
    if unanswered or messages[-1]["role"] not in ("user", "tool"):
        yield "the messages must end with a user's, or with the results of all tool calls"


def _strict_problems(schema):
    if not {"type", "anyOf", "$ref"} & set(schema):
        yield "in strict mode every schema needs a type"
    properties = schema.get("properties", {})
    closed = schema.get("additionalProperties") is False and set(schema.get("required", ())) == set(
        properties
    )
    if schema.get("type") == "object" and not closed:
        yield "in strict mode an object requires all its properties and allows no others"
    items = [schema["items"]] if "items" in schema else []
    for inner in (*properties.values(), *items, *schema.get("anyOf", ())):
        yield from _strict_problems(inner)
