"""The sample's title menu."""

from typing import NamedTuple

from editor.commands import CreateButton, CreateFrame, CreateMenuImage, Set
from editor.model.records import Id
from editor.sample.script import Script

VIEW = (288, 208)
"""The size of the camera."""


class Title(NamedTuple):
    menu: Id
    play: Id
    resume: Id


def title(script: Script, sheet: Id) -> Title:
    sign = script.add(CreateFrame(sheet, "Sign", 0, 0, 144, 40))
    up, down = (script.add(CreateFrame(sheet, name, 0, y, 96, 24)) for name, y in (("Up", 40), ("Down", 64)))
    menu = script.asset("menu", "Title")
    script.add(CreateMenuImage(menu, "Sign", {"frame": sign, "x": 0.25, "y": 0.125}))
    look = {"x": 96 / VIEW[0], "width": 96 / VIEW[0], "height": 22 / VIEW[1], "up_frame": up, "down_frame": down}
    play = script.add(CreateButton(menu, "Play", look | {"label": "Play", "y": 0.625}))
    second = {"label": "Continue", "y": 0.75, "disabled": True, "neighbours_up": [play]}
    resume = script.add(CreateButton(menu, "Continue", look | second))
    script.add(Set([play], {"neighbours_down": [resume]}))
    script.add(Set([menu], {"focus": play}))
    return Title(menu, play, resume)
