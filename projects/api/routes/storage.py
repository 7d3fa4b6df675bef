"""The route for how much a project stores."""

from django.http import HttpRequest, HttpResponse
from msgspec import Struct
from ninja import Router

from projects.api.shapes import answer, route
from projects.api.signing_in import access_of
from projects.store.quota import usage

router = Router(tags=["projects"])


class StorageUse(Struct):
    image_bytes: int
    """Of all that were ever uploaded, since the history shows them."""
    log_bytes: int
    quota_bytes: int
    """For both together."""


@route(router, "GET", "/projects/{project}/storage", gives=StorageUse)
def get_storage(request: HttpRequest, project: str) -> HttpResponse:
    return answer(StorageUse(*usage(access_of(request, project).project.id)))
