"""Who is calling over HTTP, and which requests are theirs to answer."""

import re
import unicodedata
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated

from tenuto.domain.views.shape import Mark, Time, View

PERSON, GROUP = "person:", "group:"
_AROUND_AN_ADDRESS = re.compile(r'[\s<>()\[\],;:"]+')


class Role(StrEnum):
    """From `viewer` on, each includes those before it. An approver only answers their own requests."""

    APPROVER = "approver"
    VIEWER = "viewer"
    OPERATOR = "operator"
    ADMIN = "admin"

    def covers(self, needed: "Role") -> bool:
        if (self, needed) == (Role.VIEWER, Role.APPROVER):
            return False
        order = list(Role)
        return order.index(self) >= order.index(needed)


def identity(name: str) -> str:
    """The form in which people and groups are compared: case, Unicode form and outer spaces do not count."""
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold()).strip()


def overlap(names: Iterable[str], others: Iterable[str]) -> bool:
    """For keeping somebody out, where a character that cannot be seen makes no other name either."""
    return not set(map(_visible, names)).isdisjoint(map(_visible, others))


def may_mean(entries: Iterable[str], person: str) -> bool:
    """For keeping somebody out. A requester's name comes from a form or a mail, as they wrote it.

    So "Dana <dana@example.com>", "eli, dana" and "dana" may all mean dana@example.com.
    """
    person = _visible(person)
    own = _addresses(person)
    for written in map(_visible, entries):
        if written == person:
            return True
        if written.startswith(GROUP):
            continue
        entry = written.removeprefix(PERSON).strip()
        if found := _addresses(entry):
            is_meant = not own.isdisjoint(found) or person in _before_at(found)
        else:
            listed = {entry, *(each.strip(" @") for each in re.split("[,;]", entry))}
            is_meant = not listed.isdisjoint({person, *_before_at(own)})
        if is_meant:
            return True
    return False


def _visible(name: str) -> str:
    return identity("".join(each for each in name if unicodedata.category(each) != "Cf"))


def _addresses(text: str) -> set[str]:
    return {word.strip("'.") for word in _AROUND_AN_ADDRESS.split(text) if "@" in word[1:]}


def _before_at(addresses: Iterable[str]) -> set[str]:
    return {each.partition("@")[0] for each in addresses}


def is_list_of_names(name: str) -> bool:
    """A directory's name, such as "CN=Leads,OU=Shop", is one name."""
    return "," in name and "=" not in name


def bare_name(entry: str) -> str:
    """The identity in an entry of a request's `to`, without its `person:` or `group:`."""
    name = identity(entry)
    return name.partition(":")[2] if name.startswith((PERSON, GROUP)) else name


@dataclass(frozen=True, slots=True)
class Caller(View):
    """Somebody who has signed in, with a token or otherwise."""

    name: str
    role: Role
    groups: list[str]
    person: Annotated[str, "Who this is, however they signed in. It is what the journal records."] = field(
        default="", kw_only=True
    )
    flows: Annotated[list[str] | None, "The only flows that they reach. Null means all."] = field(
        default=None, kw_only=True
    )
    expires_at: Annotated[str | None, Mark.DATE_TIME] = field(default=None, kw_only=True)
    also_approver: Annotated[bool, "For a viewer whose groups make them an approver as well."] = field(
        default=False, kw_only=True
    )
    unmapped_groups: Annotated[list[str], "Of single sign-on. They count only for a request's `exclude`."] = (
        field(default_factory=list, kw_only=True)
    )

    def __post_init__(self) -> None:
        object.__setattr__(self, "person", identity(self.person or self.name))

    @property
    def names(self) -> list[str]:
        """The entries of a request's `to` that mean them.

        A bare entry means a person or a group. `person:dana` and `group:leads` mean only the one, so
        nobody gets those by being called so. Neither does a group from single sign-on, which others than
        an admin may have named, get a person's requests by being called after their address.
        """
        groups = list(map(identity, self.groups))
        plain = [each for each in groups if "@" not in each or isinstance(self, Token)]
        bare = [each for each in (self.person, *plain) if not each.startswith((PERSON, GROUP))]
        return [*bare, PERSON + self.person, *(GROUP + each for each in groups)]

    def is_excluded(self, exclude: Collection[str]) -> bool:
        """A name that is too weak to let them in still keeps them out."""
        unmapped = [prefix + each for each in self.unmapped_groups for prefix in ("", GROUP)]
        names = [self.name, *self.groups, *unmapped, *self.names]
        return overlap(names, exclude) or may_mean(exclude, self.person)

    def has(self, role: Role) -> bool:
        return self.role.covers(role) or (self.also_approver and role is Role.APPROVER)

    def reaches(self, flow: str) -> bool:
        """For a run, `flow` is that of its root run."""
        return self.flows is None or flow in self.flows


@dataclass(frozen=True, slots=True)
class Token(Caller):
    """What is known of a bearer token. Its secret is not kept."""

    created_at: Time


class WhyNot(StrEnum):
    """Why a caller may not answer a request."""

    ROLE = "role"
    NOT_ADDRESSED = "notAddressed"
    EXCLUDED = "excluded"
    VOTED = "voted"
    CLOSED = "closed"


@dataclass(frozen=True, slots=True)
class Barrier(View):
    """What keeps the caller from answering a request."""

    reason: WhyNot
    message: str


def why_not(
    caller: Caller, to: Collection[str], exclude: Collection[str] = (), voters: Collection[str] = ()
) -> WhyNot | None:
    """None if they may answer an open request. `voters` are the people who have approved it so far."""
    if not caller.has(Role.APPROVER):
        return WhyNot.ROLE
    # A request that names nobody is for the operators. It may show anything, and was meant for no approver.
    if not (is_addressed(to, caller.names) if to else caller.has(Role.OPERATOR)):
        return WhyNot.NOT_ADDRESSED
    if exclude and caller.is_excluded(exclude):
        return WhyNot.EXCLUDED
    return WhyNot.VOTED if voters and may_mean(voters, caller.person) else None


def is_addressed(to: Collection[str], names: Iterable[str]) -> bool:
    """Whether `to` means someone with these names. An empty one means anyone."""
    return not to or not set(map(identity, to)).isdisjoint(map(identity, names))
