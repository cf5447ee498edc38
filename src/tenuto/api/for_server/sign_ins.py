"""Who holds a secret, and the console's links and sessions."""

from tenuto.api.runtime import Runtime
from tenuto.api.tokens import new_secret
from tenuto.control.commands import tokens
from tenuto.domain.data.values import digest
from tenuto.domain.people.access import Caller, Token
from tenuto.store.tables.access import tokens as token_rows


class SignIns:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self.sso = runtime.sso

    async def identify(self, secret: str, resource: str | None = None) -> Caller | None:
        """For an access token of the issuer, it raises with the reason where it would give None.

        Such a token may also be meant for `resource`, the address that is called.
        """
        if self.sso and self.sso.is_access_token(secret):
            return await self.sso.identify(secret, resource)
        return await self._runtime.observers.read(token_rows.by_digest, digest(secret))

    async def invite_owner(self) -> str | None:
        """The secret of a link that signs in once as an admin; None if a token or a session exists."""
        if self.sso:
            return None
        link = new_secret("tnl")
        # Nobody learns the secret of the owner's token, so links are the only way to use it.
        made = await self._runtime.writer.submit(tokens.invite_owner, digest(new_secret("tnt")), digest(link))
        return link if made else None

    async def sign_in(self, secret: str) -> tuple[Token, str] | None:
        """Trades a token's or a link's secret for that of a new console session."""
        if not self._counted(await self._runtime.observers.read(tokens.admitted, digest(secret))):
            return None  # Checked with a read first, so that wrong guesses never take the write lock.
        session = new_secret("tns")
        token = await self._runtime.writer.submit(tokens.sign_in, digest(secret), digest(session))
        return (token, session) if token else None

    async def identify_session(self, session: str) -> Caller | None:
        if self.sso and self.sso.is_session(session):
            return await self.sso.identify_session(session)
        return self._counted(
            await self._runtime.observers.read(token_rows.by_pass, "session", digest(session))
        )

    async def sign_out(self, session: str) -> None:
        await self._runtime.writer.submit(tokens.sign_out, digest(session))

    def _counted(self, token: Token | None) -> Token | None:
        """The owner is whoever read a server's log, which is no way in once there is single sign-on."""
        return None if self.sso and token and token.name == tokens.OWNER else token
