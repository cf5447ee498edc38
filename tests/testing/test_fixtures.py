import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tenuto import tool
from tenuto.testing import FlowTester
from tests.support.flows import call, workflow

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.mark.matrix
@pytest.mark.timeout(600)
@pytest.mark.parametrize("name", sorted(path.parent.name for path in EXAMPLES.glob("*/flow.yaml")))
def test_the_cases_of_an_example_pass(name, flow_tester, full):
    crash = full or name in ("refund-desk", "research")
    results = flow_tester.cases(EXAMPLES / name / "cases.yaml", crash_everywhere=crash)
    assert results
    assert all(bool(result.crashes) == crash for result in results)


async def test_a_case_in_python_takes_functions_and_tools_also_in_an_async_test(flow_tester):
    result = flow_tester.case(
        "../../examples/handoff/flow.yaml",
        input="Where is it?",
        tools={"track_parcel": lambda parcel: {"at": parcel}},
    )
    assert result.calls == [{"tool": "track_parcel", "with": {"parcel": "P-881"}}]

    made = []

    @tool
    def stamp(text: str) -> int:
        made.append(text)
        return len(made)

    flow = workflow(call("stamp", text="a"))
    assert flow_tester.case(flow, tools={"stamp": stamp}).run.output == 1
    with pytest.raises(pytest.fail.Exception, match="the outcome changed"):
        flow_tester.case(flow, tools={"stamp": stamp}, repeatable=["stamp"], crash_everywhere=True)
    with pytest.raises(pytest.fail.Exception, match='unknown key "expcet"; try "expect"'):
        flow_tester.case(flow, tools={"stamp": stamp}, expcet={})


def test_the_manuals_cases_and_tests_pass(tmp_path):
    page = (EXAMPLES.parent / "docs/testing.md").read_text("utf-8")
    desk = shutil.copytree(EXAMPLES / "refund-desk", tmp_path / "desk", ignore=shutil.ignore_patterns(".*"))
    (desk / "cases.yaml").write_text(re.search("```yaml\n(.*?)```", page, re.DOTALL)[1])
    tests = {}
    exec(re.search("```python\n(.*?)```", page, re.DOTALL)[1], tests)
    tests["test_the_desk"](FlowTester(desk))
    tests["test_the_amount_is_passed_on"](FlowTester(desk))


def test_the_plugin_imports_nothing_but_itself():
    code = "import sys, pytest; was = {*sys.modules}; import tenuto.testing.pytest_plugin; "
    added = subprocess.check_output([sys.executable, "-c", code + "print(*{*sys.modules} - was)"], text=True)
    assert set(added.split()) == {"tenuto", "tenuto.testing", "tenuto.testing.pytest_plugin"}
