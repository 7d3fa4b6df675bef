"""Looking up where a fork started."""

from uuid import UUID

from projects.origins.models import ForkBase


def base_of(project_id: UUID) -> ForkBase | None:
    return ForkBase.objects.filter(project_id=project_id).first()


def base_seq(project_id: UUID) -> int:
    """0 for a project that is no fork."""
    base = base_of(project_id)
    return 0 if base is None else base.seq
