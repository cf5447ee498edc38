"""Replies in JSON. That to a command is the run as it then stands."""

from collections.abc import Iterable
from typing import Annotated, Self

from fastapi import Depends, Request, Response

from tenuto.api.handle import RunHandle
from tenuto.domain.data.values import Json, encode
from tenuto.domain.views.shape import View
from tenuto.server.access import AppInternals


class Reply(Response):
    """In the store's own encoding, so that whatever was stored can be sent, even a lone surrogate."""

    media_type = "application/json"

    def render(self, content: Json) -> bytes:
        return encode(content).encode()

    @classmethod
    def page(cls, items: Iterable[View], cursor: str | None) -> Self:
        return cls({"items": [each.to_json() for each in items], "next": cursor})


class _Standing:
    """With `Prefer: return=minimal`, of RFC 7240, it is the overview: a large run's steps are megabytes."""

    def __init__(self, internals: AppInternals, is_minimal: bool) -> None:
        self._internals = internals
        self._is_minimal = is_minimal

    async def __call__(self, run: RunHandle, runs: str = "..") -> Reply:
        """`runs` leads from the route to the runs. A relative `Location` holds under any path prefix."""
        view = await (self._internals.parts(run.id).overview() if self._is_minimal else run.get())
        headers = {"Preference-Applied": "return=minimal"} if self._is_minimal else {}
        if run.created:
            return Reply(view.to_json(), 201, headers | {"Location": f"{runs}/{run.id}"})
        return Reply(view.to_json(), 200, headers)


async def _standing(request: Request, internals: AppInternals) -> _Standing:
    preferences = ",".join(request.headers.getlist("prefer")).lower().replace(" ", "").split(",")
    return _Standing(internals, "return=minimal" in preferences)


AsItStands = Annotated[_Standing, Depends(_standing)]
