"""Puts the built front end into the wheel and the source archive, so that installing either needs no Node."""

import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class FrontEnd(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        if version == "editable":  # scripts/setup builds it.
            return
        if (root / "frontend").is_dir():
            subprocess.run(["bash", root / "scripts" / "build-frontend"], check=True)
        if not (root / "projects" / "web" / "index.html").is_file():
            raise SystemExit("This source has neither the front end nor a build of it")
