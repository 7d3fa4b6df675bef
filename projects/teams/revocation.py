"""Raising the access epoch of projects, wherever in the code a role, token, sign-in or share link is changed."""

from typing import Any

from django.contrib.auth.signals import user_logged_out
from django.db.models import F
from django.db.models.signals import post_delete, post_save
from django.dispatch import receiver

from projects.teams.models import Member, Project, ShareLink, Token, User


def _raise_epoch(**which: object) -> None:
    # One statement per project, so that two of these never wait for each other's rows.
    for project_id in Project.objects.filter(**which).order_by("id").values_list("id", flat=True):
        Project.objects.filter(id=project_id).update(access_epoch=F("access_epoch") + 1)


@receiver([post_save, post_delete], sender=Member)
def _member_changed(instance: Member, **_: Any) -> None:
    _raise_epoch(id=instance.project_id)


@receiver(post_delete, sender=ShareLink)
def _link_revoked(instance: ShareLink, **_: Any) -> None:
    _raise_epoch(id=instance.project_id)


@receiver(post_save, sender=Project)
def _project_changed(instance: Project, **_: Any) -> None:
    _raise_epoch(id=instance.id)


@receiver([post_save, post_delete], sender=Token)
def _token_changed(instance: Token, created: bool = False, **_: Any) -> None:
    if not created:
        _raise_epoch(members__user_id=instance.user_id)


@receiver(post_save, sender=User)
def _user_changed(instance: User, update_fields: frozenset[str] | None, **_: Any) -> None:
    if update_fields != frozenset({"last_login"}):
        _raise_epoch(members__user_id=instance.pk)


@receiver(user_logged_out)
def _signed_out(request: Any, user: User | None, **_: Any) -> None:
    if user is not None:
        # Django sends this before it deletes the session, and a check in between would still pass.
        request.session.delete()
        _raise_epoch(members__user_id=user.pk)
