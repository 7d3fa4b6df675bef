"""Who may open a socket, and from where in the log."""

from collections.abc import Mapping
from typing import Any, NamedTuple
from urllib.parse import parse_qs

from django.conf import settings
from django.http import parse_cookie
from django.http.request import split_domain_port, validate_host

from editor.model.refusals import Refusal
from projects.live.guests import too_far_back
from projects.live.statuses import log_went_back
from projects.store import log
from projects.teams.access import Access, access_to, renewed
from projects.teams.actors import actor_name
from projects.teams.callers import by_authorization, by_link, by_session
from projects.teams.models import Project

_DEFAULT_PORTS = {"http": ":80", "https": ":443"}


class Admission(NamedTuple):
    access: Access
    after: int
    name: str
    color: int
    stale: Refusal | None
    """Why the client must load the project again. A browser learns that only from a socket that has opened."""


def admission(scope: Mapping[str, Any]) -> Admission:
    """Without `after`, a socket gets the events from now on."""
    headers = {name.decode("latin-1"): value.decode("latin-1") for name, value in scope["headers"]}
    query = parse_qs(scope["query_string"].decode("latin-1"), keep_blank_values=True)
    if "link" in query:
        caller = by_link(query["link"][-1])
    elif "authorization" in headers:
        caller = by_authorization(headers["authorization"])
    else:
        caller = by_session(parse_cookie(headers.get("cookie", "")).get(settings.SESSION_COOKIE_NAME))
        _refuse_foreign_origin(scope["scheme"], headers)
    access = renewed(access_to(caller, scope["url_route"]["kwargs"].get("project", ""), guests=True))
    after = query.get("after", [""])[-1] or str(access.project.seq)
    if not after.isdecimal() or len(after) > 18:
        raise Refusal("malformed", "after must be the number of an event, or 0")
    members = list(access.project.members.order_by("id").values_list("user_id", flat=True))
    color = members.index(caller.user_id) if caller.user_id in members else 0
    name = actor_name(access.project.id, caller.author.actor_id)
    stale = _off_the_log(access.project, int(after), query.get("hash", [""])[-1]) or too_far_back(access, int(after))
    return Admission(access, int(after), name, color, stale)


def _off_the_log(project: Project, after: int, claimed: str) -> Refusal | None:
    """After a restore from a backup, the log can grow back to a client's `seq` by other events than the client has."""
    if after > project.seq:
        return log_went_back()
    if claimed and after:
        stored = bytes(project.head_hash) if after == project.seq else log.hash_at(project.id, after)
        return None if stored is not None and stored.hex() == claimed.lower() else log_went_back()
    return None


def _refuse_foreign_origin(scheme: str, headers: dict[str, str]) -> None:
    """A browser sends the cookie for any page. Channels' own check ignores ports, so it trusts all of localhost."""
    scheme, host = "https" if scheme == "wss" else "http", headers.get("host", "").lower()
    allowed = list(settings.CSRF_TRUSTED_ORIGINS)
    if validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS):
        allowed.append(f"{scheme}://{host.removesuffix(_DEFAULT_PORTS[scheme])}")
    if headers.get("origin") not in allowed:
        raise Refusal("forbidden", "A socket that signs in by cookie must come from this site's own pages")
