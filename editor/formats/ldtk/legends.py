"""The tileset of coloured squares that shows the values of an IntGrid layer, and holds their names."""

import io
import posixpath

from PIL import Image

from editor.formats.draft import digest_of
from editor.formats.ldtk.origin import Origin
from editor.formats.ldtk.schema import LayerDef, ValueDef
from editor.model.records import Id, Props
from editor.model.refusals import Refusal

_COLUMNS = 16
_LONGEST_SIDE = 32
_IN_SHEET = 256
"""A larger value has its square behind these, so that one value of a million does not take a million squares."""
_MOST_VALUES = 4096


def add_legend(origin: Origin, layer: LayerDef) -> Id:
    digest = digest_of(layer.identifier, layer.grid_size, layer.int_grid_values, layer.int_grid_values_groups)
    if known := origin.known("tileset", layer.uid, digest):
        return known.id
    if (count := len(layer.int_grid_values)) > _MOST_VALUES:
        raise Refusal("too_large", f"it defines {count:,} values; the limit is {_MOST_VALUES:,}")
    values = {value.value or place: value for place, value in enumerate(layer.int_grid_values, 1)}
    squares = {number: number if number < _IN_SHEET else _IN_SHEET + place for place, number in enumerate(values)}
    side = min(layer.grid_size, _LONGEST_SIDE)
    content = _sheet({squares[number]: value.color for number, value in values.items()}, side)
    stem = posixpath.splitext(posixpath.basename(origin.name))[0]
    texture = origin.textures.of(origin.name_beside(f"{stem}-{layer.identifier}-values.png"), lambda: content)
    props = {"texture": texture.id, "tile_width": side, "tile_height": side, "drawn_size": "cell"}
    legend = origin.add("tileset", f"{layer.identifier} values", layer.uid, digest, props, {})
    groups = {group.uid: group.identifier for group in layer.int_grid_values_groups}
    for number, value in values.items():
        props = _described(value, groups.get(value.group_uid))
        if squares[number] != number:
            row, column = divmod(squares[number], _COLUMNS)
            props |= {"texture": texture.id, "x": column * side, "y": row * side, "width": side, "height": side}
        origin.draft.tile(legend.id, number, props, origin.kept(value.rest, f"value {number} of {layer.identifier}"))
    return legend.id


def _described(value: ValueDef, group: str | None) -> Props:
    props: Props = {"user.color": {"type": "color", "value": value.color}}
    if value.identifier:
        props |= {"name": value.identifier, "user.identifier": value.identifier}
    return props | ({"user.group": group} if group else {})


def _sheet(colors: dict[int, str], side: int) -> bytes:
    last = max(colors, default=0)
    image = Image.new("RGBA", (min(last + 1, _COLUMNS) * side, (last // _COLUMNS + 1) * side))
    for square, color in colors.items():
        row, column = divmod(square, _COLUMNS)
        image.paste(color, (column * side, row * side, (column + 1) * side, (row + 1) * side))
    file = io.BytesIO()
    image.save(file, "PNG")
    return file.getvalue()
