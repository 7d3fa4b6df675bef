"""The pages about the library say what it does."""

import dataclasses
import doctest
import re
import subprocess
import sys
from pathlib import Path
from typing import get_args

import msgspec
import pytest

from editor.commands import AnyCommand
from editor.model.graph_nodes import NODE_TYPES
from editor.model.kinds import KINDS
from editor.model.limits import Limits
from tests.harness.manual import DOCS, page

ROOT = Path(__file__).parents[2]


def table(heading: str) -> dict[str, str]:
    """Of the table in a section of the manual, the second column by the first."""
    section = page("scene-model.md").split(f"\n## {heading}\n")[1].split("\n## ")[0]
    return {name: cell.strip() for name, cell in re.findall(r"^\| `(\w+)` \|([^|]*)\|", section, re.MULTILINE)}


@pytest.mark.parametrize("name", ["library.md", "runtime.md"])
def test_the_examples_run_as_shown(name):
    results = doctest.testfile(str(DOCS / name), module_relative=False, encoding="utf-8")
    assert results.attempted > 0
    assert results.failed == 0


def test_the_manual_lists_every_command_with_its_fields():
    expected = {
        command.__struct_config__.tag: ", ".join(
            f"`{field.name}{'' if field.required else '?'}`"
            for field in msgspec.structs.fields(command)
            if field.name != "id"
        )
        for command in get_args(AnyCommand)
    }
    assert table("Commands") == expected


def test_the_manual_lists_every_kind_and_limit():
    kinds = {
        name: "yes" if kind.placeable else "" for name, kind in KINDS.items() if kind.record in ("asset", "object")
    }

    assert table("Kinds") == kinds
    assert table("Limits") == {name: f"{value:,}" for name, value in dataclasses.asdict(Limits()).items()}


def test_the_manual_names_every_node_of_a_graph():
    rows = re.findall(r"^\| ([A-Z][^|]*) \|", page("behaviors.md"), re.MULTILINE)

    assert sorted(", ".join(rows).split(", ")) == sorted(node.label for node in NODE_TYPES.values())


def test_the_library_does_not_import_django():
    script = "import sys, editor.project, editor.runtime; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True, check=True)

    assert "editor.project" in loaded.stdout.split()
    assert "django" not in loaded.stdout.split()
