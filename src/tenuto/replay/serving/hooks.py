"""What a wrapped agent's own code asks for in a play, as in a guardrail or a middleware."""

from typing import NoReturn

from tenuto.control.dispatch.leases import Lease
from tenuto.domain.errors import TenutoError
from tenuto.domain.usage import Usage
from tenuto.domain.views.replay import Difference
from tenuto.providers.messages import Reply
from tenuto.providers.prices import own_client_profile
from tenuto.replay.options import PlayOptions
from tenuto.replay.paying.estimates import priced
from tenuto.replay.paying.spending import OverBudget
from tenuto.replay.plays.stage import Diverged, Halt, Stage, Unpaid, Unplayable
from tenuto.replay.serving.models import ModelCalls
from tenuto.tools.base import Tool
from tenuto.worker.ledger import Exchange


class HookCalls:
    """For one turn. Nothing can wait in the middle of a user's function, so what halts the play raises."""

    def __init__(
        self, stage: Stage, options: PlayOptions, models: ModelCalls, lease: Lease, agent: str, lane: str
    ) -> None:
        self._stage = stage
        self._options = options
        self._models = models
        self._lease = lease
        self._agent = agent
        self._lane = lane
        self._shares: list[float] = []
        self._keys: dict[str, list[str]] = {}  # By request: where its replies are to be kept.

    def served(self, exact: str) -> Reply | None:
        lease, models = self._lease, self._models
        if record := models.pool.find(exact, lease.run, lease.step, lambda _: True, self._lane):
            models.use(record)
            return record.exchange.reply
        if kept := self._options.cache.get(key := models.key_for(lease, exact)):
            reply = Reply.from_json(kept["reply"])
            models.note_paid(key, self._agent, reply.usage or Usage())
            return reply
        self._keys.setdefault(exact, []).append(key)
        return None

    def before_paying(self, model: str, request_chars: int) -> None:
        profile, spending = own_client_profile(model), self._options.spending
        estimate = priced(profile, request_chars, None)
        try:
            spending.refuse_unpriced(profile, estimate.cost_usd is not None)
            if not self._options.may_pay or self._stage.halts:
                self._halt(Unpaid(estimate))
            self._shares.append(share := spending.reserve_at_once(estimate.cost_usd or 0))
            self._models.hook_shares.append(share)
        except OverBudget as refusal:
            self._halt(Unplayable(str(refusal)))
        except TenutoError as error:
            self._halt(error)

    def paid(self, exchange: Exchange) -> None:
        key = self._keys[exchange.request].pop(0)
        self._models.note_paid(key, self._agent, exchange.reply.usage or Usage())
        if (share := self._shares.pop(0)) in self._models.hook_shares:
            self._models.hook_shares.remove(share)
            self._options.spending.release_at_once(share)
        self._options.cache.put(key, {"reply": exchange.reply.to_json()})

    def before_reaching(self, what: str) -> None:
        if self._agent not in self._options.live:
            message = f'agent "{self._agent}" would reach {what}; to let it, name the agent as live'
            self._halt(Diverged(self._lease.run, Difference("call", self._lease.step, message)))

    def before_calling(self, tool: Tool) -> None:
        name = tool.spec.name
        if tool.once or name in self._stage.record.once_tools or name not in self._options.live:
            message = f'agent "{self._agent}" would call the tool {name} as a plain function'
            self._halt(Diverged(self._lease.run, Difference("call", self._lease.step, message)))

    def _halt(self, why: Halt) -> NoReturn:
        self._stage.halt_from_thread(why)
        raise _Halted


class _Halted(Exception):
    """The play is over, whatever the user's code makes of this."""
