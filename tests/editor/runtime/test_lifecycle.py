"""Building, mounting, rebuilding and signals."""

import gc
import weakref

import pytest

from editor.runtime import Camera, Node, Scene, Signal
from tests.editor.runtime.nodes import Built, names, telling, told


def test_build_runs_each_time_a_node_enters_a_scene(root):
    builds = []
    node = root.add(Built(lambda node: builds.append(node.add(Node()))))
    assert builds == []

    Scene(root)
    assert node.children == builds
    node.remove()
    assert (node.mounted, builds[0].mounted, node.children) == (False, False, [])
    root.add(node)
    assert node.children == [builds[1]]


def test_a_move_within_a_scene_builds_nothing_and_one_to_another_does(root):
    scenes = []
    node, shelf = root.add(Built(lambda node: scenes.append(node.scene))), root.add(Node())
    first, second = Scene(root), Scene(Node())

    shelf.add(node)
    assert (scenes, root.children, node.parent) == ([first], [shelf], shelf)
    second.root.add(node)
    assert (scenes, shelf.children) == ([first, second], [])


def test_ticks_and_draws_run_as_registered_and_trash_in_reverse():
    log = []

    def build(node):
        for name in "ab":
            node.tick(lambda dt, name=name: log.append(f"{name}{dt}"))
            node.draw(lambda canvas, name=name: log.append(name.upper()))
            node.debug_draw(lambda canvas, name=name: log.append(f"{name}?"))
            node.trash(lambda name=name: log.append(f"-{name}"))

    scene = Scene(Built(build))
    scene.update(0.5)
    scene.draw()
    assert told(log) == "a0.5 b0.5 A B"
    scene.debug = True
    scene.draw()
    scene.close()
    assert told(log) == "A a? B b? -b -a"


def test_a_rebuild_doubles_nothing_and_keeps_what_came_from_outside(root):
    log, bell = [], Signal()

    def build(node):
        node.add(telling(log, "inner"))
        node.parent.add(telling(log, "shadow"))
        kept.tick(lambda dt: log.append("lent"))
        node.tick(lambda dt: log.append("own"))
        node.trash(lambda: log.append("trash"))
        bell.watch(lambda: log.append("ring"))

    node = root.add(Built(build))
    kept = node.add(telling(log, "kept"))
    scene = Scene(root)
    node.tick(lambda dt: log.append("outside"))

    for _ in range(3):
        node.rebuild()
    assert told(log) == "trash trash trash"
    scene.update(1)
    bell.emit()
    assert told(log) == "outside own kept lent inner shadow ring"
    node.remove()
    assert (root.children, names(node.children), len(bell)) == ([], "kept", 0)


def test_what_a_rebuild_drops_is_not_kept_alive(root):
    bell = Signal()
    node = root.add(Built(lambda node: node.add(Built(lambda child: bell.watch(child.to_front)))))
    scene = Scene(root)
    first = weakref.ref(node.children[0])

    scene.update(1)
    node.rebuild()
    gc.collect()

    assert (first(), len(bell)) == (None, 1)


def test_a_child_that_has_been_taken_elsewhere_outlives_its_maker_whole(root):
    log = []
    chest = root.add(Built(lambda node: node.add(telling(log, "coin"))))
    scene = Scene(root)

    root.add(chest.children[0])
    chest.remove()
    scene.update(1)

    assert told(log) == "coin"


def test_a_child_is_built_after_its_parent_has_set_it_up():
    seen = []

    def build(node):
        child = node.add(Built(lambda child: seen.append(child.x)))
        child.x = 7
        child.on_mount.watch(lambda: seen.append("mounted"))

    Scene(Built(build)).root.rebuild()

    assert seen == [7, "mounted", 7, "mounted"]


def test_signals_tell_of_entering_resizing_and_leaving(root):
    log = []

    def build(node):
        node.on_mount.watch(lambda: log.append(f"+{node.name}"))
        node.on_scene_resize.watch(lambda width, height: log.append(f"{node.name}{width}x{height}"))
        node.on_unmount.watch(lambda: log.append(f"-{node.name}/{node.parent.name}"))

    outer = root.add(Built(build, name="a"))
    outer.add(Built(build, name="b", enabled=False))
    scene = Scene(root, 4, 3)
    assert told(log) == "+a a4x3 +b b4x3"
    scene.size = (4, 3)
    scene.size = (8, 6)
    assert told(log) == "a8x6 b8x6"
    root.remove(outer)
    scene.size = (2, 2)
    assert told(log) == "-b/a -a/root"
    root.add(outer)
    assert told(log) == "+a a2x2 +b b2x2"


