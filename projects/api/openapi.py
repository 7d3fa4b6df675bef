"""The OpenAPI document: Ninja's routes, with the schemas of bodies, socket frames and each kind's properties."""

import json
import re
from typing import Any

import msgspec

from editor.commands import AnyCommand
from editor.model.changes import Change
from editor.model.kinds import DEFINITION_PROPERTIES, OBJECT_PROPERTIES
from editor.model.properties import Property
from projects.api.job_shapes import AnyJob
from projects.api.shapes import SHAPES
from projects.live.frames import CommandFrame, PresenceFrame, ServerFrame
from projects.play.frames import PlayClientFrame, PlayServerFrame

_UNIONS = {
    "Command": AnyCommand,
    "Change": Change,
    "Job": AnyJob,
    "ServerFrame": ServerFrame,
    "ClientFrame": CommandFrame | PresenceFrame,
    "PlayServerFrame": PlayServerFrame,
    "PlayClientFrame": PlayClientFrame,
}
_RENAMED = {"editor.model.records.Place": "RecordPlace", "editor.commands.place.Place": "Place"}

_POINT = {"type": "array", "items": {"type": "number"}, "minItems": 2, "maxItems": 2}
_SINGULARS: dict[str, dict[str, Any]] = {
    "number": {"type": "number"},
    "integer": {"type": "integer"},
    "bool": {"type": "boolean"},
    "point": _POINT,
}


def completed(document: dict[str, Any]) -> dict[str, Any]:
    shapes = [*SHAPES, *_UNIONS.values()]
    schemas, components = msgspec.json.schema_components(shapes, ref_template="#/components/schemas/{name}")
    components |= dict(zip(_UNIONS, schemas[len(SHAPES) :], strict=True))
    for kind, properties in (DEFINITION_PROPERTIES | OBJECT_PROPERTIES).items():
        components[f"{kind.title().replace('_', '')}Props"] = {
            "description": f"What `props` can hold for the kind {kind}, besides user-defined `user.NAME` keys.",
            "type": "object",
            "properties": {key: _property_schema(prop) for key, prop in properties.items()},
        }
    document["components"]["schemas"] |= components

    def resolved(found: dict[str, Any]) -> dict[str, Any]:
        return schemas[found["shape"]] if found.keys() == {"shape"} else found

    text = json.dumps(json.loads(json.dumps(document), object_hook=resolved))
    # msgspec tells two classes of one name apart by their modules.
    text = re.sub("|".join(map(re.escape, _RENAMED)), lambda found: _RENAMED[found[0]], text)
    whole: dict[str, Any] = json.loads(text)
    return whole


def _property_schema(prop: Property) -> dict[str, Any]:
    singular = prop.type.removesuffix("s")
    schema = dict(_SINGULARS.get(singular, {"type": "string"}))
    limits = {"minimum": prop.minimum, "maximum": prop.maximum, "enum": list(prop.choices) or None}
    schema |= {name: limit for name, limit in limits.items() if limit is not None}
    if singular != prop.type:
        schema = {"type": "array", "items": schema}
    if prop.default is None:
        schema["type"] = [schema["type"], "null"]
    return schema | {"title": prop.label, "default": prop.default} | ({"readOnly": True} if prop.derived else {})
