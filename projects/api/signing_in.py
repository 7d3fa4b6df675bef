"""Telling who sent a request, and what they may do in the project that it names."""

from asgiref.sync import sync_to_async
from django.conf import settings
from django.contrib import auth
from django.db import connection
from django.http import HttpRequest
from ninja.security.base import AuthBase
from ninja.utils import check_csrf

from editor.model.refusals import Refusal
from projects.teams.access import Access, access_to
from projects.teams.callers import Caller, by_authorization, by_link, by_session
from projects.teams.models import Role, User


class ShareLinkSecret(AuthBase):
    """A request that names a link is a guest's, whoever else the browser is signed in as."""

    openapi_type = "apiKey"
    openapi_in = "query"
    openapi_name = "link"
    openapi_description = "Opens only the present document, with its scenes, cells, images, previews and socket."

    def __call__(self, request: HttpRequest) -> Caller | None:
        secret = request.GET.get("link")
        return None if secret is None else by_link(secret)


class BearerToken(AuthBase):
    openapi_type = "http"
    openapi_scheme = "bearer"

    def __call__(self, request: HttpRequest) -> Caller | None:
        header = request.headers.get("Authorization")
        return None if header is None else by_authorization(header)


class SessionCookie(AuthBase):
    openapi_type = "apiKey"
    openapi_in = "cookie"
    openapi_name = settings.SESSION_COOKIE_NAME

    def __call__(self, request: HttpRequest) -> Caller:
        caller = by_session(request.COOKIES.get(settings.SESSION_COOKIE_NAME))
        refuse_forgery(request)
        return caller


BROWSER_ONLY = SessionCookie()
"""For the account itself. A token that has leaked must not be able to make more, or to change the password."""


def refuse_forgery(request: HttpRequest) -> None:
    if check_csrf(request) is not None:
        raise Refusal("forbidden", "The request failed the CSRF check. Reload the page, or use an API token.")


def sender_of(request: HttpRequest) -> str:
    """The network address, by which guesses are counted."""
    return str(request.META.get("REMOTE_ADDR", ""))


def sign_in_as(request: HttpRequest, user: User) -> None:
    """Whoever the browser was signed in as is signed out properly, which closes their sockets."""
    auth.logout(request)
    auth.login(request, user)


def caller_of(request: HttpRequest) -> Caller:
    """Somebody with an account."""
    caller: Caller = request.auth  # type: ignore[attr-defined]
    caller.refuse_guest()
    return caller


def user_of(request: HttpRequest) -> User:
    return User.objects.get(pk=caller_of(request).user_id)


def access_of(request: HttpRequest, project: str, role: Role = Role.VIEWER, *, guests: bool = False) -> Access:
    """With `guests`, a share link will do. That is only for answers that hold nothing but the present document."""
    caller: Caller = request.auth  # type: ignore[attr-defined]
    return access_to(caller, project, role, guests=guests, reading=request.method == "GET")


@sync_to_async
def access_before_waiting(
    request: HttpRequest, project: str, role: Role = Role.VIEWER, *, guests: bool = False
) -> Access:
    """For a view that goes on to wait. It gives the request's connection back, or waiting would drain the pool."""
    try:
        return access_of(request, project, role, guests=guests)
    finally:
        connection.close()
