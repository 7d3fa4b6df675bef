"""The culling and sort benchmarks measure what they say, and notice when the work is not done."""

import gc

import numpy as np
import pytest

from editor.model.refusals import Refusal
from editor.runtime import Node
from editor.runtime.arrays import Arrays
from rendering.benchmarks.culling import CULL_AND_SORT, CULLED, NOT_CULLED, PLAIN
from rendering.benchmarks.plans import Plan
from rendering.benchmarks.results import WorkNotDone
from rendering.benchmarks.running import measure
from rendering.benchmarks.worlds import generated, world_of_scene
from tests.harness.images import RED


def test_a_scene_gives_a_box_for_each_sprite_as_it_is_turned(studio):
    plank = studio.sprite([[RED] * 8] * 2)
    for x, rotation in ((0, 0), (100, 90), (200, 0)):
        studio.place(plank, x=x, rotation=rotation)

    world = world_of_scene(studio.document, studio.scene)

    assert (world.name, world.sizes.T.tolist()) == ("Yard", [[8, 2], [2, 8], [8, 2]])
    assert (world.feet - world.feet[:, :1]).T.tolist() == [[0, 0], [95, 6], [200, 0]]


def test_a_scene_that_draws_nothing_is_refused(studio):
    with pytest.raises(Refusal, match="Yard draws nothing"):
        world_of_scene(studio.document, studio.scene)


@pytest.mark.parametrize("count", [1, 40, 100, 101, 950])
def test_a_world_is_cut_or_repeated_to_a_size_without_boxes_on_each_other(count):
    resized = generated("even", 100, 20).resized(count)

    assert (len(resized), np.unique(resized.feet, axis=1).shape[1]) == (count, count)


@pytest.mark.parametrize("benchmark", ["cull", "sort"])
def test_a_scene_of_one_sprite_is_measured_at_the_sizes_asked_for(studio, benchmark):
    studio.place(studio.sprite([[RED]]))
    shares = []

    plan = Plan(benchmark, moving=0.5, sizes=(30, 1, 30), quick=True)
    result = measure(plan, world_of_scene(studio.document, studio.scene), shares.append)

    assert {tuple(point.nodes for point in series.points) for series in result.series} == {(1, 30)}
    assert (shares, shares[-1]) == (sorted(shares), 1)


def test_culling_is_measured_on_and_off_and_beside_plain_numpy():
    result = measure(Plan("cull", "mixed", 0.1, (300,), quick=True))

    assert [series.name for series in result.series] == [CULLED, NOT_CULLED, CULL_AND_SORT, PLAIN]


def test_a_sorted_or_nearly_sorted_list_takes_about_one_comparison_a_node():
    counts = [series.points[0].comparisons for series in measure(Plan("sort", sizes=(1000,), quick=True)).series]

    assert counts[0] == 999 < counts[1] < 1500 < 8000 < counts[2]


def test_a_cull_that_loses_a_node_gives_no_figures(monkeypatch):
    whole = Arrays._enabled_in
    monkeypatch.setattr(Arrays, "_enabled_in", lambda arrays, area: whole(arrays, area)[1:])

    with pytest.raises(WorkNotDone, match="did not give what is on screen"):
        measure(Plan("cull", sizes=(300,), quick=True))


def test_a_sort_that_does_nothing_gives_no_figures(monkeypatch):
    monkeypatch.setattr(Node, "sort_children", lambda node, before: None)

    with pytest.raises(WorkNotDone, match="nearly sorted list of 300 nodes did not end in order"):
        measure(Plan("sort", sizes=(300,), quick=True))
    assert gc.isenabled()


def test_sizes_that_do_not_fit_in_memory_together_are_refused_at_once():
    with pytest.raises(Refusal, match="add up to 1,900,000 nodes, past the limit of 1,250,000"):
        measure(Plan("cull", sizes=(900_000, 1_000_000)))
