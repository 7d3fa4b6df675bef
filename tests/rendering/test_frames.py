"""Nodes as pixels and as animations. The expected pictures are written out."""

import random
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageSequence

from editor.commands import Set
from editor.geometry.boxes import Box
from editor.model.refusals import Refusal
from editor.model.tiles import Tile
from editor.runtime import (
    ButtonData,
    Camera,
    Emission,
    Key,
    Menu,
    MenuData,
    MenuImage,
    Node,
    Overlay,
    Paint,
    Particles,
    Scene,
    Shape,
    Sprite,
    Text,
    Tilemap,
    load_picture,
)
from examples.crowd import Wood, film
from rendering.frames import frame_of, write_animation
from tests.harness.images import png
from tests.rendering.test_tiles import COLORS, art, lay, tileset

LETTERS = {color: letter for letter, color in COLORS.items()}


def staged(width, height, *nodes, **options):
    root = Node()
    for node in nodes:
        root.add(node)
    return Scene(root, width, height, **options)


def seen(scene, *textures):
    rows = frame_of(scene, *textures).tolist()
    return " ".join("".join(LETTERS.get(tuple(pixel), "?") for pixel in row) for row in rows)


@pytest.fixture
def sheet(tmp_path):
    (tmp_path / "sheet #2.png").write_bytes(png(art("RGB WWR")))
    return load_picture(tmp_path / "sheet #2.png")


def test_a_shape_has_an_anchor_a_fill_and_a_stroke_inside_it():
    shape = Shape(paint=Paint("#f00", "#0000ff"), x=3, y=4, width=4, height=3, anchor=(0.5, 1))
    assert seen(staged(6, 4, shape, background="#fff")) == "WWWWWW WBBBBW WBRRBW WBBBBW"


def test_an_ellipse_is_drawn_and_hit_where_it_is():
    ring = Shape("ellipse", Paint(None, "#ff0000", 10), width=100, height=60)
    scene, (ys, xs) = staged(100, 60, ring), np.mgrid[:60, :100] + 0.5

    expected = (np.hypot((xs - 50) / 50, (ys - 30) / 30) < 1) & (np.hypot((xs - 50) / 40, (ys - 30) / 20) > 1)
    assert ((frame_of(scene)[:, :, 3] > 0) != expected).mean() < 0.005
    assert (scene.hit(50, 30), scene.hit(5, 5)) == (ring, None)


def test_a_canvas_has_its_nodes_coordinates_opacity_and_tint():
    scene = staged(3, 4, outer := Node(x=3, rotation=90))
    inner = outer.add(Node(x=1))
    inner.draw(lambda canvas: canvas.line([(0, 0.5), (3, 0.5)]))
    inner.draw(lambda canvas: canvas.rectangle(Box(0, 1, 1, 3), "#00ff00"))
    assert seen(scene) == "... GGW ..W ..W"

    outer.opacity, inner.opacity, outer.tint = 0.5, 0.4, "#ff0000"
    assert tuple(frame_of(scene)[3, 2]) == (255, 0, 0, 51)


def test_a_sprite_plays_its_frames_from_when_it_enters(sheet):
    scene = staged(3, 2)
    scene.update(0.5)
    scene.root.add(Sprite(sheet.cut(1, 2)))
    once = scene.root.add(Sprite(sheet.cut(1, 1)[:2], loop=False, x=1, width=2))

    pictures = []
    for _ in range(4):
        pictures.append(seen(scene))
        scene.update(0.1)
    once.play()

    assert [*pictures, seen(scene)] == ["RRR W..", "GGG W..", "BGG R..", "RGG W..", "GRR W.."]


def test_the_first_enabled_camera_chooses_the_view_and_an_overlay_ignores_it(sheet):
    turned = Node(x=1, rotation=90, scale=5)
    first, second = turned.add(Camera(x=0.2, width=2, height=1)), Camera(x=2, y=1)
    scene = staged(4, 4, turned, second, Sprite(sheet), overlay := Overlay())
    overlay.add(Shape(paint="#00f", x=3, y=3, width=1, height=1))

    assert seen(scene) == "RRGG RRGG WWWW WWWB"
    assert (first.area_in(scene.root, margin=1), scene.hit(3.5, 3.5)) == ((-1, -1, 4, 4), overlay.children[0])
    turned.enabled = False
    assert seen(scene) == ".... RGB. WWR. ...B"
    second.remove()
    assert seen(scene) == "RGB. WWR. .... ...B"


