"""`app.tokens`: who may use the HTTP API and the console."""

import re
import secrets
from collections.abc import Iterable
from contextlib import suppress
from datetime import timedelta

from tenuto.api.inputs import as_list
from tenuto.api.runtime import Runtime
from tenuto.control.commands import tokens
from tenuto.domain.data.values import digest
from tenuto.domain.errors import Code, InvalidError, suggest
from tenuto.domain.people.access import Caller, Role, Token, identity, is_list_of_names
from tenuto.domain.people.names import read_name
from tenuto.domain.times import parse_duration
from tenuto.flows.fields import FLOW_NAME
from tenuto.store.tables.access import tokens as token_rows

_LONGEST_NAME = 200


class Tokens:
    """A secret is 256 random bits, so its plain SHA-256 is safe to store and to look up."""

    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime

    async def create(
        self,
        name: str,
        role: str,
        groups: Iterable[str] = (),
        *,
        person: str | None = None,
        flows: Iterable[str] | None = None,
        expires: str | float | timedelta | None = None,
        by: str | None = None,
    ) -> str:
        """The new token's secret. Only its hash is stored, so it is shown just this once.

        `person` is who holds it, by default `name`. `flows` limits it to those, and `expires` is like "90d".
        """
        if role not in (roles := list(map(str, Role))):
            raise InvalidError(Code.INVALID_INPUT, f"there is no role {role[:80]!r}; {suggest(role, roles)}")
        holder = Caller(
            _usable(name),
            Role(role),
            list(map(_group, _distinct(groups))),
            person=name if person is None else _person(person),
            flows=None if flows is None else _flow_names(flows),
        )
        secret, lasts_ms = new_secret("tnt"), None if expires is None else _lifetime(expires)
        await self._runtime.writer.submit(tokens.create, digest(secret), holder, lasts_ms, read_name(by))
        return secret

    async def revoke(self, name: str, *, by: str | None = None) -> None:
        """Its console sessions and its open streams end with it."""
        self._runtime.require_store(f"token {name[:80]!r}")
        await self._runtime.writer.submit(tokens.revoke, name, read_name(by))

    async def sign_out(self, person: str, *, by: str | None = None) -> int:
        """Ends the sessions that this person has from single sign-on, and gives their number."""
        self._runtime.require_store()
        return await self._runtime.writer.submit(
            tokens.end_sessions, _usable(identity(person)), read_name(by)
        )

    async def list(self) -> list[Token]:
        if self._runtime.absent_store:
            return []
        return await self._runtime.observers.read(token_rows.every)


def new_secret(prefix: str) -> str:
    return f"{prefix}_{secrets.token_hex(32)}"


def _distinct(names: Iterable[str]) -> list[str]:
    return sorted(set(as_list(names)))


def _flow_names(given: Iterable[str]) -> list[str]:
    """They need not be stored yet: an admin's token may be the one to publish them."""
    if not (names := _distinct(given)):
        raise InvalidError(Code.INVALID_INPUT, "name at least one flow, or leave the flows out to allow all")
    for name in names:
        if not re.fullmatch(FLOW_NAME, name):
            advice = "give each name alone, with no release or file ending"
            raise InvalidError(Code.INVALID_INPUT, f"{name[:80]!r} is no flow's name; {advice}")
    return names


def _lifetime(given: str | float | timedelta) -> int:
    with suppress(ValueError):
        # Whoever types "90" means days, and would get seconds.
        has_unit = not isinstance(given, str) or given.rstrip().endswith(tuple("dhms"))
        lasts_ms = parse_duration(given)
        if has_unit and lasts_ms:
            return lasts_ms
    message = f"a token expires after a time such as 12h or 90d, and not {str(given)[:80]!r}"
    raise InvalidError(Code.INVALID_INPUT, message)


def _person(given: str) -> str:
    """With anything around their address, they would be another person than the one who signs on."""
    person = _usable(identity(given))
    if "@" in person and re.search(r"[\s<>,;]|^mailto:", person):
        advice = "give their address alone, as in dana@example.com"
        raise InvalidError(Code.INVALID_INPUT, f"{given[:80]!r} is not usable as a person; {advice}")
    return person


def _group(name: str) -> str:
    if is_list_of_names(name):
        raise InvalidError(Code.INVALID_INPUT, f"{name[:80]!r} is a list; give each group by itself")
    return _usable(name)


def _usable(name: str) -> str:
    if not (0 < len(name) <= _LONGEST_NAME and name.isprintable() and name == name.strip()):
        advice = f"use 1 to {_LONGEST_NAME} printable characters, with no space at either end"
        raise InvalidError(Code.INVALID_INPUT, f"{name[:80]!r} is not a usable name; {advice}")
    return name
