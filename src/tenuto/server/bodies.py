"""What callers send. An unknown key is an error, so a misspelt `plan` cannot restore a run."""

from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from tenuto.domain.conversations import OnBusy
from tenuto.domain.limits import MAX_KEY_CHARS, MAX_PRIORITY
from tenuto.flows.fields import FLOW_NAME

# The pattern allows no dot or slash. `Tenuto.start` would take such a name for a file on the server.
StoredFlow = Annotated[
    str,
    Field(
        pattern=rf"^{FLOW_NAME}(@[0-9]{{1,15}})?$", description="A stored flow's `NAME` or `NAME@RELEASE`."
    ),
]


class _Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, use_attribute_docstrings=True)


class Start(_Body):
    flow: StoredFlow
    input: Any = None
    thread: str | int | None = None
    """Overrides `threadKey`."""
    on_busy: OnBusy | None = Field(None, alias="onBusy")
    """Overrides the flow's. With `reject`, a busy thread gives 409 and the code `thread_busy`."""
    priority: int | None = Field(None, ge=-MAX_PRIORITY, le=MAX_PRIORITY)
    """Overrides the flow's: a head start in seconds, wherever the run or its steps queue."""
    start_id: str | None = Field(None, alias="startId", min_length=1, max_length=MAX_KEY_CHARS)
    """Made up for this one start. Sent again, it gives the same run. The flow's `runKey` still applies."""
    if_active: bool = Field(False, alias="ifActive")
    """Refuses with the code `release_withdrawn` unless the release is still the active one."""


class Answer(_Body):
    value: Any = None
    """The text, the choice, true or false, or the filled form."""
    data: Any = None
    """Edited arguments for `approve`, the result for `done`, or the new limits for `raise`."""
    comment: str | None = None
    asked_at: str | None = Field(None, alias="askedAt")
    """The `at` of the request that was shown. After a backup is put back, its id may be another's."""


class Signal(_Body):
    data: Any = None


class _Planned(_Body):
    plan: bool = False
    """Only say what would happen."""
    expect: str | None = None
    """A plan's `digest`. If that plan has changed, the answer is 409 with the code `plan_stale`."""

    @model_validator(mode="after")
    def _plans_or_acts(self) -> Self:
        if self.plan and self.expect is not None:
            raise ValueError("give either plan or expect")
        return self


class Cancel(_Planned):
    pass


class Retry(_Planned):
    pass


class BulkChoice(_Body):
    action: Literal["retry", "cancel"]
    runs: list[str] | None = None
    """In place of a filter."""


class RunToActOn(_Body):
    run: str
    digest: str
    """That of the run in the plan."""


class BulkApply(_Body):
    action: Literal["retry", "cancel"]
    runs: list[RunToActOn] = Field(max_length=500)
    """Send a larger plan in parts, in its order."""


class Pausing(_Body):
    reason: str | None = None


class Backfilling(_Body):
    since: str
    """How long ago (`2d`), a day in UTC (`2030-01-31`), or a time with its zone."""
    until: str | None = None
    """Before then. Else up to now."""
    plan: bool = False


class _GoingBack(_Planned):
    from_: str | list[str] = Field([], alias="from")
    """These steps and their dependents run again."""


class Restore(_GoingBack):
    to: str | None = None
    """A checkpoint's id, in place of `from`."""


class Fork(_GoingBack):
    flow: StoredFlow | None = None


class Erase(_Body):
    plan: bool = False
    """Only say what would go."""


class SignIn(_Body):
    secret: str
    """A token, or the secret of a sign-in link."""


class StartSso(_Body):
    afresh: bool = False
    """Have the issuer ask who it is, even if it knows."""


class FinishSso(_Body):
    secret: str = Field(pattern=r"^[A-Za-z0-9_-]{43}$")
    """What the start of this sign-in gave."""
    state: str = Field(pattern=r"^[ -~]+$")
    code: str = Field(pattern=r"^[ -~]+$")
    iss: str | None = None
    """Like `state` and `code`, as the issuer sent it."""
