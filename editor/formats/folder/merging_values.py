"""Merging the values of one record, key by key, but for its z."""

from typing import Any

from msgspec import UNSET

from editor.formats.draft import foreign_name
from editor.formats.folder.plan import Plan
from editor.formats.folder.sides import Sides, changed_keys, holder_of, noun, place_of, same
from editor.formats.folder.tile_followers import TileFollowers
from editor.formats.tiled.kept import TILED, TILESETS
from editor.geometry.matrix import Point, invert, map_vector
from editor.model.keys import SOURCE, USER
from editor.model.kinds import properties_of
from editor.model.records import Id, Props, Record
from editor.scene.objects import find
from editor.scene.values import Values

NO_WORDS = "Tiled's file does not say this as the project has it, so change it in the editor"


class ValueMerger:
    def __init__(self, sides: Sides, plan: Plan) -> None:
        self._sides, self._plan = sides, plan
        self.tiles = TileFollowers(sides.project, plan)
        self._shifts: dict[Id, Point] = {}
        """How far objects were moved in their layers."""
        self._relative: list[Id] = []
        """Those of them whose own position is not the file's."""

    def merge(self, file: str, target: Id, live: Values) -> None:
        sides = self._sides
        base, local, theirs = (sides.values(side, target) for side in (sides.base, sides.local, sides.theirs))
        assert local is not None
        theirs, base = theirs or live, base or sides.unsaid_tile(local.record)
        contested = set(changed_keys(base, theirs)) if base else None
        found: Props = {}
        for key in changed_keys(base or theirs, local):
            mine, other = (
                one.stored.get(key, UNSET) if key.startswith(USER) else one.props.get(key, UNSET)
                for one in (local, theirs)
            )
            if key == "z" or same(mine, other) or (base is None and mine is UNSET):
                continue
            both = f"{key.removeprefix(USER)} is {sides.shown(mine)} here and {sides.shown(other)} in the project"
            if key == "file":
                both = "it was replaced both here and in the project"
            # An image that the folder lacked has no base, and the project may still lack it too.
            clashes = key in contested if contested is not None else (key, other) != ("file", None)
            if clashes and not self._plan.conflict(file, place_of(local.record), both):
                continue
            if key in ("x", "y") and local.record.type == "object":
                self._note_shift(target, key, mine - other)
            if self._is_faithful(key, live, theirs):
                found[key] = mine
            elif key in ("x", "y") and local.record.type == "object":
                self._relative.append(target)
            else:
                self._plan.obstacle(file, place_of(local.record), f"{key.removeprefix(USER)}: {NO_WORDS}")
        source = _source(live.record, base.record if base else theirs.record, local.record) if "/" not in target else {}
        self._plan.set(target, found | source)
        if (found or target in self._shifts or (source and local.record.kind != "scene")) and noun(local.record):
            self._plan.count(file, f"{noun(local.record)} changed")
        if live.record.type == "tile":
            self.tiles.note(live.record, live.stored, found)

    def finish(self) -> None:
        """An object that stands in another moves with it, so its own share is what it was moved beyond that."""
        for target in dict.fromkeys(self._relative):
            item, (dx, dy) = find(self._sides.project, target), self._shifts[target]
            carriers = (one for one in item.lineage() if one is not item and noun(one.record) == "object")
            above = next((self._shifts[one.id] for one in carriers if one.id in self._shifts), (0, 0))
            if inward := invert(item.parent_frame.matrix):
                dx, dy = map_vector(inward, (dx - above[0], dy - above[1]))
                self._plan.set(target, {"x": round(item.props["x"] + dx, 9), "y": round(item.props["y"] + dy, 9)})

    def _note_shift(self, target: Id, key: str, distance: float) -> None:
        x, y = self._shifts.get(target, (0, 0))
        self._shifts[target] = (distance, y) if key == "x" else (x, distance)

    def _is_faithful(self, key: str, live: Values, theirs: Values) -> bool:
        """Whether the file's value is the record's own, and not one that was worked out for Tiled."""
        if not (key.startswith((USER, "terrain.")) or key in properties_of(live.record)):
            return False
        if key in ("x", "y") and (live.layers is not None or holder_of(live.record) != holder_of(theirs.record)):
            return live.record.type != "object"
        if key in ("width", "height", "rotation") and not same(live.props.get("pivot"), theirs.props.get("pivot")):
            return False
        if key in ("tile", "tileset") and (
            live.props.get("frame") or live.props.get("frames") or live.props.get("tiles")
        ):
            return False
        return key == "name" or same(live.props.get(key, UNSET), theirs.props.get(key, UNSET))


def _source(live: Record, base: Record, local: Record) -> Props:
    """What only Tiled reads. Nobody edits that here, so the folder's changes just go ahead."""
    now, before, after = (record.props.get(SOURCE, {}) for record in (live, base, local))
    if live.kind == "texture":
        is_new = "digest" in after and after["digest"] not in (before.get("digest"), now.get("digest"))
        return {SOURCE: now | {"digest": after["digest"]}} if is_new and now else {}
    if TILED not in now:
        return {}
    same_name = ("name",) if foreign_name(base) == foreign_name(local) else ()
    merged = _merged(now, before, after, ("path", "id", "digest", TILED, TILESETS, *same_name))
    merged[TILED] = (
        _merged(now[TILED], before.get(TILED, {}), after.get(TILED, {})) if isinstance(now[TILED], dict) else {}
    )
    for key in {"nextlayerid", "nextobjectid"} & merged[TILED].keys() & now[TILED].keys() if merged[TILED] else ():
        if isinstance(now[TILED][key], int):
            merged[TILED][key] = max(merged[TILED][key], now[TILED][key])  # No id is given out twice.
    if before.get(TILESETS) != after.get(TILESETS):
        merged[TILESETS] = after.get(TILESETS, [])
    return {} if merged == now else {SOURCE: merged}


def _merged(now: Props, before: Props, after: Props, unless: tuple[str, ...] = ()) -> dict[str, Any]:
    changed = [key for key in before | after if key not in unless and before.get(key) != after.get(key)]
    return {key: value for key, value in now.items() if key not in changed} | {
        key: after[key] for key in changed if key in after
    }
