"""The nodes and edges of a behavior's graph."""

import pytest
from msgspec.structs import replace

from editor.commands import (
    Connect,
    CreateContainer,
    CreateNode,
    Delete,
    Duplicate,
    PasteNodes,
    Revert,
    Set,
    copy_nodes,
)
from editor.commands.paste_nodes import CopiedEdge
from editor.history.diff import diff
from editor.model.document import Document
from editor.model.limits import Limits
from editor.scene.graphs import live_edges
from editor.scene.uses import uses
from tests.editor.checked_project import CheckedProject


class Graph:
    def __init__(self, project, name="Walk"):
        self.project, self.id = project, project.asset("behavior", name)

    def add(self, kind, **props):
        return self.project.create(CreateNode(self.id, kind, props))

    def chain(self):
        """On tick, which leads to Move."""
        tick, move = self.add("on_tick"), self.add("move", left=240, x=2)
        self.project.run(Connect(tick, "next", move, "in"))
        return tick, move

    def wires(self, behavior=None):
        edges = live_edges(self.project.document, behavior or self.id)
        return [(*edge.source, *edge.target) for edge in edges]


@pytest.fixture
def graph(project):
    return Graph(project)


def labels(project, count):
    return [event.label for event in project.events[-count:]]


def test_events_call_nodes_by_their_types(project, graph):
    _, move = graph.chain()
    project.run(Set([move], {"y": 1}))
    project.run(Delete([project.document.children(graph.id, "edge")[0].id]))
    project.run(Delete([move]))

    assert labels(project, 6) == [
        "Add On tick to Walk",
        "Add Move to Walk",
        "Connect On tick to Move",
        "Set y of Move",
        "Disconnect On tick → Move",
        "Delete Move",
    ]
    assert [event.owners for event in project.events[-6:]] == [[graph.id]] * 6


def test_a_flow_output_and_a_value_input_have_one_edge_and_other_ports_many(project, graph):
    tick, move = graph.chain()
    start, other, random = graph.add("on_start"), graph.add("move"), graph.add("random")
    wires = [(start, "next", other, "in"), (tick, "next", other, "in")]
    wires += [(tick, "seconds", move, "x"), (random, "result", move, "x"), (random, "result", move, "y")]
    for wire in wires:
        project.run(Connect(*wire))

    assert graph.wires() == [wires[0], wires[1], wires[3], wires[4]]
    assert len(project.document.children(graph.id, "edge")) == 4
    assert project.run(Connect(*wires[1])).seq is None


def test_only_ports_that_fit_in_one_behavior_are_connected(project, graph):
    tick, move = graph.chain()
    foreign = Graph(project, "Run").add("move")

    assert "gives a number there, but Move takes the flow" in project.refused(
        Connect(tick, "seconds", move, "in"), "wrong_kind"
    )
    project.refused(Connect(tick, "seconds", move, "object"), "wrong_kind")
    project.refused(Connect(tick, "next", graph.id, "in"), "wrong_kind")
    assert "no output 'in'" in project.refused(Connect(move, "in", move, "in"), "invalid_value")
    assert "no input 'per_second'" in project.refused(Connect(tick, "seconds", move, "per_second"), "invalid_value")
    assert "different behaviors" in project.refused(Connect(tick, "next", foreign, "in"), "invalid_value")
    project.refused(CreateNode(graph.id, "sprite"), "invalid_value")
    project.refused(CreateNode(project.scene, "move"), "wrong_kind")


def test_the_flow_may_run_in_a_circle_and_values_may_not(project, graph):
    move, sums = graph.add("move"), [graph.add("arithmetic") for _ in range(3)]
    project.run(Connect(move, "next", move, "in"))
    project.run(Connect(sums[0], "result", sums[1], "a"))
    project.run(Connect(sums[1], "result", sums[2], "a"))
    project.run(Connect(sums[0], "result", sums[2], "b"))

    project.refused(Connect(sums[2], "result", sums[0], "b"), "cycle")
    project.refused(Connect(sums[0], "result", sums[0], "b"), "cycle")


def test_references_lead_to_the_right_kind_and_count_as_uses(project, graph):
    crate = project.place("sprite")
    asset = project.document[crate].asset
    spawn = graph.add("spawn", asset=asset, under=crate)

    assert "where a placeable asset is needed" in project.refused(Set([spawn], {"asset": project.scene}), "wrong_kind")
    project.refused(Set([spawn], {"asset": crate}), "wrong_kind")
    assert "where an object is needed" in project.refused(Set([spawn], {"under": asset}), "wrong_kind")
    project.refused(Set([spawn], {"under": f"{crate}/{crate}"}), "not_found")
    assert [user.id for user in uses(project.document, asset).referrers] == [spawn]


