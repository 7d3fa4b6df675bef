"""Who is asking: a person signed in by cookie, one of their API tokens, or a guest who holds a share link."""

from dataclasses import dataclass
from uuid import UUID

from django.contrib.auth import get_user
from django.contrib.sessions.backends.db import SessionStore
from django.db import transaction
from django.http import HttpRequest

from editor.commands.decide import Author
from editor.model.refusals import Refusal
from projects.teams.access_entries import COMMAND_LINE, Agent
from projects.teams.access_log import record_for_member
from projects.teams.link_secrets import hash_of, new_secret
from projects.teams.models import ShareLink, Token, User

TOKEN_PREFIX = "dio_"


@dataclass(frozen=True)
class HeldLink:
    id: UUID
    project_id: UUID
    seq: int


@dataclass(frozen=True)
class Caller:
    """It holds no name, since jobs store it, and they may outlast the account."""

    user_id: int
    author: Author
    token_id: UUID | None = None
    session_key: str | None = None
    read_only: bool = False
    link: HeldLink | None = None
    """Of a guest, who has no account."""

    @property
    def agent(self) -> Agent:
        return Agent(self.author.actor_id, "browser" if self.token_id is None else "token")

    def refuse_guest(self) -> None:
        if self.link is not None:
            raise Refusal("forbidden", "A share link only shows its project as it is now")

    def refuse_read_only(self) -> None:
        self.refuse_guest()
        if self.read_only:
            raise Refusal("forbidden", "This API token is read-only")


@transaction.atomic
def create_token(user: User, name: str, read_only: bool = False, by: Agent = COMMAND_LINE) -> tuple[Token, str]:
    """A token, and its secret, which cannot be had again."""
    secret, secret_hash = new_secret(TOKEN_PREFIX)
    token = Token.objects.create(user=user, name=name, read_only=read_only, secret_hash=secret_hash)
    record_for_member(user.pk, by, "token_created", id=str(token.id), read_only=read_only)
    return token, secret


@transaction.atomic
def revoke_token(token: Token, by: Agent) -> None:
    if Token.objects.filter(id=token.id).delete()[0]:
        record_for_member(token.user_id, by, "token_revoked", id=str(token.id), read_only=token.read_only)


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
    return Caller(user.pk, Author(str(user.actor_id), str(user.actor_id)), session_key=session_key)


def by_link(secret: str) -> Caller:
    return _by_link(secret_hash=hash_of(secret))


def confirmed(caller: Caller) -> Caller:
    """The same caller, if the token, sign-in or link still holds."""
    if caller.link is not None:
        return _by_link(id=caller.link.id)
    return by_session(caller.session_key) if caller.token_id is None else _by_token(id=caller.token_id)


def _by_token(**which: object) -> Caller:
    token = Token.objects.select_related("user").filter(user__is_active=True, **which).first()
    if token is None:
        raise Refusal("not_signed_in", "This API token is unknown or has been revoked")
    user = token.user
    return Caller(user.pk, Author(str(user.actor_id), str(token.id)), token.id, None, token.read_only)


def _by_link(**which: object) -> Caller:
    link = ShareLink.objects.filter(**which).first()
    if link is None:
        raise Refusal("not_found", "This share link is unknown or has been revoked")
    held = HeldLink(link.id, link.project_id, link.seq)
    return Caller(0, Author(str(link.id), str(link.id)), read_only=True, link=held)
