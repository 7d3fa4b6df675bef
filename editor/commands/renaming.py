"""Renaming a user-defined property or an enum's value, together with everything that goes by that name."""

from collections.abc import Callable, Iterator, Set
from typing import Any

from msgspec import UNSET

from editor.commands.base import Command, SomeIds, named
from editor.commands.targets import of_kind
from editor.history.edit import Edit
from editor.history.overrides import store_override
from editor.model.document import Document
from editor.model.keys import USER, split_content_key
from editor.model.properties import clean_name
from editor.model.records import Id
from editor.model.refusals import Refusal, quoted
from editor.model.user_values import UserValue, mapped
from editor.scene.values import Resolver, Values, followed, values_of


class RenameProperty(Command, tag="rename_property"):
    """Rename a user-defined property, or a class's member, where it is defined and wherever it is overridden."""

    ids: SomeIds
    name: str
    to: str


class RenameEnumValue(Command, tag="rename_enum_value"):
    """Rename one value of an enum, there and in every property that holds it."""

    enum: Id
    name: str
    to: str


def rename_property(edit: Edit, command: RenameProperty) -> str:
    document, name, to = edit.document, command.name, clean_name(command.to, edit.limits)
    definers = {target: values_of(document, target) for target in command.ids}
    for values in definers.values():
        if USER + name not in values.props:
            raise Refusal("unknown_property", f"{values.record.name} has no property {quoted(name)}")
        if followed(document, values, USER + name) is not UNSET:
            raise Refusal(
                "invalid_value", f"{values.record.name} inherits {quoted(name)}; rename it where it is defined"
            )
    if to != name:
        holders = list(_holders(document, definers.keys(), USER + name))
        # An heir's own property of the new name would turn into an override, and hide the inherited value.
        for _, values in (*holders, *_holders(document, definers.keys(), USER + to)):
            if USER + to in values.props:
                raise Refusal("invalid_value", f"{values.record.name} already has a property {quoted(to)}")
        with edit.tied():
            for target, values in holders:
                value = values.stored[USER + name]
                store_override(edit, target, USER + name, UNSET)
                store_override(edit, target, USER + to, value)
            for target, values in definers.items():
                if values.record.type == "class":
                    _change_values(
                        edit, target, lambda members: {_swapped(key, name, to): members[key] for key in members}
                    )
    return f"Rename {name} of {named([values.record for values in definers.values()])} to {to}"


def rename_enum_value(edit: Edit, command: RenameEnumValue) -> str:
    enum = of_kind(edit.document, command.enum, "enum")
    names, name, to = enum.props.get("values", []), command.name, clean_name(command.to, edit.limits)
    if name not in names:
        raise Refusal("invalid_value", f"{enum.name} has no value {quoted(name)}")
    if to != name and to in names:
        raise Refusal("invalid_value", f"{enum.name} already has a value {quoted(to)}")

    def renamed(chosen: list[str] | str | None) -> list[str] | str | None:
        if isinstance(chosen, list):
            return list(dict.fromkeys(_swapped(one, name, to) for one in chosen))
        return chosen and _swapped(chosen, name, to)

    with edit.tied():
        edit.store(enum.id, "values", renamed(names))
        _change_values(edit, enum.id, renamed)
    return f"Rename {name} of {enum.name} to {to}"


def _swapped(one: str, name: str, to: str) -> str:
    return to if one == name else one


def _holders(document: Document, definers: Set[Id], key: str) -> Iterator[tuple[Id, Values]]:
    """The records and content that store a key, and either define it or have it from one of `definers`."""
    resolver = Resolver(document)
    for record in document.records.values():
        targets = [record.id] if key in record.props else []
        if record.kind == "container":
            overrides = document.content_overrides(record.id)
            targets += [f"{record.id}/{path}" for path in overrides if key in overrides[path]]
        for target in targets:
            try:
                values = resolver.by_id(target)
            except Refusal:
                continue  # The content has been deleted, and its override is dormant.
            steps = target.split("/")
            inner = ("/".join(steps[start:]) for start in range(len(steps)))
            if not definers.isdisjoint([*inner, values.record.asset, values.props.get("class")]):
                yield target, values


def _change_values(edit: Edit, of: Id, change: Callable[[Any], Any]) -> None:
    """Change the content of every value of an enum or a class, however deep in lists and classes it lies."""

    def changed(typed: UserValue) -> UserValue:
        return typed | {"value": change(typed["value"])} if typed.get("of") == of else typed

    for holder in sorted(edit.document.referrers(of)):
        for key, value in list(edit.document[holder].props.items()):
            if split_content_key(key)[1].startswith(USER):
                edit.store(holder, key, mapped(value, changed))
