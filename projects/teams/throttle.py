"""Slowing down whoever guesses passwords or makes accounts by the dozen. All web processes share the count."""

from datetime import timedelta

from django.utils import timezone

from editor.model.refusals import Refusal
from projects.teams.link_secrets import hash_of
from projects.teams.models import SignInAttempt

_MINUTES = 5


def count_attempt(key: str, most: int, what: str) -> SignInAttempt:
    """It is stored before it is counted, so attempts that come at once cannot all slip under the limit."""
    SignInAttempt.objects.filter(time__lt=timezone.now() - timedelta(minutes=_MINUTES)).delete()
    attempt = SignInAttempt.objects.create(key=hash_of(key))
    if SignInAttempt.objects.filter(key=attempt.key).count() > most:
        attempt.delete()
        raise Refusal("rate_limited", f"Too many {what}; try again in {_MINUTES} minutes")
    return attempt
