"""What Python answers about a project, in the shapes that the browser's model gives."""

from editor.geometry.matrix import decompose
from editor.model.keys import USER
from editor.scene.containers import would_contain_itself
from editor.scene.draw_order import draw_order
from editor.scene.objects import deviating, referenced
from editor.scene.pictures import picture
from editor.scene.shapes import bounds, feet, world_outline
from editor.scene.text import layout_text
from editor.scene.tree import groups, listed, subtree, z_index
from editor.scene.uses import uses
from editor.scene.values import class_members, values_of


def plain(value):
    """Named tuples as JSON objects."""
    if hasattr(value, "_asdict"):
        return {key: plain(part) for key, part in value._asdict().items()}
    return [plain(part) for part in value] if isinstance(value, list) else value


def ids(things):
    return [thing.id for thing in things]


def resolved(document, objects):
    return [
        {
            "id": item.id,
            "name": item.name,
            "parent": item.parent and item.parent.id,
            "props": item.props,
            "overrides": item.values.overrides,
            "matrix": item.matrix,
            "editorMatrix": item.editor_matrix,
            "z": item.z,
            "enabled": item.enabled,
            "locked": item.locked,
            "color": item.color,
            "parallax": item.parallax,
            "linked": _linked(document, item),
        }
        for item in objects
    ]


def _linked(document, item):
    link = item.props.get(f"{USER}link")
    found = referenced(document, item, link["value"]) if link and link["type"] == "object" else None
    return found and found.id


def shapes(document, objects):
    return [
        {
            "outline": plain(world_outline(item, offsets=True)),
            "feet": feet(item),
            "bounds": plain(bounds(document, [item])) if item.parent is None else None,
            "picture": plain(picture(document, item.props)) if "texture" in item.props else None,
            "text": plain(layout_text(item.props)) if item.kind == "text" else None,
        }
        for item in objects
    ]


def matrices(objects):
    names = ("rotation", "scale", "mirrorX")
    return [{"matrix": item.matrix, "parts": dict(zip(names, decompose(item.matrix), strict=True))} for item in objects]


def orders(project, owners):
    document, found = project.document, {}
    for owner in owners:
        objects = project.objects(owner)
        records = [record for top in listed(document, owner) for record in subtree(document, top)]
        found[owner] = {
            "tree": ids(objects),
            "drawn": ids(draw_order(document, owner, objects)),
            "deviating": sorted(deviating(objects)),
            "groups": ids(groups(document, owner)),
            "zIndexes": [[record.id, z_index(document, record)] for record in records],
        }
    return found


def definitions(document):
    records = [record for record in document.records.values() if record.type != "object"]
    return {
        "assets": ids(document.assets()),
        "sprites": ids(document.assets("sprite")),
        "values": {record.id: values_of(document, record.id).props for record in records},
        "members": {record.id: class_members(document, record.id) for record in records if record.type == "class"},
    }


def container_checks(document, owners):
    return [[asset, owner, would_contain_itself(document, asset, owner)] for asset in owners for owner in owners]


def all_uses(document):
    found = {record_id: uses(document, record_id) for record_id in document.records}
    return {key: {"placements": ids(use.placements), "referrers": ids(use.referrers)} for key, use in found.items()}
