"""What a push does about files that were deleted in the folder."""

import msgspec
from msgspec.structs import replace

from editor.formats.folder.carried import content_of
from editor.formats.folder.plan import Plan
from editor.formats.folder.sending import Sending
from editor.formats.folder.sides import Sides, top_of
from editor.formats.folder.whole_files import carried_part, own_assets
from editor.formats.output import source_path
from editor.formats.report import listed
from editor.formats.tiled.writing.gid_book import is_embedded
from editor.model.document import Document
from editor.model.keys import SOURCE
from editor.model.records import Id, Record
from editor.model.references import references
from editor.scene.uses import uses


def delete_files(sending: Sending, sides: Sides, plan: Plan) -> None:
    """Call it last, since a file can go only if nothing needs it after all else that the push does."""
    project, going = sides.project, {}
    for path in sending.deleted:
        record = project.get(sending.state.files[path].id)
        if record is None or record.type in ("enum", "class"):
            continue
        changed = _was_changed(sending, sides, path, record)
        if not changed or plan.conflict(path, "", "it was deleted here, and changed in the project"):
            going[path] = record
    # One that has to stay keeps those that it needs in turn.
    while needed := _still_needed(sides, plan, going):
        for path, users in needed.items():
            plan.obstacle(path, "", f"it was deleted here, but {listed(users, 5)} in the project still needs it")
            del going[path]
    doomed = _doomed(project, plan, going)
    for path, record in going.items():
        own = [one.id for one in own_assets(project, record) if _is_only_in(project, one, record)]
        sprites = [one.id for one in _sprites_of(project, record) if project.placements(one.id) <= doomed]
        plan.removed.update(dict.fromkeys([record.id, *own, *sprites]))
        plan.count(path, "file deleted")


def _was_changed(sending: Sending, sides: Sides, path: str, record: Record) -> bool:
    if record.kind == "file":
        return content_of(record) != carried_part(sending.base, path)
    return sides.files_differ(sides.base, sides.theirs, path)


def _doomed(project: Document, plan: Plan, going: dict[str, Record]) -> set[Id]:
    """With all that stands in them, but not the objects that merely show them."""
    found = [*plan.removed, *(one.id for record in going.values() for one in (record, *own_assets(project, record)))]
    leaving = {one.id for one in plan.relocations}
    for one in found:
        found += (part.id for part in (*project.parts(one), *project.children(one, "object")) if part.id not in leaving)
    return set(found)


def _still_needed(sides: Sides, plan: Plan, going: dict[str, Record]) -> dict[str, list[str]]:
    """By path, the names of the assets that need it."""
    project, needed = sides.project, {}
    doomed = _doomed(project, plan, going)
    for path, record in going.items():
        users = [] if record.kind in ("scene", "file") else _users(project, plan, record)
        tops = [top_of(project, one) for one in users if one.id not in doomed]
        if names := [top.name for top in tops if not _is_dropped(sides, top)]:
            needed[path] = names
    return needed


def _is_dropped(sides: Sides, asset: Record) -> bool:
    """A tileset that its map no longer embeds is only left over."""
    lost = asset.id in sides.base.document and asset.id not in sides.local.document
    return lost and asset.kind == "tileset" and is_embedded(asset) and not uses(sides.project, asset.id).referrers


def _users(project: Document, plan: Plan, asset: Record) -> list[Record]:
    """Those that go on using it with the plan's values and cells."""
    found, sprites = uses(project, asset.id), _sprites_of(project, asset)
    users = list(found.placements)
    for sprite in sprites:
        placed = (_as_planned(plan, project[one]) for one in sorted(project.placements(sprite.id)))
        users += (one for one in placed if "tileset" not in one.props)
    for one in found.referrers:
        named = any(target == asset.id for _, target in references(_as_planned(plan, one)))
        if one not in sprites and (named or (one.type == "layer" and _keeps_tiles(project, plan, one.id, asset.id))):
            users.append(one)
    return users


def _as_planned(plan: Plan, record: Record) -> Record:
    props = record.props | plan.values.get(record.id, {})
    return replace(record, props={key: value for key, value in props.items() if value is not msgspec.UNSET})


def _keeps_tiles(project: Document, plan: Plan, layer: Id, tileset: Id) -> bool:
    """Whether a cell with one of its tiles is not painted over."""
    cells = project.cells[layer]
    of_it = [any(tile.tileset == tileset for tile in cell.tiles) for cell in cells.palette]
    strokes = (stroke for stroke in plan.strokes if stroke.layer == layer)
    covered = sum(any(tile.tileset == tileset for tile in cell.tiles) for one in strokes for cell in one.before)
    return sum(map(of_it.__getitem__, cells.within().codes.tolist())) > covered


def _sprites_of(project: Document, tileset: Record) -> list[Record]:
    """Those that were made for its tile objects."""
    referrers = (project[one] for one in sorted(project.referrers(tileset.id)))
    return [one for one in referrers if one.type == "asset" and one.props.get(SOURCE, {}).get("id") == tileset.id]


def _is_only_in(project: Document, asset: Record, scene: Record) -> bool:
    found = uses(project, asset.id)
    tops = (top_of(project, one) for one in (*found.placements, *found.referrers))
    return all(top.id == scene.id or source_path(top) == source_path(scene) for top in tops)
