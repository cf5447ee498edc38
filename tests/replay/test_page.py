"""The report as a page."""

from dataclasses import replace

import pytest
from playwright.async_api import expect
from pydantic import SecretStr

from tenuto import InvalidError, tool
from tenuto.replay.page.diffs import rows_of
from tenuto.replay.page.rendering import page_of
from tests.support.flows import call, lone_agent, workflow

MARKUP = '</td><script>document.title = "ran"</script><img src="x.png"> {{ 6 * 7 }}'


def desk(above=10, word="Thanks"):
    pay = call("pay", ticket="${{ run.id }}", amount="${{ input.amount }}") | {
        "if": f"input.amount > {above}"
    }
    return workflow(
        pay, output={"note": "${{ input.note }}", "word": f"${{{{ '{word}' if input.amount > 1 else '' }}}}"}
    )


@pytest.fixture
async def report(app, replay, tmp_path):
    for key, amount in (("pays", 50), (MARKUP[:50], 5), ("quiet", 1)):
        await app.run(desk(), {"amount": amount, "note": MARKUP}, key=key)
    return await replay(
        desk(100, "Sorry"), checks=["new.output.word != 'Sorry'"], html=tmp_path / "report.html"
    )


async def test_the_runs_that_changed_most_come_first_and_text_stays_text(report, browser, tmp_path):
    async with browser.page(phone=True) as page:
        asked = []
        page.on("request", lambda request: asked.append(request.url))
        await page.goto(address := (tmp_path / "report.html").as_uri())
        runs = page.locator(".run")
        await expect(runs).to_have_count(2)
        await expect(runs.first).to_contain_text("It would no longer call pay")
        await expect(runs.last.locator("summary")).to_contain_text(MARKUP[:50])
        await expect(runs.last.locator("td.old").last).to_contain_text("Thanks")
        await expect(runs.last.locator("td.new").last).to_contain_text("Sorry")
        await expect(runs.last).to_contain_text("failed new.output.word != 'Sorry'")
        await expect(page.locator(".list")).to_contain_text("quiet")
        await expect(page.locator("script, img")).to_have_count(0)
        assert await page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        assert asked == [address]


async def test_thousands_of_runs_with_large_outputs_make_a_small_page(report):
    def side(played, ending):
        return replace(played, output={"rows": [*range(2000)], "text": "word " * 20_000 + ending})

    run = report.runs[-1]
    large = replace(run, old=side(run.old, "as before\ud800"), new=side(run.new, "CHANGED\u202e"))
    page = page_of(replace(report, runs=[large] * 60 + [run] * 2940)).encode()
    assert len(page) < 5_000_000 and page.count(b'<details class="run"') == 3000
    assert b"<ins>CHANGED\\u202e</ins>" in page


def test_a_change_deep_in_a_long_value_is_shown():
    old = [f"line {number}" for number in range(5000)]
    rows = rows_of(old, ["first", *old[1:4000], "late", *old[4001:]], 3000)
    assert ["".join(row.new) for row in rows if row.kind == "changed"] == ["first", "late"]


async def test_secrets_stay_masked(open_app, replay, tmp_path):
    @tool(once=True)
    def login(password: SecretStr, user: str) -> str:
        return "in"

    def logging_in(user):
        schema = {"type": "object", "properties": {"password": {"type": "string", "writeOnly": True}}}
        return workflow(call("login", password="${{ input.password }}", user=user), inputSchema=schema)

    await (app := open_app(login)).run(logging_in("ann"), {"password": "open-sesame"})
    await replay(logging_in("bob"), on=app, html=tmp_path / "report.html")
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert "instead call login" in page and "open-sesame" not in page


async def test_only_an_earlier_report_is_replaced_and_that_is_known_before_paying(
    app, server, replay, tmp_path
):
    await app.run(lone_agent())
    (flow := tmp_path / "flow.yaml").write_text("name: mine")
    for path, why in (
        (flow, "exists"),
        (tmp_path, "exists"),
        (tmp_path / "no" / "a.html", "cannot be written"),
    ):
        with pytest.raises(InvalidError, match=why):
            await replay(lone_agent(agent={"instructions": "new"}), html=path)
    assert (flow.read_text(), len(server.requests)) == ("name: mine", 1)
    for _ in range(2):
        await replay(lone_agent(), html=tmp_path / "a.html")


async def test_a_changed_payment_stands_on_both_sides_and_the_totals_say_what_is_unknown(
    app, replay, browser, tmp_path
):
    await app.run(workflow(call("pay", ticket="T", amount=920)), "Pay me")
    await replay(workflow(call("pay", ticket="T", amount=960)), html=tmp_path / "report.html")
    async with browser.page() as page:
        await page.goto((tmp_path / "report.html").as_uri())
        effects = page.locator("h3:text-is('Effects') + table")
        await expect(effects.locator("td.old")).to_contain_text("920")
        await expect(effects.locator("td.new")).to_contain_text("960")
        await expect(page.locator(".facts")).to_contain_text("0 changed, 1 unknown")
        await expect(page.locator(".run summary")).to_contain_text("Pay me")
