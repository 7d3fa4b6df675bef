"""What all commands have in common."""

from collections.abc import Sequence
from typing import Annotated, Protocol
from uuid import UUID

from msgspec import Meta, Struct

from editor.model.records import Id

SomeIds = Annotated[list[Id], Meta(min_length=1)]


class Command(Struct, kw_only=True, tag_field="type", forbid_unknown_fields=True, omit_defaults=True):
    id: UUID | None = None
    """Unique in the project for ever, which makes it safe to send again. Commands inside a batch have none."""


class Creating(Command, kw_only=True):
    new_id: UUID | None = None
    """The id of the main thing that it creates. Random if left out."""


class _Named(Protocol):
    @property
    def name(self) -> str: ...


def named(things: Sequence[_Named], plural: str = "objects") -> str:
    """How an event's label speaks of what was edited."""
    return things[0].name if len(things) == 1 else f"{len(things):,} {plural}"
