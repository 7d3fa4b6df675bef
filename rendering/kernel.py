"""The compiled loops that put quads on a canvas. They check no bounds, so callers validate first.

A pixel is a little-endian 32-bit RGBA value, premultiplied, and it shows the texel under its centre.
"""

import math
from typing import Any

import numpy as np
from numba import njit, types
from numba.extending import intrinsic
from numpy.typing import NDArray

Words = NDArray[np.uint32]
Floats = NDArray[np.float64]

_CENTRE = 0.5 + 1e-6
"""Just past the middle, so that a pixel centre on an edge goes to the right or lower quad, whatever the rounding."""
_ONE = 1 << 16
_OPAQUE = 255 << 24
_PAIR = 0xFF00FF
_SAMPLES = 3
_NUDGES = tuple((sample + 0.5) / _SAMPLES - 0.5 for sample in range(_SAMPLES))
"""From the centre of a pixel to its samples."""

Tint = tuple[int, int, int, int]
Cut = tuple[int, int, float, int]
"""What a quad shows of an image along one side: the first texel, the texels, the repeats, and a texel's stride."""
Share = tuple[float, float, float]
"""How far across a quad a pixel is, and what a step to the right and a step down add to that."""
Pointer = Any
"""To 32-bit words. Unlike an array, it costs no count of references and no test for a negative index."""

_step = njit(error_model="numpy", forceinline=True)


