"""A default never changes, because stored events leave out what equals it. Add rows here; never edit one."""

from editor.model.kinds import KINDS, PLACEMENT

PLACEABLE = {"name": "", "enabled": True, "opacity": 1, "tint": "#ffffff", "parallax_x": 1, "parallax_y": 1,
             "class": None}  # fmt: skip
TURNING = PLACEABLE | {"scale": 1, "rotation": 0, "mirror_x": False, "mirror_y": False}
SORTING = TURNING | {"sort_with_parent": False}
NODE = {"name": "", "left": 0, "top": 0}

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
    "scene": {"name": "", "background": None, "width": 0, "height": 0, "y_sorted_z": [], "class": None,
              "gravity": [0, 980]},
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
    "on_start": NODE,
    "on_tick": NODE,
    "on_input": NODE | {"action": "confirm", "code": "", "when": "pressed"},
    "on_tap": NODE | {"where": "this object"},
    "on_timer": NODE | {"seconds": 1, "repeat": True},
    "on_collision": NODE | {"when": "begins"},
    "on_menu": NODE | {"button": None},
    "on_invalid_input": NODE,
    "on_join": NODE,
    "on_leave": NODE,
    "branch": NODE | {"condition": True},
    "repeat": NODE | {"times": 3},
    "get_position": NODE | {"object": None},
    "get_world_position": NODE | {"object": None},
    "set_position": NODE | {"object": None, "x": 0, "y": 0},
    "move": NODE | {"object": None, "x": 0, "y": 0, "per_second": False},
    "get_z": NODE | {"object": None},
    "set_z": NODE | {"object": None, "z": 0},
    "to_front": NODE | {"object": None},
    "to_back": NODE | {"object": None},
    "get_velocity": NODE | {"object": None},
    "set_velocity": NODE | {"object": None, "x": 0, "y": 0},
    "this_object": NODE,
    "get_parent": NODE | {"object": None},
    "find": NODE | {"named": "", "inside": None},
    "exists": NODE | {"object": None},
    "get_property": NODE | {"object": None, "property": "rotation"},
    "set_property": NODE | {"object": None, "property": "rotation", "value": "0"},
    "spawn": NODE | {"asset": None, "under": None, "x": 0, "y": 0},
    "destroy": NODE | {"object": None},
    "load_scene": NODE | {"scene": None},
    "load_menu": NODE | {"menu": None},
    "set_button": NODE | {"button": None, "visible": True, "disabled": False},
    "get_variable": NODE | {"variable": "count", "scope": "object", "object": None},
    "set_variable": NODE | {"variable": "count", "scope": "object", "object": None, "value": "0"},
    "direction": NODE | {"controller": 0, "length": 1},
    "arithmetic": NODE | {"operation": "add", "a": 0, "b": 0},
    "compare": NODE | {"operation": "equal", "a": "0", "b": "0"},
    "logic": NODE | {"operation": "and", "a": False, "b": False},
    "random": NODE | {"low": 0, "high": 1, "whole": False},
    "join_text": NODE | {"a": "", "b": ""},
    "edge": {"name": "", "from_node": None, "from_port": "", "to_node": None, "to_port": ""},
    "group": {"name": ""},
    "file": {"name": ""},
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
