"""Deleting records, with all that cannot be without them."""

from editor.commands.base import Command, named
from editor.commands.targets import own_record
from editor.history.edit import Edit
from editor.model.keys import split_id
from editor.model.records import Id


class Delete(Command, tag="delete"):
    """An object goes with its subtree, an asset with its objects, and a folder or group with what is in it.

    Other references to what is deleted stay stored, and work again if it comes back.
    """

    ids: list[Id]


def delete(edit: Edit, command: Delete) -> str:
    document = edit.document
    chosen = dict.fromkeys(command.ids)
    # Content that is selected along with its placement just goes with it.
    records = [
        own_record(document, target) for target in chosen if "/" not in target or split_id(target)[0] not in chosen
    ]
    pending = [record.id for record in records]
    doomed = dict.fromkeys(pending)
    for current in pending:
        found = [dependant for dependant in document.dependants(current) if dependant not in doomed]
        doomed.update(dict.fromkeys(found))
        pending.extend(found)
    for record_id in doomed:
        record = document[record_id]
        # An emptied group keeps its record, so that anybody's undo can refill it.
        if record.type != "group" or record.place.owner in doomed:
            edit.remove(record_id)
    return f"Delete {named(records, 'objects' if all(record.type == 'object' for record in records) else 'items')}"
