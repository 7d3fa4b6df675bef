"""The tab of a behavior."""

import numpy as np
from playwright.sync_api import expect

from tests.browser.tabs import seen_tab
from tests.browser.test_clipboard import COPY_IMAGE
from tests.harness.images import GREEN, RED, solid_png


class Graph:
    def __init__(self, person, name):
        self.person = person
        person.asset(name).dblclick()
        self.surface = person.page.get_by_role("application", name="Graph").filter(visible=True)
        self.nodes = self.surface.locator(".react-flow__node")
        self.edges = self.surface.locator(".react-flow__edge")
        expect(self.surface).to_be_visible()

    def node(self, name):
        return self.surface.get_by_role("group", name=name, exact=True)

    def spot(self, x, y):
        box = self.surface.bounding_box()
        return box["x"] + x, box["y"] + y

    def middle(self, name, title):
        """Of a port of a node, or of what else in it has this tooltip."""
        box = self.node(name).get_by_title(title).first.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def drag(self, start, end, *keys):
        mouse = self.person.mouse
        mouse.move(*start)
        mouse.down()
        mouse.move(start[0] + 2, start[1] + 2)
        mouse.move(*end, steps=3)
        self.person.press(*keys)
        mouse.up()

    def pick(self, label):
        expect(self.person.dialog.get_by_role("combobox")).to_be_focused()
        self.person.keyboard.type(label)
        self.person.press("Enter")
        expect(self.node(label)).to_be_visible()


def labels(world):
    return [event["label"] for event in world.ada.client.json("GET", f"{world.ada.path}/events")["events"]]


def test_a_graph_is_built_copied_and_undone_while_a_teammate_watches(world, visit, accounts, ben):
    ada = visit(accounts["ada"], permissions=["clipboard-read", "clipboard-write"])
    world.ada.create("behavior", "Walk")
    crate = world.place(world.crate)
    ada.open(world.url).sees(RED, at=[(5, 5)])
    bare = ada.picture()
    graph, bens = Graph(ada, "Walk"), Graph(ben.open(world.url), "Walk")
    expect(ada.page.get_by_text("This behavior has no nodes")).to_be_visible()
    start = len(labels(world))

    ada.mouse.click(*graph.spot(20, 40), button="right")
    ada.choose("Add node…")
    graph.pick("On tick")
    graph.drag(graph.middle("On tick", "Next"), graph.spot(270, 160))
    expect(ada.dialog.get_by_role("option", name="Branch")).to_be_visible()
    expect(ada.dialog.get_by_role("option", name="On start")).to_have_count(0)
    graph.pick("Move")
    graph.drag(graph.middle("On tick", "Seconds"), graph.middle("Move", "Object (object)"))
    graph.drag(graph.middle("On tick", "Seconds"), graph.middle("Move", "X (number)"))
    expect(graph.node("Move").get_by_label("X", exact=True)).to_be_hidden()
    graph.node("Move").get_by_label("Y", exact=True).fill("5")
    ada.press("Enter")
    expect(graph.node("Move").get_by_label("Object")).to_have_text("This object")
    graph.node("Move").get_by_label("Object").click()
    ada.dialog.get_by_role("option", name="Crate").click()
    expect(bens.node("Move").get_by_label("Object")).to_have_text("Crate")
    expect(bens.edges).to_have_count(2)

    title = graph.middle("On tick", "60 times")
    graph.drag(title, graph.spot(150, 400), "Escape")
    assert graph.middle("On tick", "60 times") == title
    graph.drag(title, (title[0] + 2, title[1] + 66))
    assert graph.middle("On tick", "60 times") == (title[0], title[1] + 64)

    graph.drag(graph.spot(100, 400), graph.spot(300, 130))
    expect(graph.surface.locator(".react-flow__node.selected")).to_have_count(2)
    ada.mouse.move(*graph.spot(20, 330))
    ada.press("ControlOrMeta+c", "ControlOrMeta+v")
    expect(graph.edges).to_have_count(4)
    expect(graph.nodes.last).to_contain_class("selected")
    assert ada.serious_violations(".graph") == []
    ada.press("Delete")
    expect(bens.nodes).to_have_count(2)
    assert labels(world)[start:] == [
        "Add On tick to Walk",
        "Add Move to Walk",
        "Connect On tick to Move",
        "Set y of Move",
        "Set object of Move",
        "Move node On tick",
        "Paste 2 nodes into Walk",
        "Delete 2 nodes",
    ]

    ada.press(*["ControlOrMeta+z"] * 3)
    ada.until(lambda: labels(world)[-1], "Undo: Move node On tick")
    ada.until(lambda: graph.middle("On tick", "60 times"), title)
    expect(ada.notices).not_to_contain_text("Undone")
    ada.press("Alt+1")
    ada.until(lambda: np.array_equal(ada.picture(), bare), True)
    ada.press("ControlOrMeta+Shift+z")
    ada.button("Show").click()
    expect(seen_tab(ada)).to_have_text("Walk")
    ada.press("ControlOrMeta+z")
    ada.until(lambda: graph.middle("On tick", "60 times"), title)
    world.ben.run("delete", ids=[crate])
    expect(graph.node("Move").get_by_label("Object")).to_have_text("Missing")

    ada.press(",")
    expect(graph.node("Move").get_by_label("Object")).to_have_text("Crate")
    expect(graph.node("Move").get_by_label("Y", exact=True)).to_be_disabled()
    graph.drag(title, graph.spot(150, 400))
    assert graph.middle("On tick", "60 times") == title

    ada.press("n", "Alt+1")
    world.place(world.pond)
    ada.row("Pond").click()
    ada.press("ControlOrMeta+c")
    ada.asset("Walk").dblclick()
    ada.mouse.click(*title)
    ada.press("ControlOrMeta+c", "Alt+1")
    ada.page.evaluate(COPY_IMAGE, list(solid_png(GREEN)))
    ada.press("ControlOrMeta+v")
    expect(ada.asset("Pasted image 1")).to_be_visible()
    ada.create("Behavior", "Jump")
    expect(seen_tab(ada)).to_have_text("Jump")
