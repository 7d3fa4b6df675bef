"""The command palette, the sheet of keys, and what axe says of the editor."""

from playwright.sync_api import expect

from tests.harness.manual import page

TITLE_AND_CELLS = """(lines) => lines.map((line) =>
    [line.closest("section").firstChild, ...line.children].map((cell) => cell.textContent))"""
ON_A_MAC = "Object.defineProperty(navigator, 'platform', {value: 'MacIntel'})"


def test_the_palette_and_the_sheet_of_keys_on_a_mac(world, ada):
    world.place(world.crate)
    ada.context.add_init_script(ON_A_MAC)
    search = ada.dialog.get_by_role("combobox")
    ada.open(world.url).press("Meta+a", "Meta+k")
    expect(search).to_be_focused()
    ada.keyboard.type("dupl")
    expect(ada.page.get_by_role("option").first).to_have_text("DuplicateEdit⌘D")
    ada.keyboard.press("Enter")
    expect(ada.rows.nth(1)).to_have_attribute("aria-selected", "true")

    ada.keyboard.press("Meta+k")
    expect(search).to_be_focused()
    ada.keyboard.type("rename\n")
    ada.give_name("Twin")
    expect(ada.rows).to_have_text(["Crate", "Twin"])
    ada.keyboard.press("?")
    expect(ada.dialog).to_contain_text("Redo⌘⇧Z")


def test_the_manual_lists_the_keys_that_the_sheet_does(world, ada):
    ada.context.add_init_script(ON_A_MAC.replace("MacIntel", "Linux"))
    ada.open(world.url).keyboard.press("?")
    expect(ada.dialog).to_contain_text("Redo")

    lines = ada.dialog.locator("dl > div").evaluate_all(TITLE_AND_CELLS)

    tables = {}
    for title, action, *keys in lines:
        tables.setdefault(title, f"\n## {title}\n\n| action | keys |\n|---|---|\n")
        tables[title] += f"| {action} | {' or '.join(f'`{key}`' for key in keys)} |\n"
    assert page("keys.md").partition("\n## ")[2] == "".join(tables.values()).removeprefix("\n## ")


def test_axe_finds_nothing_serious(world, ada):
    typed = {"user.hp": 3, "user.loot": {"type": "list", "value": ["map", True]}}
    crate = world.place(world.crate, width=50, **typed)
    world.ada.place(world.scene, world.pond, parent=crate, enabled=False)
    world.ada.run("group", ids=[crate, world.place(world.pond, name="Well")], name="Props")
    ada.open(world.url).row("Props").dblclick()
    ada.row("Crate").click()
    ada.keyboard.press("ArrowRight")
    assert ada.serious_violations() == []

    ada.row("Crate").click(button="right")
    assert ada.serious_violations("[role=menu]") == []
    ada.keyboard.press("Escape")
    for show in (ada.field("Parent").click, *(lambda key=key: ada.press(key) for key in ("ControlOrMeta+k", "?"))):
        show()
        assert ada.serious_violations("[role=dialog]") == []
        ada.keyboard.press("Escape")
        expect(ada.dialog).to_be_hidden()
