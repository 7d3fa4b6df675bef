"""What is read of an LDtk file. Only what cannot be guessed is required, since versions and generators differ."""

from typing import Annotated, Any

from msgspec import Meta, Struct, field

from editor.model.tiles import Number

Whole = Annotated[int, Meta(ge=-(2**31), le=2**31)]
Count = Annotated[int, Meta(ge=0, le=2**31)]
Side = Annotated[int, Meta(ge=1, le=16_384)]
Real = Annotated[float, Meta(ge=-(2**31), le=2**31)]
Length = Annotated[float, Meta(ge=0, le=2**31)]
Share = Annotated[float, Meta(ge=0, le=1)]
Color = Annotated[str, Meta(pattern=r"^#[0-9a-fA-F]{6}\Z")]


class Part(Struct, rename="camel", kw_only=True):
    rest: dict[str, Any] = {}
    """What else the file says about it."""


class Rect(Struct, rename="camel", frozen=True):
    """A rectangle of a tileset's image."""

    tileset_uid: int
    x: Count = 0
    y: Count = 0
    w: Count = 0
    h: Count = 0
    src_rect: tuple[Count, Count, Count, Count] | None = None
    """How it was written before 1.0."""

    @property
    def box(self) -> tuple[int, int, int, int]:
        return self.src_rect or (self.x, self.y, self.w, self.h)


class EnumValue(Part):
    id: str


class EnumDef(Part):
    uid: int
    identifier: str
    values: list[EnumValue] = []


class TileData(Struct, rename="camel"):
    tile_id: Number
    data: str = ""


class EnumTag(Struct, rename="camel"):
    enum_value_id: str
    tile_ids: list[Number] = []


class TilesetDef(Part):
    uid: int
    identifier: str = "Tileset"
    rel_path: str | None = None
    embed_atlas: str | None = None
    px_wid: Count = 0
    px_hei: Count = 0
    columns: Count = field(name="__cWid", default=0)
    tile_grid_size: Side = 16
    spacing: Count = 0
    padding: Count = 0
    custom_data: list[TileData] = []
    enum_tags: list[EnumTag] = []
    tags_source_enum_uid: int | None = None


class Default(Struct):
    params: list[Any] = []


class FieldDef(Part):
    identifier: str
    type: str = field(name="__type", default="")
    can_be_null: bool = False
    default_override: Default | None = None
    tileset_uid: int | None = None


class EntityDef(Part):
    uid: int
    identifier: str = "Entity"
    width: Length = 16
    height: Length = 16
    pivot_x: Real = 0
    pivot_y: Real = 0
    color: Color = "#ffffff"
    render_mode: str = "Rectangle"
    tile_render_mode: str = "FitInside"
    tile_opacity: Share = 1
    tile_rect: Rect | None = None
    tileset_id: int | None = None
    tile_id: Number | None = None
    """How the tile was named before 1.0."""
    tags: list[str] = []
    field_defs: list[FieldDef] = []


class ValueDef(Part):
    value: Number = 0
    """Before 0.8 it followed from the place in the list."""
    identifier: str | None = None
    color: Color = "#000000"
    group_uid: int = 0


class ValueGroup(Struct):
    uid: int
    identifier: str | None = None


class RuleGroup(Struct):
    """Only that there is one matters."""


class LayerDef(Part):
    uid: int
    identifier: str = "Layer"
    type: str = field(name="__type", default="")
    grid_size: Side = 16
    display_opacity: Share = 1
    px_offset_x: Real = 0
    px_offset_y: Real = 0
    parallax_factor_x: Real = 0
    parallax_factor_y: Real = 0
    parallax_scaling: bool = True
    tile_pivot_x: Share = 0
    tile_pivot_y: Share = 0
    tileset_def_uid: int | None = None
    auto_tileset_def_uid: int | None = None
    int_grid_values: list[ValueDef] = []
    int_grid_values_groups: list[ValueGroup] = []
    auto_rule_groups: list[RuleGroup] = []


class Definitions(Part):
    layers: list[LayerDef] = []
    entities: list[EntityDef] = []
    tilesets: list[TilesetDef] = []
    enums: list[EnumDef] = []
    external_enums: list[EnumDef] = []
    level_fields: list[FieldDef] = []


class Field(Struct):
    identifier: str = field(name="__identifier")
    type: str = field(name="__type", default="")
    value: Any = field(name="__value", default=None)


class Entity(Part):
    def_uid: int
    px: tuple[Real, Real]
    iid: str | None = None
    width: Length | None = None
    height: Length | None = None
    tile: Rect | None = field(name="__tile", default=None)
    field_instances: list[Field] = []


class LaidTile(Struct, gc=False):
    px: tuple[Whole, Whole]
    src: tuple[Whole, Whole] | None = None
    t: Number | None = None
    f: Annotated[int, Meta(ge=0, le=3)] = 0
    a: Share = 1


class OldValue(Struct, rename="camel"):
    """A cell of an IntGrid before 0.8, when values counted from 0."""

    coord_id: Count
    v: Annotated[int, Meta(ge=-1, lt=2**29)]


class Layer(Part):
    layer_def_uid: int
    iid: str | None = None
    type: str = field(name="__type", default="")
    columns: Whole | None = field(name="__cWid", default=None)
    rows: Whole | None = field(name="__cHei", default=None)
    tileset_uid: int | None = field(name="__tilesetDefUid", default=None)
    override_tileset_uid: int | None = None
    px_offset_x: Real = 0
    px_offset_y: Real = 0
    visible: bool = True
    int_grid_csv: list[Number] = []
    int_grid: list[OldValue] = []
    auto_layer_tiles: list[LaidTile] = []
    grid_tiles: list[LaidTile] = []
    entity_instances: list[Entity] = []


class BackgroundPlace(Struct, rename="camel"):
    top_left_px: tuple[Real, Real]
    scale: tuple[Length, Length]
    crop_rect: tuple[Length, Length, Length, Length]


class Level(Part):
    identifier: str
    px_wid: Count
    px_hei: Count
    iid: str | None = None
    uid: int | None = None
    world_x: Real = 0
    world_y: Real = 0
    world_depth: Real = 0
    neighbours: list[dict[str, str | int | None]] = field(name="__neighbours", default=[])
    bg_color: Color | None = None
    shown_bg_color: Color | None = field(name="__bgColor", default=None)
    bg_rel_path: str | None = None
    bg_pos: str | None = None
    bg_pivot_x: Share = 0.5
    bg_pivot_y: Share = 0.5
    bg_place: BackgroundPlace | None = field(name="__bgPos", default=None)
    external_rel_path: str | None = None
    field_instances: list[Field] = []
    layer_instances: list[Layer] | None = None
    """From the top down."""

    @property
    def id(self) -> str | int:
        return self.iid or (self.identifier if self.uid is None else self.uid)


class World(Part):
    identifier: str | None = None
    world_layout: str = "Free"
    levels: list[Level] = []


class ProjectFile(Part):
    defs: Definitions
    default_level_bg_color: Color | None = None
    world_layout: str = "Free"
    levels: list[Level] = []
    worlds: list[World] = []
