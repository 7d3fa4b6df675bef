"""What an entry of the access log holds, and how it reads."""

from collections.abc import Callable
from datetime import datetime
from typing import Literal, NamedTuple

from msgspec import Struct

from projects.teams.models import Role

ACCESS_FORMAT = 1

Via = Literal["browser", "token", "admin", "command_line"]
Action = Literal[
    "project_created",
    "project_renamed",
    "project_binned",
    "project_brought_back",
    "member_added",
    "member_removed",
    "role_changed",
    "invitation_created",
    "invitation_accepted",
    "invitation_revoked",
    "link_created",
    "link_revoked",
    "token_created",
    "token_revoked",
    "reset_link_created",
    "account_disabled",
    "account_enabled",
    "account_erased",
]


class Agent(NamedTuple):
    """Who makes a change, and by which way. The command line has no actor."""

    actor_id: str | None
    via: Via


COMMAND_LINE = Agent(None, "command_line")


class AccessEntry(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """It holds no secret, no project id and no person's name, so it can be shown, and an account can be erased."""

    format: int
    seq: int
    time: datetime
    action: Action
    actor_id: str | None
    via: Via
    member_id: str | None = None
    """The actor id of the person whom it concerns."""
    id: str | None = None
    """Of the invitation, share link or token."""
    role: Role | None = None
    earlier_role: Role | None = None
    read_only: bool | None = None
    """Of a token."""
    name: str | None = None
    """The project's, from here on."""


_LABELS: dict[Action, str] = {
    "project_created": "Created the project {name}",
    "project_renamed": "Renamed the project to {name}",
    "project_binned": "Moved the project to the bin",
    "project_brought_back": "Brought the project back from the bin",
    "member_added": "Added {member} as {role}",
    "member_removed": "Removed {member}, who was {earlier_role}",
    "role_changed": "Changed {member} from {earlier_role} to {role}",
    "invitation_created": "Made the invitation {id} for one {role}",
    "invitation_accepted": "Joined as {role} by the invitation {id}",
    "invitation_revoked": "Revoked the invitation {id}",
    "link_created": "Made the share link {id}",
    "link_revoked": "Revoked the share link {id}",
    "token_created": "Made the {token} {id} of {member}",
    "token_revoked": "Revoked the {token} {id} of {member}",
    "reset_link_created": "Made a password reset link for {member}",
    "account_disabled": "Disabled the account of {member}",
    "account_enabled": "Enabled the account of {member}",
    "account_erased": "Erased the account of a member who was {earlier_role}",
}


def label_of(entry: AccessEntry, name_of: Callable[[str], str]) -> str:
    """What the entry's actor did. `name_of` gives the name for an actor id."""
    if entry.action == "member_removed" and entry.member_id == entry.actor_id:
        return "Left the project"
    return _LABELS[entry.action].format(
        name=entry.name,
        member=entry.member_id and name_of(entry.member_id),
        role=entry.role,
        earlier_role=entry.earlier_role,
        id=(entry.id or "")[:8],
        token="read-only token" if entry.read_only else "token",
    )


def actor_of(entry: AccessEntry, name_of: Callable[[str], str]) -> str:
    return "The command line" if entry.actor_id is None else name_of(entry.actor_id)
