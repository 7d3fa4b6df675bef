"""Drawing previews, in a worker."""

from contextlib import suppress
from uuid import UUID

from django.conf import settings
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage

from editor.model.document import Document
from editor.model.records import Id
from editor.model.refusals import Refusal
from editor.scene.containers import expanded_count
from projects.jobs.orders import PreviewOrder, picture_path
from projects.store.cache import cached, reading
from projects.store.files import open_file
from projects.worker.scene_indexes import index_of
from rendering.raster import png_of
from rendering.shot import Shot, blank, shoot
from rendering.textures import Textures
from rendering.view import Framing

_textures = Textures(open_file)


def preview(project_id: UUID, order: PreviewOrder) -> dict[str, str]:
    with reading(project_id, order.seq) as state:
        if order.or_any:
            shot = first_picture(state.document, order.framing, order.scene) or blank()
        else:
            scene, latest = str(order.scene), state is cached(project_id).state
            index = index_of(project_id, state, scene) if latest and order.framing.fixed else None
            shot = shoot(state.document, scene, order.framing, settings.LIMITS.preview_pixels, index)
    return {"picture": stored_picture(project_id, shot)}


def first_picture(document: Document, framing: Framing, preferred: Id | None = None) -> Shot | None:
    """Of the first scene that shows anything, and is not too large for a thumbnail."""
    for scene in [*filter(None, [preferred]), *(scene.id for scene in document.assets("scene"))]:
        with suppress(Refusal):  # It does not exist, or has too many tiles to draw at once.
            small = scene in document and expanded_count(document, scene) <= settings.LIMITS.thumbnail_objects
            if small and len((shot := shoot(document, scene, framing)).quads):
                return shot
    return None


def stored_picture(project_id: UUID, shot: Shot) -> str:
    """Draw a shot, unless a picture of the same is there already, and give its name."""
    picture = shot.fingerprint()
    path = picture_path(project_id, picture)
    if not default_storage.exists(path):
        default_storage.save(path, ContentFile(b"".join(png_of(shot, _textures))))
    return picture
