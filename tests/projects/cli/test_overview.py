"""What `diorama` says about itself."""

import re
import subprocess
import tomllib
from pathlib import Path

import pytest
from django.core.management import get_commands

from manage import WITHOUT_DJANGO
from tests.harness.server import DIORAMA

pytestmark = pytest.mark.storeless


def said(*arguments):
    return subprocess.run([DIORAMA, *arguments], capture_output=True, text=True, check=True).stdout


@pytest.mark.parametrize("arguments", [[], ["help"], ["--help"]])
def test_the_overview_lists_each_of_dioramas_own_commands(arguments):
    own = {name for name, app in get_commands().items() if app == "projects.cli"} | set(WITHOUT_DJANGO)
    assert set(re.findall(r"^  (\w+) ", said(*arguments), re.MULTILINE)) == own


def test_the_version_is_dioramas():
    declared = tomllib.loads((Path(__file__).parents[3] / "pyproject.toml").read_text())["project"]["version"]
    assert said("--version") == f"{declared}\n"
