"""Changing a password, and links that reset one. A new password ends every sign-in that was made with the old."""

from datetime import timedelta

from django.conf import settings
from django.contrib.auth.tokens import default_token_generator
from django.db import transaction

from editor.model.refusals import Refusal
from projects.teams.access import parse_id
from projects.teams.access_entries import Agent
from projects.teams.access_log import record_for_member
from projects.teams.accounts import check_password, choose_password
from projects.teams.models import User

RESET_HOURS = timedelta(seconds=settings.PASSWORD_RESET_TIMEOUT) // timedelta(hours=1)


def confirm_password(user: User, password: str, address: str) -> None:
    """Before a grave step. It is throttled as signing in is, or a borrowed browser could be used for guessing."""
    try:
        check_password(user.username, password, address)
    except Refusal as refusal:
        if refusal.code == "not_signed_in":
            raise Refusal("forbidden", "That is not your current password") from None
        raise


def change_password(user: User, password: str) -> None:
    earlier = user.password
    choose_password(user, password)
    with transaction.atomic():
        # Of two who use one link at once, only the first finds the old password.
        if not User.objects.select_for_update(no_key=True).filter(pk=user.pk, password=earlier).first():
            raise Refusal("stale", "The password has just been changed somewhere else")
        user.save(update_fields=["password"])


@transaction.atomic
def reset_path(user: User, by: Agent) -> str:
    """The path of a link that sets a new password. It is spent by that, and by any sign-in to the account."""
    if not user.is_active:
        raise Refusal("forbidden", f"The account of {user.username} is disabled; enable it first")
    record_for_member(user.pk, by, "reset_link_created")
    return f"/reset/{user.actor_id.hex}-{default_token_generator.make_token(user)}"


def user_to_reset(secret: str) -> User:
    actor_id, _, token = secret.partition("-")
    try:
        user = User.objects.filter(actor_id=parse_id(actor_id, "account"), is_active=True).first()
    except Refusal:
        user = None
    if user is None or not default_token_generator.check_token(user, token):
        raise Refusal("not_found", "This link has been used or has expired. Ask the server's owner for a new one.")
    return user
