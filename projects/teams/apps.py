"""Registers the teams app."""

from django.apps import AppConfig
from django.db.models.signals import post_delete


class TeamsConfig(AppConfig):
    name = "projects.teams"

    def ready(self) -> None:
        from projects.teams import access_log, revocation  # noqa: F401

        post_delete.connect(access_log.erase_with_project, sender="teams.Project")
