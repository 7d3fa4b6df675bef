"""Share links, the team page, the account and the admin, with names that try to be markup."""

import re
from contextlib import closing

from playwright.sync_api import expect

from tests.browser.person import PASSWORD, join
from tests.harness.images import BLUE, GREEN, RED, solid_png
from tests.harness.server import Server

HOSTILE = "=1+1 <img src=x onerror=alert(1)>"


def test_a_guest_watches_by_a_share_link_until_it_is_revoked(world, backdrop, ada, visit):
    crate, guest = world.place(world.crate), visit()
    ada.button("Share").click()
    ada.page.get_by_label("Whom the share link is for").fill(HOSTILE)
    ada.button("Make share link").click()
    expect(ada.page.get_by_label("New share link")).to_be_focused()
    link = ada.page.get_by_label("New share link").input_value()
    assert ada.serious_violations("[role=dialog]") == []

    guest.open(link, "View only").zoom_to_actual_size()
    expect(guest.rows).to_have_text(["Crate"])
    world.ada.run("delete", ids=[crate])
    world.place(world.pond)
    expect(guest.rows).to_have_text(["Pond"])
    guest.until(lambda: [bool((guest.picture() == color).all(axis=2).any()) for color in (RED, BLUE)], [False, True])
    expect(guest.page.get_by_text(re.compile("^(History|Comments|Versions|Share)$"))).to_have_count(0)
    assert guest.serious_violations() == []
    guest.keyboard.press("p")
    expect(guest.dialog.get_by_role("img")).not_to_have_js_property("naturalWidth", 0)

    ada.button(f"Revoke {HOSTILE}").click()
    expect(guest.page.get_by_text("This link no longer works")).to_be_visible()


def test_an_owner_runs_the_team_and_reads_what_happened(world, ada, server):
    world.ada.client.json("PATCH", world.ada.path, {"name": HOSTILE})
    for _ in range(12):
        world.ada.client.json("POST", f"{world.ada.path}/invitations", {"role": "viewer"})
    ada.page.goto(server.url)
    ada.page.get_by_label("Search projects").fill("onerror")
    ada.button(f"Menu of {HOSTILE}").first.wait_for()
    assert ada.serious_violations() == []
    ada.button(f"Menu of {HOSTILE}").first.click()
    ada.choose("Team and sharing")
    expect(ada.page.get_by_role("heading", level=1)).to_have_text(f"Team of {HOSTILE}")
    entries = ada.page.get_by_role("list", name="Access log").get_by_role("listitem")

    ada.page.get_by_label("Role of ada").select_option("viewer")
    ada.expects("status of 409")
    expect(ada.page.get_by_role("alert")).to_contain_text("ada is the last owner")
    ada.page.get_by_label("Role of ben").select_option("owner")
    expect(entries.first).to_contain_text("Changed ben from editor to owner")
    expect(entries.nth(13)).to_contain_text(f"Renamed the project to {HOSTILE}")
    assert ada.serious_violations() == []
    ada.button("Older").click()
    expect(entries).to_contain_text(["Created the project Castle"])

    ada.button("Leave the project").click()
    ada.button("Leave").click()
    expect(ada.page.get_by_role("heading", level=1)).to_have_text("Projects")
    assert world.ada.client.get(world.ada.path).status_code == 404


def test_an_admin_resets_a_password_which_is_then_changed_and_the_account_erased(world, ada, visit, server):
    invitation = world.ada.client.json("POST", f"{world.ada.path}/invitations", {"role": "viewer"})
    with closing(join(server, invitation["url"], "cleo")) as client:
        client.new_project(HOSTILE)
    ada.page.goto(server.url)
    ada.button("ada").click()
    ada.choose("Server admin")
    ada.page.get_by_role("link", name="Users").click()
    ada.page.get_by_role("row", name="cleo").get_by_role("checkbox").check()
    expect(ada.page.get_by_text(re.compile(r"1 of \d+ selected"))).to_be_visible()  # The admin's script runs.
    ada.page.get_by_label("Action:").select_option(label="Make a password reset link")
    ada.page.locator("button[name=index]").click()
    cleo = visit()
    cleo.page.goto(ada.page.get_by_label("Link").input_value())

    def choose_password(password, again):
        cleo.page.get_by_label("New password").fill(password)
        cleo.page.get_by_label("The same again").fill(again)
        cleo.keyboard.press("Enter")

    choose_password("a walk by the sea", "a walk by the see")
    expect(cleo.page.get_by_role("alert")).to_have_text("The two new passwords differ")
    choose_password("a walk by the sea", "a walk by the sea")
    cleo.page.get_by_role("link", name="Account").click()
    cleo.page.get_by_label("Current password").fill("a walk by the sea")
    choose_password(PASSWORD, PASSWORD)
    expect(cleo.page.get_by_role("status")).to_have_text("Your password has been changed.")
    expect(cleo.page.get_by_role("list", name="Projects that only you own")).to_have_text(HOSTILE)
    expect(cleo.button("Erase my account…")).to_be_disabled()
    assert cleo.serious_violations() == []

    cleo.page.get_by_role("link", name="Projects").click()
    cleo.button(f"Menu of {HOSTILE}").click()
    cleo.choose("Move to bin…")
    cleo.button("Move to bin").click()
    cleo.page.get_by_role("link", name="Bin").click()
    expect(cleo.page.get_by_role("list", name="Projects in the bin")).to_contain_text(HOSTILE)
    assert cleo.serious_violations() == []
    cleo.button("Delete for good…").click()
    cleo.button("Delete for good").click()
    expect(cleo.page.get_by_text("The bin is empty")).to_be_visible()
    cleo.page.get_by_role("link", name="Account").click()
    cleo.button("Erase my account…").click()
    cleo.page.get_by_label("Your password").fill(PASSWORD)
    cleo.keyboard.press("Enter")
    expect(cleo.button("Sign in")).to_be_visible()
    expect(cleo.button("Make a new account")).to_be_hidden()


def test_the_team_page_shows_the_storage_used_and_warns_before_it_is_full(world, ada, server):
    settings = {"DIORAMA_MAX_PROJECT_BYTES": str(2**20)}
    world.ada.upload(solid_png(GREEN).ljust(1000 * 1024, b"\0"))
    with Server(server.environment | settings, "--no-jobs") as small:
        ada.page.goto(f"{world.url}/team".replace(server.url, small.url))

        expect(ada.page.get_by_text(re.compile(r"100\d(\.\d)? KB of 1 MB"))).to_be_visible()
        expect(ada.page.get_by_role("alert")).to_contain_text("nearly full")
        assert ada.serious_violations() == []
        ada.page.goto("about:blank")