@_step
def _tinted(texel: int, tint: Tint) -> int:
    result = 0
    for channel in range(4):
        result |= ((((texel >> 8 * channel) & 255) * tint[channel] + _ONE // 2) >> 16) << 8 * channel
    return result if result >> 24 else 0


@_step
def _over(under: int, texel: int) -> int:
    """It has no branch, so that a loop of it is vectorised. Two channels share each product."""
    rest, result = 255 - (texel >> 24), 0
    for shift in (0, 8):
        pair = ((under >> shift) & _PAIR) * rest + 0x800080
        pair = (((pair + ((pair >> 8) & _PAIR)) >> 8) & _PAIR) + ((texel >> shift) & _PAIR)
        result |= ((pair | ((pair >> 8) & 0x10001) * 255) & _PAIR) << shift
    return result


@_step
def _mean(even: int, odd: int, count: int) -> int:
    """From the sums of red and blue in one word, and of green and alpha in another."""
    mean = (even & 0xFFFF) // count | (odd & 0xFFFF) // count << 8
    return mean | ((even >> 16) & 0xFFFF) // count << 16 | ((odd >> 16) & 0xFFFF) // count << 24


@_step
def _offset(share: float, cut: Cut) -> int:
    """The words from the start of an image to its row or column at a share of the way across a quad."""
    first, size, repeats, stride = cut
    if repeats == 1.0:
        return (first + min(max(int(share * size), 0), size - 1)) * stride
    return (first + min(max(int((max(share, 0.0) * repeats * size) % size), 0), size - 1)) * stride


@_step
def _span(start: float, one: float, other: float, low: int, high: int) -> tuple[int, int]:
    """The pixels between `low` and `high` whose centres a quad can cover on one axis."""
    first = start + min(one, 0.0) + min(other, 0.0) - _CENTRE
    last = start + max(one, 0.0) + max(other, 0.0) - _CENTRE
    return math.ceil(min(max(first, low), high)), math.ceil(min(max(last, low), high))


def _as_pointer(context: Any, address: Any) -> Any:
    def generate(target: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.inttoptr(arguments[0], target.get_value_type(signature.return_type))

    return types.CPointer(types.uint32)(address), generate  # type: ignore[no-untyped-call]


_pointer: Any = intrinsic(_as_pointer)


@_step
def _offsets(
    found: Pointer, pixels: tuple[int, int], start: float, slope: float, cut: Cut, smooth: bool
) -> tuple[int, int]:
    """Note where each pixel's samples are, along one side of a quad on the axes. Gives the pixels that it covers."""
    low, high = pixels
    while low < high and not 0 <= slope * (low + _CENTRE - start) < 1:
        low += 1
    while low < high and not 0 <= slope * (high - 1 + _CENTRE - start) < 1:
        high -= 1
    for at in range(high - low):
        share = slope * (low + at + _CENTRE - start)
        if smooth:
            for sample in range(_SAMPLES):
                found[_SAMPLES * at + sample] = _offset(share + slope * _NUDGES[sample], cut)
        else:
            found[at] = _offset(share, cut)
    return low, high


@_step
def _draw_rows(
    corner: int, stride: int, size: tuple[int, int], image: int, scratch: tuple[int, int, int], tint: Tint, smooth: bool
) -> None:
    """Draw a quad that lies on the axes. `scratch` has the offsets of its columns and rows, and room for a row."""
    columns, rows, line = _pointer(scratch[0]), _pointer(scratch[1]), _pointer(scratch[2])
    width, height = size
    anywhere = everywhere = 0
    for y in range(height):
        # An enlarged image shows the same row of texels several times.
        if smooth or y == 0 or rows[y] != rows[y - 1]:
            if smooth:
                for x in range(width):
                    even = odd = 0
                    for down in range(_SAMPLES):
                        row = _pointer(image + 4 * rows[_SAMPLES * y + down])
                        for across in range(_SAMPLES):
                            word = row[columns[_SAMPLES * x + across]]
                            even += word & _PAIR
                            odd += (word >> 8) & _PAIR
                    line[x] = _mean(even, odd, _SAMPLES * _SAMPLES)
            else:
                row = _pointer(image + 4 * rows[y])
                for x in range(width):
                    line[x] = row[columns[x]]
            if tint[0] + tint[1] + tint[2] + tint[3] != 4 * _ONE:
                for x in range(width):
                    line[x] = _tinted(line[x], tint)
            anywhere, everywhere = 0, _OPAQUE
            for x in range(width):
                anywhere |= line[x]
                everywhere &= line[x]
        out = _pointer(corner + stride * y)
        if everywhere == _OPAQUE:
            for x in range(width):
                out[x] = line[x]
        elif anywhere:
            for x in range(width):
                out[x] = _over(out[x], line[x])


@_step
def _slanted(image: Pointer, u: Share, v: Share, across: Cut, down: Cut, smooth: bool) -> int:
    """What one pixel shows of a quad that is turned or sheared."""
    if not smooth:
        return int(image[_offset(u[0], across) + _offset(v[0], down)])
    even = odd = 0
    for dy in _NUDGES:
        for dx in _NUDGES:
            word = image[_offset(u[0] + u[1] * dx + u[2] * dy, across) + _offset(v[0] + v[1] * dx + v[2] * dy, down)]
            even += word & _PAIR
            odd += (word >> 8) & _PAIR
    return _mean(even, odd, _SAMPLES * _SAMPLES)


def scratch_for(canvas: Words) -> Words:
    return np.empty((3, _SAMPLES * max(canvas.shape)), np.uint32)


@njit(nogil=True, cache=True, error_model="numpy")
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
    scratch: Words,
    smooth: bool,
) -> None:
    """Draw quads on the band of a picture that starts at row `top`. The arrays are a draw list's, in pixels.

    `images` has the address, the height and the width of each source, which the caller keeps alive. So one call draws
    from any number of images, and none is copied. `scratch` is from `scratch_for`.

    With `smooth`, a pixel is the mean of 3 × 3 texels, which suits a picture that is shrunk.
    """
    spare: Any = (np.int64(scratch[0].ctypes.data), np.int64(scratch[1].ctypes.data), np.int64(scratch[2].ctypes.data))
    columns, rows = _pointer(spare[0]), _pointer(spare[1])
    pixels: Any = np.int64(canvas.ctypes.data)
    for quad in range(len(looks)):
        look, tx, ty = looks[quad], origins[quad, 0], origins[quad, 1]
        a, b, c, d = axes[look, 0], axes[look, 1], axes[look, 2], axes[look, 3]
        area = a * d - b * c
        x0, x1 = _span(tx, a, c, 0, canvas.shape[1])
        y0, y1 = _span(ty, b, d, top, top + canvas.shape[0])
        if abs(area) < 1e-12 or x0 >= x1 or y0 >= y1:
            continue
        address, image_width = images[source[look], 0], images[source[look], 2]
        across = (texels[look, 0], texels[look, 2], repeats[look, 0], 1)
        down = (texels[look, 1], texels[look, 3], repeats[look, 1], image_width)
        scale = colors[look, 3] * _ONE
        red, green, blue = colors[look, 0] * scale, colors[look, 1] * scale, colors[look, 2] * scale
        tint = (round(red), round(green), round(blue), round(scale))
        u_x, u_y, v_x, v_y = d / area, -c / area, -b / area, a / area

        if b == 0 and c == 0 and not smooth:
            for x in range(x0, x1):
                columns[x - x0] = _offset((x + _CENTRE - tx) / a, across)
            for y in range(y0, y1):
                rows[y - y0] = _offset((y + _CENTRE - ty) / d, down)
        elif b == 0 and c == 0:
            x0, x1 = _offsets(columns, (x0, x1), tx, u_x, across, smooth)
            y0, y1 = _offsets(rows, (y0, y1), ty, v_y, down, smooth)
        elif a == 0 and d == 0:
            x0, x1 = _offsets(columns, (x0, x1), tx, v_x, down, smooth)
            y0, y1 = _offsets(rows, (y0, y1), ty, u_y, across, smooth)
        else:
            for y in range(y0, y1):
                out = _pointer(pixels + canvas.strides[0] * (y - top))
                for x in range(x0, x1):
                    dx, dy = x + _CENTRE - tx, y + _CENTRE - ty
                    u, v = u_x * dx + u_y * dy, v_x * dx + v_y * dy
                    if 0 <= u < 1 and 0 <= v < 1:
                        texel = _slanted(_pointer(address), (u, u_x, u_y), (v, v_x, v_y), across, down, smooth)
                        out[x] = _over(out[x], _tinted(texel, tint))
            continue
        corner = pixels + canvas.strides[0] * (y0 - top) + 4 * x0
        _draw_rows(corner, canvas.strides[0], (x1 - x0, y1 - y0), address, spare, tint, smooth)


@njit(nogil=True, cache=True, error_model="numpy")
def unpremultiply(canvas: Words) -> None:
    last = straight = 0
    for y in range(len(canvas)):
        row, partly = _pointer(canvas[y].ctypes.data), False
        for x in range(canvas.shape[1]):
            partly |= (row[x] >> 24 != 0) & (row[x] < _OPAQUE)
        for x in range(canvas.shape[1] if partly else 0):
            word: Any = np.int64(row[x])
            alpha = word >> 24
            if 0 < alpha < 255:
                if word != last:
                    last, straight = word, alpha << 24
                    for shift in (0, 8, 16):
                        straight |= min(255, ((word >> shift & 255) * 255 + alpha // 2) // alpha) << shift
                row[x] = straight
