"""Replies for the model server. The default is a pure function of the request, and drives every pattern.

An agent first calls all its tools at once. Then it hands off to an agent that has not spoken, if it can.
Otherwise it answers with a digest of the request, so any change in what it was told shows in the result.
A selector or manager lets each participant speak once, and then ends.
"""

import hashlib
import json
from dataclasses import dataclass, field

HANDOFF = "handoff_to_"


@dataclass
class Say:
    text: str = ""
    calls: tuple = ()  # Pairs of a tool's name and its arguments, as an object or as raw text.
    finish: str | None = None
    usage: tuple | None = (10, 5)  # Input, output and, if given, cached tokens.
    delta: dict = field(default_factory=dict)  # More fields for the first chunk, such as `refusal`.


def instructions(body):
    """Tells the agents apart, if each has its own."""
    first = body["messages"][0]
    return first["content"] if first["role"] == "system" else ""


def schema_of(body):
    return body.get("response_format", {}).get("json_schema", {}).get("schema")


def selection(speaker):
    """A selector's reply. None ends the chat."""
    return json.dumps({"terminate": speaker is None, "reason": "", "next_speaker": speaker})


def progress(speaker, *, stalled=False):
    """A Magentic manager's report. None says that the task is done."""
    answers = {
        "is_request_satisfied": speaker is None,
        "is_in_loop": False,
        "is_progress_being_made": not stalled,
        "next_speaker": speaker or "",
        "instruction_or_question": f"Do your part, {speaker}.",
    }
    return json.dumps({key: {"reason": "", "answer": answer} for key, answer in answers.items()})


def default_responder(body):
    mark = hashlib.sha256(json.dumps(body["messages"], sort_keys=True).encode()).hexdigest()[:8]
    schema = schema_of(body)
    fields = (schema or {}).get("properties", {})
    if "terminate" in fields:
        return selection(_first_silent(body, fields["next_speaker"]["enum"]))
    if "is_request_satisfied" in fields:
        return progress(_first_silent(body, fields["next_speaker"]["properties"]["answer"]["enum"]))
    tools = {tool["function"]["name"]: tool["function"]["parameters"] for tool in body.get("tools", ())}
    work = [(name, sample(shape, mark)) for name, shape in tools.items() if not name.startswith(HANDOFF)]
    if work and body["messages"][-1]["role"] != "tool":
        return Say(calls=tuple(work))
    if target := _first_silent(
        body, [name.removeprefix(HANDOFF) for name in tools if name.startswith(HANDOFF)]
    ):
        return Say(f"Over to {target} {mark}", calls=((HANDOFF + target, {}),))
    return json.dumps(sample(schema, mark)) if schema else f"Reply {mark}"


def sample(schema, text):
    """A value that fits a plain schema."""
    if "enum" in schema:
        return schema["enum"][0]
    kind = schema.get("type", "string")
    kind = kind[0] if isinstance(kind, list) else kind
    if kind == "object":
        return {
            name: sample(schema.get("properties", {}).get(name, {}), text)
            for name in schema.get("required", ())
        }
    if kind == "array":
        return [sample(schema.get("items", {}), text)]
    return {"string": text, "integer": 1, "number": 1, "boolean": True, "null": None}[kind]


def _first_silent(body, names):
    heard = {
        message["content"].partition(": ")[0] for message in body["messages"] if message["role"] == "user"
    }
    return next((name for name in names if name and name not in heard), None)
