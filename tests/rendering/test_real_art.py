"""Other people's art, from the folder of real levels that DIORAMA_CORPUS names."""

import numpy as np
from PIL import Image

from editor.commands import CreateAsset, Set
from tests.harness.corpus import CORPUS, needs_corpus


@needs_corpus
def test_overlapping_stickers_are_drawn_as_pillow_composites_them(studio):
    paths = sorted((CORPUS / "mapeditor_tiled/examples/sticker-knight/map").glob("*.png"))
    expected = Image.new("RGBA", (900, 700), "#27b0e0")
    studio.run(Set([studio.scene], {"background": "#27b0e0"}))
    for number, path in enumerate(paths):
        x, y = number % 8 * 100, number // 8 * 80
        with Image.open(path) as image:
            expected.alpha_composite(image.convert("RGBA"), (x, y))
            file = studio.add_image(path.read_bytes(), *image.size)
        texture = studio.create(CreateAsset("texture", path.stem, {"file": file}))
        studio.place(studio.create(CreateAsset("sprite", path.stem, {"texture": texture, "pivot": [0, 0]})), x=x, y=y)

    assert len(paths) > 50
    assert np.abs(studio.draw(0, 0, 900, 700).astype(int) - np.array(expected)).max() <= 2
