"""A project to play. Its commands are tested elsewhere, so here they skip the checks and stay quick."""

import pytest

from tests.editor.runtime.play.playing import PlayedProject


@pytest.fixture
def project():
    return PlayedProject()
