"""Links that show a project to somebody without an account."""

from django.conf import settings
from django.db import transaction

from editor.model.properties import clean_name
from projects.teams.access_entries import Agent
from projects.teams.access_log import record
from projects.teams.link_secrets import new_secret
from projects.teams.models import Project, ShareLink


@transaction.atomic
def create_link(project: Project, name: str, by: Agent) -> tuple[ShareLink, str]:
    """A link, and its path, which cannot be had again."""
    secret, secret_hash = new_secret()
    link = project.share_links.create(name=clean_name(name, settings.LIMITS), secret_hash=secret_hash, seq=project.seq)
    record(project.id, by, "link_created", id=str(link.id))
    return link, f"/view/{secret}"


@transaction.atomic
def revoke_link(link: ShareLink, by: Agent) -> None:
    Project.objects.select_for_update(no_key=True).get(id=link.project_id)
    if ShareLink.objects.filter(id=link.id).delete()[0]:
        record(link.project_id, by, "link_revoked", id=str(link.id))
