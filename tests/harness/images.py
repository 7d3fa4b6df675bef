"""Small images made for tests."""

import io

import numpy as np
from PIL import Image, ImageSequence

RED, GREEN, BLUE, WHITE, CLEAR = (
    (255, 0, 0, 255),
    (0, 255, 0, 255),
    (0, 0, 255, 255),
    (255, 255, 255, 255),
    (0, 0, 0, 0),
)


def saved(image, file_format="PNG", **options):
    file = io.BytesIO()
    image.save(file, file_format, **options)
    return file.getvalue()


def png(rows):
    """From rows of RGBA."""
    return saved(Image.fromarray(np.array(rows, dtype=np.uint8)))


def solid_png(color, width=16, height=16):
    return saved(Image.new("RGBA", (width, height), color))


def pixels(content):
    return np.array(Image.open(io.BytesIO(content)).convert("RGBA"))


def timed_frames(content):
    """Of an animation, each as RGB with its milliseconds."""
    with Image.open(io.BytesIO(content)) as image:
        return [(np.array(one.convert("RGB")), one.info["duration"]) for one in ImageSequence.Iterator(image)]
