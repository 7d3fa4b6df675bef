"""Deleting records, with all that cannot be without them."""

from editor.commands.base import Command, named
from editor.commands.targets import refuse_content, refuse_settings
from editor.history.edit import Edit
from editor.model.keys import split_id
from editor.model.records import Id
from editor.scene.objects import find


class Delete(Command, tag="delete"):
    """An object goes with its subtree, an asset with its objects, and a folder or group with what is in it.

    Other references to what is deleted stay stored, and work again if it comes back.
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
    for record_id in doomed:
        record = document[record_id]
        # An emptied group keeps its record, so that anybody's undo can refill it.
        if record.type != "group" or record.place.owner in doomed:
            edit.remove(record_id)
    return f"Delete {named(records, 'objects' if all(record.type == 'object' for record in records) else 'items')}"
