"""What a program that was written against one OpenAPI document would trip over in another.

It may send whatever the old one allows, and count on all that the old one promises. It passes over fields, tagged
alternatives and values of an enum that it does not know.
"""

SENT = ("ClientFrame", "PlayClientFrame")
RECEIVED = ("ServerFrame", "PlayServerFrame")
_LOWER = ("minimum", "exclusiveMinimum", "minLength", "minItems")
_UPPER = ("maximum", "exclusiveMaximum", "maxLength", "maxItems")
_TAGS = ("type", "op", "kind")


def breaks(old: dict, new: dict) -> list[str]:
    return sorted(set(_Comparison(old, new).breaks()))


class _Comparison:
    def __init__(self, old, new):
        self.old, self.new, self._seen = old, new, set()

    def breaks(self):
        for path, operations in self.old["paths"].items():
            for method, operation in operations.items():
                where = f"{method.upper()} {path}"
                if (now := self.new["paths"].get(path, {}).get(method)) is None:
                    yield f"{where} is gone"
                else:
                    yield from self._of_operation(operation, now, where)
        for name in self.old["components"]["schemas"]:
            named = {"$ref": f"#/components/schemas/{name}"}
            if name not in self.new["components"]["schemas"]:
                yield f"{name} is gone"
            elif name in SENT + RECEIVED or name.endswith("Props"):
                yield from self._of_schema(named, named, name, sent=name not in RECEIVED)

    def _of_operation(self, old, new, where):
        if old["operationId"] != new["operationId"]:
            yield f"{where} has another operationId"
        if "security" in new and any(way not in new["security"] for way in old.get("security", [{}])):
            yield f"{where} takes fewer ways of signing in"
        yield from self._of_schema(_parameters(old), _parameters(new), f"{where} parameters", sent=True)
        before, after = old.get("requestBody", {}), new.get("requestBody", {})
        if after.get("required") and not before.get("required"):
            yield f"{where} now needs a body"
        yield from self._of_content(before, after, f"{where} body", sent=True)
        for status, answer in old["responses"].items():
            if status not in new["responses"]:
                yield f"{where} no longer answers {status}"
            else:
                yield from self._of_content(answer, new["responses"][status], f"{where} {status}", sent=False)

    def _of_content(self, old, new, where, sent):
        for media, content in old.get("content", {}).items():
            if (now := new.get("content", {}).get(media)) is None:
                yield f"{where} is no longer {media}"
            else:
                yield from self._of_schema(content.get("schema", {}), now.get("schema", {}), where, sent)

    def _of_schema(self, old, new, where, sent):
        if "$ref" in old and "$ref" in new:
            if (pair := (old["$ref"], new["$ref"], sent)) in self._seen:
                return
            self._seen.add(pair)
        if sent and "default" in old and old["default"] != new.get("default"):
            yield f"{where} has another default"
        before, after = list(_alternatives(old, self.old)), list(_alternatives(new, self.new))
        for one in before:
            like = [other for other in after if (_holds(other, one) if sent else _holds(one, other))]
            found = [list(self._of_alternative(one, other, where, sent)) for other in like]
            if found:
                yield from min(found, key=len)
            elif sent or _tag(one):
                yield f"{where} can no longer be {_tag(one) or one.get('type', 'anything')}"
        for other in () if sent else after:
            if not _tag(other) and not any(_holds(one, other) for one in before):
                yield f"{where} can now be {other.get('type', 'anything')}"

    def _of_alternative(self, old, new, where, sent):
        where += f"<{_tag(old)}>" * bool(_tag(old))
        if "enum" in new and ("enum" in old or sent) and not set(old.get("enum", [None])) <= set(new["enum"]):
            yield f"{where} has fewer values"
        if sent:
            for key in (*_LOWER, *_UPPER, "pattern", "format", "uniqueItems", "readOnly"):
                if key in new and (key not in old or _is_stricter(key, old[key], new[key])):
                    yield f"{where} has a stricter {key}"
            if new.get("additionalProperties") is False and old.get("additionalProperties") is not False:
                yield f"{where} now refuses unknown fields"
        needed, known = (set(side.get("required", [])) for side in ((new, old) if sent else (old, new)))
        yield from (f"{where}.{name} is now {'required' if sent else 'optional'}" for name in needed - known)
        for name, field in old.get("properties", {}).items():
            if name not in new.get("properties", {}):
                yield f"{where}.{name} is gone"
            else:
                yield from self._of_schema(field, new["properties"][name], f"{where}.{name}", sent)
        for key in ("items", "additionalProperties"):
            if isinstance(old.get(key, {}), dict) and isinstance(new.get(key, {}), dict) and (key in old or key in new):
                yield from self._of_schema(old.get(key, {}), new.get(key, {}), f"{where}[]", sent)
        if len(old.get("prefixItems", [])) != len(new.get("prefixItems", [])):
            yield f"{where} has another length"
        for index, pair in enumerate(zip(old.get("prefixItems", []), new.get("prefixItems", []), strict=False)):
            yield from self._of_schema(*pair, f"{where}[{index}]", sent)


def _parameters(operation):
    """As the schema of one object."""
    named = {f"{one['in']}:{one['name']}": one for one in operation.get("parameters", [])}
    required = [name for name, one in named.items() if one.get("required")]
    return {"type": "object", "properties": {name: one["schema"] for name, one in named.items()}, "required": required}


def _alternatives(schema, document):
    """Without references, unions and lists of types."""
    if "$ref" in schema:
        yield from _alternatives(document["components"]["schemas"][schema["$ref"].rpartition("/")[2]], document)
    elif members := schema.get("anyOf") or schema.get("oneOf") or schema.get("allOf"):
        for member in members:
            yield from _alternatives(member, document)
    elif isinstance(schema.get("type"), list):
        yield from (schema | {"type": one} for one in schema["type"])
    elif "type" not in schema and "enum" in schema:
        yield schema | {"type": "string" if isinstance(schema["enum"][0], str) else "integer"}
    else:
        yield schema


def _tag(schema):
    choices = (schema.get("properties", {}).get(key, {}).get("enum", []) for key in _TAGS)
    return next((values[0] for values in choices if len(values) == 1), None)


def _holds(wide, narrow):
    kinds = (wide.get("type"), narrow.get("type"))
    return kinds[0] is None or ((kinds[0] == kinds[1] or kinds == ("number", "integer")) and _tag(wide) == _tag(narrow))


def _is_stricter(key, old, new):
    return new > old if key in _LOWER else new < old if key in _UPPER else new != old
