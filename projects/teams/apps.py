"""Registers the teams app."""

from django.apps import AppConfig


class TeamsConfig(AppConfig):
    name = "projects.teams"

    def ready(self) -> None:
        from projects.teams import revocation  # noqa: F401
