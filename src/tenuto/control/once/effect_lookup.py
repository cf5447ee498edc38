"""Finds the earlier calls of a `once` tool that have the same business key as a new one.

Keys are computed from each call's recorded arguments, and normalised as a person would read them. So "T-1\\n"
finds "T-1", and an effect is still found after a deploy renames its tool or changes its key.
"""

from collections.abc import Collection, Iterator, Sequence
from decimal import Decimal
from functools import partial
from itertools import combinations

from tenuto.control.once.erased_calls import Digests, digests_of
from tenuto.domain.data.business_keys import KeyFormat, field_as_seen, value_as_seen
from tenuto.domain.data.numbers import number_in
from tenuto.domain.data.values import Json, JsonObject, decode, encode, fingerprint, map_texts
from tenuto.store.database import Transaction
from tenuto.store.tables import intents, key_index
from tenuto.store.tables.key_index import KeyFields

Fields = tuple[str, ...]
# A call's arguments in two forms: as the tool got them, and as the caller wrote them. The second stays the
# same when a deploy adds a validator.
Form = JsonObject | Digests
Forms = Sequence[Form]

_INDEXED_AT_ONCE = 500
_MOST_ADDED_FIELDS = 3


class EffectLookup:
    """For one claim, inside its transaction. `names` are the tool's own and then its former ones."""

    def __init__(self, tx: Transaction, names: Sequence[str], keys: Collection[KeyFormat]) -> None:
        self._tx = tx
        self.names = self._all_names(names)
        self._wanted = {(name, tuple(sorted({*key.fields}))) for name in self.names for key in keys}
        self._known = {(row.tool, row.fields): row for row in key_index.key_fields(tx, self.names)}

    def catch_up(self) -> bool:
        """Indexes some earlier intents under a key that is new to the store. True once none is left."""
        for tool, fields in sorted(self._wanted):
            row = self._known.get((tool, fields))
            if row and row.indexed_to is None:
                continue
            key_index.lock_tool(self._tx, tool, shared=False)
            page = intents.of_tool(self._tx, tool, (row and row.indexed_to) or "", _INDEXED_AT_ONCE)
            found = [
                (entry, intent)
                for intent, shown, given, erased in page
                for entry in self._entries(
                    tool, fields, _erased_forms(tool, erased) if erased else _recorded_forms(shown, given)
                )
            ]
            key_index.add(self._tx, found)
            has_erased = int(bool(row and row.has_erased) or any(erased for *_, erased in page))
            row = KeyFields(tool, fields, page[-1][0] if len(page) == _INDEXED_AT_ONCE else None, has_erased)
            key_index.save_key_fields(self._tx, row)
            self._known[tool, fields] = row
            if row.indexed_to:
                return False
        return True

    def find(self, call: Sequence[JsonObject]) -> list[str]:
        """The ids of the intents with this call's key. Locks every known key of the call until the commit."""
        sought = {entry for tool, fields in self._wanted for entry in self._sought(tool, fields, call)}
        key_index.lock_entries(self._tx, sought.union(self._own_entries(call)))
        for tool, fields in self._wanted:
            # Only `catch_up` adds such entries, under the tool's lock.
            if self._known[tool, fields].has_erased:
                sought |= self._sought(tool, fields, [digests_of(tool, form, call[0]) for form in call])
        return key_index.find(self._tx, sought) if sought else []

    def add(self, intent: str, call: Forms) -> None:
        key_index.add(self._tx, [(entry, intent) for entry in self._own_entries(call)])

    def _sought(self, tool: str, fields: Fields, call: Forms) -> set[str]:
        replaced = self._replaced(fields)
        return {entry for form in _usable(fields, call) for entry in _sought(tool, fields, replaced, form)}

    def _own_entries(self, call: Forms) -> list[str]:
        known = (fields for tool, fields in self._known if tool == self.names[0])
        return [entry for fields in known for entry in self._entries(self.names[0], fields, call)]

    def _entries(self, tool: str, fields: Fields, call: Forms) -> set[str]:
        replaced = self._replaced(fields)
        return {
            _entry(tool, fields, each)
            for form in _usable(fields, call)
            for each in _filed(fields, replaced, form)
        }

    def _replaced(self, fields: Fields) -> Fields:
        """The fields that only the tool's other keys have. One may be the old name of a renamed field."""
        return tuple({field for _, others in self._known for field in others} - set(fields))

    def _all_names(self, given: Sequence[str]) -> list[str]:
        """Every name that the tool has had.

        The store remembers renames, for workers that still use the old name and for when `was` is removed.
        """
        key_index.lock_tool(self._tx, given[0], shared=True)
        names = list(dict.fromkeys([given[0], *key_index.other_names(self._tx, given[0])]))
        is_news = not set(given) <= set(names)
        if is_news:
            names = list(dict.fromkeys([*given, *names]))
        for name in names if is_news else names[1:]:
            key_index.lock_tool(self._tx, name, shared=not is_news)
            if is_news:
                names += [other for other in key_index.other_names(self._tx, name) if other not in names]
        if is_news:
            key_index.join_names(self._tx, names)
        return names


