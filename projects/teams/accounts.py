"""Making accounts, and checking passwords."""

from django.conf import settings
from django.contrib.auth import authenticate
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction

from editor.model.refusals import Refusal
from projects.teams.models import SignInAttempt, User
from projects.teams.throttle import count_attempt

_GUESSES_AT_ONE_NAME = 10
_GUESSES_FROM_ONE_ADDRESS = 100
_SIGN_UPS_FROM_ONE_ADDRESS = 20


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
    if not user.username.strip("."):  # In a route's path, it would mean a folder.
        raise Refusal("invalid_value", "A username needs more than dots")
    if password is None:
        user.set_unusable_password()
    else:
        choose_password(user, password)
    return user


def choose_password(user: User, password: str) -> None:
    """Set it if it is good enough, without saving the account."""
    try:
        validate_password(password, user)
    except ValidationError as error:
        raise Refusal("invalid_value", " ".join(error.messages)) from None
    user.set_password(password)


def sign_up(username: str, password: str, address: str) -> User:
    if not settings.OPEN_SIGN_UP:
        raise Refusal("forbidden", "This server takes new accounts only by invitation")
    count_attempt(f"sign-up {address}", _SIGN_UPS_FROM_ONE_ADDRESS, "sign-ups from this address")
    return save_new(new_user(username, password))


def save_new(user: User) -> User:
    try:
        with transaction.atomic():
            user.save()
    except IntegrityError:
        raise Refusal("name_taken", f"The username {user.username} is taken") from None
    return user


def check_password(username: str, password: str, address: str) -> User:
    """Attempts count per name and address, so that a stranger's guesses do not lock the owner out."""
    at_name = count_attempt(f"name {address} {User.fold(username)}", _GUESSES_AT_ONE_NAME, "failed sign-ins")
    from_address = count_attempt(f"address {address}", _GUESSES_FROM_ONE_ADDRESS, "failed sign-ins from this address")
    known = find_user(username)
    user = authenticate(username="" if known is None else known.username, password=password)
    if not isinstance(user, User):
        raise Refusal("not_signed_in", "The username or the password is wrong")
    SignInAttempt.objects.filter(key=at_name.key).delete()
    from_address.delete()
    return user
