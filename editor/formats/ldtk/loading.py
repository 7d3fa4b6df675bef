"""Gathering one LDtk project: its file, its separate level files and the places of its images."""

from typing import NamedTuple

from editor.formats.files import Files
from editor.formats.ldtk.parsing import parse
from editor.formats.ldtk.schema import Level, ProjectFile, World
from editor.formats.report import broken, within


class LoadedLevel(NamedTuple):
    level: Level
    world: World
    position: int
    """In its world's list."""
    path: str
    """Of the file that holds its layers."""


class Loaded(NamedTuple):
    path: str
    project: ProjectFile
    levels: list[LoadedLevel]
    missing: list[str]
    """Level files that are not there, as the project names them."""
    images: dict[str, str]
    """Where each path to an image leads."""


def load_project(files: Files, path: str) -> Loaded:
    """All paths are relative to the project's file, those in a level's own file too."""
    levels: list[LoadedLevel] = []
    missing: list[str] = []
    read: set[str] = set()
    with within(path):
        project = parse(files, path, ProjectFile)
        for world in (World(world_layout=project.world_layout, levels=project.levels), *project.worlds):
            for position, level in enumerate(world.levels):
                if level.layer_instances is not None or not level.external_rel_path:
                    levels.append(LoadedLevel(level, world, position, path))
                elif not files.has(own_path := files.locate(level.external_rel_path, path)):
                    missing.append(level.external_rel_path)
                elif own_path in read:
                    raise broken(f"level {level.identifier}: {level.external_rel_path} is the file of another level")
                else:
                    read.add(own_path)
                    with within(own_path):
                        levels.append(LoadedLevel(parse(files, own_path, Level), world, position, own_path))
        if missing and not levels:
            raise broken(f"its levels are in files of their own, such as {missing[0]}; import their folder with it")
    references = [tileset.rel_path for tileset in project.defs.tilesets if not tileset.embed_atlas]
    references += [loaded.level.bg_rel_path for loaded in levels]
    images = {reference: files.locate(reference, path) for reference in dict.fromkeys(references) if reference}
    return Loaded(path, project, levels, missing, images)
