"""A provider's failure as our own: one that time may cure, or one that it cannot."""

import json
import os
import re
from collections.abc import Iterator, Mapping

from tenuto.domain.config.services import SERVICES
from tenuto.domain.data.values import Json, as_text
from tenuto.domain.errors import Code, TenutoError
from tenuto.domain.times import parse_retry_after
from tenuto.providers.calls import ContextOverflow, FaultyReplyError, TransientError
from tenuto.providers.context import OVERFLOW
from tenuto.providers.transport.endpoint import Endpoint
from tenuto.providers.wire.parts import Unreadable

_LONGEST_CAUSE = 600
_NUMBER = re.compile(r"\d{1,12}(\.\d+)?")
_RETRY_DELAY = re.compile(r'"retryDelay": "(\d{1,9}(?:\.\d+)?)s"')  # Gemini sends no Retry-After.
_CURABLE_STATUSES = (408, 409, 425, 429, 498)  # The last is Groq's for a tier that is full.

# What a provider's own code says better than the status, which may be 429, or 200 in a stream.
_VERDICTS = {
    **dict.fromkeys(
        (
            "insufficient_quota",
            "credit_balance_exhausted",
            "exceeded_current_quota_error",
            "billing_hard_limit_reached",
            "billing_not_active",
            "organization_spend_limit_exceeded",
            "organization_usage_limit_exceeded",
            "project_spend_limit_exceeded",
            "enforced_spend_limit_reached",
            "context_length_exceeded",
            "exceed_context_size_error",
            "model_not_found",
            "invalid_prompt",
        ),
        Code.MODEL_REJECTED,
    ),
    **dict.fromkeys(("content_filter", "content_policy_violation"), Code.MODEL_REFUSED),
    "invalid_api_key": Code.MODEL_AUTH,
}
# The same, for providers whose codes say nothing. "Quota" is not here: Gemini calls a rate limit that.
_VERDICTS_IN_WORDS = {
    re.compile(
        r"insufficient (?:\w+ )?(?:balance|credit|fund)|out of credits|used all available credits"
        r"|(?:balance|credits) (?:is|are) (?:too low|insufficient|depleted|exhausted)|spending (?:limit|cap)"
        r"|^request too large|\blimit: 0(?![.\d])|maximum context length|prompt is too long"
        r"|image input is not supported|missing data required for image input",  # Local servers answer 500.
        re.IGNORECASE,
    ): Code.MODEL_REJECTED,
    re.compile(
        r"(?:incorrect|invalid) api key|api key not valid|pass a valid api key", re.I
    ): Code.MODEL_AUTH,
}
# The model wrote something that the provider could not use. Its next reply may be fine.
_FAULTY_REPLIES = frozenset({"tool_use_failed", "json_validate_failed", "output_parse_failed"})
# For an error inside a stream, which has no status.
_STATUSES = {
    "invalid_request_error": 400,
    "authentication_error": 401,
    "billing_error": 402,
    "permission_error": 403,
    "not_found_error": 404,
    "request_too_large": 413,
}


class Reported(Exception):
    """An error in the provider's words. One inside a response that began well has no status."""

    def __init__(self, body: Json, status: int | None = None, headers: Mapping[str, str] = {}) -> None:
        self.status = status
        self.headers = headers
        self.text = as_text(body)
        self.layers = list(_layers(body))

    @classmethod
    def of(cls, text: str, status: int, headers: Mapping[str, str]) -> "Reported":
        try:
            return cls(json.loads(text), status, headers)
        except (ValueError, RecursionError):
            return cls(text, status, headers)

    @property
    def codes(self) -> list[str]:
        """The most specific comes first."""
        fields = ("code", "error_code", "type", "status_code", "status")
        return [str(each[name]) for each in self.layers[::-1] for name in fields if each.get(name)]

    @property
    def reason(self) -> str:
        said = (each.get(name) for each in self.layers[::-1] for name in ("message", "detail", "error"))
        reason = next((text for text in said if text and isinstance(text, str)), self.text)
        # OpenRouter only says "Provider returned error", and has the provider's own words beside that.
        return ": ".join([reason, *(as_text(each["raw"]) for each in self.layers if each.get("raw"))])


