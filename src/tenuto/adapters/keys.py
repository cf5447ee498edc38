"""Which key a model profile uses."""

import os

from tenuto.domain.errors import Code, InvalidError
from tenuto.domain.settings import ModelProfile


def api_key(profile: ModelProfile) -> str | None:
    """The profile's key, or None if it needs none. OpenAI's key goes to no other server unless named."""
    variable = profile.api_key_env or (None if profile.base_url else "OPENAI_API_KEY")
    if variable is None or profile.provider == "script":
        return None
    key = os.environ.get(variable, "").strip()
    if not key:
        raise InvalidError(
            Code.INVALID_CONFIG,
            f'the model "{profile.model}" needs a key; set the environment variable {variable}',
        )
    if not (key.isascii() and key.isprintable()):
        raise InvalidError(
            Code.INVALID_CONFIG, f"{variable} holds a character that no key has; copy the key again"
        )
    return key
