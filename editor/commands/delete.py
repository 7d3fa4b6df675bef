"""Deleting records, with all that cannot be without them."""

from collections.abc import Collection

from editor.commands.base import Command, named
from editor.commands.targets import refuse_content, refuse_settings
from editor.history.edit import Edit
from editor.model.document import Document
from editor.model.keys import split_id
from editor.model.records import Id
from editor.scene.graphs import joined_edges, live_edges
from editor.scene.objects import find


class Delete(Command, tag="delete"):
    """An object goes with its subtree, an asset with its objects, and a folder or group with what is in it.

    A node goes with its edges. Other references to what is deleted stay stored, and work again if it comes back.
    """

    ids: list[Id]


def delete(edit: Edit, command: Delete) -> str:
    document = edit.document
    records = [document[target] for target in dict.fromkeys(command.ids) if "/" not in target]
    for record in records:
        refuse_settings(record)
    pending = [record.id for record in records]
    doomed = dict.fromkeys(pending)
    for current in pending:
        found = [dependant for dependant in document.dependants(current) if dependant not in doomed]
        doomed.update(dict.fromkeys(found))
        pending.extend(found)
    for content in (target for target in command.ids if "/" in target):
        # Content that is selected along with its placement, or a parent of that, just goes with it.
        if split_id(find(document, content).id)[0] not in doomed:
            refuse_content(document, content)
    doomed.update(dict.fromkeys(_loose_edges(document, doomed)))
    for record_id in doomed:
        record = document[record_id]
        # An emptied group keeps its record, so that anybody's undo can refill it.
        if record.type != "group" or record.place.owner in doomed:
            edit.remove(record_id)
    types = {record.type for record in records}
    if types == {"edge"}:
        return f"Disconnect {named(records, 'edges')}"
    if types == {"graph_node", "edge"} or types == {"graph_node"}:
        return f"Delete {named([record for record in records if record.type == 'graph_node'], 'nodes')}"
    return f"Delete {named(records, 'objects' if types == {'object'} else 'items')}"


def _loose_edges(document: Document, doomed: Collection[Id]) -> list[Id]:
    """The edges of doomed nodes, and those that a doomed edge hides, which would otherwise appear in its place."""
    records = [record for record in map(document.__getitem__, doomed) if record.type in ("graph_node", "edge")]
    users = (user for record in records for user in sorted(document.referrers(record.id)))
    loose = dict.fromkeys(user for user in users if document[user].type == "edge")
    for behavior in sorted({str(record.place.owner) for record in records}):
        vacated = {edge.seat for edge in live_edges(document, behavior) if edge.id in doomed or edge.id in loose}
        loose.update((edge.id, None) for edge in joined_edges(document, behavior) if edge.seat in vacated)
    return list(loose)
