import re
import shutil
from pathlib import Path

DESK = Path(__file__).parents[2] / "examples" / "refund-desk"


def test_the_starters_case_passes_and_faults_stop_everything(empty):
    empty.run("init")
    assert re.search(
        r"1 case passed and 0 failed, with \d+ crashes", empty.run("test", "--crash-everywhere").stdout
    )
    assert not (empty.folder / ".tenuto").exists()
    empty.write("bad.yaml", "cases: [{nam: a}]")
    refused = empty.run("test", "cases.yaml", "bad.yaml", "missing.yaml", status=2)
    assert (refused.stdout, len(refused.stderr.splitlines())) == ("", 2)
    assert 'bad.yaml:1:10: unknown key "nam"; try "name"' in refused.stderr
    assert "no case has 'zebra'" in empty.run("test", "-k", "zebra", status=2).stderr


def test_the_refund_desk_is_flagged_once_its_refund_is_an_ordinary_tool(empty):
    tools = shutil.copytree(DESK, empty.folder / "desk", ignore=shutil.ignore_patterns(".*")) / "tools.py"
    text = tools.read_text().replace('(once=True, key="{ticket}")', "")
    tools.write_text(text.replace("@issue_refund.reconcile", ""))
    [case] = empty.json("test", "desk/cases.yaml", "-k", "SMALL", "--crash-everywhere", status=1)
    [problem] = case["problems"]
    assert (case["ok"], case["run"]["status"]) == (False, "succeeded")
    assert (problem["file"], problem["message"]) == ("desk/cases.yaml", "issue_refund ran twice")
