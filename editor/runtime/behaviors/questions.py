"""The nodes that only give values."""

import math
import operator
from collections.abc import Callable

from editor.geometry.matrix import Point
from editor.model.keys import USER
from editor.model.kinds import OBJECT_PROPERTIES
from editor.model.refusals import Refusal
from editor.runtime.behaviors.conversions import Value, as_bool, as_number, as_text
from editor.runtime.behaviors.flow import Call, Outputs, Question
from editor.runtime.play.entity import Entity

_MOST_CONTROLLERS = 256
_OF_TWO: dict[str, Callable[[float, float], float]] = {
    "add": operator.add, "subtract": operator.sub, "multiply": operator.mul, "divide": operator.truediv,
    "remainder": operator.mod, "minimum": min, "maximum": max,
}  # fmt: skip
_OF_ONE: dict[str, Callable[[float], float]] = {
    "absolute": abs,
    "round": lambda a: math.copysign(math.floor(abs(a) + 0.5), a),
    "square root": math.sqrt,
    "sine": lambda a: math.sin(math.radians(a)),
    "cosine": lambda a: math.cos(math.radians(a)),
}
_ORDERS = {"less": operator.lt, "at most": operator.le, "greater": operator.gt, "at least": operator.ge}


def _point(point: Point) -> Outputs:
    return {"x": point[0], "y": point[1]}


def _find(call: Call) -> Outputs:
    inside = call.entity("inside") if call.chosen("inside") else None
    found = call.game.world.find(call.text("named"), inside)
    return {"object": found, "found": found is not None}


def _exists(call: Call) -> Outputs:
    found = call.maybe_entity()
    return {"result": isinstance(found, Entity) and found.mounted}


def _property_of(entity: Entity, key: str) -> Value:
    value = entity.get(key)
    if key not in OBJECT_PROPERTIES[entity.kind] and entity.props[USER + key.removeprefix(USER)]["type"] == "object":
        return value and entity.world.referenced(entity, value)
    return value


def _get_variable(call: Call) -> Outputs:
    name = call.text("variable")
    if call.props["scope"] == "game":
        return {"value": call.game.variables.get(name, 0)}
    entity = call.entity()
    if name in entity.variables:
        return {"value": entity.variables[name]}
    return {"value": _property_of(entity, USER + name) if USER + name in entity.props else 0}


def _direction(call: Call) -> Outputs:
    number, length = call.number("controller"), call.number("length")
    if not (number.is_integer() and 0 <= number < _MOST_CONTROLLERS):
        wanted = f"a whole number from 0 to {_MOST_CONTROLLERS - 1}"
        raise Refusal("invalid_value", f"a controller is {wanted}, not {as_text(number)}")
    x, y = call.game.input.controller(int(number)).direction
    return _point((x * length, y * length))


def _arithmetic(call: Call) -> Outputs:
    operation, a = call.props["operation"], call.number("a")
    try:
        return {"result": _OF_ONE[operation](a) if operation in _OF_ONE else _OF_TWO[operation](a, call.number("b"))}
    except ZeroDivisionError:
        raise Refusal("invalid_value", "it divides by zero") from None
    except ValueError:
        raise Refusal("invalid_value", f"{as_text(a)} has no square root") from None


def _compare(call: Call) -> Outputs:
    operation, a, b = call.props["operation"], call.anything("a"), call.anything("b")
    if operation in _ORDERS:
        return {"result": _ORDERS[operation](as_number(a), as_number(b))}
    if isinstance(a, str) or isinstance(b, str):
        # A typed 1 is a number, and yet it should equal a button or an object that is named 1.
        a, b = as_text(a), as_text(b)
    return {"result": (a == b) == (operation == "equal")}


def _logic(call: Call) -> Outputs:
    """B is asked only if it matters, so A can check that an object exists before B reads it."""
    operation, a = call.props["operation"], as_bool(call.given("a"))
    if operation == "not":
        return {"result": not a}
    return {"result": (a and call.truth("b")) if operation == "and" else (a or call.truth("b"))}


def _random(call: Call) -> Outputs:
    low, high = sorted((call.number("low"), call.number("high")))
    share = call.game.random.random()
    if not call.props["whole"]:
        return {"result": low + (high - low) * share}
    low, high = float(math.ceil(low)), float(math.floor(high))
    if low > high:
        raise Refusal("invalid_value", "no whole number lies between From and To")
    return {"result": low + (high - low + 1) * share // 1}


QUESTIONS: dict[str, Question] = {
    "get_position": lambda call: _point(call.entity().position),
    "get_world_position": lambda call: _point(call.entity().world_position),
    "get_z": lambda call: {"z": call.entity().z},
    "get_velocity": lambda call: _point(call.game.physics.velocity(call.entity())),
    "this_object": lambda call: {"object": call.flow.behavior.subject},
    "get_parent": lambda call: {"parent": call.entity().above},
    "find": _find,
    "exists": _exists,
    "get_property": lambda call: {"value": _property_of(call.entity(), call.text("property"))},
    "get_variable": _get_variable,
    "direction": _direction,
    "arithmetic": _arithmetic,
    "compare": _compare,
    "logic": _logic,
    "random": _random,
    "join_text": lambda call: {"result": call.text("a") + call.text("b")},
}
