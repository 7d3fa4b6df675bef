"""The background image of an LDtk level, as sprites."""

from itertools import product
from typing import NamedTuple

from editor.formats.ldtk.origin import Origin
from editor.formats.ldtk.schema import BackgroundPlace, Level
from editor.model.records import Id, Props, Record


class _Stretch(NamedTuple):
    """Along one axis, a part of the level and the part of the image that it shows."""

    start: float
    length: float
    image_start: int
    image_length: int


def add_background(origin: Origin, scene: Id, level: Level) -> None:
    if not level.bg_rel_path:
        return
    texture = origin.texture(level.bg_rel_path)
    asset, size = _asset(origin, texture), (texture.props.get("width", 0), texture.props.get("height", 0))
    # Like LDtk, go by the image as it is now.
    place = _place(level, *size) if all(size) and (level.bg_pos or not level.bg_place) else level.bg_place
    whole: Props = {"locked": True, "width": level.px_wid, "height": level.px_hei}
    if place is None:
        origin.draft.place(scene, asset, None, "Background", whole)
        return
    repeats = level.bg_pos == "Repeat"
    columns, rows = _stretches(place, 0, level.px_wid, repeats), _stretches(place, 1, level.px_hei, repeats)
    for down, across in product(rows, columns):
        box = (across.image_start, down.image_start, across.image_length, down.image_length)
        props = whole | {"x": across.start, "y": down.start, "width": across.length, "height": down.length}
        props["frame"] = None if box == (0, 0, *size) else origin.frame(texture, box, level.identifier)
        props["fill"] = "repeat" if repeats else "stretch"
        origin.draft.place(scene, asset, None, "Background", props)


def _asset(origin: Origin, texture: Record) -> Record:
    for user in sorted(origin.draft.document.referrers(texture.id)):
        record = origin.draft.document[user]
        if record.kind == "sprite" and record.props.get("source", {}).get("id") == "background":
            return record
    size = {key: texture.props[key] for key in ("width", "height") if texture.props.get(key)}
    props = {"texture": texture.id, "pivot": [0, 0], **size}
    return origin.draft.asset("sprite", texture.name, props, {"path": origin.name, "id": "background"})


def _place(level: Level, image_width: int, image_height: int) -> BackgroundPlace:
    across, down = max(level.px_wid, 1) / image_width, max(level.px_hei, 1) / image_height
    scale = {
        "Contain": (min(across, down),) * 2,
        "Cover": (max(across, down),) * 2,
        "CoverDirty": (across, down),
    }.get(level.bg_pos or "", (1, 1))
    width, height = min(image_width, level.px_wid / scale[0]), min(image_height, level.px_hei / scale[1])
    left, top = level.px_wid - width * scale[0], level.px_hei - height * scale[1]
    pivot_x, pivot_y = level.bg_pivot_x, level.bg_pivot_y
    crop = (pivot_x * (image_width - width), pivot_y * (image_height - height), width, height)
    return BackgroundPlace((int(pivot_x * left), int(pivot_y * top)), scale, crop)


def _stretches(place: BackgroundPlace, axis: int, room: int, repeats: bool) -> list[_Stretch]:
    """A sprite starts with a whole copy, so a pattern that starts with a part of one takes a second sprite."""
    start, length = place.top_left_px[axis], place.crop_rect[axis + 2]
    image_start, image_length = int(place.crop_rect[axis]), max(round(length), 1)
    if not repeats:
        return [_Stretch(start, round(length * place.scale[axis], 6), image_start, image_length)]
    lead = min(int(start) % image_length, room)
    before = [_Stretch(0, lead, image_start + image_length - lead, lead)] if lead else []
    return [*before, _Stretch(lead, room - lead, image_start, image_length)]
