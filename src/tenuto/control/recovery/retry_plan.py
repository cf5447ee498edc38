"""Works out what a retry keeps, resumes and does again, in a run and its child runs."""

from collections.abc import Iterator

from tenuto.control.restore.validation import Runs, redone_in_next_try, refusal
from tenuto.control.stale_plans import digest_of
from tenuto.control.threads import order
from tenuto.domain.data.masking import masked
from tenuto.domain.data.values import JsonObject, decode
from tenuto.domain.events.runs import RestoreTarget
from tenuto.domain.statuses import Status
from tenuto.domain.views.recovery import PlannedCall, RetryPlan
from tenuto.engine.compensation.tracking import effects_within
from tenuto.engine.nodes import ChildRun, Node
from tenuto.engine.restore import rewind
from tenuto.engine.state import RunState
from tenuto.engine.steps.inputs import input_schema
from tenuto.flows.plan import ToolUse
from tenuto.store.tables import intents, journal

RETRIED = (Status.FAILED, Status.TIMED_OUT)


def plan_of(runs: Runs, state: RunState) -> RetryPlan:
    """Raises RefusedError if the run cannot be retried."""
    if state.parent_run:
        raise refusal(f"run {state.id} is a child run; retry run {state.root_run}, which resumes it")
    if state.status not in RETRIED:
        advice = "; use restore to take it back" if state.ended else ""
        again = f" in generation {state.generation}" if state.generation > 1 else ""
        raise refusal(
            f"only a run that failed is retried, and run {state.id} is {state.status}{again}{advice}"
        )
    order.refuse_rewriting(runs.tx, state)
    survey = _Survey(runs)
    survey.resume(state, "")
    steps = survey.kept, survey.resumed, survey.rerun
    # With the generation, a plan does not hold for a later failure that looks the same.
    facts = [state.generation, *steps, [call.to_json() for call in survey.calls]]
    return RetryPlan(*steps, survey.calls, digest_of("retry", state.id, *facts))


class _Survey:
    def __init__(self, runs: Runs) -> None:
        self.kept: list[str] = []
        self.resumed: list[str] = []
        self.rerun: list[str] = []
        self.calls: list[PlannedCall] = []
        self._runs = runs

    def resume(self, state: RunState, above: str, *, if_same: bool = False) -> None:
        """For a run that goes on in a new generation.

        With `if_same`, it does so only if its step gets the same input, and is otherwise replaced.
        """
        self._refuse_if_in_doubt(state, above)
        undone = [node.path for node in redone_in_next_try(self._runs.tx, state)]
        going = rewind.going_back(state, RestoreTarget(steps=undone, turn=None))
        ledgers, children = rewind.reusable_work(going)
        again = set(rewind.kept_and_rerun(state, going)[1])
        dead_ends = (node for node in again if node.last_failure and node.last_failure.afresh)
        afresh = {*going.discarded, *(inner for node in dead_ends for inner in node.subtree())}
        for node in _leaves(state):
            path, child = above + node.path, node.child_run
            is_replaced = bool(child and child.id in state.compensations.voided_runs)
            if child and node.path in children and not is_replaced:
                self.rerun.append(path)
                self.resume(self._runs.state(child.id), f"{path}/", if_same=True)
            elif node in afresh or (is_replaced and node in again):
                self._redo(state, node, path, has_ledger=node.path in ledgers)
            elif node in again:
                (self.rerun if if_same else self.resumed).append(path)
                if if_same:
                    self._note_calls(state, node, path, has_ledger=True)
                else:
                    self._note_failed_call(node, path)
                for each in (each for each in node.child_runs if child or each.was_interrupted):
                    self.resume(self._runs.state(each.id), _inside(path, each), if_same=if_same)
            elif if_same:
                self._redo(state, node, path, has_ledger=True)
            else:
                self.kept.append(path)

    def _redo(self, state: RunState, node: Node, path: str, *, has_ledger: bool) -> None:
        self.rerun.append(path)
        for each in node.child_runs:
            child, above = self._runs.state(each.id), _inside(path, each)
            self._refuse_if_in_doubt(child, above)
            for inner in _leaves(child):
                self._redo(child, inner, above + inner.path, has_ledger=has_ledger)
        self._note_calls(state, node, path, has_ledger=has_ledger)

    def _note_calls(self, state: RunState, node: Node, path: str, *, has_ledger: bool) -> None:
        job, inherited = node.job, node.inherited
        made = [*job.effects, *job.borrowed] if job else inherited.effects if inherited else []
        for intent in (intents.get(self._runs.tx, each) for each in made):
            is_reusable = has_ledger or (intent.has_business_key and not intent.erased)
            standing = "reusedIfSame" if is_reusable else "asks"
            if then := {"void": "madeAgain", "done": standing, "open": "asks"}.get(intent.status):
                arguments = {} if intent.erased else decode(intent.arguments)
                self.calls.append(PlannedCall(path, intent.tool, arguments, then))
        then = "calledIfChanged" if has_ledger else "calledAgain"
        self.calls += [PlannedCall(path, *call, then) for call in self._ordinary_calls(state, node)]
        self._note_failed_call(node, path)

    def _note_failed_call(self, node: Node, path: str) -> None:
        """The payment that an outage turned away is what a retry is for. An agent picks its own calls."""
        job = node.job
        if job and job.effects and not job.borrowed and isinstance(node.step.body, ToolUse):
            last = intents.get(self._runs.tx, [*job.effects][-1])
            if last.status == "notPerformed":
                arguments = {} if last.erased else decode(last.arguments)
                self.calls.append(PlannedCall(path, last.tool, arguments, "triedAgain"))

    def _ordinary_calls(self, state: RunState, node: Node) -> Iterator[tuple[str, JsonObject]]:
        """Those that did not fail, each as its tool and arguments."""
        if not (job := node.job):
            return
        if isinstance(body := node.step.body, ToolUse):
            if job.standing_calls and not (job.effects or job.borrowed or body.tool in job.once_tools):
                yield body.tool, masked(input_schema(state, node), node.input)
            return
        for seq in job.tool_calls:
            call = journal.read(self._runs.tx, state.id, seq - 1, 1)[0].data
            if not (call.get("error") or call.get("reused") or call["tool"] in job.once_tools):
                yield call["tool"], call.get("arguments") or {}

    def _refuse_if_in_doubt(self, state: RunState, above: str) -> None:
        """A business key would give back the result of an effect that may be gone, with nobody asked.

        That is so if its compensation was left to a person, or was run over an effect of another run.
        """
        compensated = (node for node in rewind.steps_of(state) if node.status is Status.COMPENSATED)
        for node in (*state.compensations.left_to_people, *compensated):
            for effect in sorted(set.union(*effects_within(node))):
                intent = intents.get(self._runs.tx, effect)
                if intent.status == "done" and intent.has_business_key:
                    path = above + node.path
                    raise refusal(
                        f'a person decided about undoing step "{path}", so it is unknown whether its call of '
                        f'{intent.tool} stands; if it does, restore the run from "{path.partition("/")[0]}"'
                    )


def _leaves(state: RunState) -> list[Node]:
    return [node for node in rewind.steps_of(state) if not node.branch and node.status is not Status.SKIPPED]


def _inside(path: str, child: ChildRun) -> str:
    return f"{path}/{child.tool}/" if child.tool else f"{path}/"
