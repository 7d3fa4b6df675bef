"""Drawing previews, in a worker."""

from uuid import UUID

from django.conf import settings
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage

from projects.jobs.orders import PreviewOrder, picture_path
from projects.store.cache import reading
from projects.store.files import open_file
from rendering.raster import png_of
from rendering.shot import Shot, shoot
from rendering.textures import Textures

_textures = Textures(open_file)


def preview(project_id: UUID, order: PreviewOrder) -> dict[str, str]:
    with reading(project_id, order.seq) as state:
        shot = shoot(state.document, order.scene, order.framing, settings.LIMITS.preview_pixels)
    return {"picture": stored_picture(project_id, shot)}


def stored_picture(project_id: UUID, shot: Shot) -> str:
    """Draw a shot, unless a picture of the same is there already, and give its name."""
    picture = shot.fingerprint()
    path = picture_path(project_id, picture)
    if not default_storage.exists(path):
        default_storage.save(path, ContentFile(b"".join(png_of(shot, _textures))))
    return picture
