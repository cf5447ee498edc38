"""The app as the server lends it to one caller. It shares all its parts with the app that it is made from."""

from tenuto.api.admission import Admission, FlowLike
from tenuto.api.app import Tenuto
from tenuto.api.files import Files
from tenuto.api.handle import RunHandle
from tenuto.api.hooks.posts import Hooks
from tenuto.api.operating import erasing
from tenuto.api.threads import Threads
from tenuto.api.triggers.operating import Triggers
from tenuto.control.access import flows as access
from tenuto.domain.people.access import Caller
from tenuto.domain.views.operations import Release
from tenuto.domain.views.reports.erasing import Erased
from tenuto.flows.flow import Flow, FlowSource
from tenuto.flows.plan import Plan


class CallersApp(Tenuto):
    """It keeps to the caller's flows and files. Their role is for the server's guard to check.

    `runs`, `stuck`, `spend`, `inbox`, `audit` and `bulk` still span all flows. Routes use `Internals`.
    """

    def __init__(self, app: Tenuto, caller: Caller) -> None:
        vars(self).update(vars(app))
        self._caller = caller
        self._admission = _CallersAdmission(self._admission, caller)
        self.files = Files(self._runtime, caller)
        self.hooks = Hooks(self._runtime, self._admission)
        self.triggers = Triggers(self._runtime, caller.flows)
        self.threads = Threads(self._runtime, caller.flows)

    async def handle(self, run: str, *, work: bool = False) -> RunHandle:
        if self._caller.flows is not None:
            run = await self._runtime.observers.read(access.resolve_run, run, self._caller.flows)
        return await super().handle(run, work=work)

    async def erase(self, run: str, *, plan: bool = False, by: str | None = None) -> Erased:
        if self._caller.flows is not None:
            run = (await self.handle(run)).id
        return await erasing.erase_run(self._runtime, run, plan, by, self._caller.flows)

    async def publish(self, flow: FlowLike, *, by: str | None = None) -> Release:
        if self._caller.flows is not None:
            plan = await self._admission.plan(flow)
            await self._runtime.observers.read(access.require_publishable, plan, self._caller.flows)
        return await super().publish(flow, by=by)

    async def flows(self) -> list[Release]:
        return [each for each in await super().flows() if self._caller.reaches(each.flow)]


class _CallersAdmission(Admission):
    """To start, publish, inline or fork into, it knows only the caller's flows."""

    caller: Caller

    def __init__(self, admission: Admission, caller: Caller) -> None:
        vars(self).update(vars(admission))
        self.caller = caller

    async def plan(self, flow: FlowLike) -> Plan:
        if self.caller.flows is None:
            return await super().plan(flow)
        if isinstance(flow := self._as_flow(flow), str):
            await self._runtime.observers.read(access.require_flow, flow.partition("@")[0], self.caller.flows)
        plan = await super().plan(flow)
        if not self.caller.reaches(plan.name):
            raise access.beyond(f'this is the flow "{plan.name}"')
        return plan

    def _as_flow(self, flow: FlowLike) -> Flow | FlowSource:
        return flow if isinstance(flow, str) and not self.caller.reaches(flow) else super()._as_flow(flow)

    def _release(self, name: str, number: int | None) -> str | None:
        return super()._release(name, number) if self.caller.reaches(name) else None
