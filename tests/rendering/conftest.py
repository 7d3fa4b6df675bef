"""A scene to draw."""

import io

import pytest

from editor.commands import CreateAsset, Place
from editor.formats.images import inspect_image
from editor.project import Project
from rendering.raster import rasterise
from rendering.shot import shoot
from rendering.textures import Textures
from rendering.view import Framing
from tests.harness.images import png


class Studio(Project):
    def __init__(self):
        super().__init__()
        self.scene = self.create(CreateAsset("scene", "Yard"))
        self.textures = Textures(lambda file: io.BytesIO(self.files[file]))

    def texture(self, rows):
        content = png(rows)
        _, width, height = inspect_image(io.BytesIO(content))
        return self.create(CreateAsset("texture", "Sheet", {"file": self.add_image(content, width, height)}))

    def sprite(self, rows, **props):
        """Its top left stands on its position."""
        return self.create(CreateAsset("sprite", "Tile", {"texture": self.texture(rows), "pivot": [0, 0], **props}))

    def place(self, asset=None, parent=None, into=None, **props):
        """`asset` may be the name of a kind, for a new asset of it."""
        if asset is not None and asset not in self.document:
            asset = self.create(CreateAsset(asset, asset))
        return self.create(Place(into or self.scene, asset, parent, props))

    def shot(self, *region, **framing):
        return shoot(self.document, self.scene, Framing(*region, **framing))

    def draw(self, *region, **framing):
        return rasterise(self.shot(*region, **framing), self.textures)

    def rows(self, *region, **framing):
        return [[tuple(pixel) for pixel in row] for row in self.draw(*region, **framing).tolist()]


@pytest.fixture
def studio():
    return Studio()
