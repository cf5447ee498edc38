"""Checking that a post comes from a sender who has the secret. All four sign with HMAC-SHA256."""

import base64
import hmac
import os
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass

from tenuto.domain.config.hooks import HookKind, HookSettings
from tenuto.domain.errors import Code, InvalidError, RefusedError

# The senders' own libraries allow as much.
MAX_CLOCK_SKEW_SECONDS = 300

Headers = Mapping[str, str]  # By name in lower case.


@dataclass(frozen=True, slots=True)
class Signed:
    """What a post's headers claim. It is read before the body, so that an unsigned post costs nothing."""

    prefix: str  # What is signed in front of the body.
    signatures: list[str]
    spell: Callable[[bytes], bytes] = lambda mac: mac.hex().encode()

    def verify(self, keys: list[bytes], body: bytes) -> None:
        given = [each.encode("utf-8", "replace") for each in self.signatures]
        for key in keys:
            mac = hmac.new(key, self.prefix.encode("utf-8", "replace"), "sha256")
            mac.update(body)
            expected = self.spell(mac.digest())
            if any(hmac.compare_digest(expected, each) for each in given):
                return
        raise _refused("the signature does not fit the body; check that both sides have the same secret")


def read_signed(kind: HookKind, headers: Headers, now_ms: int) -> Signed:
    """Raises RefusedError if a header is missing, or the signed time is too far from now."""
    match kind:
        case "standard":
            signatures = _marked("v1,", _header(headers, "webhook-signature").split())
            time = _recent(_header(headers, "webhook-timestamp"), now_ms)
            return Signed(f"{_standard_id(headers)}.{time}.", signatures, base64.b64encode)
        case "github":
            return Signed("", _marked("sha256=", [_header(headers, "x-hub-signature-256")]))
        case "stripe":
            parts = [part.strip() for part in _header(headers, "stripe-signature").split(",")]
            return Signed(f"{_recent(next(iter(_marked('t=', parts)), ''), now_ms)}.", _marked("v1=", parts))
        case "slack":
            signatures = _marked("v0=", [_header(headers, "x-slack-signature")])
            return Signed(f"v0:{_recent(_header(headers, 'x-slack-request-timestamp'), now_ms)}:", signatures)


def keys_of(name: str, hook: HookSettings) -> list[bytes]:
    """Raises InvalidError unless there is one: anybody could sign with an empty key."""
    keys = [key for variable in hook.secret_env for key in _keys_in(variable, name, hook.kind)]
    if not keys:
        variables = " or ".join(hook.secret_env)
        message = f'the hook "{name}" has no secret; set {variables} to the one that its sender signs with'
        raise InvalidError(Code.INVALID_CONFIG, message)
    return keys


def own_keys_of(name: str, hooks: Mapping[str, HookSettings]) -> list[bytes]:
    """`keys_of`, but it also refuses a key of another hook: no sender signs the address that it posts to."""
    keys = keys_of(name, hooks[name])
    for other, hook in hooks.items():
        theirs: list[bytes] = []
        with suppress(InvalidError):  # That is the other hook's own fault.
            theirs = keys_of(other, hook)
        if other != name and set(keys) & set(theirs):
            message = (
                f'the hooks "{name}" and "{other}" have the same secret, so a post to one would fit both'
            )
            raise InvalidError(Code.INVALID_CONFIG, f"{message}; give each its own, or use one hook")
    return keys


def standard_keys(secrets: str) -> list[bytes]:
    """The keys of Standard Webhooks secrets, which spaces divide. Raises ValueError."""
    texts = [each.removeprefix("whsec_").rstrip("=") for each in secrets.split()]
    keys = [base64.b64decode(text + "=" * (-len(text) % 4), validate=True) for text in texts]
    if not all(key.strip(b"\0") for key in keys):  # HMAC pads a key with zeros, so they are the empty key.
        raise ValueError("a key is empty")
    return keys


def _keys_in(variable: str, name: str, kind: HookKind) -> list[bytes]:
    secret = os.environ.get(variable, "").strip()
    if kind != "standard":  # Such a secret may have spaces, so it is never split.
        return [os.fsencode(secret)] if secret else []
    with suppress(ValueError):
        return standard_keys(secret)
    message = f'the hook "{name}" needs a secret in base64 in {variable}, as in "whsec_MfKQ9r8G..."'
    raise InvalidError(Code.INVALID_CONFIG, message)


def _header(headers: Headers, name: str) -> str:
    if not (value := headers.get(name, "").strip()):
        raise _refused(f"the header {name} is missing, and this hook takes only signed posts")
    return value


def _standard_id(headers: Headers) -> str:
    """Only dots divide the signed id, time and body. So a longer id could take in a real post's time."""
    if re.search(r"\.[0-9]{10,12}(\.|$)", given := _header(headers, "webhook-id")):
        raise _refused("the webhook-id has a time after a dot, which makes its signature ambiguous")
    return given


def _marked(mark: str, parts: list[str]) -> list[str]:
    return [part.removeprefix(mark) for part in parts if part.startswith(mark)]


def _recent(time: str, now_ms: int) -> str:
    if not re.fullmatch("[0-9]{1,12}", time):
        raise _refused("the signed time is not a number of seconds")
    if abs(int(time) - now_ms / 1000) > MAX_CLOCK_SKEW_SECONDS:
        limit = f"{MAX_CLOCK_SKEW_SECONDS // 60} minutes"
        raise _refused(f"the signed time is more than {limit} from this server's; sign the post again")
    return time


def _refused(message: str) -> RefusedError:
    return RefusedError(Code.UNAUTHENTICATED, message)
