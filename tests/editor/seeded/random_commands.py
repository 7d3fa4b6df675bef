"""Random commands of every type, most of which make sense in the project as it is."""

import random
import uuid
from itertools import product
from typing import get_args

from editor import commands as c
from editor.commands.assets import ASSET_KINDS
from editor.model.graph_nodes import NODE_TYPES, fits
from editor.model.kinds import KINDS, properties_of
from editor.model.tiles import Tile
from editor.scene.snap_context import SnapContext, WorkPlane
from editor.scene.values import values_of
from tests.editor.checked_project import CheckedProject

TYPES = {command.__struct_config__.tag for command in get_args(c.AnyCommand)}
HISTORY = {"undo", "redo", "revert"}
EDITS = sorted(TYPES - HISTORY - {"set_view_settings"})
"""Those that are a step of undo."""
STRUCTURAL = ["place", "reparent", "delete", "create_container", "group", "join_group", "restack", "move", "batch"]
"""The edits that get in the way of each other's undo most."""

_WEIGHTS = {"place": 6, "reparent": 8, "set": 5, "create_asset": 2, "delete": 3, "create_container": 3, "batch": 3,
            "group": 2, "paste": 2, "paint": 6, "connect": 3}  # fmt: skip
_NOBODY = str(uuid.UUID(int=0))


def random_transform(rng: random.Random, kind: str) -> dict:
    props = {"x": rng.uniform(-200, 200), "y": rng.randint(-3, 3) * 50, "z": rng.choice([0, 0, 1, -2, 0.5])}
    if KINDS[kind].turns:
        props |= {
            "rotation": rng.choice([0, 90, 180, rng.uniform(-720, 720)]),
            "scale": rng.choice([1, 2, rng.uniform(0.3, 3)]),
            "mirror_x": rng.random() < 0.4,
            "mirror_y": rng.random() < 0.4,
        }
    return {key: value for key, value in props.items() if rng.random() < 0.6}