def test_a_watcher_that_stops_another_or_adds_one_disturbs_no_emit():
    log, bell = [], Signal()
    bell.watch(lambda: (stop(), bell.watch(lambda: log.append("late"))))
    stop = bell.watch(lambda: log.append("stopped"))
    bell.watch(lambda: log.append("last"))

    bell.emit()
    assert told(log) == "last"
    bell.emit()
    assert told(log) == "last late"


def test_what_a_watcher_registers_belongs_to_no_build_that_happened_to_emit(root):
    log, bell = [], Signal()
    bell.watch(lambda: root.add(telling(log, "answer")))
    scene = Scene(root)

    root.add(Built(lambda node: bell.emit())).remove()
    scene.update(1)

    assert told(log) == "answer"


def test_a_failing_trash_callback_spares_no_other(root):
    log = []

    def build(node):
        node.trash(lambda: log.append(node.name))
        node.trash(lambda: 1 / 0)

    outer = root.add(Built(build, name="outer"))
    inner = outer.add(Built(build, name="inner"))
    Scene(root)

    with pytest.raises(ZeroDivisionError):
        outer.remove()
    assert (told(log), root.children, outer.mounted, inner.mounted) == ("inner outer", [], False, False)


def test_a_rebuild_mends_a_build_that_failed_halfway(root):
    log, divisor = [], [0]
    scene = Scene(root)
    node = Built(lambda node: (node.add(telling(log, "half")), 1 / divisor[0]))
    with pytest.raises(ZeroDivisionError):
        root.add(node)

    divisor[0] = 1
    node.rebuild()
    scene.update(1)

    assert told(log) == "half"


def test_callbacks_may_remove_or_save_nodes_while_they_come_and_go(root):
    log = []
    Scene(root)

    root.add(Built(lambda node: (node.trash(lambda: log.append("tidied")), node.remove())))
    assert (told(log), root.children) == ("tidied", [])

    ship = root.add(Built(lambda node: node.trash(node.remove)))
    pilot = ship.add(Built(lambda node: log.append("built")))
    pilot.on_unmount.watch(lambda: root.add(pilot))
    ship.remove()
    assert (told(log), root.children, pilot.mounted, ship.mounted) == ("built built", [pilot], True, False)


def test_a_very_deep_tree_mounts_ticks_and_leaves():
    log, top = [], Node()
    bottom = top
    for _ in range(1500):
        bottom = bottom.add(Node(x=1))
    bottom = bottom.add(telling(log, "deep", width=1, height=1))

    scene = Scene(top)
    scene.update(1)
    assert (told(log), top.hit(1500, 0)) == ("deep", bottom)
    scene.close()
    assert not bottom.mounted


def test_mistakes_are_named_and_change_nothing(root):
    child, other = root.add(Node(name="child")), Scene(Node(name="top")).root
    mistakes = {
        "<Node 'root'> cannot go inside itself": lambda: child.add(root),
        "<Node 'top'> is the root of a scene": lambda: root.add(other),
        "<Node 'top'> is not a child of <Node 'root'>": lambda: root.remove(other),
        "Only a Node can be added": lambda: root.add(Node),
        "<Node 'child'> is already in a tree": lambda: Scene(child),
        "<Node 'child'> is in no scene": lambda: child.scene,
        "Give the function itself, not None": lambda: child.tick(None),
        "Node takes no hight": lambda: Node(hight=3),
        "x must be finite, not nan": lambda: setattr(child, "x", float("nan")),
        "y must be finite, not '3'": lambda: Node(y="3"),
        "A frame takes 0 seconds or more": lambda: other.scene.update(-1),
        "whole number of pixels": lambda: Scene(root, 0, 10),
        "from inside its own build": lambda: Scene(Built(Node.rebuild)),
    }
    for message, mistake in mistakes.items():
        with pytest.raises((TypeError, ValueError), match=message):
            mistake()
    assert (root.children, root.parent, root.mounted, child.x) == ([child], None, False, 0)


def test_a_rebuild_puts_its_children_where_the_last_ones_were(root):
    reused = Node(name="well")
    level = root.add(Built(lambda node: [node.add(one) for one in (Node(name="ground"), reused, Node(name="trees"))]))
    level.add(Node(name="sky"))
    Scene(root)
    level.add(Node(name="hero"))

    level.rebuild()

    assert names(level.children) == "sky ground well trees hero"


