"""How an LDtk entity shows its tile within its bounds, as the values of a sprite."""

from editor.formats.ldtk.origin import Origin, Pixels
from editor.formats.ldtk.schema import EntityDef
from editor.formats.ldtk.tilesets import Tileset
from editor.model.records import Props

Size = tuple[float, float]


def sprite_look(origin: Origin, definition: EntityDef, tileset: Tileset, box: Pixels, bounds: Size) -> Props:
    """Its size is that of the bounds, unless no `fill` would then put the picture where LDtk does."""
    mode, pivot = definition.tile_render_mode, (definition.pivot_x, definition.pivot_y)
    (width, height), (_, _, tile_width, tile_height) = bounds, box
    across, down = width / tile_width, height / tile_height
    fill = "repeat" if mode == "Repeat" else "stretch"
    if mode == "FitInside":
        # Ours is centred, and LDtk's leans towards the pivot.
        if across == down or pivot[across < down] == 0.5:
            fill = "fit"
        else:
            width, height = (width, tile_height * across) if across < down else (tile_width * down, height)
    elif mode == "Cover" and (scale := max(across, down)):
        box = _cropped(box, (width / scale, height / scale), pivot)
    elif mode in ("FullSizeCropped", "Crop"):
        box = _cropped(box, bounds, pivot)
        width, height = box[2:]
    elif mode == "FullSizeUncropped":
        width, height = tile_width, tile_height
    elif mode == "NineSlice" and (across, down) != (1, 1):
        origin.note("A nine-slice picture is stretched as a whole", definition.identifier)
    look: Props = {"width": width, "height": height, "fill": fill, "texture": None, "frame": None}
    if tileset.texture is None or tileset.is_one_tile(box):
        return look | {"tileset": tileset.id, "tile": tileset.number_at(*box[:2])}
    frame = origin.frame(tileset.texture, box, definition.identifier)
    return look | {"texture": tileset.texture.id, "frame": frame, "tileset": None, "tile": 0}


def _cropped(box: Pixels, size: Size, pivot: Size) -> Pixels:
    """To whole pixels, and towards the pivot."""
    x, y, whole_width, whole_height = box
    width, height = min(max(round(size[0]), 1), whole_width), min(max(round(size[1]), 1), whole_height)
    across, down = (min(max(share, 0), 1) for share in pivot)
    return x + round(across * (whole_width - width)), y + round(down * (whole_height - height)), width, height
