"""Edits on a slow, cut or signed-out connection."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.line import Line
from tests.browser.person import PASSWORD
from tests.harness.clients import Client
from tests.harness.images import RED
from tests.harness.server import Server
from tests.harness.wire import Wire


def test_an_edit_shows_before_the_server_answers_and_a_refusal_rolls_it_back(world, ada):
    line = Line(ada.page)
    ada.open(world.url)
    ada.place("Crate", 0, 0)
    expect(ada.save_state).to_have_text("Saved")
    [crate] = world.objects()

    line.hold()
    ada.drag((0, 0), (100, 0))
    ada.sees(RED, at=[(100, 0)], not_at=[(5, 5)])
    expect(ada.field("X")).to_have_value("100")
    expect(ada.save_state).to_have_text("Saving…")
    assert world.position(crate) == (0, 0)
    line.release()
    expect(ada.save_state).to_have_text("Saved")
    assert world.position(crate) == (100, 0)

    line.hold()
    ada.enter("X", "5e9")
    ada.sees(RED, not_at=[(100, 0)])
    line.release()
    expect(ada.notices).to_contain_text("the limit is")
    expect(ada.field("X")).to_have_value("100")
    ada.sees(RED, at=[(100, 0)])
    expect(ada.save_state).to_have_text("Saved")


def test_offline_edits_survive_a_reload_and_are_saved_once(world, ada):
    line = Line(ada.page)
    ada.open(world.url)
    before = world.ada.seq
    line.cut()
    expect(ada.save_state).to_have_text("Offline")
    ada.place("Crate", 0, 0)
    ada.drag((0, 0), (30, 10))
    expect(ada.save_state).to_have_text("Offline, 2 edits waiting")

    ada.open(world.url, "Offline, 2 edits waiting")
    ada.row("Crate").click()
    expect(ada.field("X")).to_have_value("30")
    assert world.ada.seq == before

    # A second tab finds the same two edits, and both tabs send them.
    first_state = ada.save_state
    ada.new_tab()
    ada.open(world.url)
    line.mend()
    expect(first_state).to_have_text("Saved")
    assert [event["type"] for event in world.ada.events(after=before)] == ["place", "move"]
    assert [world.position(crate) for crate in world.objects()] == [(30, 10)]
    assert [key for key in ada.page.evaluate("Object.keys(localStorage)") if key.startswith("diorama.queue.")] == []


def test_edits_wait_through_a_sign_in(world, visit, server):
    with Client(server) as session:
        session.sign_in("ben", PASSWORD)
        ben = visit(session)
        line = Line(ben.page)
        ben.open(world.url)
        line.hold()
        ben.place("Pond", 20, 0)
        expect(ben.save_state).to_have_text("Saving…")
        session.as_browser("DELETE")
    expect(ben.page.get_by_text("Your unsaved edits are kept")).to_be_visible()
    assert world.tree() == []

    ben.new_tab()
    ben.page.goto(world.url)
    ben.fill_account("ben")
    expect(ben.save_state).to_have_text("Saved")
    assert world.tree() == [("Pond", None)]


def test_a_full_storage_is_told(world, ada):
    line = Line(ada.page)
    ada.open(world.url)
    ada.page.evaluate("""() => {
        for (let size = 2 ** 23, key = 0; size >= 1; key += 1) {
            try { localStorage.setItem(key, "x".repeat(size)); } catch { size /= 2; }
        }
    }""")
    line.cut()
    ada.place("Crate", 0, 0)
    expect(ada.page.get_by_role("alert").filter(has_text="keep this tab open")).to_be_visible()
    line.mend()
    expect(ada.save_state).to_have_text("Saved")
    assert world.tree() == [("Crate", None)]


def test_an_undo_of_an_edit_that_gets_refused_leaves_older_steps_alone(world, ada):
    crate, pond = world.place(world.crate, x=-60), world.place(world.pond, x=60)
    line = Line(ada.page)
    ada.open(world.url)
    ada.zoom_to_actual_size()
    ada.drag((-60, 0), (-60, 50))
    ada.until(lambda: world.position(crate), (-60, 50))
    expect(ada.save_state).to_have_text("Saved")
    line.cut()
    expect(ada.save_state).to_have_text("Offline")
    world.ben.run("delete", ids=[pond])

    ada.drag((60, 0), (90, 0))
    ada.keyboard.press("ControlOrMeta+z")
    expect(ada.save_state).to_have_text("Offline, 2 edits waiting")
    line.mend()

    expect(ada.save_state).to_have_text("Saved")
    expect(ada.notices).to_contain_text("Pond has been deleted")
    assert world.position(crate) == (-60, 50)


def test_an_object_whose_new_parent_is_still_waiting_cannot_be_dragged_offline(world, ada):
    world.place(world.crate, x=-60)
    pond = world.place(world.pond, x=60)
    line = Line(ada.page)
    ada.open(world.url)
    ada.zoom_to_actual_size()
    line.cut()
    expect(ada.save_state).to_have_text("Offline")

    ada.row("Pond").drag_to(ada.row("Crate"))
    expect(ada.save_state).to_have_text("Offline, 1 edit waiting")
    ada.drag((60, 0), (90, 0))

    expect(ada.notices).to_contain_text("Pond has an edit waiting")
    line.mend()
    expect(ada.save_state).to_have_text("Saved")
    assert (world.tree(), world.position(pond)) == ([("Crate", None), ("Pond", "Crate")], (60, 0))


def test_while_the_database_is_away_people_are_told_and_their_edits_are_kept(world, ada, server):
    url = server.environment.get("DATABASE_URL") or pytest.skip("needs PostgreSQL, which scripts/with-services starts")
    port, before = urlsplit(url).port, world.ada.seq
    with (
        Wire(port) as wire,
        Server(server.environment | {"DATABASE_URL": url.replace(f":{port}/", f":{wire.port}/")}, "--no-jobs") as own,
    ):
        ada.expects("503")
        ada.open(world.url.replace(server.url, own.url))
        wire.cut()
        ada.place("Crate", 0, 0)
        ada.drag((0, 0), (30, 10))

        expect(ada.save_state).to_have_text("Saving is paused")
        expect(ada.page.locator(".trouble")).to_contain_text("database is not taking edits just now. Your edits are")
        assert world.ada.seq == before
        wire.mend()

        expect(ada.save_state).to_have_text("Saved")
        ada.page.goto("about:blank")
    assert ([world.position(crate) for crate in world.objects()], world.ada.seq) == ([(30, 10)], before + 2)