def test_a_node_goes_with_its_edges_and_a_behavior_with_its_graph(project, graph):
    tick, move = graph.chain()

    project.run(Delete([move]))
    assert [part.id for part in project.document.parts(graph.id)] == [tick]
    project.undo()
    project.run(Delete([graph.id]))
    assert tick not in project.document
    project.undo()
    assert graph.wires() == [(tick, "next", move, "in")]


def test_an_edge_that_returns_without_a_node_lies_dormant(project, graph):
    tick, move = graph.chain()
    project.run(Delete([move]), "ada")
    project.run(Delete([tick]), "ben")

    project.undo("ada")
    assert graph.wires() == []
    project.undo("ben")
    assert graph.wires() == [(tick, "next", move, "in")]


def test_of_two_edges_at_one_port_the_later_counts_and_deleting_it_frees_the_port(project, graph):
    tick, move = graph.chain()
    other = graph.add("move")
    project.run(Connect(tick, "seconds", other, "x"))
    project.run(Delete([move]), "ada")
    later = project.create(Connect(tick, "next", other, "in"), "ben")

    project.undo("ada")
    assert graph.wires() == [(tick, "seconds", other, "x"), (tick, "next", other, "in")]
    project.run(Delete([later]))
    assert graph.wires() == [(tick, "seconds", other, "x")]


def test_undoing_a_connection_that_was_replaced_since_brings_no_older_one_back(project, graph):
    tick, _ = graph.chain()
    project.run(Connect(tick, "next", graph.add("move"), "in"), "ada")
    bens = project.create(Connect(tick, "next", graph.add("move"), "in"), "ben")

    assert project.undo("ada").skipped
    assert [edge.id for edge in project.document.children(graph.id, "edge")] == [bens]


def test_a_paste_is_a_snapshot_that_keeps_the_edges_among_its_nodes(project, graph):
    tick, move = graph.chain()
    crate = project.place("sprite")
    project.run(Set([move], {"object": crate}))
    project.run(Connect(graph.add("random"), "result", move, "y"))
    clipboard = copy_nodes(project.document, [tick, move])
    project.run(Delete([graph.id, crate]))
    run = Graph(project, "Run")

    new_tick, new_move, _ = project.run(PasteNodes(run.id, clipboard, 10, 20)).created

    assert run.wires() == [(new_tick, "next", new_move, "in")]
    assert project.document[new_move].props == {"left": 250, "top": 20, "x": 2, "object": crate}
    assert labels(project, 1) == ["Paste 2 nodes into Run"]


def test_a_clipboard_that_no_graph_could_give_is_refused(project, graph):
    node = graph.add("arithmetic")
    other = graph.add("arithmetic")
    clipboard = copy_nodes(project.document, [node, other])
    loop, wire = CopiedEdge(node, "result", node, "a"), CopiedEdge(node, "result", other, "a")

    project.refused(PasteNodes(graph.id, replace(clipboard, edges=[loop])), "cycle")
    project.refused(PasteNodes(graph.id, replace(clipboard, edges=[wire, wire])), "malformed")
    project.refused(PasteNodes(graph.id, replace(clipboard, nodes=clipboard.nodes[:1], edges=[wire])), "malformed")
    project.refused(PasteNodes(graph.id, replace(clipboard, nodes=clipboard.nodes * 2)), "malformed")


def test_a_duplicated_behavior_has_a_graph_of_its_own(project, graph):
    graph.chain()

    copy = project.create(Duplicate([graph.id]))

    tick, move = project.document.children(copy, "graph_node")
    assert graph.wires(copy) == [(tick.id, "next", move.id, "in")]


@pytest.mark.parametrize("goes_along", [False, True])
def test_a_reference_follows_its_object_into_a_new_container(project, graph, goes_along):
    door, lever = project.place("sprite"), project.place(graph.id)
    destroy = graph.add("destroy", object=door)

    _, placement = project.run(CreateContainer([door, lever] if goes_along else [door], "Room")).created

    assert project.document[destroy].props["object"] == (door if goes_along else f"{placement}/{door}")
    assert destroy in project.document.referrers(door)


def test_a_difference_names_nodes_and_edges(project, graph):
    before = Document(*project.document.content())
    graph.chain()

    found = [(one.name, one.status, one.owner) for one in diff(before, project.document)]

    assert found == [(name, "added", graph.id) for name in ("On tick", "Move", "On tick → Move")]


def test_a_graph_cannot_grow_past_its_limits():
    project = CheckedProject(Limits(graph_nodes=3, graph_edges=1))
    graph = Graph(project)
    tick, move = graph.chain()
    removal = project.run(Delete([graph.add("random")])).seq
    graph.add("random")

    assert project.refused(CreateNode(graph.id, "move"), "too_large") == "Walk would have 4 nodes; the limit is 3"
    project.refused(PasteNodes(graph.id, copy_nodes(project.document, [tick])), "too_large")
    assert "2 edges" in project.refused(Connect(tick, "seconds", move, "x"), "too_large")
    assert [skip.reason for skip in project.run(Revert(removal)).skipped] == ["limit"]
