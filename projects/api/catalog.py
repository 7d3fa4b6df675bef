"""The API, put together from its topics."""

from importlib.metadata import version
from typing import Any

from django.http import HttpRequest
from django.utils.datastructures import MultiValueDict
from ninja import NinjaAPI
from ninja.errors import ValidationError
from ninja.parser import Parser

from projects.api.errors import for_exception
from projects.api.openapi import completed
from projects.api.routes import (
    access_log,
    accounts,
    archives,
    audit,
    benchmarks,
    blame,
    comments,
    differences,
    editing,
    files,
    folders,
    members,
    passwords,
    previews,
    projects,
    recordings,
    sample,
    scenes,
    sharing,
    storage,
    timeline,
    transfers,
    versions,
)
from projects.api.signing_in import BearerToken, SessionCookie, ShareLinkSecret

_TOPICS = (
    accounts,
    passwords,
    projects,
    storage,
    sample,
    members,
    sharing,
    access_log,
    files,
    editing,
    scenes,
    previews,
    recordings,
    transfers,
    folders,
    archives,
    audit,
    timeline,
    blame,
    differences,
    versions,
    comments,
    benchmarks,
)


class _EmptyIsAbsent(Parser):
    """Scripts fill in a pattern such as `?at=&x=&y=`, and leave what they do not need."""

    def parse_querydict(self, data: MultiValueDict[str, Any], list_fields: list[str], request: HttpRequest) -> Any:
        return {key: value for key, value in super().parse_querydict(data, list_fields, request).items() if value != ""}


class _Api(NinjaAPI):
    def get_openapi_schema(self, **options: Any) -> Any:
        return completed(super().get_openapi_schema(**options))


# Ninja's documentation page loads its script from a CDN, which a self-hosted server should not do.
api = _Api(
    title="Diorama",
    version=version("diorama-editor"),
    auth=[ShareLinkSecret(), BearerToken(), SessionCookie()],
    docs_url=None,
    parser=_EmptyIsAbsent(),
)
for caught in (Exception, ValidationError):
    api.add_exception_handler(caught, for_exception)
for topic in _TOPICS:
    api.add_router("", topic.router)
