"""An object of a scene as a node. It has the object's values, which the run may change."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from editor.geometry.matrix import Point
from editor.model.keys import USER
from editor.model.kinds import OBJECT_PROPERTIES
from editor.model.limits import Limits
from editor.model.properties import clean
from editor.model.records import Id, Props, Record
from editor.model.refusals import Refusal, quoted
from editor.model.user_values import clean_user_value
from editor.runtime.animations import step_at
from editor.runtime.branch import Branch
from editor.runtime.node import Node
from editor.runtime.play.groups import Group, put, top_level_index
from editor.runtime.play.host import Host
from editor.scene.objects import SceneObject, placed
from editor.scene.shapes import feet, local_box
from editor.scene.values import Values

if TYPE_CHECKING:
    from editor.runtime.play.world import World
    from editor.runtime.scene import Scene

_NODE_VALUES = frozenset(
    (
        "name",
        "x",
        "y",
        "rotation",
        "scale",
        "mirror_x",
        "mirror_y",
        "width",
        "height",
        "enabled",
        "opacity",
        "tint",
        "z",
    )
)
_LIMITS = Limits()


@dataclass(eq=False)
class Origin:
    """What a set of entities was made from: the scene, or one spawned record with all that it shows."""

    spawned: Record | None = None
    living: "dict[Id, Entity]" = field(default_factory=dict)
    destroyed: set[Id] = field(default_factory=set)
    """A reload does not bring these back."""
    maker: tuple[Id | None, Id | None] = (None, None)
    """The behavior and the node that spawned it."""


class Entity(Host):
    z: float
    group: Group | None = None
    _placed: SceneObject | None = None
    _feet: float | None = None
    _ready = False

    def __init__(self, world: "World", key: int, origin: Origin, item: SceneObject) -> None:
        super().__init__()
        self.world, self.key, self.origin, self.id, self.kind = world, key, origin, item.id, item.kind
        self.stored: Values = item.values
        """As the project has them."""
        self.props: Props = item.props
        """Its present values. Change them with `set`."""
        self.variables: dict[str, Any] = {}
        self._played_from = 0.0
        for name in _NODE_VALUES & item.props.keys():
            object.__setattr__(self, name, item.props[name])
        self.name = item.name
        self.anchor = item.props.get("pivot", (0, 0))
        self._ready = True

    def __setattr__(self, name: str, value: Any) -> None:
        if name in _NODE_VALUES and self._ready:
            self.set(name, value)
        else:
            object.__setattr__(self, name, value)

    @property
    def asset(self) -> Id | None:
        return self.stored.record.asset

    @property
    def above(self) -> "Entity | None":
        """Its parent, unless it stands at the top level."""
        return self._parent if isinstance(self._parent, Entity) else None

    @property
    def placed(self) -> SceneObject:
        """Its world matrix, z and colour now, in the form that the scene model's geometry takes."""
        if self._placed is None:
            outdated = [self]
            while (above := outdated[-1].above) is not None and above._placed is None:
                outdated.append(above)
            for entity in reversed(outdated):
                entity._placed = entity._place()
        assert self._placed is not None
        return self._placed

    @property
    def world_position(self) -> Point:
        return self.placed.chain[4:]

    @property
    def feet(self) -> float:
        """The lowest point of its box in the world."""
        if self._feet is None:
            self._feet = feet(self.placed)
        return self._feet

    @property
    def shown_props(self) -> Props:
        """Its values, with an animation cut down to the step that shows now."""
        props = self.props
        key = "frames" if props.get("frames") else "tiles"
        if len(steps := props.get(key, ())) < 2:
            return props
        step = step_at(self.scene.time - self._played_from, props["frames_per_second"], len(steps), props["loop"])
        return props | {key: [steps[step]]}

    @property
    def z_index(self) -> int:
        """In a group, its position among the members."""
        return super().z_index if self.group is None else self.group.members.index(self)

    @z_index.setter
    def z_index(self, place: int) -> None:
        if self.group is not None:
            self.group.move(self, place)
        elif self._parent is not None:
            put(self, top_level_index(self, place))
        self.world.note_outline()

    def get(self, key: str) -> Any:
        """A property of its kind, or else a user-defined one by its bare name."""
        if key in OBJECT_PROPERTIES[self.kind]:
            return self.name if key == "name" else self.props[key]
        return self.props[self._user_key(key)]["value"]

    def set(self, key: str, value: Any) -> None:
        """Raises `Refusal` for a value that the editor would not take either."""
        if (prop := OBJECT_PROPERTIES[self.kind].get(key)) is None:
            key = self._user_key(key)
            value = clean_user_value(key[len(USER) :], value, self.props[key], lambda _: {}, _LIMITS)
        elif (value := clean(prop, value, _LIMITS)) is not None and prop.target is not None:
            for target in value if isinstance(value, list) else [value]:
                if (record := self.world.document[target]).kind != prop.target or record.type == "object":
                    raise Refusal("wrong_kind", f"{key} must be a {prop.target}, which {record.name} is not")
        self.take(key, value)

    def take(self, key: str, value: Any) -> None:
        """Like `set`, for a stored key and a value that is known to be good."""
        if self.props.get(key) == value:
            return
        if self.props is self.stored.props:
            self.props = self.props.copy()
        self.props[key] = value
        if key == "name":
            self.world.rename(self, value or self.stored.record.name)
        elif key in _NODE_VALUES:
            object.__setattr__(self, key, value)
        elif key == "pivot":
            self.anchor = value
        elif key in ("frames", "tiles") and self.mounted:
            self._played_from = self.scene.time
        if key in ("enabled", "sort_children_by_y"):
            self.world.note_outline()
        self.outdate()

    def follow(self, values: Values) -> None:
        """Take over what an edit changed. What only the run changed stays."""
        before, self.stored = self.stored.props, values
        if self.props is before:
            self.props = before.copy()
        for key in before.keys() - values.props.keys():
            self.props.pop(key, None)
        for key, value in values.props.items():
            if key not in before or before[key] != value:
                self.take(key, value)

    def outdate(self) -> None:
        """Forget where it and its subtree are in the world."""
        pending: list[Node] = [self]
        while pending:
            entity = pending.pop()
            # Whatever is placed has placed ancestors, so there is nothing to forget below one that is not.
            if isinstance(entity, Entity) and entity._placed is not None:
                entity._placed = entity._feet = None
                self.world.on_change.emit(entity)
                if entity._is_parent:
                    pending += entity._children[::-1]

    def contains(self, x: float, y: float) -> bool:
        box = local_box(self.placed)
        return box is not None and box.contains((x, y))

    def _user_key(self, key: str) -> str:
        stored = key if key.startswith(USER) else USER + key
        if stored not in self.props:
            raise Refusal("unknown_property", f"{self.name} has no property {quoted(key)}")
        return stored

    def _place(self) -> SceneObject:
        above, record = self.above, self.stored.record
        if above is not None and record.place.parent is None and not self.id.startswith(f"{above.id}/"):
            # Or it would pass for the top of a container's content.
            record = replace(record, place=replace(record.place, parent=above.id))
        values = Values(record, self.props, *self.stored[2:])
        return placed(values, above._placed if above else None, self.id[: -len(record.id)])

    def _refuse_as_parent(self, parent: Branch) -> None:
        if not isinstance(parent, Host) or parent.world is not self.world:
            raise ValueError(f"{self!r} can stand only in its game's world, or under another of its entities")
        if sum(1 for _ in parent.lineage()) > _LIMITS.depth:
            raise Refusal("too_deep", f"{self.name} would stand past the limit of {_LIMITS.depth} levels of parents")

    def _detach(self) -> None:
        if self.group is not None:
            self.world.leave_group(self)
        super()._detach()
        self.outdate()
        self.world.note_outline()

    def _set_scene(self, scene: "Scene | None") -> None:
        super()._set_scene(scene)
        if scene is None:
            self.world.forget(self)
        else:
            self._played_from = scene.time
            self.world.admit(self)
