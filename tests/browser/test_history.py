"""The questions that a team asks of its history: who, when, what changed, and can it be taken back."""

import re
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.line import Line
from tests.harness.images import BLUE, GREEN, RED, pixels, solid_png

MARKUP = "<img src=x onerror=console.error(1)>"


def events(person):
    return person.panel("History").get_by_role("treeitem")


def differences(within):
    return within.get_by_role("list", name="Differences").get_by_role("listitem")


def turn_to(person, page):
    person.panel("History").get_by_role("tab", name=page).click()


def pick(person, label, choice):
    person.page.get_by_role("combobox", name=label, exact=True).click()
    person.page.get_by_role("option").filter(has=person.page.get_by_text(choice, exact=True)).click()


def with_event(person, label, entry):
    events(person).filter(has=person.page.get_by_text(label, exact=True)).last.click(button="right")
    person.choose(entry)


def head(world):
    return world.ada.client.json("GET", world.ada.path)["seq"]


def test_the_timeline_folds_filters_pages_and_follows_the_room(world, ada):
    crate = world.place(world.crate)
    for _ in range(70):
        world.ada.run("move", ids=[crate], dx=1, dy=0)
    for _ in range(3):
        world.ben.run("move", ids=[crate], dx=0, dy=1)
    asked = []
    ada.page.on("request", lambda request: "/timeline" in request.url and asked.append(request.url))
    ada.open(world.url)
    moved = re.compile(r"Move Crateben.*#\d+")
    expect(events(ada)).to_have_text([re.compile("ben3 edits"), moved, moved, moved, re.compile("ada76 edits")])

    asked.clear()
    world.ben.run("rename", ids=[world.pond], name="Lake")
    world.ben.run("delete", ids=[crate])
    expect(events(ada).nth(1)).to_have_text(re.compile(r"Delete Crateben.*#81"))
    assert asked == []

    ada.page.get_by_role("tree", name="Events").focus()
    ada.press("Home", "ArrowLeft", "ArrowDown", "ArrowRight")
    expect(events(ada).nth(2)).to_contain_text("#76")
    assert events(ada).count() < 30

    def scroll_on():
        ada.mouse.wheel(0, 5000)
        return "Create scene Yard" in events(ada).last.inner_text()

    events(ada).nth(2).hover()
    ada.until(scroll_on, True)

    ada.button("Filter events").click()
    pick(ada, "Person", "ben")
    pick(ada, "Scene", "Yard")
    ada.page.get_by_label("Kind of edit").select_option("Deleting")
    expect(events(ada)).to_have_text([re.compile("Delete Crate")])
    assert ada.serious_violations() == []
    world.ada.run("delete", ids=[world.place(world.pond)])
    world.ben.run("delete", ids=[world.place(world.pond)])
    expect(events(ada)).to_have_text([re.compile(text) for text in ("ben2 edits", "Delete Lake", "Delete Crate")])
    ada.page.get_by_label("Until").fill("2001-01-01T00:00")
    expect(ada.panel("History")).to_contain_text("No event matches")

    ada.press("Escape")
    ada.asset("Lake").click(button="right")
    ada.choose("Show history")
    expect(events(ada)).to_have_text([re.compile("Rename.*Lake"), re.compile("Pond")])

    ada.page.get_by_role("tab", name="Comments").click()
    ada.choose("History", "Show history")
    barrel = world.place(world.crate, name="Barrel")
    world.ben.run("move", ids=[barrel], dx=1, dy=0)
    expect(ada.rows).to_have_text(["Barrel"])
    ada.button("Filter events").click()
    pick(ada, "Object", "Barrel")
    expect(events(ada)).to_have_text([re.compile("Move Barrelben"), re.compile("Place.*ada")])


