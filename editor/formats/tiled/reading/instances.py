"""What an object takes from its template."""

from msgspec.structs import replace

from editor.formats.tiled.syntax.schema import SHAPE_FIELDS, Object


def with_look_of(template: Object, thing: Object) -> Object:
    """Its name, class and properties stay those that it states."""
    merged = replace(thing)
    followed = [key for key in ("rotation", "opacity", "visible") if getattr(thing, key) is None]
    if not (thing.width > 0 and thing.height > 0):
        followed += ["width", "height"]
    if all(getattr(thing, key) in (False, None) for key in SHAPE_FIELDS):
        followed += SHAPE_FIELDS
    for key in followed:
        setattr(merged, key, getattr(template, key))
    return merged


def detached(template: Object, thing: Object) -> Object:
    """With all that its template says, and without the template."""
    properties = {prop.name: prop for prop in (*template.properties, *thing.properties)}
    return replace(
        with_look_of(template, thing),
        template="",
        name=thing.name or template.name,
        class_=thing.class_ or template.class_,
        properties=list(properties.values()),
    )
