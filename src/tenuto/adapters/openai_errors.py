"""The openai SDK's exceptions as our own: those that time may cure, and those that it cannot."""

import re
import time
from collections.abc import Mapping
from email.utils import mktime_tz, parsedate_tz

import httpx2
import openai

from tenuto.attempts.port import TransientError
from tenuto.domain.errors import Code, TenutoError
from tenuto.domain.settings import ModelProfile

_LONGEST_CAUSE = 600
_NUMBER = re.compile(r"\d{1,12}(\.\d+)?")
_MASKED_KEY = re.compile(r"[\w-]{0,40}\*{3,}[\w-]*")  # Providers echo both ends of a key that they refuse.
_NEVER_SENT = (httpx2.ConnectError, httpx2.ConnectTimeout, httpx2.PoolTimeout)


def classify(error: BaseException | None, profile: ModelProfile, key: str | None) -> Exception:
    who = f'the provider of "{profile.model}"'
    if isinstance(error, openai.APIStatusError):
        return _by_status(error, f"{who} answered {error.status_code}: {_cause(error, key)}")
    if error and isinstance(error.__cause__, _NEVER_SENT):
        return TransientError(f"{who} cannot be reached")
    if error and isinstance(error.__cause__, httpx2.UnsupportedProtocol):
        return TenutoError(Code.INVALID_CONFIG, f"the base_url for {who} must start with http:// or https://")
    if isinstance(error, UnicodeEncodeError):
        return TenutoError(
            Code.INVALID_VALUE, "the text for the model is not valid Unicode (a lone surrogate)"
        )
    if isinstance(error, openai.APITimeoutError | httpx2.TimeoutException):
        return TransientError(f"{who} was silent for {profile.timeout_ms / 1000:g}s", maybe_billed=True)
    if isinstance(error, openai.APIError) and not isinstance(error, openai.APIConnectionError):
        return TransientError(f"{who} broke off its reply: {_cause(error, key)}", maybe_billed=True)
    return TransientError(f"{who} dropped the connection or sent an unreadable reply", maybe_billed=True)


def _by_status(error: openai.APIStatusError, message: str) -> Exception:
    status = error.status_code
    if status in (401, 403):
        return TenutoError(Code.MODEL_AUTH, message)
    out_of_credit = "insufficient_quota" in (error.code, error.type)
    if (status in (408, 409, 429) or status >= 500) and not out_of_credit:
        return TransientError(
            message,
            retry_after_ms=_retry_after_ms(error.response.headers),
            maybe_billed=status in (502, 504),  # A proxy gave up, and the model behind it may not have.
        )
    return TenutoError(Code.MODEL_REJECTED, message)


def _cause(error: openai.APIError, key: str | None) -> str:
    body = error.body
    text = str((body.get("message") or body) if isinstance(body, dict) else body or "no reason given")
    if key:
        text = text.replace(key, "[key]")
    return _MASKED_KEY.sub("[key]", " ".join(text.split())[:_LONGEST_CAUSE])


def _retry_after_ms(headers: Mapping[str, str]) -> int | None:
    for header, unit_ms in (("retry-after-ms", 1), ("retry-after", 1000)):
        if _NUMBER.fullmatch(value := headers.get(header, "")):
            return round(float(value) * unit_ms)
    if date := parsedate_tz(headers.get("retry-after", "")):
        return max(0, round((mktime_tz(date) - time.time()) * 1000))
    return None
