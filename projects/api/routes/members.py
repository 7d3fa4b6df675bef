"""Routes for a project's members, and for invitations."""

from datetime import datetime
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from msgspec import Struct
from ninja import Router

from editor.model.refusals import Refusal
from projects.api.pages import address_of
from projects.api.routes.accounts import Credentials, Session, session_of
from projects.api.shapes import answer, body, route
from projects.api.signing_in import access_of, refuse_forgery, sign_in_as
from projects.teams import invitations
from projects.teams.access import holding, no_such, parse_id
from projects.teams.accounts import new_user
from projects.teams.members import set_role
from projects.teams.models import Role, User

router = Router(tags=["members"])


class RoleChoice(Struct, forbid_unknown_fields=True):
    role: Role


class MemberInfo(Struct):
    username: str
    actor_id: UUID
    role: Role


class MemberList(Struct):
    members: list[MemberInfo]


class InvitationInfo(Struct):
    id: UUID
    role: Role
    expires_at: datetime


class CreatedInvitation(InvitationInfo):
    url: str
    """Shown this once. It works for one person."""


class InvitationList(Struct):
    invitations: list[InvitationInfo]


class InvitationOffer(Struct):
    project_name: str | None
    """Null for the link that makes the server's first account."""
    role: Role
    invited_by: str | None


class Acceptance(Struct, forbid_unknown_fields=True):
    new_account: Credentials | None = None
    """Leave it out to join as whoever is signed in."""


class Joined(Struct):
    session: Session
    project: UUID | None


@route(router, "GET", "/projects/{project}/members", gives=MemberList)
def list_members(request: HttpRequest, project: str) -> HttpResponse:
    """In the order of joining, which is the `color` of their presence."""
    members = access_of(request, project).project.members.select_related("user").order_by("id")
    return answer(MemberList([MemberInfo(one.user.username, one.user.actor_id, Role(one.role)) for one in members]))


@route(router, "PUT", "/projects/{project}/members/{username}", takes=RoleChoice, gives=MemberInfo)
def put_member(request: HttpRequest, project: str, username: str) -> HttpResponse:
    access, role = access_of(request, project, Role.OWNER), body(request, RoleChoice).role
    user = set_role(access, username, role)
    return answer(MemberInfo(user.username, user.actor_id, role))


@route(router, "DELETE", "/projects/{project}/members/{username}", status=204)
def remove_member(request: HttpRequest, project: str, username: str) -> HttpResponse:
    """Owners remove anybody, and anybody may leave, except the last owner."""
    set_role(access_of(request, project), username, None)
    return answer()


@route(router, "GET", "/projects/{project}/invitations", gives=InvitationList)
def list_invitations(request: HttpRequest, project: str) -> HttpResponse:
    found = invitations.open_invitations().filter(project=access_of(request, project, Role.OWNER).project)
    return answer(
        InvitationList([InvitationInfo(one.id, Role(one.role), one.expires_at) for one in found.order_by("expires_at")])
    )


@route(router, "POST", "/projects/{project}/invitations", takes=RoleChoice, gives=CreatedInvitation, status=201)
def create_invitation(request: HttpRequest, project: str) -> HttpResponse:
    access, role = access_of(request, project, Role.OWNER), body(request, RoleChoice).role
    with holding(access, Role.OWNER) as held:
        invitation, path = invitations.invite(held, role)
    return answer(CreatedInvitation(invitation.id, role, invitation.expires_at, address_of(request, path)), 201)


@route(router, "DELETE", "/projects/{project}/invitations/{invitation}", status=204)
def revoke_invitation(request: HttpRequest, project: str, invitation: str) -> HttpResponse:
    with holding(access_of(request, project, Role.OWNER), Role.OWNER) as held:
        found = held.project.invitations.filter(id=parse_id(invitation, "invitation")).first()
        if found is None:
            raise no_such("invitation")
        invitations.revoke_invitation(found, held.caller.agent)
    return answer()


@route(router, "GET", "/invitations/{secret}", gives=InvitationOffer, auth=None)
def get_invitation(request: HttpRequest, secret: str) -> HttpResponse:
    invitation = invitations.find_invitation(secret)
    project, inviter = invitation.project, invitation.invited_by
    return answer(
        InvitationOffer(project.name if project else None, Role(invitation.role), inviter.username if inviter else None)
    )


@route(router, "POST", "/invitations/{secret}", takes=Acceptance, gives=Joined, auth=None)
def accept_invitation(request: HttpRequest, secret: str) -> HttpResponse:
    """Signs in as the new account, if one is made."""
    refuse_forgery(request)
    invitation, given = invitations.find_invitation(secret), body(request, Acceptance).new_account
    user = request.user if given is None else new_user(given.username, given.password)
    if not isinstance(user, User):
        raise Refusal("not_signed_in", "Sign in first, or choose a username and a password")
    invitations.accept(invitation, user)
    if given is not None:
        sign_in_as(request, user)
    return answer(Joined(session_of(request), invitation.project_id))
