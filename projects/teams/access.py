"""What a caller may do in a project."""

from dataclasses import dataclass
from uuid import UUID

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

    def require(self, role: Role) -> None:
        if _RANKS[self.role] < _RANKS[role]:
            who = "an owner" if role == Role.OWNER else "an editor or owner"
            raise Refusal("forbidden", f"Your role in {self.project.name} is {self.role}; only {who} can do that")
        if role != Role.VIEWER:
            self.caller.refuse_read_only()


def access_to(caller: Caller, project_id: UUID | str, role: Role = Role.VIEWER, *, deleted: bool = False) -> Access:
    """To anybody who is not a member, a project does not exist."""
    members = Member.objects.select_related("project").filter(
        user_id=caller.user_id, project__deleted_at__isnull=not deleted
    )
    member = members.filter(project_id=parse_id(project_id, "project")).first()
    if member is None:
        raise no_such("project")
    access = Access(caller, member.project, Role(member.role))
    access.require(role)
    return access


def renewed(access: Access) -> Access:
    """The access as it is now. The epoch is read first, so a revocation that this misses raises it again."""
    fresh = access_to(access.caller, access.project.id)
    return Access(confirmed(access.caller), fresh.project, fresh.role)


def parse_id(text: UUID | str, what: str) -> UUID:
    try:
        return text if isinstance(text, UUID) else UUID(text)
    except ValueError:
        raise no_such(what) from None


def no_such(what: str) -> Refusal:
    return Refusal("not_found", f"There is no such {what}, or it is not yours to see")