def is_error(event: Json) -> bool:
    """Whether an event, or a body under status 200, reports an error, in any API's way."""
    if not isinstance(event, dict):
        return isinstance(event, list) and any(map(is_error, event))
    if "x_groq" in event and is_error(event["x_groq"]):  # Beside it, Groq gives the finish reason "stop".
        return True
    if choices := event.get("choices"):
        return bool(event.get("error")) or is_error(choices)
    kind = str(event.get("object") or event.get("type") or "").lower()
    if event.get("error") or event.get("errors") or kind.endswith("error") or kind == "response.failed":
        return True
    if "response" in event:
        return is_error(event["response"])
    only_complains = not (kind or "index" in event or "delta" in event or "choices" in event)
    return only_complains and any(isinstance(event.get(name), str) for name in ("detail", "message"))


def from_report(report: Reported, endpoint: Endpoint) -> Exception:
    codes, in_stream = report.codes, report.status is None
    did = "broke off its reply" if in_stream else f"answered {report.status}"
    message = f"{endpoint.who} {did}: {_shown(report.reason, endpoint)}"
    if _FAULTY_REPLIES.intersection(codes):
        return FaultyReplyError(message)
    status = report.status or _status_in(codes)
    code = next((_VERDICTS[name] for name in codes if name in _VERDICTS), None)
    if status in (401, 403) and not code:
        code = Code.MODEL_AUTH
    code = code or next((to for words, to in _VERDICTS_IN_WORDS.items() if words.search(report.reason)), None)
    if code in (None, Code.MODEL_REJECTED) and OVERFLOW.search(" ".join([*codes, report.reason])):
        return ContextOverflow(Code.MODEL_REJECTED, message)
    if code:
        return TenutoError(code, message + (_withheld_key(endpoint) if code == Code.MODEL_AUTH else ""))
    if status is None or status in _CURABLE_STATUSES or (status >= 500 and status != 501):
        # With 502 and 504 a proxy gave up, and the model behind it may not have.
        billed = in_stream or status in (502, 504)
        return TransientError(
            message, retry_after_ms=_retry_after_ms(report), maybe_billed=billed, is_throttled=status == 429
        )
    advice = "; give the address that it redirects to as base_url" if status < 400 else ""
    return TenutoError(Code.MODEL_REJECTED, message + advice)


def from_unreadable(error: Unreadable, endpoint: Endpoint) -> Exception:
    sample = f": {_shown(error.sample, endpoint)[:200]}" if error.sample else ""
    return FaultyReplyError(f"{endpoint.who} sent {error.what}{sample}")


def _layers(body: Json, depth: int = 0) -> Iterator[dict[str, Json]]:
    """The objects in which providers wrap an error, from the outside in."""
    if isinstance(body, list) and body:
        body = body[0]
    if isinstance(body, dict) and depth < 5:
        yield body
        for name in ("response", "choices", "x_groq", "error", "errors", "details", "metadata"):
            yield from _layers(body.get(name), depth + 1)


def _status_in(codes: list[str]) -> int | None:
    numbers = (int(code) for code in codes if re.fullmatch(r"[45]\d\d", code))
    return next(numbers, None) or next((_STATUSES[code] for code in codes if code in _STATUSES), None)


def _shown(text: str, endpoint: Endpoint) -> str:
    return " ".join(endpoint.redact(text).split())[:_LONGEST_CAUSE] or "no reason given"


def _withheld_key(endpoint: Endpoint) -> str:
    variable = SERVICES[endpoint.profile.provider].key_env
    if endpoint.key or endpoint.profile.auth != "key" or not os.environ.get(variable):
        return ""
    return f'; the key goes to this address only if the profile says api_key_env = "{variable}"'


def _retry_after_ms(report: Reported) -> int | None:
    if _NUMBER.fullmatch(exact := report.headers.get("retry-after-ms", "")):
        return round(float(exact))
    if delay := _RETRY_DELAY.search(report.text):
        return round(float(delay[1]) * 1000)
    return parse_retry_after(report.headers.get("retry-after", ""))
