"""Finding tabs, and pointing at the pixels of the art that they show."""


def tab(person, name):
    return person.page.get_by_role("tablist", name="Tabs").get_by_role("tab", name=name, exact=True)


def seen_tab(person):
    return person.page.get_by_role("tablist", name="Tabs").get_by_role("tab", selected=True)


class Art:
    """A picture of some width in a tab. Points are in its own pixels, from its top left."""

    def __init__(self, person, label, width):
        self.mouse, self.width = person.mouse, width
        self.ground = person.page.get_by_role("application", name=label, exact=True).locator("rect.checks")

    def spot(self, x, y):
        box = self.ground.bounding_box()
        scale = box["width"] / self.width
        return box["x"] + x * scale, box["y"] + y * scale

    def click(self, x, y):
        self.mouse.click(*self.spot(x, y))

    def grab(self, start, end):
        """Drag without letting go."""
        self.mouse.move(*self.spot(*start))
        self.mouse.down()
        self.mouse.move(*self.spot(*end), steps=2)

    def drag(self, start, end):
        self.grab(start, end)
        self.mouse.up()
