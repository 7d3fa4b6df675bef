"""Routes for uploaded images, and serving stored files."""

import asyncio
from collections.abc import AsyncIterator

from django.core.files.storage import default_storage
from django.db import connection
from django.http import HttpRequest, HttpResponse, StreamingHttpResponse
from django.http.response import HttpResponseBase
from django.utils.cache import get_conditional_response
from msgspec import Struct
from ninja import File, Router, UploadedFile

from projects.api.shapes import answer, route
from projects.api.signing_in import access_of
from projects.store.cache import reading
from projects.store.files import file_path, find_upload, store_image
from projects.teams.access import no_such
from projects.teams.models import Project, Role

router = Router(tags=["files"])

_CHUNK = 2**20


class FileInfo(Struct):
    id: str
    width: int
    height: int


@route(router, "POST", "/projects/{project}/files", gives=FileInfo, status=201)
def upload_file(request: HttpRequest, project: str, file: File[UploadedFile]) -> HttpResponse:
    """Store a PNG, JPEG, GIF, WebP or BMP image. Its id, the SHA-256 of its bytes, goes in a texture's `file`."""
    upload = store_image(access_of(request, project, Role.EDITOR).project.id, file)
    return answer(FileInfo(upload.sha256, upload.width, upload.height), 201)


@route(router, "GET", "/projects/{project}/files/{file}", gives="image/*")
def get_file(request: HttpRequest, project: str, file: str) -> HttpResponseBase:
    access = access_of(request, project, guests=True)
    upload = find_upload(access.project.id, file)
    if upload is None or (access.caller.link is not None and not _is_in_use(access.project, file)):
        raise no_such("file")
    return stored_file(request, file_path(file), upload.content_type, file, "private, max-age=31536000, immutable")


def _is_in_use(project: Project, file: str) -> bool:
    """An image that was replaced or deleted is part of the history, which guests do not see."""
    with reading(project.id, project.seq, or_later=True) as state:
        return any(texture.props.get("file") == file for texture in state.document.assets("texture"))


def stored_file(request: HttpRequest, path: str, content_type: str, tag: str, caching: str) -> HttpResponseBase:
    """The file, or 304 if the client has it. Raises `FileNotFoundError`."""
    response: HttpResponseBase | None = get_conditional_response(request, etag=f'"{tag}"')
    if response is None:
        file = default_storage.open(path)
        connection.close()  # Or a slow download would keep it from the pool.

        # Django would read a synchronous stream into memory whole.
        async def chunks() -> AsyncIterator[bytes]:
            with file:
                while chunk := await asyncio.to_thread(file.read, _CHUNK):
                    yield chunk

        response = StreamingHttpResponse(chunks(), content_type=content_type, headers={"Content-Length": file.size})
    response["ETag"], response["Cache-Control"] = f'"{tag}"', caching
    response["Content-Security-Policy"] = "default-src 'none'; style-src 'unsafe-inline'; sandbox"
    return response
