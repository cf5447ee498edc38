"""A failure on the way to a provider, as our own."""

import re

import aiohttp
import aiohttp_socks
from aiohttp.http import HttpProcessingError

from tenuto.domain.errors import Code, TenutoError
from tenuto.network.proxies import through_proxy
from tenuto.providers.calls import TransientError
from tenuto.providers.transport.connections import NeverSent
from tenuto.providers.transport.endpoint import Endpoint

NETWORK_ERRORS = (NeverSent, aiohttp.ClientError, HttpProcessingError, OSError)

# Of a proxy that wants a password or forbids the host.
_LASTING_REFUSAL = re.compile(r"^40[137]\b|authentication (?:method|failure)|not allowed|only ASCII")
_TLS_REASON = re.compile(r"\[(SSL(?:: \w+)?)\]")


def from_network(error: Exception, endpoint: Endpoint) -> Exception:
    if not isinstance(error, NeverSent):
        message = f"{endpoint.who} dropped the connection or sent an unreadable reply"
        return TransientError(message, maybe_billed=True)
    unreachable = f"{endpoint.who} cannot be reached{through_proxy(endpoint.address)}"
    if refusal := _proxy_refusal(error.__cause__):
        message = f"{unreachable}: {refusal}"
        lasts = _LASTING_REFUSAL.search(refusal)
        return TenutoError(Code.INVALID_CONFIG, message) if lasts else TransientError(message)
    return TransientError(unreachable + _tls_failure(str(error.__cause__)))


def _proxy_refusal(error: BaseException | None) -> str | None:
    """Not the error's own text, which holds the proxy's address and password."""
    if isinstance(error, aiohttp.ClientHttpProxyError):
        return f"{error.status} {error.message}"[:200]
    if isinstance(error, aiohttp_socks.ProxyError):
        return "it does not speak SOCKS5" if "SOCKS version" in str(error) else str(error)[:200]
    if isinstance(error, UnicodeEncodeError) and error.encoding == "ascii":
        return "the login for a SOCKS proxy may hold only ASCII"
    return None


def _tls_failure(said: str) -> str:
    if "CERTIFICATE_VERIFY_FAILED" in said:
        return ": its certificate is not trusted; see SSL_CERT_FILE"
    if found := _TLS_REASON.search(said):
        return f": the TLS handshake failed ({found[1]}); if the server has no TLS, write http://"
    return ""
