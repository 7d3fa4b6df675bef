"""Refusing requests for another host name than the server's. Django looks at that only where it needs the name."""

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin

from editor.model.refusals import Refusal, quoted
from projects.api.errors import refused
from projects.monitoring.requests import PROBES


class HostNameMiddleware(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        if request.path in PROBES:  # Those ask each process at its own address.
            return None
        try:
            request.get_host()
        except DisallowedHost:
            asked = quoted(request.headers.get("Host", ""))
            message = f"This server's DIORAMA_URL is {settings.SITE_URL}, and the request is for {asked}"
            return refused(Refusal("malformed", f"{message}. A proxy must pass the Host header on."), 400)
        return None
