"""A behavior's records, linked up for running."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

from editor.model.document import Document
from editor.model.graph_nodes import NODE_TYPES, NodeType
from editor.model.records import Id, Props
from editor.scene.graphs import live_edges
from editor.scene.values import Resolver


@dataclass(eq=False)
class GraphNode:
    id: Id
    type: NodeType
    props: Props
    sources: "dict[str, tuple[GraphNode, str]]" = field(default_factory=dict)
    """By value input, the node and the output that feed it."""
    following: "dict[str, GraphNode]" = field(default_factory=dict)
    """By flow output."""

    @property
    def name(self) -> str:
        return self.props["name"] or self.type.label


class Graph:
    def __init__(self, document: Document, behavior: Id) -> None:
        self.id, self.name = behavior, document[behavior].name
        resolver = Resolver(document)
        nodes = {
            record.id: GraphNode(record.id, NODE_TYPES[record.kind], resolver.values(record).props)
            for record in document.children(behavior, "graph_node")
        }
        for _, source, target, flow in live_edges(document, behavior):
            if flow:
                nodes[source.node].following[source.port] = nodes[target.node]
            else:
                nodes[target.node].sources[target.port] = (nodes[source.node], source.port)
        self.events: dict[str, list[GraphNode]] = defaultdict(list)
        """By type, in the order in which they were made."""
        for node in nodes.values():
            if node.type.topic == "Events":
                self.events[node.type.name].append(node)
        # A step from one floor to the next leaves a graph knowing that it stands.
        self.events["on_collision"].sort(key=lambda node: node.props["when"] == "begins")
        self._meanings: dict[GraphNode, list[Any]] = {}

    def meaning(self, event: GraphNode) -> list[Any]:
        """Equal in two versions of a graph if the event does the same in both, wherever their nodes lie."""
        if event not in self._meanings:
            reached, seen, meaning = [event], {event}, []
            for node in reached:
                sources, following = sorted(node.sources.items()), sorted(node.following.items())
                links = [(key, other.id, port) for key, (other, port) in sources]
                links += [(key, other.id, "") for key, other in following]
                meaning.append((node.id, [node.props[prop.key] for prop in node.type.properties], links))
                for other in [*(other for _, (other, _) in sources), *(other for _, other in following)]:
                    if other not in seen:
                        seen.add(other)
                        reached.append(other)
            self._meanings[event] = meaning
        return self._meanings[event]
