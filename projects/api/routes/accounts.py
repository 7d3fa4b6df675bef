"""Routes for signing up, in and out, for erasing an account, and for API tokens."""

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
from projects.api.signing_in import BROWSER_ONLY, caller_of, refuse_forgery, sender_of, sign_in_as, user_of
from projects.teams import accounts, callers, closing
from projects.teams.access import no_such, parse_id
from projects.teams.models import Token, User
from projects.teams.passwords import confirm_password

router = Router(tags=["accounts"])


class Credentials(Struct, forbid_unknown_fields=True):
    username: str
    password: str


class Account(Struct):
    username: str
    actor_id: UUID
    is_admin: bool = False
    """They own the server, and may open `/admin/`."""


class Session(Struct):
    account: Account | None
    """Null when nobody is signed in."""
    open_sign_up: bool


class Confirmation(Struct, forbid_unknown_fields=True):
    password: str


class OwnedProject(Struct):
    id: UUID
    name: str


class AccountDetails(Struct):
    joined_at: datetime
    owned_alone: list[OwnedProject]
    """Each needs another owner, or must go to the bin, before the account can be erased."""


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
    account = Account(user.username, user.actor_id, user.is_superuser) if isinstance(user, User) else None
    return Session(account, settings.OPEN_SIGN_UP)


@route(router, "GET", "/session", gives=Session, auth=None)
def get_session(request: HttpRequest) -> HttpResponse:
    """Who is signed in. Sets the `diorama_csrf` cookie, whose value cookie requests send back as `X-CSRFToken`."""
    get_token(request)
    return answer(session_of(request))


@route(router, "POST", "/session", takes=Credentials, gives=Session, auth=None)
def sign_in(request: HttpRequest) -> HttpResponse:
    refuse_forgery(request)
    given = body(request, Credentials)
    sign_in_as(request, accounts.check_password(given.username, given.password, sender_of(request)))
    return answer(session_of(request))


@route(router, "DELETE", "/session", status=204, auth=BROWSER_ONLY)
def sign_out(request: HttpRequest) -> HttpResponse:
    auth.logout(request)
    return answer()


@route(router, "POST", "/account", takes=Credentials, gives=Session, status=201, auth=None)
def sign_up(request: HttpRequest) -> HttpResponse:
    """Makes an account and signs in, on a server with open sign-up."""
    refuse_forgery(request)
    given = body(request, Credentials)
    sign_in_as(request, accounts.sign_up(given.username, given.password, sender_of(request)))
    return answer(session_of(request), 201)


@route(router, "GET", "/account", gives=AccountDetails, auth=BROWSER_ONLY)
def get_account(request: HttpRequest) -> HttpResponse:
    user = user_of(request)
    alone = [OwnedProject(project.id, project.name) for project in closing.owned_alone(user)]
    return answer(AccountDetails(user.date_joined, alone))


@route(router, "POST", "/account/erasure", takes=Confirmation, status=204, auth=BROWSER_ONLY)
def erase_account(request: HttpRequest) -> HttpResponse:
    """For good, with its roles and tokens. Its edits and comments stay, under its opaque actor id."""
    user = user_of(request)
    confirm_password(user, body(request, Confirmation).password, sender_of(request))
    closing.erase_account(user, caller_of(request).agent)
    request.session.flush()
    return answer()


@route(router, "GET", "/tokens", gives=TokenList, auth=BROWSER_ONLY)
def list_tokens(request: HttpRequest) -> HttpResponse:
    tokens = Token.objects.filter(user_id=caller_of(request).user_id).order_by("created_at")
    return answer(TokenList([TokenInfo(token.id, token.name, token.read_only, token.created_at) for token in tokens]))


@route(router, "POST", "/tokens", takes=NewToken, gives=CreatedToken, status=201, auth=BROWSER_ONLY)
def create_token(request: HttpRequest) -> HttpResponse:
    given, user = body(request, NewToken), user_of(request)
    token, secret = callers.create_token(
        user, clean_name(given.name, settings.LIMITS), given.read_only, caller_of(request).agent
    )
    return answer(CreatedToken(token.id, token.name, token.read_only, token.created_at, secret), 201)


@route(router, "DELETE", "/tokens/{token}", status=204, auth=BROWSER_ONLY)
def revoke_token(request: HttpRequest, token: str) -> HttpResponse:
    caller = caller_of(request)
    found = Token.objects.filter(user_id=caller.user_id, id=parse_id(token, "token")).first()
    if found is None:
        raise no_such("token")
    callers.revoke_token(found, caller.agent)
    return answer()
