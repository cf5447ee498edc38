"""All that a user's program can rely on, as one fact a line. `make snapshot` adds the new ones to the file.

A fact is either on offer, and must stay; or it is "OWNER requires NAME", and may come only with a new owner.
"""

import asyncio
import inspect
import json
import re
from enum import Enum
from pathlib import Path

import typer.main

import tenuto
import tenuto.adapters
import tenuto.testing
from tenuto.cli.invocation import Exit
from tenuto.cli.main import cli
from tenuto.domain.events import EventType
from tenuto.flows.schema import flow_schema
from tenuto.server.api import create_api
from tenuto.testing.cases.reading.records import FileRecord

SNAPSHOT = Path(__file__).with_name("surface.txt")
_MADE_BY_USERS = {
    "Tenuto",
    "ToolContext",
    "Usage",
    "Plugin",
    "OwnedSession",
    "Finish",
    "Cue",
    "Message",
    "ModelRequest",
    "Reply",
    "ToolCall",
}


def released():
    return set(SNAPSHOT.read_text("utf-8").splitlines())


def current():
    return {*python(), *commands(typer.main.get_command(cli), "tenuto"), *http(), *files(), *words()}


def breaks(old, new):
    gone = [f"gone: {fact}" for fact in old - new if " requires " not in fact]
    demands = [f"new: {fact}" for fact in new - old if fact.rpartition(" requires ")[0] in old]
    return sorted(gone + demands)


def python():
    for module in (tenuto, tenuto.adapters, tenuto.testing):
        for name in module.__all__:
            yield from thing(f"python {module.__name__}.{name}", getattr(module, name))


def thing(name, value):
    yield name
    if inspect.isclass(value):
        ours = [base for base in value.__mro__ if base.__module__.startswith("tenuto")]
        yield from (f"{name} is a {base.__name__}" for base in ours[1:] if base.__name__ in tenuto.__all__)
        for member in {each for base in ours for each in (*vars(base), *inspect.get_annotations(base))}:
            if not member.startswith(("_", "model_", "test_")) and _is_offered(value, member):
                yield from thing(f"{name}.{member}", getattr(value, member, None))
        if value.__name__ in _MADE_BY_USERS:
            yield from parameters(name, value)
    elif inspect.isroutine(value) and callable(value):
        yield f"{name} is {'async' if inspect.iscoroutinefunction(value) else 'plain'}"
        yield from parameters(name, value)
    elif isinstance(value, Enum):
        yield f"{name} = {value.value}"


def _is_offered(owner, member):
    """The rest of a Tool is between it and the gateways, and in no manual."""
    return not issubclass(owner, tenuto.Tool) or member in (
        "approval",
        "once",
        "reconcile",
        "reconciles",
        "spec",
    )


def parameters(name, function):
    listed = [each for each in inspect.signature(function).parameters.values() if each.name != "self"]
    for position, each in enumerate(listed):
        if each.kind is not each.POSITIONAL_ONLY:
            yield f"{name} takes {each.name}"
        if each.kind in (each.POSITIONAL_ONLY, each.POSITIONAL_OR_KEYWORD):
            yield f"{name} takes {each.name} at {position}"
        if each.default is not each.empty:
            yield f"{name} has {each.name}={each.default!r}"
        elif each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD):
            yield f"{name} requires {each.name}"


def commands(command, name):
    yield f"cli {name}"
    arguments = [each for each in command.params if each.param_type_name == "argument"]
    for each in command.params:
        if each in arguments:
            spellings = [f"argument {arguments.index(each)}"]
        else:
            spellings = [f"{flag}{'' if each.is_flag else ' VALUE'}" for flag in each.opts]
        yield from (f"cli {name} takes {spelling}" for spelling in spellings)
        if each.required:
            yield f"cli {name} requires {spellings[0]}"
    for word, inner in getattr(command, "commands", {}).items():
        yield from commands(inner, f"{name} {word}")


def http():
    document = create_api(None, asyncio.Event()).openapi()
    schemas, sent = document["components"]["schemas"], set()
    for path, operations in document["paths"].items():
        for method, operation in operations.items():
            yield (name := f"http {method.upper()} {path}")
            for each in operation.get("parameters", ()):
                yield f"{name} takes {each['name']}"
                if each.get("required"):
                    yield f"{name} requires {each['name']}"
            for media, body in operation.get("requestBody", {}).get("content", {}).items():
                yield from shape(f"{name} body {media}", body["schema"])
                reach(body, schemas, sent)
            for status, response in operation["responses"].items():
                for media, body in response.get("content", {}).items() if status < "400" else ():
                    yield from shape(f"{name} {status} {media}", body.get("schema", {}), "always has")
    for name in schemas.keys() - flow_schema()["$defs"].keys() - {"Flow"}:
        yield from shape(f"http {name}", schemas[name], "requires" if name in sent else "always has")


def reach(schema, schemas, found):
    for name in set(re.findall(r"#/components/schemas/(\w+)", json.dumps(schema))) - found:
        found.add(name)
        reach(schemas[name], schemas, found)


def files():
    config, cases = tenuto.Settings.model_json_schema(), FileRecord.model_json_schema()
    for kind, schema in {"flow": flow_schema(), "config": config, "cases": cases}.items():
        yield from shape(kind, schema)
        for name, inner in schema["$defs"].items():
            yield from shape(f"{kind} {name}", inner)


def shape(name, schema, needed="requires"):
    if not isinstance(schema, dict):
        return
    yield name
    for choice in (schema, *schema.get("anyOf", ()), *schema.get("oneOf", ())):
        given = [choice[key] for key in ("type", "$ref", "const", "enum") if key in choice]
        kinds = [kind for each in given for kind in (each if isinstance(each, list) else [each])]
        yield from (f"{name} may be {str(kind).rpartition('/')[2]}" for kind in kinds)
        for key, inner in choice.get("properties", {}).items():
            yield from shape(f"{name}.{key}", inner, needed)
        for key in ("items", "additionalProperties"):
            yield from shape(f"{name}[]", choice.get(key), needed)
    yield from (f"{name} {needed} {key}" for key in schema.get("required", ()))
    if "default" in schema:
        yield f"{name} is by default {json.dumps(schema['default'])}"


def words():
    yield from (f"event {each}" for each in EventType)
    yield from (f"exit {each.name} = {each.value}" for each in Exit)


if __name__ == "__main__":
    old, new = released(), current()
    if broken := breaks(old, new):
        raise SystemExit("\n".join(["This would break programs that work today:", *broken]))
    SNAPSHOT.write_text("".join(f"{fact}\n" for fact in sorted(new)), "utf-8")