def test_a_rebuild_asked_for_during_a_rebuild_doubles_nothing(root):
    node = root.add(Built(lambda node: node.add(Built(lambda row: row.trash(node.rebuild), name="row"))))
    Scene(root)

    node.rebuild()

    assert names(node.children) == "row"


def test_a_failing_trash_callback_does_not_stop_a_rebuild(root):
    node = root.add(Built(lambda node: (node.add(Node()), node.trash(lambda: 1 / 0))))
    Scene(root)

    with pytest.raises(ZeroDivisionError):
        node.rebuild()

    assert [child.mounted for child in node.children] == [True]


def test_a_failing_build_keeps_no_sibling_out_of_the_scene(root):
    log, scene = [], Scene(root)
    level = Built(lambda node: (node.add(Built(lambda _: 1 / 0)), node.add(telling(log, "sound"))))

    for enter in (lambda: root.add(level), level.rebuild):
        with pytest.raises(ZeroDivisionError):
            enter()
        scene.update(1)
        assert told(log) == "sound"


def test_a_scene_that_fails_to_start_lets_go_of_its_tree(root):
    bell, divisor = Signal(), [0]
    root.add(Built(lambda node: (bell.watch(print), 1 / divisor[0])))

    with pytest.raises(ZeroDivisionError):
        Scene(root)
    assert (root.mounted, len(bell)) == (False, 0)
    divisor[0] = 1
    assert Scene(root).root.mounted


def test_a_node_put_into_one_that_is_leaving_leaves_too(root):
    passenger, ship = root.add(Node()), root.add(Node())
    ship.on_unmount.watch(lambda: ship.add(passenger))
    Scene(root)

    ship.remove()

    assert (passenger.parent, passenger.mounted) == (ship, False)


def test_a_node_that_removes_itself_is_called_no_more(root):
    log, scene = [], Scene(root)
    quitter = Built(Node.remove)
    quitter.on_mount.watch(lambda: log.append("mounted"))
    root.add(quitter)
    root.add(Built(lambda node: (node.draw(lambda canvas: node.remove()), node.debug_draw(log.append))))

    scene.debug = True
    scene.draw()

    assert (log, root.children) == ([], [])


def test_a_camera_outlives_the_build_that_made_it(root):
    maker = root.add(Built(lambda node: node.add(Camera())))
    scene = Scene(root)
    camera = root.add(maker.children[0])
    maker.remove()

    camera.remove()
    assert scene.camera is None
    root.add(camera)
    assert scene.camera is camera


@pytest.mark.parametrize("change", [Node.remove, Node.to_back, lambda node: node.parent.add(Node())])
def test_a_sort_refuses_changes_to_its_list_and_loses_no_child(root, change):
    nodes = [root.add(Node(y=-number)) for number in range(4)]
    Scene(root)

    for way in ({"key": lambda node: change(node) and 0}, {"before": lambda one, other: change(one)}):
        with pytest.raises(ValueError, match="while they are being sorted"):
            root.sort_children(**way)
        assert (root.children, all(node.mounted for node in nodes)) == (nodes, True)
    nodes[0].remove()
    assert root.children == nodes[1:]


def test_a_callback_cannot_turn_a_move_into_a_loop(root):
    coin, purse = root.add(Node()), Node()
    coin.on_unmount.watch(lambda: coin.add(purse))
    Scene(root)

    with pytest.raises(ValueError, match="cannot go inside itself"):
        purse.add(coin)
    assert (coin.parent, purse.parent) == (None, coin)


def test_a_node_that_a_callback_saves_from_a_move_stays_saved(root):
    coin, purse = root.add(Node(name="coin")), Node()
    coin.on_unmount.watch(lambda: shelf.add(coin))
    shelf = Scene(root).root.add(Node(name="shelf"))

    with pytest.raises(ValueError, match="A callback put <Node 'coin'> into <Node 'shelf'>"):
        purse.add(coin)
    assert (coin.parent, coin.mounted) == (shelf, True)


def test_a_node_that_leaves_and_returns_during_its_build_is_not_doubled(root):
    log, scene, bell = [], Scene(root), Signal()
    stop = bell.watch(lambda: (stop(), node.remove(), root.add(node)))

    def build(node):
        node.tick(lambda dt: log.append("tick"))
        bell.emit()

    node = Built(build)
    node.on_mount.watch(lambda: log.append("mounted"))
    root.add(node)
    scene.update(1)

    assert told(log) == "mounted tick"
