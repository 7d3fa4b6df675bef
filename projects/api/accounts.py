"""Routes for signing in and out, and for API tokens."""

from datetime import datetime
from uuid import UUID

from django.conf import settings
from django.contrib import auth
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from msgspec import Struct
from ninja import Router

from editor.model.properties import clean_name
from projects.api.shapes import answer, body, route
from projects.api.signing_in import SessionCookie, caller_of, refuse_forgery
from projects.teams import callers
from projects.teams.access import no_such, parse_id
from projects.teams.accounts import check_password
from projects.teams.models import Token, User

router = Router(tags=["accounts"])
_BROWSER_ONLY = SessionCookie()
"""A token that has leaked must not be able to make more."""


class Credentials(Struct, forbid_unknown_fields=True):
    username: str
    password: str


class Account(Struct):
    username: str
    actor_id: UUID


class Session(Struct):
    account: Account | None
    """Null when nobody is signed in."""


class NewToken(Struct, forbid_unknown_fields=True):
    name: str
    read_only: bool = False


class TokenInfo(Struct):
    id: UUID
    name: str
    read_only: bool
    created_at: datetime


class CreatedToken(TokenInfo):
    secret: str
    """Shown this once."""


class TokenList(Struct):
    tokens: list[TokenInfo]


def session_of(request: HttpRequest) -> Session:
    user = request.user
    return Session(Account(user.username, user.actor_id) if isinstance(user, User) else None)


@route(router, "GET", "/session", gives=Session, auth=None)
def get_session(request: HttpRequest) -> HttpResponse:
    """Who is signed in. Sets the `diorama_csrf` cookie, whose value cookie requests send back as `X-CSRFToken`."""
    get_token(request)
    return answer(session_of(request))


@route(router, "POST", "/session", takes=Credentials, gives=Session, auth=None)
def sign_in(request: HttpRequest) -> HttpResponse:
    refuse_forgery(request)
    given = body(request, Credentials)
    auth.login(request, check_password(given.username, given.password, request.META.get("REMOTE_ADDR", "")))
    return answer(session_of(request))


@route(router, "DELETE", "/session", status=204, auth=_BROWSER_ONLY)
def sign_out(request: HttpRequest) -> HttpResponse:
    auth.logout(request)
    return answer()


@route(router, "GET", "/tokens", gives=TokenList, auth=_BROWSER_ONLY)
def list_tokens(request: HttpRequest) -> HttpResponse:
    tokens = Token.objects.filter(user_id=caller_of(request).user_id).order_by("created_at")
    return answer(TokenList([TokenInfo(token.id, token.name, token.read_only, token.created_at) for token in tokens]))


@route(router, "POST", "/tokens", takes=NewToken, gives=CreatedToken, status=201, auth=_BROWSER_ONLY)
def create_token(request: HttpRequest) -> HttpResponse:
    given, user = body(request, NewToken), User.objects.get(pk=caller_of(request).user_id)
    token, secret = callers.create_token(user, clean_name(given.name, settings.LIMITS), given.read_only)
    return answer(CreatedToken(token.id, token.name, token.read_only, token.created_at, secret), 201)


@route(router, "DELETE", "/tokens/{token}", status=204, auth=_BROWSER_ONLY)
def revoke_token(request: HttpRequest, token: str) -> HttpResponse:
    if not Token.objects.filter(user_id=caller_of(request).user_id, id=parse_id(token, "token")).delete()[0]:
        raise no_such("token")
    return answer()
