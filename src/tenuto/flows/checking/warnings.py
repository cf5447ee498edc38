"""What may be meant, and so only warns, but more often fails once the flow is in use."""

import re
from collections.abc import Collection

from tenuto.flows.reading.locations import Location, Report, actions
from tenuto.flows.reading.source import quoted

_ONE_FIELD = re.compile(r"\s*\$\{\{\s*input\.(\w+)\s*\}\}\s*")


def warn_of_optional_attachments(root: Location, report: Report) -> None:
    schema, holders = root["inputSchema"], [root["definition"], *actions(root["definition"])]
    required = [each.text for each in schema["required"].items()]
    guarded = [*holders, *(case for holder in holders for case in holder["switch"].items())]
    conditions = " ".join(each["if"].text or "" for each in guarded)
    for attach in (holder["attach"] for holder in holders):
        for each in attach.items() or [attach]:
            if not (found := _ONE_FIELD.fullmatch(each.text or "")):
                continue
            name, properties = found[1], schema["properties"]
            is_optional = name in properties and name not in required and "default" not in properties[name]
            if is_optional and not re.search(rf"\b{name}\b", conditions):
                advice = "list it under required" + ", or add | default(null)" * (each is attach)
                report.warn(each, f"input.{name} is optional, and the step fails without it", advice)


def warn_of_unknown_hooks(root: Location, known: Collection[str], report: Report) -> None:
    for hook in (trigger["hook"] for trigger in root["triggers"].items()):
        if hook.text and hook.text not in known:
            message = f"tenuto.toml has no hook {quoted(hook.text)}, so no post reaches this trigger"
            report.warn(hook, message, "add it under [hooks], or correct the name")