class RandomCommands:
    """A method for each type of command, named by it."""

    def __init__(self, project: CheckedProject, rng: random.Random) -> None:
        self.project, self.rng = project, rng
        self.files = [project.add_image(bytes([size]), size, size) for size in (16, 32, 48)]
        self.clipboard = c.Clipboard(None, [])
        self.owner = project.scene
        project.asset("texture", file=self.files[0])
        project.place("sprite", into=project.asset("container"))
        project.asset("container")
        top = [project.place(kind, y=-index) for index, kind in enumerate(["sprite", "camera", "empty", "sprite"])]
        project.place("collider", parent=top[0], width=8)
        project.run(c.Group(top[1:3], "Group"))
        tileset = project.asset("tileset", texture=project.asset("texture", file=self.files[2]))
        project.run(c.CreateTerrain(project.create(c.CreateTerrainSet(tileset, "Ground")), "Grass"))
        menu = project.asset("menu")
        project.run(c.CreateButton(menu, "Quit", {"neighbours_up": [project.create(c.CreateButton(menu, "Play"))]}))
        tilemap = project.document[project.place("tilemap")].asset
        project.run(c.Paint(project.create(c.CreateLayer(tilemap, "Floor")), [c.Daub([(0, 0)], (Tile(tileset, 0),))]))
        behavior = project.asset("behavior")
        tick, move, _ = (project.create(c.CreateNode(behavior, kind)) for kind in ("on_tick", "move", "arithmetic"))
        project.run(c.Connect(tick, "next", move, "in"))

    def edit(self, names: list[str] = EDITS) -> c.Command:
        [name] = self.rng.choices(names, [_WEIGHTS.get(name, 1) for name in names])
        return self.of_type(name)

    def of_type(self, name: str) -> c.Command:
        # People keep to one scene for a while, which is when their edits meet.
        if self.owner not in self.project.document or self.rng.random() < 0.25:
            self.owner = self._one("asset", *self.rng.choice([["scene"], ["scene", "container"]]))
        if self.owner == _NOBODY:
            return c.CreateAsset("scene", "Level")
        return getattr(self, name)()

    def _all(self, record_type, *kinds) -> list[str]:
        records = self.project.document.records.values()
        return [record.id for record in records if record.type == record_type and (not kinds or record.kind in kinds)]

    def _one(self, record_type, *kinds) -> str:
        return self._some(self._all(record_type, *kinds))[0]

    def _some(self, ids: list[str], most: int = 3) -> list[str]:
        return self.rng.sample(ids, self.rng.randint(1, min(most, len(ids)))) if ids else [_NOBODY]

    def _maybe(self, value):
        return value if self.rng.random() < 0.6 and value != _NOBODY else None

    def _own(self, most: int = 3, top: bool = False) -> list[str]:
        places = ((found, self.project.document[found].place) for found in self._all("object"))
        return self._some([found for found, at in places if at.owner == self.owner and not (top and at.parent)], most)

    def _shown(self, most: int = 3) -> list[str]:
        return self._some([item.id for item in self.project.objects(self.owner)], most)

    def _group(self) -> str:
        return self._some([group.id for group in self.project.document.children(self.owner, "group")])[0]

    def _new_id(self):
        return self._maybe(uuid.UUID(int=self.rng.getrandbits(128)))

    def _point(self):
        return (self.rng.randint(-99, 99), self.rng.uniform(-99, 99))

    def _snap(self):
        elements = self._some(["increment", "absolute_grid", "vertex", "edge", "edge_center", "surface"])
        base = self.rng.choice(["origin", "center", "active", "closest", "grabbed"])
        plane = self._maybe(WorkPlane(10, self._point(), 30))
        return self._maybe(self._maybe(SnapContext(elements=set(elements), base=base, plane=plane, vertex_radius=50)))

    def _user_value(self):
        plain = [
            self.rng.randint(0, 2),
            {"type": "object", "value": self._maybe(self._shown(1)[0])},
            {"type": "enum", "of": self._one("enum"), "value": "a"},
            {"type": "class", "of": self._one("class"), "value": {"hp": self.rng.randint(0, 2)}},
            {"type": "tile", "value": {"tileset": self._one("asset", "tileset"), "tile": 3}},
        ]
        return self.rng.choice([*plain, plain[1], {"type": "list", "value": plain[:2]}])

    def _props(self, target: str) -> dict:
        if target == _NOBODY:
            return {}
        record = values_of(self.project.document, target).record
        props = random_transform(self.rng, record.kind) | {
            "offset_x": self.rng.choice([0, 300]),
            "enabled": self.rng.random() < 0.8,
            "texture": self._maybe(self._one("asset", "texture")),
            "frames": self._all("frame")[:2],
            "class": self._maybe(self._one("class")),
            "file": self.rng.choice(self.files),
            "tint": "#f80",
            "width": self.rng.choice([8, 32]),
            "shape": self.rng.choice(["circle", "polygon", "polyline", "frame", "point"]),
            "sort_with_parent": self.rng.random() < 0.5,
            "sort_children_by_y": True,
            "grid": self.rng.choice(["orthogonal", "isometric", "staggered", "hexagonal"]),
            "y_sorted": self.rng.random() < 0.5,
            "legend": self._maybe(self._one("asset", "tileset")),
            "focus": self._maybe(self._one("button")),
            "tile_width": self.rng.choice([8, 16]),
        }
        props = {key: value for key, value in props.items() if key in properties_of(record)}
        props |= {"user.link": self._user_value(), "source": {"id": 7, "extra": [1]}}
        return {key: props[key] for key in self._some(list(props), 4)}

    def _anything(self) -> str:
        return self._shown(1)[0] if self.rng.random() < 0.75 else self._some(list(self.project.document.records))[0]

    def create_asset(self):
        kind = self.rng.choice([*ASSET_KINDS, "container", "sprite", "tileset"])
        props = {"sprite": {"texture": self._one("asset", "texture")}, "texture": {"file": self.files[1]}}.get(kind, {})
        return c.CreateAsset(kind, kind, props, self._maybe(self._one("folder")), new_id=self._new_id())

    def create_folder(self):
        return c.CreateFolder("Folder", self._maybe(self._one("folder")))

    def move_to_folder(self):
        return c.MoveToFolder([self._one(self.rng.choice(["asset", "folder"]))], self._maybe(self._one("folder")))

    def create_enum(self):
        return c.CreateEnum("Letter", ["a", "b"])

    def create_class(self):
        return c.CreateClass("Enemy", {"hp": 1, "link": self._user_value()})

    def rename_enum_value(self):
        return c.RenameEnumValue(self._one("enum"), self.rng.choice("ab"), self.rng.choice("abc"))

    def rename_property(self):
        records = self.project.document.records.values()
        defined = [(record.id, key) for record in records for key in record.props if key.startswith("user.")]
        target, key = self.rng.choice(defined or [(_NOBODY, "user.hp")])
        return c.RenameProperty([target], key.removeprefix("user."), self.rng.choice(["hp", "health", "link"]))

    def create_frame(self):
        return c.CreateFrame(self._one("asset", "texture"), "Frame", 0, 0, 8, 8)

    def cut_frames(self):
        return c.CutFrames(self._one("asset", "texture"), 16, 16)

    def place(self):
        kinds = self.rng.choice([["container"], ["sprite"], [kind for kind in KINDS if KINDS[kind].placeable]])
        asset = None if self.rng.random() < 0.15 else self._one("asset", *kinds)
        props = random_transform(self.rng, getattr(self.project.document.get(asset), "kind", "empty"))
        return c.Place(self.owner, asset, self._maybe(self._own(1)[0]), props, self._snap(), new_id=self._new_id())

    def delete(self):
        return c.Delete(self._own(2) if self.rng.random() < 0.7 else self._some(list(self.project.document.records), 2))

    def duplicate(self):
        return c.Duplicate(self._own() if self.rng.random() < 0.8 else [self._one("asset")], *self._point())

    def paste(self):
        if self.rng.random() < 0.6 and (ids := self._shown()) != [_NOBODY]:
            self.clipboard = c.copy(self.project.document, ids)
        return c.Paste(self.owner, self.clipboard, self._shown(2), self._maybe(self._point()), self._snap())

    def set(self):
        target = self._anything()
        return c.Set([target], self._props(target))

    def reset(self):
        target = self._anything()
        return c.Reset([target], [*self._props(target)])

    def rename(self):
        return c.Rename([self._anything()], self.rng.choice("ABC"))

    def move(self):
        return c.Move(self._shown(), *self._point(), snap=self._snap(), grabbed=self._maybe(self._point()))

    def align(self):
        return c.Align(self._shown(), self.rng.choice(["left", "middle", "bottom"]))

    def distribute(self):
        return c.Distribute(self._shown(6), self.rng.choice("xy"))

    def reparent(self):
        return c.Reparent(self._own(2), self._maybe(self._own(1)[0]), self._maybe(self._maybe(self._own(1)[0])))

    def set_z_index(self):
        return c.SetZIndex(self._own(), self.rng.randint(-1, 5))

    def restack(self):
        return c.Restack(self._own(), self.rng.choice(["front", "back", "forward", "backward"]))

    def sort_by_y(self):
        return c.SortByY(self.rng.choice([self.owner, self._group(), *self._own(1)]))

    def group(self):
        return c.Group(self._own(top=True), "Group", new_id=self._new_id())

    def join_group(self):
        return c.JoinGroup(self._own(top=True), self._group(), self._maybe(self._maybe(self._own(1, top=True)[0])))

    def leave_group(self):
        return c.LeaveGroup(self._own(top=True))

    def ungroup(self):
        return c.Ungroup(self._group())

    def move_group(self):
        return c.MoveGroup(self._group(), self._maybe(self.rng.choice([self._group(), *self._own(1, top=True)])))

    def create_container(self):
        return c.CreateContainer(self._own(), "Container", new_id=self._new_id())

    def add_collider(self):
        return c.AddCollider(self._one("object", "sprite"), self._maybe(self._one("asset", "collider")))

    def fit_to_sprite(self):
        return c.FitToSprite([self._one("object", "collider")])

    def create_layer(self):
        return c.CreateLayer(self._one("asset", "tilemap"), "Layer", {"z": self.rng.randint(0, 1)})

    def move_layer(self):
        return c.MoveLayer(self._one("layer"), self._maybe(self._one("layer")))

    def paint(self):
        tile = Tile(self._one("asset", "tileset"), self.rng.randint(0, 1), flip_x=self.rng.random() < 0.3)
        contents = [{}, {"value": 2}, {"tiles": (tile,)}, {"tiles": (tile, tile)}]
        spots = [(x, y) for x in (-1, 0, 1, 40) for y in (-1, 0)]
        daubs = [c.Daub(self.rng.sample(spots, 3), **content) for content in self.rng.sample(contents, 2)]
        return c.Paint(self._one("layer"), daubs)

    def define_tiles(self):
        labels = {f"terrain.{self._one('terrain_set')}": [self._maybe(self._one("terrain")), *[None] * 7]}
        props = self.rng.choice([{"solid": True}, {"animation": [[1, 100], [0, 100]]}, {"user.hp": 1}, labels])
        return c.DefineTiles(self._one("asset", "tileset"), self.rng.sample(range(3), 2), props)

    def create_shape(self):
        return c.CreateShape(self._one("asset", "tileset"), self.rng.randint(0, 2), {"width": 8, "height": 4})

    def create_terrain_set(self):
        return c.CreateTerrainSet(self._one("asset", "tileset"), "Ground")

    def create_terrain(self):
        return c.CreateTerrain(self._one("terrain_set"), "Grass")

    def create_button(self):
        menu = self._one("asset", "menu")
        others = [button.id for button in self.project.document.children(menu, "button")]
        props = {"neighbours_down": others[-2:], "up_texture": self._maybe(self._one("asset", "texture"))}
        return c.CreateButton(menu, "Button", props, new_id=self._new_id())

    def create_menu_image(self):
        return c.CreateMenuImage(self._one("asset", "menu"), "Image", {"frame": self._maybe(self._one("frame"))})

    def move_menu_item(self):
        record_type = self.rng.choice(["button", "button", "menu_image"])
        return c.MoveMenuItem(self._one(record_type), self._maybe(self._one(record_type)))

    def create_node(self):
        kind = self.rng.choice([self.rng.choice(list(NODE_TYPES)), "move", "arithmetic"])
        props = {"object": self._maybe(self._shown(1)[0]), "asset": self._maybe(self._one("asset", "sprite"))}
        props = {prop.key: props[prop.key] for prop in NODE_TYPES[kind].properties if prop.key in props}
        return c.CreateNode(self._one("asset", "behavior"), kind, props | {"left": 16}, new_id=self._new_id())

    def _nodes(self, most: int) -> list[str]:
        behavior = getattr(self.project.document.get(self._one("graph_node")), "place", None)
        return self._some(
            [node for _, node in self.project.document.entries(behavior and behavior.owner, "graph_node")], most
        )

    def connect(self):
        nodes = list(filter(None, map(self.project.document.get, self._nodes(4))))
        choices = [
            (giver.id, output.key, taker.id, taken.key)
            for giver, taker in product(nodes, repeat=2)
            for output, taken in product(NODE_TYPES[giver.kind].outputs, NODE_TYPES[taker.kind].inputs)
            if fits(output.type, taken.type)
        ]
        return c.Connect(*self.rng.choice(choices or [(_NOBODY, "next", _NOBODY, "in")]), new_id=self._new_id())

    def paste_nodes(self):
        nodes = [node for node in self._nodes(4) if node != _NOBODY]
        return c.PasteNodes(self._one("asset", "behavior"), c.copy_nodes(self.project.document, nodes), *self._point())

    def set_settings(self):
        return c.SetSettings({"symbol_scale": self.rng.choice([0.5, 1, 2])})

    def set_view_settings(self):
        return c.SetViewSettings(self.rng.choice([{"game_scale": "fit"}, {"camera_name": self.rng.random() < 0.5}]))

    def batch(self):
        names = self.rng.choices(STRUCTURAL * 4 + EDITS, k=4)
        return c.Batch([getattr(self, name)() for name in names[: self.rng.randint(2, 4)] if name != "batch"])

    def undo(self):
        return c.Undo()

    def redo(self):
        return c.Redo()

    def revert(self):
        latest = self.project.state.seq
        return c.Revert(self.rng.randint(max(1, latest - 15), latest), overwrite=self.rng.random() < 0.5)