@pytest.mark.usefixtures("backdrop")
def test_who_moved_this_and_who_painted_that(world, ada):
    cart = world.place(world.pond, -100, -100, name=MARKUP)
    crate = world.place(world.crate, 60, 0)
    world.ada.run("reparent", ids=[crate], parent=cart)
    world.ben.run("set", ids=[crate], props={"opacity": 0.5})
    ada.row(MARKUP).get_by_role("button", name="Expand").click()
    ada.row("Crate").click()
    ada.button("Who changed this").click()
    blame = ada.panel("Who changed this").get_by_role("listitem")
    expect(blame.filter(has_text="Created")).to_contain_text("ada")
    expect(blame.filter(has_text="Opacity")).to_contain_text("1 → 0.5 ben")

    world.ben.run("move", ids=[cart], dx=40, dy=0)
    expect(blame.first).to_contain_text(f"Moved with {MARKUP} ben")
    assert ada.serious_violations() == []
    blame.first.get_by_role("button").click()
    expect(differences(ada.panel("History"))).to_have_text([re.compile(re.escape(MARKUP)), "X -100 → -60"])
    ada.button("Stop comparing").click()

    texture = world.ada.create("texture", "Sheet", file=world.ada.upload(solid_png(GREEN, 64, 16)).json()["id"])
    tiles = world.ada.create("tileset", "Grass", texture=texture, tile_width=32, tile_height=16)
    tilemap = world.ada.create("tilemap", "Map")
    grid = {"grid": "isometric", "cell_width": 32, "cell_height": 16}
    ground, _ = (
        world.ada.run("create_layer", tilemap=tilemap, name=name, props=grid)["created"][0] for name in ("Low", "High")
    )
    world.place(tilemap, -100, 0)
    for painter, tile, cells in ((world.ada, 0, [[2, 1], [3, 1]]), (world.ben, 1, [[3, 1]])):
        painter.run("paint", layer=ground, cells=[{"at": cells, "tiles": [{"tileset": tiles, "tile": tile}]}])
    ada.sees(GREEN, at=[(-60, 42)])
    ada.choose("History")
    ada.page.get_by_role("menuitemcheckbox", name="Who painted a cell").click()
    card = ada.panel("Who painted this cell")
    ada.point_at(-84, 32)
    expect(card.get_by_role("status")).to_have_text(re.compile("Lowada.*Empty → Grass 0"))
    ada.click(-68, 40)
    expect(card.get_by_role("status")).to_have_text(re.compile("Lowben.*Grass 0 → Grass 1"))
    card.get_by_label("Column").fill("2")
    expect(card.get_by_role("status")).to_contain_text("ada")
    card.get_by_label("Layer").select_option("High of Map")
    expect(card).to_contain_text("Nobody has painted this cell of High")
    assert ada.serious_violations() == []


@pytest.mark.usefixtures("backdrop")
def test_what_the_level_looked_like_then(world, ada, ben):
    crate = world.place(world.crate, -100, 0)
    then = head(world)
    [placed] = world.ada.client.json("GET", f"{world.ada.path}/events", after=then - 1)["events"]
    second = datetime.fromisoformat(placed["time"]).replace(microsecond=0)
    ada.until(lambda: datetime.now(UTC) >= second + timedelta(seconds=1), True)
    world.ben.run("move", ids=[crate], dx=200, dy=0)
    world.place(world.pond, 0, 80)
    ada.row("Crate").click()

    ada.button("Go to a moment").click()
    ada.page.get_by_label("Date and time").fill(f"{second.astimezone():%Y-%m-%dT%H:%M:%S}".removesuffix(":00"))
    ada.button("Choose this time").click()
    banner = ada.panel("The past")
    expect(banner).to_contain_text(f"#{then} by ada")
    ada.sees(RED, at=[(-110, -10)], not_at=[(90, -10)])
    expect(ada.rows).to_have_text(["Crate"])
    expect(ada.field("X")).to_have_value("-100")
    expect(ada.field("X")).to_be_disabled()
    assert ada.serious_violations() == []

    latest = head(world)
    ada.drag((-110, -10), (-50, 60))
    ada.row("Crate").click()
    ada.view.focus()
    ada.press("Delete", "ArrowRight", "ControlOrMeta+z", "ControlOrMeta+d")
    ada.place("Pond", 50, 50)
    world.ben.run("move", ids=[crate], dx=0, dy=80)
    expect(events(ada).first).to_contain_text(f"#{latest + 1}")
    ada.sees(RED, at=[(-110, -10)], not_at=[(90, 70)])

    ada.until(lambda: ada.page.url.endswith(f"at={then}"), True)
    ben.open(ada.page.url)
    expect(ben.panel("The past")).to_contain_text(f"#{then} by ada")
    expect(ben.rows).to_have_text(["Crate"])

    ada.row("Crate").click()
    ada.page.get_by_role("slider", name="Time").focus()
    ada.press("Home")
    expect(ada.panel("Scene")).to_contain_text("This scene did not exist at this moment")
    expect(ada.asset("Crate")).to_be_hidden()
    ada.press(*["ArrowRight"] * (then + 1))
    ada.sees(RED, at=[(90, -10)], not_at=[(-110, -10)])
    expect(ada.selected).to_have_text(["Crate"])
    ada.button("Back to now").click()
    ada.sees(RED, at=[(90, 70)], not_at=[(90, -10)])
    expect(ada.field("X")).to_be_enabled()
    expect(ada.save_state).to_have_text("Saved")
    assert head(world) == latest + 1

    ben.expects("404")
    ben.open(f"{world.url}?at=999")
    expect(ben.notices).to_contain_text("There is no event 999")
    expect(ben.panel("The past")).to_be_hidden()


