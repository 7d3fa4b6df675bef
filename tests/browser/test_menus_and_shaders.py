"""The Menu tab, the Shader tab, and cameras' shaders in the views."""

import pytest
from playwright.sync_api import expect

from tests.browser.tabs import Art, tab
from tests.harness.images import BLUE, RED, pixels
from tests.harness.manual import examples

CYAN = (0, 255, 255, 255)
INVERT = "void main() {\n  vec3 seen = picture(uv).rgb;\n\n  color = vec4(uv.y < 0.5 ? 1.0 - seen : seen, 1.0);\n}"
TIMED = INVERT.replace("uv.y < 0.5", "uv.y < 0.5 && time > 0.1")


def test_a_menu_is_laid_out_linked_and_tried(world, ada):
    world.ada.create("menu", "Title")
    ada.open(world.url).asset("Title").dblclick()
    stage, side = Art(ada, "Menu", 640), ada.page.get_by_role("complementary", name="Buttons and images")
    for count in (1, 2, 3):
        ada.button("Add a button").click()
        expect(side.get_by_role("option")).to_have_count(count)
    first, second, third = (world.record(f"Button {number}")["id"] for number in (1, 2, 3))

    def stored(name, key):
        return world.record(name)["props"].get(key)

    ada.press("l")
    ada.until(lambda: stored("Button 1", "neighbours_down"), [second, third])
    stage.drag((270, 234), (398, 306))
    ada.until(lambda: stored("Button 3", "x"), pytest.approx(0.35 + 128 / 640, abs=0.005))
    ada.page.locator(".link-dot").nth(1).hover()
    ada.mouse.down()
    ada.mouse.move(*stage.spot(320, 100), steps=2)
    ada.mouse.up()
    ada.until(lambda: stored("Button 3", "neighbours_down"), [first])
    side.get_by_label("First focus").check()
    ada.until(lambda: stored("Title", "focus"), third)

    world.ben.run("set", ids=[second], props={"disabled": True})
    expect(side.get_by_role("option").nth(1)).to_contain_text("disabled")
    stage.click(320, 100)
    ada.press("Delete")
    expect(side.get_by_role("option")).to_have_count(2)
    ada.press("ControlOrMeta+z")
    expect(side.get_by_role("option")).to_have_count(3)

    ada.button("Try").click()
    running, queued = ada.page.get_by_role("application", name="Running menu"), ada.page.get_by_role("log")
    expect(running).to_have_attribute("aria-busy", "false")
    box = running.bounding_box()
    expect(ada.page.locator(".run-view .letterbox")).to_have_css("width", f"{box['width']:g}px")
    ada.press("Enter", "ArrowDown", "Enter", "ArrowDown", "Enter")
    expect(queued.locator(".clip")).to_have_text(["Invalid input", "Button 1", "Button 3"])
    ada.press("Escape")
    expect(side.get_by_role("option")).to_have_count(3)


def test_a_shader_is_typed_with_a_teammate_and_shades_only_its_cameras_frame(world, ada):
    shader = world.ada.create("shader", "Invert", code=INVERT.replace("seen = ", "seen = nothing * "))
    world.place(world.ada.create("camera", "Eye", width=100, height=160, shader=shader))
    world.place(world.crate, 50, -50), world.place(world.pond, 0, 50)
    ada.open(world.url).zoom_to_actual_size()
    tab(ada, "Game").click()
    ada.button("Show errors").click()
    code, faulty = ada.page.get_by_role("textbox", name="Shader code"), ada.page.locator(".faulty")
    expect(faulty).to_have_text("  vec3 seen = nothing * picture(uv).rgb;")
    expect(ada.page.locator(".compile-error").first).to_contain_text("'nothing' : undeclared identifier")

    faulty.click()
    ada.press("End", "Shift+Home")
    ada.keyboard.insert_text("vec3 seen = picture(uv).rgb; for (;;) {}")
    expect(ada.page.get_by_role("status", name="Compiler")).to_have_text("Compiles")
    ada.until(lambda: "nothing" in world.record("Invert")["props"]["code"], False)
    world.ben.run("set", ids=[shader], props={"code": f"{world.record('Invert')['props']['code']}\n// Ben"})
    expect(code).to_contain_text("// Ben")

    def colors(name, role="img"):
        shown = pixels(ada.page.get_by_role(role, name=name).screenshot())
        return {color for color in (RED, CYAN, BLUE) if (shown == color).all(axis=2).any()}

    ada.until(lambda: colors("Shaded picture"), {CYAN, BLUE})
    tab(ada, "Game").click()
    ada.until(lambda: colors("Game view"), {CYAN, BLUE})
    expect(ada.button("Show errors")).to_be_hidden()
    # Only a game that has played for a moment comes out inverted.
    world.ben.run("set", ids=[shader], props={"code": TIMED})
    ada.until(lambda: colors("Game view"), {RED, BLUE})
    ada.button("Play").first.click()
    ada.until(lambda: colors("Running game", "application"), {CYAN, BLUE})
    ada.button("Stop").first.click()
    world.ben.run("set", ids=[shader], props={"code": examples("tabs.md", "glsl")[0]})
    ada.until(lambda: colors("Game view"), {CYAN})
    world.ben.run("undo"), world.ben.run("undo")

    tab(ada, "Scene").click()
    ada.until(lambda: colors("View", "application"), {RED, BLUE})
    ada.button("Symbols, names and shapes").click()
    ada.page.get_by_label("Camera shader").check()
    ada.press("Escape")
    ada.until(lambda: colors("View", "application"), {RED, CYAN, BLUE})
