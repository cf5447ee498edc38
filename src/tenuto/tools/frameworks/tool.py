"""A framework's tool with Tenuto's options: `once`, its key and `reconcile`, approval and former names."""

import asyncio
from collections.abc import Sequence
from copy import copy
from typing import Any

from tenuto.domain.data.masking import masked
from tenuto.domain.data.values import JsonObject, encode, plain
from tenuto.domain.errors import TenutoError
from tenuto.domain.schemas.inlining import with_root_inlined
from tenuto.domain.schemas.validation import mismatches, schema_problem, violations
from tenuto.flows.catalog import ToolSpec
from tenuto.tools.approval.options import Approval
from tenuto.tools.base import Arguments, ToolContext, WrongArguments
from tenuto.tools.frameworks.definition import Definition, parameters_of
from tenuto.tools.native_files import with_files
from tenuto.tools.python.annotations import is_context
from tenuto.tools.python.function import FunctionTool
from tenuto.tools.python.json_schemas import result_schema, with_decimals_as_text
from tenuto.tools.python.shown_arguments import shown
from tenuto.tools.python.signatures import Parameters, refusal


class FrameworkTool(FunctionTool[..., Any]):
    def __init__(
        self,
        definition: Definition,
        *,
        name: str | None = None,
        once: bool = False,
        key: str | None = None,
        approval: bool | Approval = False,
        was: str | Sequence[str] = (),
    ) -> None:
        self._definition = definition
        name = name or definition.name
        super().__init__(definition.function, name=name, once=once, key=key, approval=approval, was=was)
        self.approval |= definition.needs_approval

    def __get__(self, instance: object, owner: type | None = None) -> FunctionTool[..., Any]:
        if instance is None or not self.is_unbound:
            return self
        bound = copy(self)
        bound.is_unbound, bound._owner = False, instance
        bound._definition = self._definition.bound_to(instance)
        return bound

    async def invoke(self, arguments: Arguments, context: ToolContext) -> object:
        # A `once` call that was given up here could still act after `reconcile` had found nothing. The step's
        # own timeout allows for that.
        seconds = None if self.once else self._definition.timeout_seconds
        try:
            async with asyncio.timeout(seconds) as limit:
                result = await self._definition.call(arguments.values, context)
        except TimeoutError:
            if not limit.expired():
                raise
            raise TimeoutError(f"it took longer than its timeout of {seconds:g} s") from None
        return with_files(result)

    def _signature_for(self, name: str) -> Parameters:
        if self.is_unbound and not self._definition.binds_methods:
            raise TypeError(
                f'tool "{name}" is a method with no instance; make the tool from `instance.method`'
            )
        return _FrameworkParameters(name, self._definition)


class _FrameworkParameters:
    def __init__(self, name: str, definition: Definition) -> None:
        self._definition = definition
        for parameter in parameters_of(definition.function):
            if is_context(definition.function, parameter):
                problem = f'would let a model choose its ToolContext "{parameter.name}"'
                raise TypeError(f'tool "{name}" {problem}; put @tenuto.tool on the plain function instead')
        returns = result_schema(name, definition.result_type)
        parameters = _usable(name, definition.schema.json)
        if parameters.get("description") == definition.description:  # Saying it twice only costs tokens.
            del parameters["description"]
        self.spec = ToolSpec(name, definition.description, parameters, returns)

    @property
    def python_names(self) -> set[str]:
        schema = self._definition.schema
        return set(schema.python_names or self.spec.parameters["properties"])

    def convert(self, given: JsonObject) -> Arguments:
        definition, parameters = self._definition, self.spec.parameters
        schema = definition.schema
        if not schema.is_enforced and (found := violations(parameters, given, of_tool=True)):
            names = {str(each.path[0]) if each.path else each.missing or "" for each in found} - {""}
            raise WrongArguments(self.spec.name, mismatches(parameters, given, of_tool=True), names)
        try:
            text = encode(with_decimals_as_text(schema.decimals, given))
            converted = definition.validate(text)
            # `shown` consumes an Iterable, so it gets a second copy.
            to_show = definition.validate(text) if schema.has_iterators else converted
            as_json = plain(shown(to_show.as_written, given), "what they become")
        except (Exception, SystemExit) as error:
            raise refusal(self.spec.name, error) from None
        return Arguments(given, masked(parameters, as_json), converted.values)


def _usable(tool: str, schema: JsonObject) -> JsonObject:
    """A copy, with the parameters listed at its top."""
    try:
        schema = plain(schema, "it")
        problem = schema_problem(schema)
    except TenutoError as error:
        problem = error.message
    if problem:
        raise TypeError(f'the parameters of tool "{tool}" are no valid JSON Schema: {problem}; correct it')
    schema = {"type": "object", "properties": {}} | with_root_inlined(schema)
    if schema["type"] != "object":
        raise TypeError(f'tool "{tool}" must get its arguments by name; give its schema the type "object"')
    schema.pop("title", None)
    return schema
