"""Uploading a file, and downloading one through a run that holds it."""

from typing import Annotated

from fastapi import APIRouter, Path, Query, Request, Response

from tenuto.domain.errors import Code, RefusedError
from tenuto.domain.file_labels import tidy_name
from tenuto.domain.files import KEY
from tenuto.domain.people.access import Role
from tenuto.server import shapes
from tenuto.server.access import App, AppInternals, Caller, Guarded
from tenuto.server.parameters import Handle
from tenuto.server.replies import Reply
from tenuto.server.transfers import uploads
from tenuto.server.transfers.downloads import BYTES, FILE_REPLY, Download

router = APIRouter(tags=["files"])

_BODY = {"requestBody": {"content": {"application/octet-stream": BYTES}}}


async def upload_file(
    app: App,
    internals: AppInternals,
    caller: Caller,
    request: Request,
    name: Annotated[str, Query(min_length=1, description="Such as `invoice.pdf`. A folder is left out.")],
) -> Reply:
    """Stores the body. Its media type is the `Content-Type`, or else follows from the name."""
    if not caller.has(Role.OPERATOR) and not await internals.requests.take_a_file():
        raise RefusedError(Code.FORBIDDEN, "an approver may upload only while a request asks them for a file")
    length = request.headers.get("content-length")
    pieces, media_type = request.stream(), uploads.media_type(request)
    file = await app.files.upload(pieces, tidy_name(name), media_type, size=int(length) if length else None)
    return Reply(file.to_json(), 201)


async def download_file(
    app: App,
    run: Handle,
    digest: Annotated[str, Path(description="The file's `$file`.")],
    name: Annotated[str | None, Query(description="If the run holds these bytes under several.")] = None,
) -> Response:
    """A file that the run holds, as an attachment."""
    return await Download.of(await app.files.get(run.id, {KEY: digest, "name": name}))


router.add_api_route(
    "/files",
    upload_file,
    methods=["POST"],
    status_code=201,
    response_model=shapes.File,
    openapi_extra=_BODY,
    route_class_override=uploads.Uploading,
)
router.add_api_route(
    "/runs/{id}/files/{digest}",
    download_file,
    response_class=Response,
    responses=FILE_REPLY,
    route_class_override=Guarded,
)