def digested(tool: str, shown: str, given: str | None) -> str:
    """What an intent keeps when it is erased, so that it can be indexed under keys that come later."""
    forms = _recorded_forms(shown, given)
    return encode([list(digests_of(tool, form, forms[0])[1:]) for form in forms])


def _erased_forms(tool: str, erased: str) -> Forms:
    return [Digests(tool, *form) for form in decode(erased)]


def _recorded_forms(shown: str, given: str | None) -> list[JsonObject]:
    """Store format 1 has no `given`, and wrote a Decimal as text."""
    return [decode(shown), decode(given) if given else map_texts(decode(shown), _as_number)]


def _as_number(text: str) -> Json:
    return number if (number := number_in(text)) is not None and str(Decimal(text)) == text else text


def _usable(fields: Fields, call: Forms) -> Forms:
    """The forms to index. The caller's is left out if it omits a key field that has a default."""
    first, other = call
    return call if other != first and len(_values(fields, other)) == len(_values(fields, first)) else [first]


def _filed(fields: Fields, replaced: Fields, arguments: Form) -> list[dict[str, str]]:
    """The values that a call is filed under. The empty name stands for a field whose name is not known."""
    values = _values(fields, arguments)
    if len(values) == len(fields):
        return [values]
    if not values:  # The call predates all of these fields, so any of its values may be the key.
        scalars = arguments.scalars if isinstance(arguments, Digests) else _scalars(arguments)
        return [{"": value} for value in scalars]
    return [values | {"": value} for value in _values(replaced, arguments).values()] or [values]


def _sought(tool: str, fields: Fields, replaced: Fields, arguments: Form) -> Iterator[str]:
    """The index entries to look for. An earlier call that lacks some fields matches if the rest agree."""
    values, others = _values(fields, arguments), _values(replaced, arguments)
    yield from (_entry(tool, fields, {"": value}) for value in values.values())
    for count in range(max(1, len(values) - _MOST_ADDED_FIELDS), len(values) + 1):
        for some in map(dict, combinations(values.items(), count)):
            yield _entry(tool, fields, some)
            for name, value in (values | others).items() if replaced and count < len(values) else ():
                if name not in some:
                    yield _entry(tool, fields, some | {"": value})


def _values(fields: Fields, arguments: Form) -> dict[str, str]:
    seen = arguments.field if isinstance(arguments, Digests) else partial(field_as_seen, arguments)
    return {field: value for field in fields if (value := seen(field)) is not None}


def _scalars(arguments: JsonObject) -> Iterator[str]:
    for value in arguments.values():
        if isinstance(value, dict):
            yield from _scalars(value)
        elif isinstance(value, str | int) and not isinstance(value, bool):
            yield value_as_seen(value)


def _entry(tool: str, fields: Fields, values: dict[str, str]) -> str:
    return fingerprint([tool, fields, values])[:32]
