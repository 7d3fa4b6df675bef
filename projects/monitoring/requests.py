"""Counting and logging each HTTP request."""

import logging
import time
from collections.abc import Callable
from typing import Any

from asgiref.sync import iscoroutinefunction
from django.http import HttpRequest, HttpResponseBase
from django.utils.decorators import sync_and_async_middleware

from projects.monitoring.metrics import REQUEST_SECONDS, REQUESTS

logger = logging.getLogger("diorama.requests")

_METHODS = {"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"}
PROBES = {"/healthz", "/livez", "/metrics"}


@sync_and_async_middleware
def noting_requests(respond: Callable[[HttpRequest], Any]) -> Callable[[HttpRequest], Any]:
    def plainly(request: HttpRequest) -> HttpResponseBase:
        return _noted(request, time.monotonic(), respond(request))

    async def awaiting(request: HttpRequest) -> HttpResponseBase:
        return _noted(request, time.monotonic(), await respond(request))

    return awaiting if iscoroutinefunction(respond) else plainly


def _noted(request: HttpRequest, start: float, response: HttpResponseBase) -> HttpResponseBase:
    """Labels hold nothing that a client chooses, or anybody could make up any number of series."""
    seconds, status, match = time.monotonic() - start, response.status_code, request.resolver_match
    method = request.method if request.method in _METHODS else "other"
    route = "other" if match is None else "page" if match.url_name == "page" else f"/{match.route}"
    REQUESTS.labels(method, route, status).inc()
    REQUEST_SECONDS.labels(route).observe(seconds)
    facts = {"method": method, "path": request.path, "route": route, "status": status, "seconds": round(seconds, 4)}
    facts["client"] = request.META.get("REMOTE_ADDR")
    level = logging.DEBUG if route in PROBES else logging.INFO
    logger.log(level, "%s %s %d in %.3f s", method, request.path, status, seconds, extra={"facts": facts})
    return response
