"""Routes for pictures that workers draw."""

import asyncio
from uuid import UUID

from django.conf import settings
from django.http import HttpRequest
from django.http.response import HttpResponseBase
from ninja import Router

from projects.api.routes.files import stored_file
from projects.api.routes.scenes import moment
from projects.api.shapes import route
from projects.api.signing_in import access_before_waiting, access_of
from projects.jobs.models import Thumbnail
from projects.jobs.orders import PREVIEW, UPKEEP, PreviewOrder, picture_path
from projects.jobs.queue import forget_finished, result_of
from projects.store.threads import in_database
from projects.teams.access import no_such, parse_id
from rendering.shot import DRAWING_VERSION
from rendering.view import Framing

router = Router(tags=["previews"])

_PATIENCE_SECONDS = 90


@route(router, "GET", "/projects/{project}/scenes/{scene}/preview.png", gives="image/png")
async def get_preview(
    request: HttpRequest,
    project: str,
    scene: str,
    at: int | None = None,
    x: float | None = None,
    y: float | None = None,
    width: int | None = None,
    height: int | None = None,
    zoom: float | None = None,
    size: int | None = None,
    camera: bool = False,
    colliders: bool = False,
) -> HttpResponseBase:
    """A scene or container: `width` × `height` pixels from the world point `x`, `y`, or else all its content, or with
    `camera` the main camera's view. Those two can be fitted into a square of `size` pixels. `colliders` adds outlines.
    """
    row = (await access_before_waiting(request, project, guests=at is None)).project
    framing = Framing(x, y, width, height, zoom, size, camera, colliders)
    framing.refuse_unusable(settings.LIMITS.preview_pixels)
    order = PreviewOrder(str(parse_id(scene, "scene")), moment(row, at), framing, DRAWING_VERSION)
    return await drawn(request, row.id, order)


@route(router, "GET", "/projects/{project}/thumbnail.png", gives="image/png")
def get_thumbnail(request: HttpRequest, project: str) -> HttpResponseBase:
    """The first scene that shows anything, as it was at the last pause in editing."""
    row = access_of(request, project).project
    if hasattr(row, "thumbnail") and row.thumbnail.picture:
        try:
            return _picture(request, row.id, row.thumbnail.picture)
        except FileNotFoundError:
            Thumbnail.objects.filter(project=row, picture=row.thumbnail.picture).delete()
            forget_finished(row.id, UPKEEP)
    raise no_such("thumbnail")


async def drawn(request: HttpRequest, project_id: UUID, order: PreviewOrder) -> HttpResponseBase:
    try:
        return await _awaited(request, project_id, order)
    except FileNotFoundError:  # Previews are a cache, and may be deleted at any time.
        await in_database(forget_finished, project_id, PREVIEW)
        return await _awaited(request, project_id, order)


async def _awaited(request: HttpRequest, project_id: UUID, order: PreviewOrder) -> HttpResponseBase:
    result = await result_of(project_id, PREVIEW, order, _PATIENCE_SECONDS)
    return await asyncio.to_thread(_picture, request, project_id, result["picture"])


def _picture(request: HttpRequest, project_id: UUID, picture: str) -> HttpResponseBase:
    return stored_file(request, picture_path(project_id, picture), "image/png", picture, "private, no-cache")
