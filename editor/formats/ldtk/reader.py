"""Finding the LDtk projects among some files, and adding them to an import."""

import posixpath
import re
from functools import cached_property

from editor.formats.draft import Draft
from editor.formats.files import Files, folded
from editor.formats.ldtk.levels import Levels
from editor.formats.ldtk.loading import Loaded, load_project
from editor.formats.ldtk.origin import Origin
from editor.formats.report import broken, within
from editor.formats.texts import glance
from editor.formats.textures import Textures
from editor.model.records import Id

_PROJECT = re.compile(r'"(fileType"\s*:\s*"LDtk Project|jsonVersion"\s*:\s*"|defaultLevelBgColor"\s*:\s*")')
_BACKUP = re.compile(r"\.backup\.(ldtk|json)$|(^|/)backups/|_\d{4}-\d\d-\d\d_\d\d-\d\d-\d\d(_\w+)?/", re.IGNORECASE)
_WRITTEN_BESIDE = ("backups", "simplified", "png")
"""Folders that LDtk fills, in one that is named like the project."""
_LONE_LEVEL = "one level of an LDtk project, and can be imported only together with that project's .ldtk file"


class LdtkReader:
    def __init__(self, files: Files) -> None:
        self._files = files
        self._loaded: dict[str, Loaded] = {}

    def reads(self, path: str) -> bool:
        """A level file that no project could claim is taken too, in order to say what it lacks."""
        return path in self._projects or (not self._projects and _is_level(path))

    def load(self, path: str) -> None:
        files = self._files
        if path in self._projects:
            self._loaded[path] = load_project(files, path)
        elif not self._may_hold_other_levels:
            with within(path):
                raise broken(f"it is {_LONE_LEVEL}")

    def build(self, path: str, draft: Draft, textures: Textures) -> list[Id]:
        if path not in self._loaded:
            draft.report.add(self._files.name(path), f"It was left out: it is {_LONE_LEVEL}")
            return []
        is_last = len(self._loaded) == 1
        with within(path):
            origin = Origin(self._loaded.pop(path), draft, textures)
            scenes = Levels(origin).add_all()
        _tell_what_is_lost(origin)
        if is_last:
            self._tell_what_is_passed_over()
        return scenes

    @cached_property
    def _projects(self) -> set[str]:
        """A backup counts only if there is nothing else."""
        found = {path for path in self._files.paths if self._is_project(path)}
        return {path for path in found if not _BACKUP.search(path)} or found

    @cached_property
    def _may_hold_other_levels(self) -> bool:
        return any(glance(self._files, path)[:1] in ("<", "{") for path in self._files.paths if not _is_level(path))

    def _is_project(self, path: str) -> bool:
        ending = posixpath.splitext(path)[1].lower()
        return ending == ".ldtk" or (ending == ".json" and _PROJECT.search(glance(self._files, path)) is not None)

    def _tell_what_is_passed_over(self) -> None:
        """In one note for each project, since there may be thousands of such files."""
        files = self._files
        stems = {folded(posixpath.splitext(path)[0]): path for path in sorted(self._projects)}
        for path in files.paths:
            if path in files.reached or path in self._projects:
                continue
            parts = folded(path).split("/")
            above = ("/".join(parts[:at]) for at, part in enumerate(parts[:-1]) if part in _WRITTEN_BESIDE)
            if project := next((stems[stem] for stem in above if stem in stems), None):
                files.report.add(files.name(project), "Its backups and exports were left out", files.name(path))
            elif _BACKUP.search(path) and (_is_level(path) or self._is_project(path)):
                files.report.add(files.name(path), "It was left out, because it is a backup")
            elif _is_level(path):
                files.report.add(files.name(path), f"It was left out: it is {_LONE_LEVEL}")
            else:
                continue
            files.reached.add(path)


def _is_level(path: str) -> bool:
    return path.lower().endswith(".ldtkl")


def _tell_what_is_lost(origin: Origin) -> None:
    for reference in origin.loaded.missing:
        origin.note("A level was left out, because its file is missing", reference)
    for layer in origin.defs.layers:
        if layer.auto_rule_groups:
            origin.note("Auto-layer rules are not kept; the tiles that they made are", layer.identifier)
        if layer.parallax_scaling and layer.parallax_factor_x:
            origin.note("A layer keeps its parallax, but is not scaled by it", layer.identifier)
        elif not layer.parallax_scaling and (layer.parallax_factor_x or layer.parallax_factor_y):
            origin.note("Parallax is measured from the level's top left, not from its middle", layer.identifier)
    for key in origin.defs.rest:
        origin.note("Definitions of a kind that is unknown here were left out", key)
    if origin.loaded.project.rest or any(layer.rest for layer in origin.defs.layers):
        origin.note("LDtk's editor settings for the project and its layers are not kept")
