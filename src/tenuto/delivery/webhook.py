"""Webhooks, signed as the Standard Webhooks specification says."""

import base64
import hmac
import time
from contextlib import suppress

from tenuto.delivery.posting import Poster
from tenuto.delivery.sink import from_environment, misconfigured
from tenuto.domain.config.sinks import Webhook
from tenuto.domain.data.values import JsonObject, encode
from tenuto.hooks.signatures import standard_keys


class WebhookSink:
    def __init__(self, settings: Webhook) -> None:
        url = settings.url or from_environment(settings.url_env or "", settings.id, "address")
        self._poster = Poster(settings.id, url)
        self._keys = _keys(settings)

    async def send(self, event: JsonObject) -> None:
        body = encode(event).encode()
        await self._poster.post(body, self._headers(event["id"], body))

    async def close(self) -> None:
        await self._poster.close()

    def _headers(self, event_id: str, body: bytes) -> dict[str, str]:
        timestamp = str(int(time.time()))
        signed = f"{event_id}.{timestamp}.".encode() + body
        signatures = (base64.b64encode(hmac.digest(key, signed, "sha256")).decode() for key in self._keys)
        return {
            "webhook-id": event_id,
            "webhook-timestamp": timestamp,
            "webhook-signature": " ".join(f"v1,{signature}" for signature in signatures),
        }


def _keys(settings: Webhook) -> list[bytes]:
    """The signing keys. There are several while a secret is rotated, and the receiver needs only one."""
    secrets = from_environment(settings.secret_env, settings.id, "secret")
    with suppress(ValueError):
        return standard_keys(secrets)
    advice = 'make one with: echo "whsec_$(openssl rand -base64 32)"'
    raise misconfigured(settings.id, f"needs a secret in base64 in {settings.secret_env}; {advice}")
