"""Closing an account: for a while, or for good."""

from django.db import transaction

from editor.model.refusals import Refusal
from projects.teams.access_entries import Agent
from projects.teams.access_log import record, record_for_member
from projects.teams.callers import revoke_token
from projects.teams.invitations import revoke_invitation
from projects.teams.models import Invitation, Member, Project, Role, User

_NAMED = 3


def owned_alone(user: User) -> list[Project]:
    """The projects outside the bin that have no other owner."""
    others = Member.objects.filter(role=Role.OWNER).exclude(user=user).values("project_id")
    owned = Project.objects.filter(members__user=user, members__role=Role.OWNER, deleted_at=None)
    return list(owned.exclude(id__in=others).order_by("name"))


@transaction.atomic
def erase_account(user: User, by: Agent) -> None:
    """Their edits and comments stay, under an actor id that no longer leads to anybody."""
    # Holding the account keeps it from being given a project meanwhile, and holding those keeps their owners there.
    if User.objects.select_for_update().filter(pk=user.pk).first() is None:
        return
    theirs = Project.objects.filter(id__in=user.memberships.values("project_id"))
    list(theirs.select_for_update(no_key=True).order_by("id").values_list("id"))
    if alone := owned_alone(user):
        names = ", ".join(project.name for project in alone[:_NAMED])
        more = f" and {len(alone) - _NAMED:,} more" if len(alone) > _NAMED else ""
        raise Refusal(
            "last_owner",
            f"{user.username} is the last owner of {names}{more}. Make another owner, or use the bin, first.",
        )
    for token in user.tokens.all():
        revoke_token(token, by)
    for invitation in Invitation.objects.filter(invited_by=user):
        revoke_invitation(invitation, by)
    for member in user.memberships.all():
        record(member.project_id, by, "account_erased", member_id=str(user.actor_id), earlier_role=Role(member.role))
    user.delete()


@transaction.atomic
def set_active(user: User, active: bool, by: Agent) -> None:
    """A disabled account keeps its roles, and neither its password nor its tokens sign in."""
    if User.objects.select_for_update(no_key=True).filter(pk=user.pk, is_active=not active).first():
        user.is_active = active
        user.save(update_fields=["is_active"])
        record_for_member(user.pk, by, "account_enabled" if active else "account_disabled")
