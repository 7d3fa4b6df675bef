"""`diorama openapi`."""

import json
from typing import Any

from django.core.management import BaseCommand

from projects.api.catalog import api


class Command(BaseCommand):
    help = "Print the OpenAPI document, which also describes the socket's frames."
    requires_system_checks = []

    def handle(self, **_: Any) -> None:
        self.stdout.write(json.dumps(api.get_openapi_schema(path_prefix="/api/v1/"), indent=1))
