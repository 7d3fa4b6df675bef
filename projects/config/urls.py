"""Which view answers which path."""

from django.urls import path, re_path

from projects.api import errors, pages
from projects.api.routes import api

urlpatterns = [
    path("healthz", pages.health),
    path("api/v1/", api.urls),
    re_path(r"^(?!api/|assets/|ws/)", pages.editor),
]

handler400 = errors.bad_request
handler404 = errors.no_such_route
handler500 = errors.server_error
