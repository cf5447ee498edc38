"""Simulated workers. An attempt is a generator: it yields a command, or None to let others act first."""

from functools import partial

from tenuto.control import budgets
from tenuto.control.dispatch import approvals, reports
from tenuto.control.dispatch.leases import LeaseLost, Stopping
from tenuto.control.dispatch.placement import Poller
from tenuto.control.once import claims, effects
from tenuto.control.run_control import Later, RunControl
from tenuto.domain.data.business_keys import key_format
from tenuto.domain.errors import ErrorInfo
from tenuto.domain.events.attempts import ModelCallCompleted, ModelCallFailed, ToolCallCompleted, TurnStarted
from tenuto.domain.events.requests import ApprovalJudged
from tenuto.domain.usage import Usage
from tenuto.engine.evaluating import Allowance
from tenuto.flows.plan import ToolUse
from tenuto.store.tables import calls
from tests.chaos.simulation.reference import mix

LEASE_MS = 10_000
CALL = {"tokens": 10, "costUsd": 0.0}


class Park(Exception):
    pass


class Worker:
    def __init__(self, name, world, plans):
        self.world = world
        self.database = world.store.take()
        random = world.random
        self.control = RunControl(
            self.database,
            plans,
            {},
            lambda _: lambda: random.random() < 0.2,
            # Now and then a transaction has room for little work, or finds every expression heavy.
            lambda: Allowance(*random.choice([(), (), (), (), (50,), (1000, -1)])),
        )
        self.evaluations = []
        self.poller = Poller(name, random.choice([1, 2, 50]), ["default"], LEASE_MS, serves_all=True)
        self.control.poller = self.poller
        self.attempts = {}  # By lease: the generator, and what to send into it next.
        self.frozen = False
        # The code that it was deployed with: a tool that it lacks, and the name and key of `payByKey`.
        self.lacks = random.choice([None, None, "mix", "pay", "undo", "refund"]) if world.faulty else None
        self._names = random.choice([["payByKey"], ["renamed", "payByKey"]])
        self._key = key_format(random.choice(["{value}", "v2/{value}"]))
        self._commits = []

    def work(self, more=()):
        """Commits the next commands of some attempts together with `more`, and gives the results of those."""
        random, asking = self.world.random, []
        for key in [key for key in self.attempts if random.random() < 0.6]:
            attempt, result = self.attempts[key]
            try:
                command = attempt.throw(result) if isinstance(result, Exception) else attempt.send(result)
            except (StopIteration, LeaseLost):
                del self.attempts[key]
                continue
            self.attempts[key] = attempt, None
            asking += [(key, command)] if command else []
        if self.evaluations and random.random() < 0.7:
            run, evaluation = self.evaluations.pop(0)
            evaluation.run()
            self._commit([lambda batch: batch.find(run)])
        results = self._commit([*more, *(command for _, command in asking)])
        for (key, _), result in zip(asking, results[len(more) :], strict=True):
            attempt = self.attempts[key][0]
            # The bank hears at once of a granted call, since from here on it may be made at any time.
            self.attempts[key] = (
                attempt,
                attempt.send(result) if isinstance(result, claims.Perform) else result,
            )
        for done in self._commits:
            self._hear(done)
        self._commits.clear()
        return results[: len(more)]

    def _commit(self, commands):
        self._commits.append(done := self.control.commit(commands))
        self.evaluations += done.evaluations
        later = [result for result in done.results if isinstance(result, Later)]
        for each in later:
            if each.awaited:
                each.awaited.run()
        rest = iter(self._commit([each.command for each in later]) if later else ())
        return [next(rest) if isinstance(result, Later) else result for result in done.results]

    def _hear(self, done):
        random = self.world.random
        for lease in done.granted:
            self.attempts[(lease.run, lease.step), lease.token] = self._attempt(lease), None
        for key in done.ended:  # An attempt may not hear of it in time, and then only the fence stops it.
            if key in self.attempts and random.random() < 0.5:
                self.attempts.pop(key)[0].close()

    def die(self):
        for attempt, _ in self.attempts.values():
            attempt.close()
        self.world.store.give_back(self.database)

    def _attempt(self, lease):
        if getattr(lease.body, "tool", "") == self.lacks and not lease.stopping:
            yield partial(reports.report, lease=lease, outcome=reports.Declined(self.lacks, None, 0))
            return
        try:
            for effect in lease.open_effects.values():
                yield from self._settle(lease, effect)
            if lease.stopping:
                raise Stopping
            outcome = yield from (self._tool if isinstance(lease.body, ToolUse) else self._agent)(lease)
        except Stopping:
            outcome = reports.HandedBack(0)
        except Park as park:
            outcome = reports.Parked("input", *park.args, 0)
        for _ in range(self.world.random.choice([1, 1, 2])):
            event = ToolCallCompleted.from_json({"token": lease.token, "tool": "mix"})
            yield partial(reports.report, lease=lease, outcome=outcome, events=[event])

    def _tool(self, lease):
        if (name := lease.body.tool).startswith("pay"):
            return (yield from self._pay(lease, name))
        is_ruled = self.world.unruly and name == "mix" and lease.scope % 2 and not lease.undoing
        if is_ruled and not (yield from self._approved(lease)):
            return reports.Failed(ErrorInfo("tool_denied", "as planned"), final=True)
        yield
        if (result := self.world.bank.serve(lease)) is None:
            return reports.Failed(ErrorInfo("tool_failed", "as planned"))
        yield  # The worker may be lost between the call and its report.
        return reports.Succeeded(result)

    def _approved(self, lease):
        """Some calls are let pass. The others need two people within an hour."""
        key = f"approval/{lease.run}/{lease.scope}/0"
        needed = bool(lease.scope % 3)
        verdict = ApprovalJudged(key=key, tool="mix", arguments={}, rule="", needed=needed, reason="")
        if not needed:
            if key not in lease.passed:
                yield partial(approvals.let_pass, lease=lease, verdict=verdict)
            return True
        details = {"approvals": 2, "exclude": ["Rex"], "to": ["leads"]}
        escalate = {"afterMs": 1000, "to": ["chiefs"]}
        wanted = approvals.WantedApproval(key, "Mix?", details, 3_600_000, escalate, verdict)
        asked = yield partial(approvals.ask, lease=lease, wanted=wanted)
        if not asked.answer:
            raise Park([asked.asked.request], None)
        return asked.answer.value == "approve"

    def _pay(self, lease, name):
        (name, *was), keys = (self._names, (self._key,)) if name == "payByKey" else ([name], ())
        call = f"{lease.run}/{lease.scope}"
        wanted = claims.WantedCall(name, lease.input, lease.input, keys, call, former_names=tuple(was))
        while True:
            match (yield partial(claims.claim, lease=lease, wanted=wanted)):
                case claims.Perform(effect):
                    yield from self.world.bank.pay(effect, lease)
                    yield self._conclusion(lease, effect, "done", "tool")
                case claims.Recorded(result):
                    return reports.Succeeded(result)
                case claims.Asked(request):
                    raise Park([request], None)
                case claims.InDoubt(effect):
                    yield from self._settle(lease, effect)
                case claims.Refused(code, message):
                    return reports.Failed(ErrorInfo(code, message), final=True)

    def _settle(self, lease, effect):
        known = self.world.bank.outcome(effect.id) if self.world.random.random() < 0.5 else None
        if known and (yield self._conclusion(lease, effect, known, "reconcile")):
            return
        if request := (yield lambda batch: effects.doubt(batch, lease, effect.id, "")):
            raise Park([request], None)

    def _conclusion(self, lease, effect, outcome, by):
        receipt = self.world.bank.receipt(effect.id, effect.arguments)
        return lambda batch: effects.conclude(batch, lease, effect.id, outcome, receipt, by)

    def _agent(self, lease):
        with self.database.read() as tx:
            nth = len(calls.in_force(tx, lease.run, lease.scope)) + 1
        while nth <= 2:
            stamp = {"token": lease.token, "call": [lease.scope, nth]}  # The checks read it from the journal.
            events = [TurnStarted.from_json(stamp)]
            match admission := (
                yield partial(
                    reports.begin_model_call, lease=lease, estimate=CALL, priced=True, events=events
                )
            ):
                case budgets.Exhausted(request):
                    raise Park([request], None)
                case budgets.Reserved() if self.world.faulty and self.world.random.random() < 0.1:
                    fault = ModelCallFailed.from_json({"agent": "helper", "token": lease.token})
                    yield partial(
                        reports.fail_model_call, lease=lease, fault=fault, reserved=admission, charge=CALL
                    )
                    raise Park([], 5000)
                case budgets.Reserved():
                    yield
                    data = {
                        "agent": "helper",
                        "profile": "default",
                        "provider": "script",
                        "usage": Usage(5, 5).to_json(),
                    }
                    events = [ModelCallCompleted.from_json(data | stamp)]
                    place, spend = ("helper", nth, 0), (admission, CALL)
                    yield partial(
                        reports.record_call, lease=lease, place=place, value="{}", events=events, spend=spend
                    )
                    nth += 1
        return reports.Succeeded(mix(lease.input))


class Bank:
    """The world outside the store, which remembers every payment."""

    def __init__(self):
        self.payments = {}  # By effect: the lease that paid.
        self._unsure = set()  # Granted, and not known to be over: the worker may still be about to pay.

    def pay(self, effect, lease):
        try:
            self._unsure.add(effect.id)
            yield
            assert effect.id not in self.payments, "one intent was granted twice"
            self.payments[effect.id] = lease
            yield
        finally:
            self._unsure.discard(effect.id)

    def receipt(self, effect_id, arguments):
        return mix(arguments["value"])

    def serve(self, lease):
        """The result of an ordinary tool, or None if it fails."""
        name = lease.body.tool
        fails = name == "boom" or (name in ("flaky", "undo") and lease.tries == 1)
        return None if fails else mix(lease.input["value"])

    def outcome(self, effect_id):
        if effect_id in self.payments:
            return "done"
        return None if effect_id in self._unsure else "notPerformed"
