"""Keeping a caller to their flows. What is beyond them gives the same error as what does not exist."""

from collections.abc import Collection

from tenuto.control.commit.state_cache import Plans
from tenuto.control.erasing import survey
from tenuto.control.erasing.survey import Survey
from tenuto.control.queries import views
from tenuto.domain.cursors import id_starting_with
from tenuto.domain.data.values import decode
from tenuto.domain.errors import Code, NotFoundError, RefusedError, suggest
from tenuto.flows.flow import own_tools_and_agents
from tenuto.flows.plan import Plan
from tenuto.store.database import Transaction
from tenuto.store.tables import releases
from tenuto.store.tables.access import reach


def resolve_run(tx: Transaction, prefix: str, flows: Collection[str]) -> str:
    """The id of the only run of these flows that has this prefix."""
    if run := id_starting_with(
        prefix, "runs", lambda start, most: reach.runs_with_prefix(tx, start, flows, most)
    ):
        return run
    raise NotFoundError(f"there is no run {prefix[:80]!r}")


def require_flow(tx: Transaction, flow: str, flows: Collection[str]) -> None:
    if flow not in (known := [each for each in releases.flow_names(tx) if each in flows]):
        raise NotFoundError(f'no flow named "{flow[:200]}" is stored; {suggest(flow, known)}')


def require_thread(tx: Transaction, thread: str, flows: Collection[str]) -> None:
    """A thread is theirs only as a whole, since each run's words build on all that came before."""
    if not reach.has_thread(tx, thread, flows):
        raise NotFoundError(f"there is no thread {thread!r}")


def require_publishable(tx: Transaction, plan: Plan, flows: Collection[str]) -> None:
    """Tools, hooks and wrapped agents are the project's, so only a caller of all flows adds one to a flow.

    What a child flow names is not given to its parent: the child may ask or check before it calls.
    """
    _require_given_hooks(tx, plan, flows)
    _require_given_threads(tx, plan)
    tools, agents = own_tools_and_agents(plan.document)
    for release in (each for flow in flows for each in reversed(releases.of_flow(tx, flow))):
        if not (tools or agents):
            return
        given_tools, given_agents = own_tools_and_agents(releases.document_by_digest(tx, release.digest))
        tools = frozenset(each for each in tools - given_tools if _pattern_for(each) not in given_tools)
        agents -= given_agents
    if tools or agents:
        what = f'the tool "{min(tools)}"' if tools else f'the agent "{min(agents)}"'
        raise _not_given(what)


def require_forkable(
    tx: Transaction, plans: Plans, run: str, into_another: bool, flows: Collection[str]
) -> None:
    state = views.state_of(tx, plans, run)
    if not into_another and state.plan.name not in flows:  # A child run's fork is a run of the child's flow.
        raise beyond(f'a fork of run {run} would be a run of "{state.plan.name}"')
    if state.recalls and reach.has_thread(tx, state.recalls, flows) is False:
        raise beyond(f"a fork of run {run} would read a thread that has runs of another flow")


def survey_run(tx: Transaction, root: str, flows: Collection[str] | None) -> Survey:
    if flows is not None:
        _require_own_forks(tx, [root], flows)
    return _with_own_sharers(tx, survey.of_run(tx, root), flows)


def survey_thread(tx: Transaction, thread: str, flows: Collection[str] | None) -> Survey:
    if flows is not None:
        _require_own_forks(tx, survey.roots_on(tx, thread), flows)
    return _with_own_sharers(tx, survey.of_thread(tx, thread), flows)


def beyond(what: str) -> RefusedError:
    return RefusedError(Code.FORBIDDEN, f"{what}, which is beyond the flows of this token")


def _require_given_hooks(tx: Transaction, plan: Plan, flows: Collection[str]) -> None:
    """A trigger reads every post to its hook."""
    hooks = {trigger.hook for trigger in plan.triggers if trigger.hook}
    for release in (each for flow in flows for each in reversed(releases.of_flow(tx, flow))):
        if not hooks:
            return
        given = decode(releases.document_by_digest(tx, release.digest)).get("triggers", ())
        hooks -= {trigger.get("hook") for trigger in given}
    if hooks:
        raise _not_given(f'the hook "{min(hooks)}"')


def _require_given_threads(tx: Transaction, plan: Plan) -> None:
    """A trigger's run has no caller, so it could join any thread, and read it or interrupt its runs."""
    if not plan.thread_key or all(trigger.signal for trigger in plan.triggers):
        return

    def way_to_threads(document: str) -> list[object]:
        return list(map(decode(document).get, ("triggers", "inputSchema", "threadKey")))

    wanted, earlier = way_to_threads(plan.document), reversed(releases.of_flow(tx, plan.name))
    if not any(way_to_threads(releases.document_by_digest(tx, each.digest)) == wanted for each in earlier):
        raise _not_given("these triggers with this inputSchema and threadKey")


def _not_given(what: str) -> RefusedError:
    cure = "an admin of all flows, or the command line, must publish the first release that does"
    return RefusedError(Code.FORBIDDEN, f"no flow of this token uses {what} yet; {cure}")


def _require_own_forks(tx: Transaction, roots: list[str], flows: Collection[str]) -> None:
    if not reach.has_runs(tx, survey.with_forks(tx, roots)[1], flows):
        raise beyond("this would also erase a fork in another flow")


def _with_own_sharers(tx: Transaction, found: Survey, flows: Collection[str] | None) -> Survey:
    """Or an upload and a plan would tell which runs of other flows hold the same file."""
    if flows is not None:
        found.outcome.shared_with = [
            each for each in found.outcome.shared_with if reach.has_runs(tx, [each], flows)
        ]
    return found


def _pattern_for(tool: str) -> str:
    """What stands for all tools of its MCP server."""
    server, dot, _ = tool.partition(".")
    return f"{server}.*" if dot else tool