def test_a_text_looks_like_the_editors_and_its_box_fits_it(studio):
    studio.place("text", x=40, y=25, text="Two words", width=60, font_size=18, align="right", color="#ff8800")
    text = Text("Two words", 18, "#ff8800", "right", x=40, y=25, width=60, anchor=(0.5, 0.5))

    picture = frame_of(staged(80, 50, text))

    assert picture.any()
    assert (picture == studio.draw(0, 0, 80, 50)).all()
    two_lines, text.text = text.height, "One"
    assert (text.width, text.height) == (60, two_lines / 2)


def test_a_tilemap_shows_its_layers_their_animations_and_edits_after_a_rebuild(studio):
    tiles = tileset(studio, art("RGB"), 1, 1)
    studio.run({"type": "define_tiles", "tileset": tiles, "tiles": [0], "props": {"animation": [[0, 100], [2, 50]]}})
    layer = lay(studio, {(-1, 0): Tile(tiles, 0), (1, 1): Tile(tiles, 1)}, 1, 1)
    scene = staged(3, 2, tilemap := Tilemap(studio.document, studio.document[layer].place.owner, x=1))

    pictures = []
    for _ in range(4):
        pictures.append(seen(scene, studio.textures))
        scene.update(0.05)
    assert pictures == ["R.. ..G", "R.. ..G", "B.. ..G", "R.. ..G"]
    studio.run(Set([layer], {"y": -1}))
    tilemap.rebuild()
    assert seen(scene, studio.textures) == "..G ..."


def test_particles_fly_age_and_stay_behind():
    stream = Emission(1, 3, 2, 0, 0, start_size=1, end_size=1, start_color="#f00", end_color="#f00")
    scene = staged(6, 2, emitter := Particles(stream, x=0.5, y=0.5))
    for _ in range(40):
        scene.update(0.1)
    assert seen(scene) == "R.R.R. ......"

    emitter.y, emitter.emitting = 1.5, False
    emitter.burst(1)
    scene.update(1)
    assert seen(scene) == "..R.R. ..R..."

    emitter.emission = stream._replace(acceleration=(0, -2), end_color="#0000ff", end_size=7)
    assert emitter.positions[-1].tolist() == [2.5, 0.5]
    quads = scene.draw()
    assert (*quads.color[quads.look[-1]], quads.axes[quads.look[-1], 0]) == pytest.approx((2 / 3, 0, 1 / 3, 1, 3))


def test_the_same_seed_gives_the_same_frames():
    def last_frame(seed):
        scene = staged(60, 60, Particles(Emission(spread=360), x=30, y=30), seed=seed)
        scene.update(0.5)
        return frame_of(scene).tobytes()

    assert last_frame(1) == last_frame(1) != last_frame(2)


def test_a_menu_draws_its_images_and_each_state_of_its_buttons(sheet):
    red, green, blue, white, *_ = sheet.cut(1, 1)
    buttons = [
        ButtonData("play", (0, 0, 0.25, 0.5), MenuImage(red), MenuImage(green, (0, 0.5))),
        ButtonData("load", (0.25, 0, 0.25, 0.5), MenuImage(white, (0.25, 0)), disabled=True),
        ButtonData("quit", (0.5, 0, 0.25, 0.5), MenuImage(white, (0.5, 0)), visible=False),
    ]
    scene = staged(4, 2, menu := Menu(MenuData(buttons, [MenuImage(blue, (0.75, 0.5))])))
    assert seen(scene) == "R?.. ...B"
    assert tuple(frame_of(scene)[0, 1]) == (128, 128, 128, 255)

    scene.input.feed(Key("Enter"))
    scene.update(0.1)
    menu.button("quit").visible = True
    assert seen(scene) == ".?W. G..B"

    widths = []
    for _ in range(4):
        scene.update(0.25)
        quads = scene.draw()
        widths.append(quads.axes[quads.look, 0])
    assert (np.ptp(widths, axis=0) > 0.01).tolist() == [False, True, False, False]


