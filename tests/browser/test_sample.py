"""The sample project."""

from playwright.sync_api import expect

GRASS = (0x6D, 0xB6, 0x57, 255)


def test_one_click_opens_a_sample_that_undo_does_not_empty(server, ada):
    ada.page.goto(server.url)
    ada.button("Open a sample").click()

    expect(ada.row("Trees")).to_be_visible()
    ada.until(lambda: bool((ada.picture() == GRASS).all(axis=2).any()), True)
    expect(ada.button("Undo")).to_be_disabled()
