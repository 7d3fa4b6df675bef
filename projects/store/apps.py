"""Registers the store app."""

from django.apps import AppConfig
from django.db.models.signals import post_delete


class StoreConfig(AppConfig):
    name = "projects.store"

    def ready(self) -> None:
        from projects.store.log import erase_with_project

        post_delete.connect(erase_with_project, sender="teams.Project")
