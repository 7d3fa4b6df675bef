"""The compiled loops that put quads on a canvas. They check no bounds, so callers validate first.

A pixel is a little-endian 32-bit RGBA value, premultiplied, and it shows the texel under its centre.
"""

import math
from typing import Any

import numpy as np
from numba import carray, njit, types  # type: ignore[attr-defined]
from numba.extending import intrinsic
from numpy.typing import NDArray

Words = NDArray[np.uint32]
Floats = NDArray[np.float64]

_CENTRE = 0.5 + 1e-6
"""Just past the middle, so that a pixel centre on an edge goes to the right or lower quad, whatever the rounding."""
_ONE = 1 << 16
_OPAQUE = 255 << 24


@njit(inline="always")
def _blend(under: int, texel: int, tint: tuple[int, int, int, int]) -> int:
    alpha = ((texel >> 24) * tint[3] + _ONE // 2) >> 16
    if alpha == 255 and tint[0] + tint[1] + tint[2] == 3 * _ONE:
        return texel
    if alpha == 0:
        return under
    result = 0
    for channel in range(4):
        shift = 8 * channel
        over = (((texel >> shift) & 255) * tint[channel] + _ONE // 2) >> 16
        result |= min(255, over + (((under >> shift) & 255) * (255 - alpha) + 127) // 255) << shift
    return result


@njit(inline="always")
def _texel_at(share: float, repeats: float, size: int) -> int:
    """The row or column of a source at a share of the way across its quad."""
    if repeats == 1.0:
        return min(max(int(share * size), 0), size - 1)
    return min(int((max(share, 0.0) * repeats * size) % size), size - 1)


@njit(inline="always")
def _span(start: float, one: float, other: float, low: int, high: int) -> tuple[int, int]:
    """The pixels between `low` and `high` whose centres a quad can cover on one axis."""
    first = start + min(one, 0.0) + min(other, 0.0) - _CENTRE
    last = start + max(one, 0.0) + max(other, 0.0) - _CENTRE
    return math.ceil(min(max(first, low), high)), math.ceil(min(max(last, low), high))


@intrinsic
def _pointer(context: Any, address: Any) -> Any:
    def generate(target: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.inttoptr(arguments[0], target.get_value_type(signature.return_type))

    return types.CPointer(types.uint32)(address), generate  # type: ignore[no-untyped-call]


@njit(nogil=True, cache=True)
def draw_quads(
    canvas: Words,
    top: int,
    images: NDArray[np.int64],
    source: NDArray[np.int32],
    axes: Floats,
    texels: NDArray[np.int32],
    repeats: Floats,
    colors: Floats,
    looks: NDArray[np.int32],
    origins: Floats,
    samples: int,
) -> None:
    """Draw quads on the band of a picture that starts at row `top`. The arrays are a draw list's, in pixels.

    `images` has the address, the height and the width of each source, which the caller keeps alive. So one call draws
    from any number of images, and none is copied.

    With `samples` above 1, a pixel is the mean of that many texels each way, which suits a picture that is shrunk.
    """
    columns = np.empty(canvas.shape[1], np.uint32)
    for quad in range(len(looks)):
        look, tx, ty = looks[quad], origins[quad, 0], origins[quad, 1]
        a, b, c, d = axes[look, 0], axes[look, 1], axes[look, 2], axes[look, 3]
        area = a * d - b * c
        x0, x1 = _span(tx, a, c, 0, canvas.shape[1])
        y0, y1 = _span(ty, b, d, top, top + canvas.shape[0])
        if abs(area) < 1e-12 or x0 >= x1 or y0 >= y1:
            continue
        address, image_height, image_width = images[source[look]]
        image = carray(_pointer(address), (image_height, image_width))  # type: ignore[call-arg]
        left, upper, width, height = texels[look]
        across, down = repeats[look]
        red, green, blue, alpha = colors[look]
        scale = alpha * _ONE
        tint = (round(red * scale), round(green * scale), round(blue * scale), round(scale))

        if b == 0 and c == 0 and samples == 1:
            plain = sum(tint) == 4 * _ONE
            for x in range(x0, x1):
                columns[x - x0] = left + _texel_at((x + _CENTRE - tx) / a, across, width)
            for y in range(y0, y1):
                row, out = image[upper + _texel_at((y + _CENTRE - ty) / d, down, height)], canvas[y - top, x0:x1]
                for x in range(len(out)):
                    texel = row[columns[x]]
                    if plain and texel >= _OPAQUE:
                        out[x] = texel
                    elif texel:
                        out[x] = _blend(np.int64(out[x]), np.int64(texel), tint)
            continue

        u_x, u_y, v_x, v_y = d / area, -c / area, -b / area, a / area
        for y in range(y0, y1):
            for x in range(x0, x1):
                dx, dy = x + _CENTRE - tx, y + _CENTRE - ty
                u, v = u_x * dx + u_y * dy, v_x * dx + v_y * dy
                if not (0 <= u < 1 and 0 <= v < 1):
                    continue
                # Red and blue are summed in one word, green and alpha in another.
                even = odd = 0
                for step in range(samples * samples):
                    ox, oy = (step % samples + 0.5) / samples - 0.5, (step // samples + 0.5) / samples - 0.5
                    source_x = left + _texel_at(u + u_x * ox + u_y * oy, across, width)
                    source_y = upper + _texel_at(v + v_x * ox + v_y * oy, down, height)
                    word = image[source_y, source_x]
                    even += word & 0xFF00FF
                    odd += (word >> 8) & 0xFF00FF
                count = samples * samples
                mean = (even & 0xFFFF) // count | (odd & 0xFFFF) // count << 8
                mean |= (even >> 16) // count << 16 | (odd >> 16) // count << 24
                canvas[y - top, x] = _blend(np.int64(canvas[y - top, x]), mean, tint)


@njit(nogil=True, cache=True)
def unpremultiply(canvas: Words) -> None:
    for row in canvas:
        for x in range(len(row)):
            word: Any = np.int64(row[x])
            alpha = word >> 24
            if 0 < alpha < 255:
                straight = alpha << 24
                for shift in (0, 8, 16):
                    straight |= min(255, ((word >> shift & 255) * 255 + alpha // 2) // alpha) << shift
                row[x] = straight
