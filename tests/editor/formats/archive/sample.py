"""A small archive with one of everything, and ways to read one whole."""

import io
import uuid
from datetime import UTC, datetime
from functools import cache

from editor.commands import CreateAsset, CreateLayer, Daub, Delete, Move, Paint, Place, Reparent, Undo
from editor.formats.archive import schema
from editor.formats.archive.chains import chained
from editor.formats.archive.reading import Archive
from editor.formats.archive.writing import write_archive
from editor.formats.limits import FileLimits
from editor.model.events import encode_event
from editor.project import Project
from tests.harness.images import RED, solid_png

ANN = uuid.UUID(int=77)
SCENE, TEXTURE, SPRITE, CART, WHEEL, HOUSE, TILEMAP, LAYER, NOTHING = (str(uuid.UUID(int=n)) for n in range(1, 10))
NOON = datetime(2025, 3, 4, 12, tzinfo=UTC)


@cache
def sample():
    """The project, and its archive."""
    project = Project()
    file = project.add_image(solid_png(RED), 16, 16)
    new = uuid.UUID
    for command in (
        CreateAsset("scene", "Yard", new_id=new(SCENE)),
        CreateAsset("texture", "Wood", {"file": file}, new_id=new(TEXTURE)),
        CreateAsset("sprite", "Crate", {"texture": TEXTURE}, new_id=new(SPRITE)),
        Place(SCENE, SPRITE, props={"name": "Cart"}, new_id=new(CART)),
        Place(SCENE, SPRITE, CART, {"name": "Wheel"}, new_id=new(WHEEL)),  # Event 5.
        CreateAsset("container", "House", new_id=new(HOUSE)),
        CreateAsset("tilemap", "Ground", new_id=new(TILEMAP)),
        CreateLayer(TILEMAP, "Floor", new_id=new(LAYER)),
        Paint(LAYER, [Daub([(0, 0), (1, 0)], value=3)]),
        Move([CART], 5, 0),  # Event 10.
        Reparent([WHEEL], None),
        Undo(),
        Place(SCENE, HOUSE),
        Delete([WHEEL]),
    ):
        project.run(command, str(ANN))
    thread = schema.Thread(new(SCENE), CART, 1, 2, 0, 0, None, None)
    contents = schema.Contents(
        schema.About("Castle"),
        images=[schema.Image(file, "image/png")],
        versions=[schema.Version("Playtest", 5, None, ANN, NOON)],
        threads=[(thread, [schema.Comment(ANN, "Too dark", NOON, None)])],
    )
    written, links = io.BytesIO(), chained(map(encode_event, project.events))
    write_archive(written, links, contents, lambda _: "ann", lambda sha256: io.BytesIO(project.files[sha256]))
    return project, written.getvalue()


def opened(content, **limits):
    return Archive("castle.zip", io.BytesIO(content), FileLimits(**limits))


def read(content, **limits):
    archive = opened(content, **limits)
    return archive.document_at(archive.head.seq)
