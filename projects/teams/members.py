"""Creating and renaming projects, and changing who belongs to them."""

from django.conf import settings
from django.db import transaction

from editor.model.properties import clean_name
from editor.model.refusals import Refusal, quoted
from projects.teams.access import Access, holding
from projects.teams.access_entries import Action, Agent, Via
from projects.teams.access_log import record
from projects.teams.accounts import find_user
from projects.teams.invitations import revoke_invitation
from projects.teams.models import Member, Project, Role, User


@transaction.atomic
def create_project(owner_id: int, name: str, via: Via = "command_line") -> Project:
    project = Project.objects.create(name=clean_name(name, settings.LIMITS))
    owner = str(Member.objects.create(project=project, user_id=owner_id, role=Role.OWNER).user.actor_id)
    by = Agent(None if via == "command_line" else owner, via)
    record(project.id, by, "project_created", name=project.name, member_id=owner, role=Role.OWNER)
    return project


@transaction.atomic
def rename_project(project: Project, name: str, by: Agent) -> None:
    project.name = clean_name(name, settings.LIMITS)
    if Project.objects.select_for_update(no_key=True).get(id=project.id).name != project.name:
        project.save(update_fields=["name"])
        record(project.id, by, "project_renamed", name=project.name)


def set_role(access: Access, username: str, role: Role | None) -> User:
    """Give somebody a role, or with None take it away. Owners do that, and anybody may leave."""
    user = find_user(username)
    leaving = role is None and user is not None and user.pk == access.caller.user_id
    with holding(access, Role.VIEWER if leaving else Role.OWNER) as held:
        held.caller.refuse_read_only()
        if user is None:
            raise Refusal("not_found", f"Nobody on this server is called {quoted(username)}")
        change_role(held.project, user, role, held.caller.agent)
    return user


@transaction.atomic
def change_role(project: Project, user: User, role: Role | None, by: Agent) -> None:
    # Under the lock, two owners who remove each other cannot both succeed.
    Project.objects.select_for_update(no_key=True).get(id=project.id)
    member = project.members.filter(user=user).first()
    earlier = None if member is None else Role(member.role)
    if role == earlier:
        return
    if earlier == Role.OWNER and not project.members.filter(role=Role.OWNER).exclude(user=user).exists():
        raise Refusal("last_owner", f"{user.username} is the last owner of {project.name}; make another owner first")
    action: Action
    if role is None:
        project.members.filter(user=user).delete()
        action = "member_removed"
    else:
        project.members.update_or_create(user=user, defaults={"role": role})
        action = "member_added" if earlier is None else "role_changed"
    record(project.id, by, action, member_id=str(user.actor_id), role=role, earlier_role=earlier)
    if role != Role.OWNER:
        for invitation in project.invitations.filter(invited_by=user):
            revoke_invitation(invitation, by)
