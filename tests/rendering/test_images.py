"""Images as people really save them."""

import io
import random

import numpy as np
import pytest
from PIL import Image

from editor.formats.images import decode_image, inspect_image
from editor.model.refusals import Refusal
from rendering.textures import Textures
from tests.harness.images import CLEAR, RED, WHITE, saved, solid_png

GREY = (128, 128, 128, 255)


def halves(mode, left, right):
    image = Image.new(mode, (32, 16), left)
    image.paste(Image.new(mode, (16, 16), right), (16, 0))
    return image


def with_palette():
    image = halves("P", 0, 1)
    image.putpalette([255, 0, 0, 0, 255, 0])
    return image


def turned_by_exif():
    exif = Image.Exif()
    exif[0x0112] = 6
    return saved(halves("RGB", "red", "white").transpose(Image.Transpose.ROTATE_90), "JPEG", exif=exif, quality=100)


FORMS = {
    "RGBA": (saved(halves("RGBA", RED, (9, 9, 9, 0))), "image/png", RED, CLEAR),
    "half clear": (saved(halves("RGBA", RED, (255, 0, 0, 128))), "image/png", RED, (128, 0, 0, 128)),
    "RGB with a colour key": (saved(halves("RGB", "red", "blue"), transparency=(0, 0, 255)), "image/png", RED, CLEAR),
    "a palette": (saved(with_palette(), transparency=1), "image/png", RED, CLEAR),
    "1 bit": (saved(halves("1", 1, 0)), "image/png", WHITE, (0, 0, 0, 255)),
    "grey and alpha": (saved(halves("LA", (128, 255), (50, 0))), "image/png", GREY, CLEAR),
    "16-bit grey": (saved(halves("I;16", 0x8080, 300), transparency=300), "image/png", GREY, CLEAR),
    "JPEG with an EXIF turn": (turned_by_exif(), "image/jpeg", RED, WHITE),
    "CMYK JPEG": (saved(halves("RGB", "red", "white").convert("CMYK"), "JPEG", quality=100), "image/jpeg", RED, WHITE),
    "GIF": (saved(with_palette(), "GIF", transparency=1), "image/gif", RED, CLEAR),
    "an animated GIF": (
        saved(halves("RGB", "red", "white"), "GIF", save_all=True, append_images=[halves("RGB", "blue", "blue")]),
        "image/gif",
        RED,
        WHITE,
    ),
    "WebP": (saved(halves("RGBA", RED, CLEAR), "WEBP", lossless=True), "image/webp", RED, CLEAR),
    "BMP": (saved(halves("RGB", "red", "white"), "BMP"), "image/bmp", RED, WHITE),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_decodes_to_the_same_premultiplied_pixels(form):
    content, content_type, left, right = FORMS[form]

    decoded = decode_image(io.BytesIO(content)).astype(int)

    assert inspect_image(io.BytesIO(content)) == (content_type, 32, 16)
    assert np.abs(decoded[8, [4, 28]] - [left, right]).max() <= (2 if content_type == "image/jpeg" else 0)


def test_a_format_that_browsers_do_not_show_is_refused():
    with pytest.raises(Refusal, match=r"scan\.tiff is not a PNG, JPEG"):
        inspect_image(io.BytesIO(saved(halves("RGB", "red", "white"), "TIFF")), "scan.tiff")


@pytest.mark.filterwarnings("ignore::UserWarning:PIL")
def test_a_damaged_image_is_refused_or_decodes_to_the_size_that_was_reported():
    chance, refused = random.Random(3), 0
    for content, *_ in list(FORMS.values()) * 40:
        damaged = bytearray(content[: chance.choice([len(content), chance.randrange(1, len(content))])])
        damaged[chance.randrange(len(damaged))] = chance.randrange(256)
        try:
            _, width, height = inspect_image(io.BytesIO(damaged), longest_side=512)
        except Refusal:
            refused += 1
        else:
            assert decode_image(io.BytesIO(damaged)).shape == (height, width, 4)

    assert 100 < refused < 500


def test_decoded_images_are_kept_within_a_budget():
    opened = []
    textures = Textures(lambda file: opened.append(file) or io.BytesIO(solid_png(RED, 8, 8)), budget=2 * 8 * 8 * 4)

    shapes = {textures[file].shape for file in "abacab"}

    assert (shapes, opened) == ({(8, 8, 4)}, ["a", "b", "c", "b"])
