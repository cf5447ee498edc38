"""Connections to providers.

They are aiohttp's, which parses in C and takes a quarter of httpx's CPU for a streamed reply.
"""

import ssl
from collections.abc import Mapping
from io import BytesIO
from typing import Any

import aiohttp
from aiohttp.connector import Connection
from aiohttp_socks import ProxyConnector
from yarl import URL

from tenuto.network.proxies import proxy_for
from tenuto.network.trust import trusted
from tenuto.providers.transport.bad_framing import expect_response

_MOST_REDIRECTS = 5
_CONNECT_SECONDS = 30
# Under the 5 s after which common servers close an idle connection. A call that is sent meanwhile is lost.
_IDLE_SECONDS = 4
_LONGEST_HEADER_BYTES = 65_536
_MOST_HEADERS = 1000
_LARGE_BYTES = 2**20  # A larger body is written in parts, so that it does not hold the event loop up.
_SOCKS_PORT = 1080


class NeverSent(Exception):
    """There was no connection to the server, so it cannot have billed the call. The cause says why."""


class _Connector(aiohttp.TCPConnector):
    async def connect(self, *args: Any, **kwargs: Any) -> Connection:
        try:
            connection = await super().connect(*args, **kwargs)
        except Exception as error:
            raise NeverSent from error
        expect_response(connection)
        return connection


class _SocksConnector(_Connector, ProxyConnector): ...


class Connections:
    def __init__(self) -> None:
        self._sessions: dict[tuple[str, str], aiohttp.ClientSession] = {}

    async def post(self, url: URL, headers: Mapping[str, str], content: bytes) -> aiohttp.ClientResponse:
        """The response, with its body unread. The caller releases it.

        It follows redirects only on the same server, since any header may be a credential.
        """
        origin = url.scheme, url.raw_authority
        session = self._sessions.get(origin) or self._sessions.setdefault(origin, _session(url))
        for redirects_left in reversed(range(_MOST_REDIRECTS + 1)):
            body = content if len(content) < _LARGE_BYTES else BytesIO(content)
            response = await session.post(url, headers=headers, data=body, allow_redirects=False)
            if not (redirects_left and (url_to_follow := _redirect(response, url))):
                break
            response.release()
            url = url_to_follow
        return response

    async def close(self) -> None:
        while self._sessions:
            await self._sessions.popitem()[1].close()


def _redirect(response: aiohttp.ClientResponse, url: URL) -> URL | None:
    if response.status not in (307, 308) or "location" not in response.headers:
        return None
    try:
        target = url.join(URL(response.headers["location"]))
        is_same_server = (target.scheme, target.host, target.port) == (url.scheme, url.host, url.port)
    except ValueError:
        return None
    return target.with_user(None) if is_same_server else None


def _session(url: URL) -> aiohttp.ClientSession:
    chosen = proxy_for(str(url))
    proxy = URL(chosen.url) if chosen else None
    tls = _tls() if "https" in (url.scheme, proxy and proxy.scheme) else True
    pool: dict[str, Any] = {"limit": 0, "keepalive_timeout": _IDLE_SECONDS, "ssl": tls}
    connector: _Connector
    if proxy and proxy.scheme.startswith("socks"):
        where = str(proxy.host), proxy.port or _SOCKS_PORT
        connector = _SocksConnector(*where, username=proxy.user, password=proxy.password, rdns=True, **pool)
        proxy = None
    else:
        connector = _Connector(resolver=aiohttp.ThreadedResolver(), **pool)
    return aiohttp.ClientSession(
        connector=connector,
        proxy=proxy and _with_login_in_utf8(proxy),
        cookie_jar=aiohttp.DummyCookieJar(),
        skip_auto_headers=["Accept-Encoding"],  # A proxy that compresses holds a stream back.
        timeout=aiohttp.ClientTimeout(sock_connect=_CONNECT_SECONDS),
        max_field_size=_LONGEST_HEADER_BYTES,
        max_headers=_MOST_HEADERS,
    )


def _with_login_in_utf8(proxy: URL) -> URL:
    """As our other clients send it. aiohttp sends Latin-1, so it is given one character for each byte."""
    user, password = (each and each.encode().decode("latin-1") for each in (proxy.user, proxy.password))
    return proxy.with_user(user).with_password(password)


def _tls() -> ssl.SSLContext:
    """With the authorities that every other client of ours trusts."""
    import httpx2

    return trusted() or httpx2.create_ssl_context(trust_env=False)
