"""Links that let somebody in: to the server as its first account, or to a project."""

from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from editor.model.refusals import Refusal
from projects.teams.accounts import save_new
from projects.teams.link_secrets import hash_of, new_secret
from projects.teams.models import Invitation, Project, Role, User

LIFETIME = timedelta(days=7)


def invite(project: Project | None, role: Role, invited_by_id: int | None) -> tuple[Invitation, str]:
    """An invitation, and the path of its link, which cannot be had again."""
    secret, secret_hash = new_secret()
    invitation = Invitation.objects.create(
        secret_hash=secret_hash,
        project=project,
        role=role,
        invited_by_id=invited_by_id,
        expires_at=timezone.now() + LIFETIME,
    )
    return invitation, f"/join/{secret}"


def first_account_path() -> str | None:
    """A new link for the server's first account, or None once there is one."""
    return None if User.objects.filter(is_superuser=True).exists() else invite(None, Role.OWNER, None)[1]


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
    if project is not None and user.pk and project.members.filter(user=user).exists():
        return
    # All links for the first account go with the one that is used. Of two people who race, only one deletes rows.
    spent = Invitation.objects.filter(project=None) if project is None else Invitation.objects.filter(id=invitation.id)
    if not spent.delete()[0]:
        raise _spent()
    if project is None:
        user.is_staff = user.is_superuser = True
    save_new(user)
    if project is not None:
        project.members.create(user=user, role=invitation.role)


def _spent() -> Refusal:
    return Refusal("not_found", "This link has been used, has expired or was revoked. Ask for a new one.")
