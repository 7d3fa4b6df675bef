"""The nodes that the flow passes through."""

from collections.abc import Iterator

from editor.model.document import Document
from editor.model.keys import USER
from editor.model.kinds import KINDS, OBJECT_PROPERTIES
from editor.model.limits import Limits
from editor.model.records import Id
from editor.model.refusals import Refusal, quoted
from editor.runtime.behaviors.conversions import Value, as_bool, as_number, as_text, described
from editor.runtime.behaviors.flow import Action, Call
from editor.runtime.play.entity import Entity

_MOST_VARIABLES = Limits().list_length
_STEPS_PER_ENTITY = 5
"""Making one takes far longer than an ordinary step."""


def _repeat(call: Call) -> Iterator[str]:
    times = int(call.number("times"))

    def rounds() -> Iterator[str]:
        for index in range(times):
            call.give(index=index)
            yield "each"
        yield "done"

    return rounds()


def _set_position(call: Call) -> None:
    call.entity().position = (call.number("x"), call.number("y"))


def _move(call: Call) -> None:
    share = call.game.dt if call.props["per_second"] else 1
    strides = call.game.physics.move(call.entity(), call.number("x") * share, call.number("y") * share)
    call.flow.spend(call.node, strides)


def _set_property(call: Call) -> None:
    entity, key = call.entity(), call.text("property")
    prop = OBJECT_PROPERTIES[entity.kind].get(key)
    kind = prop.type if prop else entity.props.get(USER + key.removeprefix(USER), {}).get("type")
    value: Value
    if prop is not None and prop.target is not None:
        value = _referred_to(call.game.document, prop.target, call.given("value"), many=kind == "references")
    elif kind in ("text", "name", "string", "color", "choice", "enum"):
        value = call.text("value")
    elif kind in ("number", "integer", "int", "float"):
        value = as_number(call.anything("value"))
    elif kind == "bool":
        value = as_bool(call.anything("value"))
    elif kind in ("point", "numbers") and isinstance(given := call.given("value"), str):
        value = [as_number(part) for part in given.split(",") if part.strip()]
    elif isinstance(value := call.anything("value"), Entity):
        if kind is not None and kind != "object":
            raise Refusal("invalid_value", f"{key} cannot be {described(value)}")
        value = value.id
    entity.set(key, value)


def _referred_to(document: Document, kind: str, given: Value, *, many: bool) -> Id | list[Id] | None:
    """By id or by name, and several with commas between them."""
    names = given if isinstance(given, list) else as_text(given).split(",") if many else [as_text(given)]
    found = [_by_name(document, kind, name.strip()) for name in map(as_text, names) if name.strip()]
    return found if many else next(iter(found), None)


def _by_name(document: Document, kind: str, name: str) -> Id:
    if name in document:
        return name
    if kind == "frame":
        records = (frame for texture in document.assets("texture") for frame in document.children(texture.id, "frame"))
    else:
        records = (record for record in (document.assets(kind) if KINDS[kind].record == "asset" else ()))
    if (found := next((record for record in records if record.name == name), None)) is None:
        raise Refusal("not_found", f"no {kind} is named {quoted(name)}")
    return found.id


def _spawn(call: Call) -> None:
    parent, before = call.entity("under") if call.chosen("under") else None, call.game.world.spawned_count
    spawned = call.game.spawn(call.record("asset").id, call.number("x"), call.number("y"), parent)
    spawned.origin.maker = (call.flow.behavior.graph.id, call.node.id)
    call.give(spawned=spawned)
    call.flow.spawned.append(spawned)
    call.flow.spend(call.node, _STEPS_PER_ENTITY * (call.game.world.spawned_count - before))


def _destroy(call: Call) -> None:
    entity = call.entity()
    if call.flow.event.type.name == "on_collision" and entity in call.flow.behavior.lineage():
        call.game.parting.add(entity)
    else:
        entity.remove()


def _set_button(call: Call) -> None:
    record = call.record("button")
    if record.place.owner != call.game.menus.loaded:
        raise Refusal("not_found", f"{record.name} is not a button of the menu that is loaded")
    button = call.game.menu.button(record.id)
    button.visible, button.disabled = call.truth("visible"), call.truth("disabled")


def _set_variable(call: Call) -> None:
    variables = call.game.variables if call.props["scope"] == "game" else call.entity().variables
    variables[call.text("variable")] = call.anything("value")
    if len(variables) > _MOST_VARIABLES:
        raise Refusal("too_large", f"that is past the limit of {_MOST_VARIABLES:,} variables in one place")


ACTIONS: dict[str, Action] = {
    "branch": lambda call: ["yes" if call.truth("condition") else "no"],
    "repeat": _repeat,
    "set_position": _set_position,
    "move": _move,
    "set_z": lambda call: call.entity().set("z", call.number("z")),
    "to_front": lambda call: call.entity().to_front(),
    "to_back": lambda call: call.entity().to_back(),
    "set_velocity": lambda call: call.game.physics.set_velocity(call.entity(), call.number("x"), call.number("y")),
    "set_property": _set_property,
    "spawn": _spawn,
    "destroy": _destroy,
    "load_scene": lambda call: call.game.load_scene(call.record("scene").id),
    "load_menu": lambda call: call.game.menus.load(call.record("menu").id if call.chosen("menu") else None),
    "set_button": _set_button,
    "set_variable": _set_variable,
}
