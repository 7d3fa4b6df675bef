"""Random property values, drawn from few enough choices that ties and values equal to the default are common."""

from editor.model.kinds import KINDS

SHAPES = next(prop.choices for prop in KINDS["collider"].properties if prop.key == "shape")
WORDS = ["a", "Hill", "wide", "WWWWWWWWWW", "größer", "😀", "𝔸𝔹", "🦖🦖", "日本", "", "\t", "\n", "\r\n", "__proto__"]


def coordinate(rng):
    return rng.choice([0, rng.randrange(-4, 5) * 16, rng.randrange(-80, 80), round(rng.uniform(-80, 80), 3)])


def point(rng):
    return [coordinate(rng), coordinate(rng)]


def polygon(rng):
    return [point(rng) for _ in range(rng.choice([0, 1, 2, 3, 3, 4, 4, 6]))]


def _color(rng):
    return rng.choice(["#ffffff", "#FFF", "#ffffffff", "#F80", "#3366cc", "#ff000080"])


def _one_of(*choices):
    return lambda rng: rng.choice(choices)


_SIZE = _one_of(0, 16, 32, 32, 48, 75.5, 120)
_MOSTLY_ON = _one_of(True, True, False)

_DRAWS = {
    "name": _one_of("Crate", "__proto__", "constructor", "Tür 😀"),
    "x": coordinate,
    "y": coordinate,
    "z": _one_of(0, 0, 1, 1, -1, 2, 0.1, 0.2, 0.3),
    "offset_x": coordinate,
    "offset_y": coordinate,
    "locked": _MOSTLY_ON,
    "enabled": _one_of(True, False),
    "scale": _one_of(1, 2, 0.5, 1.5, 0.3),
    "rotation": _one_of(0, 90, -90, 180, -270, 450, 30, -45, 123.4, -700),
    "mirror_x": _MOSTLY_ON,
    "mirror_y": _MOSTLY_ON,
    "opacity": _one_of(1, 0.5, 0.25),
    "tint": _color,
    "parallax_x": _one_of(1, 0.5, 2),
    "parallax_y": _one_of(1, 0, 1.5),
    "sort_with_parent": _MOSTLY_ON,
    "sort_children_by_y": _MOSTLY_ON,
    "width": _SIZE,
    "height": _SIZE,
    "radius": _one_of(16, 5, 40.5),
    "pivot": _one_of([0.5, 0.5], [0, 0], [0.5, 1], [-0.25, 0.3]),
    "shape": _one_of(*SHAPES),
    "points": polygon,
    "text": lambda rng: " ".join(rng.choices(WORDS, k=rng.randrange(9))),
    "font_size": _one_of(16, 9, 23.5),
    "color": _color,
    "wrap": _MOSTLY_ON,
    "align": _one_of("left", "center", "right"),
    "vertical_align": _one_of("top", "middle", "bottom"),
    "user.health": lambda rng: {"type": "int", "value": rng.choice([3, 3, 5])},
    "user.__proto__": lambda rng: {"type": "string", "value": rng.choice(["plain", "odd"])},
    "user.a:b/c": lambda rng: {"type": "point", "value": rng.choice([[0, 0], [1, 2]])},
}

RANDOM_KEYS = frozenset(_DRAWS)


def values(rng, keys):
    return {key: _DRAWS[key](rng) for key in keys if key in _DRAWS}


def some_values(rng, known, count):
    """Values for `count` keys, out of the `known` ones and some user-defined ones."""
    keys = [key for key in _DRAWS if key in known or key.startswith("user.")]
    return values(rng, rng.sample(keys, count))
