"""Somebody at a browser window, who uses the editor by pointer and keyboard and sees it by screenshots."""

import re
import time
from pathlib import Path

import numpy as np
from playwright.sync_api import expect

from tests.harness import programs
from tests.harness.clients import Client
from tests.harness.images import pixels

PASSWORD = "a long walk home"

_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
_REPORT_VIOLATIONS = "addEventListener('securitypolicyviolation', (event) => console.error('CSP', event.blockedURI))"
_AXE = Path(__file__).parents[2] / "frontend/node_modules/axe-core/axe.min.js"
_NOTE_FLASHES = """() => {
    window.flashed = [];
    const note = ({target}) => target.matches(".flash") && flashed.push(target.parentNode.textContent);
    addEventListener("animationstart", note);
}"""


def launch(playwright, *arguments):
    software = ["--enable-unsafe-swiftshader", "--disable-gpu-compositing"]
    return playwright.chromium.launch(
        executable_path=programs.chromium(), args=[*_QUIET, "--no-proxy-server", *software, *arguments]
    )


def join(server, link, username):
    """A new account's client, signed in by cookie."""
    client = Client(server, username=username)
    account = {"new_account": {"username": username, "password": PASSWORD}}
    assert client.as_browser("POST", f"/invitations/{link.rpartition('/')[2]}", account).is_success
    return client


