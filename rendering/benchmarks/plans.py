"""What somebody asks to have measured."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

MOST_NODES = 1_000_000
MOST_SIZES = 8

Spread = Literal["even", "clustered", "mixed"]
"""`mixed` is clustered, and has nodes from 4 to 2,048 pixels a side."""


class Plan(Struct, frozen=True, forbid_unknown_fields=True):
    benchmark: Literal["cull", "sort"]
    spread: Spread = "even"
    """Of a generated world."""
    moving: Annotated[float, Meta(ge=0, le=1)] = 0
    """For culling, the share of the nodes that move in every frame."""
    sizes: Annotated[tuple[Annotated[int, Meta(ge=1, le=MOST_NODES)], ...], Meta(max_length=MOST_SIZES)] = ()
    """Numbers of nodes. Without any, a few are chosen that suit the benchmark and the world."""
    quick: bool = False
    """Small sizes and few rounds, to see that it works."""
