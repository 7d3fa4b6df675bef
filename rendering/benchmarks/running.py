"""From a plan to a result."""

import gc

from rendering.benchmarks.culling import measure_culling
from rendering.benchmarks.plans import MOST_NODES_TOGETHER, Plan, refuse_too_many
from rendering.benchmarks.results import Result
from rendering.benchmarks.sorting import measure_sorting
from rendering.benchmarks.turns import Progress
from rendering.benchmarks.worlds import World, generated

_ON_SCREEN = 2000
_USUAL_SIZES = {"cull": (5000, 20_000, 50_000, 200_000), "sort": (1000, 5000, 20_000, 50_000)}
_QUICK_SIZES, _QUICKLY_ON_SCREEN = (500, 2000), 200
_SHARE_FOR_BUILDING = 0.2


def measure(
    plan: Plan,
    world: World | None = None,
    progress: Progress = lambda _: None,
    most_nodes: int = MOST_NODES_TOGETHER,
) -> Result:
    """On that world, cut or repeated to each size, or else on generated ones."""
    sizes, built = _sizes(plan, world), 0
    refuse_too_many(sizes, most_nodes)

    def count(more: int) -> None:
        nonlocal built
        built += more
        progress(_SHARE_FOR_BUILDING * built / sum(sizes))

    on_screen = _QUICKLY_ON_SCREEN if plan.quick else _ON_SCREEN
    worlds = [generated(plan.spread, size, on_screen) if world is None else world.resized(size) for size in sizes]
    # The collector would go through all nodes again and again as they are made, and then fall into somebody's turn.
    gc.disable()
    try:
        layers = [(one, one.as_layer(count)) for one in worlds]
        run = measure_culling if plan.benchmark == "cull" else measure_sorting
        return run(plan, layers, lambda share: progress(_SHARE_FOR_BUILDING + (1 - _SHARE_FOR_BUILDING) * share))
    finally:
        gc.enable()


def _sizes(plan: Plan, world: World | None) -> list[int]:
    if plan.sizes or plan.quick:
        return sorted(set(plan.sizes or _QUICK_SIZES))
    usual = _USUAL_SIZES[plan.benchmark]
    if world is None:
        return list(usual)
    # The scene as it is, among sizes that stand well apart from it.
    return sorted([len(world), *(size for size in usual[:-1] if not 2 / 3 < size / len(world) < 3 / 2)])
