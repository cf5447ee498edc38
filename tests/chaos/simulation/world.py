"""One seeded history: workers, people and a virtual clock around the real Run Control and a real store."""

from collections import Counter, defaultdict
from functools import partial
from itertools import count
from random import Random

from tenuto import RefusedError, load_flow
from tenuto.control.commands import runs
from tenuto.control.commit.state_cache import Plans, catch_up
from tenuto.control.dispatch import placement
from tenuto.control.queries import history, views
from tenuto.control.restore import commands
from tenuto.domain.contracts import Contracts, ToolContract
from tenuto.domain.people.requests import Answer
from tenuto.domain.statuses import UNFINISHED
from tenuto.flows.catalog import Catalog, ToolSpec
from tenuto.flows.flow import pin
from tenuto.store.tables import journal, requests
from tests.chaos.simulation.generator import INPUT, Generator
from tests.chaos.simulation.stores import store_in
from tests.chaos.simulation.workers import LEASE_MS, Bank, Worker

ROOTS = ["a" * 16, "b" * 16]
TOOL_NAMES = (
    "mix",
    "boom",
    "flaky",
    "pay",
    "payByKey",
    "undo",
    "pick",
    "several",
    "gamble",
    "book",
    "refund",
)
TOOLS = {name: ToolSpec(name, "", {"type": "object"}) for name in TOOL_NAMES}
CONTRACTS = Contracts({name: ToolContract({}, name.startswith("pay"), None, False) for name in TOOL_NAMES})
VOTERS = ["ann", "ANN", "bob", " Bob", "cy", "dee", "rex"]
FAULTY_ROUNDS = 120
MOST_ROUNDS = 20_000


