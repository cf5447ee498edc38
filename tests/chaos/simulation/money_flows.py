"""Random flows that pay, and that pay something else when they are tried again or taken back.

Each step's output holds the receipts of all the payments inside it, and its `compensate` refunds those.
"""

from itertools import count

AGAIN = {"retry": {"attempts": 2, "delay": 0}}


def _value(path):
    return f"${{{{ {path} }}}}"


class MoneyGenerator:
    def __init__(self, random):
        self.random = random
        self.flows = []  # Children before their parents.
        self.steps = {}
        self._ids = count(1)

    def flow(self):
        return self._flow(2, [], in_refund=False)

    def _flow(self, depth, facts, in_refund):
        group = self._group(depth, facts, in_refund, may_refund=True)
        if not in_refund or self._chance(0.5):
            group["steps"].append(self._step(tool="gamble", needs=[step["id"] for step in group["steps"]]))
        flow = {"name": f"flow-{next(self._ids)}", "definition": {"flowKind": "workflow", **group}}
        self.flows.append(flow)
        return flow

    def _group(self, depth, facts, in_refund, may_refund):
        """`in_refund`: a step around it, in any run, has a `compensate`. `may_refund`: none in this run."""
        steps, receipts = [], []
        for _ in range(self.random.randint(1, 3)):
            needs = {"needs": []} if self._chance(0.4) else {}
            many = self._chance(0.25)
            source = self._step(tool="several" if many else "pick", **needs)
            fact = f"steps.{source['id']}.output"
            step = self._step(**({"forEach": fact, "as": f"of_{source['id']}"} if many else {}))
            self._fill(step, depth, [*facts, step.get("as", fact)], in_refund, may_refund)
            steps += [source, step]
            receipts.append(_value(f"steps.{step['id']}.output"))
        if self._chance(0.3):
            steps.append(self._step(ask={"prompt": "Go on?", "choices": ["yes"]}))
        return {"steps": steps, "output": receipts}

    def _fill(self, step, depth, facts, in_refund, may_refund):
        refunds, given = may_refund and self._chance(0.6), [step["id"], *map(_value, facts)]
        refund = {"value": _value("output")}
        kind = self.random.choice(
            ["steps", "flow"] if depth and self._chance(0.45) else ["pay", "key", "book"]
        )
        if kind == "steps":
            step |= self._group(depth - 1, facts, in_refund or refunds, may_refund and not refunds)
        elif kind == "flow":
            step |= {"flow": self._flow(depth - 1, ["input"], in_refund or refunds)["name"], "with": given}
        else:
            tool = {"key": "payByKey", "book": "pay" if in_refund else "book"}.get(kind, kind)
            given = ["shared", given[-1]] if kind == "key" and self._chance(0.3) else given
            step |= {"tool": tool, "with": {"value": given}}
            refund["of"] = given
        if refunds:
            step["compensate"] = {"tool": "refund", "with": refund}
        if kind == "steps" and self._chance(0.4):
            step |= {"accept": f"steps.{step['steps'][0]['id']}.output not in [1, [1], [1, 2]]", **AGAIN}
        elif kind == "flow" and self._chance(0.5):
            step |= AGAIN
        if not in_refund and self._chance(0.15):  # A step that failed has no output to list its receipts in.
            step["onError"] = "continue"

    def _step(self, **keys):
        step = {"id": f"s{next(self._ids)}", **keys}
        self.steps[step["id"]] = step
        return step

    def _chance(self, share):
        return self.random.random() < share
