"""What is kept from models, since a provider that will not take it would fail every later turn too."""

from collections.abc import Iterator
from itertools import groupby

from tenuto.domain.data.values import Json, JsonObject, map_texts
from tenuto.domain.errors import Code
from tenuto.providers.wire.surrogates import joined

Said = list[JsonObject]

_LEFT_OUT = {"role": "user", "text": "(This message is left out, since it could not be answered.)"}


def without_refused(runs: list[Said]) -> Iterator[Said]:
    """Any unanswered turn just before a refusal may be its cause, so those are left out with it.

    One rejected request is not enough, since most have another cause, such as a spent quota.
    """
    for _, group in groupby(runs, _is_unanswered):
        streak = list(group)
        refusals = [(index, code) for index, said in enumerate(streak) for code in _refusals(said)]
        is_certain = len(refusals) > 1 or any(code == Code.MODEL_REFUSED for _, code in refusals)
        end = refusals[-1][0] + 1 if is_certain else 0
        yield from map(_withheld, streak[:end])
        yield from streak[end:]


def as_unicode(value: Json) -> Json:
    """No request can carry a lone surrogate."""
    return map_texts(value, joined, keys=True)


def _is_unanswered(said: Said) -> bool:
    return any(each["role"] == "note" for each in said[-1:]) or bool(_refusals(said))


def _refusals(said: Said) -> set[str]:
    return {each["refusal"] for each in said if "refusal" in each}


def _withheld(said: Said) -> Said:
    """Without its last prompt or its refused ones, and their replies. Notes stay: they tell of effects."""
    prompts = [each for each in said if each["role"] == "user"]
    kept, is_hidden = [], False
    for each in said:
        if each["role"] == "user":
            is_hidden = "refusal" in each if _refusals(prompts) else each is prompts[-1]
            kept.append(_LEFT_OUT if is_hidden else each)
        elif each["role"] == "note" or not is_hidden:
            kept.append(each)
    return kept
