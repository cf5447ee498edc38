"""How a typed message, and the files that go with it, become a flow's input."""

from collections.abc import Sequence
from copy import deepcopy

from tenuto.api.inputs import arrival_of
from tenuto.cli.given_files import GivenFile, with_files
from tenuto.domain.data.values import Json, encode
from tenuto.domain.errors import Code, InvalidError, suggest
from tenuto.domain.schemas.defaults import with_defaults
from tenuto.flows.messages import MessageFields
from tenuto.flows.plan import Plan


class Envelope:
    def __init__(self, plan: Plan, rest: Json, field: str | None) -> None:
        """`rest` is what every input holds beside the message. Raises if messages could never be sent."""
        self._plan, self._rest = plan, rest
        self._fields = MessageFields(plan)
        self._schema = self._fields.schema
        self.field: str | None = None  # None if the message is the whole input.
        if not (field or rest is not None or self._fields.takes_object):
            if not self._fields.takes_text:
                raise self._unfit("takes neither text nor an object, so a message has no place in its input")
            return
        if not isinstance(rest, dict | None):
            raise self._unfit("gets its messages from the chat; -i gives only the other fields, as JSON")
        self._rest = rest or {}
        self.field = field or self._obvious_field()
        self._require_room(self.field)

    def input(self, message: str, files: Sequence[GivenFile] = ()) -> Json:
        if self.field:
            return with_files(deepcopy(self._rest) | {self.field: message}, files, self._schema)
        return {"message": message, "files": [each.file for each in files]} if files else message

    def own_thread(self) -> str | None:
        """The one that the flow's `threadKey` gives."""
        inputs = (with_defaults(self._schema, self.input(message)) for message in ("one", "another"))
        first, second = (arrival_of(self._plan, each, None, None) for each in inputs)
        if first != second:
            raise self._unfit("takes its threadKey from the message itself; name a thread with --thread")
        return first.thread if first else None

    @property
    def file_fields(self) -> list[str]:
        return [name for name in self._fields.for_files if name not in (self._rest or ())]

    def _obvious_field(self) -> str:
        if len(found := self._fields.for_message(self._rest)) == 1:
            return found[0]
        among = f" ({', '.join(found)})" if found else ""
        advice = "name it with --field, and give the other fields with -i"
        raise self._unfit(f"takes an object, with no one obvious field for a message{among}; {advice}")

    def _require_room(self, field: str) -> None:
        names, is_text = self._fields.names, self._fields.is_text
        if self._plan.input_schema and names and not is_text(field):
            raise self._unfit(f'has no text field "{field}"; {suggest(field, [*filter(is_text, names)])}')
        if field in self._rest:
            raise self._unfit(f'gets each message as "{field}"; leave that out of -i, or use --field')
        given = {field, *with_defaults(self._schema, self._rest), *self.file_fields}
        if lacking := [name for name in names if name in self._fields.required - given]:
            sample = encode(dict.fromkeys([*self._rest, *lacking], "..."))
            raise self._unfit(f"needs {', '.join(lacking)} beside each message; add -i '{sample}'")

    def _unfit(self, problem: str) -> InvalidError:
        return InvalidError(Code.INVALID_INPUT, f'"{self._plan.name}" {problem}')
