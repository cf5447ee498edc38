from tenuto.testing.cases import running
from tenuto.testing.cases.sandbox import world


async def test_an_ordinary_tool_is_flagged_unless_it_is_declared_repeatable(kit):
    kit.flow("{id: a, tool: look, with: {q: x}, retry: {attempts: 2}}")
    case = "tools: {look: [{raises: busy}, {returns: first}, {returns: second}]}\nexpect: {output: first}\n"
    assert (await kit.fails(case, crash=True)).splitlines()[:3] == [
        "cases.yaml:2:5: look ran twice",
        "  after a crash just after the call of look",
        '  look {"q": "x"}',
    ]
    # The start, two calls with their commits, and the retry.
    assert (await kit.passes(case + "repeatable: [look]", crash=True)).crashes == 6


async def test_a_once_tool_with_no_reconcile_passes_and_is_noted(kit):
    kit.flow("{id: a, tool: pay}", "{id: b, tool: checked}")
    result = await kit.passes("tools: {pay: {returns: P}, checked: {returns: C}}", crash=True)
    assert result.in_doubt == ("pay",)


async def test_a_real_reconcile_that_forgets_an_effect_is_flagged(kit):
    kit.flow("{id: a, tool: checked}")
    told = await kit.fails("tools: {checked: real}", crash=True)
    assert "checked ran twice" in told
    assert "its `reconcile` raised NotPerformed" in told


async def test_a_changed_outcome_is_shown_with_the_commit_that_it_follows(kit):
    top = "limits: {tokens: 500, onExceeded: fail}\nagents: {helper: {instructions: Help.}}"
    kit.flow("{id: a, agent: helper, prompt: Hi}", "{id: b, tool: pay}", top=top)
    told = await kit.fails("replies: {helper: Hello}\ntools: {pay: {returns: P}}", crash=True)
    assert "the outcome changed\n  after a crash at the commit of SpendReserved, TurnStarted" in told
    assert '-   "status": "succeeded",' in told
    assert '"code": "budget_exceeded"' in told  # The call that was lost stays charged.
    assert "the tool calls changed" in told
    assert '- pay {"amount": 1}' in told


async def test_a_crash_repeats_no_answer_or_signal_and_takes_no_time(kit):
    kit.flow(
        "{id: ask, ask: {prompt: Go?}}", "{id: look, tool: look}", "{id: no, fail: refused}", name="child"
    )
    kit.flow(
        "{id: sub, flow: ./child.yaml, onError: continue}",
        "{id: one, signal: go}",
        "{id: look, tool: look, with: {q: again}, deadline: 1s}",
        "{id: later, flow: ./child.yaml, onError: continue}",
        "{id: two, signal: go}",
        "{id: ask, ask: {prompt: Sure?}}",
        "{id: all, value: '${{ [steps.two.output, steps.later.error, steps.ask.answer.at] }}'}",
    )
    await kit.passes(
        """
        tools: {look: {returns: x}}
        repeatable: [look]
        then: [{answer: a}, {signal: go}, {wait: 1d}, {answer: b}, {signal: go, data: 2}, {answer: c}]
        expect: {output: [2, {code: child_failed}, '2030-01-02T00:00:00.000Z']}
        """,
        crash=True,
    )


async def test_a_case_with_too_many_points_fails_rather_than_leave_some_out(kit, monkeypatch):
    for module in (running, world):
        monkeypatch.setattr(module, "MOST_CRASHES", 3)
    kit.flow("{id: a, tool: pay}")
    assert "more than 3 points" in await kit.fails("tools: {pay: {returns: P}}", crash=True)


async def test_the_agents_and_flows_that_an_agent_calls_are_played_too(kit):
    schema = "inputSchema: {properties: {amount: {type: integer}}}"
    kit.flow("{id: a, tool: pay, with: {amount: '${{ input.amount }}'}}", name="refund", top=schema)
    agents = """agents:
  boss: {tools: [{agent: clerk}, {flow: ./refund.yaml, with: {amount: 7}}]}
  clerk: {tools: [{tool: mail, with: {to: '${{ input }}'}}]}"""
    kit.flow("{id: a, agent: boss}", top=agents)
    case = """
        input: ann
        replies:
          boss: [{tool: clerk, with: {prompt: Write}}, {tool: refund}, Done]
          clerk: [{tool: mail, with: {to: bob}}, Sent]
        tools: {mail: {returns: ok}, pay: {returns: P}}
        repeatable: [mail]
        then: [{answer: approve}]
        expect:
          output: Done
          calls: [{tool: mail, with: {to: ann}}, {tool: pay, with: {amount: 7}}]
    """
    assert (await kit.passes(case, crash=True)).crashes > 15