class World:
    """`faulty` adds crashes, freezes and deploys. `unruly` adds cancels, restores, deadlines and budgets."""

    def __init__(self, seed, folder, *, faulty, unruly):
        self.seed = seed
        self.random = Random(seed)
        self.faulty = faulty
        self.unruly = unruly
        self.now = 1_000_000
        self.roots = [*ROOTS]
        self.seen = Counter()
        self._prepare()
        self.flow = self.generator.flow()
        self.store = store_in(folder)
        self.store.clock = lambda: self.now
        self._names = (f"worker-{number}" for number in count())
        self._plans = Plans()
        self._states = {}
        self.database = self.store.take()
        # The first is given the plan at the start. All others share one that is compiled from the store.
        plans = [Plans(), self._plans, self._plans] if faulty else [Plans()]
        self.workers = [Worker(next(self._names), self, each) for each in plans]

    def _prepare(self):
        self.bank = Bank()
        self.restores_left = self.random.choice([0, 2, 6])
        self.generator = Generator(self.random, self.unruly)

    def _encore(self):
        """Whether the history goes on although every run has ended."""
        return False

    def close(self):
        for worker in self.workers:
            worker.die()
        self.store.give_back(self.database)
        self.store.empty()

    def state_of(self, tx, run):
        """As a reader has it: folded from the journal alone, each event once."""
        if run in self._states:
            catch_up(tx, self._states[run], journal.last_seq(tx, run))
        else:
            self._states[run] = views.state_of(tx, self._plans, run)
        return self._states[run]

    def play(self):
        plan = self._pinned()
        self._command(
            [partial(runs.start, run=run, plan=plan, value=INPUT, contracts=CONTRACTS) for run in ROOTS]
        )
        for number in range(MOST_ROUNDS):
            self.faulty &= number < FAULTY_ROUNDS
            with self.database.read() as tx:
                rows = tx.query(
                    "SELECT id, status, wake_at FROM runs WHERE status IN (?, ?, ?, ?)", *map(str, UNFINISHED)
                )
            if rows:
                if not number % 4 and "forEach" in plan.document:
                    self._check_concurrency(rows)
                self._round(rows)
            elif not self._encore():
                return
        raise AssertionError(f"these runs never end: {rows}")

    def _check_concurrency(self, rows):
        """Judged by the queue and by what a caller sees of the steps, and not by the engine's own count."""
        with self.database.read() as tx:
            states = {run: self.state_of(tx, run) for run, *_ in rows}
            queued = tx.query("SELECT run, step FROM jobs")
        at_work = defaultdict(set)
        for run, path in queued:
            node = (state := states[run]).nodes[path]
            while node and not node.stop and not node.is_compensation:
                if node.parent and node.parent.kind == "forEach":
                    at_work[node.parent].add(node)
                if not (node := node.parent) and (path := state.parent_step):
                    node = (state := states[state.parent_run]).nodes[path]
        for each, items in at_work.items():
            assert len(items) <= each.step.for_each.concurrency, "too many items are at work"
        for state in states.values():
            for each in (node for node in state.nodes.values() if node.kind == "forEach" and node.branch):
                begun = [item for item in each.branch.children.values() if not item.ended]
                self.seen["more items than places"] += len(begun) > each.step.for_each.concurrency
                self.seen["an item in line for a place"] += bool(each.branch.returning)

    def _round(self, rows):
        random = self.random
        self.now += random.choice([0, 10, 300])
        worker = random.choice(self.workers)
        worker.frozen &= self.faulty and random.random() < 0.8
        if self.faulty and random.random() < 0.12:
            self._harm(worker, random.choice(["crash", "freeze", "freeze", "retire", "wait", "wait"]))
        elif worker.lacks and not self.faulty:
            self._harm(worker, "retire")  # The right code is back.
        elif not worker.frozen:
            hints = (placement.audit, placement.rescue, placement.fire_timers, placement.look_for_work)
            wishes = [partial(hint, poller=worker.poller) for hint in hints if random.random() < 0.3]
            at_rest = all(status == "waiting" for _, status, _ in rows)
            if at_rest or random.random() < 0.1:
                wishes += self._people(random.choice(rows)[0])
            if at_rest and random.random() < 0.3:
                self.now = max(self.now, min((at for *_, at in rows if at), default=0))
            self._command(wishes, worker)

    def _harm(self, worker, harm):
        if harm == "retire" and not worker.frozen:
            worker.poller.accepting = False
            self._command([partial(placement.retire, poller=worker.poller)], worker)
        if harm in ("crash", "retire"):
            worker.die()
            self.workers[self.workers.index(worker)] = Worker(next(self._names), self, self._plans)
        worker.frozen |= harm == "freeze"
        self.now += LEASE_MS + 1 if harm != "retire" and self.random.random() < 0.6 else 0

    def _people(self, run):
        with self.database.read() as tx:
            asked = [request for _, request in requests.of_families(tx, self.roots)]
            steps = views.run_in(tx, self.state_of(tx, run)).steps
        names = sorted({step.waiting["signal"] for step in steps if step.waiting and step.waiting["signal"]})
        wishes = [partial(runs.signal, run=run, name=name, data=name) for name in names]
        # Several voters act in one commit, so that their votes race.
        for request in (each for each in asked for _ in range(8 if each.approvals > 1 else 1)):
            if self.random.random() < 0.5 and (given := self._answer(request)):
                twice = self.random.choice([1, 2])
                wishes += [partial(runs.answer, run=request.run, request_id=request.id, given=given)] * twice
        if self.unruly and self.random.random() < 0.06:
            wishes.append(partial(runs.cancel, run=run))
        if self.unruly and self.restores_left > 0 and self.random.random() < 0.15:
            wishes += self._restore(self.random.choice(self.roots))
        self.random.shuffle(wishes)
        return wishes

    def _restore(self, run):
        with self.database.read() as tx:
            points = history.checkpoints(tx, self._plans, run)
        self.restores_left -= 1
        chosen = self.random.sample(points, min(len(points), 1))
        return [
            partial(commands.restore, run=run, point=commands.Point(checkpoint=each.id)) for each in chosen
        ]

    def _answer(self, request):
        details = request.details
        if request.kind in ("budget", "unknownOutcome") and self.unruly and self.random.random() < 0.2:
            return Answer("fail")
        if request.kind == "budget":
            return Answer("raise", {"tokens": details["spent"]["tokens"] + 35})
        if request.approvals > 1:
            agrees = not self.unruly or self.random.random() < 0.9
            value = agrees if request.kind == "confirm" else "approve" if agrees else "deny"
            return Answer(value, by=self.random.choice(VOTERS))
        if request.kind != "unknownOutcome":
            return Answer(request.choices[0])
        receipt = self.bank.receipt(details["effect"], details["arguments"])
        truth = {"done": Answer("done", receipt), "notPerformed": Answer("retry")}
        return truth.get(self.bank.outcome(details["effect"]))

    def _command(self, wishes, worker=None):
        for result in (worker or self.workers[0]).work(wishes):
            if isinstance(result, Exception) and not isinstance(result, RefusedError):
                raise result

    def _pinned(self):
        documents = {}
        catalog = Catalog(
            TOOLS, {"default": bool}, {"maf": frozenset({"agent"})}, lambda name, _: documents[name]
        )
        for flow in self.generator.flows:
            plan = pin(load_flow(flow), catalog)
            documents[plan.name] = plan.document
        return plan
