"""The providers' SDK clients, with their own retries off, and the keys for them."""

import os
from functools import partial
from typing import Any

from tenuto.domain.config import key_variable
from tenuto.domain.errors import Code, TenutoError
from tenuto.domain.settings import ModelProfile

# Without one, an SDK would look for its maker's key by itself, and send that to any server.
_NO_KEY = "none"


class Connections:
    def __init__(self) -> None:
        self._open: dict[object, Any] = {}

    def get(self, profile: ModelProfile, key: str | None) -> Any:
        place = (profile.provider, profile.base_url, key, profile.timeout_ms)
        if place not in self._open:
            self._open[place] = _sdk(profile.provider)(
                api_key=key or _NO_KEY,
                base_url=profile.base_url,
                max_retries=0,
                timeout=profile.timeout_ms / 1000,
            )
        return self._open[place]

    async def close(self) -> None:
        while self._open:
            await self._open.popitem()[1].close()


def _sdk(provider: str) -> Any:
    if provider == "anthropic":
        from anthropic import AsyncAnthropic

        # The gateway makes the span of a call, and the provider is not told of our trace.
        return partial(AsyncAnthropic, open_telemetry={"traces": False, "propagation": False})
    from openai import AsyncOpenAI

    return AsyncOpenAI


def key_of(profile: ModelProfile) -> str | None:
    if (variable := key_variable(profile)) is None:
        return None
    key = os.environ.get(variable, "").strip()
    if not (key and key.isascii() and key.isprintable()):
        what = "holds a character that no key has" if key else "is not set"
        raise TenutoError(Code.INVALID_CONFIG, f'the key of "{profile.model}" is in {variable}, which {what}')
    return key
