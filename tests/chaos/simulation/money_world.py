"""A history in which people keep restoring, forking and cancelling runs that pay."""

from functools import partial

from tenuto.control.queries import history
from tenuto.control.restore import commands
from tenuto.domain.people.requests import Answer
from tests.chaos.simulation.money_flows import MoneyGenerator
from tests.chaos.simulation.workers import Bank
from tests.chaos.simulation.world import World


def receipts_in(value):
    """Each once, although two steps with one business key both show it."""
    if isinstance(value, list):
        return {receipt for each in value for receipt in receipts_in(each)}
    return {value} if isinstance(value, str) else set()


class MoneyBank(Bank):
    """It gives each payment a receipt of its own, and keeps books of them and of the refunds."""

    def __init__(self, random):
        super().__init__()
        self._random = random
        self.refunds = {}  # By idempotency key: the lease, and how many payments had been made by then.

    def receipt(self, effect_id, arguments):
        return effect_id

    def serve(self, lease):
        key, random = f"{lease.run}/{lease.scope}", self._random
        match lease.body.tool:
            case "pick":
                return random.randint(1, 3)
            case "several":
                return random.sample([1, 2, 3], random.randint(1, 2))
            case "gamble":
                return None if random.random() < 0.35 else 0
            case "book":
                self.payments.setdefault(key, lease)
            case "refund":
                self.refunds.setdefault(key, (lease, len(self.payments)))
        return key


class MoneyWorld(World):
    def _prepare(self):
        self.bank = MoneyBank(self.random)
        self.generator = MoneyGenerator(self.random)
        self.restores_left = 10

    def _encore(self):
        if going_on := self.restores_left > 0:
            self._command(self._restore(self.random.choice(self.roots)))
        return going_on

    def _restore(self, run):
        random, forks = self.random, self.random.random() < 0.15
        self.restores_left -= 1
        with self.database.read() as tx:
            if forks:
                run = random.choice(tx.query("SELECT id FROM runs ORDER BY id"))[0]
            steps = [point.step for point in history.checkpoints(tx, self._plans, run)]
            state = self.state_of(tx, run)
            plan, value = state.plan, state.input
        if not steps:
            return []
        # Once a run has undone its payments, only a start near its beginning is not refused.
        near_start = [step for step in steps if "." not in step and "[" not in step][: random.randint(1, 4)]
        point = commands.Point(near_start if random.random() < 0.3 else [random.choice(steps)])
        if not forks:
            return [partial(commands.restore, run=run, point=point)]

        def fork(batch, new=f"{self.restores_left:016x}"):
            commands.fork(batch, run, new, point, plan, value)
            self.roots.append(new)

        return [fork]

    def _answer(self, request):
        if request.kind == "repeatEffect":
            return Answer(self.random.choice(["reuse", "reuse", "repeat", "repeat", "repeat", "fail"]))
        # Skipping stands for a person who sorts it out by hand.
        return Answer("skip") if request.kind == "compensation" else super()._answer(request)
