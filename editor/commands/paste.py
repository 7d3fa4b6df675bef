"""Pasting what was copied."""

from msgspec.structs import replace

from editor.commands.base import Command, named
from editor.commands.checks import refuse_misdirected, refuse_unless_finite, well_formed
from editor.commands.clipboard import Clipboard, Copied
from editor.commands.copies import copied_props
from editor.commands.move import drag
from editor.commands.place import placeable, refuse_growth
from editor.commands.siblings import Spot, end_of_group, new_places
from editor.commands.targets import own_object, scene_or_container
from editor.geometry.matrix import Point, shifted
from editor.history.edit import Edit
from editor.history.overrides import keep_look, refuse_too_many_values
from editor.model.changes import Frame
from editor.model.document import Document
from editor.model.keys import COPY_OF, SOURCE, split_content_key, split_id
from editor.model.properties import ID_PATH
from editor.model.records import Id, Props, Record
from editor.model.refusals import Refusal, quoted
from editor.scene.objects import TOP_LEVEL, find
from editor.scene.shapes import bounds
from editor.scene.snap_context import Size, SnapContext
from editor.scene.snapping import Drag
from editor.scene.values import values_of

STAGGER = 100
"""How far right and down of the last one a paste lands, when the pointer is not over the view."""


class Paste(Command, tag="paste"):
    """Creates the copies of what was selected first, and then their descendants."""

    into: Id
    clipboard: Clipboard
    selected: list[Id] = []
    """What is selected or was right-clicked. If that is one object, it is the parent."""
    at: Point | None = None
    """The pointer, in the world as the Scene tab shows it."""
    snap: SnapContext | None = None
    zoom: Size = 1.0


def paste(edit: Edit, command: Paste) -> str:
    document, copied = edit.document, command.clipboard.objects
    owner = scene_or_container(document, command.into)
    roots = [item for item in copied if item.frame is not None]
    new_ids = {item.id: edit.new_id() for item in copied}
    _refuse_torn(copied)
    refuse_unless_finite("at", command.at or ())
    if not roots:
        return ""
    earlier = max(len(_copies(document, root.id, owner.id)) for root in roots)
    chosen = _chosen_parent(document, command, roots)

    for root in roots:
        spot = _spot(edit, command, root, chosen)
        _add(edit, owner, root, new_ids, spot)
        edit.store(new_ids[root.id], COPY_OF, root.id)
    for item in copied:
        if item.frame is None:
            _add(edit, owner, item, new_ids, Spot(owner.id, new_ids[str(item.parent)]))
    refuse_growth(edit, owner.id, [document[new_ids[root.id]] for root in roots])

    for root in roots:
        added = find(document, new_ids[root.id])
        parent = added.parent
        drawn = TOP_LEVEL if parent is None else Frame(shifted(parent.chain, *parent.shift), parent.z)
        keep_look(edit, added, root.frame or TOP_LEVEL, drawn)
    pasted = [find(document, new_ids[root.id]) for root in roots]
    if command.at is None:
        drag(edit, pasted, Drag((STAGGER * (earlier + 1), STAGGER * (earlier + 1))), None)
    else:
        x, y = bounds(document, pasted).center
        snap = command.snap and command.snap.without_self_snapping()
        drag(edit, pasted, Drag((command.at[0] - x, command.at[1] - y), (x, y), command.zoom), snap)
    return f"Paste {named(pasted)}"


def _refuse_torn(copied: list[Copied]) -> None:
    seen: set[Id | None] = set()
    for item in copied:
        if not ID_PATH.fullmatch(item.id):
            raise Refusal("malformed", f"The clipboard lists {quoted(item.id)}, which is not the id of an object")
        if item.frame is not None:
            refuse_unless_finite("The frames in a clipboard", (*item.frame.matrix, item.frame.z))
        if item.id in seen or (item.frame is None and item.parent not in seen):
            raise Refusal("malformed", f"The clipboard lists {quoted(item.id)} twice, or before its parent")
        seen.add(item.id)


def _copies(document: Document, original: Id, owner: Id) -> list[Id]:
    referrers = (document[referrer] for referrer in document.referrers(original))
    return [copy.id for copy in referrers if copy.props.get(COPY_OF) == original and copy.place.owner == owner]


def _chosen_parent(document: Document, command: Paste, roots: list[Copied]) -> Spot | None:
    if len(command.selected) != 1:
        return None
    [selected] = command.selected
    placement, path = split_id(find(document, selected).id)
    record = own_object(document, placement, command.into)
    related = any(selected == root.id or selected in _copies(document, root.id, command.into) for root in roots)
    # Nothing can go under content, so a paste on it lands beside its placement.
    return Spot(command.into, record.place.parent if related or path else record.id)


def _spot(edit: Edit, command: Paste, root: Copied, chosen: Spot | None) -> Spot:
    document = edit.document
    if chosen is None:
        old_parent = document.get(root.parent)
        is_here = old_parent is not None and old_parent.type == "object" and old_parent.place.owner == command.into
        chosen = Spot(command.into, root.parent if is_here else None)
    original = document.get(root.id)
    group = document.get(root.group if original is None else original.place.group)
    if chosen.parent is None and group is not None and group.type == "group" and group.place.owner == command.into:
        return end_of_group(edit, group)
    return chosen


def _add(edit: Edit, owner: Record, item: Copied, new_ids: dict[Id, Id], spot: Spot) -> None:
    if item.asset is not None and item.asset not in edit.document:
        raise Refusal("not_found", f"The asset of {quoted(item.props.get('name'))} is no longer in this project")
    kind = "empty" if item.asset is None else placeable(edit.document, item.asset, owner).kind
    [place] = new_places(edit, spot, 1)
    record = edit.add(new_ids[item.id], "object", kind, place, {}, item.asset)
    edit.restore(replace(record, props=copied_props(_checked(edit, record, item.props), new_ids)))


def _checked(edit: Edit, record: Record, props: Props) -> Props:
    """A clipboard has been through a client's hands. Overrides of content that is gone are left behind."""
    refuse_too_many_values(record, len(props), edit.limits)
    checked = {}
    for stored_key, value in props.items():
        path, key = split_content_key(stored_key)
        if key != stored_key and (not path or key == SOURCE):
            raise Refusal("unknown_property", f"The clipboard holds {quoted(stored_key)}, which is no override")
        if target := _content(edit.document, record, path) if path else record:
            checked[stored_key] = well_formed(edit, target, key, value)
            refuse_misdirected(edit, target, key, checked[stored_key])
    return checked


def _content(document: Document, placement: Record, path: str) -> Record | None:
    try:
        return values_of(document, f"{placement.id}/{path}").record
    except Refusal:
        return None
