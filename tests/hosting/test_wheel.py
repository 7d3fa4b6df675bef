"""What a wheel holds. scripts/check-install installs one, and runs it."""

import re
import subprocess
import sys
import zipfile

from tests.harness.compose import CHECKOUT


def test_the_wheel_has_the_built_front_end_and_every_file_of_the_packages(tmp_path):
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=CHECKOUT, check=True
    )

    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        names = {name for name in wheel.namelist() if ".dist-info/" not in name}
        assets = re.findall(r'"/(assets/[^"]+)"', wheel.read("projects/web/index.html").decode())
    packaged = (path for package in ("editor", "rendering", "projects") for path in (CHECKOUT / package).rglob("*"))
    there = {str(path.relative_to(CHECKOUT)) for path in packaged if path.is_file() and "__pycache__" not in path.parts}
    assert names == there | {"manage.py"}
    assert assets
    assert {f"projects/web/{asset}" for asset in assets} <= names
