"""Routes for share links."""

from datetime import datetime
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from msgspec import Struct
from ninja import Router

from projects.api.pages import address_of
from projects.api.shapes import answer, body, route
from projects.api.signing_in import access_of
from projects.teams import share_links
from projects.teams.access import access_to, holding, no_such, parse_id
from projects.teams.callers import by_link
from projects.teams.models import Role

router = Router(tags=["members"])


class NewShareLink(Struct, forbid_unknown_fields=True):
    name: str = "Share link"
    """Whom or what it is for. Only owners see it."""


class ShareLinkInfo(Struct):
    id: UUID
    name: str
    created_at: datetime


class CreatedShareLink(ShareLinkInfo):
    url: str
    """Shown this once. Its last part is the secret, which other routes take as `link`."""


class ShareLinkList(Struct):
    links: list[ShareLinkInfo]


class SharedProject(Struct):
    project: UUID
    name: str


@route(router, "GET", "/projects/{project}/share-links", gives=ShareLinkList)
def list_share_links(request: HttpRequest, project: str) -> HttpResponse:
    links = access_of(request, project, Role.OWNER).project.share_links.order_by("created_at")
    return answer(ShareLinkList([ShareLinkInfo(link.id, link.name, link.created_at) for link in links]))


@route(router, "POST", "/projects/{project}/share-links", takes=NewShareLink, gives=CreatedShareLink, status=201)
def create_share_link(request: HttpRequest, project: str) -> HttpResponse:
    """Whoever holds the link sees the project as it is now, live, without an account."""
    access, name = access_of(request, project, Role.OWNER), body(request, NewShareLink).name
    with holding(access, Role.OWNER) as held:
        link, path = share_links.create_link(held.project, name, held.caller.agent)
    return answer(CreatedShareLink(link.id, link.name, link.created_at, address_of(request, path)), 201)


@route(router, "DELETE", "/projects/{project}/share-links/{share_link}", status=204)
def revoke_share_link(request: HttpRequest, project: str, share_link: str) -> HttpResponse:
    with holding(access_of(request, project, Role.OWNER), Role.OWNER) as held:
        link = held.project.share_links.filter(id=parse_id(share_link, "share link")).first()
        if link is None:
            raise no_such("share link")
        share_links.revoke_link(link, held.caller.agent)
    return answer()


@route(router, "GET", "/share-links/{secret}", gives=SharedProject, auth=None)
def get_shared_project(request: HttpRequest, secret: str) -> HttpResponse:
    """Which project a link shows."""
    caller = by_link(secret)
    assert caller.link is not None
    row = access_to(caller, caller.link.project_id, guests=True).project
    return answer(SharedProject(row.id, row.name))