@pytest.mark.usefixtures("backdrop")
def test_what_changed_since_the_playtest_and_going_back_to_it(world, ada, ben):
    crate, pond = world.place(world.crate, -100, -60), world.place(world.pond, 100, -60)
    ben.open(world.url)
    turn_to(ben, "Versions")
    expect(ada.rows).to_have_count(2)
    ada.choose("History", "Name a version…")
    ada.give_name(MARKUP)
    version = ben.panel("History").get_by_role("list", name="Versions").get_by_role("listitem")
    expect(version).to_contain_text(MARKUP)
    ben.until(lambda: version.locator("img").evaluate("(image) => image.naturalWidth > 0"), True)
    assert ben.serious_violations() == []

    world.ben.run("move", ids=[crate], dx=0, dy=100)
    world.ben.run("delete", ids=[pond])
    world.place(world.crate, 100, 40, name="Barrel")
    ada.button("Compare with now").click()
    listed = ["Pond in Yardben", "Crate in Yardben", "Y -60 → 40", "Barrel in Yardada"]
    expect(differences(ada.panel("History"))).to_have_text([re.compile(text) for text in listed])
    ada.sees(ada.token_color("--removed"), at=[(80, -60)])
    ada.sees(ada.token_color("--added"), at=[(80, 40)])
    ada.sees(ada.token_color("--changed"), at=[(-120, 40)])
    assert ada.serious_violations() == []

    ada.button("Before and after pictures").click()
    for side, has_pond in (("Before", True), ("After", False)):
        picture = ada.dialog.get_by_role("img", name=side)
        ada.until(lambda picture=picture: picture.evaluate("(image) => image.naturalWidth"), 456)
        assert (pixels(picture.screenshot()) == BLUE).all(axis=2).any() == has_pond
    ada.press("Escape")
    ada.page.get_by_title("Show Barrel").click()
    expect(ada.selected).to_have_text(["Barrel"])
    ada.sees(ada.token_color("--removed"), at=[(-20, -100)])

    world.ada.run("rename", ids=[world.pond], name="Lake")
    version.get_by_role("button", name="Actions").click()
    ben.choose("Restore…")
    expect(ben.dialog).to_contain_text("1 added, 1 removed, 2 changed")
    pick(ben, "What to restore", "Yard")
    expect(ben.dialog).to_contain_text("1 added, 1 removed, 1 changed")
    assert ben.serious_violations() == []
    ben.button("Restore").click()
    expect(ben.panel("The past")).to_be_hidden()
    expect(ada.rows).to_have_text(["Crate", "Pond"])
    expect(differences(ada.panel("History"))).to_have_text([re.compile("Lake"), "Name Pond → Lake"])
    ben.button("Undo").click()
    expect(ada.rows).to_have_text(["Crate", "Barrel"])

    version.click(button="right")
    ben.choose("Restore…")
    ben.page.get_by_role("combobox", name="What to restore").click()
    ben.page.get_by_role("option", name="Pond Sprite").click()
    expect(ben.dialog).to_contain_text("Lake → Pond")
    ben.button("Restore").click()
    expect(ada.asset("Pond")).to_be_visible()
    expect(ada.rows).to_have_text(["Crate", "Barrel"])

    version.click(button="right")
    ben.choose("Restore…")
    ben.button("Restore").click()
    expect(ada.panel("History")).to_contain_text("Nothing differs")

    version.click(button="right")
    ben.choose("Rename…")
    ben.give_name("Playtest")
    expect(ada.panel("Legend")).to_contain_text("Playtest → Now")
    turn_to(ada, "Versions")
    ada.page.get_by_title("View Playtest").click(button="right")
    ada.choose("Fork from here…")
    expect(ada.dialog.get_by_label("Name")).to_have_value("Castle at Playtest")
    world.place(world.pond, name="Later")
    expect(ada.page.get_by_text("Later", exact=True).first).to_be_attached()
    ada.button("Fork").click()
    expect(ada.rows).to_have_text(["Crate", "Pond"])
    ada.panel("History").get_by_role("button", name="Audit").click()
    expect(ada.dialog).to_contain_text("Forked from Castle at event 8")

    version.click(button="right")
    ben.choose("Delete…")
    ben.button("Delete").click()
    expect(ben.panel("History")).to_contain_text("No versions yet")


