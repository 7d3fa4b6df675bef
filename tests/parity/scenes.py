"""Building a random project through real commands."""

import uuid
from contextlib import suppress

from editor.commands import Paste, copy
from editor.model.kinds import DEFINITION_PROPERTIES, KINDS, OBJECT_PROPERTIES
from editor.model.refusals import Refusal
from editor.project import Project
from tests.parity import tilemaps
from tests.parity.random_values import SHAPES, point, polygon, some_values, values

PEOPLE = ("ana", "ben")


class RandomProject:
    def __init__(self, rng):
        self.rng = rng
        self.project = Project(random_id=lambda: str(uuid.UUID(int=rng.getrandbits(128), version=4)))
        self.document = self.project.document
        self._define()

        containers = []
        for _ in range(rng.randint(2, 3)):
            container = self._asset("container", values(rng, ["sort_with_parent"]))
            self._fill(container, containers[-1:], rng.randint(2, 3))
            containers.append(container)
        self.scene = self._asset("scene", {"y_sorted_z": rng.choice([[], [0], [0, 1], [0, 0.1 + 0.2, -1]])})
        self._fill(self.scene, [containers[-1], rng.choice(containers)], rng.randint(6, 10))

        if rng.random() < 0.6:
            self._add_tilemap(rng.choice(containers))
        self._outline_frames()
        self._override_content(containers[-1])
        self._override_content(self.scene)
        for _ in range(8):
            self._edit(rng.choice([self.scene, self.scene, *containers]))
        for owner in (self.scene, rng.choice(containers)):
            self._group(owner)
        self._take_away()

    def _create(self, command, **fields):
        return self.project.create({"type": command, **fields})

    def _try(self, command, actor="script", **fields):
        """A random edit may break a rule. The shares that are asked of each feature catch one that always does."""
        try:
            return self.project.run({"type": command, **fields}, actor).created
        except Refusal as refusal:
            if refusal.code == "malformed":
                raise
            return []

    def _asset(self, kind, props):
        return self._create("create_asset", kind=kind, name=kind, props=props, folder=self.rng.choice(self.folders))

    def _define(self):
        rng = self.rng
        outer = self._create("create_folder", name="Art")
        self.folders = [None, outer, self._create("create_folder", name="__proto__", folder=outer)]
        image = self.project.add_image(b"large", 64, 48)
        self.sheet, self.texture = (self._asset("texture", {"file": image}) for _ in range(2))
        self.frames = self.project.run({"type": "cut_frames", "texture": self.sheet, "width": 32, "height": 24}).created
        grid = {"tile_width": rng.choice([16, 20, 70]), "margin": rng.randrange(3), "spacing": rng.randrange(3)}
        grid["columns"] = rng.choice([0, 0, 2, 5])
        self.tileset = self._asset("tileset", {"texture": self.texture, **grid})
        self.enum = self._create("create_enum", name="Mood", values=["calm", "toString"])
        self.class_ = self._create("create_class", name="Enemy", members={"health": 3, "__proto__": "plain"})

        animated = {"frames": rng.sample(self.frames, 2), "frame": rng.choice(self.frames)}
        text = ["text", "width", "font_size", "align", "vertical_align"]
        starts = [
            ("sprite", {"texture": self.texture}),
            ("sprite", {"frame": rng.choice(self.frames), "class": self.class_}),
            ("sprite", animated),
            ("text", values(rng, text)),
            ("text", values(rng, text)),
            *(("collider", {"shape": shape}) for shape in rng.sample(SHAPES, 3)),
            ("sprite", {"tileset": self.tileset, "tile": rng.randrange(10), "tiles": rng.choice([[], [4, 0]])}),
            (
                "sprite",
                {"tileset": self.tileset, "tile": 2**28 + rng.choice([0, 2, 2**14 + 2]), "color_key": "#010203"},
            ),
            ("particles", {"texture": self.texture}),
            *((kind, {}) for kind in rng.sample(["camera", "behavior", "rigidbody", "tilemap"], 3)),
        ]
        self.assets = []
        for kind, props in starts:
            extra = some_values(rng, DEFINITION_PROPERTIES[kind].keys() - {"enabled"}, rng.randrange(3))
            self.assets.append(self._asset(kind, extra | props))

    def _fill(self, owner, containers, count):
        rng = self.rng
        assets = containers + rng.choices([*self.assets, *self.assets[:3] * 2, None, None, None], k=count)
        rng.shuffle(assets)
        placed = []
        for asset in assets:
            parent = rng.choice([None, None, None, *placed[-1:] * 3, *placed[-3:]])
            placed.append(self._place(owner, asset, parent))
            if asset is None:
                placed += [self._place(owner, rng.choice(self.assets[:5]), placed[-1]) for _ in range(2)]

    def _place(self, owner, asset, parent):
        rng = self.rng
        known = OBJECT_PROPERTIES["empty" if asset is None else self.document[asset].kind]
        usual = [key for key in ("x", "y", "z", "rotation", "sort_children_by_y") if key in known]
        props = values(rng, [key for key in usual if rng.random() < (0.35 if key in ("z", "rotation") else 0.9)])
        props |= some_values(rng, known, rng.randrange(4))
        return self._create("place", into=owner, asset=asset, parent=parent, props=props)

    def _add_tilemap(self, container):
        rng = self.rng
        tilesets = [tilemaps.tileset(rng, self.project, texture) for texture in (self.sheet, self.texture)]
        tilemap = self._asset("tilemap", {})
        for _ in range(2):
            layer = self._create("create_layer", tilemap=tilemap, name="L", props=tilemaps.layer_values(rng, tilesets))
            for person in PEOPLE:
                self.project.run(tilemaps.stroke(rng, layer, tilesets), person)
        self._try("undo", "ana")
        if rng.random() < 0.3:
            self._try("delete", "ana", ids=[layer])
            self._try("undo", "ana")
        if rng.random() < 0.2:
            self._try(rng.choice(["duplicate", "delete"]), ids=[tilesets[1]])
        if rng.random() < 0.2:
            self._try("set", ids=[layer], props={"locked": True})
        for owner in (self.scene, container)[: rng.randint(1, 2)]:
            self._place(
                owner, tilemap, rng.choice([None, None, *(top.id for top in self.document.children(owner)[:1])])
            )

    def _outline_frames(self):
        rng = self.rng
        sprites = [item for item in self.project.objects(self.scene) if item.kind == "sprite" and "/" not in item.id]
        if sprites:
            props = {f"outline.{frame}": polygon(rng) for frame in rng.sample(self.frames, 3)} | {"shape": "frame"}
            self._create("place", into=self.scene, asset=self.assets[5], parent=rng.choice(sprites).id, props=props)

    def _override_content(self, owner):
        rng = self.rng
        content = [item for item in self.project.objects(owner) if "/" in item.id]
        for item in rng.choices(content, k=4):
            # All of them set x, so that an inner and an outer placement often override the same value.
            props = some_values(rng, OBJECT_PROPERTIES[item.kind], 2) | values(rng, ["x"])
            self._try("set", ids=[item.id], props=props)

    def _edit(self, owner):
        rng = self.rng
        objects = self.project.objects(owner)
        own = [item for item in objects if "/" not in item.id]
        if not own:
            return
        item, one, other = rng.choice(objects), rng.choice(own), rng.choice(own)
        command, fields = rng.choice(
            [
                ("set", {"ids": [item.id], "props": some_values(rng, OBJECT_PROPERTIES[item.kind], 3)}),
                ("set", {"ids": [item.id], "props": {"class": rng.choice([self.class_, None])}}),
                ("set", {"ids": [item.id], "props": {"user.link": self._link(other)}}),
                ("set", {"ids": [one.id], "props": {"user.link": self._link(item)}}),
                ("set", {"ids": [one.id], "props": {"source": {"__proto__": {"path": "cave.tmx"}}}}),
                ("reset", {"ids": [item.id], "keys": [*item.values.overrides][:2]}),
                ("reparent", {"ids": [one.id], "parent": rng.choice([None, other.id])}),
                ("reparent", {"ids": [one.id], "before": other.id}),
                ("set_z_index", {"ids": [one.id], "index": rng.randrange(3)}),
                ("duplicate", {"ids": [one.id]}),
                ("create_container", {"ids": [one.id], "name": "Made"}),
                ("delete", {"ids": [one.id]}),
                ("paste", {}),
                ("undo", {}),
                ("undo", {}),
                ("redo", {}),
            ]
        )
        if command == "paste":
            with suppress(Refusal):
                self.project.run(Paste(owner, copy(self.document, [item.id]), at=tuple(point(rng))))
        else:
            self._try(command, rng.choice(PEOPLE), **fields)

    def _link(self, item):
        nested = {"type": "class", "of": self.class_, "value": {"__proto__": "odd"}}
        mood = {"type": "enum", "of": self.enum, "value": "toString"}
        tile = {"type": "tile", "value": {"tileset": self.tileset, "tile": 2}}
        target = {"type": "object", "value": item.id}
        return self.rng.choice([target, target, {"type": "list", "value": [nested, mood, tile, target]}])

    def _group(self, owner):
        tops = [record.id for record in self.document.children(owner)]
        if len(tops) < 3:
            return
        members = self.rng.sample(tops, self.rng.randint(2, len(tops) - 1))
        group = self._create("group", ids=members, name="Group")
        if self.rng.random() < 0.7:
            # The member returns to where it stood, and the rest of its group has gone elsewhere.
            self._try("delete", "ana", ids=members[:1])
            self._try("move_group", "ben", group=group, before=self.rng.choice([None, *tops]))
            self._try("undo", "ana")
        outside = [top for top in tops if top not in members]
        if self.rng.random() < 0.5:
            # Two people put an object first in turn, and both get the same order key.
            self._try("restack", "ana", ids=outside[:1], to="back")
            self._try("delete", "ana", ids=outside[:1])
            self._try("restack", "ben", ids=[outside[-1]], to="back")
            self._try("undo", "ana")
            self._try("group", ids=outside[-1:], name="Second")

    def _take_away(self):
        rng = self.rng
        if rng.random() < 0.4:
            self._try("set", ids=[self.sheet], props={"file": self.project.add_image(b"small", 40, 24)})
        elif rng.random() < 0.3:
            self._try("set", ids=[self.sheet], props={"file": self.project.add_image(b"wide", 96, 48)})
        for target in (self.texture, rng.choice(self.frames), self.class_, rng.choice(self.assets)):
            if rng.random() < 0.25:
                self._try("delete", ids=[target])

    def owners(self):
        return [asset.id for asset in self.document.assets() if KINDS[asset.kind].holds_objects]
