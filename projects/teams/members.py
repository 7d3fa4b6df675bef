"""Creating projects, and changing who belongs to them."""

from django.conf import settings
from django.db import transaction

from editor.model.properties import clean_name
from editor.model.refusals import Refusal, quoted
from projects.teams.access import Access, renewed
from projects.teams.accounts import find_user
from projects.teams.models import Member, Project, Role, User


@transaction.atomic
def create_project(owner_id: int, name: str) -> Project:
    project = Project.objects.create(name=clean_name(name, settings.LIMITS))
    Member.objects.create(project=project, user_id=owner_id, role=Role.OWNER)
    return project


@transaction.atomic
def set_role(access: Access, username: str, role: Role | None) -> User:
    """Give somebody a role, or with None take it away. Owners do that, and anybody may leave."""
    project, user = access.project, find_user(username)
    # Under the lock, two owners who remove each other cannot both succeed.
    Project.objects.select_for_update(no_key=True).get(id=project.id)
    access = renewed(access)
    access.caller.refuse_read_only()
    if role is not None or user is None or user.pk != access.caller.user_id:
        access.require(Role.OWNER)
    if user is None:
        raise Refusal("not_found", f"Nobody on this server is called {quoted(username)}")
    if role != Role.OWNER and not project.members.filter(role=Role.OWNER).exclude(user=user).exists():
        raise Refusal("last_owner", f"{user.username} is the last owner of {project.name}; make another owner first")
    if role is None:
        project.members.filter(user=user).delete()
    else:
        project.members.update_or_create(user=user, defaults={"role": role})
    if role != Role.OWNER:
        project.invitations.filter(invited_by=user).delete()
    return user
