"""The entity of a behavior object. Each tick it fires those of its graph's events that are due."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, cast

from editor.model.records import Id
from editor.runtime.behaviors.actions import ACTIONS
from editor.runtime.behaviors.flow import Flow, Outputs
from editor.runtime.behaviors.graph import GraphNode
from editor.runtime.behaviors.questions import QUESTIONS
from editor.runtime.input import Button, Controller
from editor.runtime.play.entity import Entity

if TYPE_CHECKING:
    from editor.runtime.play.game import Game


@dataclass
class _Setup:
    """What an On start or On player joins has done. It is taken back and done again if an edit changes its meaning."""

    meaning: list[Any]
    done_for: set[int] = field(default_factory=set)
    spawned: list[Entity] = field(default_factory=list)


class Behavior(Entity):
    @cached_property
    def outputs(self) -> dict[Id, Outputs]:
        """What each event and action gave when it last ran."""
        return {}

    @cached_property
    def _setups(self) -> dict[Id, _Setup]:
        return {}

    @cached_property
    def _timers(self) -> dict[Id, float]:
        return {}

    @cached_property
    def _rung(self) -> set[Id]:
        return set()

    @cached_property
    def _players(self) -> dict[Id, dict[int, int]]:
        """For each On player leaves, those whom it has yet to see off."""
        return {}

    @property
    def game(self) -> "Game":
        return cast("Game", self.world.scene)

    @property
    def subject(self) -> Entity:
        """What its graph calls "this object": its parent or, at the top level, itself."""
        return self.above or self

    @property
    def listens_for_taps(self) -> bool:
        return self.active and any(node.props["where"] != "anywhere" for node in self.graph.events["on_tap"])

    def build(self) -> None:
        assert self.asset is not None
        self.graph = graph = self.game.graph(self.asset)
        for node in graph.events["on_leave"]:
            self._players.setdefault(node.id, dict(self.game.players))
        meanings = {node.id: graph.meaning(node) for node in (*graph.events["on_start"], *graph.events["on_join"])}
        for key, setup in list(self._setups.items()):
            if meanings.get(key) != setup.meaning:
                for entity in self._setups.pop(key).spawned:
                    entity.remove()
        for key, meaning in meanings.items():
            self._setups.setdefault(key, _Setup(meaning))
        self._events = [(node, due) for name, due in _DUE.items() for node in graph.events[name]]
        if self._events:
            self.tick(self._fire_events)

    def _fire_events(self, dt: float) -> None:
        if self.game.parting and not self._runs:
            return
        for node, due in self._events:
            for outputs in due(self, node):
                self.outputs[node.id] = outputs
                flow = Flow(self, node, ACTIONS, QUESTIONS)
                flow.run()
                if flow.spawned and node.id in self._setups:
                    self._setups[node.id].spawned += flow.spawned
                if not self._runs:
                    return

    @property
    def _runs(self) -> bool:
        if not self.mounted or not self.active:
            return False
        return not self.game.parting or self.game.parting.isdisjoint(self.lineage())

    def _starts(self, node: GraphNode) -> Iterator[Outputs]:
        if not (done := self._setups[node.id].done_for):
            done.add(0)
            yield {}

    def _joins(self, node: GraphNode) -> Iterator[Outputs]:
        done = self._setups[node.id].done_for
        for number, visit in self.game.players.items():
            if visit not in done:
                done.add(visit)
                yield {"controller": number}

    def _leavings(self, node: GraphNode) -> Iterator[Outputs]:
        known = self._players[node.id]
        for number in [number for number, visit in known.items() if self.game.players.get(number) != visit]:
            del known[number]
            yield {"controller": number}
        known.update(self.game.players)

    def _inputs(self, node: GraphNode) -> Iterator[Outputs]:
        for controller in self.game.input.controllers:
            button = _button(controller, node.props["action"], node.props["code"].strip())
            if {"pressed": button.went_down, "released": button.went_up, "held": button.is_down}[node.props["when"]]:
                yield {"controller": controller.id}

    def _taps(self, node: GraphNode) -> Iterator[Outputs]:
        for tap in self.game.taps:
            if node.props["where"] == "anywhere" or tap.entity is self.subject:
                yield {"x": tap.point[0], "y": tap.point[1], "controller": tap.controller}

    def _selections(self, node: GraphNode) -> Iterator[Outputs]:
        for button, controller in self.game.selections:
            if button is not None and node.props["button"] in (None, button):
                record = self.game.document.get(button)
                yield {"button_name": record.name if record else button, "controller": controller}

    def _invalid_inputs(self, node: GraphNode) -> Iterator[Outputs]:
        return ({"controller": controller} for button, controller in self.game.selections if button is None)

    def _collisions(self, node: GraphNode) -> Iterator[Outputs]:
        for begins, other in self.game.physics.collisions.get(self.subject, ()):
            # Somebody else may have picked it up earlier in this tick.
            if begins == (node.props["when"] == "begins") and (other.mounted or not begins):
                yield {"other": other}

    def _rings(self, node: GraphNode) -> Iterator[Outputs]:
        """At most once a tick."""
        seconds = node.props["seconds"]
        if node.id in self._rung and not node.props["repeat"]:
            return
        waited = self._timers[node.id] = self._timers.get(node.id, 0) + self.game.dt
        if waited + 1e-9 >= seconds:
            self._timers[node.id] = min(waited - seconds, seconds)
            self._rung.add(node.id)
            yield {}

    def _ticks(self, node: GraphNode) -> Iterator[Outputs]:
        yield {"seconds": self.game.dt}


def _button(controller: Controller, action: Any, code: str) -> Button:
    if action == "key":
        return controller.key(code)
    return controller.button(code.lower()) if action == "gamepad button" else controller.action(action)


_DUE = {
    "on_start": Behavior._starts,
    "on_leave": Behavior._leavings,
    "on_join": Behavior._joins,
    "on_menu": Behavior._selections,
    "on_invalid_input": Behavior._invalid_inputs,
    "on_input": Behavior._inputs,
    "on_tap": Behavior._taps,
    "on_collision": Behavior._collisions,
    "on_timer": Behavior._rings,
    "on_tick": Behavior._ticks,
}
"""In the order in which they fire."""
