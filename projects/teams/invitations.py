"""Links that let somebody in: to the server as its first account, or to a project."""

from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from editor.model.refusals import Refusal
from projects.teams.access import Access
from projects.teams.access_entries import Agent
from projects.teams.access_log import record
from projects.teams.accounts import save_new
from projects.teams.link_secrets import hash_of, new_secret
from projects.teams.models import Invitation, Project, Role, User

LIFETIME = timedelta(days=7)


@transaction.atomic
def invite(access: Access, role: Role) -> tuple[Invitation, str]:
    """An invitation, and the path of its link, which cannot be had again."""
    invitation, path = _new(project=access.project, role=role, invited_by_id=access.caller.user_id)
    record(access.project.id, access.caller.agent, "invitation_created", id=str(invitation.id), role=role)
    return invitation, path


@transaction.atomic
def revoke_invitation(invitation: Invitation, by: Agent) -> None:
    _hold_project(invitation)
    if Invitation.objects.filter(id=invitation.id).delete()[0] and invitation.project_id:
        record(invitation.project_id, by, "invitation_revoked", id=str(invitation.id), role=Role(invitation.role))


def first_account_path() -> str | None:
    """A new link for the server's first account, or None once there is one."""
    return None if User.objects.filter(is_superuser=True).exists() else _new(role=Role.OWNER)[1]


def open_invitations() -> QuerySet[Invitation]:
    return Invitation.objects.filter(expires_at__gt=timezone.now(), project__deleted_at=None)


def find_invitation(secret: str) -> Invitation:
    invitation = open_invitations().select_related("project", "invited_by").filter(secret_hash=hash_of(secret)).first()
    if invitation is None:
        raise _spent()
    return invitation


@transaction.atomic
def accept(invitation: Invitation, user: User) -> None:
    """Use up an invitation for an account, which is saved if it is new. A member who opens one leaves it unused."""
    project = invitation.project
    _hold_project(invitation)
    if project is not None and user.pk and project.members.filter(user=user).exists():
        return
    # All links for the first account go with the one that is used. Of two people who race, only one deletes rows.
    spent = Invitation.objects.filter(project=None) if project is None else Invitation.objects.filter(id=invitation.id)
    if not spent.delete()[0]:
        raise _spent()
    if project is None:
        user.is_staff = user.is_superuser = True
    if project is None or not user.pk:
        save_new(user)
    if project is not None:
        project.members.create(user=user, role=invitation.role)
        actor_id, role = str(user.actor_id), Role(invitation.role)
        by = Agent(actor_id, "browser")
        record(project.id, by, "invitation_accepted", id=str(invitation.id), member_id=actor_id, role=role)


def _new(**fields: object) -> tuple[Invitation, str]:
    secret, secret_hash = new_secret()
    invitation = Invitation.objects.create(secret_hash=secret_hash, expires_at=timezone.now() + LIFETIME, **fields)
    return invitation, f"/join/{secret}"


def _hold_project(invitation: Invitation) -> None:
    """Before the invitation's own row, as everybody does, or accepting and revoking could wait for each other."""
    if invitation.project_id is not None:
        Project.objects.select_for_update(no_key=True).filter(id=invitation.project_id).first()


def _spent() -> Refusal:
    return Refusal("not_found", "This link has been used, has expired or was revoked. Ask for a new one.")
