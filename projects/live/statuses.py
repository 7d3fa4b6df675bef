"""How a refusal is told over HTTP, which includes a socket's handshake."""

from msgspec import Struct

from editor.model.refusals import Code, Refusal

_STATUSES: dict[Code, int] = {
    "not_signed_in": 401,
    "forbidden": 403,
    "not_found": 404,
    "too_large": 413,
    "malformed": 422,
    "unknown_property": 422,
    "invalid_value": 422,
    "not_an_image": 422,
    "bad_file": 422,
    "rate_limited": 429,
    "render_failed": 500,
    "damaged": 500,
    "server_error": 500,
    "unavailable": 503,
    "storage_full": 507,
}


class Problem(Struct):
    code: Code
    message: str


def status_of(refusal: Refusal) -> int:
    """Whatever is not listed was refused by a rule."""
    return _STATUSES.get(refusal.code, 409)


def database_away() -> Refusal:
    return Refusal("unavailable", "The database is not answering just now; try again shortly")


def log_went_back() -> Refusal:
    return Refusal("stale", "This client has events that the log has not, so it must load the project again")
