"""Who is asking: a person signed in by cookie, or one of their API tokens."""

from dataclasses import dataclass
from uuid import UUID

from django.contrib.auth import get_user
from django.contrib.sessions.backends.db import SessionStore
from django.http import HttpRequest

from editor.commands.decide import Author
from editor.model.refusals import Refusal
from projects.teams.link_secrets import hash_of, new_secret
from projects.teams.models import Token, User

TOKEN_PREFIX = "dio_"


@dataclass(frozen=True)
class Caller:
    user_id: int
    username: str
    author: Author
    token_id: UUID | None = None
    session_key: str | None = None
    read_only: bool = False

    def refuse_read_only(self) -> None:
        if self.read_only:
            raise Refusal("forbidden", "This API token is read-only")


def create_token(user: User, name: str, read_only: bool = False) -> tuple[Token, str]:
    """A token, and its secret, which cannot be had again."""
    secret, secret_hash = new_secret(TOKEN_PREFIX)
    return Token.objects.create(user=user, name=name, read_only=read_only, secret_hash=secret_hash), secret


def by_authorization(header: str) -> Caller:
    scheme, _, secret = header.strip().partition(" ")
    if scheme.lower() != "bearer":
        raise Refusal("not_signed_in", "The Authorization header must read: Bearer TOKEN")
    return _by_token(secret_hash=hash_of(secret.strip()))


def by_session(session_key: str | None) -> Caller:
    request = HttpRequest()
    request.session = SessionStore(session_key)
    user = get_user(request)
    if not isinstance(user, User):
        raise Refusal("not_signed_in", "Sign in first, or send an API token")
    return Caller(user.pk, user.username, Author(str(user.actor_id), str(user.actor_id)), session_key=session_key)


def confirmed(caller: Caller) -> Caller:
    """The same caller, if the token or sign-in still holds."""
    return by_session(caller.session_key) if caller.token_id is None else _by_token(id=caller.token_id)


def _by_token(**which: object) -> Caller:
    token = Token.objects.select_related("user").filter(user__is_active=True, **which).first()
    if token is None:
        raise Refusal("not_signed_in", "This API token is unknown or has been revoked")
    user = token.user
    return Caller(user.pk, user.username, Author(str(user.actor_id), str(token.id)), token.id, None, token.read_only)
