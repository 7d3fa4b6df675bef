"""The ASGI application: the built front end, the admin, the HTTP API and the sockets."""

import os
import sys
from pathlib import Path
from typing import Any

from django.core.asgi import get_asgi_application

from projects.config.starting import loading_modules


def _application() -> Any:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "projects.config.settings")
    django_application = get_asgi_application()

    # These import models, so Django is set up first.
    from channels.routing import ProtocolTypeRouter, URLRouter
    from django.apps import apps
    from django.conf import settings
    from django.urls import re_path
    from servestatic import ServeStaticASGI, utils

    import projects.config.celery
    import projects.config.urls  # noqa: F401
    from projects.api.body_limit import BodyLimit
    from projects.live.consumer import ProjectConsumer
    from projects.play.consumer import PlayConsumer

    # An edit takes the GIL several times, and would wait 5 ms each time while a thread opens a large project.
    sys.setswitchinterval(0.0003)
    # Each block is read on a thread. At the usual 8 kB, the editor's files take hundreds of turns of the event loop.
    utils.ASGI_BLOCK_SIZE = 2**18
    http: Any = BodyLimit(django_application)
    if (assets := settings.WEB_DIR / "assets").is_dir():
        http = ServeStaticASGI(http, root=assets, prefix="/assets/", immutable_file_test=".", allow_all_origins=False)
    admin_files = Path(apps.get_app_config("admin").path) / "static"
    http = ServeStaticASGI(http, root=admin_files, prefix=settings.STATIC_URL, allow_all_origins=False)
    http.add_files(Path(__file__).parent.parent / "admin" / "static", prefix=settings.STATIC_URL)
    sockets: Any = ProjectConsumer.as_asgi()
    players: Any = PlayConsumer.as_asgi()
    project = r"^ws/v1/projects/(?P<project>[^/]+)"
    routes: list[Any] = [re_path(f"{project}/?$", sockets), re_path(f"{project}/play$", players), re_path("", sockets)]
    return ProtocolTypeRouter({"http": http, "websocket": URLRouter(routes)})


with loading_modules():
    application = _application()
