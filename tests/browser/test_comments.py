"""Comments that are pinned on the scene."""

from playwright.sync_api import expect

MARKUP = "<img src=x onerror=alert(1)>"


def pin(person, text):
    return person.panel("Scene").locator(".pin").filter(has_text=text)


def sees_pin(person, text, x, y):
    """Its tip is its bottom left corner."""

    def is_there():
        box, (left, bottom) = pin(person, text).bounding_box(), person.spot(x, y)
        return bool(box) and abs(box["x"] - left) + abs(box["y"] + box["height"] - bottom) <= 2 and box["width"] == 26

    person.until(is_there, True)


def card(person):
    return person.page.get_by_role("dialog", name="Thread")


def say(person, label, text):
    expect(card(person).get_by_role("textbox", name=label)).to_be_focused()
    person.keyboard.insert_text(text)


def test_an_owner_and_a_viewer_discuss_a_scene(world, ada, ben):
    world.ada.share(world.ben.client, "viewer")
    ada.open(world.url)
    ben.open(world.url, "View only")
    crate, threads = world.place(world.crate, -100, -60), f"{world.ada.path}/threads"
    expect(ben.rows).to_have_count(1)

    ben.press("c")
    ben.click(-90, -60)
    say(ben, "Add a comment", MARKUP)
    ben.press("Shift+Enter", "c", "Enter")
    sees_pin(ada, MARKUP, -90, -60)
    expect(pin(ada, MARKUP)).to_have_accessible_name(f"Unread comment by ben: {MARKUP} c")
    tab = ada.page.get_by_role("tab", name="Comments")
    expect(tab.get_by_title("1 open, 1 unread")).to_be_visible()

    # The pin follows its object, on both screens while that is still held, and follows the view.
    ada.grab((-110, -50), (-110, 10))
    for person in (ada, ben):
        sees_pin(person, MARKUP, -90, 0)
    ada.mouse.up()
    expect(ada.save_state).to_have_text("Saved")
    world.ada.run("set", ids=[crate], props={"rotation": 90, "scale": 2})
    sees_pin(ada, MARKUP, -100, 20)
    ada.drag((0, 100), (-20, 100), button="middle")
    sees_pin(ada, MARKUP, -120, 20)
    ada.press("-")
    sees_pin(ada, MARKUP, -60, 10)
    ada.zoom_to_actual_size()

    # Ben's half a reply outlasts Ada's reply, a failed request and a reload.
    ben.page.route("**/comments", lambda route: route.abort(), times=1)
    say(ben, "Reply", "Half a")
    pin(ada, MARKUP).focus()
    ada.press("Enter")
    assert card(ada).locator(".comment-text").inner_text() == f"{MARKUP}\nc"
    say(ada, "Reply", "Turned it")
    ada.press("Enter")
    expect(card(ben)).to_contain_text("Turned it")
    say(ben, "Reply", " thought")
    ben.expects("net::ERR_FAILED")
    ben.press("Enter")
    expect(card(ben).get_by_role("alert")).to_contain_text("cannot be reached")
    # Next time it arrives, and its answer is lost.
    ben.page.route("**/comments", lambda route: (route.fetch(), route.abort()), times=1)
    ben.open(world.url, "View only")
    pin(ben, MARKUP).click()
    expect(card(ben).get_by_role("textbox")).to_have_value("Half a thought")
    ben.press("Enter")
    expect(card(ben).get_by_role("textbox")).to_have_value("")
    card(ben).get_by_role("button", name="Edit comment").last.click()
    say(ben, "Your comment", ", whole")
    ben.press("Enter")
    expect(card(ada).locator(".comment-text")).to_have_text([f"{MARKUP} c", "Turned it", "Half a thought, whole"])
    expect(card(ben).get_by_role("button", name="Delete comment")).to_have_count(2)
    tab.click()
    assert ada.serious_violations() == []

    # It outlives its object, and can be moved by pointer and by key.
    card(ada).get_by_role("textbox").press("Escape")
    expect(pin(ada, MARKUP)).to_be_focused()
    world.ada.run("delete", ids=[crate])
    sees_pin(ada, MARKUP, -110, -60)
    ada.drag((-100, -70), (0, 30))
    ada.press("Shift+ArrowRight")
    ada.until(
        lambda: [(t["object"], t["x"], t["y"]) for t in world.ada.client.json("GET", threads)["threads"]],
        [(None, 30, 40)],
    )
    expect(card(ada)).to_be_hidden()
    ada.button("Hide pins").click()
    expect(pin(ada, MARKUP)).to_have_count(0)
    ada.button("Show pins").click()

    # From an object's menu, in another scene.
    cave = world.ada.create("scene", "Cave")
    world.ada.place(cave, world.pond, x=5000)
    expect(ada.asset("Cave")).to_be_visible()
    ada.page.get_by_title("Open another scene").click()
    ada.choose("Cave")
    ada.row("Pond").click(button="right")
    ada.choose("Add comment")
    say(ada, "Add a comment", "Too deep")
    ada.press("Enter")
    ben.page.get_by_role("tab", name="History").focus()
    ben.press("ArrowRight", "Enter")
    rows = ben.panel("Comments").locator(".thread-row")
    expect(rows).to_contain_text(["Pond in Cave", "2 replies"])
    rows.first.click()
    expect(ben.page.get_by_title("Open another scene")).to_have_text("Cave")
    expect(card(ben)).to_contain_text("Too deep")
    ben.button("Resolve").click()
    expect(rows).to_have_count(1)
    expect(card(ada)).to_contain_text("Resolved by ben")
    ben.panel("Comments").get_by_label("Threads to list").select_option("Resolved")
    rows.filter(has_text="Too deep").click()
    card(ben).get_by_role("button", name="Reopen").click()
    expect(rows).to_have_count(0)
    expect(tab.get_by_title("2 open, 0 unread")).to_be_visible()

    # Ada deletes the thread under Ben's hands, and he keeps his words.
    card(ben).get_by_role("textbox").fill("I disagree")
    ada.button("Delete thread").click()
    ada.button("Delete").click()
    expect(card(ben).get_by_role("textbox", name="Add a comment")).to_have_value("I disagree")
    expect(card(ada)).to_be_hidden()

    world.ada.run("delete", ids=[world.scene])
    ada.panel("Comments").get_by_text("In a deleted scene").click()
    expect(card(ada)).to_contain_text("Turned it")
    world.ada.client.json("PATCH", world.ada.path, {"name": "Fortress"})
    expect(ben.page.get_by_role("banner")).to_contain_text("Fortress")
