"""The local values that keep an object looking the same in another frame."""

import math
from collections.abc import Iterator

from editor.geometry.matrix import Matrix, decompose, invert, map_point, map_vector, multiply
from editor.geometry.rounding import half_turn, tidy
from editor.model.changes import Frame
from editor.model.document import Document
from editor.model.kinds import KINDS
from editor.model.records import Props
from editor.model.refusals import Refusal
from editor.scene.objects import SceneObject, children


def inward(item: SceneObject, frame: Matrix) -> Matrix:
    """From the world into a frame that `item` stands in, or is about to."""
    inverse = invert(frame)
    if inverse is None:
        raise Refusal("too_large", f"The parents of {item.name} are scaled too far to work out a position in them")
    return inverse


def same_look(document: Document, root: SceneObject, old: Frame, new: Frame) -> Iterator[tuple[SceneObject, Props]]:
    """Values for an object that goes from one frame to another.

    An object that cannot turn leaves the difference between the frames to its children, so they get values too.
    """
    difference = multiply(inward(root, new.matrix), old.matrix)
    turn, growth, flipped = decompose(difference)
    turn = tidy(turn)
    if math.isclose(growth, 1, rel_tol=1e-12):
        growth = 1
    alike = turn == 0 and growth == 1 and not flipped

    pending = [root]
    for item in pending:
        props = item.props
        x, y = (map_point if item is root else map_vector)(difference, (props["x"], props["y"]))
        values: Props = {"x": tidy(x), "y": tidy(y)}
        if item is root:
            values["z"] = tidy(props["z"] + old.z - new.z)
        if not alike:
            offset_x, offset_y = map_vector(difference, (props["offset_x"], props["offset_y"]))
            values |= {"offset_x": tidy(offset_x), "offset_y": tidy(offset_y)}
            if KINDS[item.kind].turns:
                values |= _absorbed(props, turn, growth, flipped)
            else:
                pending.extend(children(document, item))
        yield item, values


def _absorbed(props: Props, turn: float, growth: float, flipped: bool) -> Props:
    values: Props = {}
    if turn or flipped:
        # Seen in a mirror, the object's own turn runs the other way.
        values["rotation"] = tidy(half_turn(turn + (-props["rotation"] if flipped else props["rotation"])))
    if growth != 1:
        values["scale"] = tidy(props["scale"] * growth)
    if flipped:
        values["mirror_x"] = not props["mirror_x"]
    return values
