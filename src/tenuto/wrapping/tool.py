"""A wrapped agent's tool, in the form that approvals and the `once` protocol work with."""

from collections.abc import Awaitable, Callable
from copy import deepcopy

from pydantic import ValidationError

from tenuto.domain.data.masking import masked, without_secrets
from tenuto.domain.data.values import JsonObject, plain
from tenuto.domain.errors import failure_text, field_problems
from tenuto.tools.base import Arguments, Tool, ToolContext, WrongArguments
from tenuto.tools.key_checks import require_key
from tenuto.tools.python.shown_arguments import shown
from tenuto.wrapping.definition import Definition
from tenuto.wrapping.port import ToolInfo

Call = Callable[[Arguments, ToolContext], Awaitable[object]]


class WrappedTool(Tool):
    """Only the framework can call it, so it has a `call` only while its agent asks for one."""

    def __init__(self, owner: Definition, info: ToolInfo, call: Call | None = None) -> None:
        name = info.spec.name
        self.spec, self.key = info.spec, owner.once.get(name)
        self.once, self.approval = name in owner.once, owner.asks_always(name) or info.needs_approval
        self.limit = info.function.limit if isinstance(info.function, Tool) else None
        self.rule = owner.rules.get(name)
        self._validate, self._call, self._reconcile = info.validate, call, owner.reconcilers.get(name)
        self.reconciles = self._reconcile is not None

    async def invoke(self, arguments: Arguments, context: ToolContext) -> object:
        assert self._call
        return await self._call(arguments, context)

    async def find_outcome(self, arguments: Arguments, context: ToolContext) -> object | None:
        return await self._reconcile(arguments.values, context) if self._reconcile else None

    def _convert(self, given: JsonObject) -> Arguments:
        name, parameters = self.spec.name, self.spec.parameters
        try:
            values = self._validate(deepcopy(given)) if self._validate else deepcopy(given)
            visible = masked(parameters, plain(shown(values, given), "the arguments"))
        except ValidationError as error:
            raise WrongArguments(name, field_problems(error, "arguments")) from None
        except Exception as error:  # A user's validator may raise anything.
            raise WrongArguments(name, [without_secrets(parameters, given, failure_text(error))]) from None
        if self.key:
            require_key(self.key, name, visible)
        return Arguments(given, visible, values)
