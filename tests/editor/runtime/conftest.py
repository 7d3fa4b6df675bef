"""Children lie in a list of their own or in their parent's arrays, and both must behave alike."""

import pytest

from editor.runtime import Node


@pytest.fixture(params=["list", "arrays"])
def root(request):
    node = Node(name="root")
    if request.param == "arrays":
        assert len(node.arrays) == 0
    return node
