"""The sample's sprites, containers and scene."""

from collections.abc import Mapping
from importlib.resources import files

from editor.commands import Batch, CreateFrame, Group, SetSettings, SetViewSettings
from editor.model.records import Id
from editor.sample.game import add_game
from editor.sample.ground import COLUMNS, ROWS, ground
from editor.sample.script import Script
from editor.sample.title import VIEW, title

NAME = "Sample: Duck Pond"

_PROPS = {
    "House": (0, 0, 64, 64), "Oak": (64, 0, 40, 48), "Maple": (104, 0, 40, 48), "Pine": (144, 0, 32, 48),
    "Bush": (64, 48, 24, 16), "Log": (88, 48, 24, 16), "Rock": (112, 48, 16, 16), "Barrel": (128, 48, 16, 16),
    "Fence": (144, 48, 16, 16), "Duck": (160, 48, 16, 16), "Glow": (0, 64, 48, 48), "Tent": (48, 64, 40, 32),
    "Lamp": (88, 64, 16, 32), "Lily": (104, 64, 16, 16), "Apple": (120, 64, 16, 16),
}  # fmt: skip
"""The frames of props.png."""

_TREES = {
    "Pine": [(60, 62), (104, 52), (166, 58), (232, 50), (300, 58), (346, 76), (40, 96), (330, 104), (28, 268),
             (62, 300), (356, 286), (206, 78), (364, 132)],
    "Oak": [(134, 70), (264, 72), (70, 124), (30, 140), (100, 280), (334, 240), (142, 306), (300, 318)],
    "Maple": [(200, 122), (62, 244), (88, 84)],
}  # fmt: skip
_SCATTERED = {
    "Bush": [(178, 140), (128, 234), (312, 222), (236, 102), (236, 306)],
    "Rock": [(208, 230), (146, 252), (316, 132), (96, 226)],
    "Lily": [(240, 262), (290, 256)],
    "Duck": [(266, 250)],
}
_FEET = [0.5, 1]


def images() -> dict[str, bytes]:
    """The PNG files, by the names of their textures."""
    art = files("editor.sample") / "art"
    return {name: (art / f"{name.lower()}.png").read_bytes() for name in ("Tiles", "Props", "Fire", "Walker", "Menu")}


def commands(uploaded: Mapping[str, str]) -> tuple[Batch, SetViewSettings]:
    """What builds it in an empty project. `uploaded` has the file's id for each of `images`."""
    script = Script()
    textures = {name: script.asset("texture", f"{name} sheet", file=file) for name, file in uploaded.items()}
    sprites = {
        name: script.asset("sprite", name, frame=script.add(CreateFrame(textures["Props"], name, *box)), pivot=_FEET)
        for name, box in _PROPS.items()
    }
    for name in ("Fire", "Walker"):
        frames = [script.add(CreateFrame(textures[name], f"{name} {at}", 16 * at, 0, 16, 16)) for at in range(4)]
        sprites[name] = script.asset("sprite", name, frames=frames, frames_per_second=8, pivot=_FEET)
    scene, camera = _scene(script, sprites, ground(script, textures["Tiles"]))
    add_game(script, scene, camera, sprites, title(script, textures["Menu"]))
    script.add(SetSettings({"symbol_scale": 0.4}))
    hidden = ("tilemap_shape", "behavior_name", "collider_name", "rigidbody_name", "particles_name")
    return Batch(script.commands, "Build the sample"), SetViewSettings(dict.fromkeys(hidden, False))


def _scene(script: Script, sprites: Mapping[str, Id], tilemap: Id) -> tuple[Id, Id]:
    """Gives it and its camera."""
    size = {"width": 16 * COLUMNS, "height": 16 * ROWS}
    scene = script.asset("scene", "Meadow", background="#4c8f4a", y_sorted_z=[0], gravity=[0, 0], **size)
    camera = script.place(scene, script.asset("camera", "Camera", width=VIEW[0], height=VIEW[1]), 192, 172)
    script.place(scene, tilemap, z=-2, locked=True)
    lantern = _lantern(script, sprites)
    script.place(scene, _cottage(script, sprites, lantern), 136, 134)
    script.place(scene, _camp(script, sprites), 278, 168)
    script.place(scene, lantern, 186, 220)
    script.place(scene, sprites["Fence"], 88, 154, width=48, fill="repeat")
    for name, spots in (("Trees", _TREES), ("Details", _SCATTERED)):
        placed = [script.place(scene, sprites[sprite], *spot) for sprite in spots for spot in spots[sprite]]
        script.add(Group(placed, name))
    return scene, camera


def _lantern(script: Script, sprites: Mapping[str, Id]) -> Id:
    lantern = script.asset("container", "Lantern")
    script.place(lantern, sprites["Lamp"])
    script.place(lantern, sprites["Glow"], 0, 0, z=1)
    return lantern


def _cottage(script: Script, sprites: Mapping[str, Id], lantern: Id) -> Id:
    cottage = script.asset("container", "Cottage")
    house = script.place(cottage, sprites["House"])
    script.place(cottage, script.asset("collider", "Walls", width=52, height=24), 0, -16, house)
    script.place(cottage, sprites["Barrel"], -33, 2)
    script.place(cottage, lantern, 26, 18)
    return cottage


def _camp(script: Script, sprites: Mapping[str, Id]) -> Id:
    camp = script.asset("container", "Camp")
    script.place(camp, sprites["Tent"], 8, -34)
    script.place(camp, sprites["Log"], -26, -12)
    script.place(camp, sprites["Glow"], 2, 12, z=-1)
    script.place(camp, sprites["Fire"], 2, -8)
    sparks = {"rate": 6, "speed": 18, "spread": 50, "start_size": 2, "end_size": 1, "lifetime": 1.2}
    script.place(
        camp, script.asset("particles", "Sparks", start_color="#ffd866", end_color="#d64a4500", **sparks), 2, -18, z=1
    )
    return camp
