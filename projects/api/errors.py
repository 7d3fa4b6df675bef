"""Every failure as a status with `{"code", "message"}`."""

import logging
import sys

from django.conf import settings
from django.core.exceptions import RequestDataTooBig, SuspiciousOperation, TooManyFieldsSent, TooManyFilesSent
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.http.multipartparser import MultiPartParserError
from django.utils.deprecation import MiddlewareMixin
from ninja.errors import ValidationError

from editor.formats.upload import too_many_files
from editor.model.refusals import Refusal, quoted
from projects.api.shapes import answer
from projects.live.intake import too_large_a_command
from projects.live.statuses import Problem, database_away, status_of
from projects.store.no_room import is_full_disk, no_room

logger = logging.getLogger(__name__)


def refused(refusal: Refusal, status: int | None = None) -> HttpResponse:
    response = answer(Problem(refusal.code, refusal.message), status or status_of(refusal))
    if response.status_code == 401:
        response["WWW-Authenticate"] = "Bearer"
    elif response.status_code in (429, 503):
        response["Retry-After"] = "1"
    return response


def for_exception(request: HttpRequest, error: object) -> HttpResponse:
    if isinstance(error, Refusal):
        return refused(error)
    if isinstance(error, ValidationError):
        causes = "; ".join(f"{problem['loc'][-1]}: {problem['msg']}" for problem in error.errors)
        return refused(Refusal("malformed", f"The request is malformed: {causes}"))
    if isinstance(error, RequestDataTooBig):
        return refused(too_large_a_command())
    if isinstance(error, TooManyFilesSent | TooManyFieldsSent) and request.content_type == "multipart/form-data":
        return refused(too_many_files(settings.LIMITS))
    if isinstance(error, MultiPartParserError | SuspiciousOperation):
        return refused(Refusal("malformed", f"The request is malformed: {error}"))
    if isinstance(error, OperationalError | InterfaceError):
        logger.warning("A request failed on the database: %s", error)
        return refused(database_away())
    if is_full_disk(error):
        return refused(no_room(error))
    logger.error("A request to %r failed", request.path, exc_info=error if isinstance(error, Exception) else None)
    return server_error(request)


class WrongMethodMiddleware(MiddlewareMixin):
    """Ninja answers a method that a route lacks with plain text, and has no hook for that."""

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if response.status_code != 405:
            return response
        allowed = response.get("Allow", "")
        response = refused(Refusal("malformed", f"{quoted(request.path)} takes only {allowed}"), 405)
        response["Allow"] = allowed
        return response


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return refused(Refusal("malformed", f"The request is malformed: {exception}"), 400)


def no_such_route(request: HttpRequest, exception: Exception) -> HttpResponse:
    return refused(Refusal("not_found", f"There is nothing at {quoted(request.path)}"))


def server_error(request: HttpRequest) -> HttpResponse:
    """Also Django's last resort, as for the admin's pages."""
    if isinstance(sys.exception(), OperationalError | InterfaceError):
        return refused(database_away())
    return refused(Refusal("server_error", "The server failed on this request. Its log has the cause."))
