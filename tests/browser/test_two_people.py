"""The whole path on a new server: two people, one scene, and a restart."""

from playwright.sync_api import expect

from tests.harness.images import BLUE, RED, solid_png
from tests.harness.server import Server, fresh_environment


def test_two_people_build_a_scene_that_outlives_the_server(visit, tmp_path):
    with Server(fresh_environment(tmp_path)) as server:
        ada, ben = both = visit(), visit()
        ada.page.goto(server.first_account_link)
        ada.fill_account("ada")
        ada.button("New project").click()
        ada.give_name("Castle")
        expect(ada.save_state).to_have_text("Saved")
        ada.upload(Crate=solid_png(RED, 40, 40), Pond=solid_png(BLUE, 40, 40))
        ada.button("Share").click()
        ada.button("Create link").click()
        ben.page.goto(ada.page.get_by_label("Invitation link").input_value())
        expect(ada.dialog).to_contain_text("It opens only on this computer")
        ada.button("Close").click()
        expect(ben.page.get_by_text("ada has invited you as an editor")).to_be_visible()
        ben.fill_account("ben")
        expect(ben.save_state).to_have_text("Saved")

        ada.carry("Crate", -100, -60)
        ben.carry("Pond", 100, -60)
        for person in both:
            person.mouse.up()
        for person in both:
            person.sees(RED, at=[(-110, -70)])
            person.sees(BLUE, at=[(90, -70)])

        ada.grab((-100, -60), (-100, 60))
        ben.grab((100, -60), (40, 90))
        ada.sees(BLUE, at=[(30, 80)], not_at=[(90, -70)])
        ben.sees(RED, at=[(-110, 50)], not_at=[(-110, -70)])
        ada.sees(ada.token_color("--person-1"), at=[(20, 80), (43, 97)])
        ben.sees(ben.token_color("--person-0"), at=[(-120, 50), (-97, 67)])
        expect(ada.panel("Scene").get_by_text("ben", exact=True)).to_be_visible()
        expect(ben.panel("Scene").get_by_text("ada", exact=True)).to_be_visible()
        expect(ada.panel("History")).not_to_contain_text("Move")

        ada.mouse.up()
        expect(ben.panel("History")).to_contain_text("Move Crate")
        ben.mouse.up()
        expect(ada.panel("History").get_by_role("treeitem").first).to_contain_text("Move Pond")
        ada.keyboard.press("ControlOrMeta+z")
        for person in both:
            person.sees(RED, at=[(-110, -70)], not_at=[(-110, 50)])
            person.sees(BLUE, at=[(30, 80)], not_at=[(90, -70)])
            expect(person.save_state).to_have_text("Saved")
            person.expects("net::ERR_", "WebSocket connection to .* failed")

        server.stop()
        for person in both:
            expect(person.save_state).to_have_text("Offline")
        expect(ada.button("Follow ben")).to_be_hidden()
        server.start()
        expect(ben.save_state).to_have_text("Saved")
        # Ada's page starts from what the new process has loaded. It frames the content, whose middle is at (-30, 15).
        ada.open(ada.page.url).zoom_to_actual_size()
        ada.drag((0, 0), (-30, 15), button="middle")
        for person in both:
            person.sees(RED, at=[(-110, -70)], not_at=[(-110, 50)])
            person.sees(BLUE, at=[(30, 80)], not_at=[(90, -70)])

        ben.keyboard.press("ControlOrMeta+z")
        ada.keyboard.press("ControlOrMeta+z")
        for person in both:
            person.sees(BLUE, at=[(90, -70)], not_at=[(30, 80)])
            person.sees(RED, not_at=[(-110, -70)])
            expect(person.rows).to_have_text(["Pond"])
