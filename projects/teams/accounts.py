"""Making accounts, and checking passwords."""

from datetime import timedelta

from django.contrib.auth import authenticate
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.utils import timezone

from editor.model.refusals import Refusal
from projects.teams.link_secrets import hash_of
from projects.teams.models import SignInAttempt, User

_ATTEMPTS = 10
_ATTEMPT_MINUTES = 5


def find_user(username: str) -> User | None:
    if not username.isprintable():
        return None
    return User.objects.filter(folded_name=User.fold(username)).first()


def new_user(username: str, password: str | None) -> User:
    """A checked account that is not saved yet. Without a password, only its API tokens can sign in."""
    user = User(username=User.normalize_username(username.strip()))
    try:
        User._meta.get_field("username").clean(user.username, user)
    except ValidationError:
        raise Refusal("invalid_value", "A username is 1 to 150 letters, digits and the signs @ . + - _") from None
    if password is not None:
        try:
            validate_password(password, user)
        except ValidationError as error:
            raise Refusal("invalid_value", " ".join(error.messages)) from None
    user.set_password(password)
    return user


def save_new(user: User) -> User:
    try:
        with transaction.atomic():
            user.save()
    except IntegrityError:
        raise Refusal("name_taken", f"The username {user.username} is taken") from None
    return user


def check_password(username: str, password: str, address: str) -> User:
    """Attempts count per name and address, so that a stranger's guesses do not lock the owner out."""
    SignInAttempt.objects.filter(time__lt=timezone.now() - timedelta(minutes=_ATTEMPT_MINUTES)).delete()
    key = hash_of(f"{address} {User.fold(username)}")
    attempts = SignInAttempt.objects.filter(key=key)
    if attempts.count() >= _ATTEMPTS:
        raise Refusal("rate_limited", f"Too many failed sign-ins; try again in {_ATTEMPT_MINUTES} minutes")
    SignInAttempt.objects.create(key=key)
    known = find_user(username)
    user = authenticate(username="" if known is None else known.username, password=password)
    if not isinstance(user, User):
        raise Refusal("not_signed_in", "The username or the password is wrong")
    attempts.delete()
    return user
