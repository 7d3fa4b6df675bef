"""How large a document and its values may grow."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Limits:
    scene_objects: int = 1_000_000
    """Objects in a scene or container, with containers expanded."""
    depth: int = 256
    """Levels of parents and containers together."""
    cells: int = 50_000_000
    """Filled cells in a project."""
    chunks: int = 200_000
    """Squares of 32 × 32 cells that have been painted in, in a project. Each takes memory, however few it has."""
    stack: int = 256
    """Tiles in one cell."""
    coordinate: int = 10**9
    name_length: int = 255
    text_length: int = 65_536
    list_length: int = 10_000
    """Entries in one value, such as a polygon's corners, and values stored on one record."""
    value_depth: int = 16
    """Levels of lists and classes in one user-defined value."""
    graph_nodes: int = 1_000
    """Nodes in one behavior."""
    graph_edges: int = 3_000
    edit_records: int = 250_000
    """Records that one command makes. Like the next two, it spares what only brings back or imports."""
    edit_values: int = 2_000_000
    """Values that one command sets."""
    edit_bytes: int = 256 * 2**20
    """What one command adds and sets, as its event holds it."""
