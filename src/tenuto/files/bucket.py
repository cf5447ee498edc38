"""Bytes in S3, or in a service that speaks its API."""

import os
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta
from typing import Any

from obstore.exceptions import BaseError, PermissionDeniedError, UnauthenticatedError
from obstore.store import S3Store

from tenuto.domain.config.settings import FileSettings
from tenuto.domain.errors import Code, InvalidError, StoreError
from tenuto.domain.limits import MEGABYTE

_KEY_VARIABLES = ("AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY")
_PART_BYTES = 5 * MEGABYTE  # The least that S3 takes.
_PARTS_AT_ONCE = 2
_REFUSALS = ("NoSuchBucket", "403 Forbidden", "401 Unauthorized")


class Bucket:
    def __init__(self, settings: FileSettings) -> None:
        assert settings.url
        self.name = settings.url
        if settings.auth == "key" and not all(map(os.environ.get, _KEY_VARIABLES)):
            advice = f'set {" and ".join(_KEY_VARIABLES)}, or auth = "identity" under [files]'
            raise InvalidError(Code.INVALID_CONFIG, f"there is no key for {self.name}; {advice}")
        given: dict[str, Any] = {"endpoint": settings.endpoint, "region": settings.region}
        try:
            self._store = S3Store.from_url(
                self.name,
                client_options={
                    "allow_http": (settings.endpoint or "").startswith("http://"),
                    "timeout": "120s",
                },
                retry_config={"max_retries": 4, "retry_timeout": timedelta(seconds=30)},
                **{name: value for name, value in given.items() if value},
            )
        except (BaseError, ValueError) as error:
            raise InvalidError(Code.INVALID_CONFIG, self._complaint(error)) from None

    async def write(self, copy: str, pieces: AsyncIterator[bytes]) -> None:
        first, second = await anext(pieces, b""), await anext(pieces, None)
        failures: list[Exception] = []

        async def all_pieces(second: bytes) -> AsyncIterator[bytes]:
            yield first
            yield second
            try:
                async for piece in pieces:
                    yield piece
            except Exception as error:
                # Ending cleanly leaves an object, which is deleted, and no hidden parts.
                failures.append(error)

        with self._reporting():
            content = first if second is None else all_pieces(second)
            await self._store.put_async(copy, content, chunk_size=_PART_BYTES, max_concurrency=_PARTS_AT_ONCE)
        if failures:
            raise failures[0]

    def read(self, copy: str, start: int, most: int) -> bytes:
        with self._reporting():
            try:
                return bytes(self._store.get_range(copy, start=start, length=most))
            except FileNotFoundError:
                return b""
            except BaseError:
                if self._store.head(copy)["size"] <= start:  # It was cut short.
                    return b""
                raise

    async def delete(self, copy: str) -> None:
        with self._reporting(), suppress(FileNotFoundError):
            await self._store.delete_async(copy)

    async def require_access(self) -> None:
        """Raises InvalidError if the bucket does not exist or refuses the key."""
        with self._reporting():
            try:
                await self._store.list_with_delimiter_async("none")
            except (BaseError, OSError) as error:
                if isinstance(error, PermissionDeniedError | UnauthenticatedError) or any(
                    refusal in str(error) for refusal in _REFUSALS
                ):
                    raise InvalidError(Code.INVALID_CONFIG, self._complaint(error)) from None
                raise

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except (BaseError, OSError) as error:
            raise StoreError(Code.STORE_UNAVAILABLE, self._complaint(error)) from None

    def _complaint(self, error: Exception) -> str:
        cause = " ".join(str(error).partition("Debug source")[0].split())[:500]
        return f"the files in {self.name} cannot be used: {cause}"