def test_taking_back_just_one_edit(world, ada, ben):
    crate, pond = world.place(world.crate, name=MARKUP), world.place(world.pond)
    world.ada.run("move", ids=[crate, pond], dx=50, dy=0)
    world.ben.run("set", ids=[crate], props={"x": 70, "y": 5})
    ada.open(world.url)
    events(ada).filter(has_text="ada").click()
    with_event(ada, "Move 2 objects", "Revert…")
    expect(ada.panel("Conflicts")).to_contain_text(f"ben changed x of {MARKUP}")
    expect(differences(ada.dialog)).to_have_text([re.compile("Pond"), "X 50 → 0"])
    assert ada.serious_violations() == []
    ada.button("Revert").click()
    ada.until(lambda: (world.position(crate), world.position(pond)), ((70, 5), (0, 0)))
    ada.button("Undo").click()
    ada.until(lambda: world.position(pond), (50, 0))

    with_event(ada, "Move 2 objects", "Revert…")
    ada.page.get_by_label("Overwrite these later edits").check()
    expect(differences(ada.dialog)).to_contain_text(["X 70 → 0"])
    world.ben.run("set", ids=[pond], props={"x": 90})
    ada.button("Overwrite and revert").click()
    expect(ada.dialog.get_by_role("alert")).to_contain_text("Since the dry run")
    expect(ada.panel("Conflicts")).to_contain_text("ben changed x of Pond")
    assert world.position(pond) == (90, 0)
    ada.page.get_by_label("Overwrite these later edits").check()
    ada.button("Overwrite and revert").click()
    ada.until(lambda: (world.position(crate), world.position(pond)), ((0, 5), (0, 0)))

    world.ada.client.json("PUT", f"{world.ada.path}/members/ben", {"role": "viewer"})
    ben.open(world.url, "View only")
    events(ben).first.click(button="right")
    for entry in ("Revert…", "Name a version…", "Restore…"):
        expect(ben.page.get_by_role("menuitem", name=entry)).to_be_disabled()
    expect(ben.page.get_by_role("menuitem", name="Fork from here…")).to_be_enabled()
    ben.choose("What it changed")
    expect(differences(ben.panel("History"))).to_contain_text(["X 70 → 0"])
    ben.row("Pond").click()
    ben.button("Who changed this").click()
    expect(ben.panel("Who changed this")).to_contain_text("X 90 → 0 ada")


