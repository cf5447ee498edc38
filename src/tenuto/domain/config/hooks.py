"""The tables of tenuto.toml that say who may post to this server."""

import re
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from tenuto.domain.config.section import HEADER_NAME, Section, Variable

HookKind = Literal["standard", "github", "stripe", "slack"]

_CREDENTIAL = re.compile("signature|authorization|cookie|secret|token|password|api-?key")


def _hook_name(name: str) -> str:
    if not re.fullmatch(r"[A-Za-z0-9][\w-]{0,63}", name, re.ASCII):
        raise ValueError('name a hook with up to 64 ASCII letters, digits and "_-", as in [hooks.github]')
    return name


def _kept_header(name: str) -> str:
    if not HEADER_NAME.fullmatch(name):
        raise ValueError('name each header with ASCII letters, digits and "_.-", as in "X-Tenant"')
    if _CREDENTIAL.search(name.lower()):
        raise ValueError(f"remove {name}: a header that holds a credential is never kept")
    return name.lower()


def _listed(value: object) -> object:
    return (value,) if isinstance(value, str) else value


HookName = Annotated[str, AfterValidator(_hook_name)]


class HookSettings(Section):
    kind: HookKind
    # Several while a secret is rotated.
    secret_env: Annotated[tuple[Variable, ...], BeforeValidator(_listed)] = Field(min_length=1)
    headers: tuple[Annotated[str, AfterValidator(_kept_header)], ...] = ()
