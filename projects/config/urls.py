"""Which view answers which path."""

from django.urls import path, re_path
from django.views.generic import RedirectView

from projects.admin.catalog import site
from projects.api import errors, pages, probes
from projects.api.catalog import api

urlpatterns = [
    path("healthz", probes.ready),
    path("livez", probes.alive),
    path("metrics", probes.metrics),
    path("api/v1/", api.urls),
    path("admin", RedirectView.as_view(url="/admin/")),
    path("admin/", site.urls),
    re_path(r"^(?!api/|assets/|static/|ws/)", pages.editor, name="page"),
]

handler400 = errors.bad_request
handler404 = errors.no_such_route
handler500 = errors.server_error
