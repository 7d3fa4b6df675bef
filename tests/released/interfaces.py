"""The committed descriptions of the interfaces, beside those of the present code."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from projects.api.catalog import api
from tests.released import names, schema_breaks

ROOT = Path(__file__).parents[2]


class Interface(NamedTuple):
    file: Path
    describe: Callable[[], dict]
    compare: Callable[[dict, dict], list[str]]

    def committed(self):
        return json.loads(self.file.read_text("utf-8"))

    def present(self):
        return json.loads(json.dumps(self.describe()))

    def breaks(self):
        return self.compare(self.committed(), self.present()) if self.file.exists() else []


HTTP = Interface(
    ROOT / "docs/openapi.json", lambda: api.get_openapi_schema(path_prefix="/api/v1/"), schema_breaks.breaks
)
NAMES = Interface(ROOT / "tests/released/names.json", names.listed, names.breaks)
