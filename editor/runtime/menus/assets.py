"""From a project's menu asset to the data that a `Menu` loads."""

from collections.abc import Container

from editor.geometry.matrix import Point
from editor.model.document import Document
from editor.model.kinds import NEIGHBOURS
from editor.model.records import Id, Props
from editor.runtime.menus.data import ButtonData, MenuData, MenuImage
from editor.runtime.menus.look import LOOK
from editor.scene.pictures import MISSING, Picture, picture
from editor.scene.values import values_of

_CHECKERBOARD = Picture(MISSING, 0, 0, 2, 2)


def menu_data(document: Document, menu_id: Id) -> MenuData:
    """Buttons go by their records' ids. Neighbours and a focus that have been deleted are left out."""
    menu = values_of(document, menu_id).props
    buttons = {button: values_of(document, button).props for _, button in document.entries(menu_id, "button")}
    return MenuData(
        [_button(document, button, props, buttons) for button, props in buttons.items()],
        [_image(document, values_of(document, image).props) for _, image in document.entries(menu_id, "menu_image")],
        menu["focus"] if menu["focus"] in buttons else None,
        menu["touch_only"],
        menu["zoom"],
    )


def _button(document: Document, button: Id, props: Props, present: Container[Id]) -> ButtonData:
    return ButtonData(
        button,
        (props["x"], props["y"], props["width"], props["height"]),
        _look(document, props, "up"),
        _look(document, props, "down"),
        {way: [other for other in props[key] if other in present] for way, key in NEIGHBOURS.items()},
        props["label"],
        props["visible"],
        props["disabled"],
    )


def _look(document: Document, props: Props, state: str) -> MenuImage | None:
    chosen = {"texture": props[f"{state}_texture"], "frame": props[f"{state}_frame"]}
    if not any(chosen.values()):
        return None
    corner: Point = props["x"], props["y"]
    if (shown := picture(document, chosen)) is None:
        return MenuImage(_CHECKERBOARD, corner, (props["width"], props["height"]))
    across, down = props[f"{state}_offset"]
    return MenuImage(shown, (corner[0] + across, corner[1] + down))


def _image(document: Document, props: Props) -> MenuImage:
    corner, width, height = (props["x"], props["y"]), props["width"], props["height"]
    if (shown := picture(document, props)) is None:
        return MenuImage(_CHECKERBOARD, corner, (width or LOOK.missing_share, height or LOOK.missing_share))
    return MenuImage(shown, corner, (width, height))
