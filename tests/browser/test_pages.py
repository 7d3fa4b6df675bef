"""Signing in, invitations, the project list and API tokens."""

from playwright.sync_api import expect

from tests.harness.clients import Client
from tests.harness.images import RED, pixels


def test_signing_in_leads_to_the_page_that_was_asked_for(world, visit, server):
    ada = visit()
    ada.expects("status of 401")
    ada.page.goto(world.url)
    ada.fill_account("ada", "not her password")
    expect(ada.page.get_by_role("alert")).to_have_text("The username or the password is wrong")
    ada.fill_account("ada")
    expect(ada.save_state).to_have_text("Saved")

    ada.choose("Project", "All projects")
    ada.button("ada").click()
    ada.choose("Sign out")
    expect(ada.button("Sign in")).to_be_visible()
    ada.page.goto(f"{server.url}/nowhere")
    expect(ada.page.get_by_text("There is no such page")).to_be_visible()


def test_an_invitation_takes_an_existing_account_and_works_once(accounts, visit, server):
    project = accounts["ada"].new_project("Harbour")
    link = accounts["ada"].json("POST", f"{project.path}/invitations", {"role": "viewer"})["url"]
    ben = visit()
    ben.expects("status of 404")
    ben.page.goto(link)
    ben.button("I have an account already").click()
    ben.fill_account("ben")
    expect(ben.save_state).to_have_text("View only")
    expect(ben.page.get_by_text("This project has no scene")).to_be_visible()

    ben.page.goto(link)
    expect(ben.page.get_by_text("This link no longer works")).to_be_visible()
    ben.page.goto(f"{server.url}/projects/{accounts['ada'].new_project('Private').id}")
    expect(ben.page.get_by_text("This project is not here")).to_be_visible()


def test_a_thumbnail_appears_and_a_project_is_renamed_deleted_and_restored(world, ada, server):
    world.ada.client.json("PATCH", world.ada.path, {"name": "Orchard"})
    world.place(world.crate)
    ada.page.goto(server.url)
    thumbnail = ada.page.get_by_role("link", name="Orchard").locator("img")
    expect(thumbnail).to_have_js_property("naturalWidth", 480)
    shown = pixels(thumbnail.screenshot())
    assert tuple(shown[shown.shape[0] // 2, shown.shape[1] // 2]) == RED

    ada.button("Menu of Orchard").click()
    ada.choose("Rename…")
    ada.give_name("Meadow")
    ada.button("Menu of Meadow").click()
    ada.choose("Move to bin…")
    ada.button("Move to bin").click()
    expect(ada.dialog).to_be_hidden()
    expect(ada.page.get_by_role("link", name="Meadow")).to_be_hidden()
    ada.page.get_by_role("link", name="Bin", exact=True).click()
    expect(ada.page.get_by_role("listitem").filter(has_text="Meadow")).to_contain_text("30 days left")
    ada.button("Bring back").click()
    expect(ada.page.get_by_text("The bin is empty")).to_be_visible()
    ada.page.get_by_role("link", name="Projects").click()
    ada.page.get_by_label("Search projects").fill("MEAD")
    expect(ada.page.get_by_role("list", name="Projects").get_by_role("listitem")).to_have_count(1)
    ada.page.get_by_role("link", name="Meadow").click()
    expect(ada.rows).to_have_text(["Crate"])


def test_a_token_is_shown_once_keeps_to_reading_and_is_revoked(ada, server):
    ada.page.goto(f"{server.url}/tokens")
    ada.page.get_by_label("Name").fill("Nightly build")
    ada.page.get_by_label("Read-only").check()
    ada.button("Create token").click()
    secret = ada.page.get_by_label("New token").input_value()
    with Client(server, secret) as script:
        assert script.get("/projects").status_code == 200
        assert script.post("/projects", json={"name": "Mine"}).status_code == 403

        ada.page.reload()
        expect(ada.page.get_by_role("list", name="Tokens")).to_contain_text("Nightly build")
        assert secret not in ada.page.content()
        ada.button("Revoke…").click()
        ada.button("Revoke").click()
        expect(ada.page.get_by_text("You have no tokens")).to_be_visible()
        assert script.get("/projects").status_code == 401
