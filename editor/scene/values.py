"""Effective values: placed containers' overrides, then the object's, the asset's, the class's and the default."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from msgspec import UNSET

from editor.model.document import Document
from editor.model.keys import BOOKKEEPING, CONTENT, USER, split_content_key
from editor.model.kinds import DEFINITION_PROPERTIES, OBJECT_PROPERTIES, OWN_KEYS
from editor.model.records import Id, Props, Record
from editor.model.refusals import Refusal, quoted
from editor.model.user_values import UserValue

_OBJECT_DEFAULTS = {
    kind: {key: prop.default for key, prop in props.items()} for kind, props in OBJECT_PROPERTIES.items()
}
_DEFAULTS = {kind: {key: prop.default for key, prop in props.items()} for kind, props in DEFINITION_PROPERTIES.items()}


class Layer(NamedTuple):
    """The overrides that one placed container keeps for its content."""

    by_path: Mapping[str, Props]
    prefix: str
    """The path from that placement to the template that is being read."""
    outermost: bool


Layers = tuple[Layer, ...]
"""Innermost first."""


class Values(NamedTuple):
    record: Record
    props: Props
    """Every effective value. The dictionaries here are shared: do not change them."""
    stored: Props
    """What an edit of this id writes to: the record's own values or, for content, the outermost placement's."""
    inherited: Props
    """The values without `stored`."""
    layers: Layers | None
    """None unless it is shown through a placed container."""

    @property
    def overrides(self) -> Props:
        if self.layers is not None:
            return self.stored
        return {key: value for key, value in self.stored.items() if key not in OWN_KEYS}


class Resolver:
    """Resolves values, remembering each asset's. Make a new one after the document has changed."""

    def __init__(self, document: Document) -> None:
        self.document = document
        self._assets: dict[Id, Props] = {}
        self._content: dict[Id, Values] = {}
        """Without overrides, it is the same in every placement."""

    def values(self, record: Record, layers: Layers | None = None) -> Values:
        if layers == () and (known := self._content.get(record.id)) and known.record is record:
            return known
        inherited, stored = self._inherited(record), own_values(record)
        if layers is not None:
            inherited, stored = inherited | stored, {}
            for layer in layers:
                found = layer.by_path.get(layer.prefix + record.id)
                if found and layer.outermost:
                    stored = found
                elif found:
                    inherited.update(found)
        props = inherited | stored
        if props.get("class"):
            props = class_defaults(self.document, props["class"]) | props
        values = Values(record, props, stored, inherited, layers)
        if layers == ():
            self._content[record.id] = values
        return values

    def by_id(self, record_id: Id) -> Values:
        """The values of any record, or of content by its id path."""
        first, *path = record_id.split("/")
        values = self.values(self.document[first])
        for step in path:
            record = content_record(self.document, values.record, step)
            values = self.values(record, content_layers(self.document, values))
        return values

    def _inherited(self, record: Record) -> Props:
        if record.type != "object":
            return _DEFAULTS[record.kind]
        if record.asset is None:
            return _OBJECT_DEFAULTS[record.kind]
        if record.asset not in self._assets:
            asset = own_values(self.document.records[record.asset])
            self._assets[record.asset] = _OBJECT_DEFAULTS[record.kind] | asset | {"name": ""}
        return self._assets[record.asset]


def values_of(document: Document, record_id: Id) -> Values:
    return Resolver(document).by_id(record_id)


def own_values(record: Record) -> Props:
    """What a record stores about itself."""
    props = record.props
    if record.kind == "container" or not props.keys().isdisjoint(BOOKKEEPING):
        return {key: value for key, value in props.items() if key not in BOOKKEEPING and not key.startswith(CONTENT)}
    return props


def content_record(document: Document, placement: Record, content_id: Id) -> Record:
    record = document.get(content_id)
    if record is None or record.type != "object" or placement.asset is None or record.place.owner != placement.asset:
        raise Refusal("not_found", f"{placement.name} shows nothing with the id {quoted(content_id)}")
    return record


def content_layers(document: Document, placement: Values) -> Layers:
    """The overrides that apply to a placed container's content."""
    record = placement.record
    by_path = document.content_overrides(record.id)
    outer = tuple(layer._replace(prefix=f"{layer.prefix}{record.id}/") for layer in placement.layers or ())
    return (Layer(by_path, "", placement.layers is None), *outer) if by_path else outer


def followed(document: Document, values: Values, key: str) -> Any:
    """What `key` would be without its override. `UNSET` for a user-defined key that nothing else defines."""
    if key in values.inherited:
        return values.inherited[key]
    return class_defaults(document, values.props.get("class")).get(key, UNSET)


def unset_value(document: Document, record_id: Id, stored_key: str) -> Any:
    """What a record, or the content that its key names, follows without that key. `UNSET` if that is nothing."""
    path, key = split_content_key(stored_key)
    try:
        return followed(document, values_of(document, f"{record_id}/{path}" if path else record_id), key)
    except Refusal:
        return UNSET


def class_defaults(document: Document, class_id: Id | None) -> Props:
    record = document.get(class_id)
    return {key: value for key, value in record.props.items() if key.startswith(USER)} if record else {}


def class_members(document: Document, class_id: Id) -> dict[str, UserValue]:
    """The members of a class by name, with their defaults. A value of the class stores only those that differ."""
    return {key[len(USER) :]: member for key, member in class_defaults(document, class_id).items()}
