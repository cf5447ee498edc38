"""The names in a request's `to` and `exclude`."""

from collections.abc import Collection, Iterable

from tenuto.domain.data.values import Json, as_text
from tenuto.domain.errors import Code, TenutoError
from tenuto.domain.people.access import GROUP, PERSON, identity, is_addressed, may_mean, overlap
from tenuto.domain.people.requests import Request


def names_in(value: Json, key: str) -> list[str]:
    """The names that an expression gave. An empty result is an error, since it would let anybody answer."""
    if isinstance(value, list) and value:
        return list(dict.fromkeys(name for item in value for name in names_in(item, key)))
    # `["a", "b"]` as text is a list that was printed by mistake, as after `to: >`. It would match nobody.
    if not isinstance(value, str) or not identity(value) or value.startswith('["'):
        shown = repr(value[:80]) if isinstance(value, str) else as_text(value)[:80]
        raise TenutoError(Code.EXPRESSION_FAILED, f"{key} needs a name or a list of names, and got {shown}")
    return [value.strip()]


def _names_of(person: str) -> set[str]:
    """The entries that mean this person, whatever their groups."""
    return {identity(person), PERSON + identity(person)}


def is_excluded(exclude: Collection[str], person: str, names: Iterable[str] = ()) -> bool:
    return may_mean(exclude, person) or overlap(names, exclude)


def has_voted(person: str, voters: Iterable[str]) -> bool:
    return may_mean(voters, person)


def tally_text(request: Request) -> str:
    """As in "1 of 2 approvals, by dana; not for eli". It is empty if any one answer closes the request."""
    parts = []
    if request.approvals > 1:
        voters = ", ".join(vote.by for vote in request.votes)
        parts.append(f"{len(request.votes)} of {request.approvals} approvals{voters and f', by {voters}'}")
    if request.exclude:
        parts.append(f"not for {', '.join(request.exclude)}")
    if also_in := request.details.get("alsoIn"):
        parts.append(f"only for those who are also among {', '.join(also_in)}")
    return "; ".join(parts)


def in_both(to: list[str], also_in: list[str]) -> list[str] | None:
    """The people whom both lists name. None if either may name a group, whose members are not known."""
    if not (to and also_in and all(identity(each).startswith(PERSON) for each in (*to, *also_in))):
        return None
    return [each for each in to if is_addressed(also_in, [each])]


def lacks_people(
    to: Iterable[str], exclude: Iterable[str], approvals: int, voters: Iterable[str] = ()
) -> bool:
    """Whether `to` surely names too few people who may still answer. A bare name may be a large group."""
    if not (named := set(map(identity, to))):
        return False
    voters = list(voters)
    # A bare entry of `exclude` also shuts out the person and the group of that name.
    out = {kind + identity(name) for name in exclude for kind in ("", PERSON, GROUP)}
    left = named - out.union(*map(_names_of, voters))
    return all(name.startswith(PERSON) for name in left) and len(left) + len(voters) < approvals
