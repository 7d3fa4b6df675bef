"""A folder to write Tiled files in."""

import pytest

from tests.editor.formats.tiled.folder import Folder


@pytest.fixture
def folder(tmp_path):
    return Folder(tmp_path / "levels")
