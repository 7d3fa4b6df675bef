"""What a caller may do in a project."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from uuid import UUID

from django.db import transaction

from editor.model.refusals import Refusal
from projects.teams.callers import Caller, confirmed
from projects.teams.models import Member, Project, Role

_RANKS = {role: rank for rank, role in enumerate(Role)}


@dataclass(frozen=True)
class Access:
    """Holds for as long as the project's `access_epoch` is that of `project`, which is the row as it was read."""

    caller: Caller
    project: Project
    role: Role

    def require(self, role: Role, *, reading: bool = False) -> None:
        if _RANKS[self.role] < _RANKS[role]:
            self.caller.refuse_guest()
            who = "an owner" if role == Role.OWNER else "an editor or owner"
            raise Refusal("forbidden", f"Your role in {self.project.name} is {self.role}; only {who} can do that")
        if role != Role.VIEWER and not reading:
            self.caller.refuse_read_only()


def access_to(
    caller: Caller,
    project_id: UUID | str,
    role: Role = Role.VIEWER,
    *,
    deleted: bool = False,
    guests: bool = False,
    reading: bool = False,
) -> Access:
    """To anybody who is not a member, a project does not exist. A share link opens only what says `guests`."""
    if caller.link is not None:
        row = Project.objects.filter(id=caller.link.project_id, deleted_at=None).first()
        if row is None or row.id != parse_id(project_id, "project"):
            raise no_such("project")
        if not guests or role != Role.VIEWER:
            caller.refuse_guest()
        return Access(caller, row, Role.VIEWER)
    members = Member.objects.select_related("project").filter(
        user_id=caller.user_id, project__deleted_at__isnull=not deleted
    )
    member = members.filter(project_id=parse_id(project_id, "project")).first()
    if member is None:
        raise no_such("project")
    access = Access(caller, member.project, Role(member.role))
    access.require(role, reading=reading)
    return access


def renewed(access: Access) -> Access:
    """The access as it is now. The epoch is read first, so a revocation that this misses raises it again."""
    fresh = access_to(access.caller, access.project.id, guests=True)
    return Access(confirmed(access.caller), fresh.project, fresh.role)


@contextmanager
def holding(access: Access, role: Role) -> Iterator[Access]:
    """A transaction under the project's lock, in which the caller is known to have a role still."""
    with transaction.atomic():
        Project.objects.select_for_update(no_key=True).filter(id=access.project.id).first()
        held = renewed(access)
        held.require(role)
        yield held


def parse_id(text: UUID | str, what: str) -> UUID:
    try:
        return text if isinstance(text, UUID) else UUID(text)
    except ValueError:
        raise no_such(what) from None


def no_such(what: str) -> Refusal:
    return Refusal("not_found", f"There is no such {what}, or it is not yours to see")