def test_a_button_without_a_picture_is_a_plate_that_shows_its_state():
    areas = {name: (place / 4, 0.25, 0.2, 0.5) for place, name in enumerate(["held", "plain", "disabled"])}
    buttons = [ButtonData(name, area, disabled=name == "disabled") for name, area in areas.items()]
    scene = staged(80, 40, Menu(MenuData(buttons)))
    scene.input.feed(Key("Enter"))
    scene.update(0.1)
    frame = frame_of(scene)

    held, plain, disabled, ground = (tuple(frame[20, x]) for x in (8, 28, 48, 68))
    focused_edge, *other_edges = (tuple(frame[10, x]) for x in (8, 28, 48))
    assert len({held, plain, disabled, ground}) == 4
    assert other_edges[0] == other_edges[1] != focused_edge


@pytest.mark.parametrize("ending", [".gif", ".png", ".WEBP"])
def test_an_animation_has_every_frame_and_keeps_time(tmp_path, ending):
    frames = [np.array(art(text), np.uint8) for text in ("RG", "G.", "BW")]

    write_animation(iter(frames), path := tmp_path / f"run{ending}", 30)

    with Image.open(path) as image:
        read = [(np.array(one.convert("RGB")), one.info["duration"]) for one in ImageSequence.Iterator(image)]
    assert np.array_equal([frame for frame, _ in read], [frame[:, :, :3] for frame in frames])
    assert sum(duration for _, duration in read) == 100


def test_mistakes_are_named(tmp_path, sheet):
    (tmp_path / "notes.png").write_text("not a picture")
    mistakes = {
        "notes.png": lambda: load_picture(tmp_path / "notes.png"),
        "4 × 1 at 0, 0 is no part of a picture of 3 × 2": lambda: sheet.cut(4, 1),
        "A sprite needs a Picture": lambda: Sprite("hero.png"),
        "'red' is not a colour": lambda: frame_of(staged(1, 1, Shape(paint="red"))),
        "past the limit": lambda: frame_of(staged(10**6, 10**6)),
        "must end in .gif, .png, .webp": lambda: write_animation([], "run.mp4"),
        "at least one frame": lambda: write_animation([], tmp_path / "run.gif"),
    }
    for message, mistake in mistakes.items():
        with pytest.raises((ValueError, Refusal), match=message):
            mistake()


def test_the_example_sorts_culls_and_brings_the_clicked_one_to_the_front(tmp_path):
    scene = Scene(wood := Wood())
    list(film(scene, 3))
    *rest, front = wood.world.flatten()[1:]
    assert front is wood.picked
    assert 10 < len(rest) < 200
    assert [node.y for node in rest] == sorted(node.y for node in rest)
    assert front.y < rest[-1].y

    example = Path(__file__).parents[2] / "examples/crowd.py"
    subprocess.run([sys.executable, example, tmp_path / "crowd.gif", "--frames", "4"], check=True)
    with Image.open(tmp_path / "crowd.gif") as image:
        assert (image.n_frames, image.size) == (4, (640, 360))


def test_a_large_layer_is_drawn_as_its_nodes_would_be_one_by_one(sheet):
    def drawn(layer_size):
        rng = random.Random(6)
        scene = staged(50, 50, world := Node(x=25, rotation=20, opacity=0.5))
        for number in range(120):
            if number % layer_size == 0:
                layer = world.add(Node())
            values = {key: rng.uniform(-30, 60) for key in ("x", "y", "width", "height")}
            values |= {key: rng.random() < 0.8 for key in ("mirror_x", "mirror_y", "enabled")}
            values |= {"rotation": rng.choice([0, 90, -180, 33.3]), "scale": rng.random(), "anchor": (0.3, 1)}
            node = layer.add(Sprite(sheet.cut(1, 1)[rng.randrange(6) :], **values))
            match rng.randrange(10):
                case 0:
                    node.add(Shape(width=9, height=9))
                case 1:
                    node.draw(lambda canvas: canvas.line([(0, 0), (9, 9)]))
                case 2:
                    node.opacity = 0.3
                case 3:
                    node.tint = "#f80"
                case 4:
                    layer.add(Overlay()).add(Sprite(sheet))
        scene.update(0.2)
        quads = scene.draw()
        return np.hstack([quads.origin, *(part[quads.look] for part in (quads.axes, quads.texels, quads.color))])

    assert len(drawn(120)) > 40
    assert drawn(120) == pytest.approx(drawn(1))
