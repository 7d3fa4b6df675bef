"""A world as a draw list, in the scene model's draw order."""

from typing import Any, NamedTuple

import numpy as np

from editor.geometry.boxes import Box
from editor.geometry.matrix import Matrix, multiply, shifted
from editor.model.records import Id, Props
from editor.runtime.animations import AnimatedTilesets
from editor.runtime.canvas import Canvas
from editor.runtime.drawing import record_into
from editor.runtime.play.emitter import Emitter
from editor.runtime.play.entity import Entity
from editor.runtime.play.frame import PlainLayer
from editor.runtime.play.world import World
from editor.scene.draw_list import in_draw_order, object_quads, with_parallax
from editor.scene.draw_order import EACH_TILE
from editor.scene.objects import WHITE, SceneObject
from editor.scene.pictures import Picture, picture, shown_frame, shown_tile
from editor.scene.quads import DrawList, Gathered, Quad
from editor.scene.tile_layers import LayerTiles, seen_from


class Painted(NamedTuple):
    quads: DrawList
    keys: np.typing.NDArray[np.uint32]
    layers: list[PlainLayer]


class Painter:
    def __init__(self, world: World) -> None:
        self._world = world
        self.forget_pictures()
        world.on_change.watch(lambda entity: self._still.pop(entity, None))

    def forget_pictures(self) -> None:
        """After an edit."""
        self._tilesets = AnimatedTilesets(self._world.document)
        self._still: dict[Entity, list[Quad]] = {}
        """The quads of those that look the same in every frame."""
        self._pictures: dict[tuple[Any, ...], Picture | None] = {}
        self._layers: dict[Id, tuple[AnimatedTilesets, LayerTiles]] = {}

    def paint(self, area: Box, all_tiles: bool) -> Painted:
        """In the world. Without `all_tiles`, plain layers are only named."""
        world, gathered = self._world, Gathered(area)
        if self._tilesets.go_to(world.scene.time * 1000):
            self._pictures.clear()
            self._still.clear()
        (drawn, entities), center = world.drawn(area), world.center
        by_feet = {slot.z for _, slot in drawn if slot.feet == EACH_TILE}
        drifts, keys = np.zeros(len(drawn)), [0] * len(drawn)
        plain: list[PlainLayer] = []
        for part, (item, slot) in enumerate(drawn):
            entity = entities[item]
            matrix = item.chain if item.parallax == (1, 1) else with_parallax(item, center)
            if isinstance(entity, Emitter):
                self._add_particles(gathered, entity, matrix, part)
            elif entity.kind != "tilemap":
                still = self._still.get(entity)
                # The corner of an endless picture jumps by whole copies, so there is nothing to glide between.
                keys[part] = entity.key if still or not _endless(entity.props) else 0
                for quad in still or self._quads_of(entity, matrix, area):
                    gathered.add(matrix, *quad, part)
            elif seen := seen_from(matrix, area):
                tilesets, tiles = self._tiles_of(item)
                if all_tiles or tilesets.animates or slot.z in by_feet:
                    drifts[part] = matrix[5] - item.chain[5]
                    gathered.add_tiles(matrix, tiles.laid(seen), item.color, part)
                else:
                    plain.append(PlainLayer(part, entity.key, item.record.id, matrix, item.color))
        quads = in_draw_order(gathered, drawn, drifts)
        parts = quads.part[quads.look]
        plain = [layer._replace(before=int(np.count_nonzero(parts < layer.before))) for layer in plain]
        return Painted(quads, np.array(keys, np.uint32)[parts], plain)

    def add_guests(self, quads: Gathered, view: Matrix) -> None:
        """On the screen: what callbacks and plain nodes among the entities draw."""
        for host in self._world.active_hosts():
            color = host.placed.color if isinstance(host, Entity) else WHITE
            for callback in host._draw_fns:
                callback(Canvas(quads, view, multiply(view, host.world_matrix), color))
            for guest in host.guests:
                record_into(quads, guest, view)

    def _quads_of(self, entity: Entity, matrix: Matrix, area: Box) -> list[Quad]:
        props = entity.shown_props
        shown = self._picture(props) if entity.kind == "sprite" else None
        quads = list(object_quads(entity.placed, shown, matrix, area))
        if props is entity.props and not _endless(props):
            self._still[entity] = quads
        return quads

    def _picture(self, props: Props) -> Picture | None:
        tile = shown_tile(props)
        key = (tile, shown_frame(props), props["texture"], props.get("color_key"))
        if key not in self._pictures:
            self._pictures[key] = self._tilesets.still(*tile) if tile else picture(self._world.document, props)
        return self._pictures[key]

    def _add_particles(self, gathered: Gathered, emitter: Emitter, matrix: Matrix, part: int) -> None:
        if emitter.swarm:
            centers, sizes, colors = emitter.swarm.squares(emitter.emission)
            x, y = emitter.world_position
            drift = shifted((1, 0, 0, 1, 0, 0), matrix[4] - x, matrix[5] - y)
            gathered.add_squares(
                drift, self._picture(emitter.props), centers, sizes, colors * emitter.placed.color, part
            )

    def _tiles_of(self, layer: SceneObject) -> tuple[AnimatedTilesets, LayerTiles]:
        document, key, now = self._world.document, layer.record.id, self._world.scene.time * 1000
        tilesets, tiles = self._layers.get(key) or (AnimatedTilesets(document), None)
        if tilesets.go_to(now) or tiles is None:
            tiles = LayerTiles(tilesets, layer.props, document.cells[key])
            self._layers[key] = (tilesets, tiles)
        return tilesets, tiles


def _endless(props: Props) -> bool:
    return bool(props.get("endless_x") or props.get("endless_y"))
