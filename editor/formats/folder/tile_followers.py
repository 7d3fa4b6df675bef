"""Passing a tile's new class and properties on to what was given its old ones, as Tiled's objects have their tile's."""

from msgspec import UNSET

from editor.formats.folder.plan import Plan
from editor.formats.folder.sides import file_of
from editor.formats.tiled.as_objects import is_template, template_values, tile_values
from editor.formats.tiled.kept import OF_TILE, TILED, from_source
from editor.model.document import Document
from editor.model.keys import SOURCE, USER
from editor.model.records import Id, Props, Record
from editor.model.tiles import Tile

_ONLY_HERE = "An object has a value of its template's tile that its own tile lacks. It shows here, and not in Tiled"


class TileFollowers:
    def __init__(self, project: Document, plan: Plan) -> None:
        self._project, self._plan = project, plan
        self._changed: dict[Tile, Props] = {}

    def note(self, tile: Record, before: Props, changed: Props) -> None:
        """Its sprites and templates follow at once."""
        project, tileset = self._project, str(tile.place.owner)
        changed = {key: value for key, value in changed.items() if key == "class" or key.startswith(USER)}
        if not changed:
            return
        self._changed[Tile(tileset, tile.props["number"])] = changed
        for asset in map(project.__getitem__, sorted(project.referrers(tileset))):
            made_of_it = asset.props.get(SOURCE, {}).get("id") == tileset or is_template(asset)
            if asset.type == "asset" and made_of_it and asset.props.get("tile", 0) == tile.props["number"]:
                self._plan.set(
                    asset.id, {key: changed[key] for key in changed if asset.props.get(key) == before.get(key)}
                )

    def update_instances(self) -> None:
        """Those that show another tile than their template hold that tile's values as overrides."""
        project = self._project
        for template in filter(is_template, project.assets("sprite") if self._changed else ()):
            of_template, stated = _tile_of(template.props), template_values(project, template)
            for instance in map(project.__getitem__, sorted(project.placements(template.id))):
                tile = _tile_of(template.props | instance.props)
                if tile != of_template and TILED in instance.props.get(SOURCE, {}):
                    keys = (self._changed.get(tile, {}) | self._changed.get(of_template, {})).keys() - stated.keys()
                    self._update(instance, tile, keys)

    def _update(self, instance: Record, tile: Tile, keys: set[str]) -> None:
        planned, of_tile = self._plan.values.get(instance.id, {}), from_source(instance, OF_TILE, list[str], [])
        before = tile_values(self._project, tile)
        own = {
            key for key in keys & instance.props.keys() if key not in of_tile or instance.props[key] != before.get(key)
        }
        after = before | self._changed.get(tile, {})
        values = {key: after.get(key, UNSET) for key in sorted(keys - own - planned.keys())}
        template = self._project[str(instance.asset)]
        inherited = template.props | self._plan.values.get(template.id, {})
        if values and instance.id not in self._plan.removed:
            source = (instance.props | planned)[SOURCE] | {OF_TILE: sorted({*of_tile, *values})}
            self._plan.set(instance.id, values | {SOURCE: source})
            # An import detaches such an object, but a record cannot change its asset and keep its id.
            if any(values[key] is UNSET and inherited.get(key, UNSET) is not UNSET for key in values):
                self._plan.report.add(file_of(self._project, instance) or "", _ONLY_HERE, instance.name)


def _tile_of(props: Props) -> Tile:
    tileset: Id = props.get("tileset", "")
    return Tile(tileset, props.get("tile", 0))
