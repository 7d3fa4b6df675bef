"""A studio that has moved in: its folder was pushed, and then pulled."""

import pytest

from tests.editor.formats.folder.studio import Studio, files


@pytest.fixture
def studio(project, tmp_path):
    studio = Studio(project, tmp_path / "game")
    studio.write(files())
    studio.pushed()
    studio.pull()
    return studio


@pytest.fixture
def colleague(studio, tmp_path):
    """Somebody else's folder of the same project."""
    other = Studio(studio.project, tmp_path / "other")
    other.pull()
    return other
