"""The live call, for every provider that a profile may name."""

from functools import partial
from pkgutil import resolve_name
from typing import TYPE_CHECKING

from tenuto.domain.config.settings import ModelProfile
from tenuto.domain.plumbing.threads import Lazy
from tenuto.network.clients import client_options
from tenuto.providers.calls import ModelCall
from tenuto.providers.cue import Cue
from tenuto.providers.messages import Reply
from tenuto.providers.services import address_of
from tenuto.providers.transport.identity import require_identity

if TYPE_CHECKING:
    from tenuto.providers.http_client import HttpClient


def require_provider(profile: ModelProfile) -> None:
    """Raises InvalidError if no call could be made: for want of an address, a package or certificates."""
    if profile.provider != "script":
        client_options(address_of(profile))
        require_identity(profile)


class Providers:
    """Every provider that a profile may name, on connections that an adapter's sessions share."""

    def __init__(self) -> None:
        # Importing the HTTP library takes a fifth of a second, which other steps can use.
        self._kind: Lazy[type[HttpClient]] = Lazy(
            partial(resolve_name, "tenuto.providers.http_client:HttpClient")
        )
        self._client: HttpClient | None = None

    async def call(self, cue: Cue, call: ModelCall) -> Reply:
        """With a cue bound to it, this is a `LiveCall`."""
        if call.profile.provider == "script":
            from tenuto.providers.script import play

            return play(call, cue)
        return await (self._client or await self._load()).call(call)

    async def close(self) -> None:
        if self._client:
            await self._client.close()

    async def _load(self) -> "HttpClient":
        kind = await self._kind.get()
        self._client = self._client or kind()
        return self._client
