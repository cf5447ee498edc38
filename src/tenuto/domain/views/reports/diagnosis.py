"""What `tenuto doctor` reports."""

from dataclasses import dataclass
from typing import Literal

from tenuto.domain.views.shape import View

CheckKind = Literal["store", "model", "mcp", "a2a", "oidc", "sink", "hook"]
CheckStatus = Literal["ok", "warning", "fault"]


@dataclass(frozen=True, slots=True)
class Check(View):
    """Of one part of the setup. Only a warning or a fault has a `cure`."""

    kind: CheckKind
    name: str
    status: CheckStatus
    message: str
    cure: str | None


@dataclass(frozen=True, slots=True)
class Diagnosis(View):
    """It is `ok` unless a check found a fault."""

    ok: bool
    checks: list[Check]
