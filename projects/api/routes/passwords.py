"""Routes for changing and resetting a password."""

from django.http import HttpRequest, HttpResponse
from msgspec import Struct
from ninja import Router

from projects.api.routes.accounts import Session, session_of
from projects.api.shapes import answer, body, route
from projects.api.signing_in import BROWSER_ONLY, refuse_forgery, sender_of, sign_in_as, user_of
from projects.teams import passwords

router = Router(tags=["accounts"])


class PasswordChange(Struct, forbid_unknown_fields=True):
    current: str
    password: str


class NewPassword(Struct, forbid_unknown_fields=True):
    password: str


class ResetOffer(Struct):
    username: str


@route(router, "PUT", "/account/password", takes=PasswordChange, status=204, auth=BROWSER_ONLY)
def change_password(request: HttpRequest) -> HttpResponse:
    """Ends the account's other sign-ins, and closes their sockets. API tokens go on working."""
    given, user = body(request, PasswordChange), user_of(request)
    passwords.confirm_password(user, given.current, sender_of(request))
    user.refresh_from_db()  # Checking a password may store it again, with a stronger hash.
    passwords.change_password(user, given.password)
    sign_in_as(request, user)
    return answer()


@route(router, "GET", "/password-resets/{secret}", gives=ResetOffer, auth=None)
def get_password_reset(request: HttpRequest, secret: str) -> HttpResponse:
    return answer(ResetOffer(passwords.user_to_reset(secret).username))


@route(router, "POST", "/password-resets/{secret}", takes=NewPassword, gives=Session, auth=None)
def reset_password(request: HttpRequest, secret: str) -> HttpResponse:
    """Uses up the link, ends the account's sign-ins, and signs in."""
    refuse_forgery(request)
    user = passwords.user_to_reset(secret)
    passwords.change_password(user, body(request, NewPassword).password)
    sign_in_as(request, user)
    return answer(session_of(request))