def test_a_guest_is_offered_no_history_and_asks_for_none(world, visit):
    world.place(world.crate)
    link = world.ada.client.json("POST", f"{world.ada.path}/share-links", {"name": "Publisher"})["url"]
    guest, asked = visit(), []
    guest.page.on("request", lambda request: asked.append(request.url))
    guest.open(f"{link}?at=1", "View only")
    guest.row("Crate").click(button="right")
    assert not {"Show history", "Who changed this"} & set(guest.menu_entries())
    guest.press("Escape", "h", "b", "Shift+B", "Shift+H", ",")
    world.place(world.pond)
    expect(guest.rows).to_have_text(["Crate", "Pond"])
    expect(guest.page.get_by_text(re.compile("^(History|Who changed this|Go to a moment)$"))).to_have_count(0)
    assert [url for url in asked if re.search(r"/api/.*(timeline|versions|blame|diff|moment|[?&]at=)", url)] == []


@pytest.mark.usefixtures("backdrop")
def test_a_comparisons_colours_stay_on_what_is_dragged_and_under_pins(world, ada):
    added = ada.token_color("--added")
    with_event(ada, "Set background of Yard", "Compare with now")
    expect(ada.page.get_by_role("tabpanel", name="Changes")).to_be_focused()
    world.place(world.pond, 100, -60)
    ada.sees(added, at=[(80, -60)])

    # The server does not get to compare again.
    ada.expects("net::ERR_FAILED")
    ada.page.route(re.compile("/diff"), lambda route: route.abort())
    ada.grab((100, -60), (100, 20))
    ada.sees(added, at=[(80, 20)], not_at=[(80, -60)])
    ada.mouse.up()
    expect(ada.panel("History")).to_contain_text("cannot be reached")
    ada.sees(added, at=[(80, 20)], not_at=[(80, -60)])

    ada.press("c")
    ada.click(70, 35)
    ada.page.get_by_role("textbox", name="Add a comment").fill("Deeper")
    ada.press("Enter")
    expect(ada.page.get_by_role("textbox", name="Reply")).to_be_visible()
    ada.page.get_by_role("dialog", name="Thread").get_by_role("button", name="Close").click()
    ada.sees(ada.token_color("--person-0"), at=[(80, 31)])


def test_a_project_without_a_scene_shows_the_one_that_it_had(world, ada):
    world.place(world.crate)
    world.ben.run("delete", ids=[world.scene])
    ada.open(world.url).button("One event earlier").click()
    expect(ada.rows).to_have_text(["Crate"])
    ada.button("Back to now").click()
    expect(ada.panel("Scene")).to_contain_text("This project has no scene")


def test_answers_that_failed_without_a_connection_come_with_it(world, ada):
    world.ben.run("move", ids=[world.place(world.crate)], dx=8, dy=0)
    line = Line(ada.page)
    ada.open(world.url).row("Crate").click()
    expect(events(ada).first).to_contain_text("Move Crate")
    ada.expects("net::ERR_INTERNET_DISCONNECTED")
    line.cut()
    ada.context.set_offline(True)
    with_event(ada, "Move Crate", "What it changed")
    ada.button("Who changed this").click()
    for panel in ("History", "Who changed this"):
        expect(ada.panel(panel)).to_contain_text("cannot be reached")

    ada.context.set_offline(False)
    line.mend()
    expect(differences(ada.panel("History"))).to_contain_text(["X 0 → 8"])
    expect(ada.panel("Who changed this")).to_contain_text("X 0 → 8 ben")


def test_a_comparison_is_in_the_address(world, ada):
    crate = world.place(world.crate)
    placed = head(world)
    world.ben.run("move", ids=[crate], dx=8, dy=0)
    ada.open(world.url)
    with_event(ada, "Move Crate", "What it changed")
    ada.until(lambda: ada.page.url.endswith(f"from={placed}&to={placed + 1}"), True)
    world.ben.run("move", ids=[crate], dx=8, dy=0)

    ada.open(ada.page.url)
    expect(differences(ada.panel("History"))).to_contain_text(["X 0 → 8"])
    expect(ada.panel("The past")).to_contain_text(f"#{placed + 1} by ben")
    ada.button("Stop comparing").click()
    ada.until(lambda: ada.page.url.endswith(f"?scene={world.scene}"), True)
