"""The console's page, scripts and styles. A visit asks for all of them, so they are kept in memory."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

_FOLDER = Path(__file__).with_name("console")
# Not from `mimetypes`: the registry of Windows may call these plain text, which a browser refuses to use.
_MEDIA_TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


@cache
def _files() -> Mapping[str, tuple[bytes, str]]:
    return {
        file.relative_to(_FOLDER).as_posix(): (file.read_bytes(), _MEDIA_TYPES[file.suffix])
        for file in _FOLDER.rglob("*")
        if file.suffix in _MEDIA_TYPES
    }


async def _serve(request: Request) -> Response:
    if not (found := _files().get(request.path_params.get("name", "index.html"))):
        raise HTTPException(404)
    content, media_type = found
    return Response(content, media_type=media_type)


ROUTES = [Route(path, _serve, include_in_schema=False) for path in ("/", "/console/{name:path}")]
