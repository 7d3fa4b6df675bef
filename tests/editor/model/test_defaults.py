"""A default never changes, because stored events leave out what equals it. Add rows here; never edit one."""

from editor.model.kinds import KINDS, PLACEMENT

PLACEABLE = {"name": "", "enabled": True, "opacity": 1, "tint": "#ffffff", "parallax_x": 1, "parallax_y": 1,
             "class": None}  # fmt: skip
TURNING = PLACEABLE | {"scale": 1, "rotation": 0, "mirror_x": False, "mirror_y": False}
SORTING = TURNING | {"sort_with_parent": False}

DEFAULTS = {
    "empty": TURNING | {"sort_children_by_y": False},
    "sprite": SORTING | {
        "texture": None, "frame": None, "width": 32, "height": 32, "pivot": [0.5, 0.5], "fill": "stretch",
        "tileset": None, "tile": 0, "frames": [], "tiles": [], "frames_per_second": 10, "loop": True,
        "endless_x": False, "endless_y": False, "color_key": None,
    },
    "text": SORTING | {
        "text": "Text", "font_size": 16, "color": "#ffffff", "width": 0, "height": 0, "pivot": [0.5, 0.5],
        "wrap": True, "align": "left", "vertical_align": "top",
    },
    "particles": SORTING | {
        "texture": None, "frame": None, "rate": 20, "lifetime": 1, "speed": 60, "direction": -90, "spread": 30,
        "acceleration": [0, 0], "start_size": 8, "end_size": 8, "start_color": "#ffffff", "end_color": "#ffffff00",
    },
    "collider": TURNING | {
        "shape": "box", "width": 32, "height": 32, "radius": 16, "pivot": [0.5, 0.5],
        "points": [[-16, 16], [0, -16], [16, 16]], "sensor": False,
    },
    "container": SORTING,
    "tilemap": TURNING,
    "camera": PLACEABLE | {"width": 640, "height": 360, "shader": None},
    "behavior": PLACEABLE,
    "rigidbody": PLACEABLE | {
        "motion": "dynamic", "mass": 1, "gravity_scale": 1, "friction": 0.5, "bounce": 0, "fixed_rotation": True,
    },
    "scene": {"name": "", "background": None, "width": 0, "height": 0, "y_sorted_z": [], "class": None},
    "texture": {"name": "", "file": None, "width": 0, "height": 0, "class": None},
    "tileset": {
        "name": "", "texture": None, "tile_width": 16, "tile_height": 16, "margin": 0, "spacing": 0, "class": None,
        "columns": 0, "tile_offset": [0, 0], "color_key": None, "drawn_size": "tile", "fill": "stretch",
    },
    "layer": PLACEABLE | {
        "grid": "orthogonal", "cell_width": 16, "cell_height": 16, "hex_side": 0, "stagger_axis": "y",
        "stagger_index": "odd", "render_order": "right-down", "x": 0, "y": 0, "z": 0, "y_sorted": False,
        "locked": False, "legend": None,
    },
    "tile": {
        "name": "", "number": 0, "texture": None, "x": 0, "y": 0, "width": 0, "height": 0, "solid": False,
        "animation": [], "probability": 1, "class": None,
    },
    "shape": {
        "name": "", "shape": "box", "x": 0, "y": 0, "rotation": 0, "width": 0, "height": 0, "points": [], "class": None,
    },
    "terrain_set": {"name": "", "matches": "corner", "tile": None, "class": None},
    "terrain": {"name": "", "color": "#ff0000", "tile": None, "probability": 1, "class": None},
    "shader": {"name": "", "code": "", "class": None},
    "menu": {"name": "", "touch_only": False, "class": None, "focus": None, "zoom": 1},
    "button": {
        "name": "", "label": "", "x": 0, "y": 0, "width": 0.25, "height": 0.1, "visible": True, "disabled": False,
        "up_texture": None, "up_frame": None, "up_offset": [0, 0],
        "down_texture": None, "down_frame": None, "down_offset": [0, 0],
        "neighbours_up": [], "neighbours_down": [], "neighbours_left": [], "neighbours_right": [],
    },
    "menu_image": {"name": "", "texture": None, "frame": None, "x": 0, "y": 0, "width": 0, "height": 0},
    "group": {"name": ""},
    "folder": {"name": ""},
    "frame": {"name": "", "x": 0, "y": 0, "width": 1, "height": 1},
    "enum": {"name": "", "values": [], "multiple": False},
    "class": {"name": ""},
    "settings": {"name": "", "symbol_scale": 1},
    "view_settings": {
        "name": "", "game_scale": "auto", "sprite_name": False, "text_name": False, "tilemap_name": False,
        "particles_symbol": True, "particles_name": True, "collider_symbol": True, "collider_name": True,
        "container_symbol": True, "container_name": True, "camera_symbol": True, "camera_name": True,
        "behavior_symbol": True, "behavior_name": True, "rigidbody_symbol": True, "rigidbody_name": True,
        "empty_symbol": True, "empty_name": True, "collider_shape": True, "tilemap_shape": True, "camera_shader": False,
    },
}  # fmt: skip


def test_the_defaults_of_every_kind_are_as_they_always_were():
    assert {name: {prop.key: prop.default for prop in kind.properties} for name, kind in KINDS.items()} == DEFAULTS


def test_the_defaults_of_a_placement_are_as_they_always_were():
    expected = {"x": 0, "y": 0, "z": 0, "offset_x": 0, "offset_y": 0, "locked": False}
    assert {prop.key: prop.default for prop in PLACEMENT} == expected
