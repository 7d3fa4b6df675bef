"""The names that programs use besides HTTP: the Python library, the command line, limits and migrations."""

import ast
import hashlib
import inspect
import re
from argparse import ArgumentParser
from dataclasses import fields
from enum import Enum
from functools import cache
from importlib import import_module
from typing import Unpack, get_args, get_origin

from django.core.management import get_commands, load_command_class

from manage import WITHOUT_DJANGO
from projects.config.environment import CHECKOUT, ServiceLimits
from tests.harness.manual import PAGES

LIBRARY = {
    "editor.commands": None,
    "editor.runtime": None,
    "editor.project": "Project Result",
    "editor.formats.exporting": "Exported",
    "editor.formats.importing": "Imported",
    "editor.formats.upload": "Upload",
    "editor.history.diff": "Difference",
    "editor.history.state": "State",
    "editor.model.document": "Document",
    "editor.model.events": "Event Skip decode_event encode_event",
    "editor.model.limits": "Limits",
    "editor.model.records": "Record",
    "editor.model.refusals": "Refusal",
    "editor.model.tiles": "Cell Tile",
    "editor.scene.draw_order": "slots",
    "editor.scene.objects": "SceneObject",
    "editor.scene.picking": "pick",
    "editor.scene.snap_context": "SnapContext WorkPlane layer_plane",
    "rendering.frames": "frame_of write_animation",
    "rendering.recording": "frames_of record",
    "rendering.take": "Take TimedKey TimedLeave TimedPadButton TimedPointer TimedSeat TimedStick",
    "rendering.textures": "Textures",
}
"""None stands for a package's `__all__`."""

_OURS = ("editor.", "rendering.")
_PLAIN = (bool, int, float, str, tuple, type(None))


def listed() -> dict[str, list[str]]:
    """Each name with its arguments. One that may be left out has `=`, and then its default if that is a plain value."""
    return dict(sorted([*_library(), *_command_line(), *_limits(), *_migrations()]))


def breaks(old: dict, new: dict) -> list[str]:
    found = []
    for name, before in old.items():
        if (after := new.get(name)) is None:
            found.append(f"{name} is gone")
            continue
        if name.startswith("DIORAMA_MAX_"):
            found += [f"{name} has a lower default"] * (after < before)
            continue
        (by_place, by_name), (by_place_now, _) = _split(before), _split(after)
        lost = [one for at, one in enumerate(by_place) if not any(_serves(one, now) for now in by_place_now[at:][:1])]
        lost += [one for one in by_name if not any(_serves(one, now) for now in after)]
        found += [f"{name} no longer takes {one} as it did" for one in lost]
        known = {one.partition("=")[0] for one in before}
        found += [f"{name} now needs {one}" for one in after if one not in known and not re.search("[*=]", one)]
    return found


def _split(arguments):
    at = arguments.index("*") if "*" in arguments else len(arguments)
    return arguments[:at], arguments[at + 1 :]


def _serves(old, new):
    return new == old or new.partition("=")[0] == old


@cache
def _attributes(owner):
    """Those that its methods set."""
    nodes = ast.walk(ast.parse(inspect.getsource(owner)))
    stored = (node for node in nodes if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store))
    return {node.attr for node in stored if ast.unparse(node.value) == "self"}


def _library():
    in_manual = set(re.findall(r"[`.]([a-z]\w*)", "".join(page.read_text("utf-8") for page in PAGES)))
    for path, names in LIBRARY.items():
        module = import_module(path)
        for name in names.split() if names else module.__all__:
            yield f"{path}.{name}", _arguments(thing := getattr(module, name))
            for owner in reversed(thing.__mro__) if inspect.isclass(thing) else ():
                if owner.__module__.startswith(_OURS):
                    yield from ((f"{path}.{name}.{member}", []) for member in _attributes(owner) & in_manual)
                    for member in (one for one in vars(owner) if not one.startswith("_")):
                        method = inspect.getattr_static(thing, member)
                        yield f"{path}.{name}.{member}", _arguments(method)[1:] if inspect.isfunction(method) else []


def _arguments(thing):
    if not (inspect.isclass(thing) or inspect.isfunction(thing)) or isinstance(thing, type(Enum)):
        return []
    found = []
    for one in inspect.signature(thing).parameters.values():
        if one.kind is one.KEYWORD_ONLY and "*" not in found:
            found.append("*")
        stars = {one.VAR_POSITIONAL: "*", one.VAR_KEYWORD: "**"}.get(one.kind, "")
        if get_origin(one.annotation) is Unpack:
            [keys] = get_args(one.annotation)
            found += ["*"] * ("*" not in found) + [f"{key}=" for key in keys.__annotations__]
            continue
        found += ["*"] * (stars == "**" and "*" not in found) + [stars + one.name + _default(one.default, one.empty)]
    return found


def _default(value, required):
    return "" if value is required else f"={value!r}" if isinstance(value, _PLAIN) else "="


def _command_line():
    commands = {name: load_command_class(app, name) for name, app in get_commands().items() if app == "projects.cli"}
    commands |= {name: import_module(f"projects.cli.levels.{name}") for name in WITHOUT_DJANGO}
    for name, command in commands.items():
        command.add_arguments(parser := ArgumentParser(add_help=False))
        by_place, flags = [], []
        for action in parser._actions:
            default = "" if action.required else _default(action.default, ...)
            flags += [flag + default for flag in action.option_strings]
            by_place += [] if action.option_strings else [(action.metavar or action.dest) + default]
            yield from ((f"diorama {name} {choice}", []) for choice in action.choices or ())
        yield f"diorama {name}", [*by_place, "*", *flags]


def _limits():
    return [(f"DIORAMA_MAX_{field.name.upper()}", [field.default]) for field in fields(ServiceLimits)]


def _migrations():
    """By their content, since databases have run them and backups name them."""
    for file in sorted(CHECKOUT.glob("projects/*/migrations/0*.py")):
        text = file.read_text("utf-8")
        yield f"migration {file.parts[-3]}.{file.stem} as {hashlib.sha256(text.encode()).hexdigest()[:12]}", []
