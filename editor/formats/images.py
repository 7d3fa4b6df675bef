"""Reading people's image files, so that they look as they do in a browser."""

import io
import warnings
from collections.abc import Callable
from contextlib import suppress
from typing import IO, NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError

from editor.model.refusals import Refusal

Pixels = NDArray[np.uint8]
"""Rows of RGBA."""

LONGEST_SIDE = 16_384
_CONTENT_TYPES = {
    "PNG": "image/png",
    "JPEG": "image/jpeg",
    "GIF": "image/gif",
    "WEBP": "image/webp",
    "BMP": "image/bmp",
}

# Pillow's own guard would refuse sheets within our limit. `_load` checks the size before it decodes anything.
Image.MAX_IMAGE_PIXELS = None
warnings.filterwarnings("ignore", message=".*EXIF.*", module=r"PIL\.")


class ImageInfo(NamedTuple):
    content_type: str
    width: int
    height: int


class NewImage(NamedTuple):
    """Must be stored before what uses it is committed."""

    info: ImageInfo
    read: Callable[[], bytes]


def inspect_image(file: IO[bytes], name: str = "The file", longest_side: int = LONGEST_SIDE) -> ImageInfo:
    """Decode the whole image, so that a damaged one is refused now and not in some later preview."""
    image, content_type = _load(file, name, longest_side)
    return ImageInfo(content_type, image.width, image.height)


def decode_image(file: IO[bytes]) -> Pixels:
    """Premultiplied pixels of an image that has been inspected. Of an animation, the first frame."""
    return np.array(upright_image(file).convert("RGBa"))


def upright_image(file: IO[bytes]) -> Image.Image:
    """`decode_image` with straight alpha."""
    image, _ = _load(file, "The file", None)
    if image.mode.startswith("I"):
        # Pillow clips 16-bit greys at 255 when it converts them.
        grey = np.asarray(image)
        alpha = np.where(grey == image.info.get("transparency", -1), 0, 255)
        image = Image.fromarray(np.dstack([grey >> 8, alpha]).astype(np.uint8))
    return image.convert("RGBA")


def is_turned(content: bytes) -> bool:
    """Whether its EXIF data turns or mirrors it, which Tiled and most engines ignore."""
    with suppress(Exception), Image.open(io.BytesIO(content), formats=["JPEG", "PNG"]) as image:
        return image.getexif().get(ExifTags.Base.Orientation, 1) in range(2, 9)
    return False


def _load(file: IO[bytes], name: str, longest_side: int | None) -> tuple[Image.Image, str]:
    try:
        image = Image.open(file, formats=list(_CONTENT_TYPES))
        if longest_side is not None and max(image.size) > longest_side:
            raise Refusal(
                "too_large",
                f"{name} is {image.width:,} × {image.height:,} pixels; the limit is {longest_side:,} a side",
            )
        # A camera's JPEG with more than one picture in it opens as "MPO".
        content_type = _CONTENT_TYPES.get(image.format or "", "image/jpeg")
        image.load()
        if content_type in ("image/jpeg", "image/png"):  # Browsers turn these by their EXIF, and not WebP.
            ImageOps.exif_transpose(image, in_place=True)
    except Refusal:
        raise
    except UnidentifiedImageError:
        raise Refusal("not_an_image", f"{name} is not a PNG, JPEG, GIF, WebP or BMP image") from None
    except Exception as error:  # Pillow's decoders raise many types for a damaged file.
        raise Refusal("not_an_image", f"{name} is a damaged image: {error}") from None
    return image, content_type
