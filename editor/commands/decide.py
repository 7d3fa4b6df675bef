"""From a command to the event that it amounts to."""

from collections.abc import Iterator
from datetime import datetime
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

import msgspec

from editor.commands.catalog import AnyCommand, Prepared, Redo, Revert, Undo, perform
from editor.commands.settings import SetViewSettings
from editor.history.compensation import compensate
from editor.history.edit import Context, Edit
from editor.history.state import State, Tops
from editor.model.changes import AddRecord, Change, RemoveRecord, SetPlace
from editor.model.document import Document
from editor.model.events import EVENT_FORMAT, Event, Skip, Step
from editor.model.records import Id
from editor.model.refusals import Refusal
from editor.scene.uses import owners_of


class Author(NamedTuple):
    actor_id: str
    stack: str
    """Names the undo and redo stacks that the command uses."""


class Request(NamedTuple):
    command: AnyCommand | Prepared
    digest: str
    author: Author


class _Outcome(NamedTuple):
    label: str
    step: Step
    under: Tops
    compensates: int | None = None
    skipped: list[Skip] = []


def decide(state: State, request: Request, context: Context, time: datetime) -> Event | None:
    """The next event, or None if the command changes nothing. Raises `Refusal`. Either way, `state` is as it was."""
    command, author = request.command, request.author
    edit = Edit(state.document, state.seq + 1, context)
    edit.metered = not isinstance(command, Undo | Redo | Revert | Prepared)
    try:
        outcome = _run(edit, command, state.tops(author.stack, context.base), author.stack)
        changes, created = edit.finish()
    except BaseException:
        edit.abandon()
        raise
    if edit.metered and len(changes) > 1:
        _refuse_too_heavy(changes, context.limits.edit_bytes)
    # An undo or redo uses up its step even when all of it is skipped.
    if outcome is None or not (changes or outcome.compensates):
        return None
    return Event(
        format=EVENT_FORMAT,
        seq=edit.seq,
        command_id=str(command.id),
        type=str(command.__struct_config__.tag),
        digest=request.digest,
        actor_id=author.actor_id,
        stack=author.stack,
        time=_written(time),
        label=outcome.label,
        step=outcome.step,
        compensates=outcome.compensates,
        undo_under=outcome.under.undo,
        redo_under=outcome.under.redo,
        created=created,
        owners=[owner for owner in dict.fromkeys(_owners(state.document, changes)) if owner is not None],
        skipped=outcome.skipped,
        changes=changes,
    )


def _refuse_too_heavy(changes: list[Change], most: int) -> None:
    """Copies share their values in memory, but not in the event."""
    sizes = (len(msgspec.json.encode(change)) for change in changes if not isinstance(change, RemoveRecord))
    if any(size > most for size in accumulate(sizes)):
        raise Refusal("too_large", f"That is past the limit of {most:,} bytes written in one edit; do it in parts")


@lru_cache(maxsize=1)
def _written(time: datetime) -> str:
    """The commands of a batch share their time."""
    return time.isoformat(timespec="milliseconds").replace("+00:00", "Z")


def _run(edit: Edit, command: AnyCommand | Prepared, tops: Tops, stack: str) -> _Outcome | None:
    past = edit.context.past
    if isinstance(command, Undo | Redo):
        top = tops.undo if isinstance(command, Undo) else tops.redo
        if top is None:
            return None
        event = past.event(top)
        if command.of is not None and str(command.of) != event.command_id:
            return None
        skipped = compensate(edit, event, stack)
        if isinstance(command, Undo):
            label = f"Undo: {event.label.removeprefix('Redo: ')}"
            return _Outcome(label, "undo", Tops(event.undo_under, tops.redo), top, skipped)
        label = f"Redo: {event.label.removeprefix('Undo: ')}"
        return _Outcome(label, "redo", Tops(tops.undo, event.redo_under), top, skipped)
    if isinstance(command, Revert):
        return _revert(edit, command, tops)
    if isinstance(command, SetViewSettings):
        return _Outcome(perform(edit, command), "none", tops)
    return _Outcome(perform(edit, command), "edit", Tops(tops.undo))


def _revert(edit: Edit, command: Revert, tops: Tops) -> _Outcome:
    if command.seq >= edit.seq:
        raise Refusal("not_found", f"There is no event {command.seq}; the latest is {edit.seq - 1}")
    event = edit.context.past.event(command.seq)
    if command.overwrite and command.seen is not None:
        for skip in compensate(edit, event):
            if skip.seq is not None and skip.seq > command.seen:
                raise Refusal("stale", f"Since the dry run, somebody {skip.cause}. Look at the conflicts again.")
        edit.abandon()
    skipped = compensate(edit, event, overwrite=command.overwrite)
    return _Outcome(f"Revert: {event.label}"[:500], "edit", Tops(tops.undo), event.seq, skipped)


def _owners(document: Document, changes: list[Change]) -> Iterator[Id | None]:
    for change in changes:
        record = change.record if isinstance(change, AddRecord | RemoveRecord) else document[change.id]
        yield from owners_of(document, record)
        if record.type in ("graph_node", "edge"):
            yield record.place.owner
        if isinstance(change, SetPlace) and record.type in ("object", "group"):
            yield change.after.owner
