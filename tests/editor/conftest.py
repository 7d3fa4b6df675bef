"""The fixture that the library's tests share."""

import pytest

pytest.register_assert_rewrite("tests.editor.checked_project", "tests.editor.validity")

from tests.editor.checked_project import CheckedProject  # noqa: E402


@pytest.fixture
def project() -> CheckedProject:
    """A project with one empty scene, `project.scene`."""
    return CheckedProject()
