"""Naming moments."""

from uuid import UUID

from django.conf import settings
from django.db import IntegrityError, transaction

from editor.model.properties import clean_name
from editor.model.refusals import Refusal
from projects.notes.models import Version
from projects.teams.access import no_such, parse_id
from projects.teams.models import Project


def find(project: Project, version_id: UUID | str) -> Version:
    version = project.versions.filter(id=parse_id(version_id, "version")).first()
    if version is None:
        raise no_such("version")
    return version


def save_as(version: Version, name: str) -> Version:
    """Names are unique in a project, so that a build can ask for a version by its name."""
    version.name = clean_name(name, settings.LIMITS).strip()
    try:
        with transaction.atomic():
            version.save()
    except IntegrityError:
        raise Refusal("name_taken", f"This project has a version called {version.name} already") from None
    return version
