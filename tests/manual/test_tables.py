"""The manual's tables of commands, routes and settings say what the code does, and say it once."""

import asyncio
import json
import re
import signal
from collections import Counter

import pytest
import typer.main

from tenuto.cli.invocation import Exit
from tenuto.cli.main import cli
from tenuto.domain.config import hooks, oidc, settings, sinks
from tenuto.domain.people.requests import RequestKind
from tenuto.domain.times import parse_duration
from tenuto.server.api import create_api
from tests.support.manual import FENCED, PAGES, ROOT

PROGRAM = typer.main.get_command(cli)
SHARED_OPTIONS = {"--json", "--model"}  # The page describes these once, for all commands.


def tables(page):
    """Each as a list of rows, the header first. A row is a list of cells."""
    for text in re.findall(r"(?:^\|.*\n)+", FENCED.sub("", page.read_text("utf-8")), re.MULTILINE):
        header, _, *rows = text.splitlines()
        yield [
            [cell.strip().replace(r"\|", "|") for cell in re.split(r"(?<!\\)\|", row)[1:-1]]
            for row in (header, *rows)
        ]


def table(page, first_heading):
    """The rows of the page's one table with that heading, each as a dict by heading."""
    [[header, *rows]] = [each for each in tables(ROOT / "docs" / page) if each[0][0] == first_heading]
    return [dict(zip(header, row, strict=True)) for row in rows]


def code_in(cell):
    return re.findall(r"`([^`]+)`", cell)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_no_table_has_two_rows_for_one_thing(page):
    for _, *rows in tables(page):
        assert [name for name, times in Counter(row[0] for row in rows).items() if name and times > 1] == []


def commands(group=PROGRAM, prefix=""):
    for name, command in group.commands.items():
        if hasattr(command, "commands"):
            yield from commands(command, f"{prefix}{name} ")
        else:
            yield prefix + name, command


def usages():
    """Each command's name and its usage. That is None for `db copy|prune`, which another page explains."""
    for row in table("cli.md", "Command"):
        for usage in code_in(row["Command"]):
            first, _, rest = usage.partition(" ")
            if not hasattr(PROGRAM.commands[first], "commands"):
                yield first, rest
                continue
            names, _, rest = rest.partition(" ")
            yield from ((f"{first} {name}", None if "|" in names else rest) for name in names.split("|"))


def test_each_command_has_one_row():
    assert sorted(name for name, _ in usages()) == sorted(name for name, _ in commands())


def test_a_commands_row_has_all_its_options_and_no_other():
    known = dict(commands())
    for name, usage in usages():
        if usage is not None:
            options = [each for each in known[name].params if each.param_type_name == "option"]
            by_spelling = {spelling: each.name for each in options for spelling in each.opts}
            opposites = [spelling for each in options for spelling in each.secondary_opts]
            shown = [by_spelling.get(word, word) for word in re.findall(r"(?<!\w)--?[a-z][a-z-]*", usage)]
            wanted = [each.name for each in options if not SHARED_OPTIONS & {*each.opts}]
            assert sorted(shown) == sorted([*wanted, *opposites]), name


def test_each_kind_of_request_has_its_answers():
    shown = [kind for row in table("people.md", "Kind") for kind in code_in(row["Kind"])]
    assert sorted(shown) == sorted(RequestKind)


def test_each_exit_status_has_its_meaning():
    shown = [int(each) for row in table("cli.md", "Exit status") for each in row["Exit status"].split(",")]
    assert sorted(shown) == sorted([*Exit, 128 + signal.SIGINT, 128 + signal.SIGTERM])


def test_each_route_has_one_row_with_its_role_and_its_fields():
    document = create_api(None, asyncio.Event()).openapi()
    served = {
        f"{method.upper()} {path.removeprefix('/api/v1')}": operation
        for path, operations in document["paths"].items()
        for method, operation in operations.items()
        if path.startswith("/api/v1")
    }
    shown = []
    for row in table("api.md", "Route"):
        fields = [
            name for span in code_in(row["Route"]) if span[0] == "{" for name in re.findall(r"\w+", span)
        ]
        for span in (span for span in code_in(row["Route"]) if span[0] != "{"):
            route, _, query = span.partition("?")
            operation = served[route]
            shown.append(route)
            assert row["Role"] == (operation.get("x-role") or ""), route
            assert sorted(fields) == sorted(body_fields(operation, document)), route
            parameters = {each["name"] for each in operation.get("parameters", ())}
            assert set(re.findall(r"(\w+)=", query)) <= parameters, route
    assert sorted(shown) == sorted(served)


def body_fields(operation, document):
    names = set(re.findall(r"schemas/(\w+)", str(operation.get("requestBody")))) - {"Flow"}
    return [field for name in names for field in document["components"]["schemas"][name]["properties"]]


def keys_of(section, prefix=""):
    """Its fields, by their keys in tenuto.toml."""
    return {prefix + (field.alias or name): field for name, field in section.model_fields.items()}


def without(keys, *left_out):
    return {key: field for key, field in keys.items() if key not in left_out}


SINK = keys_of(sinks.SinkSettings)
SETTINGS = {
    ("configuration.md", "Key"): without(
        keys_of(settings.Settings), "home", "worker", "checkpoints", "telemetry"
    )
    | keys_of(settings.WorkerSettings, "worker.")
    | keys_of(settings.CheckpointSettings, "checkpoints.")
    | keys_of(settings.TelemetrySettings, "telemetry."),
    ("hooks.md", "Key"): keys_of(hooks.HookSettings),
    ("models.md", "Key"): keys_of(settings.ModelProfile),
    ("sso.md", "Key"): keys_of(oidc.OidcSettings),
    ("tools.md", "Key"): keys_of(settings.McpServer),
    ("deploying.md", "Key"): without(keys_of(settings.SubstrateSettings), "kind"),  # It is in the example.
    ("webhooks.md", "Key"): SINK,
    ("webhooks.md", "Key of `[[webhooks]]`"): without(keys_of(sinks.Webhook), *SINK),
    ("messages.md", "Key of `[[slack]]` and `[[teams]]`"): without(keys_of(sinks.Chat), *SINK),
    ("messages.md", "Key of `[[mail]]`"): without(keys_of(sinks.Mail), *SINK),
}


@pytest.mark.parametrize(("page", "heading"), SETTINGS)
def test_each_setting_has_one_row_with_its_default(page, heading):
    fields, shown = SETTINGS[page, heading], []
    for row in table(page, heading):
        keys = [span.strip("[]").removesuffix(".NAME") for span in code_in(row[heading])]
        shown += keys
        defaults = [each.strip("`") for each in row.get("Default", "").split(", ")]
        if re.fullmatch(r"\d+|`[^`]+`(, `[^`]+`)*", row.get("Default", "")):  # Else it is said in words.
            for key, default in zip(keys, defaults, strict=True):
                assert is_default(default, fields[key]), key
    assert sorted(shown) == sorted(fields)


def is_default(text, field):
    if any(getattr(each, "func", None) is parse_duration for each in field.metadata):
        return parse_duration(text) == field.default
    return text == (field.default if isinstance(field.default, str) else json.dumps(field.default))
