"""A scene in which a run can be seen to do something."""

import pytest

from tests.harness.players import graph


@pytest.fixture
def sign(project, scene):
    """A text that shows the number of whoever last pressed confirm."""
    text = project.place(scene, project.create("text", "Sign", text="nobody"))
    nodes = {"press": ("on_input", {}), "write": ("set_property", {"property": "text"})}
    behavior, _ = graph(project, "Roll call", nodes, "press.next write.in", "press.controller write.value")
    project.place(scene, behavior, text)
    return text
