"""The benchmarks run and check their own work. No figure is asserted."""

import json
import sys

import pytest

from projects.cli.benchmarks import folder, preview, sort
from projects.teams.models import Project, User
from tests.harness.server import diorama, fresh_environment, shared_environment


def bench(name, environment=None):
    done = diorama(environment or shared_environment(), "bench", name, "--quick", "--json")
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


@pytest.mark.one_database
def test_the_edit_benchmark_measures_a_real_server_and_cleans_up():
    report = bench("edit")

    assert [row["median"] > 0 for row in report["rows"]] == [True] * 3
    assert not Project.objects.filter(name="Benchmark").exists()
    assert not User.objects.filter(username__startswith="bench-").exists()


@pytest.mark.storeless
def test_events_are_as_small_in_a_large_scene_as_in_a_small_one():
    rows = bench("scale")["rows"]

    assert {row["edit"] for row in rows} == {
        f"{undo}{edit}" for undo in ("", "undo ") for edit in ("move", "reparent", "place")
    }
    assert [row for row in rows if abs(row["large_event_bytes"] - row["small_event_bytes"]) > 20] == []


@pytest.mark.storeless
def test_a_stroke_is_as_small_on_a_large_map_as_on_a_small_one():
    *times, whole, large, small = (row["median"] for row in bench("import")["rows"])

    assert [figure > 0 for figure in times] == [True] * 3
    assert abs(large - small) < 10 < whole / large


@pytest.mark.one_database
def test_the_history_benchmark_gets_right_answers_from_both_logs(tmp_path):
    # On the shared queue, the tests' own worker would take the jobs that are to be measured.
    rows = bench("history", fresh_environment(tmp_path))["rows"]

    assert {"open", "jump to a random moment", "timeline folded", "undo"} <= {row["request"] for row in rows}
    assert [row for row in rows if not row["ratio"] > 0] == []
    assert sum("peak_MB_for_2,400_events" in row for row in rows) == (5 if sys.platform == "linux" else 0)


@pytest.mark.storeless
def test_the_cull_benchmark_shows_as_many_nodes_of_a_small_and_a_large_world():
    rows = bench("cull")["rows"]

    assert [row["nodes"] for row in rows] == [500, 2000] * 12
    assert [160 < row["on_screen"] < 240 for row in rows if row["world"] == "even" and "on_screen" in row] == [True] * 2


@pytest.mark.storeless
def test_the_sort_benchmark_reports_comparisons():
    rows = sort.run(quick=True).rows

    assert [(row["nodes"], row["comparisons"]) for row in rows if row["list"] == "sorted"] == [(500, 499), (2000, 1999)]


@pytest.mark.storeless
def test_the_play_benchmark_plays_the_sample_on_a_real_server():
    figures = {row["measure"]: row["median"] for row in bench("play")["rows"]}

    assert figures["ticks a second"] > 0 < figures["bytes a second to a player"]
    assert "edit p50, beside the run against none" in figures


@pytest.mark.storeless
def test_the_folder_benchmark_carries_one_change_each_way():
    assert [(row["way"], row["ms"] > 0) for row in folder.run(quick=True).rows[::2]] == [("pull", True), ("push", True)]


@pytest.mark.storeless
@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_the_large_benchmark_opens_a_project_while_another_is_edited():
    figures = {row["measure"]: row["median"] for row in bench("large")["rows"]}

    assert figures["MB of the process before"] > 0 < figures["opening: the other's edits in ms, slowest"]


@pytest.mark.storeless
def test_the_preview_benchmark_gets_the_picture_of_the_whole_scene_after_each_edit():
    assert [row["edit"] for row in preview.run(quick=True).rows[:5]] == ["move", "place", "reparent", "delete", "paint"]


@pytest.mark.storeless
def test_the_crowd_benchmark_delivers_every_edit_and_pointer():
    figures = {row["measure"]: row["median"] for row in bench("crowd")["rows"]}

    assert figures["p99 in ms, 20 clients"] > 0 < figures["places of each pointer seen a second, 20 clients"]
