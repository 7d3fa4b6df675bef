"""Telling who sent a request, and what they may do in the project that it names."""

from asgiref.sync import sync_to_async
from django.conf import settings
from django.db import connection
from django.http import HttpRequest
from ninja.security.base import AuthBase
from ninja.utils import check_csrf

from editor.model.refusals import Refusal
from projects.teams.access import Access, access_to
from projects.teams.callers import Caller, by_authorization, by_session
from projects.teams.models import Role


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


def refuse_forgery(request: HttpRequest) -> None:
    if check_csrf(request) is not None:
        raise Refusal("forbidden", "The request failed the CSRF check. Reload the page, or use an API token.")


def caller_of(request: HttpRequest) -> Caller:
    caller: Caller = request.auth  # type: ignore[attr-defined]
    return caller


def access_of(request: HttpRequest, project: str, role: Role = Role.VIEWER) -> Access:
    return access_to(caller_of(request), project, role)


@sync_to_async
def access_before_waiting(request: HttpRequest, project: str, role: Role = Role.VIEWER) -> Access:
    """For a view that goes on to wait. It gives the request's connection back, or waiting would drain the pool."""
    try:
        return access_of(request, project, role)
    finally:
        connection.close()
