"""The manual's pages on flows and expressions are true, and leave nothing out."""

import json
import re
from pathlib import Path

import pytest

from tenuto.flows.expressions import bare
from tenuto.flows.expressions.filters import FILTERS
from tenuto.flows.expressions.operators import TESTS
from tenuto.flows.schema import flow_schema
from tests.support.language import checked, pinned, workflow

DOCS = Path(__file__).parents[2] / "docs"
FLOWS, EXPRESSIONS, PATTERNS = (
    (DOCS / f"{name}.md").read_text(encoding="utf-8") for name in ("flows", "expressions", "patterns")
)
SAMPLES = re.findall(r"```yaml\n(.*?)```", FLOWS + EXPRESSIONS, re.DOTALL)
RESULTS = re.findall(r'^\| `([^`]+)` \| `([-\d"\[][^`]*|true|false|null)` \|', EXPRESSIONS, re.MULTILINE)


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample.partition("\n")[0])
def test_each_sample_passes_the_checker(sample):
    assert pinned(workflow(sample) if sample.startswith("-") else sample).root.steps


@pytest.mark.parametrize(("expression", "result"), RESULTS)
def test_each_result_is_right(expression, result):
    assert bare(expression.replace("\\|", "|")).evaluate({}) == json.loads(result)


def test_the_faults_shown_are_real():
    text = SAMPLES[0].replace("amount > ", "amout > ").replace("'deny'", "'denny'")
    _, faults = checked(text.replace("tool: refund", "tool: refnd"))
    assert "```text\n" + "".join(f"{fault}\n" for fault in faults) + "```" in FLOWS


def test_every_filter_test_and_key_is_described():
    shown = {name for expression, _ in RESULTS for name in re.findall(r"\| (\w+)", expression)}
    assert FILTERS.keys() - shown == {"d", "count"}
    assert [name for name in (*TESTS, "d", "count") if f"`{name}`" not in EXPRESSIONS] == []
    schema = flow_schema()
    keys = {key for record in (schema, *schema["$defs"].values()) for key in record["properties"]}
    assert [key for key in keys if not re.search(rf"[`.]{re.escape(key)}[`:]", FLOWS + PATTERNS)] == []
