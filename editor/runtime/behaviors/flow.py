"""One firing of an event: following the flow from node to node, and working out the values that they ask for."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import TYPE_CHECKING

from editor.model.records import Id, Record
from editor.model.refusals import Refusal
from editor.runtime.behaviors.conversions import Value, as_bool, as_number, as_text, checked, described, literal
from editor.runtime.behaviors.graph import GraphNode
from editor.runtime.play.entity import Entity
from editor.runtime.play.stops import Stopped

if TYPE_CHECKING:
    from editor.runtime.behaviors.behavior import Behavior

Outputs = dict[str, Value]
Question = Callable[["Call"], Outputs]
Action = Callable[["Call"], Iterable[str] | None]
"""It gives the flow outputs to follow, each to its end, or None for `next`."""

_DEEPEST = 100
"""Nodes in one chain of values."""


class Flow:
    def __init__(
        self, behavior: "Behavior", event: GraphNode, actions: Mapping[str, Action], questions: Mapping[str, Question]
    ) -> None:
        self.behavior, self.event, self.game = behavior, event, behavior.game
        self.spawned: list[Entity] = []
        self._actions, self._questions = actions, questions
        self._answers: dict[GraphNode, Outputs] = {}
        """They hold for one action, so that X and Y come from one reading."""
        self._depth = 0

    def run(self) -> None:
        loops: list[tuple[GraphNode, Iterator[str]]] = []
        node = self.event.following.get("next")
        while node is not None or loops:
            if node is None:
                looping, ports = loops[-1]
                self.spend(looping)
                if (port := next(ports, None)) is None:
                    loops.pop()
                node = looping.following.get(port or "")
            elif (ways := self._act(node)) is None:
                node = node.following.get("next")
            else:
                loops.append((node, iter(ways)))
                node = None

    def spend(self, node: GraphNode, steps: int = 1) -> None:
        self.game.steps += steps
        if self.game.steps > self.game.limits.steps:
            limit = f"the limit of {self.game.limits.steps:,} steps"
            raise self._stop(node, f"this tick is past {limit}. Does the graph loop for ever?")

    def answer(self, node: GraphNode, port: str) -> Value:
        if (question := self._questions.get(node.type.name)) is None:
            if node.id not in self.behavior.outputs:
                raise Refusal("not_found", f"it needs a value from {node.name}, which has not run yet")
            return self.behavior.outputs[node.id][port]
        if node not in self._answers:
            self.spend(node)
            self._depth += 1
            if self._depth > _DEEPEST:
                raise self._stop(node, f"its value depends on itself, or on a chain of more than {_DEEPEST} nodes")
            try:
                self._answers[node] = {key: checked(value) for key, value in question(Call(self, node)).items()}
            except Refusal as refusal:
                raise self._stop(node, refusal.message) from None
            self._depth -= 1
        return self._answers[node][port]

    def _act(self, node: GraphNode) -> Iterable[str] | None:
        self.spend(node)
        self._answers.clear()
        try:
            return self._actions[node.type.name](Call(self, node))
        except Refusal as refusal:
            raise self._stop(node, refusal.message) from None

    def _stop(self, node: GraphNode, problem: str) -> Stopped:
        graph = self.behavior.graph
        return Stopped(f"{node.name} in {graph.name}: {problem}", graph.id, node.id)


class Call:
    """What a node's function is given. It raises `Refusal` to stop the run at that node."""

    __slots__ = ("flow", "game", "node", "props")

    def __init__(self, flow: Flow, node: GraphNode) -> None:
        self.flow, self.game, self.node, self.props = flow, flow.game, node, node.props

    def given(self, key: str) -> Value:
        source = self.node.sources.get(key)
        return self.props[key] if source is None else self.flow.answer(*source)

    def anything(self, key: str) -> Value:
        return self.given(key) if key in self.node.sources else literal(self.props[key])

    def number(self, key: str) -> float:
        return as_number(self.given(key))

    def text(self, key: str) -> str:
        return as_text(self.given(key))

    def truth(self, key: str) -> bool:
        return as_bool(self.given(key))

    def chosen(self, key: str) -> bool:
        return key in self.node.sources or self.props[key] is not None

    def maybe_entity(self, key: str = "object") -> Value:
        if key in self.node.sources:
            return self.given(key)
        behavior = self.flow.behavior
        return behavior.subject if self.props[key] is None else behavior.world.referenced(behavior, self.props[key])

    def entity(self, key: str = "object") -> Entity:
        """One that exists."""
        found = self.maybe_entity(key)
        if isinstance(found, Entity):
            if not found.mounted:
                raise Refusal("not_found", f"{found.name} has been destroyed")
            return found
        if key in self.node.sources:
            raise Refusal("not_found", f"it needs an object, not {described(found)}")
        if (record := self.game.document.get(self.props[key])) is None:
            raise Refusal("not_found", "the object that it points at has been deleted")
        raise Refusal("not_found", f"{record.name} has been destroyed, or is not in this scene")

    def record(self, key: str) -> Record:
        """What a setting points at."""
        target: Id | None = self.props[key]
        if (record := self.game.document.get(target)) is None:
            problem = f"no {key} is chosen" if target is None else f"the {key} that it points at has been deleted"
            raise Refusal("not_found", problem)
        return record

    def give(self, **outputs: Value) -> None:
        """An action's outputs stay until it runs again."""
        self.flow.behavior.outputs[self.node.id] = outputs