class Person:
    """Points in the view are CSS pixels from its middle, where an empty scene has its origin."""

    def __init__(self, browser, client=None, **options):
        if "no_viewport" not in options:
            options.setdefault("viewport", {"width": 1000, "height": 640})
        self.context = browser.new_context(**options)
        self.context.add_init_script(_REPORT_VIOLATIONS)
        if client:
            cookies = client.cookies.items()
            self.context.add_cookies([{"name": k, "value": v, "url": client.server.url} for k, v in cookies])
        self._problems, self._expected = [], []
        self.new_tab()

    def new_tab(self):
        self.page = self.context.new_page()
        self.page.on("console", lambda said: said.type == "error" and self._problems.append(said.text))
        self.page.on("pageerror", lambda error: self._problems.append(f"{error.message} {error.stack}"))
        self.mouse, self.keyboard = self.page.mouse, self.page.keyboard

    def expects(self, *patterns):
        self._expected += patterns

    def unexpected_problems(self):
        return [text for text in self._problems if not any(re.search(pattern, text) for pattern in self._expected)]

    def open(self, url, state="Saved"):
        self.page.goto(url)
        expect(self.save_state).to_have_text(state)
        # The scene is framed once the view has a size, which it learns while a frame is drawn.
        self.page.evaluate("new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))")
        return self

    def until(self, read, wanted, seconds=30):
        """Wait for `read` to give `wanted`, while the page's events flow. The time is only how long a failure takes."""
        deadline = time.monotonic() + seconds
        while (found := read()) != wanted:
            assert time.monotonic() < deadline, f"Waited for {wanted!r}, and still found {found!r}"
            self.page.wait_for_timeout(30)

    @property
    def save_state(self):
        return self.page.get_by_role("status", name="Save state")

    @property
    def view(self):
        return self.page.get_by_role("application", name="View")

    @property
    def dialog(self):
        return self.page.get_by_role("dialog")

    @property
    def notices(self):
        return self.panel("Notices")

    @property
    def rows(self):
        return self.panel("Scene objects").get_by_role("treeitem")

    @property
    def selected(self):
        return self.panel("Scene objects").get_by_role("treeitem", selected=True)

    def panel(self, name):
        return self.page.get_by_role("region", name=name, exact=True)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def asset(self, name):
        return self.panel("Assets").get_by_role("treeitem", name=name, exact=True).first

    def row(self, name):
        return self.rows.filter(has=self.page.get_by_text(name, exact=True))

    def field(self, label):
        return self.panel("Inspector").get_by_label(label, exact=True)

    def enter(self, label, text):
        self.field(label).click()
        self.keyboard.press("ControlOrMeta+a")
        self.keyboard.type(text)
        self.keyboard.press("Enter")

    def choose(self, *labels):
        """Click through menu entries."""
        for label in labels:
            self.page.get_by_role("menuitem").filter(has=self.page.get_by_text(label, exact=True)).click()

    def menu_entries(self):
        expect(self.page.get_by_role("menu")).to_be_visible()
        return [text.split("\n")[0] for text in self.page.get_by_role("menu").get_by_role("menuitem").all_inner_texts()]

    def press(self, *keys):
        for key in keys:
            self.keyboard.press(key)

    def give_name(self, name):
        """In a dialog, or in the row that is being renamed."""
        field = self.dialog.get_by_label("Name").or_(self.page.get_by_label("New name"))
        expect(field).to_be_focused()
        self.keyboard.type(name)
        self.keyboard.press("Enter")
        expect(field).to_be_hidden()

    def create(self, kind, name):
        self.button("New asset").click()
        self.choose(f"{kind}…")
        self.give_name(name)
        expect(self.field("Name")).to_have_value(name)

    def watch_flashes(self):
        """A flash is over in a second, which a busy machine could miss."""
        self.page.evaluate(_NOTE_FLASHES)

    def flashed(self):
        return self.page.evaluate("flashed")

    def serious_violations(self, within="html"):
        """What axe finds, each with the elements that it is about."""
        expect(self.page.locator(within)).to_be_visible()
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(_AXE.read_text())
        found = self.page.evaluate("(within) => axe.run(within, {resultTypes: ['violations'], preload: false})", within)
        serious = [one for one in found["violations"] if one["impact"] in ("serious", "critical")]
        return [(one["id"], node["html"], node["failureSummary"]) for one in serious for node in one["nodes"]]

    def fill_account(self, username, password=PASSWORD):
        self.page.get_by_label("Username").fill(username)
        self.page.get_by_label("Password").fill(password)
        self.keyboard.press("Enter")

    def upload(self, **files):
        with self.page.expect_file_chooser() as chooser:
            self.button("Upload images").click()
        chooser.value.set_files(
            [{"name": f"{name}.png", "mimeType": "image/png", "buffer": content} for name, content in files.items()]
        )

    def drop(self, *paths, at=None):
        """Drop files and folders of the disk on the view, or at a point of the window."""
        x, y = at or self.spot(0, 0)
        devtools = self.context.new_cdp_session(self.page)
        data = {"items": [], "files": list(map(str, paths)), "dragOperationsMask": 1}
        for step in ("dragEnter", "dragOver", "drop"):
            devtools.send("Input.dispatchDragEvent", {"type": step, "x": x, "y": y, "data": data})

    def spot(self, x, y):
        box = self.view.bounding_box()
        return box["x"] + box["width"] // 2 + x, box["y"] + box["height"] // 2 + y

    def point_at(self, x, y):
        self.mouse.move(*self.spot(x, y), steps=2)

    def click(self, x, y, **options):
        self.mouse.click(*self.spot(x, y), **options)

    def grab(self, start, end, button="left"):
        """Drag without letting go."""
        self.mouse.move(*self.spot(*start))
        self.mouse.down(button=button)
        self.point_at(*end)

    def drag(self, start, end, button="left"):
        self.grab(start, end, button)
        self.mouse.up(button=button)

    def carry(self, asset, x, y):
        """Drag an asset's row over the view without letting go."""
        self.asset(asset).hover()
        self.mouse.down()
        self.point_at(x - 5, y)
        self.point_at(x, y)

    def place(self, asset, x, y):
        self.carry(asset, x, y)
        self.mouse.up()

    def zoom_to_actual_size(self):
        self.keyboard.press("Shift+0")
        expect(self.page.get_by_title("Zoom")).to_have_text("100%")

    def picture(self):
        return pixels(self.page.screenshot(clip=self.view.bounding_box()))

    def sees(self, color, at=(), not_at=()):
        """Wait until the view has a colour at some points, and not at others."""

        def read():
            picture = self.picture()
            middle_y, middle_x = np.array(picture.shape[:2]) // 2
            return [(x, y) for x, y in (*at, *not_at) if tuple(picture[middle_y + y, middle_x + x]) == color]

        self.until(read, list(at))

    def token_color(self, name):
        text = self.page.locator("html").evaluate("(html, name) => getComputedStyle(html).getPropertyValue(name)", name)
        return (*bytes.fromhex(text.strip()[1:]), 255)
