"""Finding the projects that a subcommand is given."""

from django.core.exceptions import ValidationError
from django.core.management import CommandError

from projects.teams.models import Project


def projects_named(given: str | None) -> list[Project]:
    """By id or by name, which several may share. None stands for all."""
    whole = Project.objects.filter(unfinished=None).order_by("created_at")
    if given is None:
        return list(whole)
    try:
        found = list(whole.filter(id=given))
    except ValidationError:
        found = list(whole.filter(name=given.encode(errors="replace").decode()))
    if not found:
        raise CommandError(f"No project has the id or name {given!r}")
    return found
