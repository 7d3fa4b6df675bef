"""What somebody asks to have measured."""

from collections.abc import Iterable
from typing import Annotated, Literal

from msgspec import Meta, Struct

from editor.model.refusals import Refusal

MOST_NODES_TOGETHER = 1_250_000
"""The worlds of all sizes are in memory at once, at about 2.8 kB a node."""
MOST_SIZES = 8

Spread = Literal["even", "clustered", "mixed"]
"""`mixed` is clustered, and has nodes from 4 to 2,048 pixels a side."""


class Plan(Struct, frozen=True, forbid_unknown_fields=True):
    benchmark: Literal["cull", "sort"]
    spread: Spread = "even"
    """Of a generated world."""
    moving: Annotated[float, Meta(ge=0, le=1)] = 0
    """For culling, the share of the nodes that move in every frame."""
    sizes: Annotated[tuple[Annotated[int, Meta(ge=1)], ...], Meta(max_length=MOST_SIZES)] = ()
    """Numbers of nodes. Without any, a few are chosen that suit the benchmark and the world."""
    quick: bool = False
    """Small sizes and few rounds, to see that it works."""


def refuse_too_many(sizes: Iterable[int], most_nodes: int) -> None:
    if (nodes := sum(set(sizes))) > most_nodes:
        raise Refusal("too_large", f"The sizes add up to {nodes:,} nodes, past the limit of {most_nodes:,}")
