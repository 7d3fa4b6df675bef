"""Registers the origins app."""

from typing import Any

from django.apps import AppConfig
from django.db.models.signals import post_delete


class OriginsConfig(AppConfig):
    name = "projects.origins"

    def ready(self) -> None:
        post_delete.connect(_forget_archived_names, sender="teams.User")


def _forget_archived_names(instance: Any, **_: Any) -> None:
    """An erased account's name also goes from the projects that came back from an archive."""
    from projects.origins.models import ArchivedActor, alias_of

    ArchivedActor.objects.filter(actor_id__in=[instance.actor_id, alias_of(instance.actor_id)]).update(name="")
